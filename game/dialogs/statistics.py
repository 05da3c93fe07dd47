"""Statistics: every record, the calendar of daily wins, and recent games to replay."""

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.core.wording import clock, counted
from engine.player.daily import FIRST_DAY, date_of, day_number
from engine.player.records import Category, Record, Result
from game.base.sheet import Dialog
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.geometry import TOUCH, centered, grid
from game.ui.page import Page
from game.ui.theme import Tone
from game.ui.widgets import Box, Label

if TYPE_CHECKING:
    from game.app import App

RECENT_GAMES = 10
_HEAD = "", "Games", "Wins", "Rate", "Streak", "Best", "Moves"
_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"


class Statistics(Dialog):
    title = "Statistics"
    width = 520

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._month = self._this_month()

    def _this_month(self) -> date:
        return date_of(self.app.profile.today_number).replace(day=1)

    def write(self, page: Page) -> None:
        profile = self.app.profile
        rows = [_row(category, profile.record(category)) for category in Category]
        page.table(_HEAD, rows, first=max(56, page.width * 0.18))
        daily = profile.record(Category.DAILY)
        page.heading(f"Daily streak {daily.streak} · longest {daily.longest_streak}")
        self._write_month(page)
        self._write_days(page)
        page.heading("Recent games")
        results = profile.recent_results(RECENT_GAMES)
        words = "Pick one to replay it as practice." if results else "None is finished yet."
        page.paragraph(words, text.SMALL, Tone.SOFT)
        page.buttons([self._replay(result) for result in results], 2 if page.width >= 560 else 1)

    def _write_month(self, page: Page) -> None:
        area, month = page.take(TOUCH, gap=0), self._month
        earlier = Button(
            "earlier-month", "Earlier month", partial(self._turn, -1), Look.ICON, "back"
        )
        later = Button("later-month", "Later month", partial(self._turn, 31), Look.ICON, "forward")
        earlier.enabled, later.enabled = month > FIRST_DAY, month < self._this_month()
        page.widgets += [
            earlier.at(FRect(area.topleft, (TOUCH, TOUCH))),
            Label(area.inflate(-2 * TOUCH, 0), f"{month:%B %Y}", text.BOLD),
            later.at(FRect(area.right - TOUCH, area.y, TOUCH, TOUCH)),
        ]

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _write_days(self, page: Page) -> None:
        for place, name in zip(grid(page.take(18, gap=2), 7), _WEEKDAYS, strict=True):
            page.widgets.append(Label(place, name, text.CAPTION, Tone.SOFT, spoken=""))
        month, wins = self._month, self.app.profile.daily_wins()
        days = [day for n in range(31) if (day := month + timedelta(n)).month == month.month]
        weeks = -(-(month.weekday() + len(days)) // 7)
        places = grid(page.take(weeks * 34), weeks * 7, columns=7)[month.weekday() :]
        for place, day in zip(places, days, strict=False):
            disc, is_won = centered(place, 30, 30), day_number(day) in wins
            if is_won:
                page.widgets.append(Box(disc, Tone.ACCENT, 15))
            elif day_number(day) == self.app.profile.today_number:
                page.widgets.append(Box(disc, None, 15, Tone.ACCENT, 1.5))
            style, tone = (text.SMALL_BOLD, Tone.ON_ACCENT) if is_won else (text.SMALL, Tone.SOFT)
            spoken = f"{day.day} {day:%B}: won" if is_won else ""
            page.widgets.append(Label(disc, str(day.day), style, tone, spoken=spoken))

    def _replay(self, result: Result) -> Button:
        name = f"Daily #{result.day}" if result.day else f"Deal {result.number}"
        outcome = f"won in {clock(result.seconds)}" if result.won else "given up"
        detail = f"{result.category.label} · {outcome} · {counted(result.moves, 'move')}"
        press = partial(self.app.flow.replay, result.number)
        icon = "check" if result.won else "cross"
        return Button(f"replay-{result.id}", name, press, Look.ROW, icon, detail=detail)


def _row(category: Category, record: Record) -> list[str]:
    return [
        category.title(),
        str(record.played),
        str(record.won),
        record.win_rate,
        str(record.streak),
        "–" if record.best_seconds is None else clock(record.best_seconds),
        "–" if record.fewest_moves is None else str(record.fewest_moves),
    ]
