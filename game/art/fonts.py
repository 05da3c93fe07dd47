"""The game's three typefaces."""

from enum import Enum
from functools import lru_cache

import pygame
from pygame.typing import ColorLike

from game.resources import ASSETS


class Face(Enum):
    TEXT = "text"
    BOLD = "bold"
    RANK = "rank"  # only the digits and A, J, Q, K


def font(face: Face, size: int) -> pygame.font.Font:
    """`face` with an em of `size` pixels. The font is shared, so leave its style alone."""
    pygame.font.init()
    size = max(1, size)
    try:
        _open(face, size).get_height()
    except pygame.error:  # fonts do not outlive pygame.quit()
        _open.cache_clear()
    return _open(face, size)


def render_line(face: Face, size: int, text: str, color: ColorLike, room: int) -> pygame.Surface:
    """`text`, with its letters moved closer if it would be over `room` pixels wide."""
    typeface = font(face, size)
    line = typeface.render(text, True, color)
    excess = line.width - room  # small letters are rounded to whole pixels, which adds up
    if excess <= 0:
        return line
    tight, left = pygame.Surface((room, line.height), pygame.SRCALPHA), 0
    for index in range(len(text)):  # scaling the line would blur it
        right = typeface.size(text[: index + 1])[0]
        shift = round(excess * index / max(1, len(text) - 1))
        letter = left, 0, right - left, line.height
        tight.blit(line, (left - shift, 0), letter, pygame.BLEND_RGBA_MAX)
        left = right
    return tight


@lru_cache(maxsize=24)
def _open(face: Face, size: int) -> pygame.font.Font:
    return pygame.font.Font(ASSETS / "fonts" / f"{face.value}.ttf", size)
