"""The puzzles that lie along a deal's winning line, each with what the choice goes by."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from banks.puzzle_search import Line, Reached, goals_near, move_for, plays_from, table_of
from engine.coach.puzzles import Clear, Goal, Puzzle
from engine.core.cards import DECK, Card
from engine.core.deals import deal
from engine.core.notation import format_move, parse_move
from engine.core.position import Position
from engine.core.rules import apply, auto_moves
from engine.core.session import step_for
from engine.player.banks import Level
from engine.solver import Verdict, solve

_MOST_EMPTY_CELLS = 1


class Find(NamedTuple):
    """A proven puzzle. A move is *obvious* if it shifts a card that is in the goal's way."""

    row: str  # as the bank has it
    in_the_way: int  # how many cards are
    lures: int  # obvious first moves that fail
    leads: int  # obvious first moves that work
    quiet: int  # moves that are not obvious, in the solution that has the fewest
    orders: int  # solutions, which mostly differ in the order of their moves
    sent_up: int  # cards that go up on the way
    tallest: int  # cards in the longest column


@cache
def winning_lines() -> dict[int, tuple[str, ...]]:
    """The Hard and Expert deals' lines. The others are never cramped, and hold the dailies."""
    text = (Path(__file__).parent / "solutions.txt").read_text(encoding="utf-8")
    rows = (row.split() for row in text.splitlines() if not row.startswith("#"))
    return {int(row[0]): tuple(row[2:]) for row in rows if int(row[1]) >= Level.HARD.cells}


def find_puzzles(number: int, *, widest: int) -> list[Find]:
    return [
        find
        for setup, position in _cramped_positions(number)
        for reached in goals_near(position, widest)
        if (find := _examine(number, setup, position, reached))
    ]


def _cramped_positions(number: int) -> Iterator[tuple[tuple[str, ...], Position]]:
    position, line = deal(number), winning_lines()[number]
    for played, text in enumerate(line, 1):
        position = apply(position, parse_move(position, text))
        is_cramped = position.empty_cells <= _MOST_EMPTY_CELLS and not position.empty_columns
        if is_cramped and not auto_moves(position):
            yield line[:played], position


def _examine(number: int, setup: tuple[str, ...], start: Position, reached: Reached) -> Find | None:
    """None if obvious moves alone reach the goal, or if an end is not proven winnable."""
    goal, lines_by_end = reached
    lines = [line for lines in lines_by_end for line in lines]
    ends = [_played(start, lines[0])[1] for lines in lines_by_end]
    in_the_way = _in_the_way(goal, start, ends)

    def quiet_moves(line: Line) -> int:
        return len(line) - len({DECK[card] for card, _ in line} & in_the_way)

    plainest = min(lines, key=quiet_moves)
    if not quiet_moves(plainest) or any(solve(end).verdict is not Verdict.SOLVED for end in ends):
        return None
    solution, end = _played(start, plainest)
    openings = {play for play, _ in plays_from(table_of(start))}
    obvious = {play for play in openings if DECK[play[0]] in in_the_way}
    working = {line[0] for line in lines}
    return Find(
        row=str(Puzzle(number, goal, setup, solution)),
        in_the_way=len(in_the_way),
        lures=len(obvious - working),
        leads=len(obvious & working),
        quiet=quiet_moves(plainest),
        orders=len(lines),
        sent_up=sum(end.foundations) - sum(start.foundations),
        tallest=max(map(len, start.columns)),
    )


def _played(position: Position, line: Line) -> tuple[tuple[str, ...], Position]:
    """`line` in standard notation, and where the plain rules say that it ends."""
    texts = []
    for play in line:
        move = move_for(position, play)
        texts.append(format_move(position, move))
        position = step_for(position, move, auto=True).after(position)
    return tuple(texts), position


def _in_the_way(goal: Goal, start: Position, ends: list[Position]) -> set[Card]:
    """The cards that a player sees at once will have to move."""
    if goal is Clear.CELLS:
        return {card for card in start.cells if card}
    if isinstance(goal, Card):
        ranks = range(start.foundations[goal.suit] + 1, goal.rank + 1)
        places = (start.find(Card(rank, goal.suit)) for rank in ranks)
        return {card for slot, index in places for card in start.pile(slot)[index:]}
    shortest = min(map(len, start.columns))
    return {
        card
        for place, column in enumerate(start.columns)
        if len(column) == shortest or any(not end.columns[place] for end in ends)
        for card in column
    }
