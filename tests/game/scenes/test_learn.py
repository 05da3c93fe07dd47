import pytest

from engine.core.rules import run_limit
from engine.player.records import Category
from game.scenes.lessons import LESSONS
from tests.layouts import cards
from tools.player import PHONE, SIDEWAYS


def lit_card(player):
    nodes = player.host.nodes.values()
    hinted = (dict(node.data) for node in nodes if ("hint", "") in node.data)
    return next((data["card"] for data in hinted if "card" in data), None)


def by_touch(player):
    if player.sees("next"):
        return player.press("next")
    if not lit_card(player):
        player.press("hint")
        player.settle()
    return player.tap(player.card(lit_card(player)))


def by_keyboard(player):
    if player.sees("next") or lit_card(player):
        return player.key("enter")
    player.key("h")
    player.settle()
    move = player.app.scene.table.lit_move
    return player.key(move.source, "0" if move.target.is_foundation else move.target)


@pytest.mark.parametrize(
    ("viewport", "act"), [(PHONE, by_touch), (SIDEWAYS, by_touch), (PHONE, by_keyboard)]
)
def test_learn_is_played_to_its_end_and_leads_to_an_easy_deal(launch, viewport, act):
    player = launch(617, viewport)
    player.key("1", "a")
    player.press("menu", "learn")
    learn, actions = player.app.scene, 0
    while player.app.scene is learn and actions < 40:
        act(player)
        actions += 1
    assert learn.session.is_won
    assert (player.scene, player.app.profile.game.category) == ("FreePlay", Category.EASY)
    assert not any(player.app.profile.record(category).played for category in Category)
    kept = player.app.profile.kept[0].session
    assert (kept.number, kept.moves, kept.assisted) == (617, 1, False)


def test_any_cell_will_do_but_another_move_is_turned_back(player):
    player.press("menu", "learn", "next")
    session = player.app.scene.session
    player.key("1", "a")
    assert (session.moves, player.message) == (
        0,
        "That is allowed, but for now: 3♦ to a free cell.",
    )
    player.key("6", "d", "6", "c")
    assert session.position.foundations == (2, 0, 0, 1)


def test_the_run_lesson_is_nine_single_moves_with_one_cell_and_one_column(player):
    player.press("menu", "learn", "skip")
    session = player.app.scene.session
    start = session.position
    assert (start.empty_cells, start.empty_columns, run_limit(start)) == (1, 1, 4)
    while not player.sees("next"):
        by_touch(player)
    assert [step.move.size for step in session.line] == [1] * 9
    assert session.position.columns[6][-5:] == cards("TH 9S 8H 7C 6D")


def test_the_lessons_are_a_few_minutes_of_reading():
    words = sum(len(beat.words.split()) for lesson in LESSONS for beat in lesson.beats)
    assert words <= 330


def test_help_holds_the_run_table_the_unwinnable_deals_and_the_origin(player):
    player.press("menu", "help")
    for words in ("1 empty column, 0 2, 1 4, 2 6, 3 8, 4 10", "781948", "Paul Alfille", "PLATO"):
        assert words in player.text
