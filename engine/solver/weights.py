"""What the search takes for progress. Weights order the moves and never rule one out."""

from functools import cache
from typing import NamedTuple

from ..core.cards import KING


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


# Fitted by an evolution strategy on deals 100,001 to 400,000, so no weight means much alone.
# This set wins most deals soonest.
QUICK = Weights(
    move=395,
    stall=4,
    card=41,
    blocker=-25,
    blocker_gap=21,
    blocker_depth=5,
    blocking_break=668,
    harmless_break=502,
    low_base=19,
    cell_rank=49,
    cells=(1472, 639, -33, -296, 0),
    columns=(1328, 287, -505, 0),
    dig_bonus=409,
    bury=83,
    safe_bonus=849,
    wanted_bonus=26,
    mover_bonus=535,
    taker_bonus=184,
    up_bonus=207,
)
# This one does best on the deals that are hard to win with two or three cells.
THOROUGH = Weights(
    move=643,
    stall=5,
    card=0,
    blocker=109,
    blocker_gap=37,
    blocker_depth=4,
    blocking_break=765,
    harmless_break=976,
    low_base=38,
    cell_rank=66,
    cells=(2818, 834, -428, 33, 0),
    columns=(1517, -362, -919, 0),
    dig_bonus=508,
    bury=-418,
    safe_bonus=2577,
    wanted_bonus=410,
    mover_bonus=1509,
    taker_bonus=385,
    up_bonus=435,
)
# This one leads a beam to the shortest lines.
SHORT = Weights(
    move=0,
    stall=0,
    card=54,
    blocker=-69,
    blocker_gap=28,
    blocker_depth=10,
    blocking_break=909,
    harmless_break=527,
    low_base=19,
    cell_rank=55,
    cells=(1697, 463, -84, -264, 0),
    columns=(1343, 202, -552, 0),
    dig_bonus=328,
    bury=153,
    safe_bonus=1422,
    wanted_bonus=69,
    mover_bonus=451,
    taker_bonus=287,
    up_bonus=234,
)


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
