"""The three fonts, cut down to what the game writes and given the glyphs they lack.

The browser's SDL_ttf has no text shaper, so tabular digits go straight into the character map and
kerning into the old `kern` table.
"""

import math
import shutil
import string
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.misc.transform import Transform
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from engine.core.cards import Suit
from game.resources import ASSETS

FONTS = ASSETS / "fonts"
Point = tuple[float, float]


def make(text_package: Path, rank_package: Path, narrow_package: Path) -> None:
    for name, weight, stem in ("text", 500, 92), ("bold", 700, 122):
        font = _load(text_package, f"atkinson-hyperlegible-next-latin-{weight}")
        _unslash_zero(font)
        for digit in string.digits:
            _map(font, digit, font.getBestCmap()[ord(digit)] + ".tf")
        _flatten_kerning(font, string.ascii_letters + ".,’“”")
        _add_suits(font)
        _add_signs(font, stem)
        save(font, FONTS / f"{name}.ttf")

    font = _load(rank_package, "barlow-semi-condensed-latin-700")
    narrow = _load(narrow_package, "barlow-condensed-latin-700")
    for name in "one", "zero":  # so that 10 leaves room for its suit on a phone
        pen = TTGlyphPen(None)
        narrow.getGlyphSet()[name].draw(pen)
        _put(font, name, pen, narrow["hmtx"][name][0])
    _shorten_q(font)
    save(font, FONTS / "rank.ttf", string.digits + "AJQK")

    shutil.copy(text_package / "LICENSE", FONTS / "OFL-AtkinsonHyperlegibleNext.txt")
    shutil.copy(rank_package / "LICENSE", FONTS / "OFL-Barlow.txt")


def _load(package: Path, name: str) -> TTFont:
    font = TTFont(package / "files" / f"{name}-normal.woff2", recalcTimestamp=False)
    font.ensureDecompiled()
    return font


def save(font: TTFont, path: Path, characters: str = "") -> None:
    """With only `characters`, if any are given."""
    options = subset.Options(layout_features=[], legacy_kern=True, hinting=False)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT"]
    options.notdef_outline = True
    options.name_IDs += [14]  # where the license is
    cutter = subset.Subsetter(options)
    cutter.populate(text=characters or "".join(map(chr, font.getBestCmap())))
    cutter.subset(font)
    for record in font["name"].names:  # a changed font should not pass for the original
        if record.nameID in (1, 3, 4, 6):
            record.string = f"FreeCell-{path.stem.title()}"
    font.flavor = None
    font.save(path)


def _map(font: TTFont, character: str, glyph_name: str) -> None:
    for table in font["cmap"].tables:
        table.cmap[ord(character)] = glyph_name


def _put(font: TTFont, name: str, pen: TTGlyphPen, advance: int) -> None:
    glyph = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["glyf"][name] = glyph
    font["hmtx"][name] = advance, glyph.xMin
    font.setGlyphOrder(font["glyf"].glyphOrder)


def add_glyph(font: TTFont, character: str, pen: TTGlyphPen, advance: int) -> None:
    name = f"uni{ord(character):04X}"
    _put(font, name, pen, advance)
    _map(font, character, name)


def _polygon(pen: TTGlyphPen, points: Sequence[Point]) -> None:
    pen.moveTo(points[0])
    for point in points[1:]:
        pen.lineTo(point)
    pen.closePath()


def _bent_line(start: Point, bend: Point, end: Point, stem: float) -> list[Point]:
    """The outline of a line that turns right, by a right angle, at `bend`."""
    a, b, c = (complex(*point) for point in (start, bend, end))
    first, second = ((q - p) / abs(q - p) * 0.5j * stem for p, q in ((a, b), (b, c)))
    outline = a + first, b + first + second, c + second, c - second, b - first - second, a - first
    return [(point.real, point.imag) for point in outline]


