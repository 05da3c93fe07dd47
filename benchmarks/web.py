"""The page on a phone-sized Chromium, beside a bare one: `python -m benchmarks.web [PART ...]`."""

import argparse
import gzip
import math
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser
from pygame import Vector2

from benchmarks.positions import imperfect_games, part_way_games
from engine.bank import Level
from engine.saves import Store
from engine.session import Session
from engine.settings import Settings
from game.host.folder import FolderStorage
from game.resources import ROOT, banks
from web.builder import release, sources, wheel
from web.builder.archives import Files, read_folder, write_folder, zipped
from web.driver import Tab, chromium, phone, serving

HERE = Path(__file__).parent
STARTS = 7
LATE_MS = 25
LIMIT_MS = 1500
DRAG_SECONDS = 10
HARD_DEALS = (11982, 146692, 186216, 455889, 495505)  # they cannot be won, so a search goes on

# Counts paintings, and times each frame from the one before.
INSTRUMENTS = """
window.paintings = 0;
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
  paintings++;
  put.apply(this, all);
};
window.gaps = [];
window.watchFrames = () => {
  const mine = (window.gaps = []);
  let last;
  requestAnimationFrame(function note(now) {
    if (last) mine.push(now - last);
    last = now;
    if (gaps === mine) requestAnimationFrame(note);
  });
};
"""
LOAD_SAVE = """(save) => new Promise((done) => {
  window.betweenGames = () => {
    localStorage.clear();
    for (const name in save) localStorage[`freecell:${name}`] = save[name];
    requestAnimationFrame(done);
  };
  window.quitting = true;
})"""
# Does something, and times the answer on screen. It waits well past the limit, to show a miss.
ASK = """async ([key, answer, words]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await frame();
  messages.replaceChildren();
  const asked = performance.now();
  watchFrames();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "", bubbles: true }));
  const said = () => words && messages.textContent.match(words);
  do await frame();
  while (!document.querySelector(answer) && !said() && performance.now() - asked < 2000);
  const found = document.querySelector(answer);
  return [performance.now() - asked, found ? found.dataset.winnable ?? "hint" : null, gaps];
}"""


class Answer(NamedTuple):
    ms: float
    what: str | None
    gaps: list[float]


class Bench(NamedTuple):
    browser: Browser
    url: str
    folder: Path

    @contextmanager
    def tab(self, path: str) -> Iterator[Tab]:
        with phone(self.browser) as context:
            context.add_init_script(INSTRUMENTS)
            tab = Tab(context.new_page())
            tab.open(self.url + path)
            yield tab


def bare_page() -> Files:
    files = read_folder(HERE / "bare_page")
    stock = read_folder(sources.pyodide())
    runtime = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
    return {
        "index.html": files["index.html"].replace(b"$wheel", wheel.NAME.encode()),
        "app.zip": zipped({name: files[name] for name in ("cards.py", "pip.svg")}),
        f"runtime/{wheel.NAME}": wheel.pygame_wheel().read_bytes(),
        **{f"runtime/{name}": stock[name] for name in (*runtime, "python_stdlib.zip")},
    }


def save_of(game: Session, *, show_winnable: bool = False) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        storage = FolderStorage(Path(folder))
        store = Store(storage, banks(), Random(1), date.today)
        store.profile.settings = Settings(show_winnable=show_winnable)
        store.profile.open_link(game.number)
        for step in game.line:
            store.profile.game.session.take(step)
        store.save()
        return {name: storage.read(name) or "" for name in storage.names()}


def late(gaps: Sequence[float]) -> str:
    share = sum(gap > LATE_MS for gap in gaps) / len(gaps)
    return f"{share:.1%} of {len(gaps):,} frames later than {LATE_MS} ms"


def spread(answers: Sequence[Answer]) -> str:
    times = [answer.ms for answer in answers]
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def circle(tab: Tab, start: Vector2, seconds: float) -> list[float]:
    """Carry a card round the table as a finger does, 60 times a second. Returns the frame gaps."""
    tab.hold(start, start + Vector2(0, 20))
    tab.page.evaluate("watchFrames()")
    began = time.monotonic()
    while (elapsed := time.monotonic() - began) < seconds:
        tab.touch("touchMove", Vector2(195, 400) + Vector2(140, 0).rotate_rad(elapsed * math.pi))
        time.sleep(max(0, began + elapsed + 1 / 65 - time.monotonic()))
    gaps: list[float] = tab.page.evaluate("gaps")
    tab.touch("touchCancel")
    return gaps


