"""Every reason for which a move is not made."""

from .messages import Message, Phrase


class Refusal(Phrase):
    FROM_FOUNDATION = "Only Undo takes a card back from a foundation."
    NO_CARD = "There is no card in {pile}."
    TOO_FEW_CARDS = "There are not {size} cards in {pile}."
    NOT_A_RUN = "Not a run: {lower} does not build on {upper}."
    ALREADY_THERE = "{card} is already there."
    ONTO_ACE = "Wrong rank: nothing builds on {onto}."
    RANK_NEEDS_BLACK = "Wrong rank: {onto} takes a black {rank}."
    RANK_NEEDS_RED = "Wrong rank: {onto} takes a red {rank}."
    COLOR_NEEDS_BLACK = "Wrong color: {onto} takes a black {rank}."
    COLOR_NEEDS_RED = "Wrong color: {onto} takes a red {rank}."
    WHOLE_COLUMN = "Moving a whole column into an empty one changes nothing."
    RUN_TOO_LONG = "That run has {size} cards, and there is only room to move {limit}."
    RUN_TO_CELL = "A free cell holds one card, and this run has {size}."
    RUN_TO_FOUNDATION = "Cards go up one at a time, and this run has {size}."
    NO_SUCH_CELL = "This table has no {pile}."
    CELL_FULL = "That free cell is full: it holds {card}."
    CELL_TO_CELL = "A card leaves its free cell for a column or its foundation."
    WRONG_FOUNDATION = "{card} belongs on the {pile}."
    NOT_NEXT = "{card} is not next on its foundation: {wanted} is."
    NOWHERE = "{cards} has nowhere to go."
    ONLY_BACK = "{cards} has nowhere to go but back to {pile}."
    CANNOT_FINISH = "A card still lies under a higher one."


class IllegalMove(ValueError):
    """The rules refuse a move. The message says why, in a player's words."""

    reason: Message  # the same as data, where the rules have raised it

    @classmethod
    def because(cls, reason: Message) -> "IllegalMove":
        error = cls(str(reason))
        error.reason = reason
        return error
