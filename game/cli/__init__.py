"""The command line. Only playing imports pygame."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from engine.core.wording import printable
from game import __version__
from game.cli import playing, records, solving
from game.cli.errors import CommandError

FAILED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


def run(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has suit symbols
    try:
        args = _parser().parse_args(arguments)
        playing.refuse_game_options_on_tools(args)
        status: int = args.run(args)
        sys.stdout.flush()
    except CommandError as error:
        return _fail(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, and would report a failed write again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED if isinstance(error, BrokenPipeError) else _fail(error)
    return status


def _fail(error: Exception) -> int:
    print(f"freecell: {printable(str(error))}", file=sys.stderr)
    return FAILED


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="freecell", description="Play FreeCell, or run one of its tools.")
    parser.add_argument("--version", action="version", version=f"freecell {__version__}")
    playing.register(parser)
    commands = parser.add_subparsers(title="tools", dest="tool", metavar="TOOL")
    solving.register(commands)
    records.register(commands)
    return parser
