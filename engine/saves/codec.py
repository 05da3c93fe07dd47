"""Whole documents, to and from JSON. Nothing that is read is trusted."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ..core.deals import LAST_DEAL
from ..player import history
from ..player.banks import Level
from ..player.dealer import Served
from ..player.games import Mode, StoredGame
from ..player.ledger import FreshStart
from ..player.mistakes import MISTAKES_STORED
from ..player.profile import NUMBERS_REMEMBERED
from ..player.puzzle_record import PuzzleRecord
from ..player.records import Category, Result
from ..player.shelf import Place
from .document import MAX_COUNT, at_most, matching, of_kind, one_of, pair, serial, whole
from .game_codec import LAST_PUZZLE, checked, read_game, read_mistake, write_game, write_mistake
from .notices import Damaged, Unusable
from .rows import GAME_ID, LAST_DAY, read_rows, write_rows
from .snapshot import SETTINGS_STORED, Past, Save, Setting, Snapshot
from .upgrade import Json

Part = TypeVar("Part")

MAX_GAMES = 100
_BITS = re.compile(rf"[0-9a-f]{{1,{LAST_PUZZLE // 4 + 1}}}")
_WORD = re.compile(r"[\w .,:+-]{0,64}")
_LENGTH = re.compile(r"[1-9]\d?", re.ASCII)


def write_save(save: Save) -> Json:
    snapshot, puzzles = save.snapshot, save.snapshot.puzzles
    return {
        "place": snapshot.place._asdict(),
        "settings": snapshot.settings,
        "typed": list(snapshot.typed.items()),
        "served": {level: _write_served(served) for level, served in snapshot.served.items()},
        "puzzles": {
            "tried": {length: _write_served(tried) for length, tried in puzzles.tried.items()},
            "solved": f"{puzzles.solved:x}",
            "first_try": f"{puzzles.first_try:x}",
            "rung": puzzles.rung,
            "verdicts": min(puzzles.verdicts, MAX_COUNT),
        },
        "fresh_start": snapshot.fresh_start,
        "games": list(map(write_game, snapshot.games.values())),
        "archived": save.archived,
        "results": write_rows(save.results),
    }


def write_past(past: Past) -> Json:
    return {
        "finished": list(map(write_game, past.finished.values())),
        "mistakes": list(map(write_mistake, past.mistakes)),
    }


class Reader:
    """Raises `Damaged` at the first fault, or if `forgiving` leaves out the part that has it."""

    def __init__(self, document: Json, *, forgiving: bool = False) -> None:
        self._document = document
        self._forgiving = forgiving

    def save(self) -> Save:
        games = self._each(self._read_playable, "games", list, MAX_GAMES)
        snapshot = Snapshot(
            place=self._one(_read_place, "place", Place()),
            games={game.id: game for game in games},
            settings=dict(self._each(_read_setting, "settings", dict, SETTINGS_STORED)),
            typed=dict(self._each(_read_typed, "typed", list, NUMBERS_REMEMBERED)),
            served=dict(self._each(_read_level, "served", dict, len(Level))),
            puzzles=self._one(_read_puzzles, "puzzles", PuzzleRecord()),
            fresh_start=self._one(_read_fresh_start, "fresh_start", FreshStart()),
        )
        archived = self._one(lambda count: whole(count, "archived"), "archived", 0)
        return Save(snapshot, frozenset(self.results()), archived)

    def past(self) -> Past:
        """A finished game is played through when it is opened, which keeps the start quick."""
        finished = self._each(read_game, "finished", list, history.GAMES_STORED)
        mistakes = self._each(read_mistake, "mistakes", list, MISTAKES_STORED)
        return Past({game.id: game for game in finished}, tuple(mistakes))

    def results(self) -> list[Result]:
        rows: list[Any] = self._one(lambda rows: of_kind(list, rows, "results"), "results", [])
        try:
            return read_rows(rows)
        except Damaged as fault:
            self._meet(fault)
            return self._sound(lambda row: read_rows([row])[0], rows)

    def _one(self, read: Callable[[Any], Part], key: str, otherwise: Part) -> Part:
        return next(iter(self._sound(read, [self._document.get(key)])), otherwise)

    def _each(self, read: Callable[[Any], Part], key: str, kind: type, most: int) -> list[Part]:
        values = self._one(lambda value: of_kind(kind, value, key), key, kind())
        if len(values) > most:
            self._meet(Damaged(Unusable.TOO_LONG(key=key)))
        return self._sound(read, values.items() if kind is dict else values)

    def _sound(self, read: Callable[[Any], Part], values: Iterable[object]) -> list[Part]:
        parts = []
        for value in values:
            try:
                parts.append(read(value))
            except Damaged as fault:
                self._meet(fault)
        return parts

    def _meet(self, fault: Damaged | None) -> None:
        if fault and not self._forgiving:
            raise fault

    def _read_playable(self, value: object) -> StoredGame:
        game, fault = checked(read_game(value))
        self._meet(fault)
        return game


def _read_place(value: object) -> Place:
    fields = of_kind(dict, value, "place")
    level = one_of(Category, fields.get("level"), "level")
    if not level.is_served:
        raise Damaged(Unusable.UNKNOWN_VALUE(key="level"))
    games = at_most(len(Mode), list, fields.get("games"), "games")
    return Place(
        serial=serial(fields.get("serial"), "serial"),
        day=whole(fields.get("day"), "day", 0, LAST_DAY),
        mode=one_of(Mode, fields.get("mode"), "mode"),
        level=level,
        games=tuple(matching(GAME_ID, game_id, "games") for game_id in games),
    )


def _read_setting(item: tuple[str, object]) -> tuple[str, Setting]:
    """Any flag, whole number or word, since it may be a later release's."""
    name, (when, value) = item[0], pair(item[1], "settings")
    if isinstance(value, str):
        matching(_WORD, value, "settings")
    elif not isinstance(value, bool):
        whole(value, "settings", -MAX_COUNT)
    return matching(_WORD, name, "settings"), Setting(serial(when, "settings"), value)


def _read_typed(value: object) -> tuple[int, int]:
    number, when = pair(value, "typed")
    return whole(number, "typed", 1, LAST_DEAL), serial(when, "typed")


def _read_level(item: tuple[str, object]) -> tuple[Level, Served]:
    return one_of(Level, item[0], "served"), _read_served(item[1], "served")


def _write_served(served: Served) -> tuple[int, str]:
    return min(served.round, MAX_COUNT), f"{served.places:x}"


def _read_served(value: object, key: str) -> Served:
    rounds, places = pair(value, key)
    return Served(whole(rounds, key), _read_bits(places, key))


def _read_bits(value: object, key: str) -> int:
    return int(matching(_BITS, value, key), 16)


def _read_puzzles(value: object) -> PuzzleRecord:
    fields = of_kind(dict, value, "puzzles")
    return PuzzleRecord(
        tried={
            int(matching(_LENGTH, length, "tried")): _read_served(tried, "tried")
            for length, tried in of_kind(dict, fields.get("tried"), "tried").items()
        },
        solved=_read_bits(fields.get("solved"), "solved"),
        first_try=_read_bits(fields.get("first_try"), "first_try"),
        rung=whole(fields.get("rung"), "rung", 0, 99),
        verdicts=whole(fields.get("verdicts"), "verdicts"),
    )


def _read_fresh_start(value: object) -> FreshStart:
    when, since = pair(value, "fresh_start")
    return FreshStart(serial(when, "fresh_start"), whole(since, "fresh_start", 0, when))
