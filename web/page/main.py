"""The page's entry point into Python. The build puts it in place of the desktop's main.py.

A later visit starts from a snapshot of the memory as it is after these imports. So nothing that
differs between visits may happen before `start`.
"""

import random
import sys
from collections.abc import Callable
from typing import Any

from game import resources
from game.host.browser import BrowserHost
from game.host.browser_screen import PagePresenter
from game.launch import play
from web.page.reserve import Reserve


def start(page: Any) -> Callable[[], bool]:
    """Return what the page calls for each frame."""
    random.seed()
    sys.meta_path.append(Reserve(page.waitForReserve))
    resources.deliver_by(page.fetch)
    host = BrowserHost(page, PagePresenter(page))
    return host.stepper(play(host, host.request()))
