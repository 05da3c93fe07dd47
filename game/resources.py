"""The files that ship with the game."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from pathlib import Path

from engine.player.banks import Banks

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"

# A page starts without these. It fetches a late one as soon as the table is playable, and one on
# demand only when it is asked for. A folder that a pattern matches travels as a whole.
LATE = ("banks/pars.txt", "banks/puzzles.txt")
ON_DEMAND = ("assets/languages/*",)


class Delivery(Enum):
    HERE = "here"
    COMING = "coming"
    FAILED = "failed"


_courier: Callable[[str], str] | None = None


def fetch(path: Path) -> Delivery:
    """Ask for a late or on-demand file, and again for as long as it is COMING.

    A failure is reported once, and the next call tries anew. On a desktop everything is HERE.
    """
    return Delivery(_courier(path.relative_to(ROOT).as_posix())) if _courier else Delivery.HERE


def deliver_by(courier: Callable[[str], str] | None) -> None:
    """`courier` takes a path from ROOT, and answers with the value of a Delivery."""
    global _courier
    _courier = courier


@cache
def banks() -> Banks:
    return Banks(lambda level: (ROOT / "banks" / f"{level}.txt").read_text(encoding="utf-8"))
