import subprocess
import sys
from random import Random

import pytest

from banks.build_puzzles import choose
from banks.puzzle_finds import Find, find_puzzles
from banks.puzzle_search import move_for, plays_from, table_of
from engine.coach.puzzles import Puzzle, PuzzleBank
from engine.core.deals import deal
from engine.core.rules import auto_moves
from engine.core.session import Step, step_for
from game.resources import ROOT
from tests.banks.puzzle_kit import following
from tests.engine.solver_kit import small_position


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_search_has_the_moves_of_the_plain_rules(seed):
    """Along random play, from deals and from endings with empty columns and long runs."""
    random = Random(seed)
    for position in (deal(seed + 1), small_position(random, 4), small_position(random, 4)):
        position = Step(None, auto_moves(position)).after(position)
        for _ in range(30):
            table, plain = table_of(position), following(position)
            quick = {play: after for play, after in plays_from(table) if after != table}
            assert set(quick.values()) == set(map(table_of, plain)) - {table}
            if not quick:
                break
            play = random.choice(sorted(quick))
            position = step_for(position, move_for(position, play), auto=True).after(position)
            assert table_of(position) == quick[play]


def test_a_find_knows_that_the_obvious_moves_fail():
    """5♥ 4♠ lie on the 3♥ that the 4♥ waits for, but first a column must be emptied for them."""
    finds = {find.row.split(" : ")[0]: find for find in find_puzzles(649373, widest=200)}
    find = finds["649373 4H 3"]
    assert Puzzle.parse(find.row).solution == ("23", "72v2", "6h")
    assert (find.in_the_way, find.lures, find.leads, find.quiet, find.orders) == (4, 3, 0, 1, 1)


def found(number, goal="AS", setup=1, *, lures=1, leads=0, quiet=1):
    row = f"{number} {goal} 3 : {' '.join(['1a'] * setup)} : 1b 1c 1d"
    return Find(row, 3, lures, leads, quiet, orders=1, sent_up=1, tallest=9)


def test_the_choice_prefers_a_surprise_and_takes_nothing_pointless_or_twice():
    surprising, fair, pointless = found(1), found(2, leads=1), found(3, lures=0, leads=1)
    twin, later = found(1, "2S", setup=3, leads=1), found(1, "3S", setup=30, leads=1)
    finds = [pointless, twin, fair, later, surprising]
    assert choose(finds, {3: 1}, Random(1)) == [surprising]
    assert set(choose(finds, {3: 5}, Random(1))) == {surprising, fair, later}


def build(folder, sizes):
    options = ["--out", folder / "puzzles.txt", "--journal", folder / "journal", "--jobs", "1"]
    small = f"--deals 5 --widest 150 --sizes {sizes} 0 0 0 0".split()
    command = [sys.executable, "-m", "banks.build_puzzles", *options, *small]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def test_a_second_choice_needs_no_new_search_and_too_few_puzzles_write_nothing(tmp_path):
    greedy = build(tmp_path, "500 500")
    assert greedy.returncode == 1
    assert "Too few puzzles" in greedy.stderr
    assert not (tmp_path / "puzzles.txt").exists()
    journal = (tmp_path / "journal").read_text()

    modest = build(tmp_path, "2 1")
    assert modest.returncode == 0
    assert "5/5" in modest.stderr
    assert (tmp_path / "journal").read_text() == journal
    bank = PuzzleBank((tmp_path / "puzzles.txt").read_text())
    assert [bank[place].length for place in range(len(bank))] == [3, 3, 4]
