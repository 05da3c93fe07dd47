"""The game's three typefaces."""

from enum import Enum
from functools import lru_cache

import pygame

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


@lru_cache(maxsize=24)
def _open(face: Face, size: int) -> pygame.font.Font:
    return pygame.font.Font(ASSETS / "fonts" / f"{face.value}.ttf", size)
