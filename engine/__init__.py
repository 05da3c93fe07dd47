"""FreeCell's rules and solver, with no pygame, clock or files."""
