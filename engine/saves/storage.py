"""What the saves need from a host: named texts in a folder or in a browser's local storage."""

from contextlib import AbstractContextManager
from typing import Protocol


class StorageError(Exception):
    """The storage is full, read-only or blocked. The message says which, in a player's words."""


class Storage(Protocol):
    """Every method may raise `StorageError`."""

    def read(self, name: str) -> str | None:
        """The text stored as `name`, or None if there is none."""

    def write(self, name: str, text: str) -> None:
        """Replace `name` atomically: a reader finds the old text or the new one."""

    def remove(self, name: str) -> None: ...

    def names(self) -> list[str]: ...

    def lock(self) -> AbstractContextManager[object]:
        """Keep other windows from writing, where the platform can."""
