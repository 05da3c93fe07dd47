"""The cards leave the foundations, wheel round the good news, and scatter."""

from math import tau

from pygame import FRect, Vector2

from engine.core.cards import DECK, KING, Suit
from engine.core.position import FOUNDATIONS
from game.table.geometry import TableGeometry
from game.table.painter import draw_slots
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.geometry import centered
from game.ui.theme import Tone
from game.ui.widgets import Label
from game.words import tr

SECONDS = 3.6
_INTERVAL = 0.022  # from one card's take-off to the next
_FLIGHT = 0.7
_SLOTS_FADE = 0.5
_NEWS_AT, _SCATTER_AT = 1.4, 2.9
_TURNS_A_SECOND = 0.16
_TAKE_OFF = {card: turn * _INTERVAL for turn, card in enumerate(reversed(DECK))}
_SUITS = Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS  # the colors alternate
_RING = sorted(DECK, key=lambda card: (_SUITS.index(card.suit), card.rank))


def draw_celebration(canvas: Canvas, geometry: TableGeometry, screen: FRect, time: float) -> None:
    if time < _SLOTS_FADE:
        canvas.opacity = 1 - time / _SLOTS_FADE
        draw_slots(canvas, geometry)
        canvas.opacity = 1
    size = Vector2(geometry.width, geometry.height)
    board = geometry.area
    radius = min(board.width - size.x, board.height - size.y) / 2 - 4
    scatter = max(0, (time - _SCATTER_AT) / (SECONDS - _SCATTER_AT))
    radius += scatter**2 * Vector2(screen.size).length() * 0.6

    def home(suit: int) -> Vector2:
        return Vector2(geometry.slot_rect(FOUNDATIONS[suit]).topleft)

    canvas.float_the_rest()
    for card in DECK:
        above = card._replace(rank=card.rank + 1)
        if time <= _TAKE_OFF[card] and (card.rank == KING or time > _TAKE_OFF[above]):
            canvas.card(card, FRect(home(card.suit), size), geometry.strip)
    for index, card in enumerate(_RING):
        progress = min(1, (time - _TAKE_OFF[card]) / _FLIGHT)
        if progress > 0:
            angle = (index / len(_RING) + time * _TURNS_A_SECOND) * tau
            on_ring = board.center + Vector2(radius, 0).rotate_rad(angle) - size / 2
            place = home(card.suit).lerp(on_ring, progress * progress * (3 - 2 * progress))
            canvas.card(card, FRect(place, size), geometry.strip)

    if time > _NEWS_AT:
        canvas.opacity = min(1, (time - _NEWS_AT) * 3)
        news = Label(centered(board, board.width, 48), tr("You won!"), text.DISPLAY, Tone.ACCENT)
        news.draw(canvas)
        canvas.opacity = 1
