"""What the game asks of the place where it runs."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol

import pygame

from engine.saves.storage import Storage

# What a host reports beside pygame's own events. Pasted text arrives as TEXTINPUT, and a hidden
# or unfocused game as WINDOWFOCUSLOST and then WINDOWFOCUSGAINED. A press or a release may have
# .time: when it happened, on the clock of `Host.now`.
TOUCH_CANCELLED = pygame.USEREVENT  # in place of FINGERUP, when the system takes a touch away
NODE_ACTIVATED = pygame.USEREVENT + 1  # .node: the key of the node that a screen reader pressed
NODE_FOCUSED = pygame.USEREVENT + 2  # .node: the key of the node that has the focus, or None
FILE_CHOSEN = pygame.USEREVENT + 3  # .read: gives the bytes of a file to import, or raises OSError
STORAGE_CHANGED = pygame.USEREVENT + 4  # another window saved
NOTICE = pygame.USEREVENT + 5  # .text: something to tell the player
BACK = pygame.USEREVENT + 6  # the system's Back, on which one thing closes
STORAGE_AT_RISK = pygame.USEREVENT + 7  # once ever, where the browser may delete the saves
FULLSCREEN_CHANGED = pygame.USEREVENT + 8  # .on: the system has granted, refused or ended it


class Viewport(NamedTuple):
    """The window, in logical pixels."""

    width: float
    height: float
    density: float = 1  # surface pixels to a logical pixel
    mouse_scale: float = 1  # logical pixels to a unit of a mouse event's `pos`
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # unsafe left, top, right, bottom


class Node(NamedTuple):
    """One thing on screen, as a screen reader meets it."""

    key: str
    role: Literal["board", "pile", "card", "button", "text", "heading", "dialog"]
    label: str
    rect: tuple[float, float, float, float]
    data: tuple[tuple[str, str], ...] = ()  # ("slot", "a") becomes data-slot="a"
    enabled: bool = True
    pressed: bool | None = None  # None for anything that is not a switch
    language: str = ""  # if its label need not be in the one in use


Bounds = tuple[int, int, int, int]


class Flight(NamedTuple):
    """How an overlay brings an image to its place by itself, slowing as the sprites do."""

    across: int  # from its place to where it sets out
    down: int
    delay: float  # seconds from when it is first shown
    seconds: float
    waits_in_sight: bool


class Stamp(NamedTuple):
    """One image at one place, in surface pixels. It begins with the arguments of a blit."""

    image: pygame.Surface
    bounds: Bounds
    part: Bounds  # of the image
    solid: Bounds | None = None  # where this stamp and later ones hide all the earlier ones
    flight: Flight | None = None  # only for an overlay


class Overlay(Protocol):
    """Shows images over the surface, where they move for less than it costs to paint them."""

    def show(self, stamps: Sequence[Stamp]) -> None:
        """These and no others, from the lowest up. Their images never change."""


class Host(Protocol):
    @property
    def overlay(self) -> Overlay | None: ...

    @property
    def storage(self) -> Storage: ...

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def is_on_home_screen(self) -> bool:
        """Whether this is an installed page, whose storage may not be the browser's."""

    @property
    def can_fill_screen(self) -> bool: ...

    def fill_screen(self, on: bool) -> None:
        """A browser agrees only just after a tap or a key. FULLSCREEN_CHANGED may follow."""

    def languages(self) -> Sequence[str]:
        """The player's languages as tags such as "pt-BR", the preferred one first."""

    def note_language(self, code: str, setting: str, is_overridden: bool) -> None:
        """Which language is in use, which the player has set, and whether a link overrides that."""

    def keep_storage(self) -> None:
        """Ask that the saves are never cleared away. STORAGE_AT_RISK may follow."""

    def allow_back(self, depth: int) -> None:
        """Say how many things Back can close before it leaves the game. Each BACK uses one up."""

    def now(self) -> float:
        """Monotonic seconds."""

    def today(self) -> date: ...

    def wall_clock(self) -> float:
        """Seconds since 1970, by a clock that may be wrong."""

    def viewport(self) -> Viewport:
        """Asked every frame, because turning a phone sends no event."""

    def surface(self) -> pygame.Surface:
        """What to draw on, at the size of the latest viewport times its density."""

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        """Show the surface, of which only `areas` have changed."""

    def events(self) -> list[pygame.Event]: ...

    async def next_frame(self, spare_seconds: float) -> None:
        """Frames may be left out for `spare_seconds`, as long as no event waits."""

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        """Describe the screen to assistive technology. Called only when it has changed."""

    def announce(self, text: str) -> None:
        """Have a screen reader say `text`."""

    def share(self, text: str, link: str) -> None:
        """Pass on `text` with a way to open `link`, which is a query such as "deal=617&cells=2"."""

    def copy(self, text: str) -> None:
        """Put `text` on the clipboard, and report it by a NOTICE."""

    def ask_to_paste(self) -> None:
        """Have the clipboard's text arrive as pasted, for a player with no keyboard."""

    def export_file(self, name: str, text: str) -> None:
        """Hand the player a file, and report it by a NOTICE."""

    def choose_file(self) -> Sequence[str] | None:
        """Open the system's file chooser and return None, or else list the likely files."""

    def open_file(self, name: str) -> None:
        """Report one of the files that `choose_file` listed by a FILE_CHOSEN."""
