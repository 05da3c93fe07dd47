"""Whether lines of cards are the table's columns or its rows, going by the cards alone.

Rows hold at most eight cards and never grow longer on the way down. Columns have that shape only
by chance, and then play tells them apart: past its seventh card, a column is always a run.
"""

from collections.abc import Sequence
from itertools import pairwise

from ..cards import Card
from ..position import COLUMNS

Lines = Sequence[Sequence[Card]]

WIDTH = len(COLUMNS)
DEAL_IN_ROWS = [8, 8, 8, 8, 8, 8, 4]
DEAL_IN_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_DEALT_DEPTH = 7


def shape(lines: Lines) -> list[int]:
    return [len(line) for line in lines]


def could_be_rows(lines: Lines, *, has_colon: bool) -> bool:
    """A line that starts with a colon speaks for columns, unless play rules them out."""
    if shape(lines) == DEAL_IN_COLUMNS:
        return False
    if not _can_arise_as_columns(lines):
        # The first line may be the free cells with no label, and a row may be broken wrongly.
        return tapers(lines) or tapers(lines[1:]) or shape(lines).count(WIDTH) >= 4
    if has_colon or not tapers(lines):
        return False
    return _can_arise_as_rows(lines) and _builds_down(lines) + 2 > _builds_along(lines)


def tapers(lines: Lines) -> bool:
    widths = shape(lines)
    return 1 < max(widths, default=0) <= WIDTH and widths == sorted(widths, reverse=True)


def _can_arise_as_columns(lines: Lines) -> bool:
    tails = (line[_DEALT_DEPTH - 1 :] for line in lines)
    return all(card.builds_on(under) for tail in tails for under, card in pairwise(tail))


def _can_arise_as_rows(lines: Lines) -> bool:
    return _builds_down(lines[_DEALT_DEPTH - 1 :]) == sum(shape(lines[_DEALT_DEPTH:]))


def _builds_along(lines: Lines) -> int:
    return sum(card.builds_on(under) for line in lines for under, card in pairwise(line))


def _builds_down(lines: Lines) -> int:
    """Counts a build on any card of the line above, since a row may have lost its gaps."""
    return sum(any(map(card.builds_on, above)) for above, line in pairwise(lines) for card in line)
