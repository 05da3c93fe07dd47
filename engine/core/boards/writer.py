"""A position as a board file."""

from ..cards import RANK_LETTERS, Suit
from ..position import Position
from .shapes import could_be_rows


def format_board(position: Position) -> str:
    """A fresh deal is just its columns. The other lines appear when they have something to say."""
    lines = []
    if any(position.foundations):
        tops = (
            f"{suit.letter}-{('0' + RANK_LETTERS)[position.foundations[suit]]}" for suit in Suit
        )
        lines.append(f"Foundations: {' '.join(tops)}")
    if any(position.cells):
        cells = (card.code if card else "-" for card in position.cells)
        lines.append(f"Freecells: {' '.join(cells)}")
    filled = [column for column in position.columns if column]
    mark = ": " if could_be_rows(filled, has_colon=not all(position.columns)) else ""
    for column in position.columns:
        lines.append(mark + " ".join(card.code for card in column) if column else ":")
    return "".join(f"{line}\n" for line in lines)
