"""Moves as text: the standard notation (`5a`, `8h`, `46v3`), and plain words."""

import re
from collections.abc import Iterable, Iterator

from .messages import Message, Phrase
from .position import FOUNDATIONS, Move, Position, Slot
from .refusals import IllegalMove
from .rules import apply, lifting_refusal, run_length

_NOTATION = re.compile(r"([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?")


class MoveName(Phrase):
    TO_FOUNDATION = "{cards} to its foundation"
    TO_CELL = "{cards} to a free cell"
    ONTO_CARD = "{cards} onto {onto}"
    TO_EMPTY_COLUMN = "{cards} to an empty column"


def format_move(position: Position, move: Move) -> str:
    """Source, then target. Only a run into an empty column needs its length spelled out."""
    source, target, size = move
    if target.is_foundation:
        return f"{source}h"
    length = f"v{size:x}" if size > 1 and not position.pile(target) else ""
    return f"{source}{target}{length}"


def parse_move(position: Position, text: str) -> Move:
    """The move that `text` names in `position`. Whether it is legal is for the rules to say."""
    written = _NOTATION.fullmatch(text.strip().lower())
    if not written:
        raise ValueError(f"{text!r} is not a move: write a source and a target, as in 5a or 8h")
    source = Slot(written[1])
    if reason := lifting_refusal(position, source, 1):
        raise IllegalMove.because(reason)
    pile = position.pile(source)
    target = FOUNDATIONS[pile[-1].suit] if written[2] == "h" else Slot(written[2])
    if written[3]:
        return Move(source, target, int(written[3], 16))
    if target.is_column and (column := position.pile(target)):
        size = column[-1].rank - pile[-1].rank
        if 1 <= size <= run_length(pile):
            return Move(source, target, size)
    return Move(source, target)


def describe_move(position: Position, move: Move) -> str:
    """`move` in words, such as "7♥ to a free cell" or "9♠ 8♥ onto 10♦"."""
    return str(name_move(position, move))


def name_move(position: Position, move: Move) -> Message:
    """The same for any cell or empty column that the cards could go to."""
    cards = position.cards_moved_by(move)
    if move.target.is_foundation:
        return MoveName.TO_FOUNDATION(cards=cards)
    if move.target.is_cell:
        return MoveName.TO_CELL(cards=cards)
    if column := position.pile(move.target):
        return MoveName.ONTO_CARD(cards=cards, onto=column[-1])
    return MoveName.TO_EMPTY_COLUMN(cards=cards)


def plays_of(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Position, Move]]:
    """Each of `moves` with the position that it is played in, checked by the rules."""
    for move in moves:
        after = apply(position, move)
        yield position, move
        position = after


def format_line(position: Position, moves: Iterable[Move]) -> list[str]:
    return [format_move(*play) for play in plays_of(position, moves)]
