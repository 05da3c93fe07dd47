"""Build the banks: `python -m banks.build`. Run it again after a kill, and it carries on.

The result depends on the options and the solver alone. Limits are in positions, not seconds, and
deals are taken in the order that they were drawn, whichever process finishes first.
"""

import argparse
import json
import multiprocessing
import os
import random
import signal
import statistics
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from engine.core.deals import LAST_DEAL, UNWINNABLE, deal
from engine.core.notation import format_line, parse_move
from engine.core.session import Session
from engine.core.start import Start
from engine.player.banks import Level
from engine.solver import Search, grade

HERE = Path(__file__).resolve().parent
SEED = 1978
SIZES = (1_000, 1_000, 1_000, 300)
PROOF_POSITIONS = 200_000
PAR_POSITIONS = 15_000
UNDECIDED, EASIER = "undecided", "easier"
_AHEAD = 200  # deals handed out early, so that one slow proof leaves no core idle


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


def find_par(number: int, *, positions: int) -> int:
    """The length of the shortest line found in this many positions."""
    search = Search(deal(number), shortest=True)
    for _ in search:
        if search.positions >= positions and search.outcome.steps:
            search.stop()
    return count_moves(number, format_line(search.start, search.outcome.moves))


def count_moves(number: int, line: list[str]) -> int:
    """Play a winning line as the game would with Auto on, and read its move counter."""
    session, played = Session(Start(number)), 0
    while not session.is_won:
        played += len(session.play(parse_move(session.position, line[played]), auto=True).moves)
    return session.moves


class Journal:
    """Runs tasks on all cores, and writes each answer down so that none is worked out twice."""

    def __init__(self, path: Path, pool: ProcessPoolExecutor) -> None:
        self._path, self._pool = path, pool
        self._answers: dict[str, Any] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        text = path.read_bytes()
        whole = text[: text.rfind(b"\n") + 1]  # a kill can cut the last line short
        os.truncate(path, len(whole))
        self._answers.update(map(json.loads, whole.splitlines()))

    def answers(self, task: "partial[Any]", numbers: Iterable[int]) -> Iterator[tuple[int, Any]]:
        """Each number with `task`'s answer for it, in order."""
        name = f"{task.func.__name__} {task.keywords}"
        waiting: deque[tuple[int, Future[Any] | None]] = deque()
        numbers = iter(numbers)
        try:
            while True:
                for number in islice(numbers, _AHEAD - len(waiting)):
                    is_known = f"{name} {number}" in self._answers
                    waiting.append((number, None if is_known else self._pool.submit(task, number)))
                if not waiting:
                    return
                number, future = waiting.popleft()
                if future:
                    self._write(f"{name} {number}", future.result())
                yield number, self._answers[f"{name} {number}"]
        finally:
            for _, future in waiting:
                if future:
                    future.cancel()

    def _write(self, question: str, answer: Any) -> None:
        self._answers[question] = answer
        with self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps([question, answer]) + "\n")


class Builder:
    def __init__(self, journal: Journal, sizes: dict[Level, int], seed: int, limit: int) -> None:
        self._journal, self._sizes, self._limit = journal, sizes, limit
        self._draw = [number for number in range(1, LAST_DEAL + 1) if number not in UNWINNABLE]
        random.Random(seed).shuffle(self._draw)
        self._lines: dict[Level, dict[int, str]] = {level: {} for level in Level}
        self._pars: dict[int, int] = {}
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
        answers = self._journal.answers(partial(find_par, positions=positions), saved)
        for number, par in tqdm(answers, total=len(saved), desc="par", unit="deal"):
            # Once in a long while, the line found with fewer cells is the shorter one.
            self._pars[number] = min(par, count_moves(number, saved[number].split()))

    def write(self, folder: Path) -> None:
        solutions = ["# deal cells move move ...: a line that wins with that many free cells"]
        for level, lines in self._lines.items():
            rows = [f"{number} {self._pars[number]}" for number in lines]
            _write_rows(folder / f"{level}.txt", [f"# {level.title()} deals: deal par", *rows])
            solutions += (f"{number} {level.cells} {line}" for number, line in lines.items())
        _write_rows(folder / "solutions.txt", solutions)

    def summary(self) -> Iterator[str]:
        for title, tally in zip(
            ("Graded in full", "Three cells first"), self._tallies, strict=True
        ):
            shares = (f"{kind} {n:,} ({n / tally.total():.2%})" for kind, n in tally.most_common())
            yield f"{title}: {tally.total():,} deals: {', '.join(shares)}"
        for level, lines in self._lines.items():
            if len(pars := [self._pars[number] for number in lines]) > 1:
                low, *_, high = statistics.quantiles(pars, n=10, method="inclusive")
                median = statistics.median(pars)
                yield f"{level.title()} par: median {median:g}, 10th-90th {low:.0f}-{high:.0f}"


def _write_rows(path: Path, rows: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    draft.write_text("".join(f"{row}\n" for row in rows), encoding="utf-8", newline="\n")
    draft.replace(path)


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and do not outlive it if it is killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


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
    pool = ProcessPoolExecutor(initializer=_start_worker)
    try:
        builder = Builder(Journal(options.journal, pool), sizes, options.seed, options.limit)
        builder.fill()
        builder.find_pars(options.par_positions)
    except KeyboardInterrupt:
        print("Stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    finally:
        pool.shutdown(cancel_futures=True)
    builder.write(options.out)
    print(*builder.summary(), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
