"""Adrian Kennard's court figures, recolored and rasterized, since SDL cannot draw their SVG.

A figure is the same upside down, so only its upper half is kept.
"""

import re
import subprocess
from pathlib import Path

from engine.core.cards import DECK, JACK, Card
from game.resources import ASSETS

WIDTH, HALF_HEIGHT = 400, 314
PAPER, GOLD, OUTLINE = "#fffaec", "#efbf55", "#2b2f4a"
CRIMSON, NAVY, BLUE, TEAL, BLACK = "#c8202f", "#27457f", "#2c53a0", "#2b8a8f", "#1b1e28"


def make(deck: Path) -> None:
    for card in DECK:
        if card.rank >= JACK:
            source = deck / "src" / "images" / "2color" / f"{card.code}.svg"
            svg = _upper_figure(card, source.read_text(encoding="utf-8"))
            png = subprocess.check_output(["rsvg-convert", "-b", PAPER], input=svg.encode())
            target = ASSETS / "courts" / f"{card.code}.png"
            reduce = ["+dither", "-colors", "32", "-strip", "-quality", "90"]
            subprocess.run(["convert", "-", *reduce, f"PNG8:{target}"], input=png, check=True)


def _upper_figure(card: Card, svg: str) -> str:
    symbols = "".join(re.findall(r"<symbol.*?</symbol>", svg))
    layers = "".join(re.findall(r'<use[^>]* width="164.8".*?</use>', svg))
    # Red suits dress in red and black suits in blue, so a picture agrees with its card's color.
    robe, trim = (CRIMSON, NAVY) if card.suit.is_red else (BLUE, TEAL)
    for old, new in {
        'fill="red"': f'fill="{robe}"',
        'fill="#44F"': f'fill="{trim}"',
        'fill="#FC4"': f'fill="{GOLD}"',
        'fill="black"': f'fill="{BLACK}"',
        'stroke="#44F"': f'stroke="{OUTLINE}"',
        'stroke-width="6"': 'stroke-width="7"',
    }.items():
        symbols = symbols.replace(old, new)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{WIDTH}" height="{HALF_HEIGHT}" viewBox="-82.4 -130.4 164.8 130.4" '
        f'preserveAspectRatio="none">{symbols}{layers}</svg>'
    )
