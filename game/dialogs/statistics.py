"""Statistics: every record, the calendar of daily wins, and recent games to replay."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from engine.core.start import Start
from engine.core.wording import clock
from engine.player.daily import FIRST_DAY, date_of, day_number
from engine.player.records import Category, Record, Result
from game.base.sheet import Dialog
from game.context import Context
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.geometry import TOUCH, centered, grid
from game.ui.page import Page
from game.ui.theme import Tone
from game.ui.widgets import Box, Label
from game.words import tr
from game.words.names import (
    category_name,
    daily_streak,
    day_name,
    game_name,
    listed,
    month_name,
    move_count,
    weekday_names,
)

RECENT_GAMES = 10


class Statistics(Dialog):
    width = 520

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._month = self._this_month()

    def title(self) -> str:
        return tr("Statistics")

    def _this_month(self) -> date:
        return date_of(self.controller.profile.today_number).replace(day=1)

    def write(self, page: Page) -> None:
        profile = self.controller.profile
        rows = [_row(category, profile.record(category)) for category in Category]
        head = "", tr("Games"), tr("Wins"), tr("Rate"), tr("Streak"), tr("Best"), tr("Moves")
        page.table(head, rows, first=max(56, page.width * 0.18))
        page.heading(daily_streak(profile.record(Category.DAILY)))
        self._write_month(page)
        self._write_days(page)
        page.heading(tr("Recent games"))
        results = profile.recent_results(RECENT_GAMES)
        words = tr("Pick one to replay it as practice.") if results else tr("None is finished yet.")
        page.paragraph(words, text.SMALL, Tone.SOFT)
        page.buttons([self._replay(result) for result in results], 2 if page.width >= 560 else 1)

    def _write_month(self, page: Page) -> None:
        area, month = page.take(TOUCH, gap=0), self._month
        earlier = Button(
            "earlier-month", tr("Earlier month"), partial(self._turn, -1), Look.ICON, "back"
        )
        later = Button(
            "later-month", tr("Later month"), partial(self._turn, 31), Look.ICON, "forward"
        )
        earlier.enabled, later.enabled = month > FIRST_DAY, month < self._this_month()
        page.widgets += [
            earlier.at(FRect(area.topleft, (TOUCH, TOUCH))),
            Label(area.inflate(-2 * TOUCH, 0), month_name(month), text.BOLD),
            later.at(FRect(area.right - TOUCH, area.y, TOUCH, TOUCH)),
        ]

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _write_days(self, page: Page) -> None:
        for place, name in zip(grid(page.take(18, gap=2), 7), weekday_names(), strict=True):
            page.widgets.append(Label(place, name, text.CAPTION, Tone.SOFT, spoken=""))
        month, wins = self._month, self.controller.profile.daily_wins()
        days = [day for n in range(31) if (day := month + timedelta(n)).month == month.month]
        weeks = -(-(month.weekday() + len(days)) // 7)
        places = grid(page.take(weeks * 34), weeks * 7, columns=7)[month.weekday() :]
        for place, day in zip(places, days, strict=False):
            disc, is_won = centered(place, 30, 30), day_number(day) in wins
            if is_won:
                page.widgets.append(Box(disc, Tone.ACCENT, 15))
            elif day_number(day) == self.controller.profile.today_number:
                page.widgets.append(Box(disc, None, 15, Tone.ACCENT, 1.5))
            style, tone = (text.SMALL_BOLD, Tone.ON_ACCENT) if is_won else (text.SMALL, Tone.SOFT)
            spoken = tr("{date}: won", date=day_name(day)) if is_won else ""
            page.widgets.append(Label(disc, str(day.day), style, tone, spoken=spoken))

    def _replay(self, result: Result) -> Button:
        start = Start(result.number)
        name = game_name(start, result.day)
        outcome = tr("won in {time}", time=clock(result.seconds)) if result.won else tr("given up")
        detail = listed(category_name(result.category), outcome, move_count(result.moves))
        press = partial(self.controller.replay, start)
        icon = "check" if result.won else "cross"
        return Button(f"replay-{result.id}", name, press, Look.ROW, icon, detail=detail)


def _row(category: Category, record: Record) -> list[str]:
    return [
        tr("Chosen") if category is Category.CHOSEN else category_name(category),
        str(record.played),
        str(record.won),
        record.win_rate,
        str(record.streak),
        "–" if record.best_seconds is None else clock(record.best_seconds),
        "–" if record.fewest_moves is None else str(record.fewest_moves),
    ]
