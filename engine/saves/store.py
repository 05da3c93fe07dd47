"""The one way into and out of storage."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from random import Random

from ..core.wording import counted
from ..player.banks import Banks
from ..player.profile import Profile
from ..player.records import Outcome, Result
from .archive import PAGE_SIZE, Archive
from .codec import Save, write_save
from .document import Newer
from .head import Head
from .replica import Replica
from .snapshot import Table
from .storage import Storage, StorageError
from .transfer import read_export

LOOSE_RESULTS = 16  # once the head holds this many, they move to the archive
NEWER = "The save is from a newer FreeCell, and stays as it is. Update the game to save again."
MISSING = "Some older results are missing from the save. Importing an export brings them back."
WORKING_AGAIN = "Saving works again."


class Store:
    def __init__(
        self, storage: Storage, banks: Banks, rng: Random, today: Callable[[], date]
    ) -> None:
        """Load the profile. Nothing is written before the first `save`."""
        self.profile = Profile(banks, rng, today)
        self.problem: str | None = None  # why the last load or save fell short
        self._storage = storage
        self._head = Head(storage)
        self._archive = Archive(storage)
        self._replica = Replica(self.profile)
        self._notices: list[str] = []
        self._has_loaded = False
        self._must_look = True  # at more than whether the head has changed
        self._was_hurried = False
        self._loose: list[Result] | None = None  # the results that the archive lacks, if known
        with self._reporting(), _collector_paused():
            self._read()

    def save(self, *, hurried: bool = False) -> None:
        """Merge what is stored, then write what has changed. A failure becomes a notice.

        A `hurried` save stores the change too, but leaves what waits for a disk to `catch_up`.
        """
        _ = self.profile.game  # dealt by now, so that a reload shows the same one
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

    def take_notices(self) -> list[str]:
        sources = (self._head.notices, self._archive.notices, self._notices)
        notices = [notice for source in sources for notice in source]
        for source in sources:
            source.clear()
        return list(dict.fromkeys(notices))

    def export(self) -> str:
        """Everything, as one text. It works while storage does not, and writes nothing."""
        with self._reporting(as_proof=False):
            self._read()
        self._replica.capture()
        return write_save(self._replica.snapshot, self.profile.ledger.results.values())

    def import_(self, data: bytes) -> str:
        """Merge an export and say what it brought. Raises `SaveError`, with nothing changed."""
        save = read_export(data)
        with self._reporting(as_proof=False):
            self._read()
        replica, ledger = self._replica, self.profile.ledger
        replica.capture()
        before, results_before = replica.snapshot, dict(ledger.results)
        replica.absorb([save._replace(snapshot=replace(save.snapshot, table=Table()))])
        results = [r for key, r in ledger.results.items() if r != results_before.get(key)]
        games = [g for key, g in replica.snapshot.games.items() if g != before.games.get(key)]
        if results or games:
            replica.take_seat(save.snapshot.table)
        summary = _summary(
            finished=sum(result.outcome is not Outcome.WITHDRAWN for result in results),
            unfinished=sum(g.started and not g.won and not self._is_lost(g.id) for g in games),
            changed=bool(results) or replica.snapshot != before,
        )
        self.save()
        return summary

    def _is_lost(self, game_id: str) -> bool:
        return self.profile.ledger.outcome(game_id) is Outcome.LOST

    def _read(self) -> None:
        must_look, self._must_look = self._must_look, True
        # The head comes first: a result leaves it only after it has reached the archive.
        saves = self._head.read(thorough=must_look)
        if saves is not None:
            self._loose = None
            self._replica.absorb(saves, self._archive.scan())
            if not self._has_loaded:
                self._has_loaded = True
                self._finish_loading(saves)
        self._must_look = self._archive.failure is not None

    def _finish_loading(self, saves: list[Save]) -> None:
        if not saves:
            return
        table = max(save.snapshot.table for save in saves)
        self._replica.take_seat(table)
        expected = max(save.archived for save in saves)
        is_explained = self._archive.needs_repair or self._archive.failure
        if len(self.profile.ledger.results) < expected and not is_explained:
            self._notices.append(MISSING)
            self._head.expire()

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
                self._head.expire()
            finally:
                self._write_head()

    def _write_head(self) -> None:
        snapshot, loose = self._replica.snapshot, self._loose_results()
        self._head.write(snapshot, loose, self._archive.count, hurried=self._was_hurried)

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
            self._report(NEWER)
        except StorageError as error:
            self._report(str(error), " You can play on, and Export keeps your progress.")
        else:
            if self.problem and as_proof:
                self.problem = None
                self._notices.append(WORKING_AGAIN)

    def _report(self, problem: str, advice: str = "") -> None:
        problem = problem.rstrip(".") + "."
        if problem != self.problem:
            self.problem = problem
            self._notices.append(problem + advice)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Thousands of new results would set it off again and again, and none is garbage."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _summary(*, finished: int, unfinished: int, changed: bool) -> str:
    counts = ((finished, "result"), (unfinished, "unfinished game"))
    parts = [counted(count, noun) for count, noun in counts if count]
    if parts:
        return f"Imported {' and '.join(parts)}."
    return "Imported. That file had no new games." if changed else "That file holds nothing new."
