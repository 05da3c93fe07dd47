"""Keeps a profile in a `Storage`, and moves it between devices. docs/saves.md has the format."""

from .document import SaveError
from .head import MAIN
from .store import Store
from .transfer import MAX_IMPORT_BYTES

__all__ = ["MAIN", "MAX_IMPORT_BYTES", "SaveError", "Store"]
