import pygame
import pytest
from pygame import Vector2

from engine.core.cards import DECK
from game.host.interface import TOUCH_CANCELLED, Viewport
from tests.layouts import cards, layout
from tools.player import DESKTOP, MOUSE, PHONE

REST = "*KC / *KD / *KH / *KS"
POINTERS = pytest.mark.parametrize("finger", [MOUSE, 0], ids=["mouse", "finger"])
SCREENS = pytest.mark.parametrize(
    "viewport", [DESKTOP, Viewport(390, 844, density=3), Viewport(2560, 1440)], ids=str
)


def drawn(player, code):
    """Where a card's sprite is, in logical pixels."""
    sprites = player.app.scene.table.sprites
    return sprites[cards(code)[0]].position_at(sprites.time) * player.app.screen.zoom


def carry_center_to(player, code, center, finger):
    grip = player.card(code) - player.rect(f"card-{code}").center
    lift = Vector2(0, 0 if finger is MOUSE else 28)
    player.drag(player.card(code), center + grip + lift, finger)


def assert_all_at_rest(player):
    player.settle()
    for card in DECK:
        assert drawn(player, card.code).distance_to(player.rect(f"card-{card.code}").topleft) < 0.01


@SCREENS
@POINTERS
@pytest.mark.parametrize(("distance", "is_tap"), [(5, True), (7, True), (8, False)])
def test_a_drag_starts_at_8_pixels(launch, viewport, finger, distance, is_tap):
    player = launch(1, viewport)
    start = player.card("3D")
    player.point("down", start, finger)
    player.point("move", start + Vector2(0, distance), finger)
    assert (player.app.scene.table.held is None) == is_tap
    player.point("up", start + Vector2(0, distance), finger)
    assert player.session.moves == is_tap


@SCREENS
@pytest.mark.parametrize(("finger", "lift"), [(MOUSE, 0), (0, 28)])
def test_a_card_rides_28_pixels_above_a_finger(launch, viewport, finger, lift):
    player = launch(1, viewport)
    before = drawn(player, "3D")
    player.point("down", player.card("3D"), finger)
    player.point("move", player.card("3D") + Vector2(30, 50), finger)
    assert tuple(drawn(player, "3D") - before) == pytest.approx((30, 50 - lift), abs=0.02)


@SCREENS
@POINTERS
@pytest.mark.parametrize(("gap", "snaps"), [(40, True), (41, False)])
def test_a_card_snaps_within_40_pixels_of_a_short_column(launch_at, viewport, finger, gap, snaps):
    player = launch_at(layout(f"*QS 5H / *QC / *QD / 6S / {REST}"), viewport)
    carry_center_to(player, "5H", player.pile("4").midbottom + Vector2(0, gap), finger)
    assert player.session.moves == snaps
    assert_all_at_rest(player)


def test_the_nearest_pile_that_takes_the_card_wins_over_the_one_under_it(launch_at):
    player = launch_at(layout(f"*QS 5H / *QC / *6C / *6S / {REST}"), PHONE)
    carry_center_to(player, "5H", Vector2(player.pile("2").midbottom), 0)
    assert player.position.columns[2][-2:] == cards("6C 5H")


def test_the_held_card_decides_where_a_long_run_lands(launch_at):
    player = launch_at(layout(f"*QS 9S 8H 7C 6D 5C / TH / *QD / *QH / {REST}"))
    carry_center_to(player, "9S", Vector2(player.pile("b").center), MOUSE)  # its tail is on 10♥
    assert player.session.moves == 0
    assert player.message == "A free cell holds one card, and this run has 5."
    carry_center_to(player, "9S", Vector2(player.pile("2").center), MOUSE)
    assert player.position.columns[1] == cards("TH 9S 8H 7C 6D 5C")


def test_any_foundation_stands_for_the_cards_own(launch_at):
    player = launch_at(layout(f"*QS 5H / *QC / *QD / *QH / {REST}", up=(0, 0, 4, 0)))
    carry_center_to(player, "5H", Vector2(player.pile("hC").center), MOUSE)
    assert player.position.foundations == (0, 0, 5, 0)


def test_a_slipped_tap_is_no_move_although_a_taker_is_in_reach(launch_at):
    player = launch_at(layout(f"*QS 5H / *QC 6S / *QD / *QH / {REST}"), PHONE)
    start = Vector2(player.rect("card-5H").center)
    player.drag(start, start + Vector2(15, 0))
    assert (player.session.moves, player.message) == (0, "")
    player.drag(start, start + Vector2(30, 0))
    assert player.session.moves == 1


def test_a_run_of_two_is_refused_by_the_only_empty_column(launch_at):
    player = launch_at(layout(f"*QS 9S 8H / / *QD / *QH / {REST}", "JC JD JH JS"))
    carry_center_to(player, "9S", Vector2(player.pile("2").center), MOUSE)
    assert player.message == (
        "That run has 2 cards, and there is only room to move 1 there: "
        "an empty column is no help while it is the target."
    )
    assert player.session.moves == 0
    assert_all_at_rest(player)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.point("down", Vector2(200, 700), 1),
        lambda player: player.post(TOUCH_CANCELLED),
        lambda player: player.post(pygame.WINDOWFOCUSLOST),
        lambda player: player.resize(Viewport(1281, 800)),
    ],
    ids=["second finger", "cancelled touch", "lost focus", "resize"],
)
def test_an_interrupted_drag_slides_back(player, interrupt):
    over_cell = Vector2(player.pile("a").center)
    player.point("down", player.card("3D"), 0)
    player.point("move", over_cell, 0)
    assert player.app.scene.table.snap_target == "a"
    interrupt(player)
    player.point("up", over_cell, 0)
    player.point("up", player.card("6S"), 1)
    assert player.session.moves == 0
    assert_all_at_rest(player)


def test_a_card_can_be_grabbed_while_others_fly(player):
    player.play("6a 6b")
    assert player.app.scene.is_moving
    player.play("7b 76")
    assert player.position.columns[5] == cards("7H QC JH")
    assert_all_at_rest(player)


def test_a_key_in_mid_drag_leaves_no_card_hanging(player):
    player.play("6a")
    player.point("down", player.card("2C"), MOUSE)
    player.point("move", Vector2(player.pile("b").center), MOUSE)
    player.key("u")
    player.point("up", Vector2(player.pile("b").center), MOUSE)
    assert player.session.moves == 0
    assert_all_at_rest(player)


def test_a_card_dropped_on_the_tools_presses_none(player):
    player.play("6a")
    player.drag(player.card("6S"), Vector2(player.rect("undo").center), MOUSE)
    assert player.session.moves == 1
