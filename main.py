"""The `freecell` command: the game, or one of its tools. Also where pygbag starts."""

import sys
from pathlib import Path


def main() -> int:
    # An installed copy keeps `game` and `engine` beside this file, not in site-packages.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from game import cli

    return cli.run(sys.argv[1:])


def start_in_page() -> None:
    import pygame  # noqa: F401  (pygbag fetches the packages that this file names)

    from web.hosted.start import start

    start()


if __name__ == "__main__":
    if sys.platform == "emscripten":
        start_in_page()
    else:
        sys.exit(main())
