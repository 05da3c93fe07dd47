from collections import Counter
from dataclasses import replace
from random import Random

from benchmarks.positions import distinct_moves
from engine.coach.dead_ends import is_dead_end
from engine.core.deals import deal
from engine.core.rules import apply, legal_moves
from engine.solver import Verdict, solve
from tests.engine.solver_kit import played, small_position, table


def only_loops(start):
    """A search by the plain rules."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        layout = frozenset(position.columns), frozenset(position.cells)
        if layout not in seen:
            seen.add(layout)
            if len(seen) > 12 or position.foundations != start.foundations:
                return False
            waiting += (apply(position, move) for move in legal_moves(position))
    return not start.is_won


def random_play():
    random = Random(1)
    for number in range(1, 41):
        cells = number % 5
        position = deal(number).with_cells(cells) if number % 2 else small_position(random, cells)
        for _ in range(10):
            yield position
            if not (moves := list(distinct_moves(position))):
                break
            position = apply(position, random.choice(moves))


def test_dead_ends_agree_with_a_plain_search_and_can_never_be_won():
    kinds = Counter()
    for position in random_play():
        is_dead = is_dead_end(position)
        assert is_dead == only_loops(position)
        assert not is_dead or solve(position).verdict is Verdict.UNSOLVABLE
        kinds[is_dead, any(distinct_moves(position))] += 1
    assert min(kinds[True, True], kinds[True, False], kinds[False, True]) >= 10


def test_a_card_that_can_only_go_to_and_fro_is_a_dead_end():
    position = played(deal(75), "8a 52 5b 3c 6d")
    assert {position.cards_moved_by(move)[0].code for move in legal_moves(position)} == {"2C"}
    assert is_dead_end(position)
    assert is_dead_end(replace(position, cells=position.cells[::-1]))


def test_the_last_few_positions_of_a_win_are_no_dead_end():
    assert not is_dead_end(table("KC", cells=""))
    assert not is_dead_end(table("QC KC", cells=""))
    assert not is_dead_end(table())
