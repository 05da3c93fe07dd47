"""The positions that can be reached from one start, in a form made for speed.

Everything here is a plain tuple of integers and other such tuples. Positions share the columns
that a move leaves alone, and the garbage collector soon stops looking at any of them.
"""

from typing import Any, TypeAlias

from ..core.position import Position
from .bits import ALL_UP, BIT, FLOOR, HOMES, RANK, SENT_UP, TAKES, number_of, safe_among, wanted_in
from .weights import Weights, run_costs

# A move's source is a column's index, or IN_CELL plus the card. Its target is an index or:
TO_CELL, TO_FOUNDATION = 8, 9
IN_CELL = 8

# (last card, the column under it, cost, mask of all its cards, lowest rank, its last break's bit)
# A break is a card that lies on one which it does not build on. No move makes a new one.
Column: TypeAlias = tuple[int, Any, int, int, int, int]
# (columns, cards in cells, wanted cards, the candidate that led here, moves made)
Node: TypeAlias = tuple[tuple[Column, ...], tuple[int, ...], int, Any, int]
# A move that is scored but not yet made: (score, key of its result, node, source, target, size)
Candidate: TypeAlias = tuple[int, int, Node, int, int, int]

EMPTY: Column = (FLOOR, None, 0, 0, RANK[FLOOR], 0)
SHARDS = 61  # many small sets, because growing or freeing one large set would drop a frame

# A key has a base-7 digit for each card, which says what it lies on: nothing (it is up), a cell,
# the floor, one of its two homes, or else the card that it lay on at the start. So keys are
# exact, ignore the order of columns and cells, and follow a move with one sum.
_IN_CELL_KEY = [7**card for card in range(FLOOR)]
_ON_KEY = [
    [digits.get(under, 5) * unit for under in range(FLOOR + 1)]
    for unit, homes in zip(_IN_CELL_KEY, HOMES, strict=True)
    for digits in [dict(zip((FLOOR, *homes), (2, 3, 4), strict=False))]
]


