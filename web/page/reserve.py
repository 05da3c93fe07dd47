"""Imports what the build could not foresee, such as what the library loads on first use."""

import json
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

_ARCHIVE = Path(__file__).with_name("reserve.zip")


class Reserve:
    """Stands last in `sys.meta_path`. `wait` returns once the page has brought the archive."""

    def __init__(self, wait: Callable[[], None]) -> None:
        self._wait = wait
        self._modules = json.loads(_ARCHIVE.with_suffix(".json").read_bytes())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        if not _ARCHIVE.exists():
            self._wait()
        return zipimporter(str(_ARCHIVE.joinpath(*name.split(".")[:-1]))).find_spec(name)
