"""Everything that the player reads or hears becomes a sentence here, in their language."""

from game.words.language import marked, tr, trn, worded

__all__ = ["marked", "tr", "trn", "worded"]
