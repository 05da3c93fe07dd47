"""What the player asked to see first, by a flag or a link."""

from typing import NamedTuple


class Request(NamedTuple):
    deal: str | None = None  # as written, so it may not be a deal number at all
    daily: bool = False
    level: str | None = None
