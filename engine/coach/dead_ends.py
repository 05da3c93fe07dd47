"""Positions where only back-and-forth moves are left. Anyone can see that, so it is no help."""

from collections.abc import Iterator
from typing import TypeAlias

from ..core.cards import DECK, Card
from ..core.position import COLUMNS, Position
from ..core.rules import capacity

MOST_POSITIONS = 12  # that can be reached from a dead end, itself included

Pile: TypeAlias = tuple[Card, ...]
# The columns that hold cards, and the cards in cells. To a player, their order is no change.
Layout: TypeAlias = tuple[frozenset[Pile], frozenset[Card]]

_HOMES = {card: {home for home in DECK if card.builds_on(home)} for card in DECK}


def is_dead_end(position: Position) -> bool:
    """Whether at most 12 positions can be reached, and none of them has another card up."""
    if position.empty_cells >= 2 and position.empty_columns <= 3:
        return False  # five columns can fill two cells in 15 ways
    if position.is_won:
        return False
    wanted = {(rank + 1, suit) for suit, rank in enumerate(position.foundations)}
    start = frozenset(filter(None, position.columns)), frozenset(filter(None, position.cells))
    seen, waiting = {start}, [start]
    while waiting:
        columns, held = layout = waiting.pop()
        if wanted & held or any(column[-1] in wanted for column in columns):
            return False
        for following in _one_move_from(layout, len(position.cells)):
            if following not in seen:
                seen.add(following)
                waiting.append(following)
            if len(seen) > MOST_POSITIONS:
                return False
    return True


def _one_move_from(layout: Layout, cells: int) -> Iterator[Layout]:
    """Moves to columns and cells. `legal_moves` would take a slow phone several frames."""
    columns, held = layout
    empty_cells, empty_columns = cells - len(held), len(COLUMNS) - len(columns)
    limit = capacity(empty_cells, empty_columns)
    for run, (rest, still_held) in _lifts(layout, limit):
        if empty_cells and len(run) == 1:
            yield rest, still_held | {run[0]}
        if empty_columns and len(run) <= limit // 2:
            yield rest | {run}, still_held
        for column in rest:
            if column[-1] in _HOMES[run[0]]:
                yield rest - {column} | {column + run}, still_held


def _lifts(layout: Layout, limit: int) -> Iterator[tuple[Pile, Layout]]:
    """Each card or run that can be picked up, with what it leaves on the table."""
    columns, held = layout
    for card in held:
        yield (card,), (columns, held - {card})
    for column in columns:
        others = columns - {column}
        for size in range(1, min(limit, len(column)) + 1):
            left, run = column[:-size], column[-size:]
            yield run, (others | {left} if left else others, held)
            if not left or left[-1] not in _HOMES[run[0]]:
                break
