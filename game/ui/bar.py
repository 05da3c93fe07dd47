"""A strip of words and buttons at the foot of the table, and the passing message."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import text
from game.ui.buttons import RADIUS, Button
from game.ui.geometry import TOUCH, grid
from game.ui.line_breaks import is_wide
from game.ui.theme import Tone
from game.ui.widgets import Box, Widget, paragraph

_PADDING = 6
_TEXT_INSET = 14
_WIDEST = 640
_NARROWEST_TEXT = 110
_FADE_SECONDS = 0.14
_WIDE_LETTER = 2.5  # one of Japanese or Chinese takes as long to read as this many Latin ones


class Bar(NamedTuple):
    words: str = ""
    buttons: Sequence[Button] = ()

    def widgets(self, area: FRect, *, at_top: bool = False) -> list[Widget]:
        """As small as its content allows, at the foot or head of `area`. The first is its panel."""
        if not self.words:
            return self._alone(area)
        style = text.BODY if area.width >= 480 or not self.buttons else text.SMALL
        style = style if area.width >= 480 else style.condensed
        widths = [max(64, button.natural_width()) + _PADDING for button in self.buttons]
        text_room = min(area.width - 8, text.grown(_WIDEST)) - 2 * _TEXT_INSET
        below = bool(widths) and self._is_lower_stacked(style, text_room, sum(widths))
        beside = 0 if below else sum(widths)
        text_width = text_room if below else text.even_width(self.words, style, text_room - beside)
        text_height = text.height_of(self.words, style, text_width)

        width = beside + text_width + 2 * _TEXT_INSET
        height = max(text_height + 20, TOUCH + 2 * _PADDING if beside else 0)
        row_height = self._row_height(width) if below else 0
        panel = FRect(0, 0, width, height + (row_height + _PADDING if below else 0))
        panel.centerx = area.centerx
        panel.y = area.top + 4 if at_top else area.bottom - 4 - panel.height

        widgets: list[Widget] = [Box(panel, Tone.PANEL, 16, Tone.LINE, lift=10)]
        words = FRect(panel.x + _TEXT_INSET, panel.y + (height - text_height) / 2, text_width, 0)
        widgets += paragraph(words, self.words, style, align="left" if beside else "center")
        if below:
            row = FRect(panel.x + _PADDING, panel.y + height, width - 2 * _PADDING, row_height)
            return [*widgets, *map(Button.at, self.buttons, grid(row, len(widths), gap=_PADDING))]
        left = panel.right - beside
        for button, room in zip(self.buttons, widths, strict=True):
            widgets.append(
                button.at(FRect(left, panel.centery - TOUCH / 2, room - _PADDING, TOUCH))
            )
            left += room
        return widgets

    def _is_lower_stacked(self, style: text.Style, room: float, buttons_width: float) -> bool:
        if room - buttons_width < text.grown(_NARROWEST_TEXT) * style.stretch:
            return True
        stacked = text.height_of(self.words, style, room) + TOUCH + _PADDING
        return stacked < text.height_of(self.words, style, room - buttons_width)

    def _row_height(self, width: float) -> float:
        each = (width - _PADDING) / len(self.buttons) - _PADDING
        return max(button.row_height(each) - 2 for button in self.buttons)

    def _alone(self, area: FRect) -> list[Widget]:
        """A button that needs no words floats by itself."""
        width = min(text.grown(168), area.width - 8)
        place = FRect(area.centerx - width / 2, area.bottom - 58, width, 50)
        return [Box(place, Tone.ACCENT, RADIUS, lift=10), self.buttons[0].at(place)]


class Toast(NamedTuple):
    """A message that goes away by itself, and lets every touch through."""

    words: str
    shown_at: float
    until: float

    @classmethod
    def of(cls, words: str, now: float) -> "Toast":
        letters = sum(_WIDE_LETTER if is_wide(letter) else 1 for letter in words)
        reading_time = max(3, 1.2 + 0.055 * letters)
        return cls(words, now, now + reading_time)

    def opacity(self, now: float, pace: float) -> float:
        return min(1, 0.4 + 0.6 * (now - self.shown_at) / (_FADE_SECONDS * pace)) if pace else 1


def hidden_area(panel: FRect, needed: Iterable[FRect]) -> float:
    return sum(part.width * part.height for part in map(panel.clip, needed))


def least_hiding(places: Iterable[list[Widget]], needed: Sequence[FRect]) -> list[Widget]:
    """The first layout of a bar that hides nothing `needed`, or else the one that hides least."""
    tried = []
    for widgets in places:
        if not (hidden := hidden_area(widgets[0].rect, needed)):
            return widgets
        tried.append((hidden, widgets))
    return min(tried, key=lambda attempt: attempt[0])[1]
