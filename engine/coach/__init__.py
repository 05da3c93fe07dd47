"""What the solver can tell a player, and when it gets to think."""
