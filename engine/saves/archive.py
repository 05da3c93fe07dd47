"""Older results, in pages that a move never has to touch.

A page is named after its checksum and never changes. It is removed only once other pages hold
all that it held, so neither a crash nor a second window can come between a result and its page.
"""

import binascii
import re
import zlib
from collections import Counter
from collections.abc import Iterable

from ..records import Ledger, Result
from ..storage import Storage, StorageError
from .damage import salvage, set_aside
from .document import Damaged, checksum, of_kind, read_document, write_document
from .rows import read_rows, write_rows

PAGE_SIZE = 500
RESTORED = "Some results were damaged, and have been restored from their last good copy."
SALVAGED = "Some results were damaged. What could be read is restored, and the file is kept."

_PAGE_NAME = re.compile(r"results-([0-9a-f]{8})(?:\.spare)?\.json")
_LARGEST_PAGE = 1 << 20  # characters


class Archive:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pages: dict[str, list[Result]] = {}  # by checksum; both copies are in place
        self._unsound: dict[str, dict[str, str]] = {}  # to replace: their damaged texts by name
        self._filed = Ledger()
        self.failure: StorageError | None = None  # why the last scan left a page unread
        self.notices: list[str] = []

    @property
    def count(self) -> int:
        return len(self._filed.results)

    @property
    def needs_repair(self) -> bool:
        return bool(self._unsound)

    def lacking(self, ledger: Ledger) -> list[Result]:
        filed = self._filed.results
        return [result for key, result in ledger.results.items() if filed.get(key) != result]

    def scan(self) -> list[Result]:
        """The results on the pages that have appeared since the last scan. Raises `Newer`."""
        known, found, self.failure = set(self._pages), [], None
        tried = {*known, *self._unsound}
        # Another window may replace a page while we read, so list them until none is new.
        while untried := (listing := self._listing()).keys() - tried:
            tried |= untried
            for page in sorted(untried):
                try:
                    found += self._read_page(page, listing[page])
                except StorageError as failure:
                    self.failure = failure
        self._pages = {page: rows for page, rows in self._pages.items() if listing.get(page) == 2}
        if known <= self._pages.keys():
            self._file(self._pages.keys() - known)
        else:
            self._filed = Ledger()
            self._file(self._pages)
        return found

    def add(self, results: list[Result]) -> None:
        """File `results`, which must include those of any unsound page."""
        for damaged in self._unsound.values():
            for name, text in damaged.items():
                set_aside(self._storage, name, text)
        short = [page for page, rows in self._pages.items() if len(rows) < PAGE_SIZE]
        waiting = Ledger()
        for rows in (*(self._pages[page] for page in short), results):
            waiting.add(rows)
        rows = sorted(waiting.results.values(), key=lambda result: (result.stamp, result.id))
        starts = range(0, len(rows), PAGE_SIZE)
        written = {self._write_page(rows[start : start + PAGE_SIZE]) for start in starts}
        for page in sorted({*short, *self._unsound} - written):
            self._pages.pop(page, None)
            for name in reversed(_names(page)):
                self._storage.remove(name)
        self._unsound = {}

    def _listing(self) -> dict[str, int]:
        """How many copies of each page there are."""
        names = filter(None, map(_PAGE_NAME.fullmatch, self._storage.names()))
        return Counter(name[1] for name in names)

    def _file(self, pages: Iterable[str]) -> None:
        for page in pages:
            self._filed.add(self._pages[page])

    def _read_page(self, page: str, copies: int) -> list[Result]:
        main_name, spare_name = _names(page)
        main = self._storage.read(main_name)
        results = _read_whole(main, page)
        if results is not None and copies == 2:
            self._pages[page] = results
            return results
        spare = self._storage.read(spare_name)
        unpacked = _unpack(spare)
        damaged = {main_name: main} if main is not None and results is None else {}
        restored = _read_whole(unpacked, page)
        if spare is not None and restored is None:
            damaged[spare_name] = spare
        if main is None and spare is None:
            return []
        self._unsound[page] = damaged
        if results is None:
            self.notices.append(RESTORED if restored else SALVAGED)
        return results or restored or salvage(main or "").results

    def _write_page(self, results: list[Result]) -> str:
        text = write_document({"results": write_rows(results)})
        page = checksum(text)
        main_name, spare_name = _names(page)
        self._storage.write(main_name, text)
        try:
            self._storage.write(spare_name, _pack(text))
        except StorageError:
            # Each new try would leave one more half of a page in a storage that is nearly full.
            if page not in self._pages and page not in self._unsound:
                self._storage.remove(main_name)
            raise
        self._pages[page] = results
        self._unsound.pop(page, None)
        self._file([page])
        return page


def _names(page: str) -> tuple[str, str]:
    return f"results-{page}.json", f"results-{page}.spare.json"


def _read_whole(text: str | None, page: str) -> list[Result] | None:
    if text is None:
        return None
    try:
        document = read_document(text)
        results = read_rows(of_kind(list, document.get("results"), "results"))
    except Damaged:
        return None
    return results if checksum(text) == page else None


def _pack(text: str) -> str:
    """The spare copy is compressed, so that both fit a browser's storage."""
    packed = binascii.b2a_base64(zlib.compress(text.encode()), newline=False)
    return write_document({"packed": packed.decode()})


def _unpack(spare: str | None) -> str | None:
    try:
        packed = of_kind(str, read_document(spare or "").get("packed"), "packed")
        return zlib.decompressobj().decompress(binascii.a2b_base64(packed), _LARGEST_PAGE).decode()
    except (Damaged, ValueError, zlib.error):
        return None
