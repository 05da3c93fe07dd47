"""Results as rows of JSON, in the order of `Result`'s fields."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from itertools import compress
from typing import Any

from ..core.deals import LAST_DEAL
from ..player.daily import day_number
from ..player.games import daily_id
from ..player.records import Category, Outcome, Result
from .document import Damaged

GAME_ID = re.compile(r"[0-9a-z-]{1,32}")
LAST_DAY = day_number(date.max)
LONGEST_GAME = 10**9  # seconds; a clock that is read back stops there

_CATEGORIES = {category.value: category for category in Category}
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_FLAGS = {0: False, 1: True}
_result_of = partial(tuple.__new__, Result)  # `Result._make`, at twice the speed


def write_rows(results: Iterable[Result]) -> list[tuple[object, ...]]:
    return [
        (*result[:7], int(result.assisted), result.ended.isoformat(), result.day)
        for result in sorted(results, key=lambda result: (result.stamp, result.id))
    ]


def read_rows(rows: Sequence[Any]) -> list[Result]:
    """Checked a column at a time, which keeps thousands of rows out of the start-up time."""
    if not rows:
        return []
    try:
        ids, stamps, categories, numbers, outcomes, seconds, moves, assisted, ended, days = zip(
            *rows, strict=True
        )
        dates = {text: date.fromisoformat(text) for text in set(ended)}
        columns = (
            ids,
            _whole(stamps),
            map(_CATEGORIES.__getitem__, categories),
            _whole(numbers, 1, LAST_DEAL),
            map(_OUTCOMES.__getitem__, outcomes),
            _whole(seconds, 0, 2 * LONGEST_GAME),
            _whole(moves, 0, 2 * LONGEST_GAME),
            map(_FLAGS.__getitem__, assisted),
            map(dates.__getitem__, ended),
            days,
        )
        results = list(map(_result_of, zip(*columns, strict=True)))
        dailies = list(filter(_is_sound_daily, compress(results, days)))
        sound = all(map(GAME_ID.fullmatch, ids)) and (
            len(dailies) == categories.count(Category.DAILY) == len(days) - days.count(None)
        )
    except (ValueError, TypeError, KeyError):
        sound = False
    if not sound:
        raise Damaged("a result holds an impossible value")
    return results


def _whole(column: Sequence[Any], low: int = 0, high: float = math.inf) -> Sequence[int]:
    if set(map(type, column)) != {int} or min(column) < low or max(column) > high:
        raise ValueError
    return column


def _is_sound_daily(result: Result) -> bool:
    day = result.day
    in_range = type(day) is int and 1 <= day <= LAST_DAY and result.id == daily_id(day)
    return in_range and result.category is Category.DAILY and result.won
