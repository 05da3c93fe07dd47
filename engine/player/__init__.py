"""What belongs to one player: games, records and settings, and the deals that are served."""
