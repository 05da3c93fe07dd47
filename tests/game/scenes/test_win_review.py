"""Where a win wasted moves, and playing on from a reviewed position."""

import re

import pytest

from engine.player.records import Category
from game.ui.theme import Tone
from tools.player import PHONE


@pytest.fixture
def reviewing(launch):
    player = launch(1, PHONE)
    player.play("6a 6b 7b 76 7c 32")
    player.win()
    player.key("space")
    player.press("review")
    return player


def bars(player, tone):
    return [
        w for w in player.app.scene.widgets if getattr(w, "fill", None) is tone and not w.radius
    ]


def test_the_graph_fills_in_and_each_costly_move_has_its_shorter_line(reviewing):
    player, scene = reviewing, reviewing.app.scene
    assert "Looking for shorter ways" in player.text and not bars(player, Tone.GOOD)
    player.settle()
    assert len(bars(player, Tone.GOOD)) == player.session.moves
    named = re.search(r"Costliest (?:was move|were moves) ([\d, ]+)\.", player.text)[1].split(", ")
    assert 1 <= len(named) <= 3 and "best" not in player.text
    for number in named:
        player.press("next-moment")
        sooner = re.search(rf"Move {number} was .* finish (\d+) moves? sooner", player.text)[1]
        still_taken = player.session.moves - scene.session.moves
        player.press("shorter-line", "last")
        line = player.app.scene.session
        assert line.is_won and line.moves == still_taken - int(sooner)
        player.back()
        assert player.app.scene is scene


def test_try_from_here_plays_on_as_practice(reviewing):
    reviewing.press("step-forward", "step-forward")
    position = reviewing.app.scene.session.position
    reviewing.press("try-from-here")
    assert (reviewing.scene, reviewing.position) == ("FreePlay", position)
    reviewing.win()
    reviewing.launch()
    assert "Practice" in reviewing.text and reviewing.profile.record(Category.CHOSEN).played == 1
