"""The cards on the felt, and the ways to move them. Every scene with cards shares it."""
