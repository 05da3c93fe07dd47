"""From a file as it was saved to plain numbered lines, and from a word to its card."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from ..cards import CARD_BY_CODE, SUIT_LETTERS, Card
from ..messages import Message
from .faults import BoardError, BoardFault

MAX_BOARD_BYTES = 64 * 1024
SEPARATOR = re.compile(r"[,;|\t]")  # as a spreadsheet or a table parts a line's fields

_CARD = re.compile(r"(10|[1-9ATJQK])([CDHS])")
_FILLER = re.compile(r"[-=_.+*─]+|:?-+:?")
_RANK_ALIASES = {"10": "T", "1": "A"}
_PLAIN = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", SUIT_LETTERS * 2, strict=True))
    | {'"': " "}
    | dict.fromkeys("\u2010\u2013\u2014\u2212", "-")  # as a word processor corrects a hyphen
    | dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a", "")  # invisible: marks, emoji styles, Ctrl+Z
)


class Line(NamedTuple):
    number: int
    spaced: str  # with its indent and its separators
    text: str

    @property
    def has_colon(self) -> bool:
        return self.text.startswith(":") and not self.text.startswith(":-")

    @property
    def words(self) -> list[str]:
        return self.text.removeprefix(":").split()

    def error(self, fault: Message) -> BoardError:
        return BoardError.because(BoardFault.ON_LINE(line=self.number, fault=fault))


def lines_of(board: str | bytes) -> list[Line]:
    """All but the comments, and the fences of a code block."""
    text = _decode(board) if isinstance(board, bytes) else board
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    lines = (
        Line(number, spaced, SEPARATOR.sub(" ", spaced).strip())
        for number, spaced in enumerate(plain.splitlines(), 1)
    )
    return [line for line in lines if not line.text.startswith(("#", "```"))]


def card_of(word: str) -> Card | None:
    written = _CARD.fullmatch(word.upper())
    return CARD_BY_CODE[_RANK_ALIASES.get(written[1], written[1]) + written[2]] if written else None


def is_filler(word: str) -> bool:
    """Dashes and the like, which rule a table or stand for an empty place in a row."""
    return _FILLER.fullmatch(word) is not None


def quoted(text: str) -> str:
    return repr(text if len(text) <= 24 else text[:24] + "...")


def _decode(data: bytes) -> str:
    if len(data) > MAX_BOARD_BYTES:
        raise BoardError.because(BoardFault.TOO_LARGE(size=MAX_BOARD_BYTES // 1024))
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
        raise BoardError.because(BoardFault.NOT_TEXT())
    return text
