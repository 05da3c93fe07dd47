"""The settings dialog."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.base.sheet import Dialog
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.page import Page
from game.ui.theme import Tone

if TYPE_CHECKING:
    from game.app import App

_THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
_SPEEDS = {"off": "Off", "slow": "Slow", "normal": "Normal", "fast": "Fast"}


def switch(
    app: "App", setting: str, label: str, detail: str = "", icon: str | None = None
) -> Button:
    is_on = getattr(app.settings, setting)
    press = partial(app.set, **{setting: not is_on})
    return Button(
        setting.replace("_", "-"), label, press, Look.SWITCH, icon, on=is_on, detail=detail
    )


class SettingsDialog(Dialog):
    title = "Settings"
    first_focus = "theme-dark"

    def write(self, page: Page) -> None:
        app = self.app
        page.heading("Table")
        page.choice(self._choices("theme", _THEMES))
        page.heading("Motion")
        page.choice(self._choices("speed", _SPEEDS))
        if app.host.reduced_motion:
            page.paragraph(
                "Your device asks for reduced motion, so nothing moves.", text.SMALL, Tone.SOFT
            )
        page.heading("Play")
        switches = [
            switch(app, "select_first", "Select, then place", "Tap a card, then where it goes."),
            switch(app, "left_handed", "Left-handed", "Swaps the two sides."),
            switch(app, "four_color", "Four-color suits"),
            switch(app, "show_clock", "Show the clock"),
            switch(app, "sound", "Sound"),
        ]
        page.buttons(switches, columns=2 if page.width >= 560 else 1)

    def _choices(self, setting: str, labels: Mapping[str, str]) -> list[Button]:
        return [
            Button(
                f"{setting}-{value}",
                label,
                partial(self.app.set, **{setting: value}),
                Look.SEGMENT,
                on=getattr(self.app.settings, setting) == value,
            )
            for value, label in labels.items()
        ]
