"""A win as a link carries it: standard notation with nothing between the moves."""

import re
from collections.abc import Iterable, Sequence

from .messages import Message, Phrase
from .notation import format_line, parse_move
from .position import Move, Position
from .refusals import IllegalMove
from .rules import apply, is_safe
from .session import Step

LONGEST_LINE = 4_000  # characters
_MOVE = re.compile(r"[1-8a-d][1-8a-dh](?:v[1-9a-d])?")


class LineFault(Phrase):
    TOO_LONG = "The link's moves are over {limit:,} characters long, so they were left out."
    NOT_MOVES = "The link's moves are not in standard notation, so they were left out."
    ILLEGAL = "The link's moves were left out, because move {number} breaks the rules. {reason}"
    NO_WIN = "The link's moves do not win, so they were left out."


class BadLine(ValueError):
    def __init__(self, reason: Message) -> None:
        super().__init__(str(reason))
        self.reason = reason


def write_win(start: Position, steps: Iterable[Step]) -> str:
    return "".join(format_line(start, (move for step in steps for move in step.moves)))


def read_win(start: Position, text: str) -> tuple[Step, ...]:
    """The steps as `counted_as_par` has them. Raises `BadLine` unless they are legal and win."""
    if len(text) > LONGEST_LINE:
        raise BadLine(LineFault.TOO_LONG(limit=LONGEST_LINE))
    text = "".join(text.lower().split())
    written = _MOVE.findall(text)
    if "".join(written) != text:
        raise BadLine(LineFault.NOT_MOVES())
    position, moves = start, []
    for number, notation in enumerate(written, 1):
        try:
            moves.append(parse_move(position, notation))
            position = apply(position, moves[-1])
        except IllegalMove as error:
            raise BadLine(LineFault.ILLEGAL(number=number, reason=error.reason)) from None
    if not position.is_won:
        raise BadLine(LineFault.NO_WIN())
    return counted_as_par(start, moves)


def counted_as_par(start: Position, moves: Iterable[Move]) -> tuple[Step, ...]:
    """A step for each move that counts. After the first, a card that Auto would take is free."""
    position, steps = start, list[Step]()
    for move in moves:
        if (
            steps
            and move.target.is_foundation
            and is_safe(position, position.pile(move.source)[-1])
        ):
            steps[-1] = Step(steps[-1].move, (*steps[-1].sent_up, move))
        else:
            steps.append(Step(move))
        position = apply(position, move)
    return tuple(steps)


def moves_as_par(start: Position, steps: Sequence[Step]) -> int:
    """How many moves a line has, whether or not it was played with Auto on."""
    return len(counted_as_par(start, (move for step in steps for move in step.moves)))
