from random import Random

import pytest

from engine.core.deals import deal
from engine.core.session import Session
from engine.core.start import Start
from engine.player.banks import Level
from engine.player.par_lines import par_line
from game.resources import ROOT, banks

TEXT = (ROOT / "banks" / "pars.txt").read_text(encoding="utf-8")
COMMENT, *ROWS = TEXT.splitlines()
LINES = {int(number): line for number, line in (row.split(maxsplit=1) for row in ROWS)}
OPPOSITE = [(1, 2), (0, 3), (0, 3), (1, 2)]  # by suit: clubs, diamonds, hearts, spades


def moves_to_win(number, line):
    """Referee a line and count its moves with Auto on, many times faster than the rules do."""
    columns = [[(card.rank, int(card.suit)) for card in column] for column in deal(number).columns]
    cells = [[], [], [], []]
    piles, up, moves = dict(zip("12345678abcd", columns + cells, strict=True)), [0] * 4, 0

    def is_safe(rank, suit):
        one, other = OPPOSITE[suit]
        return up[suit] == rank - 1 and (rank <= 2 or min(up[one], up[other]) >= rank - 1)

    for text in line.split():
        source = piles[text[0]]
        rank, suit = source[-1]
        if not (moves and text[1] == "h" and is_safe(rank, suit)):
            assert not (moves and any(is_safe(*pile[-1]) for pile in piles.values() if pile))
            moves += 1
        if text[1] == "h":
            up[suit] += 1
            assert source.pop() == (up[suit], suit)
            continue
        target = piles[text[1]]
        size = target[-1][0] - rank if target else int(text[3:] or "1", 16)
        if text[1] in "abcd":
            assert (target, size) == ([], 1)
        else:
            assert (
                0
                < size
                <= min(len(source), cells.count([]) + 1 << columns.count([]) - (not target))
            )
        for card in source[-size:]:
            assert not target or (
                target[-1][0] == card[0] + 1 and target[-1][1] in OPPOSITE[card[1]]
            )
            target.append(card)
        del source[-size:]
    assert up == [13] * 4
    return moves


def test_the_file_is_a_comment_and_then_the_banked_deals_in_order():
    assert COMMENT.startswith("#")
    assert len(ROWS) == 3_300
    assert list(LINES) == [number for level in Level for number in banks().deals(level)]


def test_every_line_wins_in_exactly_par():
    for number, line in LINES.items():
        assert moves_to_win(number, line) == banks().par(number), number


def test_a_line_is_read_as_the_steps_that_a_game_with_auto_on_records():
    first, *others, last = LINES
    for number in (first, *Random(1).sample(others, 30), last):
        session, steps = Session(Start(number)), par_line(TEXT, number)
        assert tuple(session.play(step.move, auto=True) for step in steps) == steps
        assert session.is_won
        assert session.moves == banks().par(number)


@pytest.mark.parametrize("number", [37_511, 75_113, 11_982])
def test_a_deal_outside_the_banks_has_no_line_even_if_it_is_part_of_a_banked_number(number):
    assert 375_113 in LINES
    assert par_line(TEXT, number) is None


def test_only_the_row_asked_for_is_read_whatever_ends_it():
    text = f"1 nonsense\r\n18501 {LINES[18_501]}\r\n2 nonsense"
    assert par_line(text, 18_501) == par_line(TEXT, 18_501)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "does not win"),
        ("5a", "differs from Auto after move 1"),
        ("5a 2h", "differs from Auto after move 1"),
        ("5z", "not a move"),
        ("a1", "no card|empty"),
    ],
)
def test_a_damaged_row_is_refused_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        par_line(f"18501 {line}", 18_501)
