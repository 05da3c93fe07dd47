"""What the player asked to see first, by a flag or a link."""

from typing import Any, NamedTuple, Self

_TEXT_PARAMETERS = ("deal", "cells", "board", "line", "time", "lang")


class Request(NamedTuple):
    """Its texts are as written, so from a link they may be anything at all."""

    deal: str | None = None
    daily: bool = False
    level: str | None = None
    day: str | None = None  # with `daily`, the number of an earlier one
    board: str | None = None  # the board's text
    cells: str | None = None
    puzzles: bool = False
    line: str | None = None  # a friend's win, to beat
    time: str | None = None  # the seconds that it took
    lang: str | None = None
    fullscreen: bool = False
    is_pictured: bool = False  # the player is already looking at a picture of the table

    @classmethod
    def from_link(cls, link: str) -> Self:
        """From a whole address, or just its query. With nothing to open, it equals `Request()`."""
        from urllib.parse import parse_qs  # here, since a start with no link would wait for it

        query = link.strip().split("?", 1)[-1].partition("#")[0]
        values = parse_qs(query, keep_blank_values=True)
        given = {name: written[0] for name, written in values.items()}
        texts: dict[str, Any] = {name: given.get(name) for name in _TEXT_PARAMETERS}
        return cls(daily="daily" in given, day=given.get("daily") or None, **texts)
