"""`freecell` with no tool named: open the window and play."""

import argparse
from pathlib import Path

from engine.core.deals import parse_deal_number
from engine.player.banks import Level
from game.cli.errors import CommandError
from game.request import Request


def register(parser: argparse.ArgumentParser) -> None:
    first = parser.add_mutually_exclusive_group()
    first.add_argument("--deal", dest="first_deal", metavar="N", help="play deal N")
    first.add_argument("--daily", action="store_true", help="play today's daily deal")
    first.add_argument(
        "--level", choices=[*map(str, Level), "classic"], help="play a deal of this level"
    )
    parser.add_argument(
        "--data-dir", dest="game_dir", metavar="DIR", type=Path, help="keep the saves in DIR"
    )
    parser.set_defaults(run=play)


def refuse_game_options_on_tools(args: argparse.Namespace) -> None:
    """Ignoring them would let `--data-dir DIR import FILE` change the wrong folder."""
    given = {
        "--deal": args.first_deal,
        "--daily": args.daily,
        "--level": args.level,
        "--data-dir": args.game_dir,
    }
    for option, value in given.items():
        if args.tool and value:
            raise CommandError(f"{option} before '{args.tool}' is an option of the game alone")


def play(args: argparse.Namespace) -> int:
    if args.first_deal is not None:
        try:
            parse_deal_number(args.first_deal)
        except ValueError as error:
            raise CommandError(f"{error}, not {args.first_deal!r}") from None

    _open_game(Request(args.first_deal, args.daily, args.level), args.game_dir)
    return 0


def _open_game(request: Request, folder: Path | None) -> None:
    from game.host.desktop import DesktopHost
    from game.host.desktop_window import NoDisplay
    from game.host.folder import default_folder

    folder = folder or default_folder()
    try:
        host = DesktopHost(folder)
        from game import launch  # once the window is open, so that it appears sooner

        host.run(launch.play(host, request))
    except NoDisplay as error:
        raise CommandError(str(error)) from None
    except Exception as error:  # nothing more is saved, since the game may be half changed
        from game.host import desktop_crash

        details = desktop_crash.write_details(error, folder)
        desktop_crash.show(error, details)
        where = f"; the details are in {details}" if details else ""
        raise CommandError(f"stopped by an unexpected {type(error).__name__}{where}") from None
