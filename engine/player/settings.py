"""What the player can set."""

from dataclasses import dataclass
from typing import Literal

Theme = Literal["dark", "light", "contrast"]
Speed = Literal["off", "slow", "normal", "fast"]


@dataclass(frozen=True)
class Settings:
    """The names and values here are part of the save format."""

    auto: bool = True
    four_color: bool = False
    select_first: bool = False
    left_handed: bool = False
    show_clock: bool = True
    sound: bool = True
    show_winnable: bool = False
    theme: Theme = "dark"
    speed: Speed = "normal"
