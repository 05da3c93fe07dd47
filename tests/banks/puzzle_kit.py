"""The puzzles' oracle: the plain rules, and nothing of the builder's search."""

from engine.coach.puzzles import is_reached
from engine.core.rules import legal_moves
from engine.core.session import step_for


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


def shape(position):
    """The same for positions that differ only in the order of their columns or cells."""
    return frozenset(position.columns), frozenset(position.cells)
