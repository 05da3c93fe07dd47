import hashlib
from collections import Counter
from functools import cache
from random import Random

import pytest

from benchmarks.peer import peer_verdict
from engine.coach.puzzles import LENGTHS, Clear, is_reached
from engine.core.deals import deal
from engine.core.rules import auto_moves
from engine.solver import Verdict, solve
from tests.banks.puzzle_kit import BANK, TEXT, plain_search, shape
from tests.engine.solver_kit import played, wins


@cache
def puzzles():
    return [BANK[place] for place in range(len(BANK))]


def sample(length, count):
    return [BANK[place] for place in Random(length).sample(BANK.places(length), count)]


def proven_ends(puzzle):
    fewest, ends = plain_search(puzzle.position, puzzle.goal)
    assert fewest == puzzle.length, puzzle
    assert len(ends) <= 2, puzzle
    return ends


def test_the_bank_has_enough_of_every_length_and_goal():
    assert len(BANK) >= 1_000
    lengths = Counter(puzzle.length for puzzle in puzzles())
    assert lengths == {length: len(BANK.places(length)) for length in LENGTHS}
    assert min(lengths.values()) >= 60
    goals = Counter(p.goal if isinstance(p.goal, Clear) else "card" for p in puzzles())
    assert min(goals.values()) >= 90 and len(goals) == 3


def test_a_row_is_read_and_written_back_the_same():
    assert [str(puzzle) for puzzle in puzzles()] == TEXT.splitlines()[1:]


def test_the_order_never_changes():
    """Saves name a puzzle by its row. If this fails, restore the rows, not the digest."""
    rows = "\n".join(TEXT.splitlines()[1:1021])
    digest = hashlib.sha256(rows.encode()).hexdigest()
    assert digest == "034b787b014cd0cad7549f4023842725dc742a95431f8e285a496312a81d7c8b"


def test_every_puzzle_is_cramped_and_its_last_move_reaches_the_goal_by_the_plain_rules():
    assert len({shape(puzzle.position) for puzzle in puzzles()}) == len(BANK)
    for puzzle in puzzles():
        position = puzzle.position
        assert position.empty_cells <= 1 and not position.empty_columns, puzzle
        assert not auto_moves(position), puzzle
        for step in puzzle.steps():
            assert not is_reached(puzzle.goal, position), puzzle
            position = step.after(position)
        assert is_reached(puzzle.goal, position), puzzle


def test_a_puzzle_is_its_deal_after_its_setup():
    for puzzle in sample(4, 10):
        assert puzzle.position == played(deal(puzzle.deal), " ".join(puzzle.setup))


@pytest.mark.parametrize("length", [3, 4, 5])
def test_a_search_with_no_pruning_finds_the_same_minimum_and_ends_that_win(length):
    for puzzle in sample(length, 6 - length):
        for end in proven_ends(puzzle):
            assert wins(end, solve(end).moves), puzzle


@pytest.mark.peer
@pytest.mark.parametrize("length", LENGTHS)
def test_the_peer_wins_every_end_that_a_search_with_no_pruning_finds(length):
    for puzzle in sample(length, 9 - length):
        for end in proven_ends(puzzle):
            assert peer_verdict(end) is Verdict.SOLVED, puzzle
