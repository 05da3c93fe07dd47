"""The one way into and out of storage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from random import Random

from ..core.messages import Message
from ..player.banks import Banks
from ..player.profile import Profile
from ..player.records import Ending, Result
from ..player.shelf import Place
from .archive import PAGE_SIZE, Archive
from .codec import Reader, write_past, write_save
from .copies import TwoCopies
from .notices import Imported, Newer, Notice, SaveError, Unusable
from .replica import Replica
from .snapshot import Past, Save
from .storage import Storage, StorageError
from .transfer import Export, read_export, reconciled, summary

MAIN = "save.json"
HISTORY = "history.json"
LOOSE_RESULTS = 16  # once the head holds this many, they move to the archive
_ROOM_TO_PLAY_ON = 10_000  # characters that an import must leave free


class Store:
    def __init__(
        self,
        storage: Storage,
        banks: Banks,
        rng: Random,
        today: Callable[[], date],
        wall_clock: Callable[[], float],
        *,
        playing: bool = True,
    ) -> None:
        """Load the profile, with a game on the table if `playing`. Only `save` writes."""
        self.profile = Profile(banks, rng, today, wall_clock)
        self.problem: Message | None = None  # why the last load or save fell short
        self._storage = storage
        self._playing = playing
        self._head = TwoCopies(storage, MAIN, Reader.save, write_save)
        self._history = TwoCopies(storage, HISTORY, Reader.past, write_past, Past({}, ()))
        self._archive = Archive(storage)
        self._replica = Replica(self.profile)
        self._notices: list[Message] = []
        self._has_loaded = False
        self._must_look = True  # at more than whether the head has changed
        self._was_hurried = False
        self._history_is_behind = False
        self._loose: list[Result] | None = None  # the results that the archive lacks, if known
        with self._reporting():
            self._read()

    def save(self, *, hurried: bool = False) -> None:
        """Merge what is stored, then write what has changed. A failure becomes a notice.

        A `hurried` save stores the change too, but leaves what waits for a disk to `catch_up`.
        """
        # Only a whole save can show that a problem is over.
        self._was_hurried = hurried and not self.problem
        with self._reporting(), self._storage.lock():
            self._read()
            self._write()

    def catch_up(self) -> None:
        """Finish a hurried save. It costs nothing if there was none."""
        if self._was_hurried:
            self.save()

    def refresh(self) -> None:
        """Merge what other windows have saved, and put back whatever they wrote over."""
        self._must_look = True
        self.save()

    def start_afresh(self) -> None:
        """Leave every result so far out of the records, those of other windows too."""
        self.refresh()
        self.profile.start_afresh()
        self.save()

    def take_notices(self) -> list[Message]:
        notices: list[Message] = []
        for source in (self._head, self._history, self._archive):
            notices += source.notices
            source.notices = []
        notices, self._notices = notices + self._notices, []
        return [notice for index, notice in enumerate(notices) if notice not in notices[:index]]

    def export(self) -> str:
        """Everything, as one text. It works while storage does not, and writes nothing."""
        with self._reporting(as_proof=False):
            self._read()
        return self._everything().text

    def import_(self, data: bytes) -> Message:
        """Merge an export and say what it brought. Raises `SaveError`, with nothing changed."""
        profile, replica = self.profile, self._replica
        theirs = read_export(data, profile.serials.by_the_clock)
        is_readable = False
        with self._reporting(as_proof=False):
            self._read()
            is_readable = True
        ours, left_out = self._everything(), profile.records.left_out
        theirs, other_lines = reconciled(theirs, ours, profile.ledger)
        if is_readable:  # if not, nothing will be written, and the import lasts for this visit
            self._check_room(theirs, ours)

        snapshot = theirs.save.snapshot
        replica.absorb([theirs.save._replace(snapshot=replace(snapshot, place=Place()))])
        replica.absorb_past([theirs.past])
        merged = self._everything()
        results, before = merged.save.results - ours.save.results, ours.save.snapshot.games
        games = [g for key, g in merged.save.snapshot.games.items() if g != before.get(key)]
        if results or games:
            replica.go_on_from(snapshot.place)
        self.save()

        if count := sum(game.id in other_lines and game.id not in before for game in games):
            self._notices.append(Imported.PLAYED_DIFFERENTLY(count=count))
        if (count := profile.records.left_out - left_out) > 0:
            self._notices.append(Imported.LEFT_OUT(count=count))
        unfinished = (game.id for game in games if game.started and not game.won)
        return summary(
            results=sum(result.ending in (Ending.WON, Ending.LOST) for result in results),
            games=sum(profile.ledger.ending(key) is not Ending.LOST for key in unfinished),
            changed=merged != ours,
        )

    def _everything(self) -> Export:
        self._replica.capture()
        results = frozenset(self.profile.ledger.results.values())
        return Export(Save(self._replica.snapshot, results), self._replica.past)

    def _check_room(self, theirs: Export, ours: Export) -> None:
        """The head and the history grow by no more than the parts of `theirs` that are new."""
        results, our_games = theirs.save.results - ours.save.results, ours.games
        games = {key: game for key, game in theirs.games.items() if game != our_games.get(key)}
        if not results and not games and theirs.past.mistakes == ours.past.mistakes:
            return
        loose = results if len(results) < PAGE_SIZE else frozenset()
        rest = Save(replace(theirs.save.snapshot, games=games), loose)
        characters = 2 * len(Export(rest, theirs.past._replace(finished={})).text)
        try:
            with self._storage.lock():
                self._was_hurried = False
                self._read()
                self._write()
                characters += self._archive.room_for([*results, *self._loose_results()])
                self._head.check_room(characters + _ROOM_TO_PLAY_ON)
        except StorageError as error:
            raise SaveError(Unusable.NO_ROOM(problem=error.reason)) from error

    def _read(self) -> None:
        must_look, self._must_look = self._must_look, True
        try:
            # The head comes first: a result leaves it only after it has reached the archive.
            saves = self._head.read(thorough=must_look)
            if saves is not None:
                self._loose = None
                pasts = self._history.read(thorough=must_look)
                self._replica.absorb(saves, self._archive.scan())
                self._replica.absorb_past(pasts or ())
                if not self._has_loaded:
                    self._has_loaded = True
                    self._finish_loading(saves)
            self._must_look = self._archive.failure is not None
        finally:
            if self._playing:
                self.profile.deal_if_needed()

    def _finish_loading(self, saves: list[Save]) -> None:
        if not saves:
            return
        self._replica.go_on_from(max(save.snapshot.place for save in saves))
        expected = max(save.archived for save in saves)
        is_explained = self._archive.needs_repair or self._archive.failure
        if len(self.profile.ledger.results) < expected and not is_explained:
            self._notices.append(Notice.RESULTS_MISSING())

    def _write(self) -> None:
        self._replica.capture()
        loose = self._loose_results()
        # The head goes first, so that a result and its game land together. Only a large
        # import, which might not fit there, goes straight to the archive.
        if len(loose) < PAGE_SIZE:
            self._write_head()
        most_loose = PAGE_SIZE if self._was_hurried else LOOSE_RESULTS
        if len(loose) >= most_loose or self._archive.needs_repair:
            try:
                self._archive.add(loose)
            finally:
                self._write_head()
        self._write_history()

    def _write_head(self) -> None:
        save = Save(self._replica.snapshot, frozenset(self._loose_results()), self._archive.count)
        self._head.write(save, hurried=self._was_hurried)

    def _write_history(self) -> None:
        """A hurried save may leave it one change behind, since the head still has that game."""
        if self._history.holds(self._replica.past):
            return
        self._history_is_behind = self._was_hurried and not self._history_is_behind
        if not self._history_is_behind:
            self._replica.absorb_past(self._history.read(thorough=False) or ())
            self._history.write(self._replica.past)

    def _loose_results(self) -> list[Result]:
        ledger = self.profile.ledger
        suspects, ledger.changed = ledger.changed, set()
        if self._loose is None:
            self._loose = self._archive.lacking(ledger.results.values())
        else:
            suspects.update(result.id for result in self._loose)
            self._loose = self._archive.lacking(filter(None, map(ledger.results.get, suspects)))
        return self._loose

    @contextmanager
    def _reporting(self, *, as_proof: bool = True) -> Iterator[None]:
        """Turn a failure into a notice, once. `as_proof` lets success show that all is well."""
        try:
            yield
            if self._archive.failure:
                raise self._archive.failure
        except Newer:
            self._report(Notice.NEWER(), Notice.NEWER())
        except StorageError as error:
            self._report(error.reason, Notice.PLAY_ON(problem=error.reason))
        else:
            if self.problem and as_proof:
                self.problem = None
                self._notices.append(Notice.WORKING_AGAIN())

    def _report(self, problem: Message, notice: Message) -> None:
        if problem != self.problem:
            self.problem = problem
            self._notices.append(notice)
