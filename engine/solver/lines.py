"""From the search's own moves back to steps that the rules can replay."""

from ..core.position import CELLS, COLUMNS, FOUNDATIONS, Move, Position
from ..core.session import Step
from .bits import BIT, SENT_UP, number_of, safe_among, wanted_in
from .space import IN_CELL, TO_CELL, TO_FOUNDATION, Candidate

_SLOTS = COLUMNS + CELLS


def steps_to(goal: Candidate, start: Position) -> tuple[Step, ...]:
    """The line that ends in `goal`, step for step as a game with Auto on would record it."""
    choices = []
    candidate: Candidate | None = goal
    while candidate:
        choices.append(candidate[3:])
        candidate = candidate[2][3]
    table = _Table(start)
    return tuple(Step(table.play(*choice), table.send_up()) for choice in reversed(choices))


class _Table:
    """Just enough of a position to name slots. The rules would take as long as the search did."""

    def __init__(self, start: Position) -> None:
        self._piles = [list(map(number_of, start.pile(slot))) for slot in start.playable_slots]
        self._wanted = wanted_in(start)

    def play(self, source: int, target: int, size: int) -> Move:
        if source >= IN_CELL:
            source = self._piles.index([source - IN_CELL])
        return self._move(source, target, size)

    def _move(self, source: int, target: int, size: int) -> Move:
        piles = self._piles
        cards = piles[source][-size:]
        del piles[source][-size:]
        if target == TO_FOUNDATION:
            self._wanted ^= SENT_UP[cards[0]]
            return Move(_SLOTS[source], FOUNDATIONS[cards[0] % 4])
        if target == TO_CELL:
            target = piles.index([], len(COLUMNS))
        piles[target] += cards
        return Move(_SLOTS[source], _SLOTS[target], size)

    def send_up(self) -> tuple[Move, ...]:
        moves: list[Move] = []
        while True:
            safe = safe_among(self._wanted)
            ready = [
                (pile[-1], place)
                for place, pile in enumerate(self._piles)
                if pile and BIT[pile[-1]] & safe
            ]
            if not ready:
                return tuple(moves)
            _, source = min(ready)
            moves.append(self._move(source, TO_FOUNDATION, 1))
