"""FreeCell's rules and solver, with no pygame, clock or files.

The names in `__all__` are the library, which docs/library.md describes. The rest may change.
"""

from .boards import BoardError, format_board, parse_board
from .cards import Card, Suit
from .deals import deal
from .notation import describe_move, format_move, parse_move
from .position import Move, Position, Slot
from .rules import IllegalMove, apply, legal_moves
from .solver import Outcome, Verdict, solve

__all__ = [
    "BoardError",
    "Card",
    "IllegalMove",
    "Move",
    "Outcome",
    "Position",
    "Slot",
    "Suit",
    "Verdict",
    "apply",
    "deal",
    "describe_move",
    "format_board",
    "format_move",
    "legal_moves",
    "parse_board",
    "parse_move",
    "solve",
]