def _unslash_zero(font: TTFont) -> None:
    """Mirror the one quarter of the zero's counter that the slash leaves whole."""
    zero = font["glyf"]["zero"]
    outer_end, counter_end, _ = zero.endPtsOfContours
    points = list(zero.coordinates)
    quarter = points[counter_end - 2 : counter_end + 1]  # control points, from left to bottom
    x, y = points[outer_end + 1][0], points[counter_end - 3][1]
    lower = quarter + [(2 * x - px, py) for px, py in reversed(quarter)]
    counter = lower + [(px, 2 * y - py) for px, py in reversed(lower)]
    pen = TTGlyphPen(None)
    controls = [point for point, flag in zip(points, zero.flags, strict=True) if not flag & 1]
    for contour in controls[:12], counter:
        pen.qCurveTo(*contour, None)
        pen.closePath()
    _put(font, "zero", pen, font["hmtx"]["zero"][0])


def _shorten_q(font: TTFont) -> None:
    """Give Q a tail that crosses its bowl, so that it needs little room below the line."""
    pen = TTGlyphPen(None)
    font.getGlyphSet()["O"].draw(pen)
    _polygon(pen, [(228, 186), (318, 264), (586, 28), (490, -50)])
    _put(font, "Q", pen, 600)


def _add_suits(font: TTFont) -> None:
    """The cards' own pips, a little taller than a capital."""
    for suit in Suit:
        pen = TTGlyphPen(None)
        advance = 730 if suit is Suit.DIAMONDS else 870
        place = Transform(7.7, 0, 0, -7.7, advance / 2 - 385, 730)
        outline = SVGPath(ASSETS / "suits" / f"{suit.name.lower()}.svg")
        outline.draw(TransformPen(Cu2QuPen(pen, max_err=1), place))
        add_glyph(font, suit.symbol, pen, advance)


def _add_signs(font: TTFont, stem: int) -> None:
    half = stem / 2
    for quarter_turns, arrow in enumerate("→↑←↓"):
        pen = TTGlyphPen(None)
        advance = 720 if quarter_turns % 2 else 860
        place = Transform().translate(advance / 2, 334).rotate(quarter_turns * math.pi / 2)
        turned = TransformPen(pen, place)
        _polygon(turned, [(-360, -half), (-360, half), (280, half), (280, -half)])
        _polygon(turned, _bent_line((50, 250), (300, 0), (50, -250), stem))
        add_glyph(font, arrow, pen, advance)

    pen = TTGlyphPen(None)
    _polygon(pen, _bent_line((740, 570), (290, 90), (90, 278), stem))
    add_glyph(font, "✓", pen, 820)

    pen = TTGlyphPen(None)
    font.getGlyphSet()["u"].draw(pen)
    advance, left = font["hmtx"]["u"]
    _polygon(pen, [(left, -190), (left, 300), (left + stem, 300), (left + stem, -190)])
    add_glyph(font, "µ", pen, advance)
    _map(font, "\N{SOFT HYPHEN}", "hyphen")


def _flatten_kerning(font: TTFont, characters: str) -> None:
    glyphs = [font.getBestCmap()[ord(character)] for character in characters]
    pairs: dict[tuple[str, str], int] = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for wrapped in lookup.SubTable:
            table = getattr(wrapped, "ExtSubTable", wrapped)
            if table.LookupType == 2:
                for first, second, value in _kerned_pairs(table, glyphs):
                    pairs.setdefault((first, second), getattr(value, "XAdvance", 0))
    flat = KernTable_format_0()
    flat.coverage = 1
    flat.kernTable = {pair: shift for pair, shift in pairs.items() if abs(shift) >= 10}
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [flat]


def _kerned_pairs(table: Any, glyphs: list[str]) -> Iterator[tuple[str, str, Any]]:
    for index, first in enumerate(table.Coverage.glyphs):
        if first not in glyphs:
            continue
        if table.Format == 1:
            for record in table.PairSet[index].PairValueRecord:
                if record.SecondGlyph in glyphs:
                    yield first, record.SecondGlyph, record.Value1
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)].Class2Record
            for second in glyphs:
                yield first, second, row[table.ClassDef2.classDefs.get(second, 0)].Value1
