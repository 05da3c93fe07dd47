"""Stands in for the page's main.py, so that a benchmark can put any position on the table."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Any

import pygame

from engine.coach.thinker import Thinker
from engine.controller.request import Request
from engine.core.boards import parse_board
from engine.core.start import Start
from game.app import App
from game.host.browser import BrowserHost
from game.host.browser_screen import PagePresenter
from game.scenes.play import PlayScene

window: Any = import_module("js")


def start(page: Any) -> Callable[[], bool]:
    host = BrowserHost(page, PagePresenter(page))
    pygame.font.init()
    app = App(host, Request(deal="1"), Random(1))

    def stage(board: str) -> None:
        app.controller.set(show_winnable=False)
        app.controller.replay(Start.at(parse_board(board)))
        app.frame()
        assert isinstance(app.scene, PlayScene)
        app.scene.table.sprites.put(app.scene.table.position, app.scene.table.geometry)

    def forget() -> None:
        """Take away the head start that the thinker gets on a position that is on show."""
        app.controller.thinker = Thinker(host.now)

    def step() -> bool:
        app.frame()
        return True

    window.stage, window.forget = stage, forget
    return step
