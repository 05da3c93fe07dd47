import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect, Surface

from game.art import shapes
from game.host.interface import Stamp, Viewport
from game.ui.canvas import Canvas
from game.ui.images import Images, quickened
from game.ui.renderer import Renderer
from game.ui.screen import Screen
from game.ui.theme import PALETTES, Tone

SIZE = 320, 480
COLORS = PALETTES["dark"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def patch(color, x, y, width, height):
    image = Surface((width, height), pygame.SRCALPHA)
    image.fill(color)
    bounds = x, y, width, height
    return Stamp(image, bounds, (0, 0, width, height), bounds if len(color) == 3 else None)


GROUND = patch((0, 90, 0), 0, 0, *SIZE)
PATCHES = [
    patch((37 * n % 256, 91 * n % 256, 200, 120)[: 3 + n % 2], 45 * n - 30, 170 * n % 440, 110, 190)
    for n in range(9)
]


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(st.lists(st.sampled_from(PATCHES), max_size=7), min_size=2, max_size=4))
def test_each_frame_is_as_if_painted_whole_whatever_came_went_or_swapped(frames):
    renderer, surface, shown = Renderer(), Surface(SIZE), Surface(SIZE)
    for frame in frames:
        for area in renderer.render([GROUND, *frame], surface):
            shown.blit(surface, area, area)
        whole = Surface(SIZE)
        whole.blits(stamp[:2] for stamp in [GROUND, *frame])
        assert pixels(shown) == pixels(whole)


def test_a_stamp_that_rises_to_the_top_repaints_only_itself():
    renderer, surface, (first, *rest) = Renderer(), Surface(SIZE), PATCHES[1:5]
    renderer.render([GROUND, first, *rest], surface)
    assert renderer.render([GROUND, *rest, first], surface) == [first.bounds]
    assert renderer.render([GROUND, first, *rest], surface) == [first.bounds]
    assert renderer.render([GROUND, first, *rest], surface) == []


@pytest.mark.parametrize("height", [20, 119, 120, 121, 160, 217, 400])
@pytest.mark.parametrize("clip", [None, FRect(40, 35, 100, 170)])
def test_a_tall_box_on_its_shadow_looks_as_if_drawn_in_one_piece(height, clip):
    canvas, drawn, whole = (
        Canvas(Screen.of(Viewport(*SIZE)), "dark", False),
        Surface(SIZE),
        Surface(SIZE),
    )
    drawn.fill("white")
    whole.fill("white")
    canvas.clip = clip
    canvas.shadow(FRect(30, 30, 200, height), 12, 9)
    canvas.box(FRect(30, 30, 200, height), 12, Tone.TRAY, Tone.LINE, 2)
    Renderer().render(canvas.take_frame(), drawn)

    box = shapes.rounded((200, height), 12, COLORS[Tone.TRAY], COLORS[Tone.LINE], 2)
    whole.set_clip(clip)
    whole.blit(quickened(shapes.shadow((200, height), 12, 9, COLORS[Tone.SHADOW])), (21, 21))
    whole.blit(quickened(box), (30, 30))
    assert pixels(drawn) == pixels(whole)


def test_images_over_the_budget_go_unless_they_are_shown():
    def square(name):
        return Surface((10, 10))

    images = Images(pixels=200)
    shown, old, recent = (images.get(square, name) for name in "abc")
    images.trim([shown])
    assert images.get(square, "a") is shown
    assert images.get(square, "c") is recent
    assert images.get(square, "b") is not old
