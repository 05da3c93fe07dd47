"""Games, their starts and the player's mistakes, to and from JSON."""

import re
from typing import Any

from ..core.cards import CARD_BY_CODE, KING, SUIT_LETTERS, Card
from ..core.deals import LAST_DEAL
from ..core.position import CELLS, COLUMNS, Position
from ..core.session import Step
from ..core.start import Start
from ..core.steps import Reading, read_steps, write_steps
from ..player.games import SITTINGS_KEPT, Challenge, Mode, StoredGame
from ..player.mistakes import Mistake
from ..player.records import Category
from .document import (
    MAX_COUNT,
    at_most,
    matching,
    of_kind,
    one_of,
    serial,
    whole,
    whole_or_none,
)
from .notices import Damaged, Unusable
from .rows import GAME_ID, LAST_DAY, is_daily_id
from .upgrade import Json

MAX_HINTS = 10_000
MAX_CHALLENGE = 16_000  # characters; a link's line has 4,000 at most
LAST_PUZZLE = 16_383

_DEFAULTS = tuple(StoredGame._field_defaults.values())  # of the fields that are often left out
_ALWAYS = StoredGame._fields[: -len(_DEFAULTS)]
_NO_CARD = "--"
_BOARD = re.compile(rf"(?:(?:\w\w){{0,52}}/){{{len(COLUMNS)}}}(?:\w\w|--){{0,{len(CELLS)}}}")
_SITTING = re.compile(r"[0-9a-f]{8}")


def write_game(game: StoredGame) -> Json:
    fields: Json = dict(zip(_ALWAYS, game, strict=False))
    if (rest := game[len(_ALWAYS) :]) != _DEFAULTS:
        named = zip(StoredGame._field_defaults, rest, _DEFAULTS, strict=True)
        fields |= {name: value for name, value, default in named if value is not default}
    fields["start"] = _write_start(game.start)
    fields["hinted"] = sorted(game.hinted)[:MAX_HINTS]
    fields["seconds"], fields["undos"] = min(game.seconds, MAX_COUNT), min(game.undos, MAX_COUNT)
    if game.challenge:
        steps, seconds = game.challenge
        seconds = seconds and min(seconds, MAX_COUNT)
        fields["challenge"] = {"steps": write_steps(steps), "seconds": seconds}
    return fields


def read_game(value: object) -> StoredGame:
    """Its own steps are not played yet: `checked` does that."""
    fields = of_kind(dict, value, "games")

    def flag(key: str, default: bool | None = None) -> bool:
        return of_kind(bool, fields.get(key, default), key)

    start = _read_start(fields.get("start"))
    hinted = at_most(MAX_HINTS, list, fields.get("hinted"), "hinted")
    sittings = at_most(SITTINGS_KEPT, dict, fields.get("sittings"), "sittings")
    game = StoredGame(
        id=matching(GAME_ID, fields.get("id"), "id"),
        category=one_of(Category, fields.get("category"), "category"),
        start=start,
        day=whole_or_none(fields.get("day"), "day", 1, LAST_DAY),
        practice=flag("practice"),
        steps=of_kind(str, fields.get("steps"), "steps"),
        cursor=whole(fields.get("cursor"), "cursor"),
        started=flag("started"),
        won=flag("won", False),
        seconds=_read_seconds(fields.get("seconds")),
        undos=whole(fields.get("undos"), "undos"),
        hinted=frozenset(whole(fingerprint, "hinted", 0, 2**32) for fingerprint in hinted),
        assisted=flag("assisted"),
        moved=serial(fields.get("moved"), "moved"),
        touched=serial(fields.get("touched"), "touched"),
        sittings={
            matching(_SITTING, name, "sittings"): serial(moved, "sittings")
            for name, moved in sittings.items()
        },
        late=flag("late", False),
        challenge=_read_challenge(fields.get("challenge"), start),
        par=whole_or_none(fields.get("par"), "par"),
        fewest_cells=whole_or_none(fields.get("fewest_cells"), "fewest_cells", 0, len(CELLS)),
        puzzle=whole_or_none(fields.get("puzzle"), "puzzle", 0, LAST_PUZZLE),
        is_mistake=flag("is_mistake", False),
        missed=flag("missed", False),
        examined=flag("examined", False),
    )
    if not _is_possible(game):
        raise Damaged(Unusable.BAD_GAME())
    return game


