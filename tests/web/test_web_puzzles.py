"""Puzzles in the page, whose bank arrives after the table."""

from datetime import datetime, timedelta

import pytest

from engine.core.notation import parse_move
from engine.core.session import Session
from engine.core.start import Start
from engine.solver import solve
from tests.banks.puzzle_kit import BANK, miss_of
from tests.web.plays import (
    assert_offers,
    assert_reads,
    assert_says,
    assert_shows,
    calendar_at,
    choose,
    offered,
    wait_for,
    win,
)
from tools.tour import STUCK_LINE

pytestmark = pytest.mark.browser

FIRST = BANK[0]


def by_touch(tab, position, move):
    tab.drag(position, move)


def by_keys(tab, position, move):
    for slot in (move.source, move.target):
        tab.page.keyboard.press("0" if slot.is_foundation else slot.value)


def play(tab, game, moves, way=by_touch):
    for text in moves:
        move = parse_move(game.position, text)
        way(tab, game.position, move)
        game.play(move, auto=True)
        assert_shows(tab, game.position)


def open_puzzles(device, url):
    tab = device.open(url)
    tab.press("puzzles")
    assert_shows(tab, FIRST.position)
    return tab, Session(Start.at(FIRST.position))


@pytest.mark.parametrize("way", [by_touch, by_keys])
def test_a_puzzle_is_missed_shown_reloaded_half_way_and_solved(device, url, way):
    tab, game = open_puzzles(device, url)
    play(tab, game, miss_of(FIRST).split(), way)
    assert_says(tab, "You are out of moves.")
    tab.press("show-me") if way is by_touch else tab.page.keyboard.press("h")
    assert_reads(tab, "Now try it yourself.")
    tab.press("close") if way is by_touch else tab.page.keyboard.press("Escape")
    game.go_back_to(0)
    assert_shows(tab, game.position)

    play(tab, game, FIRST.solution[:1], way)
    tab.reload()
    assert_reads(tab, "Moves left: 2")
    play(tab, game, FIRST.solution[1:], way)
    assert_says(tab, "Solved! 4 of spades is up.")
    tab.press("next-puzzle") if way is by_touch else tab.page.keyboard.press("Enter")
    assert_shows(tab, BANK[1].position)
    assert_reads(tab, "Solved: 1")


def test_a_solved_puzzle_is_played_on_to_the_win(device, url):
    tab, game = open_puzzles(device, url)
    play(tab, game, FIRST.solution)
    tab.press("play-on")
    win(tab, game)
    assert_reads(tab, "Puzzles solved: 1. At the first try: 1.")


def test_a_mistake_comes_back_the_next_day_and_leaves_when_it_is_won(device, url):
    number, line = STUCK_LINE
    tab, game = device.open(f"{url}?deal={number}"), Session(Start(number))
    play(tab, game, line.split())
    has_mistake = 'Object.values(localStorage).some((text) => /"mistakes": ?\\[[^\\]]/.test(text))'
    tab.page.wait_for_function(has_mistake)
    choose(tab, "puzzles")
    assert_shows(tab, FIRST.position)
    assert "mistake" not in offered(tab)

    tab.page.add_init_script(calendar_at(datetime.now() + timedelta(days=1)))
    tab.reload()
    assert_offers(tab, "mistake")
    tab.press("mistake")
    game.go_back_to(max(n for n, position in enumerate(game.history) if solve(position).steps))
    assert_shows(tab, game.position)
    win(tab, game)
    tab.press("next-puzzle")
    assert_shows(tab, FIRST.position)
    wait_for(tab, lambda: "mistake" in offered(tab), False)
