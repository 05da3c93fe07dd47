"""The keyboard's cursor, on two rows of eight. Pure."""

from engine.core.position import COLUMNS, Position, Slot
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
        present = [other for other in row if _exists(other, position)]
        place = present.index(slot) + (1 if arrow == "right" else -1)
        return Selection(present[place % len(present)], 1)
    if arrow == "down":
        return Selection(COLUMNS[index], max(1, size - 1))
    if slot.is_column and not holding and size < run_length(position.pile(slot)):
        return Selection(slot, size + 1)
    present = [other for other in top if _exists(other, position)]
    return Selection(min(present, key=lambda other: abs(top.index(other) - index)), 1)


def _exists(slot: Slot, position: Position) -> bool:
    return slot.is_foundation or slot in position.playable_slots
