"""Build the banks: `python -m banks.build`. Run it again after a kill, and it carries on.

The result depends on the options and the solver alone. Limits are in positions, not seconds, and
deals are taken in the order that they were drawn, whichever process finishes first.
"""

import argparse
import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from banks.journal import Journal, open_journal, write_rows
from engine.core.deals import LAST_DEAL, UNWINNABLE, deal
from engine.core.notation import format_line
from engine.player.banks import Level
from engine.player.par_lines import steps_with_auto
from engine.solver import Search, grade

HERE = Path(__file__).resolve().parent
SEED = 1978
SIZES = (1_000, 1_000, 1_000, 300)
PROOF_POSITIONS = 200_000
PAR_POSITIONS = 15_000
UNDECIDED, EASIER = "undecided", "easier"


class Graded(NamedTuple):
    kind: str  # a level, UNDECIDED, or EASIER than the level that is still wanted
    line: str = ""


def examine(number: int, *, at_least: int, limit: int) -> Graded:
    """Grade a deal, trying no fewer cells than `at_least`."""
    start = deal(number)
    cells, proven, outcome = grade(start, at_least=at_least, limit=limit)
    if cells is None or not proven:
        return Graded(UNDECIDED)
    if cells == at_least > Level.EASY.cells:
        return Graded(EASIER)
    moves = format_line(start.with_cells(cells), outcome.moves)
    return Graded(list(Level)[cells - 1], " ".join(moves))


def find_short_line(number: int, *, positions: int) -> str:
    """The shortest line found in this many positions."""
    search = Search(deal(number), shortest=True)
    for _ in search:
        if search.positions >= positions and search.outcome.steps:
            search.stop()
    return " ".join(format_line(search.start, search.outcome.moves))


class Par(NamedTuple):
    moves: int
    line: str

    @classmethod
    def best_of(cls, number: int, *lines: str) -> "Par":
        """The first of the shortest lines, by the game's move counter with Auto on."""
        pars = (cls(len(steps_with_auto(number, line)), line) for line in lines)
        return min(pars, key=lambda par: par.moves)


class Builder:
    def __init__(self, journal: Journal, sizes: dict[Level, int], seed: int, limit: int) -> None:
        self._journal, self._sizes, self._limit = journal, sizes, limit
        self._draw = [number for number in range(1, LAST_DEAL + 1) if number not in UNWINNABLE]
        random.Random(seed).shuffle(self._draw)
        self._lines: dict[Level, dict[int, str]] = {level: {} for level in Level}
        self._pars: dict[int, Par] = {}
        self._tallies: list[Counter[str]] = []

    def fill(self) -> None:
        """Grade deals in full until only Expert is short. Then three cells are tried first."""
        with tqdm(total=sum(self._sizes.values()), desc="grading", unit="deal") as bar:
            self._fill([Level.EASY, Level.MEDIUM, Level.HARD], Level.EASY.cells, bar.update)
            self._fill([Level.EXPERT], Level.HARD.cells, bar.update)

    def _fill(self, levels: list[Level], at_least: int, on_banked: Callable[[], object]) -> None:
        examined = sum(tally.total() for tally in self._tallies)
        self._tallies.append(tally := Counter[str]())
        task = partial(examine, at_least=at_least, limit=self._limit)
        answers = self._journal.answers(task, self._draw[examined:])
        while any(self._has_room(level) for level in levels):
            number, (kind, line) = next(answers)
            tally[str(kind)] += 1
            if line and self._has_room(Level(kind)):
                self._lines[Level(kind)][number] = line
                on_banked()

    def _has_room(self, level: Level) -> bool:
        return len(self._lines[level]) < self._sizes[level]

    def find_pars(self, positions: int) -> None:
        saved = {number: line for lines in self._lines.values() for number, line in lines.items()}
        answers = self._journal.answers(partial(find_short_line, positions=positions), saved)
        for number, line in tqdm(answers, total=len(saved), desc="par", unit="deal"):
            # Once in a long while, the line found with fewer cells is the shorter one.
            self._pars[number] = Par.best_of(number, line, saved[number])

    def write(self, folder: Path) -> None:
        solutions = ["# deal cells move move ...: a line that wins with that many free cells"]
        for level, lines in self._lines.items():
            rows = [f"{number} {self._pars[number].moves}" for number in lines]
            write_rows(folder / f"{level}.txt", [f"# {level.title()} deals: deal par", *rows])
            solutions += (f"{number} {level.cells} {line}" for number, line in lines.items())
        write_rows(folder / "solutions.txt", solutions)
        rows = [f"{number} {par.line}" for number, par in self._pars.items()]
        write_rows(folder / "pars.txt", ["# deal move move ...: a line that makes par", *rows])

    def summary(self) -> Iterator[str]:
        for title, tally in zip(
            ("Graded in full", "Three cells first"), self._tallies, strict=True
        ):
            shares = (f"{kind} {n:,} ({n / tally.total():.2%})" for kind, n in tally.most_common())
            yield f"{title}: {tally.total():,} deals: {', '.join(shares)}"
        for level, lines in self._lines.items():
            if len(pars := [self._pars[number].moves for number in lines]) > 1:
                low, *_, high = statistics.quantiles(pars, n=10, method="inclusive")
                median = statistics.median(pars)
                yield f"{level.title()} par: median {median:g}, 10th-90th {low:.0f}-{high:.0f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE)
    parser.add_argument("--journal", type=Path, default=HERE.parent / "build" / "banks.jsonl")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--sizes", type=int, nargs=4, default=SIZES, help="Easy to Expert")
    parser.add_argument("--limit", type=int, default=PROOF_POSITIONS, help="positions for a proof")
    parser.add_argument("--par-positions", type=int, default=PAR_POSITIONS)
    options = parser.parse_args()
    sizes = dict(zip(Level, options.sizes, strict=True))
    try:
        with open_journal(options.journal) as journal:
            builder = Builder(journal, sizes, options.seed, options.limit)
            builder.fill()
            builder.find_pars(options.par_positions)
    except KeyboardInterrupt:
        print("Stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    builder.write(options.out)
    print(*builder.summary(), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
