"""What is saved, as plain values, and how two versions of it become one."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..player.banks import Level
from ..player.dealer import Served
from ..player.games import Mode, StoredGame
from ..player.ledger import FreshStart, Ledger
from ..player.merging import latest, union
from ..player.mistakes import Mistake
from ..player.profile import NUMBERS_REMEMBERED
from ..player.puzzle_record import PuzzleRecord
from ..player.records import Result
from ..player.shelf import Place, worth_keeping

SETTINGS_STORED = 200


class Setting(NamedTuple):
    serial: int
    value: bool | int | str

    @property
    def standing(self) -> tuple[int, str]:
        return self.serial, repr(self.value)


@dataclass(frozen=True)
class Snapshot:
    """What any action may change, apart from the results."""

    place: Place = field(default_factory=Place)  # in the window that was used last
    games: Mapping[str, StoredGame] = field(default_factory=dict)
    settings: Mapping[str, Setting] = field(default_factory=dict)
    typed: Mapping[int, int] = field(default_factory=dict)
    served: Mapping[Level, Served] = field(default_factory=dict)
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)
    fresh_start: FreshStart = field(default_factory=FreshStart)

    def merged(self, other: "Snapshot") -> "Snapshot":
        settings = union(self.settings, other.settings, _later)
        names = latest({name: each.serial for name, each in settings.items()}, SETTINGS_STORED)
        return Snapshot(
            place=max(self.place, other.place),
            games=union(self.games, other.games, StoredGame.merged),
            settings={name: settings[name] for name in names},
            typed=latest(union(self.typed, other.typed, max), NUMBERS_REMEMBERED),
            served=union(self.served, other.served, Served.merged),
            puzzles=self.puzzles.merged(other.puzzles),
            fresh_start=max(self.fresh_start, other.fresh_start),
        )

    def games_at(self, place: Place) -> list[StoredGame]:
        return [self.games[game_id] for game_id in place.games if game_id in self.games]

    def pruned(self, ledger: Ledger) -> "Snapshot":
        """With the games on the table, those worth keeping, and the latest puzzle."""
        on_table = [g.id for g in self.games_at(self.place) if g.won or not ledger.is_over(g.id)]
        aside = (game for game in self.games.values() if game.id not in on_table and not game.won)
        choice = worth_keeping(aside, ledger)
        puzzles = {g.id: g.touched for g in self.games.values() if g.mode is Mode.PUZZLES}
        staying = [*on_table, *choice.deals, *choice.dailies, *latest(puzzles, 1)]
        return replace(self, games={game_id: self.games[game_id] for game_id in staying})


class Save(NamedTuple):
    snapshot: Snapshot
    results: Set[Result]
    archived: int = 0  # how many more results the archive held

    @property
    def latest_serial(self) -> int:
        snapshot = self.snapshot
        return max(
            snapshot.place.serial,
            snapshot.fresh_start.serial,
            _latest_serial(snapshot.games.values()),
            *(setting.serial for setting in snapshot.settings.values()),
            *snapshot.typed.values(),
            max((result.serial for result in self.results), default=0),
        )


class Past(NamedTuple):
    """What only the end of a game changes, and so is stored apart."""

    finished: Mapping[str, StoredGame]
    mistakes: Sequence[Mistake]

    @property
    def latest_serial(self) -> int:
        return max([_latest_serial(self.finished.values()), *(m.serial for m in self.mistakes)])


def _later(one: Setting, other: Setting) -> Setting:
    return max(one, other, key=lambda setting: setting.standing)


def _latest_serial(games: Iterable[StoredGame]) -> int:
    return max((max(g.moved, g.touched, *g.sittings.values()) for g in games), default=0)
