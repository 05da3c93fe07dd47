"""Reading a file that the player has chosen to import."""

import json

from .codec import Save, read_save
from .document import Damaged, Foreign, Json, Newer, SaveError, read_document

MAX_IMPORT_BYTES = 16 * 2**20  # some 200,000 games
MAX_IMPORT_STEPS = 200_000  # each is replayed, and each game dealt
_STEPS_FOR_A_DEAL = 100


def read_export(data: bytes) -> Save:
    """The whole of an export, or else a `SaveError` that says what is wrong with it."""
    if len(data) > MAX_IMPORT_BYTES:
        raise SaveError(
            f"That file is too large to import: the limit is {MAX_IMPORT_BYTES >> 20} MB."
        )
    # Mail and editors may add a byte order mark, or turn the text into UTF-16.
    text = data.decode(json.detect_encoding(data), errors="replace").strip().removesuffix("\x1a")
    if not text:
        raise SaveError("That file is empty.")
    try:
        document = read_document(text)
        _check_length(document)
        save = read_save(document)
    except Newer as error:
        raise SaveError(
            "That file is from a newer FreeCell. Update the game to import it."
        ) from error
    except Foreign as error:
        raise SaveError(f"That file is not a FreeCell export: {error}.") from error
    except Damaged as error:
        raise SaveError(f"That file is damaged: {error}.") from error
    if save.archived:
        raise SaveError("That file is only one part of a save. Use Export to get all of it.")
    return save


def _check_length(document: Json) -> None:
    games = document.get("games")
    if not isinstance(games, list):
        return
    lines = [str(game.get("steps")) for game in games if isinstance(game, dict)]
    if sum(len(line.split()) + _STEPS_FOR_A_DEAL for line in lines) > MAX_IMPORT_STEPS:
        raise SaveError(f"That file holds too many moves: the limit is {MAX_IMPORT_STEPS:,}.")
