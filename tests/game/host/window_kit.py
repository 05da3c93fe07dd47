"""The real process in a real window."""

import subprocess
import sys
import time
from contextlib import contextmanager

from game.host.folder import FolderStorage
from game.resources import ROOT
from tests.engine.saves_kit import open_store

FREECELL = [sys.executable, ROOT / "main.py"]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def saved_profile(folder):
    return open_store(FolderStorage(folder)).profile


def on_screen(screen, *command):
    return subprocess.check_output(command, env=screen.environment, text=True)


@contextmanager
def started(screen, *command, **variables):
    """A process that is asked to end when the block does."""
    with subprocess.Popen(command, env=screen.environment | variables) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()
