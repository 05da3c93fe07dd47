"""The window, in the units that scenes lay themselves out in."""

from typing import NamedTuple

from pygame import FRect

from game.host.interface import Viewport

_SMALLEST = 320, 480
_LARGEST_UNZOOMED = 1366, 860


class Screen(NamedTuple):
    """A unit is a logical pixel, except that a very large or small window scales everything."""

    bounds: FRect
    safe: FRect  # clear of notches and home bars
    zoom: float  # logical pixels to a unit
    scale: float  # surface pixels to a unit

    @classmethod
    def of(cls, viewport: Viewport) -> "Screen":
        width, height = viewport.width, viewport.height
        zoom = max(1, min(width / _LARGEST_UNZOOMED[0], height / _LARGEST_UNZOOMED[1]))
        zoom = min(zoom, min(width, height) / _SMALLEST[0], max(width, height) / _SMALLEST[1])
        left, top, right, bottom = (inset / zoom for inset in viewport.insets)
        bounds = FRect(0, 0, width / zoom, height / zoom)
        safe = FRect(left, top, bounds.width - left - right, bounds.height - top - bottom)
        return cls(bounds, safe, zoom, zoom * viewport.density)
