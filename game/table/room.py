"""Where on the table a bar can lie without hiding a card."""

from collections.abc import Iterator

from pygame import FRect

from engine.core.position import COLUMNS, Position
from game.table.geometry import TableGeometry

_NARROWEST_BAR = 132
_CLEARANCE = 4


def pile_rects(geometry: TableGeometry, position: Position) -> list[FRect]:
    """Where there are cards."""
    return [geometry.pile_rect(position, slot) for slot in geometry.slots if position.pile(slot)]


def above(geometry: TableGeometry, panel: FRect) -> TableGeometry:
    """The table with its columns drawn together, as far as they can be, to stay off `panel`."""
    return geometry._replace(floor=panel.top - _CLEARANCE)


def strips(board: FRect, geometry: TableGeometry, position: Position) -> Iterator[FRect]:
    """The whole board, and then its parts on either side of ever more of the longest columns."""
    yield board
    longest_first = sorted(COLUMNS, key=lambda slot: -len(position.pile(slot)))
    parts = [board]
    for column in map(geometry.slot_rect, longest_first[:3]):
        for part in [part for part in parts if part.left <= column.centerx < part.right]:
            left = FRect(part.x, part.y, column.left - part.x, part.height)
            right = FRect(column.right, part.y, part.right - column.right, part.height)
            sides = [side for side in (left, right) if side.width >= _NARROWEST_BAR]
            parts = [other for other in parts if other is not part] + sides
            yield from sorted(sides, key=lambda side: -side.width)
