"""What happens to a text that cannot be read: it is kept, and searched for what is sound."""

import json
import re
from contextlib import suppress

from .document import checksum, read_document
from .notices import Damaged
from .storage import Storage
from .upgrade import Json, upgraded


def _inside(levels: int) -> str:
    """A pattern for what lies between two brackets, with up to `levels` of brackets within."""
    nested = rf"|[\[{{]{_inside(levels - 1)}[\]}}]" if levels else ""
    return rf"(?:[^\[\]{{}}]++{nested})*+"


_INSIDE = _inside(3)  # no part of a save nests deeper
_SECTIONS = "table|place|settings|typed|served|puzzles|fresh_start"
_SECTION = rf'"({_SECTIONS})"\s*:\s*([\[{{]{_INSIDE}[\]}}])'
_GAME = rf'\{{\s*"id"{_INSIDE}\}}'
_MISTAKE = rf'\{{\s*"position"{_INSIDE}\}}'
_ROW = rf'\[\s*"{_inside(0)}\]'


def set_aside(storage: Storage, name: str, text: str) -> None:
    """Copy a damaged text to a name that nothing else will take, and that is never removed."""
    storage.write(f"damaged-{checksum(text)}-{name}", text)


def salvage(text: str) -> Json:
    """A document made of the parts of `text` that are whole, for a forgiving reader."""
    with suppress(Damaged):
        return read_document(text)
    document = {name: _parse(piece) for name, piece in re.findall(_SECTION, text)}
    for name, pattern in (("games", _GAME), ("mistakes", _MISTAKE), ("results", _ROW)):
        document[name] = list(map(_parse, re.findall(pattern, text)))
    document["finished"] = document["games"]  # a file has one or the other
    return upgraded(document)


def _parse(piece: str) -> object:
    with suppress(ValueError):
        return json.loads(piece)
    return None
