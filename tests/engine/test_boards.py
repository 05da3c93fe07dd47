import contextlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.positions import imperfect_game
from engine.core.boards import MAX_BOARD_BYTES, BoardError, format_board, parse_board
from engine.core.cards import DECK
from engine.core.deals import deal
from tests.engine.boards_kit import WAYS_OF_SAVING, WAYS_OF_WRITING
from tests.engine.solver_kit import table

FRESH = format_board(deal(617))
MIDGAME = """\
Foundations: C-8 D-T H-0 S-A
Freecells: TC - 2H -
KC QH JS TH 9S
AH 3S 4H
:
KD QS JD TS 9H 8S
2S 5H 6S 7H
9C JC QC KS
3H 4S 5S 6H 7S 8H
JH QD KH
"""
BOARDS = {
    FRESH: deal(617),
    MIDGAME: table(*MIDGAME.replace(":\n", "\n").splitlines()[2:], cells="TC - 2H -"),
}


@pytest.mark.parametrize("way", WAYS_OF_WRITING)
def test_a_board_is_the_same_however_it_is_written_and_saved(way):
    for text, position in BOARDS.items():
        for name, save in WAYS_OF_SAVING.items():
            assert parse_board(save(WAYS_OF_WRITING[way](text))) == position, name


def test_a_title_in_a_windows_code_page_does_no_harm():
    assert parse_board(f"Partie préférée\n{FRESH}".encode("cp1252")) == deal(617)


def test_every_position_of_a_game_is_read_back_as_it_was_written():
    for number in range(1, 9):
        for position in imperfect_game(number, Random(number)).history:
            assert parse_board(format_board(position)) == position
    assert parse_board(format_board(table())).is_won


@pytest.mark.parametrize("ending", ["\n", "\n\n", "\r\r\n"])
@pytest.mark.parametrize("place", range(8))
def test_a_blank_line_keeps_its_place_among_the_columns(place, ending):
    columns = ["KC", "KD", "KH", "KS", "QC", "QD", "QH"]
    columns.insert(place, "")
    text = "Foundations: C-J D-J H-J S-Q\n" + "".join(f"{column}\n" for column in columns)
    assert parse_board(text.replace("\n", ending)) == table(*columns)


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (FRESH.replace(" KC", ""), "lines 1-8: K♣ is missing"),
        (FRESH.replace(" KC", "").replace(" 4H", ""), "lines 1-8: 4♥ K♣ are missing"),
        (FRESH.replace("KC", "7D"), "line 3: 7♦ is doubled: it is also on line 1"),
        (FRESH.replace("KC", "KX"), "line 3: 'KX' is not a card"),
        (FRESH.replace("7D", "77D"), "line 1: '77D' is not a card"),
        (f"Title\n\n{FRESH}".replace("KC", "11C"), "line 5: '11C' is not a card"),
        (FRESH.replace("\n", " ", 1), "lines 1-7: 7 columns, but a board has 8"),
        (FRESH.replace(" KC", "\nKC"), "lines 1-9: 9 columns, but a board has 8"),
        (MIDGAME.replace("S-A", "S-2"), "line 7: 2♠ is doubled: it is also on line 1"),
        (MIDGAME.replace("S-A", "S-X"), "line 1: 'S-X' is not a foundation"),
        (MIDGAME.replace("H-0", "C-8"), "line 1: the clubs foundation is given twice"),
        (MIDGAME.replace("TC -", "TC x"), "line 2: 'x' is not a card"),
        (MIDGAME.replace("TC -", "- - - TC"), "line 2: 6 free cells, but a table has at most 4"),
        (MIDGAME + "FC: -\n", "line 11: the free cells are given twice"),
        (MIDGAME + "Founds: H-0\n", "line 11: the foundations are given twice"),
        ("Dear diary,\nnothing today.\n", "line 1: there is no board"),
        (" \n\n", "there is no board: the text is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
)
def test_a_bad_board_gets_its_cause_and_its_line(board, message):
    with pytest.raises(BoardError) as error:
        parse_board(board)
    assert str(error.value).startswith(message)
    assert str(error.value.reason) == str(error.value)


def test_the_size_limit_is_64_kib():
    largest = FRESH.encode().ljust(64 * 1024)
    assert len(largest) == MAX_BOARD_BYTES
    assert parse_board(largest) == deal(617)
    with pytest.raises(BoardError, match="over 64 KiB"):
        parse_board(largest + b" ")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(0, len(MIDGAME)), st.integers(0, 9), st.binary(max_size=6) | st.text(max_size=6))
def test_a_damaged_board_is_refused_or_holds_every_card_once(start, length, patch):
    board = MIDGAME if isinstance(patch, str) else MIDGAME.encode()
    with contextlib.suppress(BoardError):
        position = parse_board(board[:start] + patch + board[start + length :])
        assert sorted(card for card, _, _ in position.placed_cards()) == list(DECK)
        assert len(position.columns) == 8
