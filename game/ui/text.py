"""The type scale, and how much room text takes."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.core.wording import printable
from game.art.fonts import Face, font

SMALLEST_SIZE = 10
_MEASURING_SIZE = 100  # large, so that the answer holds at any density
_SLACK = 1.02  # small sizes round their letters' widths
# A word, with the figure that it names and the dot that ends the fact.
_UNBROKEN = re.compile(r"\S+(?: \d[\d:,.]*(?!\S))?(?: ·)?")


class Style(NamedTuple):
    face: Face
    size: float

    @property
    def line_height(self) -> int:
        return round(self.size * 1.4)


CAPTION = Style(Face.BOLD, 11)
SMALL = Style(Face.TEXT, 13)
SMALL_BOLD = Style(Face.BOLD, 13)
BODY = Style(Face.TEXT, 15)
BOLD = Style(Face.BOLD, 15)
FIGURE = Style(Face.BOLD, 17)
TITLE = Style(Face.BOLD, 21)
DISPLAY = Style(Face.BOLD, 32)


@lru_cache(maxsize=2048)
def width_of(text: str, style: Style) -> float:
    measured = font(style.face, _MEASURING_SIZE).size(printable(text))[0]
    return measured * style.size / _MEASURING_SIZE * _SLACK


def fitted(text: str, style: Style, width: float) -> Style:
    """`style`, made smaller if `text` would not fit, but never too small to read."""
    needed = width_of(text, style)
    if needed <= width:
        return style
    return Style(style.face, max(SMALLEST_SIZE, int(2 * style.size * width / needed) / 2))


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in _UNBROKEN.findall(text):
        if lines and width_of(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:  # a file's path may be longer than a line
            if lines[-1] and len(word) > 12 and width_of(lines[-1] + letter, style) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


@lru_cache(maxsize=32)
def even_width(text: str, style: Style, width: float) -> float:
    """The least width that takes no more lines than `width` does, so that no word hangs alone."""
    lines = wrap(text, style, width)
    while True:
        widest = max(width_of(line, style) for line in lines)
        tighter = wrap(text, style, widest - 1)
        if len(tighter) > len(lines) or tighter == lines:
            return widest + 0.5
        lines = tighter
