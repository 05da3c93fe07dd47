"""An export: reading one, and settling the games that two devices have both played."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..core.messages import Message
from ..player.games import Mode, StoredGame
from ..player.history import CHARACTERS_STORED
from ..player.ledger import Ledger
from ..player.serials import PER_DAY
from ..player.shelf import OTHER_LINE
from .codec import Reader, write_past, write_save
from .document import checksum, read_document, write_document
from .game_codec import checked
from .notices import Damaged, Imported, SaveError, Unusable
from .snapshot import Past, Save
from .upgrade import Json

MAX_IMPORT_BYTES = 128 * 2**20  # some 1,800,000 results
MAX_IMPORT_STEPS = 200_000  # in unfinished games; each is played through the rules
_FURTHEST_AHEAD = 10_000 * 366 * PER_DAY  # beyond any clock, however wrong


class Export(NamedTuple):
    save: Save
    past: Past

    @property
    def text(self) -> str:
        return write_document(write_save(self.save) | write_past(self.past))

    @property
    def games(self) -> Mapping[str, StoredGame]:
        """Each as it was last played."""
        return {**self.past.finished, **self.save.snapshot.games}


def read_export(data: bytes, now: int) -> Export:
    """The whole of it, or else a `SaveError` that says what is wrong. `now` is a serial."""
    if len(data) > MAX_IMPORT_BYTES:
        raise SaveError(Unusable.TOO_LARGE(megabytes=MAX_IMPORT_BYTES >> 20))
    # Mail and editors may add a byte order mark, or turn the text into UTF-16.
    text = data.decode(json.detect_encoding(data), errors="replace").strip().removesuffix("\x1a")
    if not text:
        raise SaveError(Unusable.EMPTY())
    document = read_document(text)
    _check_steps(document)
    reader = Reader(document)
    save = reader.save()
    if save.archived or "finished" not in document:
        raise SaveError(Unusable.ONE_PART())
    past = reader.past()
    if sum(len(game.steps) for game in past.finished.values()) > CHARACTERS_STORED:
        raise Damaged(Unusable.TOO_LONG(key="finished"))
    for game in past.finished.values():
        played, fault = checked(game)
        if played != game or game.practice:
            raise fault or Damaged(Unusable.BAD_GAME())
    if max(save.latest_serial, past.latest_serial) > now + _FURTHEST_AHEAD:
        raise Damaged(Unusable.FAR_FUTURE())
    return Export(save, past)


def _check_steps(document: Json) -> None:
    games = document.get("games")
    if isinstance(games, list):
        lines = (str(game.get("steps")) for game in games if isinstance(game, dict))
        if sum(len(line.replace("+", " ").split()) for line in lines) > MAX_IMPORT_STEPS:
            raise SaveError(Unusable.TOO_MANY_MOVES(limit=MAX_IMPORT_STEPS))


def reconciled(theirs: Export, ours: Export, ledger: Ledger) -> tuple[Export, list[str]]:
    """`theirs`, so changed that merging it loses no line of play, and the ids of the lines saved.

    Between windows the line played last stands, because the player saw the other one go.
    """
    games, finished = dict(theirs.save.snapshot.games), dict(theirs.past.finished)
    their_games, won_there = theirs.games, {r.id for r in theirs.save.results if r.won}
    others = []
    for key, mine in ours.games.items():
        incoming = their_games.get(key)
        if incoming and incoming.steps != mine.steps and mine.mode is not Mode.PUZZLES:
            staying, other = _choose(mine, incoming)
            if key in games or key in ours.save.snapshot.games:
                games[key] = staying
            if other and (key in finished or key in ours.past.finished):
                finished[key] = staying
            others += [other] if other else []
        elif not incoming and key in won_there and mine.started and not ledger.is_over(key):
            others.append(mine)  # the win's own moves are no longer kept
    practice = {game.id: game for game in map(_as_practice, others)}
    snapshot = replace(theirs.save.snapshot, games=practice | games)
    save, past = theirs.save._replace(snapshot=snapshot), theirs.past._replace(finished=finished)
    return Export(save, past), list(practice)


def _choose(ours: StoredGame, theirs: StoredGame) -> tuple[StoredGame, StoredGame | None]:
    """The copy that stays, and the other if its line would be lost."""
    if ours.goes_on_from(theirs):
        return ours.merged(theirs), None
    if ours.won or theirs.won:
        staying = ours.merged(theirs)
        other = theirs if staying.steps == ours.steps else ours
    else:
        other, staying = sorted(
            (ours, theirs), key=lambda g: (len(g.steps.split()), g.moved, g.steps)
        )
        if theirs.goes_on_from(ours):
            other, staying = ours, theirs
        staying = staying._replace(moved=max(staying.moved, other.moved + 1)).merged(other)
    is_part = not other.started or f"{staying.steps} ".startswith(f"{other.steps} ")
    return staying, None if is_part else other


def _as_practice(game: StoredGame) -> StoredGame:
    """Both devices give it the same id. A won line goes back to its start, for Redo to play."""
    return game._replace(
        id=OTHER_LINE + checksum(game.id) + checksum(game.steps),
        practice=True,
        cursor=0 if game.won else game.cursor,
        won=False,
        examined=False,
    )


def summary(*, results: int, games: int, changed: bool) -> Message:
    if results and games:
        return Imported.BOTH(
            results=Imported.RESULT_COUNT(count=results), games=Imported.GAME_COUNT(count=games)
        )
    if results or games:
        return Imported.RESULTS(count=results) if results else Imported.GAMES(count=games)
    return Imported.NO_GAMES() if changed else Imported.NOTHING()
