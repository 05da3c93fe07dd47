import re
from itertools import zip_longest
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.positions import imperfect_game
from engine.core.boards import BoardError, format_board, parse_board
from engine.core.deals import deal
from tests.engine.boards_kit import UNWINNABLE, WAYS_OF_SAVING, WAYS_OF_WRITING
from tests.engine.solver_kit import played, table

NUMBERS = list("12345678")
OF_COLUMNS_ALONE = {"colons", "tight colons"}


def padded(places, pad):
    return "".join(pad(place.replace("T", "10"), 5) for place in places).rstrip()


# Each sets out one row, in which an empty place is "".
EXPLICIT = {
    "dashes in the empty places": lambda places: " ".join(place or "--" for place in places),
    "dots in the empty places": lambda places: " ".join(place or "." for place in places),
    "a spreadsheet": ",".join,
    "tabs": "\t".join,
    "a Markdown table": lambda places: f"| {' | '.join(places)} |",
}
ALIGNED = {
    "spaces": lambda places: " ".join(place.ljust(2) for place in places).rstrip(),
    "indented": lambda places: "    " + "  ".join(place.ljust(2) for place in places),
    "tens to the left": lambda places: padded(places, str.ljust),
    "tens to the right": lambda places: padded(places, str.rjust),
    "trimmed tabs": lambda places: "\t".join(places).rstrip(),
}
SPOILED = {
    "gaps closed up": lambda places: " ".join(filter(None, places)),
    "tabs closed up": lambda places: "\t".join(filter(None, places)),
    "tens that push the rest along": lambda places: ALIGNED["spaces"](places).replace("T", "10"),
}
LAYOUTS = EXPLICIT | ALIGNED | SPOILED


def in_rows(position, layout="spaces", heading=()):
    labeled = re.findall(r"(?m)^F.*", format_board(position))
    codes = ([card.code for card in column] for column in position.columns)
    rows = [*heading, *zip_longest(*codes, fillvalue="")]
    return "".join(f"{line}\n" for line in [*labeled, *map(LAYOUTS[layout], rows)])


def read(text):
    try:
        return parse_board(text)
    except BoardError as error:
        assert "rows" in str(error), text
        return None


@pytest.fixture(scope="module")
def positions():
    """From play, while two columns or more are left: a lone one looks the same either way."""
    games = (imperfect_game(number, Random(number)).history[::4] for number in range(1, 7))
    return [at for game in games for at in game if sum(map(bool, at.columns)) > 1]


@pytest.mark.parametrize("ending", ["", "\n", "\n\n\n", "-" * 23])
def test_a_deal_in_rows_is_that_deal_whatever_follows_it(ending):
    assert parse_board(UNWINNABLE + ending) == deal(11982)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(
    st.integers(1, 1_000_000),
    st.sampled_from([None, *LAYOUTS]),
    st.sampled_from([(), [NUMBERS], [["--"] * 8], [NUMBERS, ["=="] * 8]]),
    st.sampled_from(sorted(WAYS_OF_WRITING.keys() - OF_COLUMNS_ALONE)),
    st.sampled_from(list(WAYS_OF_SAVING)),
    st.lists(st.integers(0, 10), max_size=3),
)
def test_any_deal_in_rows_or_columns_is_that_deal(number, layout, heading, way, saving, blanks):
    text = in_rows(deal(number), layout, heading) if layout else format_board(deal(number))
    lines = text.splitlines()
    for place in blanks:
        lines.insert(place, "")
    text = WAYS_OF_WRITING[way]("\n".join(lines) + "\n")
    assert parse_board(WAYS_OF_SAVING[saving](text)) == deal(number)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_game_in_rows_is_read_rightly_or_refused(positions, layout):
    for position in positions:
        for heading, ending in (((), ""), ((), "\n" * 8), ([NUMBERS], "\n")):
            text = in_rows(position, layout, heading) + ending
            assert read(text) in (position, None), text


@pytest.mark.parametrize("layout", EXPLICIT | ALIGNED)
def test_rows_that_keep_their_gaps_are_read(positions, layout):
    for position in positions:
        heights = [len(column) for column in position.columns]
        if layout in EXPLICIT or heights != sorted(heights, reverse=True):
            text = in_rows(position, layout, [NUMBERS])
            assert parse_board(text) == position, text


def test_a_game_in_columns_is_read_with_no_colons(positions):
    for position in positions:
        assert parse_board(re.sub(r"(?m)^: ?", "", format_board(position))) == position


def test_the_gaps_alone_can_show_an_empty_column():
    position = table("KC QH JS", "", "KD QS", "KH", "KS QD JC", "QC", "", "JD JH")
    assert parse_board(in_rows(position)) == position


@pytest.mark.parametrize(
    "text",
    [
        UNWINNABLE + ":\n",
        UNWINNABLE.replace("KC", "      KC"),  # centered, or in columns 3 to 6
        UNWINNABLE.replace("KC", "          KC"),
        UNWINNABLE.replace(" 7S\n", "\n7S ") + "\n",
        "\n".join(reversed(UNWINNABLE.splitlines())) + "\n\n",
        "3S\n" + UNWINNABLE.replace(" 3S", ""),  # a free cell with no label
        in_rows(played(deal(1), "1a"), "gaps closed up"),
        in_rows(played(deal(1), "1a"), "gaps closed up") + "\n",
    ],
)
def test_doubtful_rows_are_refused(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (UNWINNABLE.replace(" 9H", ""), "lines 1-7: 9♥ is missing"),
        (UNWINNABLE.replace("9H", "9X"), "line 3: '9X' is not a card"),
        (UNWINNABLE.replace("9H", "AH"), "line 3: A♥ is doubled: it is also on line 1"),
    ],
)
def test_a_slip_in_rows_is_named(text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(text)


def test_lines_that_all_start_with_a_colon_are_columns_and_are_written_so():
    text = re.sub(r"(?m)^(?=.)", ": ", UNWINNABLE) + ":\n"
    position = parse_board(text)
    assert [len(column) for column in position.columns] == [8, 8, 8, 8, 8, 8, 4, 0]
    assert format_board(position) == text
