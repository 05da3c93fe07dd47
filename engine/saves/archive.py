"""Older results, in pages that a move never has to touch.

A page is named after its checksum and never changes. It is removed only once other pages hold
all that it held, so neither a crash nor a second window can come between a result and its page.
"""

import binascii
import re
import zlib
from collections import Counter
from collections.abc import Iterable

from ..core.messages import Message
from ..player.ledger import Ledger
from ..player.records import Result, in_order_of_play
from .codec import Reader
from .damage import salvage, set_aside
from .document import checksum, of_kind, read_document, write_document
from .notices import Damaged, Notice
from .rows import write_rows
from .storage import Storage, StorageError

PAGE_SIZE = 500

_PAGE_NAME = re.compile(r"results-([0-9a-f]{8})(?:\.spare)?\.json")
_LARGEST_PAGE = 1 << 20  # characters


class Archive:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pages: dict[str, list[Result]] = {}  # by checksum; both copies are in place
        self._unsound: dict[str, dict[str, str]] = {}  # to replace: their damaged texts by name
        self._filed = Ledger()
        self._found: list[Result] = []  # outlives a scan that fails halfway
        self.failure: StorageError | None = None  # why the last scan left a page unread
        self.notices: list[Message] = []

    @property
    def count(self) -> int:
        return len(self._filed.results)

    @property
    def needs_repair(self) -> bool:
        return bool(self._unsound)

    def lacking(self, results: Iterable[Result]) -> list[Result]:
        filed = self._filed.results
        return [result for result in results if filed.get(result.id) != result]

    def scan(self) -> list[Result]:
        """The results on the pages that have appeared since the last scan. Raises `Newer`."""
        self.failure = None
        tried = {*self._pages, *self._unsound}
        # Another window may replace a page while we read, so list them until none is new.
        while untried := (listing := self._listing()).keys() - tried:
            tried |= untried
            for page in sorted(untried):
                try:
                    self._found += self._read_page(page)
                except StorageError as failure:
                    self.failure = failure
        if gone := [page for page in self._pages if listing[page] < 2]:
            self._forget(gone)
        found, self._found = self._found, []
        return found

    def add(self, results: list[Result]) -> None:
        """File `results`, which must include those of any unsound page."""
        for damaged in self._unsound.values():
            for name, text in damaged.items():
                set_aside(self._storage, name, text)
        short = self._short_pages()
        written = set(map(self._write_page, self._paged(results)))
        for page in sorted({*short, *self._unsound} - written):
            self._pages.pop(page, None)
            for name in reversed(_names(page)):
                self._storage.remove(name)
        self._unsound = {}

    def room_for(self, results: Iterable[Result]) -> int:
        """The most characters that `add` needs, with the pages' spares and names."""
        texts = map(_page_text, self._paged(results))
        return sum(len(text) + len(_write_spare(text, checksum(text))) + 100 for text in texts)

    def _short_pages(self) -> list[str]:
        return [page for page, rows in self._pages.items() if len(rows) < PAGE_SIZE]

    def _paged(self, results: Iterable[Result]) -> list[list[Result]]:
        """`results` and those of the short pages, cut into pages."""
        waiting = Ledger()
        for some in (*map(self._pages.__getitem__, self._short_pages()), results):
            waiting.add(some)
        rows = sorted(waiting.results.values(), key=in_order_of_play)
        return [rows[start : start + PAGE_SIZE] for start in range(0, len(rows), PAGE_SIZE)]

    def _listing(self) -> Counter[str]:
        """How many copies of each page there are."""
        names = filter(None, map(_PAGE_NAME.fullmatch, self._storage.names()))
        return Counter(name[1] for name in names)

    def _remember(self, page: str, results: list[Result]) -> None:
        self._pages[page] = results
        self._unsound.pop(page, None)
        self._filed.add(results)

    def _forget(self, pages: list[str]) -> None:
        self._pages = {page: rows for page, rows in self._pages.items() if page not in pages}
        self._filed = Ledger()
        for results in self._pages.values():
            self._filed.add(results)

    def _read_page(self, page: str) -> list[Result]:
        main_name, spare_name = _names(page)
        main, spare = self._storage.read(main_name), self._storage.read(spare_name)
        if main is None and spare is None:
            return []
        results, packed = _read_whole(main, page), _read_spare(spare, page)
        if results is not None and packed:
            self._remember(page, results)
            return results
        restored = _read_whole(_unpack(packed), page)
        copies = ((main_name, main, results), (spare_name, spare, restored))
        self._unsound[page] = {name: text for name, text, read in copies if text and read is None}
        # A lone spare is no damage: two windows that file the same page at once can leave one.
        if results is None and (main is not None or restored is None):
            self.notices.append(
                Notice.RESULTS_RESTORED() if restored else Notice.RESULTS_SALVAGED()
            )
        return results or restored or Reader(salvage(main or ""), forgiving=True).results()

    def _write_page(self, results: list[Result]) -> str:
        text = _page_text(results)
        page = checksum(text)
        main_name, spare_name = _names(page)
        self._storage.write(main_name, text)
        try:
            self._storage.write(spare_name, _write_spare(text, page))
        except StorageError:
            # Each new try would leave one more half of a page in a storage that is nearly full.
            if page not in self._pages and page not in self._unsound:
                self._storage.remove(main_name)
            raise
        self._remember(page, results)
        return page


def _page_text(results: list[Result]) -> str:
    return write_document({"results": write_rows(results)})


def _names(page: str) -> tuple[str, str]:
    return f"results-{page}.json", f"results-{page}.spare.json"


def _read_whole(text: str | None, page: str) -> list[Result] | None:
    if text is None:
        return None
    try:
        results = Reader(read_document(text)).results()
    except Damaged:
        return None
    return results if checksum(text) == page else None


def _write_spare(text: str, page: str) -> str:
    """The spare copy is compressed, so that both fit a browser's storage."""
    packed = binascii.b2a_base64(zlib.compress(text.encode()), newline=False).decode()
    return write_document({"check": checksum(page + packed), "packed": packed})


def _read_spare(spare: str | None, page: str) -> str:
    """The packed page, or nothing. Its own checksum saves unpacking it at every start."""
    try:
        document = read_document(spare or "")
        packed = of_kind(str, document.get("packed"), "packed")
    except Damaged:
        return ""
    return packed if document.get("check") == checksum(page + packed) else ""


def _unpack(packed: str) -> str | None:
    try:
        return zlib.decompressobj().decompress(binascii.a2b_base64(packed), _LARGEST_PAGE).decode()
    except (ValueError, zlib.error):
        return None
