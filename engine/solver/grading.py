"""The fewest free cells that win a position."""

from typing import NamedTuple

from ..core.position import CELLS, Position
from .search import Outcome, Search, Verdict

GRADING_LIMIT = 500_000  # positions for each number of cells, so that a grade never varies


class Grade(NamedTuple):
    cells: int | None  # the fewest with which a win was found, if any was
    proven: bool  # whether the search with one fewer (or, with no win, four) ran to its end
    outcome: Outcome  # of the last search


def grade(position: Position, *, at_least: int = 0, limit: int = GRADING_LIMIT) -> Grade:
    """Add one cell at a time, because the fewer there are, the sooner a search runs out."""
    in_use = len(position.cells) - position.empty_cells
    proven = True
    for cells in range(max(at_least, in_use), len(CELLS) + 1):
        outcome = Search(position.with_cells(cells), max_positions=limit).run()
        if outcome.verdict is Verdict.SOLVED:
            return Grade(cells, proven, outcome)
        proven = outcome.verdict is Verdict.UNSOLVABLE
    return Grade(None, proven, outcome)
