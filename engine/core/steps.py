"""A game's steps as text: `5a 46v3+4h+bh +2h`.

A step is the player's move, if any, and then `+` before each card that went up with it.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .notation import parse_move
from .position import Move, Position
from .rules import apply
from .session import Step
from .start import Start


class Reading(NamedTuple):
    """As much of a text as the rules allow."""

    steps: tuple[Step, ...]
    positions: tuple[Position, ...]  # positions[n] follows the first n steps
    is_whole: bool


def write_steps(steps: Iterable[Step]) -> str:
    return " ".join(map(_write_step, steps))


# Each save by another window is read whole, and all but one of its games are unchanged.
@lru_cache(maxsize=64)
def read_steps(start: Start, text: str) -> Reading:
    steps: list[Step] = []
    positions = [start.position()]
    words = text.split()
    for word in words:
        try:
            step, after = _read_step(word, positions[-1])
        except ValueError:
            break
        steps.append(step)
        positions.append(after)
    return Reading(tuple(steps), tuple(positions), len(steps) == len(words))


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
            raise ValueError("Auto only sends cards up")
        position = apply(position, sent_up[-1])
    return Step(move, tuple(sent_up)), position
