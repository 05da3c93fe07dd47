"""Keeps the images that frames are made of, within a budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable

import pygame
from pygame import Surface


class Images:
    def __init__(self, pixels: float) -> None:
        self._spare_pixels = pixels
        self._made: OrderedDict[Hashable, Surface] = OrderedDict()  # the least recent first

    def get(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """What `make` gives for `arguments`. It is only to be blitted from."""
        key = make, arguments
        if image := self._made.get(key):
            self._made.move_to_end(key)
            return image
        image = self._made[key] = make(*arguments)
        self._spare_pixels -= image.width * image.height
        return quickened(image)

    def trim(self, shown: Iterable[Surface]) -> None:
        """Drop the least recent images that are over the budget, but none that is `shown`."""
        if self._spare_pixels >= 0:
            return
        in_use = set(shown)
        for key, image in list(self._made.items()):
            if self._spare_pixels < 0 and image not in in_use:
                del self._made[key]
                self._spare_pixels += image.width * image.height


def quickened(image: Surface) -> Surface:
    """`image`, set to be run-length encoded, which is many times faster to draw in a browser."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image
