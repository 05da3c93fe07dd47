"""A puzzle, its goal, and the bank that holds them. docs/puzzles.md says how they are chosen."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from ..core.cards import CARD_BY_CODE, Card
from ..core.deals import deal
from ..core.notation import parse_move
from ..core.position import Position
from ..core.rules import apply
from ..core.session import Step, step_for

LENGTHS = range(3, 9)


class Clear(StrEnum):
    COLUMN = "column"
    CELLS = "cells"


Goal: TypeAlias = Card | Clear  # a card is to be sent up


def parse_goal(text: str) -> Goal:
    return CARD_BY_CODE.get(text) or Clear(text)


def format_goal(goal: Goal) -> str:
    return goal.code if isinstance(goal, Card) else goal.value


def is_reached(goal: Goal, position: Position) -> bool:
    if isinstance(goal, Card):
        return position.foundations[goal.suit] >= goal.rank
    return position.empty_columns > 0 if goal is Clear.COLUMN else not any(position.cells)


@dataclass(frozen=True)
class Puzzle:
    deal: int
    goal: Goal
    setup: tuple[str, ...]  # every move from the deal to the puzzle, in standard notation
    solution: tuple[str, ...]  # the player's moves, without Auto's

    @classmethod
    def parse(cls, row: str) -> "Puzzle":
        """Read `deal goal N : setup : solution`, which is what `str` writes."""
        (number, goal, length), setup, solution = (part.split() for part in row.split(":"))
        if int(length) != len(solution):
            raise ValueError(f"a puzzle in {length} moves has a solution of {len(solution)}: {row}")
        return cls(int(number), parse_goal(goal), tuple(setup), tuple(solution))

    def __str__(self) -> str:
        head = f"{self.deal} {format_goal(self.goal)} {self.length}"
        return f"{head} : {' '.join(self.setup)} : {' '.join(self.solution)}"

    @property
    def length(self) -> int:
        return len(self.solution)

    @cached_property
    def position(self) -> Position:
        position = deal(self.deal)
        for text in self.setup:
            position = apply(position, parse_move(position, text))
        return position

    def steps(self) -> list[Step]:
        """The solution, as it is played with Auto on."""
        position, steps = self.position, []
        for text in self.solution:
            steps.append(step_for(position, parse_move(position, text), auto=True))
            position = steps[-1].after(position)
        return steps


class PuzzleBank:
    """The puzzles by their place in the file, which saves refer to. A row is read when needed."""

    def __init__(self, text: str) -> None:
        self._rows = [row for row in text.splitlines() if row.strip() and row[0] != "#"]

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, place: int) -> Puzzle:
        return Puzzle.parse(self._rows[place])

    def places(self, length: int) -> list[int]:
        """Where the puzzles of this length are, in the order in which they are served."""
        mark = f" {length} :"
        return [place for place, row in enumerate(self._rows) if mark in row]
