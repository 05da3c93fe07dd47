"""The games that a player holds: one on the table in each mode, and unfinished ones aside."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .copier import Copier
from .games import Game, Mode, StoredGame
from .ledger import Ledger
from .records import Category, Ending
from .serials import Serials

KEPT_SHOWN = 5
KEPT_STORED = 12
UNDECIDED_STORED = 24  # room for the games of other devices, after imports
DAILIES_STORED = 31
OTHER_LINE = "other-"  # begins the id of a line that gave way to another device's


class Place(NamedTuple):
    """Where the player was."""

    serial: int = 0
    day: int = 0  # of that visit
    mode: Mode = Mode.FREE
    level: Category = Category.EASY
    games: tuple[str, ...] = ()  # the ids of those on the table


class Choice(NamedTuple):
    """The ids of the games to keep, those with the best claim first."""

    deals: list[str]
    dailies: list[str]


def worth_keeping(games: Iterable[Game | StoredGame], ledger: Ledger) -> Choice:
    """Every window chooses alike, so a game that one lets go does not return from another."""
    undecided, decided, dailies = [], [], []
    for game in sorted(games, key=lambda game: (game.touched, game.id), reverse=True):
        play = game.session if isinstance(game, Game) else game
        if ledger.is_over(game.id) or game.mode is Mode.PUZZLES:
            continue
        is_practice = game.practice and not game.id.startswith(OTHER_LINE)
        if game.day and not game.practice:
            if play.started or play.assisted:  # dealing the day afresh must not wipe its hints
                dailies.append(game.id)
        elif play.started and (is_practice or ledger.ending(game.id) is Ending.LOST):
            decided.append(game.id)
        elif play.started:
            undecided.append(game.id)
    deals = undecided[:UNDECIDED_STORED] + decided[: max(0, KEPT_STORED - len(undecided))]
    return Choice(deals, dailies[:DAILIES_STORED])


class Shelf:
    def __init__(self, ledger: Ledger, serials: Serials, copier: Copier) -> None:
        self._ledger = ledger
        self._serials = serials
        self._copier = copier
        self._table: dict[Mode, Game] = {}
        self._aside: dict[str, Game] = {}
        self.given_up: Game | None = None  # while its loss can still be withdrawn

    @property
    def table(self) -> Mapping[Mode, Game]:
        return self._table

    @property
    def aside(self) -> Mapping[str, Game]:
        return self._aside

    @property
    def games(self) -> list[Game]:
        """Those on the table, then the rest from the newest."""
        return [*self._table.values(), *sorted(self._aside.values(), key=lambda g: -g.touched)]

    @property
    def kept(self) -> Sequence[Game]:
        games = [self._aside[game_id] for game_id in self._choice().deals]
        shown = [game for game in games if game is not self.given_up][:KEPT_SHOWN]
        return sorted(shown, key=lambda game: -game.touched)

    @property
    def earlier_dailies(self) -> Sequence[Game]:
        games = (self._aside[game_id] for game_id in self._choice().dailies)
        return sorted((g for g in games if g.session.started), key=lambda game: -(game.day or 0))

    def copies(self) -> dict[str, StoredGame]:
        return self._copier.copy_all(self._table.values(), self._aside.values())

    def held(self, game_id: str) -> Game | None:
        return next((game for game in self.games if game.id == game_id), None)

    def put(self, game: Game) -> None:
        """On the table, in place of its mode's game."""
        if self._table.get(game.mode) is not game:
            self._aside.pop(game.id, None)
            self.clear(game.mode)
            self._table[game.mode] = game

    def put_stored(self, games: Iterable[StoredGame]) -> None:
        # All leave the shelf first, or making room for one could push another off it.
        taken = [
            self._aside.pop(g.id) if g.id in self._aside else self._copier.in_play(g) for g in games
        ]
        for game in taken:
            self.put(game)

    def clear(self, mode: Mode) -> None:
        """Take a mode's game off the table, and keep it if it is worth keeping."""
        game = self._table.pop(mode, None)
        if game and not game.session.is_won:
            game.touched = self._serials.next()
            self._aside[game.id] = game
        choice = self._choice()
        staying = {*choice.deals, *choice.dailies}
        self._aside = {
            game.id: game
            for game in self._aside.values()
            if game.id in staying or game is self.given_up
        }

    def follow(self, merged: Mapping[str, StoredGame], staying: Iterable[StoredGame]) -> set[Mode]:
        """Take on the merged games. Returns the modes whose game was won elsewhere."""
        held, vacated = {game.id: game for game in self.games}, set()
        for mode, game in list(self._table.items()):
            del self._table[mode]
            if game.id in merged:
                game = self._copier.in_play(merged[game.id], game)
            if game.mode is mode and (game.session.is_won or not self._ledger.is_over(game.id)):
                self._table[mode] = game
            else:
                vacated.add(mode)
        on_table = {game.id for game in self._table.values()}
        self._aside = {}
        for stored in staying:
            if stored.mode is Mode.PUZZLES:
                if Mode.PUZZLES not in self._table:
                    self._table[Mode.PUZZLES] = self._copier.in_play(stored)
            elif (
                stored.id not in on_table and not stored.won and (stored.started or stored.assisted)
            ):
                self._aside[stored.id] = self._copier.in_play(stored, held.get(stored.id))
        lost, self.given_up = self.given_up, None
        if lost and self._ledger.ending(lost.id) is Ending.LOST and lost.id not in on_table:
            self.given_up = self._aside.setdefault(lost.id, lost)
        return vacated

    def _choice(self) -> Choice:
        return worth_keeping(self._aside.values(), self._ledger)