def checked(game: StoredGame) -> tuple[StoredGame, Damaged | None]:
    """As much of `game` as the rules allow, and the fault if that is not all of it."""
    reading = read_steps(game.start, game.steps)
    fault = _fault_in(reading, game.start)
    if not fault and game.cursor > len(reading.steps):
        fault = Damaged(Unusable.OUT_OF_RANGE(key="cursor"))
    if fault:
        cursor = min(game.cursor, len(reading.steps))
        game = game._replace(steps=write_steps(reading.steps), cursor=cursor)
    return game._replace(won=reading.positions[game.cursor].is_won), fault


def write_mistake(mistake: Mistake) -> Json:
    written = {
        "position": _write_board(mistake.position),
        "move": write_steps([Step(mistake.move)]),
    }
    return written | {key: getattr(mistake, key) for key in ("serial", "day", "number", "won")}


def read_mistake(value: object) -> Mistake:
    fields = of_kind(dict, value, "mistakes")
    position = _read_board(fields.get("position"))
    steps = read_steps(Start.at(position), at_most(4, str, fields.get("move"), "move")).steps
    if not steps or not steps[0].move:
        raise Damaged(Unusable.UNKNOWN_VALUE(key="move"))
    return Mistake(
        serial=serial(fields.get("serial"), "serial"),
        day=whole(fields.get("day"), "day", 1, LAST_DAY),
        number=whole_or_none(fields.get("number"), "number", 1, LAST_DEAL),
        position=position,
        move=steps[0].move,
        won=of_kind(bool, fields.get("won"), "won"),
    )


def _is_possible(game: StoredGame) -> bool:
    if (game.category is Category.DAILY) != bool(game.day) or (game.late and not game.day):
        return False
    if game.start.number is None or game.mode is Mode.PUZZLES:
        return game.practice and not game.day
    if game.day and not game.practice:
        return is_daily_id(game.id, game.day)
    return not game.id.startswith("day-")


def _fault_in(reading: Reading, start: Start) -> Damaged | None:
    if reading.is_whole:
        return None
    phrase = Unusable.ILLEGAL_STEP if start.number else Unusable.ILLEGAL_BOARD_STEP
    return Damaged(phrase(step=len(reading.steps) + 1, number=start.number))


def _read_seconds(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 2 * MAX_COUNT:
        raise Damaged(Unusable.UNKNOWN_VALUE(key="seconds"))
    return float(min(value, MAX_COUNT))


def _read_challenge(value: object, start: Start) -> Challenge | None:
    if value is None:
        return None
    fields = of_kind(dict, value, "challenge")
    reading = read_steps(start, at_most(MAX_CHALLENGE, str, fields.get("steps"), "challenge"))
    if not reading.is_whole or not reading.positions[-1].is_won:
        raise Damaged(Unusable.UNKNOWN_VALUE(key="challenge"))
    return Challenge(reading.steps, whole_or_none(fields.get("seconds"), "seconds"))


def _write_start(start: Start) -> Json:
    if start.number is None:
        return {"board": _write_board(start.position())}
    return {"deal": start.number, "cells": start.cells}


def _read_start(value: object) -> Start:
    fields = of_kind(dict, value, "start")
    if "board" in fields:
        return Start.at(_read_board(fields["board"]))
    number = whole(fields.get("deal"), "deal", 1, LAST_DEAL)
    return Start(number, whole(fields.get("cells"), "cells", 0, len(CELLS)))


def _write_board(position: Position) -> str:
    """The eight columns and then the cells, with `/` between them. Any other card is up."""
    piles = (*position.columns, position.cells)
    return "/".join("".join(card.code if card else _NO_CARD for card in pile) for pile in piles)


def _read_board(value: object) -> Position:
    *columns, cells = (
        re.findall("..", pile) for pile in matching(_BOARD, value, "board").split("/")
    )
    codes = [code for pile in (*columns, cells) for code in pile if code != _NO_CARD]
    up = tuple(KING - "".join(codes)[1::2].count(suit) for suit in SUIT_LETTERS)
    if sorted(codes) != sorted(c for c, (rank, suit) in CARD_BY_CODE.items() if rank > up[suit]):
        raise Damaged(Unusable.UNKNOWN_VALUE(key="board"))
    return Position(tuple(map(_cards, columns)), tuple(map(CARD_BY_CODE.get, cells)), up)


def _cards(codes: list[str]) -> tuple[Card, ...]:
    return tuple(CARD_BY_CODE[code] for code in codes)
