"""The envelope that every saved text has, and checks on the JSON inside it."""

import json
import math
import re
import zlib
from collections.abc import Mapping
from enum import StrEnum
from itertools import accumulate
from typing import Any, TypeVar

FORMAT = "freecell"
VERSION = 1
MAX_DEPTH = 16

Json = dict[str, Any]
Kind = TypeVar("Kind")
Choice = TypeVar("Choice", bound=StrEnum)

_ENVELOPE = re.compile(r'\s*\{\s*"format"\s*:\s*"freecell"\s*,\s*"version"\s*:\s*(\d{1,9})\s*,')
_DEPTH_CHANGE = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_ALL_BUT_MARKS = bytes(byte for byte in range(256) if byte not in b'[{]}"')


class SaveError(Exception):
    """A file cannot be used. The message says why, in a player's words."""


class Damaged(SaveError):
    """The message is a clause that names the fault."""


class Foreign(Damaged):
    """Nothing shows that this text was ever a save."""


class Newer(SaveError):
    """A later release wrote this text."""


def write_document(body: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **body}, separators=(",", ":")) + "\n"


def read_document(text: str) -> Json:
    text = text.removeprefix("\N{BYTE ORDER MARK}")
    # Looked for in the raw text, so that even a newer save that we cannot parse is left alone.
    envelope = _ENVELOPE.match(text)
    if envelope and int(envelope[1]) > VERSION:
        raise Newer
    is_labeled = f'"{FORMAT}"' in text
    if not is_labeled and not text.lstrip().startswith(("{", "[")):
        raise Foreign("it is not JSON")
    check_depth(text)
    try:
        document = json.loads(text)
    except ValueError as error:
        if not is_labeled:
            raise Foreign("it is not JSON") from error
        raise Damaged("it is cut short or garbled") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Foreign("it is some other JSON")
    if whole(document.get("version"), "version", low=1) > VERSION:
        raise Newer
    return document


def check_depth(text: str) -> None:
    """Parsing recurses, and a browser does not survive running out of stack."""
    if "\\" in text:
        text = text.replace(r"\\", "").replace(r"\"", "")
    marks = _bytes(text).translate(None, _ALL_BUT_MARKS).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # those inside a string do not count
    if MAX_DEPTH + 1 in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)):
        raise Damaged(f"it is nested more than {MAX_DEPTH} levels deep")


def checksum(text: str) -> str:
    return f"{zlib.crc32(_bytes(text)):08x}"


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def of_kind(kind: type[Kind], value: object, name: str) -> Kind:
    if not isinstance(value, kind):
        raise Damaged(f"“{name}” is missing or of the wrong type")
    return value


def whole(value: object, name: str, low: int = 0, high: float = math.inf) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Damaged(f"“{name}” is not a whole number in its range")
    return value


def one_of(kind: type[Choice], value: object, name: str) -> Choice:
    try:
        return kind(of_kind(str, value, name))
    except ValueError as error:
        raise Damaged(f"“{name}” has an unknown value") from error
