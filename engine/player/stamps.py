"""Numbers that put events in order across windows and devices, with no trust in the clock."""

from collections.abc import Callable
from datetime import date

from .daily import day_number

_PER_DAY = 100_000


class Stamps:
    """Each stamp exceeds all those seen, even after the date is set back.

    Stamps also keep up with the date, so two devices that never met still agree on the days.
    """

    def __init__(self, today: Callable[[], date]) -> None:
        self._today = today
        self._latest = 0

    def next(self) -> int:
        self._latest = max(self._latest + 1, day_number(self._today()) * _PER_DAY)
        return self._latest

    def observe(self, stamp: int) -> None:
        self._latest = max(self._latest, stamp)
