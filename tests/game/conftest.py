import pytest

from engine.controller.request import Request
from engine.core.deals import deal
from tools.player import DESKTOP, Player
from tools.stage import TODAY, Stage

LAID_OUT = 999_999


@pytest.fixture
def launch(tmp_path):
    """Starts the real game on this test's save folder, and lets the cards come to rest."""

    def start(deal=None, viewport=DESKTOP, *, today=TODAY, folder=tmp_path, **request):
        player = Player(Stage(folder, viewport, today), Request(deal and str(deal), **request))
        player.rest()
        return player

    return start


@pytest.fixture
def launch_at(launch, monkeypatch):
    """Starts the game on a position, which stands in for one deal."""

    def start(position, viewport=DESKTOP):
        monkeypatch.setattr(
            "engine.core.start.deal", lambda n: position if n == LAID_OUT else deal(n)
        )
        return launch(LAID_OUT, viewport)

    return start


@pytest.fixture
def player(launch):
    """Deal 1. Its columns end in 6♠ 9♣ 2♥ 6♥ 6♣ 3♦ 8♣ 10♣."""
    return launch(1)
