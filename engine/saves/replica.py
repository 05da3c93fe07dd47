"""Keeps one window's live profile and its snapshot in step, in both directions."""

from collections.abc import Collection, Sequence
from typing import Any

from ..games import Game, Mode
from ..profile import Profile
from ..records import Outcome, Result
from ..session import Session, Step
from ..settings import Settings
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
        self._table = self._current_table()

    def capture(self) -> None:
        """Bring the snapshot up to date with what the player has done."""
        profile = self._profile
        profile.settle()
        profile.unsaved.clear()
        before, games = self._games, self._live_games()
        self._games = {game.id: self._capture_game(game) for game in games}
        played = any(self._games[game.id] != before.get(game.id) for game in profile.table.values())
        table = self.snapshot.table
        if played or self._table != self._current_table():
            self._table = self._current_table()
            table = self._table._replace(stamp=profile.stamps.next(), day=profile.today_number)
        changed = {
            name: Setting(profile.stamps.next(), value)
            for name, value in vars(profile.settings).items()
            if value != getattr(self._settings, name)
        }
        self._settings = profile.settings
        saved = {game_id: game for game_id, (game, _) in self._games.items()}
        ours = Snapshot(table, saved, changed, profile.typed, profile.dealer.served)
        self.snapshot = self.snapshot.merged(ours).pruned(profile.ledger)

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

    def take_seat(self, table: Table, game_ids: Collection[str]) -> None:
        """Move to another window's or device's table, except from a game in progress."""
        profile = self._profile
        was_idle = not any(map(_is_in_progress, profile.table.values()))
        for game in map(self._game_for, game_ids):
            current = profile.table.get(game.mode) if game else None
            if game and not (current and _is_in_progress(current)):
                profile.clear(game.mode)
                profile.aside.pop(game.id, None)
                profile.table[game.mode] = game
        if was_idle:
            profile.mode, profile.level = table.mode, table.level
        if table == self.snapshot.table:
            self._table = self._current_table()
        daily = profile.table.get(Mode.DAILY)
        is_later_visit = table.day != profile.today_number
        if is_later_visit and daily and daily.id in game_ids and daily.day != profile.today_number:
            profile.clear(Mode.DAILY)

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
        if given_up := profile.given_up:
            profile.given_up = None
            if profile.is_given_up(given_up):
                profile.given_up = profile.aside.setdefault(given_up.id, given_up)
        self._follow_the_winner(vacated)
        self._table = self._current_table()

    def _follow_the_winner(self, vacated: Collection[Mode]) -> None:
        """Where this window's game was finished elsewhere, show what was played next."""
        profile = self._profile
        for game in map(self._game_for, self.snapshot.table.games):
            if game and game.mode in vacated:
                profile.aside.pop(game.id, None)
                profile.table[game.mode] = game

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

    def _game_for(self, game_id: str) -> Game | None:
        """The live game of that id, unless it is on the table already or is gone."""
        if any(game.id == game_id for game in self._profile.table.values()):
            return None
        saved = self.snapshot.games.get(game_id)
        return self._profile.aside.get(game_id) or (self._new(saved) if saved else None)

    def _updated(self, game: Game, saved: SavedGame | None) -> Game:
        """`game` itself if its board is as saved, so that a drag or a hint can go on."""
        if saved is None or saved == (known := self._games[game.id][0]):
            return game
        if (saved.number, saved.steps, saved.cursor) != (known.number, known.steps, known.cursor):
            return self._new(saved)
        return self._with_counters(game, saved)

    def _new(self, saved: SavedGame) -> Game:
        steps, positions, _ = replay(saved.number, saved.steps)
        session = Session(saved.number, positions[0])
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
