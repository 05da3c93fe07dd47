"""What happens to a text that cannot be read: it is kept, and searched for what is sound."""

import json
import re
from contextlib import suppress

from .codec import Save, read_save
from .document import Damaged, check_depth, checksum, read_document
from .storage import Storage

# No part of a save nests deeper than these patterns reach.
_FLAT_OBJECT = r"\{[^{}]*\}"
_SECTION = re.compile(rf'"(table|settings|served)"\s*:\s*({_FLAT_OBJECT})')
_GAME = re.compile(r'\{\s*"id"[^{}]*\}')
_ROW = re.compile(r'\[\s*"[^\[\]{}]*\]')


def set_aside(storage: Storage, name: str, text: str) -> None:
    """Copy a damaged text to a name that nothing else will take, and that is never removed."""
    storage.write(f"damaged-{checksum(text)}-{name}", text)


def salvage(text: str) -> Save:
    try:
        document = read_document(text)
    except Damaged:
        document = {name: _parse(piece) for name, piece in _SECTION.findall(text)}
        document["games"] = list(map(_parse, _GAME.findall(text)))
        document["results"] = list(map(_parse, _ROW.findall(text)))
    return read_save(document, forgiving=True)


def _parse(piece: str) -> object:
    with suppress(Damaged, ValueError):
        check_depth(piece)
        return json.loads(piece)
    return None
