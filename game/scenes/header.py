"""The mode switch and the info row, above the table or beside it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.coach.findings import Standing
from engine.core.cards import KING
from engine.core.position import Position
from engine.core.rules import run_limit
from engine.core.wording import clock, counted
from engine.player.profile import Game, Mode
from engine.player.records import Category
from game.layout import Regions
from game.resources import banks
from game.ui import text
from game.ui.buttons import Button, Look, tray
from game.ui.geometry import centered, grid
from game.ui.theme import Tone
from game.ui.widgets import Icon, Label, Widget, figure

if TYPE_CHECKING:
    from game.app import App

_MARKS = {
    Standing.WINNABLE: ("Winnable", "winnable", Tone.GOOD),
    Standing.LOST: ("Lost", "lost", Tone.BAD),
    Standing.UNSURE: ("Not sure", "unsure", Tone.ACCENT),
    Standing.CHECKING: ("Checking", "dots", Tone.SOFT),
}


def mode_switch(app: "App", regions: Regions) -> list[Widget]:
    has_room = regions.modes.width >= (80 if regions.sideways else 170)
    labels = {Mode.FREE: "Free play" if has_room else "Free", Mode.DAILY: "Daily"}
    buttons = [
        Button(
            mode, label, partial(app.flow.switch, mode), Look.SEGMENT, on=mode is app.profile.mode
        )
        for mode, label in labels.items()
    ]
    buttons[0].spoken = "Free play"
    return tray(regions.modes, buttons, columns=1 if regions.sideways else None)


def info_row(app: "App", game: Game, regions: Regions, mark: Standing | None) -> list[Widget]:
    session = game.session
    figures = [
        (_deal_caption(game), f"#{session.number}", ""),
        ("Moves", str(session.moves), ""),
        (*max_figure(session.position), ""),
    ]
    if app.settings.show_clock:
        # Spoken by the minute, so that the screen-reader layer stays still.
        spoken = f"Time: {counted(int(session.seconds // 60), 'minute')}"
        figures.insert(2, ("Time", clock(session.seconds), spoken))

    places = _places(regions, len(figures) + (mark is not None))
    widgets: list[Widget] = []
    for place, (caption, value, spoken) in zip(places, figures, strict=False):
        widgets += figure(place, caption, value, spoken=spoken)
    return widgets + (_winnable_mark(places[-1], mark) if mark else [])


def max_figure(position: Position) -> tuple[str, str]:
    return "Max", str(min(KING, run_limit(position)))


def _deal_caption(game: Game) -> str:
    if game.practice:
        return "Practice"
    if game.category is Category.CLASSIC:
        return "Classic"
    level = banks().level_of(game.session.number)
    return f"{level} deal" if level and game.category is Category.CHOSEN else "Deal"


def _places(regions: Regions, count: int) -> list[FRect]:
    """The deal number comes first and gets more room than the rest."""
    area = regions.info
    if regions.sideways:
        first, *_ = rows = grid(area, 3, columns=1)
        return [first, *grid(rows[1].union(rows[2]), 4, columns=2)[: count - 1]]
    first = FRect(area.topleft, (area.width * 1.35 / (count + 0.35), area.height))
    rest = FRect(first.right, area.y, area.width - first.width, area.height)
    return [first, *grid(rest, count - 1)]


def _winnable_mark(place: FRect, mark: Standing) -> list[Widget]:
    word, icon, tone = _MARKS[mark]
    area = centered(place, place.width, 33)
    caption = FRect(area.topleft, (area.width, 13))
    shown = word.upper() if area.width >= 56 else word
    spoken = f"This position: {word.lower()}"
    return [
        Label(caption, shown, text.CAPTION, tone, spoken=spoken, data=(("winnable", mark.value),)),
        Icon(FRect(area.centerx - 10, caption.bottom + 1, 20, 20), icon, tone),
    ]
