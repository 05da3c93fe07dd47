"""What the tests of the solver, the coach and the banks share."""

from functools import cache, reduce
from heapq import heappop, heappush
from itertools import count, pairwise

from engine.core.cards import CARD_BY_CODE, DECK, KING, Suit
from engine.core.notation import parse_move
from engine.core.position import Position
from engine.core.rules import apply, legal_moves
from game.resources import ROOT


def wins(position, moves):
    """Whether the plain rules take every move, and the last leaves all cards up."""
    return reduce(apply, moves, position).is_won


def played(position, line):
    """The position after a line in standard notation."""
    for text in line.split():
        position = apply(position, parse_move(position, text))
    return position


def table(*columns, cells="- - - -"):
    """A position from card codes. Each foundation is built up to its suit's lowest card here."""
    piles = [tuple(CARD_BY_CODE[code] for code in column.split()) for column in columns]
    held = tuple(CARD_BY_CODE.get(code) for code in cells.split())
    cards = [card for pile in (*piles, held) for card in pile if card]
    foundations = tuple(
        min((card.rank - 1 for card in cards if card.suit == suit), default=KING) for suit in Suit
    )
    return Position((*piles, *[()] * (8 - len(piles))), held, foundations)


def small_position(random, cells):
    """The cards above foundations of uneven height, shuffled over the columns and most cells."""
    foundations = tuple(max(0, random.randint(3, 7) - cells) for _ in Suit)
    cards = [card for card in DECK if card.rank > foundations[card.suit]]
    random.shuffle(cards)
    held = tuple(cards.pop() if random.random() < 0.85 else None for _ in range(cells))
    return Position(tuple(tuple(cards[n::8]) for n in range(8)), held, foundations)


def is_winnable(start, limit):
    """A search with no pruning: every legal move, no Auto, no symmetry. None past `limit`."""
    seen, order = {start}, count()
    queue = [(0, next(order), start)]
    while queue:
        *_, position = heappop(queue)
        if position.is_won:
            return True
        if len(seen) > limit:
            return None
        for move in legal_moves(position):
            if (after := apply(position, move)) not in seen:
                seen.add(after)
                heappush(queue, (_disorder(after), next(order), after))
    return False


def _disorder(position):
    pairs = (pair for column in position.columns for pair in pairwise(column))
    return 2 * sum(under.rank < over.rank for under, over in pairs) - sum(position.foundations)


@cache
def saved_lines():
    """(deal, cells, line) for each row of `banks/solutions.txt`."""
    text = (ROOT / "banks" / "solutions.txt").read_text(encoding="utf-8")
    rows = (row.split(maxsplit=2) for row in text.splitlines() if not row.startswith("#"))
    return [(int(number), int(cells), line) for number, cells, line in rows]
