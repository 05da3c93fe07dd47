"""What is kept from frame to frame never goes stale, and is not made again for nothing."""

from collections import Counter
from copy import copy

import pygame
import pytest
from pygame import Vector2

from engine.core.cards import DECK
from game.base.scene import Scene
from game.display import Display
from game.table.sprites import Sprites
from game.ui.canvas import Canvas
from game.ui.renderer import Renderer
from game.ui.widgets import Label
from tools.player import FRAME, PHONE, Player
from tools.stage import Stage
from tools.tour import tour


def paint_all(_, stamps, surface):
    surface.blits(stamp[:3] for stamp in stamps)
    return []


class Checker(Player):
    """Compares some of its frames with ones for which nothing was kept but images."""

    checked = 0

    def __init__(self, stage):
        self._twin, self._display, self._frames = copy(stage), None, 0
        self._twin.resize(stage.viewport())
        self.states = set()
        super().__init__(stage)

    def frame(self, after=FRAME):
        super().frame(after)
        self._frames += 1
        if self._frames % 7 == 0:
            self.check()

    def check(self):
        app, twin = self.app, self._twin
        self._display = self._display or Display(twin, app.controller.settings)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(app, "display", self._display)
            patch.setattr(app, "_must_draw", app._must_draw)
            patch.setattr(Canvas, "keep", lambda canvas, _, draw, *state: draw(canvas, *state))
            patch.setattr(Renderer, "render", paint_all)
            patch.setattr(Sprites, "poses", lambda s, now: sorted(s[c].pose_at(now) for c in DECK))
            for scene in app.stack.scenes:
                patch.setattr(scene, "_widgets", None)
                patch.setattr(scene, "_toast", None)
            app.display.fit(app.controller.settings)
            app._draw()
        assert (self.host.nodes, self.host.focus) == (twin.nodes, twin.focus)
        kept, fresh = (pygame.image.tobytes(host.surface(), "RGB") for host in (self.host, twin))
        assert hash(kept) == hash(fresh), self.scene  # pytest would take minutes to explain bytes
        self.checked += 1
        if table := getattr(app.scene, "table", None):
            self.states.add("dragging" if table.held else "gliding" * table.sprites.is_moving)


def test_a_kept_frame_equals_a_fresh_one_on_every_screen(tmp_path):
    player = Checker(Stage(tmp_path, PHONE))
    for _ in tour(player):
        player.check()
    assert player.checked > 100
    assert {"dragging", "gliding"} <= player.states


def test_every_frame_of_a_drag_its_glide_and_a_flick_equals_a_fresh_one(tmp_path):
    player = Checker(Stage(tmp_path, PHONE))

    def stroke(start, end):
        player.point("down", start, 0)
        for step in range(1, 13):
            player.point("move", start.lerp(end, step / 12), 0)
            player.check()
        player.point("up", end, 0)
        for _ in range(20):
            player.frame()
            player.check()

    player.settle()
    stroke(player.card(player.position.columns[7][-1].code), Vector2(player.pile("a").center))
    assert player.position.cells[0]
    player.press("menu", "help")
    stroke(Vector2(200, 600), Vector2(200, 500))


@pytest.fixture
def calls(monkeypatch):
    """Counts what is drawn, laid out or described from when it is cleared."""
    counts = Counter()

    def count(owner, name):
        method = getattr(owner, name)
        monkeypatch.setattr(
            owner, name, lambda *arguments: (counts.update([name]), method(*arguments))[1]
        )

    for counted in (Canvas, "card"), (Label, "draw"), (Scene, "lay_out"), (Scene, "nodes"):
        count(*counted)
    return counts


def test_a_frame_of_a_drag_or_a_glide_touches_only_the_card_that_moves(launch, calls):
    player = launch(1, PHONE)
    player.point("down", player.card("TC"), 0)
    player.point("move", Vector2(300, 700), 0)
    calls.clear()
    player.point("move", Vector2(280, 690), 0)
    assert calls == {"card": 1}
    player.point("up", Vector2(280, 690), 0)
    player.frame()
    calls.clear()
    player.frame()
    assert calls == {"card": 1}
