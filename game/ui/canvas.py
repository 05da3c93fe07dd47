"""What scenes draw with. It makes each image once, and collects a frame as a list of stamps."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from engine.core.cards import Card, Suit
from engine.core.wording import printable
from game.art import faces, shapes
from game.art.fonts import font, render_line
from game.art.icons import render_icon
from game.art.suits import render_suit
from game.ui.renderer import Stamp
from game.ui.screen import Screen
from game.ui.text import Style
from game.ui.theme import PALETTES, Tone

Align = Literal["left", "center", "right"]

_SCREENS_OF_IMAGES = 4.5  # what is kept for later frames, measured in screenfuls
_OPACITY_STEPS = 6
_COMPACT_WIDTH = 76  # a narrower card has one large pip


class Canvas:
    """Lasts for one screen size and one look."""

    def __init__(self, screen: Screen, theme: str, four_color: bool) -> None:
        self.clip: FRect | None = None
        self.opacity = 1.0
        self._screen = screen
        self._colors = PALETTES[theme]
        self._high_contrast = theme == "contrast"
        self._inks = faces.Inks.FOUR_COLOR if four_color else faces.Inks.TWO_COLOR
        self._stamps: list[Stamp] = []
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()  # the least recent first
        self._spare_pixels = _SCREENS_OF_IMAGES * _pixels(self._size(screen.bounds))

    def take_frame(self) -> list[Stamp]:
        stamps, self._stamps = self._stamps, []
        in_use = {stamp.image for stamp in stamps} if self._spare_pixels < 0 else ()
        while self._spare_pixels < 0 and next(iter(self._images.values())) not in in_use:
            self._spare_pixels += _pixels(self._images.popitem(last=False)[1].size)
        return stamps

    def felt(self) -> None:
        size = self._size(self._screen.bounds)
        center, edge = self._colors[Tone.FELT], self._colors[Tone.FELT_EDGE]
        image = self._image("felt", lambda: shapes.felt(size, center, edge, self._screen.scale))
        self._stamp(image, 0, 0)

    def scrim(self) -> None:
        def make() -> Surface:
            color = pygame.Color(self._colors[Tone.SCRIM])
            image = Surface(self._size(self._screen.bounds), depth=32)
            image.fill(color)
            image.set_alpha(color.a)
            return image

        self._stamp(self._image("scrim", make), 0, 0)

    def box(
        self, rect: FRect, radius: float, fill: Tone | None, line: Tone | None, weight: float = 1
    ) -> None:
        size = self._size(rect)
        corner = min(self._px(radius), min(size) // 2)
        look = (
            self._colors[fill] if fill else None,
            self._colors[line] if line else None,
            max(1, self._px(weight)) if line else 0,
        )
        image = self._image(
            ("box", size, corner, look), lambda: shapes.rounded(size, corner, *look)
        )
        self._center(image, rect, solid_inset=corner if fill is Tone.PANEL else None)

    def shadow(self, rect: FRect, radius: float, blur: float) -> None:
        shape = self._size(rect), self._px(radius), self._px(blur), self._colors[Tone.SHADOW]
        self._center(self._image(("shadow", shape), lambda: shapes.shadow(*shape)), rect)

    def icon(self, name: str, rect: FRect, tone: Tone) -> None:
        look = name, self._px(rect.height), self._colors[tone]
        self._center(self._image(("icon", look), lambda: render_icon(*look)), rect)

    def suit(self, suit: Suit, rect: FRect, tone: Tone) -> None:
        look = suit, self._px(rect.height), self._colors[tone]
        self._center(self._image(("suit", look), lambda: render_suit(*look)), rect)

    def text(self, text: str, rect: FRect, style: Style, tone: Tone, align: Align) -> None:
        typeface = font(style.face, self._px(style.size))
        room = self._size(rect)[0]
        image = self._image(
            ("text", text, style, tone, room),
            lambda: render_line(typeface, printable(text), self._colors[tone], room),
        )
        spare = rect.width * self._screen.scale - image.width
        left = rect.x * self._screen.scale + spare * {"left": 0, "center": 0.5, "right": 1}[align]
        baseline = self._px(rect.centery + style.size * 0.34)  # centers capitals and figures
        self._stamp(image, round(left), baseline - typeface.get_ascent())

    def card(self, card: Card, rect: FRect, strip: float, covered: bool = False) -> None:
        """A card whose rank and suit fit in its top `strip`, on its own small shadow."""
        size, strip_pixels = self._size(rect), int(strip * self._screen.scale)
        blur = max(1, size[0] // 28)

        def make() -> Surface:
            shape = size, faces.corner_radius(size[0]), blur, self._colors[Tone.SHADOW]
            image = self._image(("card shadow", shape), lambda: shapes.shadow(*shape), False).copy()
            face = faces.render_face(
                card,
                size,
                strip_pixels,
                self._inks,
                high_contrast=self._high_contrast,
                compact=rect.width < _COMPACT_WIDTH,
                covered=covered,
            )
            image.blit(face, (blur, blur))
            return image

        self._center(self._image((card, size, strip_pixels, covered), make), rect)

    def card_radius(self, width: float) -> float:
        return faces.corner_radius(self._px(width)) / self._screen.scale

    def _px(self, length: float) -> int:
        return round(length * self._screen.scale)

    def _size(self, rect: FRect) -> tuple[int, int]:
        return max(1, self._px(rect.width)), max(1, self._px(rect.height))

    def _image(self, key: Hashable, make: Callable[[], Surface], final: bool = True) -> Surface:
        alpha = 255 * round(self.opacity * _OPACITY_STEPS) // _OPACITY_STEPS
        key = key, alpha
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        image = make()
        self._images[key] = image
        self._spare_pixels -= _pixels(image.size)
        if alpha < 255:
            image.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
        if final and image.get_masks()[3]:
            image.set_alpha(255, pygame.RLEACCEL)  # many times faster to draw in a browser
        return image

    def _center(self, image: Surface, rect: FRect, solid_inset: int | None = None) -> None:
        width, height = self._size(rect)
        x = self._px(rect.x) + (width - image.width) // 2
        y = self._px(rect.y) + (height - image.height) // 2
        self._stamp(image, x, y, solid_inset if self.opacity == 1 else None)

    def _stamp(self, image: Surface, x: int, y: int, solid_inset: int | None = None) -> None:
        area = Rect(x, y, image.width, image.height)
        if self.clip is not None:
            area = area.clip(self._px(self.clip.x), self._px(self.clip.y), *self._size(self.clip))
        x0, y0, width, height = area
        solid = None
        if solid_inset is not None:
            solid = x0 + 2, y0 + solid_inset, width - 4, height - 2 * solid_inset
        self._stamps.append(Stamp(image, (x, y), (x0, y0, width, height), solid))


def _pixels(size: tuple[int, int]) -> int:
    return size[0] * size[1]
