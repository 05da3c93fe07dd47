import hashlib
from random import Random

import pytest

from benchmarks.peer import peer_verdict
from engine.core.deals import LAST_DEAL, UNWINNABLE, deal
from engine.player.banks import Level
from engine.solver import Verdict, solve
from game.resources import ROOT, banks
from tests.engine.solver_kit import played, saved_lines

PROVEN_LEVELS = [Level.MEDIUM, Level.HARD, Level.EXPERT]


def test_the_banks_hold_3300_different_winnable_deals():
    assert [len(banks().deals(level)) for level in Level] == [1_000, 1_000, 1_000, 300]
    numbers = {number for level in Level for number in banks().deals(level)}
    assert len(numbers) == 3_300
    assert not numbers & UNWINNABLE
    assert 1 <= min(numbers) < 5_000
    assert LAST_DEAL - 5_000 < max(numbers) <= LAST_DEAL


@pytest.mark.parametrize("level", Level)
def test_a_level_file_is_a_comment_and_then_deal_and_par(level):
    comment, *rows = (ROOT / "banks" / f"{level}.txt").read_text(encoding="utf-8").splitlines()
    assert comment.startswith("#")
    assert rows == [f"{number} {banks().par(number)}" for number in banks().deals(level)]


def test_the_medium_order_never_changes():
    """It is the daily's calendar. If this fails, restore `banks/medium.txt`, not the digest."""
    calendar = banks().deals(Level.MEDIUM)
    assert calendar[:3] == (746400, 445271, 270409)
    digest = hashlib.sha256(" ".join(map(str, calendar)).encode()).hexdigest()
    assert digest == "44879dbbb9fc97eb48594506554b996ac2240f13bfd57c7af64df2e48324a884"


@pytest.mark.parametrize("level", Level)
def test_every_saved_line_wins_by_the_plain_rules_with_its_levels_cells(level):
    lines = {number: line for number, cells, line in saved_lines() if cells == level.cells}
    assert tuple(lines) == banks().deals(level)
    for number, line in lines.items():
        assert played(deal(number).with_cells(level.cells), line).is_won, number


@pytest.mark.parametrize("level", Level)
def test_par_is_no_longer_than_a_quickly_found_line(level):
    for number in Random(1).sample(banks().deals(level), 20):
        assert 10 < banks().par(number) <= solve(deal(number)).player_moves


@pytest.mark.parametrize("level", PROVEN_LEVELS)
def test_a_sample_cannot_be_won_with_one_cell_fewer(level):
    verdicts = [
        solve(deal(number).with_cells(level.cells - 1), max_positions=5_000).verdict
        for number in Random(2).sample(banks().deals(level), 10)
    ]
    assert Verdict.SOLVED not in verdicts
    assert Verdict.UNSOLVABLE in verdicts


@pytest.mark.peer
@pytest.mark.parametrize("level", PROVEN_LEVELS)
def test_the_peers_complete_search_agrees_with_a_sample_of_grades(level):
    for number in Random(3).sample(banks().deals(level), 40):
        start = deal(number)
        assert peer_verdict(start.with_cells(level.cells - 1)) is Verdict.UNSOLVABLE, number
        assert peer_verdict(start.with_cells(level.cells)) is not Verdict.UNSOLVABLE, number
