"""What is saved, as plain values, and how two versions of it become one.

Every merge here gives the same answer in either order and when repeated. That is why windows
agree in the end without a lock, and why importing a file twice changes nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from ..player.banks import Level
from ..player.dealer import Served
from ..player.games import Aside, Mode, shelve
from ..player.profile import latest_typed
from ..player.records import Category, Ledger, Outcome

Key = TypeVar("Key")
Value = TypeVar("Value")


class SavedGame(NamedTuple):
    id: str
    category: Category
    number: int
    day: int | None
    practice: bool
    steps: str
    cursor: int
    started: bool
    won: bool
    seconds: float
    undos: int
    hinted: frozenset[int]
    assisted: bool
    moved: int  # the stamp of the last change to `steps` or `cursor`
    touched: int

    @property
    def mode(self) -> Mode:
        return Mode.FREE if self.day is None else Mode.DAILY

    def merged(self, other: "SavedGame") -> "SavedGame":
        """The first win, or else the line played last. No counter goes back."""
        if self == other:
            return self
        ahead = max(self, other, key=SavedGame._standing)
        if ahead.won:
            return ahead
        return ahead._replace(
            seconds=max(self.seconds, other.seconds),
            undos=max(self.undos, other.undos),
            hinted=self.hinted | other.hinted,
            assisted=self.assisted or other.assisted,
            touched=max(self.touched, other.touched),
        )

    def _standing(self) -> tuple[bool, bool, int, str, int, float, int]:
        when = -self.moved if self.won else self.moved
        return self.won, self.started, when, self.steps, self.cursor, self.seconds, self.touched


class Table(NamedTuple):
    """Where the player was, in the window that was used last."""

    stamp: int = 0
    day: int = 0  # the day of that visit
    mode: Mode = Mode.FREE
    level: Category = Category.EASY
    games: tuple[str, ...] = ()  # at most one id for each mode


class Setting(NamedTuple):
    stamp: int
    value: bool | str


@dataclass(frozen=True)
class Snapshot:
    """All that is saved except the results."""

    table: Table = field(default_factory=Table)
    games: Mapping[str, SavedGame] = field(default_factory=dict)
    settings: Mapping[str, Setting] = field(default_factory=dict)
    typed: Mapping[int, int] = field(default_factory=dict)
    served: Mapping[Level, Served] = field(default_factory=dict)

    @property
    def latest_stamp(self) -> int:
        return max(
            (
                self.table.stamp,
                *(max(game.moved, game.touched) for game in self.games.values()),
                *(setting.stamp for setting in self.settings.values()),
                *self.typed.values(),
            )
        )

    def merged(self, other: "Snapshot") -> "Snapshot":
        return Snapshot(
            table=max(self.table, other.table),
            games=_union(self.games, other.games, SavedGame.merged),
            settings=_union(self.settings, other.settings, max),
            typed=latest_typed(_union(self.typed, other.typed, max)),
            served=_union(self.served, other.served, Served.merged),
        )

    def pruned(self, ledger: Ledger) -> "Snapshot":
        """Without the games that are neither on the table nor worth keeping."""
        on_table = [
            game.id
            for game in map(self.games.get, self.table.games)
            if game and (game.won or ledger.outcome(game.id) is not Outcome.WON)
        ]
        aside = (
            Aside(game.touched, game.id, game.day, game.practice, game.started, game.assisted)
            for game in self.games.values()
            if game.id not in on_table and not game.won
        )
        shelf = shelve(aside, ledger)
        staying = on_table + shelf.deals + shelf.dailies
        return replace(self, games={game_id: self.games[game_id] for game_id in staying})


def _union(
    ours: Mapping[Key, Value], theirs: Mapping[Key, Value], merge: Callable[[Value, Value], Value]
) -> dict[Key, Value]:
    return {
        **ours,
        **theirs,
        **{key: merge(ours[key], theirs[key]) for key in ours if key in theirs},
    }
