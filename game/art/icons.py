"""The icons on buttons: rounded lines, 2 units wide on a grid of 24."""

import pygame

from game.resources import ASSETS

from . import Color
from .stencils import render_stencil


def render_icon(name: str, size: int, color: Color) -> pygame.Surface:
    """The drawing in assets/icons/`name`.svg, on a square."""
    return render_stencil(ASSETS / "icons" / f"{name}.svg", size, color)
