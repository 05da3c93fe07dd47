"""Keeps a profile in a `Storage`, and moves it between devices. docs/saves.md has the format."""

from .document import SaveError
from .store import Store
from .transfer import MAX_IMPORT_BYTES

__all__ = ["MAX_IMPORT_BYTES", "SaveError", "Store"]
