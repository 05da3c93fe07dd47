import re
from collections import Counter
from functools import cache

import pytest

from engine.coach.findings import Findings
from engine.coach.hints import evident_hint, hint_from, unfold
from engine.core.cards import DECK, spell
from engine.core.deals import deal
from engine.core.notation import describe_move
from engine.core.position import Move, Slot
from engine.core.rules import apply, can_finish, is_safe, run_limit
from engine.solver import solve
from tests.engine.solver_kit import played, table

CARDS = {str(card): card for card in DECK}


def findings_for(position):
    findings = Findings()
    for _ in findings.learn(position, solve(position).steps):
        pass
    return findings


@cache
def hinted_games():
    """For each deal, the hints to its win, each with the plays from its own to the last."""
    games = []
    for start in map(deal, range(1, 61)):
        if not evident_hint(start):
            findings = findings_for(start)
            plays = list(unfold(start, findings.plan(start)))
            hints = [hint_from(play.position, findings.plan(play.position)) for play in plays]
            games += [(hint, plays[index:]) for index, hint in enumerate(hints)]
    return games


def after(play):
    return apply(play.position, play.move)


def is_uncovered(position, card):
    return card in (column[-1] for column in position.columns if column)


def is_built_on(plays, card, home):
    return any(
        play.cards[0] == card and play.position.pile(play.move.target)[-1:] == (home,)
        for play in plays[1:7]
    )


def goes_up(plays, card):
    return any(play.cards == (card,) and play.move.target.is_foundation for play in plays[1:7])


def uncovers(plays, name):
    first, card = plays[0], CARDS[name]
    return not is_uncovered(first.position, card) and is_uncovered(after(first), card)


def digs_for(plays, name):
    first, card = plays[0], CARDS[name]
    return card in after(first).pile(first.move.source)[:-1] and goes_up(plays, card)


def uncovers_a_home(plays, home, name):
    return uncovers(plays, home) and is_built_on(plays, CARDS[name], CARDS[home])


def makes_a_home(plays, name):
    return is_built_on(plays, CARDS[name], plays[0].cards[-1])


def makes_room(plays, run):
    before = plays[0].position
    moved = next(play for play in plays[1:7] if spell(play.cards) == run)
    into_empty = not moved.position.pile(moved.move.target)
    was_too_long = moved.move.size > run_limit(before) >> into_empty
    return was_too_long and run_limit(after(plays[0])) > run_limit(before)


def empties(plays, number):
    return plays[0].position.pile(Slot(number)) and not after(plays[0]).pile(Slot(number))


def lets_follow(plays, name):
    sent, card = plays[0].cards[0], CARDS[name]
    return card == (sent.rank + 1, sent.suit) and goes_up(plays, card)


REASONS = {
    r"uncovers (\S+)": uncovers,
    r"digs for (\S+)": digs_for,
    r"uncovers (\S+), a home for (\S+)": uncovers_a_home,
    r"makes a home for (\S+)": makes_a_home,
    r"makes room to move (.+)": makes_room,
    r"empties column (\d)": empties,
    r"lets (\S+) follow": lets_follow,
    r"frees a cell": lambda plays: after(plays[0]).empty_cells > plays[0].position.empty_cells,
    r"no card will need it": lambda plays: is_safe(plays[0].position, plays[0].cards[0]),
}


@pytest.mark.parametrize("reason", REASONS)
def test_a_reason_is_true_of_the_line_that_the_hints_go_on_to_play(reason):
    checked = 0
    for hint, plays in hinted_games():
        if said := re.fullmatch(reason, hint.text.partition(": ")[2]):
            assert REASONS[reason](plays, *said.groups()), hint.text
            checked += 1
    assert checked >= 5


def test_every_hint_names_its_move_and_gives_one_of_those_reasons():
    kinds = Counter()
    for hint, (play, *_) in hinted_games():
        words, reason = hint.text.split(": ")
        assert hint.move == play.move
        assert words == describe_move(*play)
        kinds[sum(bool(re.fullmatch(pattern, reason)) for pattern in REASONS)] += 1
    assert set(kinds) == {1}


def test_the_first_hints_of_deal_1():
    start = deal(1)
    findings = findings_for(start)
    positions = [start, played(start, "6a"), played(start, "6a 6b")]
    assert [hint_from(position, findings.plan(position)).text for position in positions] == [
        "3♦ to a free cell: digs for A♣",
        "2♣ to a free cell: uncovers A♣",
        "A♣ to its foundation: no card will need it",
    ]


def test_a_safe_card_comes_before_the_plan_and_needs_no_search():
    position = table("QC KC", "2D KD", cells="- AD - -")
    assert evident_hint(position).move == Move(Slot.CELL_B, Slot.DIAMONDS)
    assert evident_hint(deal(1)) is None


def test_hints_alone_play_the_finish():
    position = table("KC QD QC", "KD KH QH JD", cells="KS - - -")
    assert can_finish(position)
    while hint := evident_hint(position):
        position = apply(position, hint.move)
    assert position.is_won


def test_a_plan_holds_whichever_cell_the_player_picks():
    start = deal(1)
    findings, position = findings_for(start), played(start, "6d")
    *_, last = unfold(position, findings.plan(position))
    assert after(last).is_won
