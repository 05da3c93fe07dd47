"""Two windows on one storage that has no lock."""

from dataclasses import replace
from random import Random

import pytest

from engine.core.start import Start
from engine.player.records import Category
from tests.engine.saves_kit import (
    DEALT_MODES,
    MemoryStorage,
    act_at_random,
    describe,
    describe_game,
    made_up_results,
    open_store,
    play,
    said,
    unfinished_ids,
    win,
)


@pytest.fixture
def windows(storage):
    """Both show the same game, one move in."""
    first = open_store(storage)
    play(first.profile)
    first.save()
    return first, open_store(storage)


def everyone(storage, *stores):
    for store in (*stores, *stores):
        store.refresh()
    return [store.profile for store in (*stores, open_store(storage))]


def test_each_wins_a_deal_and_both_wins_count(storage, windows):
    for store, number in zip(windows, (21, 22), strict=True):
        store.profile.open_link(Start(number))
        win(store.profile)
        store.save()
    assert open_store(storage).profile.record(Category.CHOSEN).won == 2
    assert [p.game.session.start.number for p in everyone(storage, *windows)] == [21, 22, 22]


def test_each_plays_its_own_deal_and_neither_vanishes(storage, windows):
    ids = {windows[0].profile.game.id}
    for store, number in zip(windows, (21, 22), strict=True):
        store.profile.open_link(Start(number))
        ids.add(play(store.profile).id)
        store.save()
    assert unfinished_ids(open_store(storage).profile) == ids
    assert [unfinished_ids(profile) for profile in everyone(storage, *windows)] == [ids] * 3


def test_an_idle_window_follows_the_game_that_both_show(windows):
    first, second = windows
    game = play(first.profile, moves=5, seconds=30)
    first.save()
    second.refresh()
    assert describe_game(second.profile.game) == describe_game(game)


def test_a_stale_windows_clock_and_hints_merge_and_undo_no_move(storage, windows):
    first, second = windows
    shown = play(first.profile, moves=5, seconds=3)
    first.save()
    second.profile.game.session.spend(10)
    second.profile.game.session.count_hint()
    second.save()
    for profile in everyone(storage, first, second):
        session = profile.game.session
        assert (session.moves, session.seconds, session.assisted) == (6, 10, True)
    assert first.profile.game is shown


def test_the_move_just_made_is_never_taken_from_the_player(windows):
    first, second = windows
    for _ in range(5):
        play(first.profile)
        first.save()
    game = second.profile.game
    game.session.undo()
    second.save()
    assert (second.profile.game, game.session.cursor) == (game, 0)


def test_setting_a_stale_copy_aside_undoes_no_move(windows):
    first, second = windows
    play(first.profile, moves=5)
    first.save()
    second.profile.open_link(Start(21))
    second.save()
    assert second.profile.kept[0].session.moves == 6


@pytest.mark.parametrize("mode", DEALT_MODES)
def test_the_same_game_won_in_both_counts_once_and_the_second_is_practice(storage, windows, mode):
    for store, seconds in zip(windows, (200, 10), strict=True):
        store.profile.switch(mode)
        win(store.profile, seconds)
        store.save()
    for profile in everyone(storage, *windows):
        assert [result.seconds for result in profile.recent_results(9)] == [200]
    assert [store.profile.game.practice for store in windows] == [False, True]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_win_replaces_the_same_games_loss(storage, windows, order):
    win(windows[0].profile)
    windows[1].profile.new_deal()
    for index in order:
        windows[index].save()
    for profile in everyone(storage, *windows):
        assert profile.record(Category.EASY)[:3] == (1, 1, 1)
        assert not (profile.given_up or profile.kept)


def test_the_same_game_given_up_in_both_is_one_loss(storage, windows):
    for store in windows:
        store.profile.new_deal()
        store.save()
    assert [p.record(Category.EASY).played for p in everyone(storage, *windows)] == [1, 1, 1]


