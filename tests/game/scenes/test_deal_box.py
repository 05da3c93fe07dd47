import pygame
import pytest

from engine.controller.request import Request
from engine.core.deals import UNWINNABLE
from engine.player.records import Category

RANGE = "Deal numbers run from 1 to 1,000,000."


@pytest.fixture
def box(player):
    player.press("menu", "deal-number")
    return player


def type_text(player, text):
    player.key(*("space" if character == " " else character for character in text))


@pytest.mark.parametrize("text", ["#31257", " 31,257 ", "31 257", "031257"])
def test_numbers_as_people_type_them(box, text):
    type_text(box, text)
    box.key("enter")
    assert (box.scene, box.session.start.number) == ("FreePlay", 31257)
    assert box.profile.game.category is Category.CHOSEN


@pytest.mark.parametrize("text", ["", "0", "1000001", "-5", "1.5", "abc", "9" * 400, "\x00<b>\n7"])
def test_anything_else_names_the_range_and_changes_nothing(box, text):
    box.post(pygame.TEXTINPUT, text=text, pasted=True)
    box.press("play")
    assert (box.scene, box.message, box.session.start.number) == ("DealBox", RANGE, 1)


def test_touch_alone(box):
    box.press("digit-9", "clear", "digit-6", "digit-1", "digit-8", "backspace", "digit-7", "play")
    assert box.session.start.number == 617


def test_the_last_ten_numbers_are_remembered(player):
    for number in range(2, 14):
        player.press("menu", "deal-number")
        player.key(*str(number), "enter")
    player.launch()
    player.press("menu", "deal-number")
    recent = [key for key in player.host.nodes if key.startswith("recent-")]
    assert recent == [f"recent-{number}" for number in range(13, 3, -1)]
    player.press("recent-4", "play")
    assert player.session.start.number == 4


@pytest.mark.parametrize("number", sorted(UNWINNABLE)[::7])
def test_an_unwinnable_deal_is_said_to_be_and_offered_anyway(box, number):
    box.key(*str(number), "enter")
    assert f"Deal {number} cannot be won" in box.text
    box.press("play-anyway")
    assert (box.scene, box.session.start.number) == ("FreePlay", number)


def test_a_link_to_an_unwinnable_deal_asks_too(player):
    player.launch(Request(deal="11982"))
    player.key("enter")
    assert (player.scene, player.session.start.number) == ("FreePlay", 1)


def test_a_link_with_a_bad_number_names_the_range(player):
    player.launch(Request(deal="two"))
    assert (player.message, player.session.start.number) == (RANGE, 1)
