"""A board that is being entered, a card at a time."""

from typing import NamedTuple

from .cards import ACE, DECK, Card
from .messages import Message, Phrase
from .position import CELLS, COLUMNS, Position, Slot

_DEALT = 7, 7, 7, 7, 6, 6, 6, 6


class DraftFault(Phrase):
    USED = "{card} is already in {pile}."
    NOT_UP = "{card} cannot be up while {lower} is in {pile}."
    CELL_FULL = "That free cell is full. Choose another pile."
    MISSING = ("{cards} is still to be entered.", "{count} cards are still to be entered: {cards}.")
    MANY_MISSING = (
        "{count} card is still to be entered.",
        "{count} cards are still to be entered.",
    )
    WON = "Every card is up already."


class Draft(NamedTuple):
    board: Position = Position(((),) * len(COLUMNS))
    pile: Slot = COLUMNS[0]  # where the next card goes
    is_deal: bool = True  # so far. A deal's columns have known lengths, so the pile moves on.

    @property
    def missing(self) -> tuple[Card, ...]:
        used = {card for card, _, _ in self.board.placed_cards()}
        return tuple(card for card in DECK if card not in used)

    @property
    def fault(self) -> Message | None:
        """Why it cannot be played yet."""
        if missing := self.missing:
            phrase = DraftFault.MISSING if len(missing) <= 8 else DraftFault.MANY_MISSING
            return phrase(count=len(missing), cards=missing)
        return DraftFault.WON() if self.board.is_won else None

    def choosing(self, pile: Slot) -> "Draft":
        return self._replace(pile=pile, is_deal=False)

    def refusal(self, card: Card) -> Message | None:
        places = {placed: slot for placed, slot, _ in self.board.placed_cards()}
        if card in places:
            return DraftFault.USED(card=card, pile=places[card].spoken)
        if self.pile.is_cell and self.board.pile(self.pile):
            return DraftFault.CELL_FULL()
        for rank in range(ACE, card.rank) if self.pile.is_foundation else ():
            slot = places.get(lower := Card(rank, card.suit))
            if slot and not slot.is_foundation:
                return DraftFault.NOT_UP(card=card, lower=lower, pile=slot.spoken)
        return None

    def with_card(self, card: Card) -> "Draft":
        """For a card that has no `refusal`. On the foundations it brings all those below it."""
        board, pile = self.board, self.pile
        columns, cells, up = list(board.columns), list(board.cells), list(board.foundations)
        if pile.is_foundation:
            up[card.suit] = card.rank
        elif pile.is_cell:
            cells[pile.place] = card
            pile = CELLS[cells.index(None)] if None in cells else pile
        else:
            columns[pile.place] += (card,)
            if self.is_deal and len(columns[pile.place]) == _DEALT[pile.place]:
                pile = COLUMNS[min(pile.place + 1, len(COLUMNS) - 1)]
        return Draft(Position(tuple(columns), tuple(cells), tuple(up)), pile, self.is_deal)
