"""Everything that the player reads or hears becomes a sentence here, in their language."""

from game.words.language import marked, tr, tr_as, trn, worded

__all__ = ["marked", "tr", "tr_as", "trn", "worded"]
