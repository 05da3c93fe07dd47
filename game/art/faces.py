"""The face of a card: a strip with its rank and suit, and pips or a picture below."""

import math
from enum import Enum
from functools import lru_cache

import pygame

from engine.core.cards import ACE, JACK, Card, Suit, rank_label

from . import Color, Size
from .courts import render_court
from .fonts import Face, font
from .shapes import rounded
from .suits import render_ornate_spade, render_suit


class Inks(Enum):
    TWO_COLOR = "two-color"
    FOUR_COLOR = "four-color"


_BLACK, _RED, _GREEN, _BLUE = (27, 30, 40), (196, 24, 42), (10, 108, 58), (20, 84, 204)
_PAPER, _WHITE = (253, 251, 245), (255, 255, 255)
_WARM_PAPER = 255, 224, 200  # with four inks, what still makes ♥ and ♦ one family
_EDGE, _FRAME = (150, 146, 136), (190, 160, 96)

_CAP_HEIGHT = 0.7  # of the rank font's em
_Q_TAIL = 0.07  # of the cap height

# Where the pips go, from -1 to 1 across and down.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_CORNERS],
    5: [*_CORNERS, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -1 / 2)],
    8: [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}

# A deck repeats a few pips and one blank many times. These are only ever blitted from.
_pip = lru_cache(maxsize=24)(render_suit)
_blank = lru_cache(maxsize=2)(rounded)


def corner_radius(width: int) -> int:
    return max(2, round(width * 0.08))


def ink(suit: Suit, inks: Inks) -> tuple[int, int, int]:
    if inks is Inks.FOUR_COLOR and suit in (Suit.CLUBS, Suit.DIAMONDS):
        return _BLUE if suit.is_red else _GREEN
    return _RED if suit.is_red else _BLACK


def render_face(
    card: Card,
    size: Size,
    strip: int,
    inks: Inks,
    *,
    high_contrast: bool = False,
    compact: bool | None = None,
    covered: bool = False,
) -> pygame.Surface:
    """`card`, with its rank and suit wholly inside the top `strip` pixels.

    A compact face is for a card that is small to the eye: it has one large pip, or a court's head
    and shoulders. A deep strip implies one, so say `compact` when squeezing the strip.
    A `covered` face has only the strip, because a sliver of its picture would be clutter.
    """
    width, height = size
    if compact is None:
        compact = strip >= width * 0.42
    color = ink(card.suit, inks)
    paper, edge = (_WHITE, _BLACK) if high_contrast else (_PAPER, _EDGE)
    if inks is Inks.FOUR_COLOR and card.suit.is_red:
        paper = _WARM_PAPER
    if high_contrast:
        color = color[0] * 5 // 6, color[1] * 5 // 6, color[2] * 5 // 6
    line = max(1, min(round(width / (70 if compact else 140)), strip // 12))
    face = _blank(size, corner_radius(width), paper, edge, line).copy()

    # The body keeps its place when the strip is squeezed.
    usual_strip = round(min(width * 0.52, height * 0.37) if compact else width * 0.3)
    top = min(max(strip, usual_strip), height // 2)
    _draw_index(face, card, color, pygame.Rect(0, 0, width, min(strip, top)), line, compact)
    if covered:
        return face
    margin = max(2, round(width * 0.055))
    body = pygame.Rect(margin, top, width - 2 * margin, height - top - margin)
    if card.rank >= JACK:
        _draw_court(face, card, body, line, compact)
    elif card.rank == ACE or compact:
        _draw_large_pip(face, card, color, body, compact)
    else:
        _draw_pips(face, card, color, body)
    return face


def _draw_index(
    face: pygame.Surface, card: Card, color: Color, strip: pygame.Rect, line: int, compact: bool
) -> None:
    padding = max(0, round((strip.height - 9) * 0.11))
    room = strip.height - line - 2 * padding
    cap = max(1, min(round((room - 1) / (1 + _Q_TAIL)), round(strip.width * 0.39)))
    top = line + padding + (room - cap) // 2
    side = max(line + 2, round(strip.width * 0.07))

    typeface = font(Face.RANK, math.ceil(cap / _CAP_HEIGHT - 0.25))
    rank = typeface.render(rank_label(card.rank), True, color)
    inked = rank.get_bounding_rect()
    face.blit(rank, (side, top + cap - typeface.get_ascent() + inked.top), inked)
    beside = side + inked.width + max(2, round(cap * 0.16))
    face.blit(_pip(card.suit, cap, color), (strip.width - side - cap if compact else beside, top))


def _draw_large_pip(
    face: pygame.Surface, card: Card, color: Color, body: pygame.Rect, compact: bool
) -> None:
    room = min(body.size)
    if card == Card(ACE, Suit.SPADES):
        pip = render_ornate_spade(round(room * (0.96 if compact else 0.92)), color)
    else:
        compact_share = 0.92 if card.rank == ACE else 0.78
        pip = _pip(card.suit, round(room * (compact_share if compact else 0.62)), color)
    lift = 0 if compact else body.height // 14  # toward the middle of the whole card
    place = pip.get_rect(center=(face.width / 2, body.centery - lift))
    face.blit(pip, place.clamp(body))


def _draw_pips(face: pygame.Surface, card: Card, color: Color, body: pygame.Rect) -> None:
    field = body.inflate(0, -2 * round(body.height * 0.045))
    side = round(min(face.width * 0.24, field.height * (0.215 if card.rank > 8 else 0.25)))
    upright = _pip(card.suit, side, color)
    inverted = pygame.transform.flip(upright, False, True)
    for across, down in _PIPS[card.rank]:
        x = (face.width - side) // 2 + round(across * face.width * 0.245)
        y = field.top + round((down + 1) / 2 * (field.height - side))
        face.blit(inverted if down > 0 else upright, (x, y))


def _draw_court(
    face: pygame.Surface, card: Card, body: pygame.Rect, line: int, compact: bool
) -> None:
    window = body.inflate(-2 * line, -2 * line)
    if window.width <= 0 or window.height <= 0:
        return
    face.fill(_FRAME, body)
    face.blit(render_court(card, window.size, close_up=compact), window)
