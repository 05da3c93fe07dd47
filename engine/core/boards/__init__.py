"""Boards as text: written in Freecell Solver's format, and read as people save them."""

from .faults import BoardError, BoardFault
from .reader import parse_board
from .text import MAX_BOARD_BYTES
from .writer import format_board

__all__ = ["MAX_BOARD_BYTES", "BoardError", "BoardFault", "format_board", "parse_board"]
