"""What the first release left in a browser's storage."""

import json
import time
from datetime import date
from random import Random

import pytest

from engine.player.records import Category
from engine.saves import Store
from game.resources import banks
from tests.engine.saves_kit import FIXTURES, MemoryStorage, describe_game
from tests.web.plays import assert_shows, choose

pytestmark = pytest.mark.browser

FORMAT_1 = {path.name: path.read_text() for path in (FIXTURES / "format-1" / "save").iterdir()}


def profile_of(texts):
    return Store(MemoryStorage(texts), banks(), Random(1), date.today, time.time).profile


def test_a_format_1_save_opens_whole_and_goes_on_as_format_2(device, url):
    device.context.add_init_script(f"""
      if (location.host && !localStorage.getItem("freecell:save.json"))
        for (const [name, text] of Object.entries({json.dumps(FORMAT_1)}))
          localStorage.setItem(`freecell:${{name}}`, text);""")
    before = profile_of(FORMAT_1)
    tab = device.open(url)
    assert_shows(tab, before.game.session.position)
    choose(tab, "redo")
    before.game.session.redo()
    assert_shows(tab, before.game.session.position)

    stored = tab.page.evaluate("Object.entries(localStorage)")
    texts = {key.removeprefix("freecell:"): text for key, text in stored}
    after = profile_of(texts)
    assert json.loads(texts["save.json"])["version"] == 2
    assert after.game.session.steps == before.game.session.steps
    assert (after.game.session.cursor, after.settings) == (11, before.settings)
    assert list(map(describe_game, after.kept)) == list(map(describe_game, before.kept))
    assert list(map(after.record, Category)) == list(map(before.record, Category))
