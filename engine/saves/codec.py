"""A snapshot and its results, to and from JSON. Nothing that is read is trusted."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar, get_args

from ..core.deals import LAST_DEAL
from ..player.banks import Level
from ..player.dealer import Served
from ..player.games import Mode, daily_id
from ..player.records import Category, Result
from ..player.settings import Settings, Speed, Theme
from .document import Damaged, Json, of_kind, one_of, whole, write_document
from .rows import GAME_ID, LAST_DAY, LONGEST_GAME, read_rows, write_rows
from .snapshot import SavedGame, Setting, Snapshot, Table
from .steps import replay, write_steps

Part = TypeVar("Part")

_CHOICES = {"theme": get_args(Theme), "speed": get_args(Speed)}
_PLACES = re.compile(r"[0-9a-f]{1,4096}")


class Save(NamedTuple):
    snapshot: Snapshot
    results: list[Result]
    archived: int = 0  # how many more results the archive held


def write_save(snapshot: Snapshot, results: Iterable[Result], archived: int = 0) -> str:
    return write_document(
        {
            "table": snapshot.table._asdict(),
            "settings": snapshot.settings,
            "typed": list(snapshot.typed.items()),
            "served": {
                level: (served.round, f"{served.places:x}")
                for level, served in snapshot.served.items()
            },
            "games": [_write_game(game) for game in snapshot.games.values()],
            "archived": archived,
            "results": write_rows(results),
        }
    )


def read_save(document: Json, *, forgiving: bool = False) -> Save:
    """Raises `Damaged` at the first fault, or if `forgiving` leaves out the part that has it."""
    return _Reader(document, forgiving).save()


def _write_game(game: SavedGame) -> Json:
    fields = game._asdict() | {"hinted": sorted(game.hinted)}
    del fields["won"]  # the steps say so
    return fields


class _Reader:
    """Reads each part by itself, so that one fault costs only that part."""

    def __init__(self, document: Json, forgiving: bool) -> None:
        self._document = document
        self._forgiving = forgiving

    def save(self) -> Save:
        tables = self._sound(_read_table, [self._document.get("table")])
        games = self._sound(self._read_game, self._section(list, "games"))
        snapshot = Snapshot(
            table=tables[0] if tables else Table(),
            games={game.id: game for game in games},
            settings=dict(self._sound(_read_setting, self._section(dict, "settings").items())),
            typed=dict(self._sound(_read_typed, self._section(list, "typed"))),
            served=dict(self._sound(_read_served, self._section(dict, "served").items())),
        )
        archived = self._sound(lambda n: whole(n, "archived"), [self._document.get("archived")])
        results = self._results(self._section(list, "results"))
        return Save(snapshot, results, sum(archived))

    def _section(self, kind: type[Part], name: str) -> Part:
        found = self._sound(lambda value: of_kind(kind, value, name), [self._document.get(name)])
        return found[0] if found else kind()

    def _sound(self, read: Callable[[Any], Part], values: Iterable[object]) -> list[Part]:
        parts = []
        for value in values:
            try:
                parts.append(read(value))
            except Damaged as fault:
                self._meet(fault)
        return parts

    def _meet(self, fault: Damaged) -> None:
        if not self._forgiving:
            raise fault

    def _results(self, rows: list[Any]) -> list[Result]:
        try:
            return read_rows(rows)
        except Damaged as fault:
            self._meet(fault)
            return self._sound(lambda row: read_rows([row])[0], rows)

    def _read_game(self, value: object) -> SavedGame:
        fields = of_kind(dict, value, "games")
        number = whole(fields.get("number"), "number", 1, LAST_DEAL)
        text = of_kind(str, fields.get("steps"), "steps")
        cursor = whole(fields.get("cursor"), "cursor")
        steps, positions, fault = replay(number, text)
        if fault or cursor > len(steps):
            self._meet(Damaged(fault or f"deal {number} stands past its last step"))
            text, cursor = write_steps(steps), min(cursor, len(steps))
        day, hinted = fields.get("day"), of_kind(list, fields.get("hinted"), "hinted")
        game = SavedGame(
            id=_read_id(fields.get("id")),
            category=one_of(Category, fields.get("category"), "category"),
            number=number,
            day=None if day is None else whole(day, "day", 1, LAST_DAY),
            practice=of_kind(bool, fields.get("practice"), "practice"),
            steps=text,
            cursor=cursor,
            started=of_kind(bool, fields.get("started"), "started"),
            won=positions[cursor].is_won,
            seconds=_read_seconds(fields.get("seconds")),
            undos=whole(fields.get("undos"), "undos"),
            hinted=frozenset(whole(fingerprint, "hinted") for fingerprint in hinted),
            assisted=of_kind(bool, fields.get("assisted"), "assisted"),
            moved=whole(fields.get("moved"), "moved"),
            touched=whole(fields.get("touched"), "touched"),
        )
        misnamed = game.day and not game.practice and game.id != daily_id(game.day)
        if misnamed or (game.category is Category.DAILY) != bool(game.day):
            raise Damaged(f"deal {number} has the wrong day")
        return game


def _read_id(value: object) -> str:
    game_id = of_kind(str, value, "id")
    if not GAME_ID.fullmatch(game_id):
        raise Damaged("“id” is not a game’s id")
    return game_id


def _read_seconds(value: Any) -> float:
    if type(value) not in (int, float) or not value >= 0:
        raise Damaged("“seconds” is not a length of time")
    return float(min(value, LONGEST_GAME))


def _read_table(value: object) -> Table:
    fields = of_kind(dict, value, "table")
    level = one_of(Category, fields.get("level"), "level")
    if not level.is_served:
        raise Damaged("“level” has an unknown value")
    return Table(
        stamp=whole(fields.get("stamp"), "stamp"),
        day=whole(fields.get("day"), "day"),
        mode=one_of(Mode, fields.get("mode"), "mode"),
        level=level,
        games=tuple(map(_read_id, of_kind(list, fields.get("games"), "games"))),
    )


def _read_setting(item: tuple[str, object]) -> tuple[str, Setting]:
    name, (stamp, value) = item[0], _pair(item[1], "settings")
    known = value in _CHOICES[name] if name in _CHOICES else isinstance(value, bool)
    if not known or name not in vars(Settings()):
        raise Damaged("“settings” has an unknown value")
    return name, Setting(whole(stamp, "settings"), value)


def _read_typed(value: object) -> tuple[int, int]:
    number, stamp = _pair(value, "typed")
    return whole(number, "typed", 1, LAST_DEAL), whole(stamp, "typed")


def _read_served(item: tuple[str, object]) -> tuple[Level, Served]:
    level, (rounds, places) = item[0], _pair(item[1], "served")
    if not _PLACES.fullmatch(of_kind(str, places, "served")):
        raise Damaged("“served” is not hexadecimal")
    return one_of(Level, level, "served"), Served(whole(rounds, "served"), int(places, 16))


def _pair(value: object, name: str) -> tuple[Any, Any]:
    pair = of_kind(list, value, name)
    if len(pair) != 2:
        raise Damaged(f"“{name}” holds something other than pairs")
    return pair[0], pair[1]
