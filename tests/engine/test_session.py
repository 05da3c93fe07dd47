import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.deals import LAST_DEAL, deal
from engine.core.notation import parse_move
from engine.core.refusals import IllegalMove
from engine.core.rules import legal_moves
from engine.core.session import Session
from engine.core.start import Start
from tests.layouts import cards, layout


def play(session, line, auto=True):
    for move in line.split():
        session.play(parse_move(session.position, move), auto=auto)
    return session


def test_deal_1_opening_counts_two_moves_and_one_undo_takes_back_autos_cards():
    session = play(Session(Start(1)), "6a")
    after_first = session.position
    play(session, "6b")
    assert session.position.foundations == (2, 0, 0, 1)
    assert session.position.cells == (*cards("3D"), None, None, None)
    assert session.moves == 2
    session.undo()
    assert (session.position, session.moves) == (after_first, 1)


def test_auto_does_not_run_on_a_fresh_deal():
    number = next(n for n in range(1, 50) if any(c[-1].rank == 1 for c in deal(n).columns))
    assert Session(Start(number)).position.foundations == (0, 0, 0, 0)


def test_switching_auto_on_is_one_step_and_no_move():
    session = play(Session(Start(1)), "6a 6b", auto=False)
    before = session.position
    assert len(session.run_auto().sent_up) == 3
    assert session.moves == 2
    assert session.run_auto() is None
    session.undo()
    assert (session.position, session.moves) == (before, 2)


def test_a_new_move_ends_the_redo_list():
    session = play(Session(Start(1)), "6a 6b")
    session.undo()
    assert session.can_redo
    play(session, "1b")
    assert session.redo() is None


def test_a_refused_move_changes_nothing():
    session = play(Session(Start(1)), "6a 6b")
    session.undo()
    with pytest.raises(IllegalMove):
        play(session, "12")
    assert (session.moves, session.can_redo) == (1, True)


def test_restart_keeps_the_moves_for_redo_and_the_game_started():
    session = play(Session(Start(1)), "6a 6b 7b")
    end = session.position
    assert session.go_back_to(0)
    assert (session.position, session.moves, session.started) == (deal(1), 0, True)
    while session.redo():
        pass
    assert (session.position, session.moves) == (end, 3)


def test_finish_is_no_move_and_a_win_is_final():
    session = Session(Start.at(layout("KC QC / KD QD / KH QH / KS QS", up=(11, 11, 11, 11))))
    session.finish()
    assert (session.is_won, session.moves) == (True, 0)
    assert session.undo() is None
    assert not session.go_back_to(0)
    with pytest.raises(IllegalMove, match="under a higher one"):
        Session(Start(1)).finish()


def test_with_auto_on_a_position_that_can_be_finished_finishes_itself():
    start = layout("KC QC / KD QD / KH QH / QS KS", up=(11, 11, 11, 11))
    assert play(Session(Start.at(start)), "4a").is_won
    assert not play(Session(Start.at(start)), "4a", auto=False).is_won


def test_the_clock_runs_from_the_first_move_through_undo():
    session = Session(Start(1))
    session.spend(5)
    play(session, "6a").undo()
    session.spend(2)
    assert session.seconds == 2


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(1, LAST_DEAL), st.booleans(), st.randoms(use_true_random=False))
def test_undo_then_redo_changes_nothing(number, auto, rng):
    session = Session(Start(number))
    for _ in range(25):
        moves = list(legal_moves(session.position))
        if not moves:
            break
        before = session.position
        session.play(rng.choice(moves), auto=auto)
        after = session.position, session.moves, list(session.steps)
        session.undo()
        assert session.position == before
        session.redo()
        assert (session.position, session.moves, session.steps) == after
