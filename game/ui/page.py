"""Writes a dialog's content from the top down."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import text
from game.ui.buttons import Button, tray
from game.ui.canvas import Align
from game.ui.geometry import TOUCH, grid
from game.ui.text import Style
from game.ui.theme import Tone
from game.ui.widgets import Box, Icon, Label, Widget, paragraph

GAP = 8
_TABLE_ROW = 28


class Page:
    def __init__(self, left: float, width: float) -> None:
        self.left, self.width = left, width
        self.widgets: list[Widget] = []
        self._next_top = 0.0

    @property
    def height(self) -> float:
        return max(0, self._next_top - GAP)

    def take(self, height: float, gap: float = GAP) -> FRect:
        """The next `height` of the page."""
        area = FRect(self.left, self._next_top, self.width, height)
        self._next_top += height + gap
        return area

    def heading(self, words: str) -> None:
        area = self.take(28 if self.widgets else 20, gap=2)
        area = FRect(area.x, area.bottom - 20, area.width, 20)
        self.widgets.append(Label(area, words, text.BOLD, Tone.ACCENT, "left", is_heading=True))

    def paragraph(
        self, words: str, style: Style = text.BODY, tone: Tone = Tone.INK, align: Align = "left"
    ) -> None:
        area = self.take(len(text.wrap(words, style, self.width)) * style.line_height)
        self.widgets += paragraph(area, words, style, tone, align)

    def note(self, icon: str, words: str, tone: Tone = Tone.SOFT) -> None:
        width = text.even_width(words, text.BODY, self.width - 32)
        area = self.take(len(text.wrap(words, text.BODY, width)) * text.BODY.line_height, gap=10)
        self.widgets.append(Icon(FRect(area.x + 2, area.y, 20, 20), icon, tone))
        self.widgets += paragraph(FRect(area.x + 32, area.y, width, area.height), words)

    def definition(
        self, term: str, meaning: str, term_width: float, tone: Tone = Tone.SOFT
    ) -> None:
        """A bold term, with its meaning wrapped beside it."""
        lines = len(text.wrap(meaning, text.BODY, self.width - term_width))
        area = self.take(lines * text.BODY.line_height)
        first = FRect(area.x, area.y, term_width - 6, text.BODY.line_height)
        self.widgets.append(Label(first, term, text.BOLD, align="left"))
        rest = FRect(area.x + term_width, area.y, self.width - term_width, area.height)
        self.widgets += paragraph(rest, meaning, tone=tone)

    def buttons(self, buttons: Sequence[Button], columns: int = 1, gap: float = GAP) -> None:
        for start in range(0, len(buttons), columns):
            row = buttons[start : start + columns]
            width = (self.width - gap * (len(row) - 1)) / len(row)
            area = self.take(max(button.row_height(width) for button in row), gap)
            self.widgets += map(Button.at, row, grid(area, len(row), gap=gap))
        self._next_top += GAP - gap

    def choice(self, buttons: Sequence[Button]) -> None:
        self.widgets += tray(self.take(TOUCH), buttons, fill=Tone.RAISED)

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]], first: float) -> None:
        """Rows of figures, each named by its first entry, which is `first` wide."""
        for index, row in enumerate([head, *rows]):
            area = self.take(_TABLE_ROW, gap=GAP if index == len(rows) else 0)
            if index % 2:
                self.widgets.append(Box(area, Tone.RAISED, 8))
            figures = ", ".join(f"{name} {value}" for name, value in zip(head, row, strict=True))
            name = FRect(area.x + 6, area.y, first - 6, area.height)
            bold, plain = (text.SMALL_BOLD, text.SMALL) if index else (text.CAPTION, text.CAPTION)
            tone = Tone.INK if index else Tone.SOFT
            spoken = figures.strip() if index else ""
            self.widgets.append(Label(name, row[0], bold, tone, "left", spoken=spoken))
            rest = FRect(name.right, area.y, area.width - first - 2, area.height)
            for place, value in zip(grid(rest, len(row) - 1, gap=2), row[1:], strict=True):
                self.widgets.append(Label(place, value, plain, tone, spoken=""))
