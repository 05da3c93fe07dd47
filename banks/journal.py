"""What the builders share: work on all cores that carries on after a kill, and safe writing."""

import json
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

_AHEAD = 200  # deals handed out early, so that one slow proof leaves no core idle


class Journal:
    """Runs tasks on all cores, and writes each answer down so that none is worked out twice."""

    def __init__(self, path: Path, pool: ProcessPoolExecutor) -> None:
        self._path, self._pool = path, pool
        self._answers: dict[str, Any] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        text = path.read_bytes()
        whole = text[: text.rfind(b"\n") + 1]  # a kill can cut the last line short
        os.truncate(path, len(whole))
        self._answers.update(map(json.loads, whole.splitlines()))

    def answers(self, task: "partial[Any]", numbers: Iterable[int]) -> Iterator[tuple[int, Any]]:
        """Each number with `task`'s answer for it, in order."""
        name = f"{task.func.__name__} {task.keywords}"
        waiting: deque[tuple[int, Future[Any] | None]] = deque()
        numbers = iter(numbers)
        try:
            while True:
                for number in islice(numbers, _AHEAD - len(waiting)):
                    is_known = f"{name} {number}" in self._answers
                    waiting.append((number, None if is_known else self._pool.submit(task, number)))
                if not waiting:
                    return
                number, future = waiting.popleft()
                if future:
                    self._write(f"{name} {number}", future.result())
                yield number, self._answers[f"{name} {number}"]
        finally:
            for _, future in waiting:
                if future:
                    future.cancel()

    def _write(self, question: str, answer: Any) -> None:
        self._answers[question] = answer
        with self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps([question, answer]) + "\n")


@contextmanager
def open_journal(path: Path, jobs: int | None = None) -> Iterator[Journal]:
    """A journal with `jobs` processes, or else one for each core."""
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield Journal(path, pool)
    finally:
        pool.shutdown(cancel_futures=True)


def write_rows(path: Path, rows: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    draft.write_text("".join(f"{row}\n" for row in rows), encoding="utf-8", newline="\n")
    draft.replace(path)


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and do not outlive it if it is killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
