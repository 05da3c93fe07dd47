"""A game in play, and the same game as a value that can be stored and merged."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..core.session import Session, Step
from ..core.start import Start
from ..core.steps import read_steps
from .merging import latest, union
from .records import Category

SITTINGS_KEPT = 32


class Mode(StrEnum):
    FREE = "free"
    DAILY = "daily"
    PUZZLES = "puzzles"


class Challenge(NamedTuple):
    """A friend's win of the same start."""

    steps: tuple[Step, ...]
    seconds: int | None = None

    @property
    def moves(self) -> int:
        return sum(step.move is not None for step in self.steps)


class Link(NamedTuple):
    """The game that a link asks for."""

    start: Start
    day: int | None = None  # if `start` is to be played as that day's daily
    challenge: Challenge | None = None


@dataclass(eq=False)
class Game:
    id: str
    category: Category
    session: Session
    day: int | None = None
    practice: bool = False
    touched: int = 0  # the serial of when it was last played or set aside
    late: bool = False  # a daily that was begun after its day
    challenge: Challenge | None = None
    par: int | None = None  # these two as worked out on the device
    fewest_cells: int | None = None
    puzzle: int | None = None  # its place in the bank of puzzles
    is_mistake: bool = False  # one of the player's own, to be won from here
    missed: bool = False  # a puzzle whose first try is spent

    @property
    def mode(self) -> Mode:
        return _mode_of(self)


class StoredGame(NamedTuple):
    """A `Game` and its `Session`, field for field."""

    id: str
    category: Category
    start: Start
    day: int | None
    practice: bool
    steps: str
    cursor: int
    started: bool
    seconds: float
    undos: int
    hinted: frozenset[int]
    assisted: bool
    moved: int  # the serial of the last change to `steps` or `cursor`
    touched: int
    sittings: Mapping[str, int]  # each launch that played it, and its last `moved`
    won: bool = False
    late: bool = False
    challenge: Challenge | None = None
    par: int | None = None
    fewest_cells: int | None = None
    puzzle: int | None = None
    is_mistake: bool = False
    missed: bool = False
    examined: bool = False  # a loss that has been searched for the player's mistake

    @property
    def mode(self) -> Mode:
        return _mode_of(self)

    def opened(self) -> Game:
        steps, positions, _ = read_steps(self.start, self.steps)
        session = Session(self.start)
        session.steps, session.positions = list(steps), list(positions)
        session.cursor = min(self.cursor, len(steps))
        game = Game(self.id, self.category, session, self.day, self.practice)
        game.puzzle, game.is_mistake = self.puzzle, self.is_mistake
        self.update(game)
        return game

    def update(self, game: Game) -> None:
        """Give `game` all that a merge can change without moving a card."""
        session = game.session
        session.started, session.seconds, session.undos = self.started, self.seconds, self.undos
        session.hinted, session.assisted = set(self.hinted), self.assisted
        game.touched, game.late, game.missed = self.touched, self.late, self.missed
        game.challenge, game.par, game.fewest_cells = self.challenge, self.par, self.fewest_cells

    def merged(self, other: "StoredGame") -> "StoredGame":
        """The first win, or else the line played last. No counter goes back."""
        if self == other:
            return self
        behind, ahead = sorted((self, other), key=StoredGame._standing)
        if (ahead.start, ahead.mode) != (behind.start, behind.mode):
            return ahead
        ahead = ahead._replace(
            sittings=latest(union(self.sittings, other.sittings, max), SITTINGS_KEPT),
            challenge=ahead.challenge or behind.challenge,
            par=_least((self.par, other.par)),
            fewest_cells=_least((self.fewest_cells, other.fewest_cells)),
            missed=self.missed or other.missed,
        )
        if ahead.won:
            return ahead
        return ahead._replace(
            seconds=max(self.seconds, other.seconds),
            undos=max(self.undos, other.undos),
            hinted=self.hinted | other.hinted,
            assisted=self.assisted or other.assisted,
            touched=max(self.touched, other.touched),
            late=ahead.late and (behind.late or not behind.started),
            examined=ahead.examined or (behind.examined and behind.steps == ahead.steps),
        )

    def goes_on_from(self, other: "StoredGame") -> bool:
        """Whether this copy has seen all the play that `other` has, and more."""
        mine, theirs = self.sittings, other.sittings
        return mine != theirs and all(mine.get(key, -1) >= moved for key, moved in theirs.items())

    def _standing(self) -> tuple[object, ...]:
        order = (not self.late, -self.moved) if self.won else (self.moved, self.late)
        rest = self.steps, self.cursor, self.touched, self.seconds, str(self.challenge)
        return self.won, self.started, order, rest


def _mode_of(game: Game | StoredGame) -> Mode:
    if game.puzzle is not None or game.is_mistake:
        return Mode.PUZZLES
    return Mode.FREE if game.day is None else Mode.DAILY


def _least(values: Iterable[int | None]) -> int | None:
    return min((value for value in values if value is not None), default=None)
