"""Puts a frame's stamps on the surface, and repaints only where they differ from the last's."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

Bounds = tuple[int, int, int, int]


class Stamp(NamedTuple):
    """One image at one place, in surface pixels."""

    image: Surface
    place: tuple[int, int]
    bounds: Bounds  # the part of the surface that it may touch
    solid: Bounds | None = None  # a part where nothing shows through it


class Renderer:
    def __init__(self) -> None:
        self._shown: Sequence[Stamp] = ()

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = ()

    def render(self, stamps: Sequence[Stamp], surface: Surface) -> list[Rect]:
        """Returns the areas that were repainted."""
        changed = (surface.get_rect().clip(stamp.bounds) for stamp in _changes(self._shown, stamps))
        areas = _merged([area for area in changed if area])
        for area in areas:
            for stamp in _visible(stamps, area):
                surface.set_clip(area.clip(stamp.bounds))
                surface.blit(stamp.image, stamp.place)
        surface.set_clip(None)
        self._shown = stamps
        return areas


def _changes(old: Sequence[Stamp], new: Sequence[Stamp]) -> set[Stamp]:
    """The stamps that came, went, or changed their place in the pile."""
    changed = set(old) ^ set(new)
    old_order = (stamp for stamp in old if stamp not in changed)
    new_order = (stamp for stamp in new if stamp not in changed)
    reordered = [pair for pair in zip(old_order, new_order, strict=False) if pair[0] != pair[1]]
    return changed.union(*reordered)


def _merged(areas: list[Rect]) -> list[Rect]:
    """Rectangles that cover `areas` and do not overlap, so that nothing is painted twice."""
    merged: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged


def _visible(stamps: Sequence[Stamp], area: Rect) -> list[Stamp]:
    visible = []
    for stamp in reversed(stamps):
        if area.colliderect(stamp.bounds):
            visible.append(stamp)
            if stamp.solid and Rect(stamp.solid).contains(area):
                break
    return visible[::-1]
