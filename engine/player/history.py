"""The last finished games, with their moves."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from .games import Game, StoredGame
from .ledger import Ledger
from .records import Ending

GAMES_STORED = 210  # 200, and room for losses that are then withdrawn
CHARACTERS_STORED = 300_000  # of steps; 200 games of 400 moves


class History:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._games: dict[str, StoredGame] = {}

    @property
    def games(self) -> Mapping[str, StoredGame]:
        """By id, the latest first. A change makes a new mapping."""
        return self._games

    def game(self, game_id: str) -> Game | None:
        """A result's game as it ended, to be looked at."""
        stored = self._games.get(game_id)
        return stored.opened() if stored else None

    def unexamined_loss(self) -> Game | None:
        """The latest given-up game that has not been searched for a mistake."""
        games = (game for game in self._games.values() if not game.examined)
        lost = next((game for game in games if self._ledger.ending(game.id) is Ending.LOST), None)
        return lost.opened() if lost else None

    def mark_examined(self, game_id: str) -> None:
        if stored := self._games.get(game_id):
            self._games = {**self._games, game_id: stored._replace(examined=True)}

    def add(self, games: Iterable[StoredGame]) -> None:
        news: dict[str, StoredGame] = {}
        for game in games:
            known = news.get(game.id) or self._games.get(game.id)
            # A friend's line would have to be played through at every start.
            merged = (known.merged(game) if known else game)._replace(challenge=None)
            if merged != known:
                news[game.id] = merged
        if news:
            self._games = _latest({**self._games, **news}.values())

    def discard(self, game_id: str) -> None:
        self._games = {key: game for key, game in self._games.items() if key != game_id}


def _latest(games: Iterable[StoredGame]) -> dict[str, StoredGame]:
    games = sorted(games, key=lambda game: (game.touched, game.id), reverse=True)[:GAMES_STORED]
    totals = accumulate(len(game.steps) for game in games)
    return {g.id: g for g, total in zip(games, totals, strict=True) if total <= CHARACTERS_STORED}
