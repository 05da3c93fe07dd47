"""The coach against fc-solve's complete search: `python -m benchmarks.coach`.

The game thinks for about half of each frame, so here every second of CPU time counts as two.
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.peer import peer_verdict
from benchmarks.positions import imperfect_game, imperfect_positions
from benchmarks.solver import Row
from engine.coach.findings import Standing
from engine.coach.thinker import Thinker
from engine.core.position import Position
from engine.player.banks import Level
from engine.solver import Verdict
from game.resources import banks

FRAME = 0.016
REVIEWS = 100
_CONTRADICTIONS = ((Standing.WINNABLE, Verdict.UNSOLVABLE), (Standing.LOST, Verdict.SOLVED))


def now() -> float:
    return 2 * time.process_time()


class Frames:
    """Runs a thinker frame by frame, and keeps how far each slice overran, in CPU seconds."""

    def __init__(self) -> None:
        self.overruns: list[float] = []

    def run(self, thinker: Thinker) -> None:
        began = now()
        thinker.think(FRAME)
        if thinker.busy:
            self.overruns.append((now() - began - FRAME) / 2)

    def row(self) -> Row:
        times = sorted(self.overruns)
        usual, worst = times[len(times) * 99 // 100] * 1000, times[-1] * 1000
        result = f"{usual:.2f} ms at the 99th percentile, {worst:.1f} ms at most"
        return f"overrun of {len(times):,} slices of 8 ms", result, "no late frame"


def verdicts(deals: Sequence[int], frames: Frames) -> Iterator[Row]:
    pairs: Counter[tuple[Standing, Verdict]] = Counter()
    in_time = 0
    for position in imperfect_positions(deals):
        thinker, began = Thinker(now), now()
        thinker.follow([position], thorough=True)
        while (standing := thinker.standing(position)) is Standing.CHECKING:
            frames.run(thinker)
        in_time += standing is not Standing.UNSURE and now() - began <= 1.5
        while thinker.busy:
            frames.run(thinker)
        pairs[standing, peer_verdict(position)] += 1
    peers = Counter(verdict for _, verdict in pairs.elements())
    lost = f"{peers[Verdict.UNSOLVABLE]} lost, {peers[Verdict.UNKNOWN]} undecided"
    yield f"{pairs.total():,} positions, by fc-solve", lost, "200 or more lost"
    yield "verdicts that contradict it", str(sum(pairs[pair] for pair in _CONTRADICTIONS)), "0"
    yield "decided within 1.5 s", f"{in_time / pairs.total():.1%}", "98%"


def lost_games(deals: Sequence[int]) -> Iterator[list[Position]]:
    random = Random(2)
    while True:
        game = imperfect_game(random.choice(deals), random, persistent=True)
        if game.moves == 100 and peer_verdict(game.position) is Verdict.UNSOLVABLE:
            yield game.history


def reviews(deals: Sequence[int], frames: Frames) -> Iterator[Row]:
    named = wrong = 0
    for _, history in zip(range(REVIEWS), lost_games(deals), strict=False):
        thinker, began = Thinker(now), now()
        job = thinker.review(history)
        while job.result is None:
            frames.run(thinker)
        if (step := job.result.losing_step) is not None:
            named += now() - began <= 3 and job.result.alternative is not None
            before, after = map(peer_verdict, history[step : step + 2])
            wrong += before is Verdict.UNSOLVABLE or after is Verdict.SOLVED
    yield f"reviews of {REVIEWS} lost games of 100 moves", f"{named} name the move in 3 s", "95%"
    yield "losing moves that fc-solve contradicts", str(wrong), "0"


def main() -> None:
    deals = [number for level in Level for number in banks().deals(level)]
    frames = Frames()
    print("| measure | result | target |\n|---|---|---|")
    for measure in (verdicts, reviews):
        for row in measure(deals, frames):
            print("|", " | ".join(row), "|", flush=True)
    print("|", " | ".join(frames.row()), "|")


if __name__ == "__main__":
    main()