def ask(tab: Tab, game: Session, key: str, answer: str, words: str = "") -> Answer:
    tab.page.evaluate(LOAD_SAVE, save_of(game))
    return Answer(*tab.page.evaluate(ASK, [key, answer, words]))


def download(bench: Bench) -> None:
    for name in ("game", "bare"):
        files = read_folder(bench.folder / name).values()
        size = sum(len(gzip.compress(data, 6)) for data in files)
        print(f"download, {name}: {size / 1e6:.2f} MB gzipped")


def start(bench: Bench) -> None:
    mark = "performance.getEntriesByName('playable')[0].startTime / 1000"
    times: dict[tuple[str, str], list[float]] = {}
    for name in ("game", "bare") * STARTS:
        with bench.tab(f"{name}/") as tab:
            times.setdefault(("cold", name), []).append(tab.page.evaluate(mark))
            tab.page.wait_for_timeout(2000)  # the service worker is filling its cache
            tab.reload()
            times.setdefault(("cached", name), []).append(tab.page.evaluate(mark))
    for visit in ("cold", "cached"):
        game, bare = (statistics.median(times[visit, name]) for name in ("game", "bare"))
        print(f"start, {visit}: {game:.2f} s, bare page {bare:.2f} s, ratio {game / bare:.2f}")


def drag(bench: Bench) -> None:
    with bench.tab("game/?deal=1") as tab:
        tab.page.wait_for_timeout(3000)
        painted = tab.page.evaluate("paintings")
        tab.page.wait_for_timeout(3000)
        print(f"a still table: {tab.page.evaluate('paintings') - painted} paintings in 3 s")
        print(f"drag: {late(circle(tab, tab.grip('3D'), DRAG_SECONDS))}")
    with bench.tab("bare/") as tab:
        tab.page.wait_for_timeout(3000)
        print(f"drag, bare page: {late(circle(tab, Vector2(170, 250), DRAG_SECONDS))}")


def hints(bench: Bench) -> None:
    games = part_way_games((ROOT / "banks/solutions.txt").read_text())
    with bench.tab("rerun/") as tab:
        answers = [ask(tab, game, "h", "[data-hint]", "Try undoing") for game in games]
        long = [ask(tab, Session(n), "h", "[data-hint]", "Try undoing") for n in HARD_DEALS * 2]
    prompt = sum(answer.what == "hint" and answer.ms <= LIMIT_MS for answer in answers)
    print(f"hints: {prompt} of {len(answers)} within 1.5 s, {spread(answers)}")
    print(f"long hint searches: {late([gap for answer in long for gap in answer.gaps])}")


def coach(bench: Bench) -> None:
    games = imperfect_games([number for level in Level for number in banks().deals(level)])
    with bench.tab("rerun/") as tab:
        answers = [ask(tab, game, "w", "[data-winnable=yes], [data-winnable=no]") for game in games]
    decided = [answer.what for answer in answers if answer.what and answer.ms <= LIMIT_MS]
    print(
        f"coach: {len(decided):,} of {len(answers):,} decided within 1.5 s",
        f"({decided.count('no')} lost), median {statistics.median(a.ms for a in answers):.0f} ms",
    )


def thinking(bench: Bench) -> None:
    gaps: dict[bool, list[float]] = {True: [], False: []}
    with bench.tab("rerun/") as tab:
        for number in HARD_DEALS * 3:
            game = Session(number)
            for is_on in gaps:
                tab.page.evaluate(LOAD_SAVE, save_of(game, show_winnable=is_on))
                tab.page.wait_for_timeout(300)
                frames = circle(tab, tab.grip(game.position.columns[0][-1].code), 1)
                # Only frames count in which the coach was still at it.
                if not is_on or tab.page.locator("[data-winnable=checking]").count():
                    gaps[is_on] += frames
    print(f"drag while the coach thinks: {late(gaps[True])}")
    print(f"drag with the coach off: {late(gaps[False])}")


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part for part in (download, start, drag, hints, coach, thinking)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rerun = {"main.py": (HERE / "web_rerun.py").read_bytes()}
        write_folder(folder / "game", release.self_contained())
        write_folder(folder / "rerun", release.self_contained(rerun))
        write_folder(folder / "bare", bare_page())
        with serving(folder) as url, chromium() as browser:
            print(f"Chromium {browser.version}, 390x844 at pixel ratio 3")
            for name in names:
                PARTS[name](Bench(browser, url, folder))


if __name__ == "__main__":
    main()
