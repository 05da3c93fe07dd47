"""The whole game with no screen: a player's actions go in, and what happened comes out."""
