"""A text that is rewritten as the game goes on, and its spare copy."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ..core.messages import Message
from .codec import Reader
from .damage import salvage, set_aside
from .document import read_document, write_document
from .notices import Damaged, Notice
from .storage import Storage
from .upgrade import Json

Contents = TypeVar("Contents")


class TwoCopies(Generic[Contents]):
    def __init__(
        self,
        storage: Storage,
        name: str,
        read: Callable[[Reader], Contents],
        write: Callable[[Contents], Json],
        empty: Contents | None = None,
    ) -> None:
        """While the contents are `empty`, nothing needs to be stored."""
        self._storage = storage
        self._main_name, self._spare_name = name, name.replace(".json", ".spare.json")
        self._read, self._write, self._empty = read, write, empty
        self._main: str | None = None  # each copy's text, as last read or written
        self._spare: str | None = None
        self._contents = empty  # of the main copy, if it is sound
        self._damaged: dict[str, str] = {}
        self.notices: list[Message] = []

    def holds(self, contents: Contents) -> bool:
        """Whether both copies did, when they were last looked at."""
        return contents == self._contents and self._spare == self._main

    def read(self, *, thorough: bool) -> list[Contents] | None:
        """What is stored, or None if that is what we last saw. Raises `Newer`."""
        main = self._storage.read(self._main_name)
        if main == self._main and not thorough:
            return None
        spare = self._storage.read(self._spare_name)
        copies = ((self._main_name, main), (self._spare_name, spare))
        texts = {name: text for name, text in copies if text is not None}
        sound = {text: read for text in set(texts.values()) if (read := self._read_whole(text))}
        damaged = {name: text for name, text in texts.items() if text not in sound}
        is_news = main != self._main or damaged != self._damaged
        if is_news and texts and main not in sound:
            self.notices.append(Notice.SAVE_RESTORED() if sound else Notice.SAVE_SALVAGED())
        self._main, self._spare, self._damaged = main, spare, damaged
        self._contents = sound.get(main or "") if texts else self._empty
        salvaged = (Reader(salvage(text), forgiving=True) for text in damaged.values())
        return list(sound.values()) or list(map(self._read, salvaged))

    def write(self, contents: Contents, *, hurried: bool = False) -> None:
        """If `hurried`, the spare may fall one change behind, but never two."""
        for name, text in self._damaged.items():
            set_aside(self._storage, name, text)
        self._damaged = {}
        if contents != self._contents:
            hurried &= self._spare is not None and self._spare == self._main
            text = write_document(self._write(contents))
            self._storage.write(self._main_name, text)
            self._main, self._contents = text, contents
        if self._main and self._spare != self._main and not hurried:
            self._storage.write(self._spare_name, self._main)
            self._spare = self._main

    def check_room(self, characters: int) -> None:
        """Raises `StorageError` unless that much more fits. Call it straight after `write`.

        The spare is padded with spaces and put back, so even a kill leaves no stray text.
        """
        if self._main:
            self._storage.write(self._spare_name, self._main + " " * characters)
            self._spare = None
            self._storage.write(self._spare_name, self._main)
            self._spare = self._main

    def _read_whole(self, text: str) -> Contents | None:
        if text == self._main and self._contents:
            return self._contents
        try:
            return self._read(Reader(read_document(text)))
        except Damaged:
            return None
