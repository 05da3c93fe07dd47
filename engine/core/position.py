"""Where the cards lie, and how a move is named. What is allowed is in `rules`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from .cards import ACE, KING, Card, Suit
from .messages import Message, Phrase


class PileName(Phrase):
    COLUMN = "column {number}"
    CELL = "free cell {letter}"
    CLUBS = "clubs foundation"
    DIAMONDS = "diamonds foundation"
    HEARTS = "hearts foundation"
    SPADES = "spades foundation"


class Slot(StrEnum):
    """One of the sixteen places for cards. Its value is its name in standard notation."""

    COLUMN_1, COLUMN_2, COLUMN_3, COLUMN_4 = "1", "2", "3", "4"
    COLUMN_5, COLUMN_6, COLUMN_7, COLUMN_8 = "5", "6", "7", "8"
    CELL_A, CELL_B, CELL_C, CELL_D = "a", "b", "c", "d"
    CLUBS, DIAMONDS, HEARTS, SPADES = "hC", "hD", "hH", "hS"

    @property
    def is_column(self) -> bool:
        return self in COLUMNS

    @property
    def is_cell(self) -> bool:
        return self in CELLS

    @property
    def is_foundation(self) -> bool:
        return self in FOUNDATIONS

    @property
    def place(self) -> int:
        """Its index among the slots of its kind, from the left."""
        return _PLACES[self]

    @property
    def spoken(self) -> Message:
        if self.is_foundation:
            return PileName[self.name]()
        return (
            PileName.COLUMN(number=self.value)
            if self.is_column
            else PileName.CELL(letter=self.upper())
        )


COLUMNS, CELLS, FOUNDATIONS = tuple(Slot)[:8], tuple(Slot)[8:12], tuple(Slot)[12:]
_PLACES = {slot: i for kind in (COLUMNS, CELLS, FOUNDATIONS) for i, slot in enumerate(kind)}


class Move(NamedTuple):
    """The last `size` cards of `source` go to `target`."""

    source: Slot
    target: Slot
    size: int = 1


@dataclass(frozen=True, slots=True)
class Position:
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...] = (None,) * 4
    foundations: tuple[int, ...] = (0,) * 4  # the highest rank that is up, by suit

    @property
    def empty_cells(self) -> int:
        return self.cells.count(None)

    @property
    def empty_columns(self) -> int:
        return self.columns.count(())

    @property
    def is_won(self) -> bool:
        return min(self.foundations) == KING

    @property
    def playable_slots(self) -> tuple[Slot, ...]:
        """The slots that cards can leave."""
        return COLUMNS + CELLS[: len(self.cells)]

    def pile(self, slot: Slot) -> tuple[Card, ...]:
        """The cards in `slot`, the uncovered one last."""
        place = slot.place
        if slot.is_column:
            return self.columns[place]
        if slot.is_cell:
            card = self.cells[place] if place < len(self.cells) else None
            return (card,) if card else ()
        return tuple(Card(rank, Suit(place)) for rank in range(ACE, self.foundations[place] + 1))

    def cards_moved_by(self, move: Move) -> tuple[Card, ...]:
        return self.pile(move.source)[-move.size :]

    def placed_cards(self) -> Iterator[tuple[Card, Slot, int]]:
        """Every card, with its slot and its index there."""
        for slot in Slot:
            for index, card in enumerate(self.pile(slot)):
                yield card, slot, index

    def find(self, card: Card) -> tuple[Slot, int]:
        return next((slot, index) for found, slot, index in self.placed_cards() if found == card)

    def with_cells(self, count: int) -> "Position":
        """The same cards on a table with `count` free cells."""
        if not 0 <= count <= len(CELLS):
            raise ValueError(f"a table has 0 to {len(CELLS)} free cells, not {count}")
        cells = list(self.cells) + [None] * (count - len(self.cells))
        while len(cells) > count and None in cells:
            del cells[max(i for i, card in enumerate(cells) if card is None)]
        if len(cells) > count:
            raise ValueError(f"{len(cells)} free cells are in use, which is more than {count}")
        return replace(self, cells=tuple(cells))
