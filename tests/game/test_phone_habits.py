"""Back, double taps, a resting thumb, and bars that keep out of the way."""

import os
import signal
from random import Random

import pygame
import pytest
from pygame import Vector2

from engine.core.cards import DECK
from engine.core.position import Position
from engine.core.start import Start
from game.base.scene import Scene
from game.host.interface import STORAGE_AT_RISK, TOUCH_CANCELLED, Viewport
from game.table import room
from game.ui.bar import hidden_area
from game.ui.widgets import Box
from tests.engine.saves_kit import MemoryStorage
from tools.player import MOUSE, PHONE, Player
from tools.stage import Stage
from tools.tour import tour

THUMB = Vector2(6, 700)


@pytest.fixture
def player(launch):
    return launch(1, PHONE)


class TestBack:
    def test_it_closes_one_thing_at_a_time(self, player):
        player.press("menu", "help", "keys")
        seen = [(player.scene, player.host.back_depth)]
        for _ in range(3):
            player.back()
            seen.append((player.scene, player.host.back_depth))
        assert [scene for scene, _ in seen] == ["Keys", "Help", "Menu", "FreePlay"]
        assert [depth for _, depth in seen] == [3, 2, 1, 0]

    @pytest.mark.parametrize("way", ["help learn", "coach watch"])
    def test_it_leaves_a_visit_for_the_players_own_game(self, player, way):
        player.play("6a")
        player.press("menu", *way.split())
        player.settle()
        assert player.host.back_depth == 1
        player.back()
        assert (player.scene, player.session.moves) == ("FreePlay", 1)

    def test_closing_by_a_button_leaves_nothing_for_it_to_close(self, player):
        player.press("menu", "deal-number", "digit-7", "play")
        assert player.host.back_depth == 0


class TestDoubleTap:
    @pytest.mark.parametrize(
        ("finger", "pause", "shift", "moves"),
        [(0, 0.29, 24, 1), (0, 0.29, 25, 2), (0, 0.31, 0, 2), (MOUSE, 0.29, 8, 1)],
    )
    def test_it_goes_by_the_events_own_times(self, launch, finger, pause, shift, moves):
        player = launch(1)
        place = player.card("6S") + Vector2(0, 20)
        for time, at in ((0, place), (pause, place + Vector2(shift, 0))):
            for action in ("down", "up"):
                player.point(action, at, finger, time=time)
                player.frame(0.2)  # a slow device
        assert player.session.moves == moves

    def test_its_second_press_may_become_a_drag(self, player):
        place = player.card("6S")
        player.tap(place)
        player.drag(place, Vector2(player.pile("c").center))
        assert player.position.cells[2].code == "6D"

    def test_undo_redo_and_the_keypad_count_every_press(self, player):
        player.play("6a 6b 7b")
        player.double_tap(Vector2(player.rect("undo").center))
        assert player.session.moves == 1
        player.double_tap(Vector2(player.rect("redo").center))
        player.press("menu", "deal-number")
        player.double_tap(Vector2(player.rect("digit-7").center))
        assert (player.session.moves, player.app.scene.entry) == (3, "77")

    def test_skipping_the_celebration_presses_nothing_in_results(self, player):
        player.win()
        player.key("space")
        place = Vector2(player.rect("new-deal").center)
        player.press("replay")
        player.win()
        player.double_tap(place)
        assert player.scene == "Results"

    @pytest.mark.sweep
    @pytest.mark.skipif(
        not hasattr(os, "fork"), reason="each button is tried in a copy of the game"
    )
    def test_on_every_button_of_every_screen_it_does_no_more_than_a_tap(self, tmp_path):
        stage = Stage(tmp_path, PHONE)
        stage.storage = MemoryStorage()
        player, tried, faults = Player(stage), set(), []
        player.controller.set(sound=False)  # a copy has the mixer's lock, but not its thread
        for name in tour(player):
            for button in player.app.scene.buttons():
                key = player.scene, button.action, tuple(button.rect)
                if button.enabled and button.showing and not button.repeats and key not in tried:
                    tried.add(key)
                    if not in_a_copy(second_tap_does_nothing, player, button.showing.center):
                        faults.append((name, button.action))
        assert len(tried) > 100 and not faults


def in_a_copy(check, *arguments):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    passed = False
    signal.alarm(60)
    try:
        passed = check(*arguments)
    finally:
        os._exit(not passed)


