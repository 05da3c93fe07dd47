"""The positions that the benchmarks and the tests ask about. It runs in the browser too."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.deals import deal
from engine.notation import parse_move
from engine.position import Move, Position
from engine.rules import apply, legal_moves
from engine.session import Session

_LONGEST_GAME = 100


def part_way(solutions: str, count: int = 100, seed: int = 1) -> list[Position]:
    """Positions up to two thirds of the way along lines from `banks/solutions.txt`."""
    random = Random(seed)
    rows = [row.split() for row in solutions.splitlines() if not row.startswith("#")]
    positions = []
    for number, _, *moves in random.sample(rows, count):
        position = deal(int(number))
        for text in moves[: random.randint(1, 2 * len(moves) // 3)]:
            position = apply(position, parse_move(position, text))
        positions.append(position)
    return positions


def imperfect_positions(deals: Sequence[int], count: int = 1000, seed: int = 1) -> list[Position]:
    """One position from each of `count` imperfect games, at a random moment of it."""
    random = Random(seed)
    games = (imperfect_game(random.choice(deals), random) for _ in range(count))
    return [random.choice(game.history[1:]) for game in games]


def imperfect_game(number: int, random: Random, length: int = _LONGEST_GAME) -> Session:
    """A player who likes good-looking moves but never looks ahead, with Auto on.

    The game ends at `length` moves, at a win, or when every move leads back to an old position.
    """
    session, visited = Session(number), set()
    while session.moves < length and not session.is_won:
        position = session.position
        visited.add(frozenset(position.columns))
        moves = sorted(
            _distinct_moves(position), key=lambda move: random.random() - _appeal(position, move)
        )
        fresh = (move for move in moves if frozenset(apply(position, move).columns) not in visited)
        if not (move := next(fresh, None)):
            break
        session.play(move, auto=True)
    return session


def _distinct_moves(position: Position) -> Iterator[Move]:
    """The legal moves, but to only one of several empty cells or columns."""
    kinds = set()
    for move in legal_moves(position):
        kind = (move.source, move.size, move.target.is_cell, position.pile(move.target)[-1:])
        if kind not in kinds:
            kinds.add(kind)
            yield move


def _appeal(position: Position, move: Move) -> float:
    if move.target.is_foundation:
        return 1.5
    left, first = position.pile(move.source)[: -move.size], position.cards_moved_by(move)[0]
    if left and first.builds_on(left[-1]):
        return -1.0  # it breaks up a run
    digs = any(position.foundations[card.suit] + 1 == card.rank for card in left[-3:])
    builds = move.target.is_column and bool(position.pile(move.target))
    return 1.0 * builds + 0.6 * digs
