"""A virtual screen, and real keys and clicks for the windows on it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


class VirtualScreen:
    def __init__(self, number: str) -> None:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("SDL_", "WAYLAND_", "GDK_", "QT_"))
        }
        self.environment = inherited | {"DISPLAY": f":{number}"}

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True, timeout=60
        )
        return done.stdout.strip()

    def focus(self, process: int) -> str:
        """Wait for a process's window, give it the keyboard, and return its id."""
        window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process)
        self.xdotool("windowfocus", "--sync", window)
        return window


@contextmanager
def virtual_screen(size: str = "1600x1000") -> Iterator[VirtualScreen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield VirtualScreen(server.stdout.readline().decode().strip())
        finally:
            server.terminate()
