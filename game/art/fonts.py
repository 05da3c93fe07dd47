"""The game's three typefaces, with the letters of the language in use."""

from enum import Enum
from functools import lru_cache

import pygame
from pygame.typing import ColorLike

from game.resources import ASSETS
from game.words.codes import LANGUAGES
from game.words.language import folder_of, language_in_use


class Face(Enum):
    TEXT = "text"
    BOLD = "bold"
    RANK = "rank"  # only the digits and A, J, Q, K


def font(face: Face, size: int) -> pygame.font.Font:
    """`face` with an em of `size` pixels. The font is shared, so leave its style alone."""
    pygame.font.init()
    key = face, max(1, size), language_in_use()
    try:
        _open(*key).get_height()
    except pygame.error:  # fonts do not outlive pygame.quit()
        _open.cache_clear()
    return _open(*key)


def render_line(
    face: Face, size: int, text: str, color: ColorLike, room: int, stretch: float = 1
) -> pygame.Surface:
    """`text`, with its letters moved closer if it would be over `room` pixels wide."""
    typeface = font(face, size)
    line = typeface.render(text, True, color)
    if stretch < 1:
        return condensed(line, min(room, round(line.width * stretch)))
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


def condensed(letters: pygame.Surface, width: int) -> pygame.Surface:
    return pygame.transform.smoothscale(letters, (max(1, width), letters.height))


@lru_cache(maxsize=24)
def _open(face: Face, size: int, language: str) -> pygame.font.Font:
    is_own = LANGUAGES[language].has_own_fonts and face is not Face.RANK
    folder = folder_of(language) if is_own else ASSETS / "fonts"
    return pygame.font.Font(folder / f"{face.value}.ttf", size)
