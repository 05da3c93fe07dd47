"""A game's steps as text: `5a 46v3+4h+bh +2h`.

A step is the player's move, if any, and then `+` before each card that went up with it.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..core.deals import deal
from ..core.notation import parse_move
from ..core.position import Move, Position
from ..core.refusals import IllegalMove
from ..core.rules import apply
from ..core.session import Step


class Replay(NamedTuple):
    """As much of a text as the rules allow."""

    steps: tuple[Step, ...]
    positions: tuple[Position, ...]  # positions[n] follows the first n steps
    fault: str | None


def write_steps(steps: Iterable[Step]) -> str:
    return " ".join(map(_write_step, steps))


# Each save by another window is read whole, and all but one of its games are unchanged.
@lru_cache(maxsize=64)
def replay(number: int, text: str) -> Replay:
    steps: list[Step] = []
    positions = [deal(number)]
    fault = None
    for word in text.split():
        try:
            step, after = _read_step(word, positions[-1])
        except ValueError:
            fault = f"step {len(steps) + 1} of deal {number} breaks the rules"
            break
        steps.append(step)
        positions.append(after)
    return Replay(tuple(steps), tuple(positions), fault)


@lru_cache(maxsize=1024)
def _write_step(step: Step) -> str:
    return "+".join([_write_move(step.move) if step.move else "", *map(_write_move, step.sent_up)])


def _write_move(move: Move) -> str:
    """The standard notation, with the length of every run, so that it needs no position."""
    return move.source + move.target[0] + (f"v{move.size:x}" if move.size > 1 else "")


def _read_step(word: str, position: Position) -> tuple[Step, Position]:
    first, *rest = word.split("+")
    move, sent_up = None, []
    if first:
        move = parse_move(position, first)
        position = apply(position, move)
    for text in rest:
        sent_up.append(parse_move(position, text))
        if not sent_up[-1].target.is_foundation:
            raise IllegalMove("Auto only sends cards up.")
        position = apply(position, sent_up[-1])
    return Step(move, tuple(sent_up)), position
