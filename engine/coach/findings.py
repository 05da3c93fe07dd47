"""What is proven about the positions of a game, and what follows from it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..core.position import CELLS, Move, Position
from ..core.rules import apply, capacity, refusal
from ..core.session import Step
from ..solver.bits import settled_form
from .hints import Intent, Plan, next_move

_REMEMBERED = 1_500  # positions: several games' worth, and about 1 MB


class Standing(StrEnum):
    WINNABLE = "yes"
    LOST = "no"
    UNSURE = "unsure"
    CHECKING = "checking"


class Rewind(NamedTuple):
    cursor: int | None  # the latest position of the history that is proven winnable
    undecided: bool  # whether some later one is not proven lost


class Review(NamedTuple):
    standings: tuple[Standing, ...]  # one for each position of the history
    losing_step: int | None  # it leads from a proven winnable position to a proven lost one
    alternative: Move | None  # proven to keep the game winnable, in that step's place


def cells_needed(start: Position, steps: Sequence[Step]) -> int:
    """The fewest free cells on a table where `steps` could have been played."""
    position, needed = start, _cells_in_use(start)
    for move in (move for step in steps for move in step.moves):
        if move.size > 1:
            parking = position.empty_columns - (not position.pile(move.target))
            spare = next(n for n in range(len(CELLS) + 1) if capacity(n, parking) >= move.size)
            needed = max(needed, _cells_in_use(position) + spare)
        position = apply(position, move)
        needed = max(needed, _cells_in_use(position))
    return needed


def _cells_in_use(position: Position) -> int:
    return len(position.cells) - position.empty_cells


class _Finding(NamedTuple):
    standing: Standing
    plan: Plan | None = None


_UNKNOWN = _Finding(Standing.CHECKING)
_FINISHED = _Finding(Standing.WINNABLE, ())
_key = lru_cache(maxsize=512)(settled_form)  # what a position is filed under


class Findings:
    """What searches have shown so far. The oldest findings make way for new ones.

    Positions count as one if they differ only in the order of their columns and cells, or in
    safe cards. So a line stays known whichever cell the player picks, and with Auto on or off.
    """

    def __init__(self) -> None:
        self._known: dict[bytes, _Finding] = {}

    def standing(self, position: Position) -> Standing:
        return self._find(position).standing

    def plan(self, position: Position) -> Plan | None:
        """A way to win from `position`, if one is known."""
        return self._find(position).plan

    def note(self, position: Position, standing: Standing) -> None:
        """Record a standing, unless a proven one is known already."""
        if self.standing(position) in (Standing.CHECKING, Standing.UNSURE):
            self._store(_key(position), _Finding(standing))

    def learn(self, start: Position, steps: Sequence[Step]) -> Iterator[None]:
        """Record a search's winning line, pausing after each step.

        `start` must hold no safe card, as the positions after it hold none.
        """
        keys, intents, position = [], [], start
        for number, step in enumerate(steps, 1):
            if step.move:
                keys.append(settled_form(position))
                intents.append(Intent.of(position, step.move))
            if number < len(steps):
                position = step.after(position)
            yield
        # The whole line replaces what it crosses. Mixing two lines could lead in a circle.
        for index, key in enumerate(keys):
            self._store(key, _Finding(Standing.WINNABLE, tuple(intents[index:])))

    def alternative(self, position: Position) -> Move | None:
        """A move from `position` that is proven to keep it winnable."""
        plan = self.plan(position)
        if plan is None:
            return None
        # With Auto off a safe card may be waiting, but the plan's own move teaches more.
        for intent in plan[:1]:
            try:
                move = intent.move_in(position)
            except ValueError:  # it needs the cell or the column that the safe card leaves
                break
            if not refusal(position, move) and self.plan(apply(position, move)) is not None:
                return move
        return next_move(position, iter(plan))

    def _find(self, position: Position) -> _Finding:
        key = _key(position)
        return self._known.get(key, _UNKNOWN) if key else _FINISHED

    def _store(self, key: bytes, finding: _Finding) -> None:
        self._known.pop(key, None)
        self._known[key] = finding
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]


class Timeline:
    """A game's positions: all before a winnable one are winnable, all after a lost one lost."""

    def __init__(self, length: int) -> None:
        self._length = length
        self.last_winnable = -1
        self.first_lost = length

    @property
    def undecided(self) -> range:
        return range(self.last_winnable + 1, self.first_lost)

    @property
    def losing_step(self) -> int | None:
        is_proven = 0 < self.first_lost < self._length and not self.undecided
        return self.last_winnable if is_proven else None

    def note(self, index: int, standing: Standing) -> None:
        if standing is Standing.WINNABLE:
            self.last_winnable = max(self.last_winnable, index)
        elif standing is Standing.LOST:
            self.first_lost = min(self.first_lost, index)

    def standings(self) -> tuple[Standing, ...]:
        return (
            (Standing.WINNABLE,) * (self.last_winnable + 1)
            + (Standing.UNSURE,) * len(self.undecided)
            + (Standing.LOST,) * (self._length - self.first_lost)
        )

    def rewind(self) -> Rewind:
        cursor = self.last_winnable if self.last_winnable >= 0 else None
        return Rewind(cursor, bool(self.undecided))
