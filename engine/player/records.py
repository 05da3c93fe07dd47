"""The log of finished games, and the records that derive from it."""

from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

Best = Literal["time", "moves"]


class Category(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    CLASSIC = "classic"
    CHOSEN = "chosen"
    DAILY = "daily"

    @property
    def label(self) -> str:
        return "Chosen deal" if self is Category.CHOSEN else self.title()

    @property
    def is_served(self) -> bool:
        """Whether New deal can serve it."""
        return self not in (Category.CHOSEN, Category.DAILY)


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    WITHDRAWN = "withdrawn"  # stays in the log, or a merge would bring the loss back


class Result(NamedTuple):
    id: str  # the game's
    stamp: int
    category: Category
    number: int
    outcome: Outcome
    seconds: int
    moves: int
    assisted: bool
    ended: date
    day: int | None = None  # a daily's own day, however late it was won

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    def replaces(self, other: "Result") -> bool:
        """Between two results of one game: the first win stands, or else the latest word."""
        if self.won != other.won:
            return self.won
        return self < other if self.won else self > other


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None

    @property
    def win_rate(self) -> str:
        """Rounded down, so that 100% means no loss at all."""
        return f"{self.won * 100 // self.played}%" if self.played else "–"


class Ledger:
    """One result for each game. They may be added in any order, and any number of times."""

    def __init__(self) -> None:
        self._results: dict[str, Result] = {}
        self._summary = _Summary(self._results)
        self.changed: set[str] = set()  # the games with a new result, until the saves empty it

    @property
    def results(self) -> Mapping[str, Result]:
        return self._results

    def add(self, results: Iterable[Result]) -> None:
        changed = []
        for result in results:
            known = self._results.get(result.id)
            if known is None or result.replaces(known):
                self._results[result.id] = result
                changed.append(result.id)
        if changed:
            self.changed.update(changed)
            self._summary = _Summary(self._results)

    def discard(self, game_id: str) -> None:
        if self._results.pop(game_id, None):
            self._summary = _Summary(self._results)

    def outcome(self, game_id: str) -> Outcome | None:
        result = self._results.get(game_id)
        return result.outcome if result else None

    def recent(self, count: int) -> Sequence[Result]:
        return self._summary.in_order[: -count - 1 : -1]

    def daily_wins(self) -> Set[int]:
        return self._summary.tally(Category.DAILY).days

    def record(self, category: Category, today: int) -> Record:
        tally = self._summary.tally(category)
        if category is not Category.DAILY:
            return tally.record
        streak = tally.day_streaks.get(today) or tally.day_streaks.get(today - 1, 0)
        return tally.record._replace(streak=streak, longest_streak=tally.longest_day_streak)

    def bests_held_by(self, game_id: str, category: Category) -> frozenset[Best]:
        holders = self._summary.tally(category).holders
        return frozenset(best for best, result in holders.items() if result.id == game_id)


class _Summary:
    """What derives from the log, worked out when first asked for."""

    def __init__(self, results: Mapping[str, Result]) -> None:
        self._results = results
        self._tallies: dict[Category, _Tally] = {}

    @cached_property
    def in_order(self) -> list[Result]:
        return self._ordered(frozenset(Category))

    def tally(self, category: Category) -> "_Tally":
        if category not in self._tallies:
            counted = {category, Category.DAILY} if category is Category.MEDIUM else {category}
            self._tallies[category] = _Tally(self._ordered(counted))
        return self._tallies[category]

    def _ordered(self, categories: Set[Category]) -> list[Result]:
        standing = [
            result
            for result in self._results.values()
            if result.category in categories and result.outcome is not Outcome.WITHDRAWN
        ]
        return sorted(standing, key=attrgetter("stamp", "id"))


class _Tally:
    def __init__(self, results: Sequence[Result]) -> None:
        wins = [result for result in results if result.won]
        runs = [len(list(run)) * won for won, run in groupby(results, attrgetter("won"))] or [0]
        self.holders: dict[Best, Result] = {}  # on a tie, whoever got there first
        self.record = Record(len(results), len(wins), runs[-1], max(runs))
        if unassisted := [win for win in wins if not win.assisted]:
            fastest = self.holders["time"] = min(unassisted, key=attrgetter("seconds"))
            shortest = self.holders["moves"] = min(unassisted, key=attrgetter("moves"))
            self.record = self.record._replace(
                best_seconds=fastest.seconds, fewest_moves=shortest.moves
            )
        self.days = frozenset(win.day for win in wins if win.day)
        self.day_streaks: dict[int, int] = {}  # the run of won days that ends on each
        for day in sorted(self.days):
            self.day_streaks[day] = self.day_streaks.get(day - 1, 0) + 1
        self.longest_day_streak = max(self.day_streaks.values(), default=0)
