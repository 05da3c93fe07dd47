"""Build the puzzles: `python -m banks.build_puzzles`. Run it again after a kill, and it carries on.

The journal keeps every puzzle that was found, so a change to the choice needs no new search.
The result depends on the options and on banks/solutions.txt, and not on the solver's lines.
"""

import argparse
import math
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tqdm import tqdm

from banks.journal import open_journal, write_rows
from banks.puzzle_finds import Find, find_puzzles, winning_lines
from engine.coach.puzzles import LENGTHS, Clear, Puzzle

HERE = Path(__file__).resolve().parent
SEED = 1978
SIZES = (190, 200, 200, 180, 140, 110)
WIDEST = 800
_HEADING = "# deal goal N : setup : solution. Saves refer to these rows, so only add at the end."
_SHARES = {Clear.COLUMN: 0.2, Clear.CELLS: 0.2}  # of a length at most; cards fill the rest
_MOST_SENT_UP = 5  # nobody foresees a longer cascade of Auto's cards
_APART = 15  # moves between two puzzles of one deal, so that they do not look alike


def has_a_point(find: Find) -> bool:
    """Whether the obvious is not enough, and the answer can be seen without luck."""
    return (find.lures > 0 or find.quiet > 1) and find.sent_up <= _MOST_SENT_UP


def appeal(find: Find) -> float:
    """Highest where every obvious move fails, one idea works, and little else is going on."""
    surprise = 3 * (find.lures > 0 and not find.leads) + min(find.lures, 3) / 2 + min(find.quiet, 3)
    clutter = max(0, find.in_the_way - 6) + max(0, find.sent_up - 3) + max(0, find.tallest - 10)
    return surprise - math.log2(find.orders) / 2 - clutter / 2


def choose(finds: list[Find], sizes: dict[int, int], rng: random.Random) -> list[Find]:
    """The most appealing of each length, from the shortest up. `rng` breaks ties."""
    ranked = sorted(filter(has_a_point, finds), key=lambda find: (-appeal(find), rng.random()))
    supply: dict[tuple[int, Clear | None], list[tuple[Find, Puzzle]]] = defaultdict(list)
    for find in ranked:
        puzzle = Puzzle.parse(find.row)
        supply[puzzle.length, _clearing(puzzle)].append((find, puzzle))

    chosen: dict[int, list[list[Find]]] = {length: [] for length in sizes}
    of_deal: dict[int, list[Puzzle]] = defaultdict(list)
    # What is scarce has the first pick of the deals: long puzzles, and goals other than a card.
    for length in sorted(sizes, reverse=True):
        for clearing in (*_SHARES, None):
            room = sizes[length] - sum(map(len, chosen[length]))
            wanted = int(sizes[length] * _SHARES[clearing]) if clearing else room
            picked: list[Find] = []
            chosen[length].append(picked)
            for find, puzzle in supply[length, clearing]:
                is_fresh = not any(_are_alike(puzzle, other) for other in of_deal[puzzle.deal])
                if is_fresh and len(picked) < wanted:
                    picked.append(find)
                    of_deal[puzzle.deal].append(puzzle)
    for group in chosen[min(sizes)]:  # everyone starts with these, so the plainest come first
        group.sort(key=lambda find: (find.quiet, find.in_the_way))
    return [find for groups in chosen.values() for find in _dovetailed(groups)]


def _dovetailed(groups: list[list[Find]]) -> list[Find]:
    """The goals evenly mixed, and the best of each first, since few players will see them all."""
    spread = [((n + 0.5) / len(group), find) for group in groups for n, find in enumerate(group)]
    return [find for _, find in sorted(spread)]


def _clearing(puzzle: Puzzle) -> Clear | None:
    return puzzle.goal if isinstance(puzzle.goal, Clear) else None


def _are_alike(one: Puzzle, other: Puzzle) -> bool:
    return one.goal == other.goal or abs(len(one.setup) - len(other.setup)) < _APART


def summary(found: int, chosen: list[Find]) -> Iterator[str]:
    yield f"{found:,} puzzles found, {len(chosen):,} chosen"
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for find in chosen:
        puzzle = Puzzle.parse(find.row)
        tallies[puzzle.length][_clearing(puzzle) or "card"] += 1
        tallies[puzzle.length]["an obvious first move fails"] += find.lures > 0
        tallies[puzzle.length]["all of them fail"] += find.lures > 0 and not find.leads
    for length, tally in tallies.items():
        yield f"{length} moves: " + ", ".join(f"{what} {n}" for what, n in sorted(tally.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "puzzles.txt")
    parser.add_argument("--journal", type=Path, default=HERE.parent / "build" / "puzzles.jsonl")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--sizes", type=int, nargs=6, default=SIZES, help="from 3 moves to 8")
    parser.add_argument("--deals", type=int, help="how many to search (default: all)")
    parser.add_argument("--widest", type=int, default=WIDEST, help="positions at one depth")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    deals = list(winning_lines())[: options.deals]
    try:
        with open_journal(options.journal, options.jobs) as journal:
            answers = journal.answers(partial(find_puzzles, widest=options.widest), deals)
            progress = tqdm(answers, total=len(deals), desc="searching", unit="deal")
            finds = [Find(*find) for _, found in progress for find in found]
    except KeyboardInterrupt:
        print("Stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    sizes = dict(zip(LENGTHS, options.sizes, strict=True))
    chosen = choose(finds, sizes, random.Random(options.seed))
    print(*summary(len(finds), chosen), sep="\n")
    if len(chosen) < sum(sizes.values()):
        print("Too few puzzles for these sizes, so nothing was written.", file=sys.stderr)
        return 1
    write_rows(options.out, [_HEADING, *(find.row for find in chosen)])
    return 0


if __name__ == "__main__":
    sys.exit(main())