def test_a_window_whose_game_was_won_elsewhere_moves_on_with_the_other(windows):
    first, second = windows
    win(first.profile)
    first.profile.new_deal()
    first.save()
    second.refresh()
    assert describe(second.profile) == describe(first.profile)


def test_a_withdrawn_loss_does_not_come_back_from_the_other_window(storage, windows):
    first, second = windows
    game = first.profile.game
    first.profile.new_deal()
    first.save()
    second.profile.open_link(Start(21))
    second.save()
    assert second.profile.record(Category.EASY).played == 1
    first.refresh()
    first.profile.withdraw_loss()
    first.save()
    assert [p.record(Category.EASY).played for p in everyone(storage, second, first)] == [0, 0, 0]
    assert first.profile.game is game


def test_a_stale_windows_loss_still_ends_the_streak(windows):
    first, second = windows
    for _ in range(3):
        first.profile.open_level(Category.HARD)
        first.profile.open_level(Category.EASY)
        win(first.profile)
        first.save()
    second.profile.new_deal()
    second.save()
    assert second.profile.record(Category.EASY)[:3] == (4, 3, 0)


def test_settings_and_typed_numbers_merge_one_by_one(storage, windows):
    for store, change, number in zip(windows, ("sound", "auto"), (21, 22), strict=True):
        store.profile.settings = replace(store.profile.settings, **{change: False})
        store.profile.choose_deal(Start(number))
        store.save()
    for profile in everyone(storage, *windows):
        assert not (profile.settings.sound or profile.settings.auto)
        assert sorted(profile.recent_numbers) == [21, 22]


def test_a_save_that_is_wiped_under_a_running_game_is_written_again(storage, windows):
    store = windows[0]
    store.profile.ledger.add(made_up_results(40))
    store.save()
    storage.texts.clear()
    store.save()
    assert describe(open_store(storage).profile) == describe(store.profile)


@pytest.mark.parametrize("hurried", [False, True], ids=["whole", "hurried"])
@pytest.mark.parametrize("results", [0, 15, 31])
def test_a_save_in_the_middle_of_another_loses_nothing(results, hurried):
    """The second window does a whole save before each storage call of the first in turn."""
    for interrupt_at in range(1, 100):
        storage = MemoryStorage()
        first = open_store(storage)
        for result in made_up_results(results):
            first.profile.ledger.add([result])
            first.save()
        second, started = open_store(storage), set()
        for store, number in ((first, 21), (second, 23)):
            store.profile.open_link(Start(number))
            win(store.profile)
            store.profile.open_link(Start(number + 1))
            started.add(play(store.profile).id)

        storage.calls.clear()
        storage.before_call = lambda s=storage, n=interrupt_at, other=second: (
            len(s.calls) == n and other.save(hurried=hurried)
        )
        first.save(hurried=hurried)
        first.catch_up()
        was_interrupted = len(storage.calls) >= interrupt_at
        storage.before_call = lambda: None
        for profile in everyone(storage, first, second):
            assert len(profile.recent_results(99)) == results + 2
            assert unfinished_ids(profile) == started
        assert said(first) == said(second) == []
        if not was_interrupted:
            break
    assert 4 < interrupt_at < 99


@pytest.mark.parametrize("seed", range(25))
def test_windows_at_random_agree_in_the_end_and_then_stop_writing(storage, seed):
    rng = Random(seed)
    stores = [open_store(storage, seed=seed * 3 + index) for index in range(3)]
    won = set()
    for _ in range(80):
        store = rng.choice(stores)
        if rng.random() < 0.5:
            store.refresh()
        act_at_random(store.profile, rng)
        game = store.profile.game
        if game.session.is_won and not game.practice:
            won.add(game.id)
        store.save(hurried=rng.random() < 0.5)
        assert store.profile.game.id not in {kept.id for kept in store.profile.kept}
    profiles = everyone(storage, *stores)
    results = profiles[0].recent_results(999)
    assert {result.id for result in results if result.won} == won
    assert all(profile.recent_results(999) == results for profile in profiles)
    storage.written()
    everyone(storage, *stores)
    assert storage.written() == []
    assert not any(said(store) for store in stores)
