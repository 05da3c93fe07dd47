"""What every step of the build needs: other programs, the cache, and a word on progress."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    """The build cannot go on. The message names the cause."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] = {}) -> str:
    """Run a program and return its output, which is shown only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **env}, capture_output=True, errors="replace"
    )
    if done.returncode:
        output = "\n".join((done.stdout + done.stderr).splitlines()[-20:])
        raise BuildError(f"{Path(command[0]).name} failed with status {done.returncode}:\n{output}")
    return done.stdout


def fingerprint(*parts: str | bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:10]


def cache_folder() -> Path:
    return platformdirs.user_cache_path("freecell", appauthor=False) / "web"


def cached(name: str, doing: str, make: Callable[[Path, Path], None]) -> Path:
    """The cache's folder `name`, made by `make(folder, scratch)` the first time.

    The folder gets its name only when it is complete, so an interrupted build leaves no trap.
    """
    folder = cache_folder() / name
    if not folder.exists():
        say(f"{doing} ...")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="partial-", dir=folder.parent) as work:
            made, scratch = Path(work, "made"), Path(work, "scratch")
            scratch.mkdir()
            make(made, scratch)
            if not folder.exists():  # another build may have got there first
                shutil.move(made, folder)
    return folder
