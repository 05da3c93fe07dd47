"""Take a screenshot of every screen and dialog, at every size: `python -m tools.screenshots`."""

import argparse
import tempfile
from pathlib import Path

import pygame

from game.host.interface import Viewport
from game.words.codes import ENGLISH, LANGUAGES
from tools.player import Player
from tools.stage import Stage
from tools.tour import tour

SIZES = "320x480", "360x640", "390x844", "844x390", "1280x800", "2560x1440"


def viewport(size: str) -> Viewport:
    """Phones are drawn at twice the density."""
    width, height = map(int, size.split("x"))
    return Viewport(width, height, density=2 if min(width, height) < 500 else 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=viewport, default=list(map(viewport, SIZES)))
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    parser.add_argument("--lang", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--large-print", action="store_true")
    options = parser.parse_args()
    for size in options.sizes:
        folder = options.out / f"{size.width}x{size.height}"
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as saves:
            player = Player(Stage(Path(saves), size))
            player.controller.set(language=options.lang, large_print=options.large_print)
            for name in tour(player):
                pygame.image.save(player.host.surface(), folder / f"{name}.png")
        print(folder)


if __name__ == "__main__":
    main()
