from random import Random

import pytest

from engine.core.deals import deal
from engine.core.notation import describe_move, format_line, format_move, parse_move
from engine.core.position import Move, Slot
from engine.core.refusals import IllegalMove
from engine.core.rules import apply, legal_moves
from tests.engine.solver_kit import table

POSITION = table("KC 9S 8H 7C", "TD", "8D", "5D AH", cells="9C - - -")


@pytest.mark.parametrize(
    ("text", "source", "target", "size", "words"),
    [
        ("1b", "1", "b", 1, "7♣ to a free cell"),
        ("13", "1", "3", 1, "7♣ onto 8♦"),
        ("12", "1", "2", 3, "9♠ 8♥ 7♣ onto 10♦"),
        ("15", "1", "5", 1, "7♣ to an empty column"),
        ("15v2", "1", "5", 2, "8♥ 7♣ to an empty column"),
        ("a2", "a", "2", 1, "9♣ onto 10♦"),
        ("4h", "4", "hH", 1, "A♥ to its foundation"),
    ],
)
def test_each_kind_of_move_in_notation_and_in_words(text, source, target, size, words):
    move = Move(Slot(source), Slot(target), size)
    assert parse_move(POSITION, text) == move
    assert format_move(POSITION, move) == text
    assert describe_move(POSITION, move) == words


def test_the_length_of_a_run_is_hexadecimal():
    position = table("KC KH QS JH TS 9H 8S 7H 6S 5H 4S 3H")
    move = Move(Slot.COLUMN_1, Slot.COLUMN_2, 11)
    assert format_move(position, move) == "12vb"
    assert parse_move(position, " 12VB ") == move


def test_every_legal_move_is_read_back_as_it_was_written():
    random = Random(1)
    for position in [POSITION, POSITION, *map(deal, range(1, 6))]:
        for _ in range(40):
            moves = list(legal_moves(position))
            assert [parse_move(position, format_move(position, move)) for move in moves] == moves
            position = apply(position, random.choice(moves)) if moves else position


@pytest.mark.parametrize("text", ["", "1", "9a", "1e", "h1", "12v", "12v0", "12ve", "1a 2b"])
def test_text_that_is_no_move_is_named(text):
    with pytest.raises(ValueError, match=f"{text!r} is not a move"):
        parse_move(POSITION, text)


def test_a_move_from_an_empty_place_is_refused():
    with pytest.raises(IllegalMove, match="no card in free cell B"):
        parse_move(POSITION, "b1")


def test_a_line_is_checked_by_the_rules_as_it_is_written():
    park = Move(Slot.COLUMN_1, Slot.CELL_B)
    assert format_line(POSITION, [park]) == ["1b"]
    with pytest.raises(IllegalMove, match="full"):
        format_line(POSITION, [park, park])
