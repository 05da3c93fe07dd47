"""Whole positions from a few words."""

from itertools import cycle

from engine.core.cards import CARD_BY_CODE, DECK
from engine.core.position import Position


def cards(codes):
    return tuple(CARD_BY_CODE[code] for code in codes.split())


def layout(columns, cells="", up=(0, 0, 0, 0)):
    """`columns` are divided by slashes. The cards not named lie under those that begin with *."""
    texts = [text.strip() for text in columns.split("/")]
    texts += [""] * (8 - len(texts))
    piles = [list(cards(text.lstrip("*"))) for text in texts]
    named = {card for pile in piles for card in pile} | set(cards(cells))
    rest = [card for card in DECK if card not in named and card.rank > up[card.suit]]
    burials = cycle(pile for pile, text in zip(piles, texts, strict=True) if text.startswith("*"))
    for card in reversed(rest):
        next(burials).insert(0, card)
    in_cells = cards(cells) + (None,) * (4 - len(cards(cells)))
    return Position(tuple(map(tuple, piles)), in_cells, up)
