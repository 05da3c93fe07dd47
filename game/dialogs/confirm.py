"""The two questions that come before a new deal."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.base.sheet import Dialog
from game.ui.buttons import Button, Look
from game.ui.page import Page

if TYPE_CHECKING:
    from game.app import App


class Confirm(Dialog):
    width = width_when_low = 400
    first_focus = "keep-playing"

    def __init__(self, app: "App", title: str, words: str, go_ahead: Button) -> None:
        super().__init__(app)
        self.title, self._words, self._go_ahead = title, words, go_ahead

    def write(self, page: Page) -> None:
        page.paragraph(self._words)

    def footer(self) -> list[Button]:
        keep = Button("keep-playing", "Keep playing", self.app.close_dialogs, Look.PRIMARY)
        return [self._go_ahead, keep]


def ask_before_giving_up(app: "App", leave: Callable[[], None]) -> None:
    category = app.profile.game.category
    streak = app.profile.record(category).streak
    ending = f" and ends your streak of {streak}" if streak else ""
    words = f"That counts as a loss in your {category.label} record{ending}."
    app.push(Confirm(app, "Give up this deal?", words, Button("give-up", "Give up", leave)))


def ask_before_unwinnable(app: "App", number: int, play: Callable[[], None]) -> None:
    words = f"Deal {number} cannot be won. It is one of only eight such deals in the million."
    app.push(
        Confirm(app, "An unwinnable deal", words, Button("play-anyway", "Play it anyway", play))
    )
