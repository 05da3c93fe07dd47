"""The type scale, and how much room text takes."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.core.wording import printable
from game.art.fonts import Face, font
from game.ui.line_breaks import pieces

SMALLEST_SIZE = 10
LARGE_PRINT = 1.4
_NARROWEST = 0.86  # of the width that the smallest size has in ordinary print
_UNNOTICED = 0.85
_MEASURING_SIZE = 100  # large, so that the answer holds at any density
_SLACK = 1.02  # small sizes round their letters' widths
_WORD = re.compile(" ?[^ ]+| ")
_LONGEST_WORD = 24  # anything longer, such as a file's path, may be cut between its letters

_growth = 1.0


def use_print(*, large: bool) -> None:
    """Also to be called when the language has changed, since it may bring other fonts."""
    global _growth
    _growth = LARGE_PRINT if large else 1
    for measure in _units, fitted, wrap, even_width:
        measure.cache_clear()


def is_large() -> bool:
    return _growth > 1


def grown(length: float) -> float:
    """A length that holds text in ordinary print, for the print in use."""
    return length * _growth


class Style(NamedTuple):
    face: Face
    size: float  # in ordinary print
    stretch: float = 1  # below 1 the letters are condensed

    @property
    def em(self) -> float:
        return grown(self.size)

    @property
    def line_height(self) -> int:
        return round(self.em * (1.26 if is_large() else 1.4))

    @property
    def tight_height(self) -> int:
        """For the few lines of a label."""
        return round(self.em * 1.16)

    @property
    def condensed(self) -> "Style":
        """For large print that must take little more room than ordinary print."""
        return self._replace(stretch=0.8) if is_large() else self


CAPTION = Style(Face.BOLD, 11)
SMALL = Style(Face.TEXT, 13)
SMALL_BOLD = Style(Face.BOLD, 13)
BODY = Style(Face.TEXT, 15)
BOLD = Style(Face.BOLD, 15)
FIGURE = Style(Face.BOLD, 17)
TITLE = Style(Face.BOLD, 21)
DISPLAY = Style(Face.BOLD, 32)


def drawable(text: str) -> str:
    return printable(text.replace("\N{NO-BREAK SPACE}", " "))


def width_of(text: str, style: Style) -> float:
    return _units(text, style.face) * _unit(style)


def _unit(style: Style) -> float:
    return style.em * style.stretch / _MEASURING_SIZE * _SLACK


@lru_cache(maxsize=4096)
def _units(text: str, face: Face) -> int:
    """The sum of its words, each with the space before it, as wrapping adds them up."""
    if " " not in text[1:]:
        return font(face, _MEASURING_SIZE).size(drawable(text))[0]
    return sum(_units(word, face) for word in _WORD.findall(text))


@lru_cache(maxsize=512)
def fitted(text: str, style: Style, width: float, height: float = 0) -> Style:
    """`style`, made to fit `text` on one line or wrapped in `height`, and still be legible.

    It is made smaller only as far as ordinary print would have to be, and condensed from there.
    """

    def fits(tried: Style) -> bool:
        most_lines = (height + 0.01) // tried.tight_height
        lines = wrap(text, tried, width) if most_lines > 1 else (text,)
        is_low = len(lines) <= max(1, most_lines)
        return is_low and all(width_of(line, tried) <= width for line in lines)

    if fits(style):
        return style
    size = style.size
    while size > SMALLEST_SIZE and not fits(Style(style.face, size, 1 / _growth)):
        size -= 0.5
    steps = (percent / 100 for percent in range(100, int(100 * _NARROWEST / _growth), -2))
    stretches = sorted({*steps, 1 / _growth}, reverse=True)
    tries = [Style(style.face, size, stretch) for stretch in stretches]
    return next(filter(fits, tries), tries[-1])


def fits_on_a_line(text: str, style: Style, width: float) -> bool:
    """With no more fitting than goes unnoticed."""
    return width_of(text, style) * _UNNOTICED <= width


def block_lines(text: str, style: Style, width: float) -> tuple[str, ...]:
    """A label's lines, where there is height to spare."""
    return (text,) if fits_on_a_line(text, style, width) else wrap(text, style, width)


def block_height(text: str, style: Style, width: float) -> int:
    return len(block_lines(text, style, width)) * style.tight_height


@lru_cache(maxsize=512)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    unit, used = _unit(style), 0
    for piece in pieces(text):
        used += _units(piece, style.face)
        if lines and used * unit <= width:
            lines[-1] += piece
            continue
        word = piece.lstrip(" ")
        lines += [word] if len(word) <= _LONGEST_WORD else _cut(word, style, width)
        used = _units(lines[-1], style.face)
    return tuple(lines)


def _cut(word: str, style: Style, width: float) -> list[str]:
    lines = [""]
    for letter in word:
        if lines[-1] and width_of(lines[-1] + letter, style) > width:
            lines.append("")
        lines[-1] += letter
    return lines


def height_of(text: str, style: Style, width: float) -> int:
    return len(wrap(text, style, width)) * style.line_height


@lru_cache(maxsize=128)
def even_width(text: str, style: Style, width: float) -> float:
    """The least width that takes no more lines than `width` does, so that no word hangs alone."""
    lines = wrap(text, style, width)
    while True:
        widest = max(width_of(line, style) for line in lines)
        tighter = wrap(text, style, widest - 1)
        if len(tighter) > len(lines) or max(width_of(line, style) for line in tighter) >= widest:
            return min(width, widest + 0.5)
        lines = tighter
