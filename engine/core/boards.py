"""Boards as text, in Freecell Solver's format: written exactly, and read as people save it."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from .cards import CARD_BY_CODE, DECK, RANK_LETTERS, SUIT_LETTERS, Card, Suit, spell
from .position import CELLS, COLUMNS, Position

MAX_BOARD_BYTES = 64 * 1024

_LABEL = re.compile(r"(?:(foundations?|founds?)|free ?cells?|fc)\s*(?::|\s|$)(.*)", re.IGNORECASE)
_FOUNDATION = re.compile(r"([CDHS])-?(10|[0-9ATJQK])")
_CARD = re.compile(r"(10|[1-9ATJQK])([CDHS])")
_RANK_ALIASES = {"10": "T", "1": "A"}
_PLAIN = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", SUIT_LETTERS * 2, strict=True))
    | dict.fromkeys(',;"', " ")  # as a spreadsheet saves a row
    | dict.fromkeys("\u2010\u2013\u2014\u2212", "-")  # as a word processor corrects a hyphen
    | dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a", "")  # invisible: marks, emoji styles, Ctrl+Z
)


class BoardError(ValueError):
    """A board cannot be read. The message names the cause, and its line if it has one."""


class _Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> BoardError:
        return BoardError(f"line {self.number}: {cause}")


def format_board(position: Position) -> str:
    """A fresh deal is just its columns. The other lines appear when they have something to say."""
    rows = []
    if any(position.foundations):
        tops = (
            f"{suit.letter}-{('0' + RANK_LETTERS)[position.foundations[suit]]}" for suit in Suit
        )
        rows.append(f"Foundations: {' '.join(tops)}")
    if any(position.cells):
        rows.append(f"Freecells: {' '.join(card.code if card else '-' for card in position.cells)}")
    rows += (" ".join(card.code for card in column) or ":" for column in position.columns)
    return "".join(f"{row}\n" for row in rows)


def parse_board(board: str | bytes) -> Position:
    """The position in a board file's text or bytes, on a table with four free cells."""
    text = _decode(board) if isinstance(board, bytes) else board
    rows = unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines()
    lines = [_Line(number, row.strip()) for number, row in enumerate(rows, 1)]
    lines = [line for line in lines if not line.text.startswith("#")]
    if not any(line.text for line in lines):
        raise BoardError("there is no board: the text is empty")
    reader = _Reader()
    for line in _without_title(lines):
        reader.read(line)
    return reader.position()


def _decode(data: bytes) -> str:
    if len(data) > MAX_BOARD_BYTES:
        raise BoardError(f"too large for a board: over {MAX_BOARD_BYTES // 1024} KiB")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data.count(0) > len(data) // 8:  # with no mark, UTF-16 shows by its zero bytes
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BoardError("not a text file")
    return text


def _without_title(lines: list[_Line]) -> list[_Line]:
    """Drop the prose above the board. A line that is half cards is a column with a typo."""
    for index, line in enumerate(lines):
        words = line.text.removeprefix(":").split()
        cards = sum(_card(word) is not None for word in words)
        is_column = line.text.startswith(":") or (words and 2 * cards >= len(words))
        if is_column or _is_labeled(line):
            while index and not lines[index - 1].text:  # these may be empty columns
                index -= 1
            return lines[index:]
    first = next(line for line in lines if line.text)
    raise first.error(f"there is no board: expected cards such as 7H, found {_quote(first.text)}")


def _is_labeled(line: _Line) -> bool:
    """Tells `Freecells: 7H` from a title such as `FreeCell`, `FreeCell: hard` or `Found it`."""
    label = _LABEL.fullmatch(line.text)
    if not label:
        return False
    if line.text.lower().startswith(("freecells:", "fc:", "foundations:", "founds:")):
        return True
    if label[1]:
        return _FOUNDATION.match(label[2].upper().replace(" ", "")) is not None
    words = label[2].split()
    return bool(words) and all(word == "-" or _card(word) for word in words)


