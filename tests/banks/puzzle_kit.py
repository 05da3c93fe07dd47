"""The puzzles' oracle: the plain rules, and nothing of the builder's search."""

from engine.coach.dead_ends import is_dead_end
from engine.coach.puzzles import PuzzleBank, is_reached
from engine.core.notation import format_move
from engine.core.rules import legal_moves
from engine.core.session import step_for
from game.resources import ROOT

TEXT = (ROOT / "banks" / "puzzles.txt").read_text(encoding="utf-8")
BANK = PuzzleBank(TEXT)


def following(position):
    """The position after each legal move and Auto."""
    return [step_for(position, move, auto=True).after(position) for move in legal_moves(position)]


def plain_search(start, goal):
    """The fewest moves that reach `goal`, and one position of each shape in which they do."""
    level, seen, moves, ends = [start], {shape(start)}, 0, []
    while level and not ends:
        reached = {shape(after): after for position in level for after in following(position)}
        level = [position for key, position in reached.items() if key not in seen]
        seen |= reached.keys()
        moves, ends = moves + 1, [position for position in level if is_reached(goal, position)]
    return moves, ends


def miss_of(puzzle, moves=None):
    """A line that meets neither the goal nor a dead end. A longer one begins with the shorter."""

    def lines(position, length):
        if not length:
            yield []
        for move in legal_moves(position) if length else ():
            after = step_for(position, move, auto=True).after(position)
            if move.size == 1 and not is_reached(puzzle.goal, after) and not is_dead_end(after):
                yield from ([format_move(position, move), *on] for on in lines(after, length - 1))

    return " ".join(next(lines(puzzle.position, puzzle.length + 1))[: moves or puzzle.length])


def shape(position):
    """The same for positions that differ only in the order of their columns or cells."""
    return frozenset(position.columns), frozenset(position.cells)
