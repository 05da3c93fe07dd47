"""The few services that a scene may ask for."""

from enum import Enum, auto
from typing import Protocol

from engine.controller.controller import Controller
from game.host.interface import Host
from game.sound import Cue
from game.ui.screen import Screen
from game.words.choice import LanguageChoice


class Place(Enum):
    """What a scene can lead to without knowing it."""

    MENU = auto()
    KEYS = auto()
    LEARN = auto()
    EDITOR = auto()
    IMPORT = auto()


class Context(Protocol):
    host: Host
    controller: Controller
    language: LanguageChoice
    now: float  # the same for all of a frame
    keyboard_in_use: bool  # the focus shows only then

    @property
    def screen(self) -> Screen: ...

    @property
    def pace(self) -> float:
        """What the length of every motion is multiplied by. At 0 nothing moves."""

    def redraw_in(self, seconds: float) -> float:
        """Have the scenes laid out and drawn afresh, and return when that will be."""

    def say(self, words: str) -> None:
        """Show a passing message, and have it spoken."""

    def hush(self) -> None: ...

    def play_sound(self, cue: Cue) -> None: ...

    def visit(self, place: Place) -> None: ...