def second_tap_does_nothing(player, place):
    def state():
        scene = player.app.scene
        table = getattr(scene, "table", None)
        return list(player.app.stack.scenes), table and (table.position, table.held)

    # Nothing is drawn, and no late answer from the coach changes the table.
    player.app.display.draw = player.controller.thinker.think = lambda *_: None
    player.tap(Vector2(place))
    after_one, pressed = state(), []
    Scene.press = lambda scene, action: pressed.append(action)
    player.point("down", Vector2(place), 0)
    player.point("up", Vector2(place), 0)
    return state() == after_one and not pressed


class TestRestingThumb:
    @pytest.fixture
    def player(self, player):
        player.point("down", THUMB, 5)
        player.point("move", THUMB + Vector2(4, 12), 5)
        player.wait(1)
        return player

    def test_taps_drags_and_buttons_all_work(self, player):
        player.tap(player.card("3D"))
        player.point("move", THUMB, 5)
        player.play("6b 7b")
        player.press("undo")
        assert player.session.moves == 2

    @pytest.mark.parametrize("how", ["lifted", "cancelled"])
    def test_it_can_leave_in_mid_drag(self, player, how):
        cell = Vector2(player.pile("a").center)
        player.point("down", player.card("3D"), 0)
        player.point("move", cell, 0)
        if how == "lifted":
            player.point("up", THUMB, 5)
        else:
            player.post(TOUCH_CANCELLED, finger_id=5)
        player.point("up", cell, 0)
        assert player.session.moves == 1

    def test_it_keeps_no_frames_coming(self, player):
        player.settle()
        assert player.app.spare_seconds > 0


def test_a_card_held_by_its_foot_lands_on_the_cell_above_its_column(player):
    card = player.rect("card-6S")
    start = Vector2(card.centerx, card.bottom - card.height / 6)
    end = start + (Vector2(player.pile("a").center) - card.center) + Vector2(0, 28)
    assert player.pile("1").collidepoint(end)
    player.drag(start, end)
    assert player.position.cells[0].code == "6S"


def hidden_by_bar(player):
    scene = player.app.scene
    [panel] = [widget for widget in scene.widgets if isinstance(widget, Box) and widget.lift]
    return hidden_area(panel.rect, room.pile_rects(scene.table.geometry, scene.table.position))


def test_a_bar_steps_aside_for_a_long_column(launch):
    player = launch(141, Viewport(568, 320))
    player.press("auto")
    player.play(
        "8a 8b 84 3c 3d 27 2h 17 17 12 a1 3a 51 b5 3b 62 d6 3d 34 a4 37 8a 84 c4 a4 64 74 7c 63 "
        "8a 78"
    )
    player.key("w")
    player.settle()
    assert player.sees("rewind") and not hidden_by_bar(player)
    player.tap(Vector2(player.rect("card-AC").center))
    assert player.position.foundations[0] == 1


@pytest.mark.parametrize("size", [(320, 480), (568, 320), (667, 375), (844, 390), (1280, 800)])
def test_no_bar_hides_a_card_wherever_the_long_column_is(launch, size):
    rng, player = Random(3), launch(1, Viewport(*size))
    player.play("6a")
    for place in range(8):
        deck = rng.sample(DECK, len(DECK))
        columns = [tuple(deck[19 + n :: 7]) for n in range(7)]
        columns.insert(place, tuple(deck[:19]))
        player.controller.choose_deal(Start(Position(tuple(columns))))
        player.frame()
        player.app.scene.idle_bar = player.app.scene._dead_end_bar
        player.key("1", "a")
        assert player.sees("bar-undo") and not hidden_by_bar(player), place


def test_a_win_asks_to_keep_the_storage_and_the_way_out_is_told(player):
    player.win(but=1)
    assert player.host.times_asked_to_keep == 0
    player.win()
    player.post(STORAGE_AT_RISK)
    assert player.host.times_asked_to_keep == 1 and "Add to Home Screen" in player.text
    player.press("export", "not-now")
    player.settle()
    assert player.host.exported and player.scene == "Results"


def test_an_installed_copy_that_starts_empty_offers_import(launch):
    player = launch(viewport=PHONE)
    assert not player.sees("import")
    player.host.is_on_home_screen = True
    player.launch()
    player.press("import")
    assert player.scene == "FileList"
    player.press("close")
    player.key("1", "a")
    player.post(pygame.WINDOWEXPOSED)
    assert not player.sees("import")
