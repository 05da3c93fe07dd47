"""The one place that steers Python's cycle collector.

A search or a long list of results is a great many objects with no cycles. One pass of the
collector over them would find nothing, and take a slow phone many frames.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def pause() -> None:
    gc.disable()


def resume() -> None:
    gc.enable()


@contextmanager
def paused() -> Iterator[None]:
    """Pause for a block, and stay paused after it if a search still needs that."""
    was_running = gc.isenabled()
    pause()
    try:
        yield
    finally:
        if was_running:
            resume()


def collect() -> bool:
    """Make a full pass, unless the collector is paused. Returns whether it did."""
    if gc.isenabled():
        gc.collect()
    return gc.isenabled()


def return_spare_memory() -> None:
    """The interpreter's spare tuples pin most of a large search's memory until a full pass.

    With every object frozen, that pass has nothing to walk through.
    """
    gc.freeze()
    gc.collect()
    gc.unfreeze()
