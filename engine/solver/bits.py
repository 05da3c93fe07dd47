"""Cards as numbers and sets of cards as bit masks, which is what makes the search quick.

A card's number is its index in `DECK`, so the next card of its suit is four further on.
"""

from functools import cache

from ..core.cards import DECK, KING, Card
from ..core.position import Position

FLOOR = len(DECK)  # stands for the card that an empty column ends in

RANK = [card.rank for card in DECK] + [KING + 1]
BIT = [1 << number for number in range(len(DECK))] + [0]
# The two cards that each card builds on, and the mask of the two that build on it.
HOMES = [tuple(n for n, home in enumerate(DECK) if card.builds_on(home)) for card in DECK]
TAKES = [sum(BIT[n] for n, homes in enumerate(HOMES) if home in homes) for home in range(FLOOR + 1)]
# The foundations are the mask of the four cards that they want next. This advances one.
SENT_UP = [0b10001 << number for number in range(len(DECK))]
ALL_UP = 0b1111 << len(DECK)

_CLUBS = sum(1 << 4 * rank for rank in range(KING + 1))
_BLACK = _CLUBS | _CLUBS << 3
_RED = _CLUBS << 1 | _CLUBS << 2


def number_of(card: Card) -> int:
    return 4 * (card.rank - 1) + card.suit


def lowest(mask: int) -> int:
    """The number of the lowest card in `mask`."""
    return (mask & -mask).bit_length() - 1


def wanted_in(position: Position) -> int:
    return sum(1 << 4 * rank + suit for suit, rank in enumerate(position.foundations))


@cache
def safe_among(wanted: int) -> int:
    """Those of the `wanted` cards that Auto sends up."""
    safe = 0
    for color, opposite in ((_BLACK, _RED), (_RED, _BLACK)):
        highest_rank = max(2, lowest(wanted & opposite) // 4 + 1)
        safe |= wanted & color & (1 << 4 * highest_rank) - 1
    return safe


def settled_form(position: Position) -> bytes:
    """`position` once its safe cards are up, with no regard to the order of columns and cells.

    It is empty if that sends up every card.
    """
    columns = [bytearray(map(number_of, column)) for column in position.columns]
    cells = [bytearray([number_of(card)] if card else []) for card in position.cells]
    wanted, before = wanted_in(position), None
    while wanted != before:
        before = wanted
        for pile in columns + cells:
            if pile and BIT[pile[-1]] & safe_among(wanted):
                wanted ^= SENT_UP[pile.pop()]
    return b"" if wanted == ALL_UP else bytes([FLOOR]).join(sorted(columns) + sorted(cells))
