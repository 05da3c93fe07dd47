"""`freecell deal`, `solve` and `grade`.

The game builds this parser on every start, so each command imports what it needs when it runs.
"""

import argparse
import math
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.core.position import Position
    from engine.solver import Grade, Outcome

DEFAULT_SECONDS = 10.0
_TARGET_HELP = "a deal number, a range such as 1-1000, a board file, or - for standard input"
_JSON_HELP = "print one JSON object a line"


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    deal = commands.add_parser("deal", help="print a deal as a board file")
    deal.add_argument("number", metavar="N", help="1 to 1,000,000")
    deal.set_defaults(run=_deal)

    solve = commands.add_parser("solve", help="find a winning line, or prove that there is none")
    solve.add_argument("targets", nargs="+", metavar="TARGET", help=_TARGET_HELP)
    solve.add_argument(
        "--cells", type=cell_count, default=4, metavar="K", help="free cells, 0 to 4 (default: 4)"
    )
    solve.add_argument(
        "--seconds",
        type=_seconds,
        default=DEFAULT_SECONDS,
        metavar="S",
        help=f"time limit for each target (default: {DEFAULT_SECONDS:g})",
    )
    solve.add_argument("--shortest", action="store_true", help="spend that time on a shorter line")
    solve.add_argument("--json", action="store_true", help=_JSON_HELP)
    solve.set_defaults(run=_solve)

    grade = commands.add_parser("grade", help="find the fewest free cells that win")
    grade.add_argument("targets", nargs="+", metavar="TARGET", help=_TARGET_HELP)
    grade.add_argument("--json", action="store_true", help=_JSON_HELP)
    grade.set_defaults(run=_grade)


def cell_count(text: str) -> int:
    if text.strip() not in ("0", "1", "2", "3", "4"):
        raise argparse.ArgumentTypeError(f"a table has 0 to 4 free cells, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _deal(args: argparse.Namespace) -> int:
    from engine.core.boards import format_board
    from engine.core.deals import deal
    from game.cli.targets import deal_number

    print(format_board(deal(deal_number(args.number))), end="")
    return 0


def _solve(args: argparse.Namespace) -> int:
    import json

    from engine.core.notation import format_line
    from game.cli.targets import Progress, Targets

    targets = Targets(args.targets)
    for board in targets.boards:
        board.check_fits(args.cells)
    with Progress(len(targets)) as progress:
        for target in targets:
            start = target.position.with_cells(args.cells)
            outcome, seconds = _search(start, args.seconds, args.shortest)
            if args.json:
                fields = {
                    "deal": target.name,
                    "cells": args.cells,
                    "verdict": outcome.verdict,
                    "moves": format_line(start, outcome.moves),
                    "positions": outcome.positions,
                    "seconds": round(seconds, 4),
                }
                progress.report(json.dumps(fields))
            else:
                words = "\n".join(_outcome_in_words(start, outcome, seconds))
                progress.report(f"{target.title}: {_printable(words)}")
    return 0


def _search(start: "Position", seconds: float, shortest: bool) -> "tuple[Outcome, float]":
    from engine.solver import Search

    began = time.perf_counter()
    outcome = Search(start, shortest=shortest).run(lambda: time.perf_counter() - began >= seconds)
    return outcome, time.perf_counter() - began


def _outcome_in_words(start: "Position", outcome: "Outcome", seconds: float) -> Iterator[str]:
    from engine.core.cards import spell
    from engine.core.notation import describe_move, plays_of

    length = f" in {_count(outcome.player_moves, 'move')}" if outcome.verdict == "solved" else ""
    table, effort = _count(len(start.cells), "cell"), _count(outcome.positions, "position")
    yield f"{outcome.verdict}{length} with {table} ({effort}, {seconds:.2f} s)"
    plays = plays_of(start, outcome.moves)
    for number, step in enumerate(outcome.steps, 1):
        if step.move:
            yield f"{number:4}. {describe_move(*next(plays))}"
        if step.sent_up:
            sent = (next(plays) for _ in step.sent_up)
            cards = spell(position.cards_moved_by(move)[0] for position, move in sent)
            yield f"      up: {cards}"


def _grade(args: argparse.Namespace) -> int:
    import json

    from engine.solver import grade
    from game.cli.targets import Progress, Targets

    targets = Targets(args.targets)
    with Progress(len(targets)) as progress:
        for target in targets:
            found = grade(target.position)
            fields = {"deal": target.name, "cells": found.cells, "proven": found.proven}
            words = f"{target.title}: {_grade_in_words(found)}"
            progress.report(json.dumps(fields) if args.json else words)
    return 0


def _grade_in_words(found: "Grade") -> str:
    if found.cells is None:
        return "cannot be won, proven" if found.proven else "no win found, not proven"
    cells = _count(found.cells, "cell")
    return f"{cells}, proven" if found.proven else f"{cells} or fewer, not proven"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _printable(text: str) -> str:
    """Suits become letters where the output's encoding has no symbols for them."""
    from engine.core.cards import SUIT_LETTERS, SUIT_SYMBOLS

    try:
        SUIT_SYMBOLS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return text.translate(str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS))
    return text
