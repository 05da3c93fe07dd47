"""Saves name served deals by their places in a bank, and the daily's calendar is one of them."""

import hashlib

import pytest

from engine.player.banks import Level
from game.resources import banks

DIGESTS = {
    Level.EASY: "81420535ac8d539e9eac16f627c96036",
    Level.MEDIUM: "44879dbbb9fc97eb48594506554b996a",
    Level.HARD: "25af90d393dcb63c1d881e1b2100e74b",
    Level.EXPERT: "89c49faa4816850501adeabb57e5351d",
}


@pytest.mark.parametrize("level", Level)
def test_a_banks_order_is_that_of_the_first_release(level):
    order = " ".join(map(str, banks().deals(level)))
    assert hashlib.sha256(order.encode()).hexdigest().startswith(DIGESTS[level])
