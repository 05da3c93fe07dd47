"""Turns games in play into stored ones and back, and notes when their cards last moved."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

from ..core.session import Step
from ..core.steps import write_steps
from .games import SITTINGS_KEPT, Game, StoredGame
from .merging import latest
from .serials import Serials


class Copier:
    def __init__(self, serials: Serials, rng: Random) -> None:
        self._serials = serials
        self._rng = rng
        self._last: dict[str, tuple[StoredGame, list[Step]]] = {}  # each game as last copied

    def has_moved(self, game: Game) -> bool:
        """Since it was last copied."""
        last, steps = self._last.get(game.id, (None, []))
        return game.session.steps != steps or game.session.cursor != (last.cursor if last else 0)

    def copy_all(self, table: Iterable[Game], aside: Iterable[Game]) -> dict[str, StoredGame]:
        copies = {game.id: self._copied(game) for game in table}
        for game in aside:  # setting one aside touches it, and then only a review can change it
            last = self._last.get(game.id)
            marks = game.touched, game.session.assisted
            is_as_copied = last and (last[0].touched, last[0].assisted) == marks
            copies[game.id] = last if last and is_as_copied else self._copied(game)
        self._last = copies
        return {game_id: copy for game_id, (copy, _) in copies.items()}

    def copy(self, game: Game, moved: int | None = None) -> StoredGame:
        """With no serial for `moved`, its steps are taken to be those last copied."""
        session, last = game.session, self._last.get(game.id, (None, []))[0]
        steps, sittings = (last.steps, last.sittings) if last else ("", {})
        if moved is None:
            moved = last.moved if last else 0
        else:
            steps = write_steps(session.steps)
            sittings = latest({**sittings, self._sitting: moved}, SITTINGS_KEPT)
        return StoredGame(
            id=game.id,
            category=game.category,
            start=session.start,
            day=game.day,
            practice=game.practice,
            steps=steps,
            cursor=session.cursor,
            started=session.started,
            won=session.is_won,
            seconds=round(session.seconds, 3),
            undos=session.undos,
            hinted=frozenset(session.hinted),
            assisted=session.assisted,
            moved=moved,
            touched=game.touched,
            sittings=sittings,
            late=game.late,
            challenge=game.challenge,
            par=game.par,
            fewest_cells=game.fewest_cells,
            puzzle=game.puzzle,
            is_mistake=game.is_mistake,
            missed=game.missed,
        )

    def in_play(self, stored: StoredGame, game: Game | None = None) -> Game:
        """`game` itself if its cards lie as stored, so that a drag or a hint can go on."""
        last = self._last.get(stored.id, (None, []))[0]
        if game and last == stored:
            return game
        if game and last and _cards_of(last) == _cards_of(stored):
            stored.update(game)
        else:
            game = stored.opened()
        self._last[stored.id] = stored, list(game.session.steps)
        return game

    def _copied(self, game: Game) -> tuple[StoredGame, list[Step]]:
        if not self.has_moved(game):
            return self.copy(game), self._last.get(game.id, (None, []))[1]
        game.touched = self._serials.next()
        return self.copy(game, game.touched), list(game.session.steps)

    @cached_property
    def _sitting(self) -> str:
        return f"{self._rng.getrandbits(32):08x}"


def _cards_of(game: StoredGame) -> tuple[object, ...]:
    return game.start, game.steps, game.cursor
