"""The one owner of running searches. It works a slice of each frame, on what was asked first."""

import gc
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from ..core.position import Position
from ..core.rules import apply, auto_moves, can_finish
from ..core.session import Step, step_for
from ..solver import Search, Verdict
from .findings import Findings, Review, Rewind, Standing, Timeline
from .hints import Hint, evident_hint, hint_from, next_move, safe_move

HINT_SECONDS = 1.5
REVIEW_SECONDS = 2.9  # so that the answer is on screen within three
CAPACITY = 300_000  # positions held by a search, which keeps it under 150 MB

# Budgets in positions, which mean the same on every device.
_GLANCES = (600, 4_000)
_BRIEF = 3_000
_THOROUGH = 200_000
_POLISH = 1_500  # spent on a shorter line when nobody is waiting for it
_LARGE = 10_000  # a search that has taken about 10 MB

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]  # it pauses often, and returns its answer
History: TypeAlias = Sequence[Position]

_PROVEN = (Standing.WINNABLE, Standing.LOST)


class Job(Generic[T]):
    """A question put to the thinker. `result` is None until it is answered."""

    def __init__(self, work: Work[T]) -> None:
        self.result: T | None = None
        self._work: Work[T] | None = work

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def cancel(self) -> None:
        self._work = None

    def advance(self) -> None:
        try:
            if self._work:
                next(self._work)
        except StopIteration as answer:
            self.result, self._work = answer.value, None


