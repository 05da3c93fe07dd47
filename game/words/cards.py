"""Cards as a screen reader says them. The symbols' own names mislead: ♥ is "black heart suit"."""

import re

from engine.core.cards import ACE, DECK, JACK, KING, QUEEN, Card, Suit
from game.words.language import marked, tr

_RANKS = {ACE: marked("ace"), JACK: marked("jack"), QUEEN: marked("queen"), KING: marked("king")}
_OF_SUIT = {
    Suit.CLUBS: marked("{rank} of clubs"),
    Suit.DIAMONDS: marked("{rank} of diamonds"),
    Suit.HEARTS: marked("{rank} of hearts"),
    Suit.SPADES: marked("{rank} of spades"),
}
_BY_SYMBOLS = {str(card): card for card in DECK}
_SYMBOLS = re.compile("(?:10|[2-9AJQK])[♣♦♥♠]")


def card_name(card: Card) -> str:
    return tr(_OF_SUIT[card.suit], rank=tr(_RANKS[card.rank]) if card.rank in _RANKS else card.rank)


def aloud(text: str) -> str:
    """`text`, with each card such as 7♥ in words."""
    return _SYMBOLS.sub(lambda match: card_name(_BY_SYMBOLS[match[0]]), text)
