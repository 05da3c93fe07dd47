"""The text that every action rewrites, and its spare copy."""

from collections.abc import Collection

from ..player.records import Result
from .codec import Save, read_save, write_save
from .damage import salvage, set_aside
from .document import Damaged, read_document
from .snapshot import Snapshot
from .storage import Storage

MAIN, SPARE = "save.json", "save.spare.json"
RESTORED = "The save was damaged, and has been restored from its last good copy."
SALVAGED = "The save was damaged. What could be read is restored, and the file is kept."


class Head:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._main: str | None = None  # each copy's text, as last read or written
        self._spare: str | None = None
        self._contents: tuple[Snapshot, frozenset[Result]] | None = None  # of a sound MAIN
        self._damaged: dict[str, str] = {}
        self.notices: list[str] = []

    def read(self, *, thorough: bool) -> list[Save] | None:
        """What is stored, or None if that is what we last saw. Raises `Newer`."""
        main = self._storage.read(MAIN)
        if main == self._main and not thorough:
            return None
        spare = self._storage.read(SPARE)
        texts = {name: text for name, text in ((MAIN, main), (SPARE, spare)) if text is not None}
        sound = {text: save for text in set(texts.values()) if (save := _read_whole(text))}
        damaged = {name: text for name, text in texts.items() if text not in sound}
        is_news = main != self._main or damaged != self._damaged
        if is_news and texts and main not in sound:
            self.notices.append(RESTORED if sound else SALVAGED)
        self._main, self._spare, self._damaged = main, spare, damaged
        save = sound.get(main or "")
        self._contents = (save.snapshot, frozenset(save.results)) if save else None
        return list(sound.values()) or list(map(salvage, damaged.values()))

    def write(
        self, snapshot: Snapshot, results: Collection[Result], archived: int, *, hurried: bool
    ) -> None:
        """If `hurried`, the spare may fall one change behind, but never two."""
        for name, text in self._damaged.items():
            set_aside(self._storage, name, text)
        self._damaged = {}
        contents = snapshot, frozenset(results)
        if contents != self._contents:
            hurried &= self._spare is not None and self._spare == self._main
            text = write_save(snapshot, results, archived)
            self._storage.write(MAIN, text)
            self._main, self._contents = text, contents
        if self._main and self._spare != self._main and not hurried:
            self._storage.write(SPARE, self._main)
            self._spare = self._main

    def expire(self) -> None:
        """Have the next write happen regardless: it is what tells other windows to look."""
        self._contents = None


def _read_whole(text: str) -> Save | None:
    try:
        return read_save(read_document(text))
    except Damaged:
        return None