class _Reader:
    def __init__(self) -> None:
        self._foundations: dict[Suit, int] | None = None
        self._cells: list[Card | None] | None = None
        self._rows: list[tuple[_Line, tuple[Card, ...]]] = []  # columns and blank lines
        self._seen: dict[Card, _Line] = {}

    def read(self, line: _Line) -> None:
        label = _LABEL.fullmatch(line.text)
        if label and label[1]:
            self._read_foundations(line, label[2])
        elif label:
            self._read_cells(line, label[2].split())
        else:
            words = line.text.removeprefix(":").split()
            self._rows.append((line, tuple(self._place(line, word) for word in words)))

    def position(self) -> Position:
        columns = self._columns()
        if missing := [card for card in DECK if card not in self._seen]:
            more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
            verb = "is" if len(missing) == 1 else "are"
            raise BoardError(f"{self._span()}: {spell(missing[:8])}{more} {verb} missing")
        cells = (*(self._cells or ()), *[None] * len(CELLS))[: len(CELLS)]
        foundations = tuple((self._foundations or {}).get(suit, 0) for suit in Suit)
        return Position(columns, cells, foundations)

    def _read_foundations(self, line: _Line, text: str) -> None:
        if self._foundations is not None:
            raise line.error("the foundations are given twice")
        self._foundations = {}
        for word in re.sub(r"\s*-\s*", "-", text).split():
            written = _FOUNDATION.fullmatch(word.upper())
            if not written:
                raise line.error(f"{_quote(word)} is not a foundation such as H-4 or C-0")
            suit = Suit(SUIT_LETTERS.index(written[1]))
            if suit in self._foundations:
                raise line.error(f"the {suit.name.lower()} foundation is given twice")
            top = _card(written[2] + written[1])
            self._foundations[suit] = top.rank if top else 0
            for rank in range(self._foundations[suit]):
                self._place(line, Card(rank + 1, suit).code)

    def _read_cells(self, line: _Line, words: list[str]) -> None:
        if self._cells is not None:
            raise line.error("the free cells are given twice")
        cells = [None if word == "-" else self._place(line, word) for word in words]
        if any(cells[len(CELLS) :]):
            raise line.error(f"{len(cells)} free cells, but a table has at most {len(CELLS)}")
        self._cells = cells

    def _place(self, line: _Line, word: str) -> Card:
        card = _card(word)
        if card is None:
            raise line.error(f"{_quote(word)} is not a card")
        if card in self._seen:
            raise line.error(f"{card} is doubled: it is also on line {self._seen[card].number}")
        self._seen[card] = line
        return card

    def _columns(self) -> tuple[tuple[Card, ...], ...]:
        """Lines with cards, made up to eight from the others. The rest are strays."""
        chosen = {line for line, cards in self._rows if cards}
        spare = list(self._possibly_empty_columns())
        if not len(chosen) <= len(COLUMNS) <= len(chosen) + len(spare):
            count = len(chosen) if len(chosen) > len(COLUMNS) else len(chosen) + len(spare)
            advice = " (write an empty one as a lone ':')" if count < len(COLUMNS) else ""
            columns = "1 column" if count == 1 else f"{count} columns"
            raise BoardError(f"{self._span()}: {columns}, but a board has {len(COLUMNS)}{advice}")
        chosen.update(spare[: len(COLUMNS) - len(chosen)])
        return tuple(cards for line, cards in self._rows if line in chosen)

    def _possibly_empty_columns(self) -> Iterator[_Line]:
        """The likeliest first: a lone colon, then a blank line between columns, then any."""
        written = [line.number for line, _ in self._rows if line.text] or [0]
        is_double_spaced = all((number - written[0]) % 2 == 0 for number in written)

        def unlikeliness(blank: _Line) -> tuple[bool, bool]:
            is_spacing = is_double_spaced and (blank.number - written[0]) % 2 == 1
            return is_spacing, not written[0] < blank.number < written[-1]

        yield from (line for line, cards in self._rows if line.text and not cards)
        yield from sorted((line for line, _ in self._rows if not line.text), key=unlikeliness)

    def _span(self) -> str:
        numbers = [line.number for line, _ in self._rows if line.text]
        numbers = numbers or [line.number for line in self._seen.values()] or [1]
        first, last = min(numbers), max(numbers)
        return f"line {first}" if first == last else f"lines {first}-{last}"


def _card(word: str) -> Card | None:
    written = _CARD.fullmatch(word.upper())
    return CARD_BY_CODE[_RANK_ALIASES.get(written[1], written[1]) + written[2]] if written else None


def _quote(text: str) -> str:
    return repr(text if len(text) <= 24 else text[:24] + "...")
