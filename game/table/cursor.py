"""The keyboard's cursor, on two rows of eight. Pure."""

from engine.core.position import COLUMNS, Position
from engine.core.rules import run_length
from game.table.geometry import Selection, top_row

FIRST_CURSOR = Selection(COLUMNS[0], 1)


def moved_cursor(
    cursor: Selection, arrow: str, position: Position, *, holding: bool, left_handed: bool
) -> Selection:
    slot, size = cursor
    top = top_row(left_handed)
    row = COLUMNS if slot.is_column else top
    index = row.index(slot)
    if arrow in ("left", "right"):
        return Selection(row[(index + (1 if arrow == "right" else -1)) % len(row)], 1)
    if arrow == "down":
        return Selection(COLUMNS[index], max(1, size - 1))
    if slot.is_column and not holding and size < run_length(position.pile(slot)):
        return Selection(slot, size + 1)
    return Selection(top[index], 1)
