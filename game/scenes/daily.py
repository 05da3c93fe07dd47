"""Daily: the one deal that everybody gets today."""

from functools import partial

from pygame import FRect

from engine.player.records import Category
from game.scenes.play import PlayScene
from game.ui import text
from game.ui.bar import Bar
from game.ui.buttons import RADIUS, Button
from game.ui.geometry import centered, grid
from game.ui.theme import Tone
from game.ui.widgets import Box, Icon, Label, Widget, block
from game.words import tr
from game.words.names import (
    game_name,
    listed,
)

_STREAK_WIDTH = 56


class Daily(PlayScene):
    def header(self) -> list[Widget]:
        area, number = self.regions.levels, f"#{self.game.day}"
        title = listed(game_name(self.session.start, self.game.day), tr("Medium"))
        if self.regions.sideways:
            area = FRect(area.topleft, (area.width, text.grown(112)))
            daily, day, level, streak = grid(area.inflate(-6, -14), 4, columns=1)
            labels = [
                Label(
                    daily, tr("Daily"), text.SMALL_BOLD, Tone.SOFT, spoken=title, is_heading=True
                ),
                Label(day, number, text.TITLE, spoken=""),
                Label(level, tr("Medium"), text.SMALL_BOLD, Tone.SOFT, spoken=""),
            ]
        else:
            streak = FRect(area.right - _STREAK_WIDTH - 4, area.y, _STREAK_WIDTH, area.height)
            words = FRect(area.x + 14, area.y, streak.x - area.x - 14, area.height)
            labels = block(words, title, text.BOLD, align="left", is_heading=True)
        return [Box(area, Tone.TRAY, RADIUS, Tone.LINE), *labels, *self._streak(streak)]

    def _streak(self, area: FRect) -> list[Widget]:
        days = self.controller.profile.record(Category.DAILY).streak
        area = centered(area, 23 + text.width_of(str(days), text.BOLD), 20)
        count = FRect(area.x + 22, area.y, area.width - 22, area.height)
        return [
            Icon(FRect(area.topleft, (20, 20)), "flame", Tone.ACCENT if days else Tone.SOFT),
            Label(count, str(days), text.BOLD, spoken=tr("Daily streak {streak}", streak=days)),
        ]

    def idle_bar(self) -> Bar | None:
        earlier = self.controller.profile.earlier_dailies
        if self.session.started or not earlier:
            return super().idle_bar()
        resume = Button("resume-daily", tr("Resume"), partial(self.controller.resume, earlier[0]))
        return Bar(tr("Daily #{day} is unfinished.", day=earlier[0].day), [resume])