class Space:
    def __init__(self, start: Position, weights: Weights, *, parks_late: bool = False) -> None:
        """If it `parks_late`, the table's last free place is filled only to open another move.

        That loses no win, because any other move can as well be made first.
        """
        self.seen: list[set[int]] = [set() for _ in range(SHARDS)]
        self.goal: Candidate | None = None  # the last move of a win, once one is found
        self._weights = weights
        self._parks_late = parks_late
        self._run_costs = run_costs(weights)
        self._cell_costs = [weights.card + weights.cell_rank * rank for rank in RANK]
        self._column_costs = weights.columns + weights.columns[-1:] * 6
        self._cell_count = len(start.cells)
        self._stalls: dict[int, int] = {}  # positions expanded, by their foundations
        self._shuffles: dict[int, int] = {}  # and by their breaks
        self._start = start

    def first_moves(self) -> list[Candidate]:
        """The moves from the start, on which Auto has not run."""
        cells = tuple(number_of(card) for card in self._start.cells if card)
        key = sum(_IN_CELL_KEY[card] for card in cells)
        columns = []
        for cards in self._start.columns:
            column = EMPTY
            for card in map(number_of, cards):
                key += _ON_KEY[card][column[0]]
                column = self._stacked(column, card)
            columns.append(column)
        self.seen[key % SHARDS].add(key)
        return self._moves_from((tuple(columns), cells, wanted_in(self._start), None, 0), key)

    def expand(self, candidate: Candidate) -> list[Candidate]:
        """Make a move and let Auto run. Returns the next moves that lead somewhere new."""
        _, key, (before, cells, wanted, _, depth), source, target, size = candidate
        columns = list(before)
        if source >= IN_CELL:
            cards = [source - IN_CELL]
            place = cells.index(cards[0])
            cells = cells[:place] + cells[place + 1 :]
        else:
            cards = []
            for _ in range(size):
                cards.append(columns[source][0])
                columns[source] = columns[source][1]
        if target == TO_CELL:
            cells += (cards[0],)
        elif target == TO_FOUNDATION:
            wanted ^= SENT_UP[cards[0]]
        else:
            for card in reversed(cards):
                columns[target] = self._stacked(columns[target], card)

        # After any other move, the only card that can have become safe is the uncovered one.
        if (
            target == TO_FOUNDATION
            or not depth
            or (source < IN_CELL and BIT[columns[source][0]] & safe_among(wanted))
        ):
            cells, wanted, drop = _send_up_safe_cards(columns, cells, wanted)
            if drop:
                key -= drop
                shard = self.seen[key % SHARDS]
                if key in shard:
                    return []
                shard.add(key)

        if wanted == ALL_UP:
            self.goal = candidate
            return []
        return self._moves_from((tuple(columns), cells, wanted, candidate, depth + 1), key)

    def _stacked(self, column: Column, card: int) -> Column:
        last, _, cost, cards, lowest, last_break = column
        rank = RANK[card]
        cost += self._run_costs[lowest][rank][1]
        if cards and not TAKES[last] & BIT[card]:
            cost += self._weights.blocking_break if rank > lowest else self._weights.harmless_break
            last_break = BIT[card]
        return card, column, cost, cards | BIT[card], lowest if rank > lowest else rank, last_break

    def _moves_from(self, node: Node, key: int) -> list[Candidate]:
        """Every legal move to a position not seen before, scored without being made.

        Nearly all of the solver's time is spent here, so it is one function with no calls.
        """
        columns, cells, wanted, _, depth = node
        weights, run_costs, cell_costs = self._weights, self._run_costs, self._cell_costs
        score = weights.move * depth
        lasts = []
        takers = uncovered = breaks = 0
        for last, _, cost, _, _, last_break in columns:
            lasts.append(last)
            takers |= TAKES[last]
            uncovered |= BIT[last]
            breaks |= last_break
            score += cost
        stalls = self._stalls[wanted] = self._stalls.get(wanted, 0) + 1
        shuffles = self._shuffles[breaks] = self._shuffles.get(breaks, 0) + 1
        score += (weights.stall * stalls + weights.shuffle * shuffles) // 16
        for card in cells:
            uncovered |= BIT[card]
            score += cell_costs[card]
        free, empty = self._cell_count - len(cells), lasts.count(FLOOR)
        by_cells, by_columns = weights.cells, self._column_costs
        score += by_cells[free] + by_columns[empty]
        limit = free + 1 << empty
        safe = safe_among(wanted)
        if empty:
            vacancy = lasts.index(FLOOR)
            filling = by_columns[empty - 1] - by_columns[empty]
        parks_freely = free + empty > 1 or not self._parks_late

        # (first card, cards, source, score and key with them lifted, whether a cell may take it)
        lifts = []
        for card in cells:
            if empty or BIT[card] & (takers | wanted):
                lifted = score - cell_costs[card] + by_cells[free + 1] - by_cells[free]
                lifts.append((card, 1, IN_CELL + card, lifted, key - _IN_CELL_KEY[card], False))
        for source, (card, under, cost, _, _, _) in enumerate(columns):
            size = 1
            while under:
                below, bit = under[0], BIT[card]
                if bit & takers or empty or (size == 1 and (free or bit & wanted)):
                    lifted, parks = score - cost + under[2], parks_freely
                    if under is EMPTY:
                        lifted += by_columns[empty + 1] - by_columns[empty]
                        parks = True
                    else:
                        bared, behind, takes = BIT[below], BIT[under[1][0]], TAKES[below]
                        if under[3] & wanted:
                            lifted -= weights.dig_bonus
                            if bared & wanted:
                                is_safe = bared & safe
                                lifted -= weights.safe_bonus if is_safe else weights.wanted_bonus
                                parks = True
                            if behind & wanted:
                                lifted -= weights.near_wanted_bonus
                        if bared & takers:
                            lifted -= weights.mover_bonus
                            parks = True
                        if behind & takers:
                            lifted -= weights.near_mover_bonus
                        elif not behind:
                            lifted -= weights.near_empty_bonus
                        if takes & bit:
                            lifted += weights.split
                            takes ^= bit
                        if takes & uncovered:
                            lifted -= weights.taker_bonus
                            parks = True
                        if takes & breaks:
                            lifted -= weights.mender_bonus
                    lifts.append((card, size, source, lifted, key - _ON_KEY[card][below], parks))
                if size == limit or not TAKES[below] & bit:
                    break
                card, under, size = below, under[1], size + 1

        moves = []
        for card, size, source, lifted, rest, parks in lifts:
            bit = BIT[card]
            if size == 1:
                if bit & wanted:
                    moves.append((lifted - weights.up_bonus, rest, node, source, TO_FOUNDATION, 1))
                if free and parks:
                    total = lifted + cell_costs[card] + by_cells[free - 1] - by_cells[free]
                    moves.append((total, rest + _IN_CELL_KEY[card], node, source, TO_CELL, 1))
            if bit & takers:
                for home in HOMES[card]:
                    if home in lasts:
                        target = lasts.index(home)
                        column = columns[target]
                        total = lifted + run_costs[column[4]][RANK[card]][size]
                        if column[3] & wanted:
                            total += weights.bury
                        moves.append(
                            (total, rest + _ON_KEY[card][home], node, source, target, size)
                        )
            # A whole column into an empty one has the key it had, and so drops out below.
            if empty and 2 * size <= limit:
                total = lifted + filling + run_costs[-1][RANK[card]][size]
                moves.append((total, rest + _ON_KEY[card][FLOOR], node, source, vacancy, size))

        seen, new = self.seen, []
        for move in moves:
            key = move[1]
            shard = seen[key % SHARDS]
            if key not in shard:
                shard.add(key)
                new.append(move)
        return new


def _send_up_safe_cards(
    columns: list[Column], cells: tuple[int, ...], wanted: int
) -> tuple[tuple[int, ...], int, int]:
    """Run Auto on `columns` in place. Returns the cells, the wanted cards and the key's drop."""
    drop = 0
    while True:
        safe, before = safe_among(wanted), wanted
        for place, column in enumerate(columns):
            card = column[0]
            if BIT[card] & safe:
                columns[place] = under = column[1]
                wanted ^= SENT_UP[card]
                drop += _ON_KEY[card][under[0]]
        for card in cells:
            if BIT[card] & safe:
                place = cells.index(card)
                cells = cells[:place] + cells[place + 1 :]
                wanted ^= SENT_UP[card]
                drop += _IN_CELL_KEY[card]
        if wanted == before:
            return cells, wanted, drop
