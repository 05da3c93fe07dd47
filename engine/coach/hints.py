"""Hints: the next move of a winning line, and the reason for it, read from that line."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..core.cards import Card
from ..core.messages import Message, Phrase
from ..core.notation import name_move, plays_of
from ..core.position import CELLS, COLUMNS, FOUNDATIONS, Move, Position, Slot
from ..core.rules import apply, is_safe, run_limit
from ..core.session import Step

_LOOKAHEAD = 6  # a reason further off than this many moves no longer explains anything


class Reason(Phrase):
    SAFE = "no card will need it"
    UNCOVERS = "uncovers {card}"
    DIGS = "digs for {card}"
    MAKES_ROOM = "makes room to move {cards}"
    EMPTIES = "empties {pile}"
    UNCOVERS_HOME = "uncovers {home}, a home for {card}"
    MAKES_HOME = "makes a home for {card}"
    LETS_FOLLOW = "lets {card} follow"
    FREES_CELL = "frees a cell"


class Hint(NamedTuple):
    move: Move
    name: Message  # the move in words
    reason: Message  # what it is for

    @property
    def text(self) -> str:
        return f"{self.name}: {self.reason}"


class Intent(NamedTuple):
    """A move named by its cards, so that it holds whichever cells and columns they are in."""

    card: Card  # the first of the cards that move
    onto: Card | None  # the card that it builds on, if any
    target: Slot  # otherwise, a slot of the kind that it goes to

    @classmethod
    def of(cls, position: Position, move: Move) -> "Intent":
        column = position.pile(move.target) if move.target.is_column else ()
        return cls(position.cards_moved_by(move)[0], column[-1] if column else None, move.target)

    def move_in(self, position: Position) -> Move:
        source = _slot_of(position, self.card)
        pile = position.pile(source)
        if self.onto:
            target = _slot_of(position, self.onto)
        elif self.target.is_column:
            target = COLUMNS[position.columns.index(())]
        elif self.target.is_cell:
            target = CELLS[position.cells.index(None)]
        else:
            target = self.target
        return Move(source, target, len(pile) - pile.index(self.card))


# The moves that win from a position with Auto on. Safe cards go without saying.
Plan = tuple[Intent, ...]


class Play(NamedTuple):
    """One move of a line, with the position that it is played in."""

    position: Position
    move: Move

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.position.cards_moved_by(self.move)


def next_move(position: Position, intents: Iterator[Intent]) -> Move:
    """A safe card if there is one, else the next of `intents`."""
    return safe_move(position) or next(intents).move_in(position)


def safe_move(position: Position) -> Move | None:
    """The lowest safe card goes up. There is always one where Finish is on offer."""
    ready = [(card, slot) for card, slot in _uncovered(position) if is_safe(position, card)]
    if not ready:
        return None
    card, slot = min(ready)
    return Move(slot, FOUNDATIONS[card.suit])


def unfold(position: Position, plan: Iterable[Intent]) -> Iterator[Play]:
    """Every move from `position` to the win, those to the foundations included."""
    intents = iter(plan)
    while not position.is_won:
        move = next_move(position, intents)
        yield Play(position, move)
        position = apply(position, move)


def evident_hint(position: Position) -> Hint | None:
    """The hint where it takes no search: a safe card."""
    move = safe_move(position)
    return _hint(position, move, Reason.SAFE()) if move else None


def hint_from(position: Position, plan: Plan) -> Hint:
    return _hint_for(unfold(position, plan))


def explain(position: Position, steps: Iterable[Step]) -> Hint:
    """The hint for the first move of `steps`, which win from `position`."""
    moves = (move for step in steps for move in step.moves)
    return _hint_for(Play(*play) for play in plays_of(position, moves))


def _hint_for(line: Iterator[Play]) -> Hint:
    first = next(line)
    position = first.position
    if first.move.target.is_foundation and is_safe(position, first.cards[0]):
        return _hint(position, first.move, Reason.SAFE())
    later = list(islice(line, _LOOKAHEAD))
    reason = (
        _card_dug_out(first, later)
        or _room_made(first, later)
        or _column_emptied(first)
        or _home_made(first, later)
        or _next_card_up(first, later)
        or _plain_effect(first)
    )
    return _hint(position, first.move, reason)


def _hint(position: Position, move: Move, reason: Message) -> Hint:
    return Hint(move, name_move(position, move), reason)


def _card_dug_out(first: Play, later: Sequence[Play]) -> Message | None:
    """The line only takes cards off this column until one of them goes up."""
    source, _, size = first.move
    left = first.position.pile(source)[:-size]
    for play in later if left else ():
        if play.move.target == source:
            break
        if play.move.source == source and play.move.target.is_foundation:
            card = play.cards[0]
            return (Reason.UNCOVERS if card == left[-1] else Reason.DIGS)(card=card)
    return None


def _room_made(first: Play, later: Sequence[Play]) -> Message | None:
    """This move frees a cell or a column, and the line then moves a run that needed it."""
    limit = run_limit(first.position)
    for play in later:
        if run_limit(play.position) <= limit:
            break
        into_empty = play.move.target.is_column and not play.position.pile(play.move.target)
        if play.move.size > max(1, limit >> into_empty):
            return Reason.MAKES_ROOM(cards=play.cards)
    return None


def _column_emptied(first: Play) -> Message | None:
    source = first.move.source
    if source.is_column and first.cards == first.position.pile(source):
        return Reason.EMPTIES(pile=source.spoken)
    return None


def _home_made(first: Play, later: Sequence[Play]) -> Message | None:
    """The line goes on to build on the card that this move uncovers, or on the one it moves."""
    left = first.position.pile(first.move.source)[: -first.move.size]
    for play in later:
        if left and left[-1] in play.cards:
            break
        home = play.position.pile(play.move.target)[-1:] if play.move.target.is_column else ()
        if home and home == left[-1:]:
            return Reason.UNCOVERS_HOME(home=home[0], card=play.cards[0])
        if home == first.cards[-1:] and first.move.source.is_cell:
            return Reason.MAKES_HOME(card=play.cards[0])
    return None


def _next_card_up(first: Play, later: Sequence[Play]) -> Message | None:
    if first.move.target.is_foundation:
        for play in later:
            if play.move.target == first.move.target:
                return Reason.LETS_FOLLOW(card=play.cards[0])
    return None


def _plain_effect(first: Play) -> Message:
    left = first.position.pile(first.move.source)[: -first.move.size]
    return Reason.UNCOVERS(card=left[-1]) if left else Reason.FREES_CELL()


def _uncovered(position: Position) -> Iterator[tuple[Card, Slot]]:
    for slot, column in zip(COLUMNS, position.columns, strict=True):
        if column:
            yield column[-1], slot
    for slot, card in zip(CELLS, position.cells, strict=False):
        if card:
            yield card, slot


def _slot_of(position: Position, card: Card) -> Slot:
    if card in position.cells:
        return CELLS[position.cells.index(card)]
    return next(slot for slot, pile in zip(COLUMNS, position.columns, strict=True) if card in pile)
