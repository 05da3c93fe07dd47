"""What moves, what is marked, and what is drawn at all."""

from itertools import pairwise

import pygame
import pytest
from pygame import Vector2

from game.table.marks import GLOW, INVITE, LAST_MOVE, marks_on
from game.ui.canvas import Canvas
from tests.layouts import cards
from tools.player import FRAME, MOUSE, PHONE


def picture(player):
    return player.host.surface().get_buffer().raw


def marks(player):
    return {str(key): mark for key, mark in marks_on(player.app.scene.table).items()}


def test_a_tapped_card_glides_with_easing_and_stays_marked(player):
    sprites = player.app.scene.table.sprites
    sprite = sprites[cards("3D")[0]]
    player.tap(player.card("3D"))
    way = []
    while sprite.is_moving:
        way.append(sprite.position_at(sprites.time))
        player.frame()
    strides = [here.distance_to(there) for here, there in pairwise(way)]
    assert len(way) > 10 and strides[1] > 5 * strides[-1]
    assert marks(player) == {"3♦": LAST_MOVE}
    player.wait(1.2)
    assert marks(player) == {}


def test_a_glide_that_ends_a_doze_starts_from_its_beginning(player):
    player.key("6")
    player.settle()
    player.wait(3)
    assert player.app.spare_seconds > 0
    sprites = player.app.scene.table.sprites
    began = sprites.time
    player.host.time += 0.1
    player.key("a")
    assert sprites.is_moving and player.app.spare_seconds == 0
    assert sprites.time - began < 0.03


def test_a_dozing_table_wakes_for_each_second_of_the_clock_and_for_a_held_finger(launch):
    player = launch(level="easy")  # banked, so that the solver has no par to work out
    player.play("6a")
    player.settle()
    player.wait(3)
    began, shown = player.session.seconds, player.host.frames_shown
    for _ in range(30):
        player.frame(player.app.spare_seconds + FRAME)
    ticks = int(player.session.seconds) - int(began)
    assert ticks >= 10 and player.host.frames_shown - shown == ticks
    player.point("down", player.card(player.position.columns[0][0].code), 0)
    player.wait(0.3)
    assert player.app.spare_seconds == 0


def test_autos_cards_fly_up_in_turn(player):
    player.play("6a 6b")
    sprites = player.app.scene.table.sprites
    take_offs = [sprites[card].legs[-1].start for card in cards("AC AS 2C")]
    assert take_offs == sorted(set(take_offs))


def test_piles_that_take_a_held_card_light_up_and_the_nearest_most(player):
    player.play("7a")
    player.point("down", player.card("JH"), MOUSE)
    player.point("move", Vector2(player.pile("c").midtop), MOUSE)
    assert marks(player) == {"b": INVITE, "c": GLOW, "d": INVITE}


@pytest.mark.parametrize("by", ["long press", "right click"])
def test_peeking_shows_a_covered_card_whole_and_marks_its_homes(player, by):
    below_strip = Vector2(player.rect("card-5C").center)
    area = pygame.Rect(below_strip - (30, 30), (60, 60))
    before = pygame.image.tobytes(player.host.surface().subsurface(area), "RGB")
    if by == "long press":
        player.point("down", player.card("5C"), 0)
        player.wait(0.6)
    else:
        player.post(pygame.MOUSEBUTTONDOWN, pos=tuple(player.card("5C")), button=3)
    assert marks(player) == {"6♦": GLOW, "6♥": GLOW}
    assert pygame.image.tobytes(player.host.surface().subsurface(area), "RGB") != before
    player.point("up", player.card("5C"), 0)
    assert player.session.moves == 0


def test_input_shows_in_the_frame_that_reads_it(player):
    for act in (
        lambda: player.key("right"),
        lambda: player.point("down", Vector2(player.rect("hint").center), MOUSE),
    ):
        before = picture(player)
        act()
        assert picture(player) != before


def test_a_still_table_draws_nothing_but_the_clocks_seconds(player):
    shown = player.host.frames_shown
    player.wait(3)
    assert player.host.frames_shown == shown
    player.play("6a")
    player.wait(2)
    shown = player.host.frames_shown
    player.wait(5)
    assert player.host.frames_shown - shown == 5


@pytest.mark.parametrize("cause", ["device", "setting"])
def test_reduced_motion_stops_all_motion(launch, cause):
    player = launch(1, PHONE)
    if cause == "device":
        player.host.reduced_motion = True
    else:
        player.press("menu", "settings", "speed-off", "close", "close")
    for act in (
        lambda: player.press("level-easy"),
        lambda: player.tap(player.card(player.position.columns[0][0].code)),
        lambda: player.key("1", "a"),
        lambda: player.key("u"),
        lambda: (player.press("menu", "help"), player.drag(Vector2(99, 600), Vector2(99, 300))),
        lambda: (player.key("escape", "escape"), player.win()),
    ):
        act()
        before = picture(player)
        player.frame()
        assert not player.app.scene.is_moving
        assert picture(player) == before
    assert player.scene == "Results"


def test_every_covered_card_shows_a_clean_strip(launch, monkeypatch):
    player, drawn = launch(1, PHONE), {}
    player.play("6a 6b")  # the outer cell and foundation stand right above a column
    player.settle()
    monkeypatch.setattr(Canvas, "card", lambda _, card, *look: drawn.update({card: look[-1]}))
    player.resize(PHONE._replace(width=400))
    covered = {card for column in player.position.columns for card in column[:-1]}
    assert {card for card, is_covered in drawn.items() if is_covered} == covered
