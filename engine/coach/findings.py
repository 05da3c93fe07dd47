"""What is proven about positions, and the winning lines that are known."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from ..core.position import CELLS, Move, Position
from ..core.rules import apply, capacity, refusal
from ..core.session import Step
from .jobs import Work
from .plans import Plan, PlanKey, Play, key_of, plans_along, unfold

THOROUGH = 200_000  # positions: what a search spends before the coach says that it is not sure
_REMEMBERED = 1_500  # positions: several games' worth, and about 1 MB

V = TypeVar("V")


class Standing(StrEnum):
    WINNABLE = "yes"
    LOST = "no"
    UNSURE = "unsure"
    CHECKING = "checking"

    @property
    def is_proven(self) -> bool:
        return self in (Standing.WINNABLE, Standing.LOST)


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
    in_vain: int = 0  # positions that a search has looked at with no answer


_UNKNOWN = _Finding(Standing.CHECKING)
_FINISHED = _Finding(Standing.WINNABLE, ())


class Findings:
    """What searches have shown so far. The oldest findings make way for new ones.

    Positions count as one if they differ only in the order of their columns and cells, or in
    safe cards. So a line stays known whichever cell the player picks, and with Auto on or off.
    """

    def __init__(self) -> None:
        self._known: dict[PlanKey, _Finding] = {}
        self._adopted: dict[PlanKey, Plan] = {}  # these come before any line that was found
        self._unrecorded: list[Work[None]] = []

    @property
    def is_recording(self) -> bool:
        """Whether a line waits for `record`. Until it is in, no job should go on."""
        return bool(self._unrecorded)

    def standing(self, position: Position) -> Standing:
        return self._find(position).standing

    def plan(self, position: Position) -> Plan | None:
        """A way to win from `position` once its safe cards are up, if one is known."""
        return self._find(position).plan

    def line(self, position: Position) -> Iterator[Play] | None:
        """The moves that hints lead through from `position` to the win, if they are known."""
        if opening := self._adopted.get(position):
            return unfold(position, opening, at_once=True)
        plan = self.plan(position)
        return None if plan is None else unfold(position, plan)

    def searched_in_vain(self, position: Position) -> int:
        return self._find(position).in_vain

    def is_worth_searching(self, position: Position, budget: int) -> bool:
        standing, plan, in_vain = self._find(position)
        return plan is None and standing is not Standing.LOST and in_vain < budget

    def note(self, position: Position, standing: Standing) -> None:
        """Record a standing, unless a proven one is known already."""
        if not (finding := self._find(position)).standing.is_proven:
            _store(self._known, key_of(position), finding._replace(standing=standing))

    def note_in_vain(self, position: Position, positions: int) -> None:
        if (finding := self._find(position)).in_vain < positions:
            _store(self._known, key_of(position), finding._replace(in_vain=positions))
        if positions >= THOROUGH:
            self.note(position, Standing.UNSURE)

    def study(self, start: Position, steps: Sequence[Step]) -> None:
        """Have `record` take in a search's winning line."""
        self._unrecorded.append(self.learn(start, steps))

    def adopt(self, start: Position, steps: Sequence[Step]) -> None:
        """Have `record` take in a line that hints then follow from every position on it."""
        self._unrecorded.append(self._adopt(start, steps))

    def record(self) -> None:
        """Take in one more step of the lines that wait."""
        if next(self._unrecorded[0], True):
            del self._unrecorded[0]

    def learn(self, start: Position, steps: Sequence[Step]) -> Work[None]:
        """Record a winning line from a position with no safe card, pausing after each step."""
        plans = yield from plans_along(start, steps)
        # The line replaces what it crosses, since mixing two could lead in a circle. Only where
        # it meets an adopted line does it go on as that does.
        rest: Plan = ()
        for key, plan in reversed(plans.items()):
            rest = self._adopted.get(key) or (plan[0], *rest)
            plans[key] = rest
        for key, plan in plans.items():
            _store(self._known, key, _Finding(Standing.WINNABLE, plan))

    def alternative(self, position: Position) -> Move | None:
        """A move from `position` that is proven to keep it winnable."""
        # With Auto off a safe card may be waiting, but the plan's own move teaches more.
        for intent in (self.plan(position) or ())[:1]:
            try:
                move = intent.move_in(position)
            except ValueError:  # it needs the cell or the column that the safe card leaves
                break
            if not refusal(position, move) and self.plan(apply(position, move)) is not None:
                return move
        return next((play.move for play in self.line(position) or ()), None)

    def _adopt(self, start: Position, steps: Sequence[Step]) -> Work[None]:
        plans = yield from plans_along(start, steps)
        for key, plan in plans.items():
            _store(self._adopted, key, plan)
        self.note(start, Standing.WINNABLE)

    def _find(self, position: Position) -> _Finding:
        key = key_of(position)
        if plan := self._adopted.get(key):
            return _Finding(Standing.WINNABLE, plan)
        return self._known.get(key, _UNKNOWN) if key else _FINISHED


def _store(table: dict[PlanKey, V], key: PlanKey, value: V) -> None:
    table.pop(key, None)
    table[key] = value
    if len(table) > _REMEMBERED:
        del table[next(iter(table))]


class Timeline:
    """A game's positions: all before a winnable one are winnable, all after a lost one lost."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.last_winnable = -1
        self.first_lost = length
        self.in_vain = [0] * length  # how far each has been searched with no answer

    @property
    def undecided(self) -> range:
        return range(self.last_winnable + 1, self.first_lost)

    @property
    def losing_step(self) -> int | None:
        is_proven = 0 < self.first_lost < self.length and not self.undecided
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
            + (Standing.LOST,) * (self.length - self.first_lost)
        )

    def review(self) -> Review:
        return Review(self.standings(), self.losing_step, None)

    def rewind(self) -> Rewind:
        cursor = self.last_winnable if self.last_winnable >= 0 else None
        return Rewind(cursor, bool(self.undecided))
