"""The daily deal's calendar. It counts dates, not hours, so daylight saving cannot skew it."""

from datetime import date, timedelta

from .banks import Banks, Level

FIRST_DAY = date(2026, 11, 1)


def day_number(when: date) -> int:
    return max(1, when.toordinal() - FIRST_DAY.toordinal() + 1)


def date_of(day: int) -> date:
    return FIRST_DAY + timedelta(days=day - 1)


def deal_for(day: int, banks: Banks) -> int:
    calendar = banks.deals(Level.MEDIUM)
    return calendar[(day - 1) % len(calendar)]
