"""What the player asked to see first, by a flag or a link."""

from typing import Any, NamedTuple, Self

_TEXT_PARAMETERS = ("deal", "cells", "board", "line", "time", "lang")


class Request(NamedTuple):
    """Its texts are as written, so from a link they may be anything at all."""

    deal: str | None = None
    daily: bool = False
    level: str | None = None
    fullscreen: bool = False
