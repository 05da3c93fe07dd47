from random import Random

import pytest

from engine.core.deals import UNWINNABLE
from engine.player.banks import Level
from engine.player.daily import deal_for
from engine.player.dealer import Dealer
from engine.player.profile import Profile
from engine.player.records import Category
from game.resources import banks
from tests.engine.saves_kit import BANKS, Calendar, MemoryStorage, open_store


@pytest.mark.parametrize("level", Level)
def test_5000_picks_stay_in_the_bank_and_repeat_nothing_before_it_is_used_up(level):
    profile = Profile(banks(), Random(4), Calendar(day=17), lambda: 0)
    picks = []
    for _ in range(5000):
        profile.new_deal(Category(level))
        picks.append(profile.game.session.start.number)
    servable = set(banks().deals(level)) - {deal_for(17, banks())}
    assert set(picks) == servable
    assert not servable & UNWINNABLE
    for start in range(0, len(picks), len(servable)):
        one_round = picks[start : start + len(servable)]
        assert len(set(one_round)) == len(one_round)


def test_served_deals_are_remembered_across_reloads():
    storage, picks = MemoryStorage(), []
    for _ in range(15):
        store = open_store(storage, seed=1)
        if picks:  # the first launch has dealt one
            store.profile.new_deal()
        picks.append(store.profile.game.session.start.number)
        store.save()
    assert [sorted(picks[start : start + 5]) for start in (0, 5, 10)] == [[1, 2, 3, 4, 5]] * 3


def test_a_new_round_does_not_open_with_the_deal_on_the_table():
    for seed in range(30):
        profile = Profile(BANKS, Random(seed), Calendar(), lambda: 0)
        for _ in range(5):
            profile.new_deal()
        last = profile.game.session.start.number
        profile.new_deal()
        assert profile.game.session.start.number != last


def test_classic_draws_from_1_to_32000_and_skips_11982():
    class Scripted(Random):
        draws = iter([11982, 617, 5, 32000])

        def randint(self, low, high):
            assert (low, high) == (1, 32000)
            return next(self.draws)

    assert Dealer(BANKS, Scripted()).classic(daily=617, in_play={5}) == 32000
