"""What records, games and dates are called."""

from datetime import date

from engine.core.start import Start
from engine.player.banks import Level
from engine.player.records import Category, Record
from game.words.language import marked, tr, trn

_CATEGORIES = {
    Category.EASY: marked("Easy"),
    Category.MEDIUM: marked("Medium"),
    Category.HARD: marked("Hard"),
    Category.EXPERT: marked("Expert"),
    Category.CLASSIC: marked("Classic"),
    Category.CHOSEN: marked("Chosen deal"),
    Category.FEWER: marked("Fewer cells"),
    Category.DAILY: marked("Daily"),
}
_MONTHS = (
    *(marked("January"), marked("February"), marked("March"), marked("April")),
    *(marked("May"), marked("June"), marked("July"), marked("August")),
    *(marked("September"), marked("October"), marked("November"), marked("December")),
)


def category_name(category: Category | Level) -> str:
    return tr(_CATEGORIES[Category(category)])


def game_name(start: Start, day: int | None = None) -> str:
    if day:
        return tr("Daily #{day}", day=day)
    return tr("Deal {number}", number=start.number) if start.number else tr("Your own board")


def move_count(count: int) -> str:
    return trn("{count:,} move", "{count:,} moves", count=count)


def cell_count(count: int) -> str:
    return trn("{count} free cell", "{count} free cells", count=count)


def listed(*parts: str) -> str:
    """Short facts on one line, without those that are empty."""
    return " · ".join(filter(None, parts))


def daily_streak(record: Record) -> str:
    streak = tr("Daily streak {streak}", streak=record.streak)
    return listed(streak, tr("longest {streak}", streak=record.longest_streak))


def weekday_names() -> list[str]:
    return [tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")]


def month_name(day: date) -> str:
    return tr("{month} {year}", month=tr(_MONTHS[day.month - 1]), year=day.year)


def day_name(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=tr(_MONTHS[day.month - 1]))
