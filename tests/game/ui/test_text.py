import pytest
from pygame import FRect

from game.host.interface import Viewport
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.screen import Screen
from game.ui.widgets import Label

LINES = "From a lost position, go back to the last winnable", "Statistics", "Restart"


@pytest.mark.parametrize("density", [1, 1.25, 1.5, 2, 3])
def test_a_line_is_drawn_within_the_room_that_was_measured_for_it(density):
    canvas = Canvas(Screen.of(Viewport(1280, 800, density)), "dark", four_color=False)
    for style in text.CAPTION, text.SMALL, text.SMALL_BOLD, text.BODY, text.BOLD, text.TITLE:
        for line in LINES:
            room = text.width_of(line, style)
            Label(FRect(0, 0, room + 0.01, 30), line, style).draw(canvas)
            [stamp] = canvas.take_frame()
            assert 0.9 * room * density < stamp.image.width <= room * density + 1, (line, style)
