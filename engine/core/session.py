"""One deal in play: its steps, a cursor into them for undo and redo, and its counters."""

import zlib
from functools import reduce
from typing import NamedTuple

from .position import Move, Position, Slot
from .refusals import IllegalMove, Refusal
from .rules import apply, auto_moves, can_finish
from .start import Start


class Step(NamedTuple):
    """What one Undo takes back: a player's move, if any, and the cards that then went up."""

    move: Move | None
    sent_up: tuple[Move, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, *self.sent_up) if self.move else self.sent_up

    def after(self, position: Position) -> Position:
        return reduce(apply, self.moves, position)


def step_for(position: Position, move: Move, *, auto: bool) -> Step:
    """`move`, with the cards that Auto sends up after it if Auto is on."""
    after = apply(position, move)
    return Step(move, auto_moves(after) if auto else ())


class Session:
    def __init__(self, start: Start) -> None:
        self.start = start
        self.steps: list[Step] = []  # those from `cursor` on are the Redo list
        self.positions = [start.position()]  # positions[n] follows the first n steps
        self.cursor = 0
        self.started = False  # Undo and Restart do not take a first move back
        self.seconds = 0.0
        self.undos = 0
        self.hinted: set[int] = set()  # fingerprints of the positions that had a hint
        self.assisted = False

    @property
    def number(self) -> int:
        return self.start.number or 0

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def history(self) -> list[Position]:
        """The positions from the deal to this one."""
        return self.positions[: self.cursor + 1]

    @property
    def line(self) -> list[Step]:
        """The steps from the deal to this position."""
        return self.steps[: self.cursor]

    @property
    def moves(self) -> int:
        return sum(step.move is not None for step in self.line)

    @property
    def hints(self) -> int:
        return len(self.hinted)

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.is_won

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def take(self, step: Step) -> Step:
        """Play `step` through the rules, in place of the Redo list."""
        after = step.after(self.position)
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        self.positions[self.cursor :] = [after]
        self.started |= step.move is not None
        return step

    def play(self, move: Move, *, auto: bool) -> Step:
        return self.take(step_for(self.position, move, auto=auto))

    def run_auto(self) -> Step | None:
        """Auto was switched on: send up what qualifies, as one step that is no move."""
        sent_up = auto_moves(self.position)
        return self.take(Step(None, sent_up)) if sent_up else None

    def finish(self) -> Step:
        if not can_finish(self.position):
            raise IllegalMove.because(Refusal.CANNOT_FINISH())
        return self.take(Step(None, auto_moves(self.position)))

    def undo(self) -> Step | None:
        if not self.can_undo:
            return None
        self.cursor -= 1
        self.undos += 1
        return self.steps[self.cursor]

    def redo(self) -> Step | None:
        if not self.can_redo:
            return None
        self.cursor += 1
        return self.steps[self.cursor - 1]

    def go_back_to(self, cursor: int) -> bool:
        """Return to an earlier position and keep the later steps for Redo. Restart goes to 0."""
        if self.is_won or not 0 <= cursor < self.cursor:
            return False
        self.cursor = cursor
        return True

    def spend(self, seconds: float) -> None:
        """Run the clock, which goes from the first move to the win."""
        if self.started and not self.is_won:
            self.seconds += seconds

    def count_hint(self) -> None:
        self.hinted.add(_fingerprint(self.position))
        self.assisted = True


def _fingerprint(position: Position) -> int:
    """A number for `position` that is the same in every run, so that it can be saved."""
    piles = ("".join(card.code for card in position.pile(slot)) for slot in Slot)
    return zlib.crc32("/".join(piles).encode())
