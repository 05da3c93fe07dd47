"""The four pips."""

import pygame

from engine.core.cards import Suit
from game.resources import ASSETS

from . import Color
from .stencils import render_stencil


def render_suit(suit: Suit, height: int, color: Color) -> pygame.Surface:
    """The pip, centered on a square that it fills from top to bottom."""
    return render_stencil(ASSETS / "suits" / f"{suit.name.lower()}.svg", height, color)


def render_ornate_spade(height: int, color: Color) -> pygame.Surface:
    return render_stencil(ASSETS / "suits" / "ornate-spade.svg", height, color)
