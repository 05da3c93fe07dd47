"""The files that ship with the game."""

from functools import cache
from pathlib import Path

from engine.player.banks import Banks

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"


@cache
def banks() -> Banks:
    return Banks(lambda level: (ROOT / "banks" / f"{level}.txt").read_text(encoding="utf-8"))
