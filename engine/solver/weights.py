"""What the search takes for progress. Weights order the moves and never rule one out."""

from functools import cache
from typing import NamedTuple

from ..cards import KING


class Weights(NamedTuple):
    """Penalties, except where a name says bonus. The position with the least is tried first."""

    move: int  # each move made so far
    stall: int  # each 16 positions already tried with the same foundations
    card: int  # each card that is not up
    blocker: int  # each card that lies over a lower one,
    blocker_gap: int  # for each rank between it and the lowest under it,
    blocker_depth: int  # and the more, the nearer that lowest is to an ace
    blocking_break: int  # a blocker that does not build on the card under it
    harmless_break: int  # any other card that does not
    low_base: int  # each rank by which a column's first card falls short of a king
    cell_rank: int  # each rank of a card in a cell
    cells: tuple[int, int, int, int, int]  # by the number of empty cells
    columns: tuple[int, int, int, int]  # by the number of empty columns, up to three
    dig_bonus: int  # a move off a column that holds a card which the foundations want
    bury: int  # a move onto such a column
    safe_bonus: int  # a move that uncovers a card which Auto sends up,
    wanted_bonus: int  # or one that merely fits its foundation,
    mover_bonus: int  # or one that can go on to another column,
    taker_bonus: int  # or one that takes an uncovered card
    up_bonus: int  # a move to a foundation


QUICK = Weights(
    20,
    4,
    20,
    20,
    2,
    10,
    40,
    10,
    2,
    0,
    (130, 80, 45, 20, 0),
    (90, 50, 20, 0),
    10,
    10,
    50,
    10,
    15,
    15,
    0,
)
THOROUGH = QUICK._replace(move=4)
SHORT = QUICK._replace(stall=0)


@cache
def run_costs(weights: Weights) -> list[list[list[int]]]:
    """The cost of a run, by the lowest rank under it, the rank of its first card, and its size."""

    def card_cost(rank: int, lowest: int) -> int:
        if rank <= lowest:
            return weights.card
        depth = weights.blocker_depth * (KING - lowest) ** 2 // 16
        return weights.card + weights.blocker + weights.blocker_gap * (rank - lowest) + depth

    def by_size(first: int, lowest: int) -> list[int]:
        costs = [weights.low_base * (KING - first) if lowest > KING else 0]
        for rank in range(first, 0, -1):
            costs.append(costs[-1] + card_cost(rank, lowest))
        return costs

    return [[by_size(first, lowest) for first in range(KING + 1)] for lowest in range(KING + 2)]
