"""What 20,000 finished games cost: `python -m benchmarks.saves`.

Every figure is measured beside the same one with no history, turn and turn about.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from engine import deal, solve
from engine.daily import FIRST_DAY, date_of
from engine.games import DAILIES_STORED, KEPT_STORED, daily_id
from engine.profile import Profile
from engine.records import Category, Outcome, Result
from engine.saves import Store
from engine.storage import Storage
from game.host.folder import FolderStorage
from game.resources import ROOT, banks

RESULTS = 20_000
DAILIES = 2_000
MOVES = 600
STARTS = 15

# The real command, stopped when it first shows a frame.
FIRST_FRAME = """
import os, sys, main
from game.host.desktop import DesktopHost
DesktopHost.present = lambda *_: os._exit(0)
sys.argv[1:] = ["--data-dir", sys.argv[1]]
main.main()
sys.exit("The game ended without showing a frame")
"""


class MemoryStorage:
    """Leaves the disk out of a measurement, as a browser does."""

    def __init__(self, source: Storage) -> None:
        self.texts = {name: source.read(name) or "" for name in source.names()}

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)

    def names(self) -> list[str]:
        return list(self.texts)

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()


def open_store(storage: Storage, today: Callable[[], date] = date.today) -> Store:
    return Store(storage, banks(), Random(), today)


def history(count: int) -> Iterator[Result]:
    """Ten games a day, one of them the daily."""
    rng = Random(1)
    for index in range(count):
        day, is_daily = index * DAILIES // RESULTS + 1, index % (RESULTS // DAILIES) == 0
        yield Result(
            id=daily_id(day) if is_daily else f"{rng.getrandbits(48):012x}",
            stamp=day * 100_000 + rng.randrange(1000),
            category=Category.DAILY if is_daily else rng.choice(list(Category)[:6]),
            number=rng.randint(1, 1_000_000),
            outcome=Outcome.WON if is_daily or rng.random() < 0.8 else Outcome.LOST,
            seconds=rng.randint(90, 1500),
            moves=rng.randint(40, 160),
            assisted=rng.random() < 0.2,
            ended=date_of(day),
            day=day if is_daily else None,
        )


def play_half(profile: Profile) -> None:
    session = profile.game.session
    steps = solve(deal(session.number)).steps
    for step in steps[: len(steps) // 2]:
        session.take(step)


def prepare(folder: Path, *, results: int = 0, full_shelf: bool = False) -> Path:
    today = FIRST_DAY + timedelta(days=DAILIES)
    store = open_store(FolderStorage(folder), lambda: today)
    store.profile.ledger.add(history(results))
    store.save()
    if full_shelf:
        for _ in range(DAILIES_STORED):
            today += timedelta(days=1)
            store.profile.open_today()
            play_half(store.profile)
        for number in range(KEPT_STORED):
            store.profile.open_link(100 + number)
            play_half(store.profile)
    store.profile.open_link(1)
    play_half(store.profile)
    store.save()
    return folder


def move_saver(storage: Storage) -> Callable[[], object]:
    store = open_store(storage)
    store.save()
    session = store.profile.game.session

    def save_a_move() -> None:
        session.steps, session.positions = session.line, session.history
        last = session.steps[-1]
        session.undo()
        session.take(last)
        session.spend(1)
        store.save()

    return save_a_move


def result_saver(storage: Storage) -> Callable[[], object]:
    store = open_store(storage)

    def save_a_loss() -> None:
        store.profile.game.session.started = True
        store.profile.new_deal()
        store.save()
        store.profile.record(store.profile.level)

    return save_a_loss


def loader(folder: Path) -> Callable[[], object]:
    return lambda: open_store(FolderStorage(folder))


def starter(folder: Path) -> Callable[[], object]:
    command = [sys.executable, "-c", FIRST_FRAME, str(folder)]
    headless = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return lambda: subprocess.run(command, cwd=ROOT, env=headless, check=True, capture_output=True)


def compare(label: str, actions: list[Callable[[], object]], rounds: int) -> None:
    timings: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds):
        for action, taken in zip(actions, timings, strict=True):
            start = time.perf_counter()
            action()
            taken.append(1000 * (time.perf_counter() - start))
    cells = (
        f"{median(taken):7.2f} ({quantiles(taken, n=20, method='inclusive')[-1]:6.2f})"
        f" {median(taken) / median(timings[0]):5.2f}x"
        for taken in timings
    )
    print(f"{label:28}", *cells, sep="   ", flush=True)


def main() -> None:
    with TemporaryDirectory() as scratch:
        folders = [
            prepare(Path(scratch, "none")),
            prepare(Path(scratch, "many"), results=RESULTS),
            prepare(Path(scratch, "full"), results=RESULTS, full_shelf=True),
        ]
        disks = list(map(FolderStorage, folders))
        headings = ("no results", f"{RESULTS:,} results", "and a full shelf")
        print("ms: median (95th percentile)", *(f"{text:>23}" for text in headings), sep="   ")
        compare("save a move, on disk", list(map(move_saver, disks)), MOVES)
        compare("save a move, in memory", [move_saver(MemoryStorage(d)) for d in disks], MOVES)
        compare("end a game, in memory", [result_saver(MemoryStorage(d)) for d in disks], 64)
        compare("load the save", list(map(loader, folders)), STARTS)
        sizes = (
            sum(len(name) + len(text) for name, text in MemoryStorage(disk).texts.items())
            for disk in disks
        )
        print(f"{'MB stored, as UTF-16':28}", *(f"{size / 5e5:23.3f}" for size in sizes), sep="   ")
        compare("start, to the first frame", list(map(starter, folders)), STARTS)


if __name__ == "__main__":
    main()
