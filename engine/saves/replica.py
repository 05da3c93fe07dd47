"""Keeps one window's live profile and its snapshot in step, in both directions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter

from ..player.games import StoredGame
from ..player.profile import Profile
from ..player.records import Ending, Result
from ..player.settings import Settings
from ..player.shelf import Place
from .snapshot import Past, Save, Setting, Snapshot


class Replica:
    """Windows share games, results and settings, but each has its own table."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.snapshot = Snapshot()
        # The profile as it last stood, which tells the player's changes from merged ones.
        self._games: dict[str, StoredGame] = {}
        self._settings = profile.settings
        self._place: Place | None = profile.place

    @property
    def past(self) -> Past:
        return Past(self._profile.history.games, self._profile.mistakes.stored)

    def capture(self) -> None:
        """Bring the snapshot up to date with what the player has done."""
        profile, before = self._profile, self._games
        profile.settle()
        profile.scorer.mark_saved()
        self._games = games = profile.shelf.copies()
        place, here = self.snapshot.place, profile.place
        if here != self._place or any(games[key] != before.get(key) for key in here.games):
            self._place = here
            place = here._replace(serial=profile.serials.next(), day=profile.today_number)
        changed = {
            name: Setting(profile.serials.next(), value)
            for name, value in vars(profile.settings).items()
            if value != getattr(self._settings, name)
        }
        self._settings = profile.settings
        ours = Snapshot(
            place=place,
            games=games,
            settings=changed,
            typed=profile.typed,
            served=profile.dealer.served,
            puzzles=profile.puzzles,
            fresh_start=profile.ledger.fresh_start,
        )
        left = before.keys() - games.keys()
        others = {key: game for key, game in self.snapshot.games.items() if key not in left}
        self.snapshot = replace(self.snapshot, games=others).merged(ours).pruned(profile.ledger)
        # Its par may be worked out after a game is won.
        profile.history.add(game for game in games.values() if game.won and not game.practice)

    def absorb(self, saves: Sequence[Save], archived: Sequence[Result] = ()) -> None:
        """Merge what others have saved. What the player has just done counts as later."""
        profile = self._profile
        loose = [result for save in saves for result in save.results]
        profile.serials.observe(max(map(attrgetter("serial"), archived), default=0))
        for save in saves:
            profile.serials.observe(save.latest_serial)
        profile.yield_to(chain(archived, loose))
        self.capture()
        profile.ledger.add(archived)
        profile.ledger.add(loose)
        merged = self.snapshot
        for save in saves:
            merged = merged.merged(save.snapshot)
        self.snapshot = merged.pruned(profile.ledger)
        self._hand_over(merged)

    def absorb_past(self, pasts: Sequence[Past]) -> None:
        profile = self._profile
        for past in pasts:
            profile.serials.observe(past.latest_serial)
            profile.history.add(past.finished.values())
            profile.mistakes.merge(past.mistakes)
        # A game may have ended and not reached the history: in format 1, or just before a kill.
        profile.history.add(
            game
            for game in self.snapshot.games.values()
            if game.id not in profile.history.games
            and profile.ledger.ending(game.id) is (Ending.WON if game.won else Ending.LOST)
        )

    def go_on_from(self, place: Place) -> None:
        taken = self._profile.go_on_from(place, self.snapshot.games_at(place))
        self._place = taken if place == self.snapshot.place else None
        self._games |= {game.id: game for game in self.snapshot.games_at(place)}

    def _hand_over(self, merged: Snapshot) -> None:
        profile = self._profile
        values = {name: setting.value for name, setting in merged.settings.items()}
        if (settings := Settings.from_values(values)) != profile.settings:
            profile.settings = self._settings = settings
        profile.typed, profile.puzzles = dict(merged.typed), merged.puzzles
        profile.dealer.served.update(merged.served)
        profile.ledger.count_from(merged.fresh_start)
        vacated = profile.shelf.follow(merged.games, self.snapshot.games.values())
        # Where this window's game was finished elsewhere, it shows what was played next.
        played_next = self.snapshot.games_at(merged.place)
        profile.shelf.put_stored(game for game in played_next if game.mode in vacated)
        self._games = profile.shelf.copies()
        self._place = profile.place
