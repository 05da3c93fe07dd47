import subprocess
from random import Random

import pytest

from engine.core.boards import format_board
from engine.core.cards import DECK
from engine.core.deals import LAST_DEAL, deal, parse_deal_number

# Each as it lies on the table, row by row.
MICROSOFT_DEALS = {
    1: """
        JD 2D 9H JC 5D 7H 7C 5H
        KD KC 9S 5S AD QC KH 3H
        2S KS 9D QD JS AS AH 3C
        4C 5C TS QH 4H AC 4D 7S
        3S TD 4S TH 8H 2C JH 7D
        6D 8S 8D QS 6C 3D 8C TC
        6S 9C 2H 6H
    """,
    617: """
        7D AD 5C 3S 5S 8C 2D AH
        TD 7S QD AC 6D 8H AS KH
        TH QC 3H 9D 6S 8D 3D TC
        KD 5H 9S 3C 8S 7H 4D JS
        4C QS 9C 9H 7C 6H 2C 2S
        4S TS 2H 5D JC 6C JH QH
        JD KS KC 4H
    """,
    11982: """
        AH AS 4H AC 2D 6S TS JS
        3D 3H QS QC 8S 7H AD KS
        KD 6H 5S 4D 9H JH 9S 3C
        JC 5D 5C 8C 9D TD KH 7C
        6C 2C TH QH 6D TC 4S 7S
        JD 7D 8H 9C 2H QD 4C 5H
        KC 8D 2S 3S
    """,
    32000: """
        QD 8D QS 4H 2C JC 2D TH
        3S JD 7C 9D KD 5C 5D 6D
        8C 9H 5S 4C 5H AC KS 7H
        JH 7D 6S 9C 3C 9S TD QH
        3D 7S 2H AD AS JS KH 8S
        6H 8H TS 6C 4D QC KC 4S
        TC 2S 3H AH
    """,
    1_000_000: """
        2D 6H 6S TH JC 3C 4D TD
        9C 3D 7D 7C QC AC 2S 4C
        KD 5H 5D QH JH 6C 9H KS
        JD 7S QD 8D 2H AD 5C 8C
        3H 4S 3S KC KH 9D 7H 8S
        TC AS 6D 8H 2C QS 5S JS
        TS AH 9S 4H
    """,
}


@pytest.mark.parametrize("number", MICROSOFT_DEALS)
def test_a_deal_matches_microsofts(number):
    codes = MICROSOFT_DEALS[number].split()
    columns = [[card.code for card in column] for column in deal(number).columns]
    assert columns == [codes[place::8] for place in range(8)]


def test_a_deal_has_every_card_once_and_nothing_played():
    for number in Random(1).sample(range(1, LAST_DEAL + 1), 200):
        position = deal(number)
        assert sorted(card for column in position.columns for card in column) == list(DECK)
        assert [len(column) for column in position.columns] == [7] * 4 + [6] * 4
        assert (position.cells, position.foundations) == ((None,) * 4, (0,) * 4)


@pytest.mark.peer
def test_a_random_sample_is_printed_as_the_peer_prints_it():
    for number in [*MICROSOFT_DEALS, *Random(2).sample(range(1, LAST_DEAL + 1), 500)]:
        command = ["make-microsoft-freecell-board", "-t", str(number)]
        assert format_board(deal(number)) == subprocess.check_output(command, text=True)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_there_is_no_deal_outside_the_range(number):
    with pytest.raises(ValueError, match="1 to 1,000,000"):
        deal(number)


@pytest.mark.parametrize(
    "text",
    ["31257", "#31257", "# 31257", " 31,257 ", "31 257", "31\u202f257", "31.257", "031257"],
)
def test_a_number_is_read_as_people_write_it(text):
    assert parse_deal_number(text) == 31257


@pytest.mark.parametrize(
    "text", ["", "#", "0", "-1", "1000001", "1.5", "1,00", "1e3", "0x10", "12a", "9" * 5000]
)
def test_anything_else_names_the_range(text):
    with pytest.raises(ValueError, match="1 to 1,000,000"):
        parse_deal_number(text)
