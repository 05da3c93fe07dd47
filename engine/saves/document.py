"""The envelope that every saved text has, and checks on the JSON inside it."""

import json
import re
import zlib
from collections.abc import Mapping
from enum import StrEnum
from itertools import accumulate
from typing import Any, TypeVar

from .notices import Damaged, Newer, Unusable
from .upgrade import VERSION, Json, upgraded

FORMAT = "freecell"
MAX_DEPTH = 16
MAX_COUNT = 10**9  # of seconds, moves, undos and the like, which stop there when they are written
MAX_SERIAL = 2**53

Kind = TypeVar("Kind")
Choice = TypeVar("Choice", bound=StrEnum)

_ENVELOPE = re.compile(r'\s*\{\s*"format"\s*:\s*"freecell"\s*,\s*"version"\s*:\s*(\d{1,9})\s*,')
_DEPTH_CHANGE = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_ALL_BUT_MARKS = bytes(byte for byte in range(256) if byte not in b'[{]}"')


def write_document(body: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **body}, separators=(",", ":")) + "\n"


def read_document(text: str) -> Json:
    """In today's format, whichever release wrote it. Raises `Damaged` or `Newer`."""
    text = text.removeprefix("\N{BYTE ORDER MARK}")
    # Looked for in the raw text, so that even a newer save that we cannot parse is left alone.
    envelope = _ENVELOPE.match(text)
    if envelope and int(envelope[1]) > VERSION:
        raise Newer(Unusable.NEWER())
    is_labeled = f'"{FORMAT}"' in text
    if not is_labeled and not text.lstrip().startswith(("{", "[")):
        raise Damaged(Unusable.NOT_JSON())
    _check_depth(text)
    try:
        document = json.loads(text)
    except ValueError as error:
        raise Damaged(Unusable.GARBLED() if is_labeled else Unusable.NOT_JSON()) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Damaged(Unusable.OTHER_JSON())
    version = whole(document.get("version"), "version", low=1)
    if version > VERSION:
        raise Newer(Unusable.NEWER())
    return upgraded(document, version)


def _check_depth(text: str) -> None:
    """Parsing recurses, and a browser does not survive running out of stack."""
    if "\\" in text:
        text = text.replace(r"\\", "").replace(r"\"", "")
    marks = _bytes(text).translate(None, _ALL_BUT_MARKS).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # those inside a string do not count
    if MAX_DEPTH + 1 in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)):
        raise Damaged(Unusable.TOO_DEEP(limit=MAX_DEPTH))


def checksum(text: str) -> str:
    return f"{zlib.crc32(_bytes(text)):08x}"


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def of_kind(kind: type[Kind], value: object, key: str) -> Kind:
    if not isinstance(value, kind):
        raise Damaged(Unusable.WRONG_TYPE(key=key))
    return value


def at_most(longest: int, kind: type[Any], value: object, key: str) -> Any:
    if len(of_kind(kind, value, key)) > longest:
        raise Damaged(Unusable.TOO_LONG(key=key))
    return value


def whole(value: object, key: str, low: int = 0, high: int = MAX_COUNT) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Damaged(Unusable.OUT_OF_RANGE(key=key))
    return value


def whole_or_none(value: object, key: str, low: int = 0, high: int = MAX_COUNT) -> int | None:
    return None if value is None else whole(value, key, low, high)


def serial(value: object, key: str) -> int:
    return whole(value, key, 0, MAX_SERIAL)


def matching(pattern: re.Pattern[str], value: object, key: str) -> str:
    text = of_kind(str, value, key)
    if not pattern.fullmatch(text):
        raise Damaged(Unusable.UNKNOWN_VALUE(key=key))
    return text


def one_of(kind: type[Choice], value: object, key: str) -> Choice:
    try:
        return kind(of_kind(str, value, key))
    except ValueError as error:
        raise Damaged(Unusable.UNKNOWN_VALUE(key=key)) from error


def pair(value: object, key: str) -> tuple[Any, Any]:
    if not isinstance(value, list) or len(value) != 2:
        raise Damaged(Unusable.WRONG_TYPE(key=key))
    return value[0], value[1]
