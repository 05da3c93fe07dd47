from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.cards import DECK, Card, Suit
from engine.core.deals import LAST_DEAL, deal
from engine.core.position import Move, Position, Slot
from engine.core.refusals import IllegalMove
from engine.core.rules import (
    apply,
    auto_moves,
    can_finish,
    is_safe,
    is_stuck,
    legal_moves,
    refusal,
    run_limit,
)
from tests.engine.solver_kit import played
from tests.layouts import cards, layout

RUN = cards("QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
# Onto a card, by empty columns and then empty cells.
LIMITS = [[1, 2, 3, 4, 5], [2, 4, 6, 8, 10], [4, 8, 12, 16, 20], [8, 16, 24, 32, 40]]


def table_for_run(size, empty_cells, empty_columns):
    """Column 1 ends in the run, column 2 in its home, and the empty columns come last."""
    home = Card(RUN[-size].rank + 1, Suit.CLUBS if RUN[-size].suit.is_red else Suit.DIAMONDS)
    spare = iter(card for card in DECK if card not in RUN and card != home)
    cells = [next(spare) for _ in range(4 - empty_cells)] + [None] * empty_cells
    columns = [(next(spare), *RUN[-size:]), (home,)]
    columns += [(next(spare),) for _ in range(6 - empty_columns)] + [()] * empty_columns
    return Position(tuple(columns), tuple(cells))


@pytest.mark.parametrize(("empty_cells", "empty_columns"), list(product(range(5), range(4))))
def test_the_run_limit(empty_cells, empty_columns):
    for size in range(1, 13):
        position = table_for_run(size, empty_cells, empty_columns)
        onto_card = refusal(position, Move(Slot("1"), Slot("2"), size))
        assert (onto_card is None) == (size <= LIMITS[empty_columns][empty_cells])
        if empty_columns:
            into_empty = refusal(position, Move(Slot("1"), Slot("8"), size))
            assert (into_empty is None) == (size <= LIMITS[empty_columns - 1][empty_cells])


def test_a_run_moves_at_once_and_in_nine_single_moves():
    start = layout("*KS 9S 8H 7C 6D / *TH / / *KC / *KD / *KH / *QS / *QC", "JC JD JH")
    assert (start.empty_cells, start.empty_columns, run_limit(start)) == (1, 1, 4)
    at_once = apply(start, Move(Slot("1"), Slot("2"), 4))
    assert at_once.columns[1][-5:] == cards("TH 9S 8H 7C 6D")
    position = start
    for source, target in ("1d", "13", "d3", "1d", "12", "d2", "3d", "32", "d2"):
        position = apply(position, Move(Slot(source), Slot(target), 1))
    assert position == at_once


REFUSING = layout(
    "*KS 9S 8H 7C / *TH / / 5D / *8S / *KH 4D / *AC / *QS", "JC JD JH QH", (0, 0, 1, 0)
)


@pytest.mark.parametrize(
    ("source", "target", "size", "reason"),
    [
        ("1", "2", 3, "That run has 3 cards, and there is only room to move 2."),
        ("1", "3", 2, "That run has 2 cards, and there is only room to move 1."),
        ("6", "3", 2, "Not a run: 4♦ does not build on K♥."),
        ("1", "2", 1, "Wrong rank: 10♥ takes a black 9."),
        ("1", "5", 1, "Wrong color: 8♠ takes a red 7."),
        ("1", "7", 1, "Wrong rank: nothing builds on A♣."),
        ("1", "a", 1, "That free cell is full: it holds J♣."),
        ("1", "a", 2, "A free cell holds one card, and this run has 2."),
        ("1", "hC", 1, "7♣ is not next on its foundation: A♣ is."),
        ("7", "hD", 1, "A♣ belongs on the clubs foundation."),
        ("4", "3", 1, "Moving a whole column into an empty one changes nothing."),
        ("hH", "3", 1, "Only Undo takes a card back from a foundation."),
        ("3", "1", 1, "There is no card in column 3."),
        ("4", "3", 2, "There are not 2 cards in column 4."),
        ("4", "3", 0, "There are not 0 cards in column 4."),
        ("4", "4", 1, "5♦ is already there."),
    ],
)
def test_a_refusal_gives_its_reason(source, target, size, reason):
    with pytest.raises(IllegalMove) as refused:
        apply(REFUSING, Move(Slot(source), Slot(target), size))
    assert str(refused.value) == reason


def test_a_card_leaves_its_cell_for_a_column_or_its_foundation():
    position = layout("*KS / *KC / *KD / *KH", "AH")
    targets = {move.target for move in legal_moves(position) if move.source == Slot("a")}
    assert targets == set(map(Slot, ["hH", "5", "6", "7", "8"]))


@pytest.mark.parametrize(
    ("code", "up", "safe"),
    [
        ("AH", (0, 0, 0, 0), True),
        ("2H", (0, 0, 1, 0), True),
        ("2H", (5, 5, 0, 5), False),
        ("3H", (2, 0, 2, 2), True),
        ("3H", (2, 2, 2, 1), False),
        ("9S", (0, 8, 8, 8), True),
        ("9S", (9, 7, 8, 8), False),
    ],
)
def test_which_cards_are_safe(code, up, safe):
    assert is_safe(layout("*", up=up), *cards(code)) == safe


def test_auto_takes_from_cells_and_columns_until_nothing_qualifies():
    position = layout("*KS 3D 2D / *KC 3C AD / *KD / *KH", "2C AC")
    sent = [move.target for move in auto_moves(position)]
    assert sorted(sent) == ["hC", "hC", "hD", "hD"]  # the threes wait for the other twos


def test_equal_ranks_do_not_block_the_finish():
    position = layout("KC KD QC QD / KH KS QS", "QH", up=(11, 11, 11, 11))
    assert can_finish(position)
    assert played(position, "1h 1h 2h ah 1h 1h 2h 2h").is_won
    assert not can_finish(layout("KC QC KD QD / KH KS QS", "QH", up=(11, 11, 11, 11)))


def test_stuck_means_no_legal_move_at_all():
    columns = "*KS / *KC / *KD / *KH / *9S / *9C / *9D / *9H"
    assert is_stuck(layout(columns, "4C 4D 4H 4S"))
    assert not is_stuck(layout(columns, "4C 4D 4H 8S"))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, LAST_DEAL), st.randoms(use_true_random=False))
def test_random_play_keeps_52_different_cards(number, rng):
    position = deal(number)
    for _ in range(40):
        moves = list(legal_moves(position))
        if not moves:
            break
        position = apply(position, rng.choice(moves))
        assert sorted(card for card, _, _ in position.placed_cards()) == list(DECK)
