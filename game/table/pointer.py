"""Playing by tap and drag."""

from typing import NamedTuple

from pygame import Vector2

from engine.core.position import FOUNDATIONS, Slot
from game.input.gestures import Gesture, Kind
from game.table.geometry import Selection
from game.table.table import Held, Table
from game.ui.geometry import gap_between

# In logical pixels, however much the screen is zoomed.
FINGER_OFFSET = 28
SNAP_RADIUS = 40


class _Drag(NamedTuple):
    held: Held
    grip: Vector2  # from the leading card's corner to the pointer
    zoom: float


class Pointer:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._drag: _Drag | None = None

    def handle(self, gesture: Gesture, zoom: float, *, select_first: bool) -> None:
        table = self._table
        if self._drag and self._drag.held is not table.held:  # a key has moved the cards since
            self._drag = None
        match gesture.kind:
            case Kind.PRESS:
                table.peeked = None
            case Kind.RIGHT_CLICK if not self._drag:
                self._peek(gesture.point)
            case Kind.LONG_PRESS if (cards := self._cards_at(gesture.point)) and cards.size > 1:
                self._peek(gesture.point)  # on an uncovered card it is just a slow tap
            case Kind.TAP if table.peeked:
                table.peeked = None
            case Kind.TAP:
                self._tap(gesture, select_first)
            case Kind.DRAG_START:
                self._lift(gesture, zoom)
            case Kind.DRAG if self._drag:
                self._carry(self._drag, gesture)
            case Kind.DROP if self._drag:
                self._drop(self._drag, gesture)
            case Kind.CANCEL:
                table.peeked = None
                table.put_back()

    def _cards_at(self, point: Vector2) -> Selection | None:
        return self._table.geometry.cards_at(self._table.position, point)

    def _peek(self, point: Vector2) -> None:
        cards = self._cards_at(point)
        card = self._table.cards(cards)[0] if cards and not cards.slot.is_foundation else None
        self._table.peeked = None if card == self._table.peeked else card

    def _tap(self, gesture: Gesture, select_first: bool) -> None:
        table = self._table
        cards, slot = self._cards_at(gesture.origin), table.geometry.slot_at(gesture.origin)
        if table.held:
            if gesture.is_double and slot == table.held.cards.slot:
                table.send(table.held.cards)
            elif slot:
                table.choose(cards or Selection(slot, table.held.cards.size))
            else:
                table.put_back()
        elif cards and not cards.slot.is_foundation and not gesture.is_double:
            if select_first:
                table.pick_up(cards)
            else:
                table.send(cards)

    def _lift(self, gesture: Gesture, zoom: float) -> None:
        table = self._table
        table.peeked = None
        cards = self._cards_at(gesture.origin)
        if not cards or not table.pick_up(cards) or not table.held:
            return
        count = len(table.position.pile(cards.slot))
        corner = table.geometry.card_rect(cards.slot, count - cards.size, count).topleft
        offset = FINGER_OFFSET / zoom if gesture.by_finger else 0
        self._drag = _Drag(table.held, gesture.origin - corner + Vector2(0, offset), zoom)
        self._carry(self._drag, gesture)

    def _carry(self, drag: _Drag, gesture: Gesture) -> None:
        table, cards = self._table, drag.held.cards
        step = table.geometry.step(len(table.position.pile(cards.slot)))
        table.sprites.carry(table.cards(cards), gesture.point - drag.grip, step)
        table.snap_target = self._nearest(drag, gesture, list(drag.held.takers))

    def _drop(self, drag: _Drag, gesture: Gesture) -> None:
        self._drag = None
        # With no taker in reach, the nearest pile gets to say why it refuses the cards.
        target = self._nearest(drag, gesture, list(drag.held.takers))
        self._table.place(
            target
            or self._nearest(drag, gesture, list(self._table.geometry.slots))
            or drag.held.cards.slot
        )

    def _nearest(self, drag: _Drag, gesture: Gesture, piles: list[Slot]) -> Slot | None:
        """The pile within reach of the leading card's center."""
        geometry, position = self._table.geometry, self._table.position
        point, source = gesture.point, geometry.pile_rect(position, drag.held.cards.slot)
        if source.collidepoint(point) and point.distance_to(gesture.origin) < geometry.width:
            return None  # a tap that slipped
        center = point - drag.grip + Vector2(geometry.width, geometry.height) / 2

        def gap(slot: Slot) -> float:
            stand_ins = FOUNDATIONS if slot.is_foundation else (slot,)
            units = min(gap_between(center, geometry.pile_rect(position, s)) for s in stand_ins)
            return round(units * drag.zoom, 2)

        nearest = min(piles, key=gap, default=None)
        return nearest if nearest and gap(nearest) <= SNAP_RADIUS else None
