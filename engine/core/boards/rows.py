"""A board written row by row: which column each card stands in, where that is beyond doubt."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from .shapes import DEAL_IN_ROWS, WIDTH
from .text import SEPARATOR, Line, card_of, is_filler

Grid = list[list[int]]  # for each row, the column of each of its cards

_NARROWEST = len("7H ")
_CENTERED = [2, 3, 4, 5]


class _Word(NamedTuple):
    start: int
    end: int
    is_card: bool


def is_heading(line: Line) -> bool:
    """The columns' numbers or letters."""
    labels = "".join(word.strip(".:()[]") for word in line.words if not is_filler(word))
    return len(line.words) >= WIDTH and labels.upper() in ("12345678", "01234567", "ABCDEFGH")


def grid_of(lines: Sequence[Line], heading: Line | None) -> Grid | None:
    """None for short rows with no gap anywhere: copying from a web page closes gaps up."""
    rows = [_words(line) for line in lines]
    widths = [len(_cards(row)) for row in rows]
    grid = _aligned(rows, _words(heading) if heading else [])
    if widths == DEAL_IN_ROWS:
        if grid is None and not _has_gap(rows[-1], rows[-2]):
            return [list(range(width)) for width in widths]
        return None if grid and grid[-1] == _CENTERED else grid
    if grid is None or any(not set(row) <= set(above) for above, row in pairwise(grid)):
        return None
    return grid if has_gaps(grid) or all(len(row) >= WIDTH for row in rows) else None


def has_gaps(grid: Grid) -> bool:
    return any(row != list(range(len(row))) for row in grid)


def _words(line: Line) -> list[_Word]:
    """Fields are set out evenly, so that they align as the words of plain text do."""
    text = line.spaced
    if text.strip().startswith("|"):
        text = text.strip()[1:].removesuffix("|")
    fields = [field.strip() or "-" for field in SEPARATOR.split(text)]
    if len(fields) > 1:
        text = "".join(f"{field:3} " for field in fields)
    return [_Word(*word.span(), bool(card_of(word[0]))) for word in re.finditer(r"\S+", text)]


def _cards(row: list[_Word]) -> list[_Word]:
    return [word for word in row if word.is_card]


def _aligned(rows: list[list[_Word]], heading: list[_Word]) -> Grid | None:
    if any(word.start - before.start < _NARROWEST for before, word in pairwise(heading)):
        heading = []  # too tight to stand over cards
    full = [row for row in (_cards(rows[0]), rows[0], heading) if len(row) == WIDTH]
    if not full:
        return _evenly_spaced([_cards(row) for row in rows])
    grid = [_columns_under(full[0], row) for row in rows]
    is_whole = all(
        len(set(columns)) == len(_cards(row)) for columns, row in zip(grid, rows, strict=True)
    )
    return grid if is_whole else None


def _columns_under(guides: list[_Word], row: list[_Word]) -> list[int]:
    """A card that is out of line is left out. A 10 is wider, so either edge may be in line."""
    if len(_cards(row)) == WIDTH:
        return list(range(WIDTH))
    if len(row) == WIDTH:
        return [column for column, word in enumerate(row) if word.is_card]
    return [
        column
        for card in _cards(row)
        for column, guide in enumerate(guides)
        if card.start == guide.start or card.end == guide.end
    ]


def _evenly_spaced(rows: list[list[_Word]]) -> Grid | None:
    """With an empty column, no row is a guide. An indent could then be an empty column too."""
    indent = min(row[0].start for row in rows)
    starts = [[card.start for card in row] for row in rows]
    ends = [[card.end for card in row] for row in rows]
    for edges in (starts, ends):
        left = min(map(min, edges))
        pitch = gcd(*(edge - left for row in edges for edge in row))
        if pitch >= _NARROWEST:
            grid = [[(edge - left) // pitch for edge in row] for row in edges]
            width = 1 + max(map(max, grid))
            if width == WIDTH or (width < WIDTH and indent < pitch < 2 * _NARROWEST):
                return grid
    return None


def _has_gap(row: list[_Word], above: list[_Word]) -> bool:
    """Whether `row` leaves room for a card before or between its own."""

    def widest_space(words: list[_Word]) -> int:
        return max(word.start - before.end for before, word in pairwise(_cards(words)))

    indent = _cards(row)[0].start - _cards(above)[0].start
    return max(indent, widest_space(row) - widest_space(above)) >= _NARROWEST - 1
