"""How a game begins: a numbered deal or a board, with 0 to 4 free cells."""

from typing import NamedTuple

from .deals import deal
from .position import CELLS, Position


class Start(NamedTuple):
    cards: int | Position  # a deal's number, or a board
    cells: int = len(CELLS)

    @classmethod
    def at(cls, position: Position) -> "Start":
        """The start that is exactly `position`, with as many cells as it has."""
        return cls(position, len(position.cells))

    @property
    def number(self) -> int | None:
        return self.cards if isinstance(self.cards, int) else None

    def plain(self) -> "Start":
        """The one way to write this start, since a board has a number of cells of its own."""
        return Start.at(self.position()) if self.number is None else self

    def position(self) -> Position:
        """Raises `ValueError` if there is no such deal, or the board needs more cells."""
        board = deal(self.cards) if isinstance(self.cards, int) else self.cards
        return board.with_cells(self.cells)
