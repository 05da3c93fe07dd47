"""A resizable window on Linux, macOS or Windows."""

import os
import shlex
import sys
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qsl

import pygame

from engine.saves.storage import Storage
from game.host import desktop_files, desktop_preferences
from game.host.interface import FILE_CHOSEN, NOTICE, Node, Viewport
from game.resources import ASSETS
from game.words import tr

FIRST_SIZE = 1280, 800
SMALLEST_SIZE = 320, 480
FRAME_SECONDS = 1 / 60
_INVISIBLE_DRIVERS = {"offscreen", "dummy", "evdev"}  # what SDL falls back on with no display


class NoDisplay(Exception):
    pass


class DesktopHost:
    is_on_home_screen = False

    def __init__(self, data_folder: Path | None) -> None:
        self._data_folder = data_folder
        self._magnification = desktop_preferences.magnification()
        self._window = self._open_window()
        self._keys_down: set[int] = set()
        self._next_frame_at = self.now()

    def _open_window(self) -> pygame.Window:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "FreeCell")  # or a dock says "main.py"
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
            # X11 takes a bitmap as it is. Loading OpenGL for that costs time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if sys.platform == "linux" and not Path("/dev/snd").exists():
            # With no sound card to find, ALSA would fill the terminal with errors.
            os.environ.setdefault("SDL_AUDIODRIVER", "pipewire,pulseaudio")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in _INVISIBLE_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay("there is no display to open a window on")
            desktop = pygame.display.get_desktop_sizes()[0]
            size = [
                round(max(least * self._magnification, min(want * self._magnification, room * 0.9)))
                for least, want, room in zip(SMALLEST_SIZE, FIRST_SIZE, desktop, strict=True)
            ]
            window = pygame.Window("FreeCell", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay(f"there is no display to open a window on ({error})") from None
        window.minimum_size = [round(side * self._magnification) for side in SMALLEST_SIZE]
        window.set_icon(pygame.image.load(ASSETS / "icon-64.png"))
        pygame.key.set_repeat(350, 70)
        return window

    def run(self, game: Coroutine[None, None, None]) -> None:
        """Run the game's loop. Nothing here suspends it, so it needs no event loop."""
        try:
            with suppress(StopIteration):
                game.send(None)
        finally:
            pygame.quit()

    @cached_property
    def storage(self) -> Storage:
        from game.host.folder import FolderStorage, default_folder

        return FolderStorage(self._data_folder or default_folder())

    @cached_property
    def reduced_motion(self) -> bool:
        return desktop_preferences.reduced_motion()

    def keep_storage(self) -> None:
        """Nothing clears a folder away."""

    def allow_back(self, depth: int) -> None:
        """A window has no Back."""

    def now(self) -> float:
        return time.monotonic()

    def today(self) -> date:
        return date.today()

    def viewport(self) -> Viewport:
        width, height = (side / self._magnification for side in self._window.size)
        return Viewport(width, height, self.surface().width / width, 1 / self._magnification)

    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        self._window.flip()

    def events(self) -> list[pygame.Event]:
        return [self._translate(event) for event in pygame.event.get()]

    def _translate(self, event: pygame.Event) -> pygame.Event:
        match event.type:
            case pygame.KEYDOWN:
                if event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
                    return pygame.Event(pygame.TEXTINPUT, text=_clipboard_text(), pasted=True)
                event.repeat = event.key in self._keys_down
                self._keys_down.add(event.key)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
            case pygame.WINDOWCLOSE:
                return pygame.Event(pygame.QUIT)
            case pygame.DROPFILE:
                return _file_chosen(Path(event.file))
        return event

    async def next_frame(self, spare_seconds: float) -> None:
        # Polling, because pygame.event.wait wakes up every millisecond.
        for _ in range(1 + int(spare_seconds / FRAME_SECONDS)):
            now = self.now()
            self._next_frame_at = max(self._next_frame_at + FRAME_SECONDS, now)
            time.sleep(self._next_frame_at - now)
            if pygame.event.peek():
                return

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        """SDL offers a screen reader nothing to read."""

    def announce(self, text: str) -> None:
        """SDL offers a screen reader nothing to say."""

    def share(self, text: str, link: str) -> None:
        command = _command_for(link)
        if _put_on_clipboard(f"{text}\n{command}".strip()):
            _notify(tr("Copied: {command}", command=command))
        else:
            _notify(tr("There is no clipboard. This opens the deal: {command}", command=command))

    def copy(self, text: str) -> None:
        _notify(tr("Copied.") if _put_on_clipboard(text) else tr("There is no clipboard."))

    def export_file(self, name: str, text: str) -> None:
        try:
            _notify(f"Exported to {desktop_files.write_export(name, text)}")
        except OSError as error:
            _notify(f"The export failed: {error.strerror}.")

    def choose_file(self) -> Sequence[str]:
        return [str(path) for path in desktop_files.find_exports()]

    def open_file(self, name: str) -> None:
        pygame.event.post(_file_chosen(Path(name)))


def _command_for(link: str) -> str:
    """Each parameter of a link is also a flag of the same name."""
    words = ["freecell"]
    for name, value in parse_qsl(link, keep_blank_values=True):
        words += [f"--{name}", value] if value else [f"--{name}"]
    return shlex.join(words)


def _put_on_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def _clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""


def _file_chosen(path: Path) -> pygame.Event:
    from game.host.folder import read_import

    return pygame.Event(FILE_CHOSEN, read=lambda: read_import(path))


def _notify(text: str) -> None:
    pygame.event.post(pygame.Event(NOTICE, text=text))
