"""Draws a table: its empty slots, its cards, and the marks on both."""

from typing import NamedTuple

from pygame import FRect

from engine.core.cards import Card, Suit
from engine.core.choices import homes
from engine.core.position import Slot
from game.table.geometry import TableGeometry
from game.table.sprites import CardSprite
from game.table.table import Table
from game.ui.canvas import Canvas
from game.ui.geometry import centered
from game.ui.theme import Tone


class Mark(NamedTuple):
    line: Tone
    fill: Tone | None
    weight: float


GLOW = Mark(Tone.GLOW, Tone.GLOW_FILL, 3)
INVITE = Mark(Tone.INVITE, Tone.INVITE_FILL, 2)
DESTINATION = INVITE._replace(weight=3)
LAST_MOVE = Mark(Tone.GLOW, None, 2)
BLAME = Mark(Tone.ALARM, Tone.ALARM_FILL, 3)
CURSOR = Mark(Tone.FOCUS, None, 3.5)


def draw_table(canvas: Canvas, table: Table, time: float, *, show_cursor: bool) -> None:
    geometry, marks = table.geometry, marks_on(table)
    draw_slots(canvas, geometry)
    for slot in geometry.slots:
        if slot in marks:
            _draw_mark(canvas, geometry.slot_rect(slot), marks[slot])

    hidden = _hidden(table, time)
    sprites = [
        sprite for sprite in table.sprites.in_drawing_order(time) if sprite.card not in hidden
    ]
    covered, whole_strip = _covered(sprites, geometry, time), geometry.strip
    in_hand = [sprite for sprite in sprites if sprite.in_hand]
    for sprite in sprites:
        rect = _rect(sprite, geometry, time)
        if in_hand and sprite is in_hand[0]:
            run = rect.union(_rect(in_hand[-1], geometry, time))
            canvas.shadow(run.move(0, rect.width / 12), rect.width / 8, rect.width / 7)
        canvas.card(
            sprite.card, rect, covered.get(sprite.card, whole_strip), sprite.card in covered
        )
        if mark := marks.get(sprite.card):
            _draw_mark(canvas, rect, mark)

    if table.peeked:
        rect = _rect(table.sprites[table.peeked], geometry, time)
        canvas.shadow(rect.move(0, rect.width / 12), rect.width / 8, rect.width / 7)
        canvas.card(table.peeked, rect, geometry.strip)
        _draw_mark(canvas, rect, LAST_MOVE)
    if show_cursor:
        slot, size = table.cursor
        count = max(1, len(table.position.pile(slot)))
        first, last = (geometry.card_rect(slot, count - n, count) for n in (size, 1))
        _draw_mark(canvas, first.union(last), CURSOR)


def draw_slots(canvas: Canvas, geometry: TableGeometry) -> None:
    radius = canvas.card_radius(geometry.width)
    for slot in geometry.slots:
        rect = geometry.slot_rect(slot)
        canvas.box(rect, radius, Tone.SLOT, Tone.SLOT_LINE, max(1, geometry.width / 70))
        if slot.is_foundation:
            side = rect.width * 0.5
            canvas.suit(Suit(slot.place), centered(rect, side, side), Tone.SLOT_LINE)


def marks_on(table: Table) -> dict[Card | Slot, Mark]:
    """The marked cards and empty piles. Of two marks, the later one here wins."""
    position = table.position

    def face_of(slot: Slot) -> Card | Slot:
        pile = position.pile(slot)
        return pile[-1] if pile else slot

    marks: dict[Card | Slot, Mark] = dict.fromkeys(table.last_moved, LAST_MOVE)
    marks |= dict.fromkeys(table.blamed, BLAME)
    if table.held:
        marks = dict.fromkeys(map(face_of, table.held.takers), INVITE)
        cards = table.cards(table.held.cards)
        marks |= {card: GLOW for card in cards if not table.sprites[card].in_hand}
    if move := table.lit_move:
        marks = {key: mark for key, mark in marks.items() if mark != LAST_MOVE}
        marks |= dict.fromkeys(position.cards_moved_by(move), GLOW)
        marks[face_of(move.target)] = DESTINATION
    if table.snap_target:
        marks[face_of(table.snap_target)] = GLOW
    if table.peeked:
        marks = dict.fromkeys(homes(table.peeked), GLOW)
    return marks


def _covered(sprites: list[CardSprite], geometry: TableGeometry, time: float) -> dict[Card, float]:
    """The cards that show only a strip just now, each with the height of its rank."""
    strips: dict[Card, float] = {}
    lanes: dict[tuple[int, bool, bool], tuple[Card, float]] = {}  # the latest card drawn in each
    columns_top = geometry.columns_top
    for sprite in sprites:
        x, y = sprite.way_at(time)
        lane = round(x), y < columns_top, sprite.is_aloft(time)
        under, its_y = lanes.get(lane, (sprite.card, y))
        if 0 < y - its_y < geometry.height * 0.7:
            strips[under] = geometry.strip_for(y - its_y)
        lanes[lane] = sprite.card, y
    return strips


def _hidden(table: Table, time: float) -> set[Card]:
    """The cards that lie unseen under another, in the foundations or in the pack."""
    hidden: set[Card] = set()
    for suit, top in zip(Suit, table.position.foundations, strict=True):
        cards = (Card(rank, suit) for rank in range(1, top + 1))
        hidden.update([card for card in cards if not table.sprites[card].is_moving][:-1])
    return hidden.union(table.sprites.in_pack(time)[1:])


def _rect(sprite: CardSprite, geometry: TableGeometry, time: float) -> FRect:
    return FRect(sprite.position_at(time), (geometry.width, geometry.height))


def _draw_mark(canvas: Canvas, rect: FRect, mark: Mark) -> None:
    weight = mark.weight * max(0.8, min(1.2, rect.width / 90))
    spread = weight - 0.5  # the line lies outside the card, clear of its rank
    radius = canvas.card_radius(rect.width) + spread
    canvas.box(rect.inflate(2 * spread, 2 * spread), radius, mark.fill, mark.line, weight)
