"""A game, and which games are worth keeping once they are off the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..core.session import Session
from .records import Category, Ledger, Outcome

KEPT_SHOWN = 5
KEPT_STORED = 12  # room for the table and the five of another device, after an import
DAILIES_STORED = 31


class Mode(StrEnum):
    FREE = "free"
    DAILY = "daily"


@dataclass(eq=False)
class Game:
    id: str
    category: Category
    session: Session
    day: int | None = None
    practice: bool = False
    touched: int = 0  # the stamp of when it was last played or set aside

    @property
    def mode(self) -> Mode:
        return Mode.FREE if self.day is None else Mode.DAILY


def daily_id(day: int) -> str:
    """A day's scored game has one id everywhere, so that no merge can count the day twice."""
    return f"day-{day}"


class Aside(NamedTuple):
    """What decides whether an unfinished game off the table is kept."""

    touched: int
    id: str
    day: int | None
    practice: bool
    started: bool
    assisted: bool


class Shelf(NamedTuple):
    """The ids of the games to keep, those with the best claim first."""

    deals: list[str]
    dailies: list[str]


def shelve(games: Iterable[Aside], ledger: Ledger) -> Shelf:
    """Every window chooses alike, so a game that one lets go does not return from another."""
    undecided, decided, dailies = [], [], []
    for game in sorted(games, reverse=True):
        outcome = ledger.outcome(game.id)
        if outcome is Outcome.WON:
            continue
        if game.day and not game.practice:
            if game.started or game.assisted:  # dealing the day afresh must not wipe its hints
                dailies.append(game.id)
        elif game.started and (game.practice or outcome is Outcome.LOST):
            decided.append(game.id)
        elif game.started:
            undecided.append(game.id)
    return Shelf((undecided + decided)[:KEPT_STORED], dailies[:DAILIES_STORED])
