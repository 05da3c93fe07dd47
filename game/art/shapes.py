"""Panels and their shadows."""

import math
from functools import lru_cache

import pygame

from . import Color, Size

_SHADOW_SAMPLES = 32  # a blurred corner is computed no larger than this, and then stretched


def rounded(
    size: Size,
    radius: int,
    fill: Color | None,
    border: Color | None = None,
    border_width: int = 0,
) -> pygame.Surface:
    """An anti-aliased rounded rectangle. The border lies inside it, on top of the fill."""
    half = min(size) // 2
    if border is None:
        border_width = 0
    corner = _crisp_corner(
        max(0, min(radius, half)),
        min(border_width, half),
        tuple(pygame.Color(fill or (*(border or (0, 0, 0))[:3], 0))),
        tuple(pygame.Color(border or (0, 0, 0, 0))),
    )
    return _from_corner(corner, size)


def shadow(size: Size, radius: int, blur: int, color: Color) -> pygame.Surface:
    """The soft shadow of a rounded rectangle, `blur` larger than it on every side."""
    if blur <= 0:
        return rounded(size, radius, color)
    # Blurring rounds off even a square corner.
    radius = min(round(math.hypot(radius, blur)), min(size) // 2)
    corner = _soft_corner(radius, blur, tuple(pygame.Color(color)))
    return _from_corner(corner, (size[0] + 2 * blur, size[1] + 2 * blur))


def _from_corner(corner: pygame.Surface, size: Size) -> pygame.Surface:
    """A shape made of four mirrored copies of its bottom right corner.

    The corner has one extra row above it and one extra column to its left, which are stretched
    to make the sides and the middle.
    """
    shape = pygame.Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA)
    side = corner.width - 1
    middle = shape.get_rect().inflate(-2 * side, -2 * side)
    if middle.width > 0 and middle.height > 0:
        shape.fill(corner.get_at((0, 0)), middle)
    for step in range(side):
        color = corner.get_at((0, side - step))
        for y in step, shape.height - 1 - step:
            shape.fill(color, (side, y, middle.width, 1))
    across = corner.subsurface(1, 0, side, 1)
    curve = corner.subsurface(1, 1, side, side)
    for left, x in (True, 0), (False, middle.right):
        upright = pygame.transform.scale(
            pygame.transform.flip(across, left, False), (side, middle.height)
        )
        pieces = (
            (pygame.transform.flip(curve, left, True), (x, 0)),
            (upright, (x, side)),
            (pygame.transform.flip(curve, left, False), (x, middle.bottom)),
        )
        shape.fblits(pieces, pygame.BLEND_RGBA_MAX)  # onto zeros, so an exact copy
    return shape


@lru_cache(maxsize=32)
def _crisp_corner(
    radius: int, border_width: int, fill: tuple[int, ...], border: tuple[int, ...]
) -> pygame.Surface:
    """Each pixel's coverage follows from how far its middle is from the two arcs."""
    side = max(radius, border_width)
    inside, rim = pygame.Color(fill), pygame.Color(fill)
    if border_width:
        rim = _mix(pygame.Color(*border[:3]), inside, border[3] / 255)
    corner = pygame.Surface((side + 1, side + 1), pygame.SRCALPHA)
    corner.fill((rim.r, rim.g, rim.b, 0))  # clear, yet colored, so that scaling leaves no fringe
    hollow, straight = side - border_width, side - radius
    for y in range(side + 1):  # each row from the diagonal on, and its mirror image
        down = max(0, y - 0.5)
        solid = int(math.sqrt(max(0, (hollow - 0.5) ** 2 - down**2))) if hollow else 0
        corner.fill(inside, (0, y, solid, 1))
        for x in range(max(solid, y), side + 1):
            across = max(0, x - 0.5)
            reach = math.hypot(max(0, across - straight), max(0, down - straight))
            coverage = min(1, radius + 0.5 - reach) if reach else 1
            if coverage <= 0:
                break
            depth = hollow + 0.5 - math.hypot(across, down) if x or y else 1
            color = _mix(inside, rim, pygame.math.clamp(depth, 0, 1))
            color.a = round(color.a * coverage)
            corner.set_at((x, y), color)
            corner.set_at((y, x), color)
    return corner


def _mix(first: pygame.Color, second: pygame.Color, share: float) -> pygame.Color:
    """`share` of the first color and the rest of the second, each as strong as it is opaque."""
    if share == 0:
        return pygame.Color(second)
    alpha = first.a * share + second.a * (1 - share)
    mixed = second.lerp(first, min(1, first.a * share / alpha) if alpha else share)
    mixed.a = round(alpha)
    return mixed


@lru_cache(maxsize=16)
def _soft_corner(radius: int, blur: int, color: tuple[int, ...]) -> pygame.Surface:
    red, green, blue, alpha = color
    side = radius + blur
    samples = min(side, _SHADOW_SAMPLES) + 1
    offsets = [side * step / (samples - 1) for step in range(samples)]
    # Three standard deviations each way: the fade is over by the surface's edge.
    steepness = 3 / math.sqrt(2) / blur
    pixels = bytearray((blue, green, red, 0)) * samples**2
    pixels[3::4] = bytes(
        round(alpha / 2 * math.erfc((math.hypot(x, y) - radius) * steepness))
        for y in offsets
        for x in offsets
    )
    corner = pygame.image.frombytes(bytes(pixels), (samples, samples), "BGRA")
    return pygame.transform.smoothscale(corner, (side + 1, side + 1))
