"""The real process in a real window, played by xdotool."""

import json
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from pygame import Vector2

from engine.solver import solve
from game.host.interface import Viewport
from game.table.cursor import FIRST_CURSOR, moved_cursor
from game.table.geometry import Selection
from tests.game.host.window_kit import FREECELL, eventually
from tools.x11 import virtual_screen

pytestmark = pytest.mark.display


@pytest.fixture(scope="module")
def screen():
    with virtual_screen("2900x1800") as screen:
        yield screen


@contextmanager
def playing(screen, folder, number, **variables):
    """Gives the window, and at the end checks that the deal was won and the game quits cleanly."""

    def wins():
        command = [*FREECELL, "records", "--json", "--data-dir", folder]
        return json.loads(subprocess.check_output(command))["chosen"]["won"]

    command = [*FREECELL, "--deal", str(number), "--data-dir", folder]
    game = subprocess.Popen(command, env=screen.environment | variables, stderr=subprocess.PIPE)
    try:
        window = screen.focus(game.pid)
        eventually(folder.exists)
        yield window
        eventually(lambda: wins() == 1)
        game.send_signal(signal.SIGTERM)
        assert b"Traceback" not in game.communicate(timeout=60)[1]
        assert game.returncode == 0
    finally:
        game.kill()
        game.wait()


def test_a_deal_is_won_by_arrow_keys_and_space(screen, launch, tmp_path):
    position, cursor, keys = launch(617).position, FIRST_CURSOR, []

    def steer(goal, holding):
        nonlocal cursor
        while cursor != goal:
            if cursor.slot == goal.slot:
                arrow = "up"
            elif cursor.slot.is_column == goal.slot.is_column:
                arrow = "right"
            else:
                arrow = "up" if cursor.slot.is_column else "down"
            cursor = moved_cursor(cursor, arrow, position, holding=holding, left_handed=False)
            keys.append(arrow.title())
        keys.append("space")

    for step in solve(position).steps:
        steer(Selection(step.move.source, step.move.size), holding=False)
        steer(Selection(step.move.target, 1), holding=True)
        position = step.after(position)
    with playing(screen, tmp_path / "real", 617):
        screen.xdotool("key", "--delay", 8, *keys)


@pytest.mark.parametrize(("size", "scale"), [((1280, 800), 1), ((500, 700), 2)])
def test_a_deal_is_won_by_mouse_in_a_resized_window(screen, launch, tmp_path, size, scale):
    twin = launch(1, Viewport(*size))  # the same game with no window, to say where the cards are
    with playing(screen, tmp_path / "real", 1, GDK_SCALE=str(scale)) as window:
        screen.xdotool("windowsize", "--sync", window, size[0] * scale, size[1] * scale + 1)
        screen.xdotool("windowsize", "--sync", window, size[0] * scale, size[1] * scale)
        time.sleep(1)
        for step in solve(twin.position).steps:
            card = twin.position.cards_moved_by(step.move)[0].code
            start = twin.card(card)
            end = (
                twin.pile(step.move.target).midbottom + start - twin.rect(f"card-{card}").midbottom
            )
            at_start, at_end = (
                ["mousemove", "--window", window, *map(round, Vector2(place) * scale)]
                for place in (start, end)
            )
            screen.xdotool(*at_start, "mousedown", 1, *at_end, "mouseup", 1)
            twin.drag_move(twin.position, step.move)
