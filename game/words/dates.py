"""Dates. Each month has whole wordings, because its name may change its form beside a day."""

from datetime import date

from game.words.codes import LANGUAGES
from game.words.language import language_in_use, marked, tr

_MONTHS = (
    (marked("January {year}"), marked("{day} January")),
    (marked("February {year}"), marked("{day} February")),
    (marked("March {year}"), marked("{day} March")),
    (marked("April {year}"), marked("{day} April")),
    (marked("May {year}"), marked("{day} May")),
    (marked("June {year}"), marked("{day} June")),
    (marked("July {year}"), marked("{day} July")),
    (marked("August {year}"), marked("{day} August")),
    (marked("September {year}"), marked("{day} September")),
    (marked("October {year}"), marked("{day} October")),
    (marked("November {year}"), marked("{day} November")),
    (marked("December {year}"), marked("{day} December")),
)


def month_name(day: date) -> str:
    return tr(_MONTHS[day.month - 1][0], year=day.year)


def day_name(day: date) -> str:
    return tr(_MONTHS[day.month - 1][1], day=day.day)


def weekday_names() -> list[str]:
    """From the day on which the language's calendars begin the week."""
    names = [tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")]
    first = LANGUAGES[language_in_use()].first_weekday
    return names[first:] + names[:first]


def place_in_week(day: date) -> int:
    return (day.weekday() - LANGUAGES[language_in_use()].first_weekday) % 7
