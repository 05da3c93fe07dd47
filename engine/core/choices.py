"""Turning what a player points at into one move."""

from collections.abc import Collection

from .cards import DECK, Card
from .messages import Message
from .position import CELLS, COLUMNS, FOUNDATIONS, Move, Position, Slot
from .refusals import IllegalMove, Refusal
from .rules import lifting_refusal, refusal, run_length, run_limit
from .session import Session


def aimed_move(position: Position, source: Slot, size: int, target: Slot) -> Move:
    """The move that is meant, legal or not. Any foundation stands for the card's own."""
    pile = position.pile(source)
    if target.is_foundation and pile:
        target = FOUNDATIONS[pile[-1].suit]
    return Move(source, target, size)


def fitting_move(position: Position, source: Slot, target: Slot) -> Move:
    """The move from one pile to another, when the player has not said how many cards."""
    pile, onto = position.pile(source), position.pile(target)
    run = run_length(pile)
    if not target.is_column:
        size = 1
    elif onto:
        size = next((n for n in range(1, run + 1) if pile[-n].rank + 1 == onto[-1].rank), 1)
    else:
        size = min(run, run_limit(position, target))
    return aimed_move(position, source, size, target)


def takers(position: Position, source: Slot, size: int) -> list[Slot]:
    """The piles that take these cards, in a tap's order of preference."""
    occupied = [slot for slot in COLUMNS if position.pile(slot)]
    empty = [slot for slot in COLUMNS if slot not in occupied]
    return [
        target
        for target in (*FOUNDATIONS, *occupied, *CELLS, *empty)
        if not refusal(position, Move(source, target, size))
    ]


def tap_move(position: Position, source: Slot, size: int, just_left: Collection[Slot] = ()) -> Move:
    """Where a tap sends these cards. Raises `IllegalMove` if that is nowhere."""
    targets = takers(position, source, size)
    if not targets:
        raise IllegalMove.because(_why_nowhere(position, source, size))
    fresh = [target for target in targets if target not in just_left]
    if not fresh and source.is_column:
        cards = position.pile(source)[-size:]
        raise IllegalMove.because(Refusal.ONLY_BACK(cards=cards, pile=targets[0].spoken))
    return Move(source, (fresh or targets)[0], size)


def columns_just_left(session: Session, card: Card) -> set[Slot]:
    """The columns that `card` has passed through in the latest moves, if they were all its own."""
    left = set()
    for step, before in zip(reversed(session.line), reversed(session.history[:-1]), strict=True):
        move = step.move
        if not move or not move.source.is_column or before.cards_moved_by(move)[0] != card:
            break
        left.add(move.source)
    return left


def homes(card: Card) -> list[Card]:
    """The two cards that `card` can build on. A king has none."""
    return [other for other in DECK if card.builds_on(other)]


def _why_nowhere(position: Position, source: Slot, size: int) -> Message:
    if reason := lifting_refusal(position, source, size):
        return reason
    cards = position.pile(source)[-size:]
    for target in sorted(COLUMNS, key=lambda slot: not position.pile(slot)):
        onto = position.pile(target)
        would_fit = target != source and (not onto or cards[0].builds_on(onto[-1]))
        if would_fit and (reason := refusal(position, Move(source, target, size))):
            return reason
    return Refusal.NOWHERE(cards=cards)
