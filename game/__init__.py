"""Everything that a player sees or touches."""

__version__ = "1.0.0"
