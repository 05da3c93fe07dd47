"""Two ways from a pygame surface to the page's canvas."""

import json
import os
from collections.abc import Sequence
from typing import Any, Protocol

import pygame


class Screen(Protocol):
    def resize(self, size: tuple[int, int]) -> pygame.Surface: ...

    def show(self, surface: pygame.Surface, areas: Sequence[pygame.Rect]) -> None: ...


class PaintedScreen:
    """The page copies the changed areas straight from Python's memory. SDL would copy them all."""

    def __init__(self, page: Any) -> None:
        self._page = page
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.display.set_mode((1, 1))  # gives `convert` its pixel format, which is XRGB

    def resize(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.Surface(size)

    def show(self, surface: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        inside = (surface.get_rect().clip(area) for area in areas)
        boxes = json.dumps([tuple(area) for area in inside if area])
        self._page.paint(surface.get_buffer(), surface.width, boxes)


class SdlScreen:
    """SDL owns the canvas, for a runtime that cannot lend its memory to the page."""

    def __init__(self) -> None:
        pygame.display.init()
        pygame.display.set_caption("FreeCell")
        pygame.display.set_mode((1, 1))
        pygame.event.set_blocked(None)  # input comes from the page, and nobody reads SDL's queue

    def resize(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.display.set_mode(size)

    def show(self, surface: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        pygame.display.flip()