class Thinker:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._findings = Findings()
        self._asked: list[Job[Any]] = []
        self._background: Job[None] | None = None
        self._followed: History = ()
        self._search: Search | None = None  # only one at a time, which is what caps the memory
        self._chores: list[Iterator[None]] = []  # lines to record, and memory to free

    @property
    def busy(self) -> bool:
        return bool(self._chores or self._search or self._next_job())

    def think(self, seconds: float) -> None:
        """Work for about `seconds`, or until nothing is left to do."""
        until = self._now() + seconds
        # The cycle collector would take many frames to walk through a search, which has no
        # cycles to find. So it waits until the search has ended and its memory is free.
        gc.disable()
        while self.busy:
            if self._chores:
                if next(self._chores[0], True):
                    del self._chores[0]
            elif job := self._next_job():
                job.advance()
            else:
                self._end_search()
            if self._now() >= until:
                break
        if not (self._search or self._chores):
            gc.enable()

    def standing(self, position: Position) -> Standing:
        """What is known of `position` now."""
        return self._findings.standing(position)

    def follow(self, history: History, *, thorough: bool) -> None:
        """The player is now at `history[-1]`. Think about it whenever nothing is asked."""
        before, self._followed = self._followed, tuple(history)
        if before and before[-1] in history[-2:-1] and self.standing(before[-1]) is Standing.LOST:
            self._findings.note(history[-1], Standing.LOST)
        was_undone = len(history) < len(before) and before[len(history) - 1] == history[-1]
        if was_undone and self.standing(before[-1]) is Standing.WINNABLE:
            self._findings.note(history[-1], Standing.WINNABLE)
        self._background = Job(self._ponder(self._followed, thorough))

    def hint(self, history: History) -> Job[Hint | Standing]:
        """A hint, or else LOST or UNSURE. It is the same with Auto on or off."""
        return self._ask(self._hint(tuple(history), self._now() + HINT_SECONDS), urgent=True)

    def solution(self, history: History, *, auto: bool) -> Job[tuple[Step, ...] | Standing]:
        """A winning line from `history[-1]`, or else LOST or UNSURE."""
        return self._ask(self._solution(tuple(history), auto, self._now() + REVIEW_SECONDS))

    def rewind(self, history: History) -> Job[Rewind | Standing]:
        """Where to go back to if `history[-1]` is proven lost, or else WINNABLE or UNSURE."""
        return self._ask(self._rewind(tuple(history), self._now() + REVIEW_SECONDS))

    def review(self, history: History) -> Job[Review]:
        return self._ask(self._review(tuple(history), self._now() + REVIEW_SECONDS))

    def _ask(self, work: Work[T], *, urgent: bool = False) -> Job[T]:
        job = Job(work)
        job.advance()  # an answer that is known already need not wait for a frame
        self._asked.insert(0 if urgent else len(self._asked), job)
        return job

    def _next_job(self) -> Job[Any] | None:
        while self._asked and not self._asked[0].is_running:
            del self._asked[0]
        if self._asked:
            return self._asked[0]
        return self._background if self._background and self._background.is_running else None

    # The jobs

    def _ponder(self, history: History, thorough: bool) -> Work[None]:
        position = history[-1]
        yield from self._recall(history)
        yield from self._examine(position, _THOROUGH if thorough else _BRIEF, polish=_POLISH)
        if thorough:
            self._findings.note(position, Standing.UNSURE)

    def _hint(self, history: History, deadline: float) -> Work[Hint | Standing]:
        position = history[-1]
        if position.is_won:
            return Standing.WINNABLE
        if hint := evident_hint(position):
            return hint
        yield from self._decide(history, deadline)
        plan = self._findings.plan(position)
        return self._why_no_line(position) if plan is None else hint_from(position, plan)

    def _solution(
        self, history: History, auto: bool, deadline: float
    ) -> Work[tuple[Step, ...] | Standing]:
        position = history[-1]
        yield from self._decide(history, deadline, polish=_POLISH)
        plan = self._findings.plan(position)
        if plan is None:
            return self._why_no_line(position)
        steps, intents = [], iter(plan)
        while not position.is_won:
            yield
            if can_finish(position):
                step = Step(None, auto_moves(position))
            else:
                step = step_for(position, next_move(position, intents), auto=auto)
            steps.append(step)
            yield
            position = step.after(position)
        return tuple(steps)

    def _rewind(self, history: History, deadline: float) -> Work[Rewind | Standing]:
        if self.standing(history[-1]) not in _PROVEN:
            yield from self._decide(history, deadline - HINT_SECONDS / 2)
        standing = self.standing(history[-1])
        if standing is not Standing.LOST:
            return standing if standing is Standing.WINNABLE else Standing.UNSURE
        return (yield from self._survey(history, deadline)).rewind()

    def _review(self, history: History, deadline: float) -> Work[Review]:
        timeline = yield from self._survey(history, deadline)
        step, alternative = timeline.losing_step, None
        if step is not None:
            yield from self._examine(history[step], _THOROUGH, deadline)
            alternative = self._findings.alternative(history[step])
        return Review(timeline.standings(), step, alternative)

    def _why_no_line(self, position: Position) -> Standing:
        return Standing.LOST if self.standing(position) is Standing.LOST else Standing.UNSURE

    # Their parts

    def _decide(self, history: History, deadline: float, polish: int = 0) -> Work[None]:
        """Find a line from the last position, or prove that there is none."""
        if self._is_open(history[-1]):
            yield from self._recall(history)
            yield from self._examine(history[-1], _THOROUGH, deadline, polish)

    def _recall(self, history: History) -> Work[Timeline]:
        """What is known of these positions without a search."""
        timeline = Timeline(len(history))
        for index in reversed(range(len(history))):
            timeline.note(index, self.standing(history[index]))
            if timeline.last_winnable >= 0:
                break
            yield
        if timeline.first_lost < len(history):
            self._findings.note(history[-1], Standing.LOST)
        return timeline

    def _survey(self, history: History, deadline: float) -> Work[Timeline]:
        """Find where the game went from winnable to lost.

        A win is found quickly and a loss is proven slowly. So glances find the last position
        that looks winnable, and only the one after it gets a full search.
        """
        timeline = yield from self._recall(history)
        tried: set[tuple[int, int]] = set()

        def probe(index: int, budget: int) -> Work[bool]:
            if index in timeline.undecided and (index, budget) not in tried:
                tried.add((index, budget))
                yield from self._examine(history[index], budget, deadline)
                timeline.note(index, self.standing(history[index]))
            return index <= timeline.last_winnable

        while timeline.undecided:
            for budget in _GLANCES:
                yield from probe(len(history) - 1, budget)
                end = timeline.first_lost
                while span := range(timeline.last_winnable + 1, end):
                    middle = span[len(span) // 2]
                    if not (yield from probe(middle, budget)):
                        end = middle
            if not timeline.undecided or not (yield from probe(timeline.undecided[0], _THOROUGH)):
                break
        for position, standing in zip(history, timeline.standings(), strict=True):
            if standing in _PROVEN and self._now() < deadline:
                self._findings.note(position, standing)
                yield
        return timeline

    def _examine(
        self, position: Position, budget: int, deadline: float = float("inf"), polish: int = 0
    ) -> Work[None]:
        """Search until `position` has a plan or is proven lost, or the budget or time is spent.

        Another job may run at any pause. A search that it leaves on this position is taken over.
        """
        start = position
        while not can_finish(start) and (move := safe_move(start)):
            start = apply(start, move)
            yield
        search = None
        while True:
            if search is None or search is not self._search:
                if not self._is_open(start) or self._now() >= deadline:
                    return
                if self._search and self._search.start != start:
                    self._end_search()
                    yield
                    continue
                search = self._search = self._search or Search(
                    start, shortest=True, capacity=CAPACITY
                )
                limit = budget
            if search.verdict is Verdict.SOLVED:
                self._findings.note(start, Standing.WINNABLE)
                limit = min(limit, search.positions + polish)
            is_over = search.verdict is Verdict.UNSOLVABLE or next(iter(search), True)
            if is_over or search.positions >= limit or self._now() >= deadline:
                break
            yield
        if is_over or search.verdict is not Verdict.UNKNOWN:
            if search.verdict is Verdict.UNKNOWN:
                self._findings.note(start, Standing.UNSURE)
            self._end_search()
            yield  # the chores run first, so a line is recorded before this job goes on

    def _is_open(self, position: Position) -> bool:
        """Whether a search could add to what is known."""
        is_settled = self.standing(position) in (Standing.LOST, Standing.UNSURE)
        return not is_settled and self._findings.plan(position) is None

    def _end_search(self) -> None:
        """Keep what the search has shown, and free its memory."""
        search, self._search = self._search, None
        if search is None:
            return
        search.stop()
        if search.verdict is Verdict.SOLVED:
            self._chores.append(self._findings.learn(search.start, search.outcome.steps))
        elif search.verdict is Verdict.UNSOLVABLE:
            self._findings.note(search.start, Standing.LOST)
        self._chores.append(iter(search))
        if search.positions > _LARGE:
            self._chores.append(_return_memory())


def _return_memory() -> Iterator[None]:
    """The interpreter's spare tuples pin most of a large search's memory until a full collection.

    With every object frozen, that collection has nothing to walk through.
    """
    yield
    gc.freeze()
    gc.collect()
    gc.unfreeze()
