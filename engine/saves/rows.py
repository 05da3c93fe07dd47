"""Results as rows of JSON, in the order of `Result`'s fields. The last three may be left out."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from itertools import compress, repeat, zip_longest
from operator import not_
from typing import Any

from ..core.deals import LAST_DEAL
from ..core.position import CELLS
from ..player.daily import day_number
from ..player.records import Category, Ending, Result, in_order_of_play
from .document import MAX_COUNT, MAX_SERIAL
from .notices import Damaged, Unusable

GAME_ID = re.compile(r"[0-9a-z-]{1,32}")
LAST_DAY = day_number(date.max)

_CATEGORIES = {category.value: category for category in Category}
_ENDINGS = {ending.value: ending for ending in Ending}
_FLAGS = {0: False, 1: True}
_CELLS = {None: len(CELLS)} | {count: count for count in range(len(CELLS))}
_LATE = {None: False, 1: True}
_result_of = partial(tuple.__new__, Result)  # `Result._make`, at twice the speed


def is_daily_id(game_id: str, day: int) -> bool:
    return f"{game_id}-".startswith(f"day-{day}-")


def write_rows(results: Iterable[Result]) -> list[list[object]]:
    return list(map(_write_row, sorted(results, key=in_order_of_play)))


def _write_row(result: Result) -> list[object]:
    row: list[object] = [
        *result[:5],
        min(result.seconds, MAX_COUNT),
        result.moves,
        int(result.assisted),
        result.ended.isoformat(),
        result.day,
        result.cells if result.cells < len(CELLS) else None,
        1 if result.late else None,
    ]
    while row[-1] is None:
        row.pop()
    return row


def read_rows(rows: Sequence[Any]) -> list[Result]:
    """Checked a column at a time, which keeps thousands of rows out of the start-up time."""
    if not rows:
        return []
    try:
        columns: list[Any] = list(zip_longest(*rows))
        columns += repeat((None,) * len(rows), len(Result._fields) - len(columns))
        ids, serials, categories, numbers, endings, seconds, moves, assisted = columns[:8]
        ended, days, cells, late = columns[8:]
        dates = {text: date.fromisoformat(text) for text in set(ended)}
        fields = (
            ids,
            _whole(serials, MAX_SERIAL),
            map(_CATEGORIES.__getitem__, categories),
            _whole(numbers, LAST_DEAL),
            map(_ENDINGS.__getitem__, endings),
            _whole(seconds, 2 * MAX_COUNT),  # as far as format 1 went
            _whole(moves, 2 * MAX_COUNT),
            map(_FLAGS.__getitem__, assisted),
            map(dates.__getitem__, ended),
            days,
            map(_CELLS.__getitem__, cells),
            map(_LATE.__getitem__, late),
        )
        results = list(map(_result_of, zip(*fields, strict=True)))
        dailies = list(filter(_is_sound_daily, compress(results, days)))
        sound = (
            all(map(GAME_ID.fullmatch, ids))
            and len(dailies) == categories.count(Category.DAILY) == len(days) - days.count(None)
            and all(compress(days, late))
            and set(compress(endings, map(not_, numbers))) <= {Ending.PRACTICED}
        )
    except (ValueError, TypeError, KeyError):
        sound = False
    if not sound:
        raise Damaged(Unusable.BAD_RESULT())
    return results


def _whole(column: Sequence[Any], high: int) -> Sequence[int]:
    if set(map(type, column)) != {int} or min(column) < 0 or max(column) > high:
        raise ValueError
    return column


def _is_sound_daily(result: Result) -> bool:
    day = result.day
    in_range = type(day) is int and 1 <= day <= LAST_DAY and is_daily_id(result.id, day)
    return in_range and result.category is Category.DAILY and result.won
