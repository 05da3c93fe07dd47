"""Keeps one window's live profile and its snapshot in step, in both directions."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from ..core.session import Session, Step
from ..core.start import Start
from ..player.games import Game, Mode
from ..player.profile import Profile
from ..player.records import Outcome, Result
from ..player.settings import Settings
from .codec import Save
from .snapshot import SavedGame, Setting, Snapshot, Table
from .steps import replay, write_steps


class Replica:
    """Windows share games, results and settings, but each has its own table."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.snapshot = Snapshot()
        # The profile as it last stood, which tells the player's changes from merged ones.
        self._games: dict[str, tuple[SavedGame, list[Step]]] = {}
        self._settings = profile.settings
        self._table: Table | None = self._current_table()

    def capture(self) -> None:
        """Bring the snapshot up to date with what the player has done."""
        profile = self._profile
        profile.settle()
        profile.unsaved.clear()
        before = self._games
        self._games = {game.id: self._capture_game(game) for game in self._live_games()}
        played = any(self._games[game.id] != before.get(game.id) for game in profile.table.values())
        table = self.snapshot.table
        if played or self._table != self._current_table():
            self._table = table = self._current_table()
            table = table._replace(stamp=profile.stamps.next(), day=profile.today_number)
        changed = {
            name: Setting(profile.stamps.next(), value)
            for name, value in vars(profile.settings).items()
            if value != getattr(self._settings, name)
        }
        self._settings = profile.settings
        saved = {game_id: game for game_id, (game, _) in self._games.items()}
        ours = Snapshot(table, saved, changed, profile.typed, profile.dealer.served)
        left = before.keys() - saved.keys()
        games = {key: game for key, game in self.snapshot.games.items() if key not in left}
        self.snapshot = replace(self.snapshot, games=games).merged(ours).pruned(profile.ledger)

    def absorb(self, saves: Sequence[Save], archived: Sequence[Result] = ()) -> None:
        """Merge what others have saved. What the player has just done counts as later."""
        profile = self._profile
        results = [*archived, *(result for save in saves for result in save.results)]
        profile.stamps.observe(max((result.stamp for result in results), default=0))
        for save in saves:
            profile.stamps.observe(save.snapshot.latest_stamp)
        self._yield_to(results)
        self.capture()
        profile.ledger.add(results)
        for save in saves:
            self.snapshot = self.snapshot.merged(save.snapshot)
        self._update_profile()

    def take_seat(self, table: Table) -> None:
        """Go on from where `table` was left, except in a mode that has a game in progress."""
        profile = self._profile
        busy = {mode for mode, game in profile.table.items() if _is_in_progress(game)}
        if Mode.FREE not in busy and profile.level is not table.level:
            profile.table.pop(Mode.FREE, None)
            profile.level = table.level
        if not busy:
            profile.mode = table.mode
        self._seat(table, set(Mode) - busy)
        is_as_stored = table == self.snapshot.table and not busy
        self._table = self._current_table() if is_as_stored else None
        daily, today = profile.table.get(Mode.DAILY), profile.today_number
        is_same_visit = table.day == today and table.mode is Mode.DAILY
        if daily and daily.day != today and not is_same_visit and Mode.DAILY not in busy:
            profile.clear(Mode.DAILY)
        profile.refresh_day()

    def _seat(self, table: Table, modes: Collection[Mode]) -> None:
        profile = self._profile
        seated = {game.id for game in profile.table.values()}
        games = [
            profile.aside.pop(saved.id) if saved.id in profile.aside else self._new(saved)
            for saved in map(self.snapshot.games.get, table.games)
            if saved and saved.id not in seated and saved.mode in modes
        ]
        for game in games:
            if game.mode in profile.table:
                profile.clear(game.mode)
            profile.table[game.mode] = game

    def _yield_to(self, results: Sequence[Result]) -> None:
        """Put this window's unsaved results after `results`, which were stored first."""
        profile = self._profile
        profile.settle()
        ours = {*profile.unsaved, *(game.id for game in profile.table.values())}
        won_elsewhere = {
            result.id
            for result in results
            if result.id in ours and result.won and result != profile.ledger.results.get(result.id)
        }
        for game in profile.table.values():
            if game.id in won_elsewhere and game.session.started and self._has_moved(game):
                profile.make_practice(game)
        for result in sorted(profile.unsaved.values(), key=lambda result: result.stamp):
            profile.ledger.discard(result.id)
            if result.id not in won_elsewhere:
                profile.ledger.add([result._replace(stamp=profile.stamps.next())])

    def _update_profile(self) -> None:
        profile, merged = self._profile, self.snapshot
        self.snapshot = merged.pruned(profile.ledger)
        values: dict[str, Any] = {name: each.value for name, each in merged.settings.items()}
        if (settings := Settings(**values)) != profile.settings:
            profile.settings = self._settings = settings
        profile.typed = dict(merged.typed)
        profile.dealer.served.update(merged.served)

        live = {game.id: game for game in self._live_games()}
        vacated = set()
        for mode, game in list(profile.table.items()):
            profile.table[mode] = game = self._updated(game, merged.games.get(game.id))
            if self._is_obsolete(game):
                vacated.add(profile.table.pop(mode).mode)
        on_table = {game.id for game in profile.table.values()}
        profile.aside = {
            saved.id: self._updated(live[saved.id], saved) if saved.id in live else self._new(saved)
            for saved in self.snapshot.games.values()
            if saved.id not in on_table and not saved.won and (saved.started or saved.assisted)
        }
        # Where this window's game was finished elsewhere, it shows what was played next.
        self._seat(self.snapshot.table, vacated)
        self._table = self._current_table()
        given_up, profile.given_up = profile.given_up, None
        if given_up and profile.is_given_up(given_up) and given_up.id not in self._table.games:
            profile.given_up = profile.aside.setdefault(given_up.id, given_up)

    def _is_obsolete(self, game: Game) -> bool:
        return self._profile.ledger.outcome(game.id) is Outcome.WON and not game.session.is_won

    def _live_games(self) -> list[Game]:
        return [*self._profile.table.values(), *self._profile.aside.values()]

    def _current_table(self) -> Table:
        profile = self._profile
        games = tuple(profile.table[mode].id for mode in Mode if mode in profile.table)
        return Table(mode=profile.mode, level=profile.level, games=games)

    def _has_moved(self, game: Game) -> bool:
        saved, steps = self._games.get(game.id, (None, []))
        return game.session.steps != steps or game.session.cursor != (saved.cursor if saved else 0)

    def _capture_game(self, game: Game) -> tuple[SavedGame, list[Step]]:
        session, known = game.session, self._games.get(game.id)
        if self._has_moved(game):
            moved = game.touched = self._profile.stamps.next()
            text, steps = write_steps(session.steps), list(session.steps)
        else:
            moved, text, steps = (
                (known[0].moved, known[0].steps, known[1]) if known else (0, "", [])
            )
        saved = SavedGame(
            id=game.id,
            category=game.category,
            number=session.number,
            day=game.day,
            practice=game.practice,
            steps=text,
            cursor=session.cursor,
            started=session.started,
            won=session.is_won,
            seconds=round(session.seconds, 3),
            undos=session.undos,
            hinted=frozenset(session.hinted),
            assisted=session.assisted,
            moved=moved,
            touched=game.touched,
        )
        return saved, steps

    def _updated(self, game: Game, saved: SavedGame | None) -> Game:
        """`game` itself if its board is as saved, so that a drag or a hint can go on."""
        if saved is None or saved == (known := self._games[game.id][0]):
            return game
        if (saved.number, saved.steps, saved.cursor) != (known.number, known.steps, known.cursor):
            return self._new(saved)
        return self._with_counters(game, saved)

    def _new(self, saved: SavedGame) -> Game:
        steps, positions, _ = replay(saved.number, saved.steps)
        session = Session(Start(saved.number))
        session.steps, session.positions = list(steps), list(positions)
        session.cursor = saved.cursor
        game = Game(saved.id, saved.category, session, saved.day, saved.practice)
        return self._with_counters(game, saved)

    def _with_counters(self, game: Game, saved: SavedGame) -> Game:
        session = game.session
        session.started, session.seconds, session.undos = saved.started, saved.seconds, saved.undos
        session.hinted, session.assisted = set(saved.hinted), saved.assisted
        game.touched = saved.touched
        self._games[game.id] = saved, list(session.steps)
        return game


def _is_in_progress(game: Game) -> bool:
    return game.session.started and not game.session.is_won
