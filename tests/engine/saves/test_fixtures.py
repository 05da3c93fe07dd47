"""A save and an export that the first release really wrote. Every later release opens them."""

import json
import re
import shutil
import time
from datetime import date
from random import Random

import pytest

from engine.player.profile import Mode
from engine.player.records import Category, Ending, Record
from engine.player.settings import Settings
from engine.saves import Store
from game.host.folder import FolderStorage
from game.resources import ROOT, banks
from tests.engine.saves_kit import FIXTURES, describe, said

FORMAT_1 = FIXTURES / "format-1"


def open_folder(folder):
    return Store(FolderStorage(folder), banks(), Random(1), lambda: date(2026, 11, 20), time.time)


@pytest.fixture(params=["save", "save from its spares", "export"])
def store(request, tmp_path):
    if request.param == "export":
        store = open_folder(tmp_path)
        store.import_((FORMAT_1 / "export.json").read_bytes())
        return store
    for path in (FORMAT_1 / "save").glob("*.spare.json" if "spares" in request.param else "*"):
        shutil.copy(path, tmp_path)
    return open_folder(tmp_path)


def test_format_1_opens_with_its_games(store):
    profile, session = store.profile, store.profile.game.session
    assert (profile.mode, profile.level, session.start.number) == (Mode.FREE, Category.HARD, 376317)
    assert (session.moves, len(session.steps), session.seconds) == (10, 12, 40.937)
    assert (session.undos, session.hints, session.assisted) == (2, 1, True)
    assert [
        (game.session.start.number, game.session.moves, game.practice, profile.is_given_up(game))
        for game in profile.kept
    ] == [(1, 2, True, False), (945760, 4, False, False), (357981, 3, False, True)]

    for _ in range(2):
        session.redo()
    session.count_hint()
    assert session.hints == 1  # the position that had the hint is still recognized
    profile.switch(Mode.DAILY)
    assert (profile.game.day, profile.game.session.moves) == (20, 5)
    assert [(game.day, game.session.moves) for game in profile.earlier_dailies] == [(19, 7)]


def test_format_1_opens_with_its_records(store):
    assert {category: store.profile.record(category) for category in Category} == {
        "easy": Record(3, 3, 3, 3, 136, 41),
        "medium": Record(5, 5, 5, 5, 125, 38),
        "hard": Record(3, 2, 1, 1, 136, 41),
        "expert": Record(1, 1, 1, 1, 191, 57),
        "classic": Record(3, 3, 3, 3, 139, 42),
        "chosen": Record(2, 2, 2, 2, 173, 52),
        "daily": Record(2, 2, 0, 2, 126, 38),
        "fewer": Record(),
    }
    assert store.profile.daily_wins() == {17, 18}
    assert store.profile.ledger.ending("896d6ee2cf75") is Ending.WITHDRAWN


def test_format_1_opens_with_its_settings_numbers_and_served_deals(store):
    profile = store.profile
    assert profile.settings == Settings(auto=False, four_color=True, theme="light", speed="fast")
    assert profile.recent_numbers == [1, 617]
    places = profile.dealer.served["expert"].places
    served = {number for place, number in enumerate(banks().deals("expert")) if places >> place & 1}
    assert served > {836587, 945760}


def test_format_1_can_be_played_on_and_saved(store, tmp_path):
    store.profile.game.session.redo()
    store.save()
    reopened = open_folder(tmp_path)
    assert describe(reopened.profile) == describe(store.profile)
    assert said(store) == said(reopened) == []


def test_the_example_in_the_docs_is_a_whole_save_with_every_key(tmp_path):
    manual = (ROOT / "docs" / "saves.md").read_text(encoding="utf-8")
    example = re.search(r"```json(.*?)```", manual, re.DOTALL)[1]
    store = open_folder(tmp_path)
    assert str(store.import_(example.encode())) == "Imported 1 result and 1 unfinished game."
    assert json.loads(store.export()).keys() == json.loads(example).keys()
