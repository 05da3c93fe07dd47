"""The page's entry point into Python. The build puts it in place of the desktop's main.py."""

from collections.abc import Callable
from typing import Any

from game.host.browser import BrowserHost
from game.host.browser_screen import PaintedScreen
from game.launch import play


def start(page: Any) -> Callable[[], bool]:
    """Return what the page calls for each frame."""
    host = BrowserHost(page, PaintedScreen(page))
    return host.stepper(play(host, host.request()))
