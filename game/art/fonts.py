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
    if not pygame.font.get_init():
        pygame.font.init()
        _open.cache_clear()
    return _open(face, max(1, size))


@lru_cache(maxsize=24)
def _open(face: Face, size: int) -> pygame.font.Font:
    pygame.register_quit(_open.cache_clear)  # a font does not outlive pygame.quit()
    return pygame.font.Font(ASSETS / "fonts" / f"{face.value}.ttf", size)
