"""The cloth on the table.

It fills the screen, so it has one byte a pixel: a level of light, which its palette colors.
"""

import random

import pygame
from pygame import Rect, Surface

from . import Color, Size

_BLOCK = 6  # of the vignette: neighbors differ by one level at most, which the grain hides
_GRAIN_TILE = 192
_SPECKS = (1, 1), (3, 1), (1, 3)  # a layer of dots, crossed by short fibers each way
_SPECK_LEVELS = 4  # how much each layer can lighten the cloth
_AVERAGE_GRAIN = len(_SPECKS) * _SPECK_LEVELS // 2


def felt(size: Size, center: Color, edge: Color, density: float) -> Surface:
    """Cloth lit from above, which fades from `center` to `edge` in the far corners."""
    channels = list(zip(center[:3], edge[:3], strict=True))
    levels = min(max(abs(inner - outer) for inner, outer in channels), 255 - 2 * _AVERAGE_GRAIN)
    cloth = pygame.transform.scale(_vignette(size, levels), size)
    _add(_grain(max(1, round(density * 0.6))), cloth)

    def color(level: int) -> list[int]:
        share = (level - _AVERAGE_GRAIN) / max(1, levels)
        return [min(255, max(0, round(out + (inner - out) * share))) for inner, out in channels]

    cloth.set_palette([color(level) for level in range(levels + 2 * _AVERAGE_GRAIN + 1)])
    return cloth


def _vignette(size: Size, levels: int) -> Surface:
    """Nested ellipses, one for each level, on a reduced surface."""
    width, height = (max(1, length // _BLOCK) for length in size)
    vignette = Surface((width, height), depth=8)
    for level in range(1, levels + 1):
        spread = 1.6 * (1 - (level - 1) / levels) ** 0.6
        oval = Rect(0, 0, width * spread, height * spread)
        oval.center = width // 2, round(height * 0.42)
        pygame.draw.ellipse(vignette, level, oval)
    return vignette


def _grain(thread: int) -> Surface:
    """A tile of specks that are `thread` pixels thick."""
    noise = random.Random(0)
    to_level = bytes(byte % (_SPECK_LEVELS + 1) for byte in range(256))
    tile = Surface((_GRAIN_TILE, _GRAIN_TILE), depth=8)
    for speck_width, speck_height in _SPECKS:
        size = _GRAIN_TILE // speck_width, _GRAIN_TILE // speck_height
        specks = noise.randbytes(size[0] * size[1]).translate(to_level)
        _add(pygame.transform.scale(pygame.image.frombytes(specks, size, "P"), tile.size), tile)
    return pygame.transform.scale_by(tile, thread)


def _add(tile: Surface, cloth: Surface) -> None:
    """Add the levels of `tile` all over `cloth`."""
    addend, total = _four_at_a_time(tile), _four_at_a_time(cloth)
    for y in range(0, total.height, addend.height):
        for x in range(0, total.width, addend.width):
            total.blit(addend, (x, y), special_flags=pygame.BLEND_RGBA_ADD)


def _four_at_a_time(levels: Surface) -> Surface:
    """The same memory, with four levels as the channels of one pixel. A blit can add those."""
    size = levels.get_pitch() // 4, levels.height
    return pygame.image.frombuffer(levels.get_buffer(), size, "BGRA")  # type: ignore[arg-type]
