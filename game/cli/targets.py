"""What `solve` and `grade` work on: deal numbers, ranges, board files and standard input."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.core.boards import MAX_BOARD_BYTES, BoardError, parse_board
from engine.core.deals import deal, parse_deal_number
from engine.core.position import Position
from game.cli.errors import CommandError

STANDARD_INPUT = "-"
_NUMBER = r"\s*#?\s*\d[\d,. '’_]*"
_RANGE = re.compile(rf"({_NUMBER}?)(?:-|–|\.\.)({_NUMBER})")
_CLEAR_LINE = "\r" + " " * 40 + "\r"


class Target(NamedTuple):
    name: int | str  # a deal's number, or a file's name
    position: Position

    @property
    def title(self) -> str:
        if isinstance(self.name, int):
            return f"Deal {self.name}"
        if self.name == STANDARD_INPUT:
            return "Standard input"
        return self.name if self.name.isprintable() else ascii(self.name)

    def check_fits(self, cells: int) -> None:
        try:
            self.position.with_cells(cells)
        except ValueError as error:
            raise CommandError(f"{self.title}: {error}") from None


class Targets:
    """Reads every file at once, so that a bad one stops the command before any work is done."""

    def __init__(self, texts: Sequence[str]) -> None:
        if texts.count(STANDARD_INPUT) > 1:
            raise CommandError("standard input (-) can be read only once")
        self._groups = [_parse(text) for text in texts]

    @property
    def boards(self) -> list[Target]:
        return [group for group in self._groups if isinstance(group, Target)]

    def __len__(self) -> int:
        return sum(len(group) if isinstance(group, range) else 1 for group in self._groups)

    def __iter__(self) -> Iterator[Target]:
        for group in self._groups:
            if isinstance(group, range):
                yield from (Target(number, deal(number)) for number in group)
            else:
                yield group


class Progress:
    """A line on the terminal that says how far a range has got, and makes way for results."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._is_shown = total > 1 and sys.stderr.isatty()

    def __enter__(self) -> "Progress":
        self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        self._write(_CLEAR_LINE)

    def report(self, result: str) -> None:
        self._done += 1
        self._write(_CLEAR_LINE)
        print(result, flush=True)
        self._draw()

    def _draw(self) -> None:
        self._write(f"{self._done:,} of {self._total:,} ({100 * self._done // self._total}%)")

    def _write(self, text: str) -> None:
        if self._is_shown:
            print(text, end="", file=sys.stderr, flush=True)


def deal_number(text: str) -> int:
    try:
        return parse_deal_number(text)
    except ValueError as error:
        raise CommandError(f"{text}: {error}") from None


def _parse(text: str) -> range | Target:
    if ends := _RANGE.fullmatch(text):
        first, last = map(deal_number, ends.groups())
        if first > last:
            raise CommandError(f"{text}: a range runs upward, as in {last}-{first}")
        return range(first, last + 1)
    if re.fullmatch(f"[-+]?{_NUMBER}", text):
        number = deal_number(text)
        return range(number, number + 1)
    return board_file(text, if_missing="no such file, and not a deal number or a range")


def board_file(text: str, if_missing: str = "no such file") -> Target:
    name = "standard input" if text == STANDARD_INPUT else text
    try:
        return Target(text, parse_board(_read(text)))
    except FileNotFoundError:
        raise CommandError(f"{name}: {if_missing}") from None
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror or error}") from None
    except BoardError as error:
        raise CommandError(f"{name}: {error}") from None


def _read(name: str) -> bytes:
    """One byte more than a board may have: enough to refuse a huge file without reading it."""
    if not name:
        raise CommandError("a target is empty: give a deal number, a range or a file")
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_BOARD_BYTES + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(MAX_BOARD_BYTES + 1)
