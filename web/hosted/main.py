"""The entry point on pygbag's hosted runtime, whose event loop turns once a frame."""

import asyncio
from importlib import import_module
from typing import Any

import pygame  # noqa: F401  (pygbag fetches the packages that this file names)


async def main() -> None:
    window: Any = import_module("platform").window  # pygbag has its own module of this name
    try:
        from game.host.browser import BrowserHost
        from game.host.browser_screen import SdlScreen
        from game.launch import play

        host = BrowserHost(window.freecellPage, SdlScreen())
        step = host.stepper(play(host, host.request()))
        while step():
            await asyncio.sleep(0)
    except Exception as error:
        window.loading.crashed(repr(error))
        raise


asyncio.run(main())
