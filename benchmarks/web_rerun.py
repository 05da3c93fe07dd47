"""Stands in for the page's main.py, so that a benchmark can load save after save.

It is the real game on the real host. Only Python itself is not started again each time.
"""

import gc
from collections.abc import Callable
from importlib import import_module
from typing import Any

import pygame

from game.host.browser import BrowserHost
from game.host.browser_screen import PaintedScreen
from game.launch import play
from game.request import Request

window: Any = import_module("js")


class RerunHost(BrowserHost):
    def events(self) -> list[pygame.Event]:
        return [pygame.Event(pygame.QUIT)] if window.quitting else super().events()


async def play_each_save(host: RerunHost) -> None:
    while True:
        window.quitting = False
        await play(host, Request())
        gc.collect()  # the last game's garbage is not the next one's to pay for
        window.betweenGames()


def start(page: Any) -> Callable[[], bool]:
    host = RerunHost(page, PaintedScreen(page))
    return host.stepper(play_each_save(host))
