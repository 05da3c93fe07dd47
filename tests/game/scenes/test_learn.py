import pytest

from engine.core.position import FOUNDATIONS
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
    if not (player.sees("next") or lit_card(player)):
        player.key("h")
        player.settle()
    return player.key("enter")


@pytest.mark.parametrize(
    ("viewport", "act"), [(PHONE, by_touch), (SIDEWAYS, by_touch), (PHONE, by_keyboard)]
)
def test_learn_is_played_to_its_end_and_leaves_the_players_game_as_it_was(launch, viewport, act):
    player = launch(617, viewport)
    player.key("1", "a")
    player.press("menu", "help", "learn")
    learn, actions = player.app.scene, 0
    while player.app.scene is learn and actions < 45:
        act(player)
        actions += 1
    assert learn.session.is_won
    assert (player.scene, player.profile.game.category) == ("FreePlay", Category.CHOSEN)
    assert not any(player.profile.record(category).played for category in Category)
    kept = player.session
    assert (kept.start.number, kept.moves, kept.assisted) == (617, 1, False)


def test_any_cell_will_do_but_another_move_is_turned_back(player):
    player.press("menu", "help", "learn", "next", "next")
    session = player.app.scene.session
    player.key("1", "a")
    assert (session.moves, player.message) == (
        0,
        "That is allowed, but for now: 3♦ to a free cell.",
    )
    player.key("6", "d", "6", "c")
    assert session.position.foundations == (2, 0, 0, 1)


def test_the_run_lesson_is_nine_single_moves_with_one_cell_and_one_column(player):
    player.press("menu", "help", "learn", "skip")
    session = player.app.scene.session
    start = session.position
    assert (start.empty_cells, start.empty_columns, run_limit(start)) == (1, 1, 4)
    while not player.sees("next"):
        by_touch(player)
    assert [step.move.size for step in session.line] == [1] * 9
    assert session.position.columns[6][-5:] == cards("TH 9S 8H 7C 6D")


def test_the_lessons_are_a_few_minutes_of_reading():
    words = sum(len(beat.words.split()) for lesson in LESSONS for beat in lesson.beats)
    assert words <= 380


def test_help_holds_the_run_table_the_unwinnable_deals_and_the_origin(player):
    player.press("menu", "help")
    for words in ("1 empty column, 0 2, 1 4, 2 6, 3 8, 4 10", "781948", "Paul Alfille", "PLATO"):
        assert words in player.text


def test_help_says_what_can_move_and_what_the_coach_does(player):
    player.press("menu", "help")
    for words in ("Only a column's last card", "Finish", "Rewind", "Watch a solution", "Review"):
        assert words in player.text


def test_skipping_to_the_end_returns_to_the_players_own_game(player):
    player.play("6a")
    player.press("menu", "help", "learn", *["skip"] * len(LESSONS))
    assert (player.scene, player.session.start.number, player.session.moves) == ("FreePlay", 1, 1)


def test_the_first_lesson_shows_the_foundations_and_has_the_player_send_a_card_up(player):
    player.press("menu", "help", "learn")
    learn, session = player.app.scene, player.app.scene.session
    assert learn.table.goal == FOUNDATIONS
    while learn.session is session:
        by_touch(player)
    assert any(step.move.target.is_foundation for step in session.line)


def test_it_answers_a_tap_while_it_waits_and_names_no_run_before_it_has_taught_them(player):
    player.press("menu", "help", "learn")
    player.tap(player.card("3D"))
    assert "Press Next" in player.message
    player.press("next", "next")
    player.tap(player.card("AC"))
    assert player.message == "A♣ is covered. Play a column's last card."


def test_back_returns_through_every_beat_as_it_was(player):
    player.press("menu", "help", "learn")
    learn, seen = player.app.scene, []
    while not learn.beat.until_won:
        seen.append((learn.beat, learn.session.position))
        by_touch(player)
    while seen:
        player.press("previous")
        assert (learn.beat, learn.table.position) == seen.pop()
    assert not player.host.nodes["previous"].enabled
