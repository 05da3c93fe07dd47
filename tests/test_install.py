"""The package, installed into a new environment in each of the two ways."""

import os
import subprocess
import sys
import time
import venv

import pytest

from game.resources import ROOT
from tools.x11 import virtual_screen

pytestmark = pytest.mark.install


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_plays_from_any_folder(tmp_path, way):
    venv.create(tmp_path / "env", with_pip=True)
    python, freecell = (tmp_path / "env" / "bin" / name for name in ("python", "freecell"))
    if way == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    run(python, "-m", "pip", "install", next(tmp_path.glob("*.whl"), f"git+{ROOT.as_uri()}"))

    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    assert not {path.stem for path in packages.iterdir()} & {
        "game",
        "engine",
        "main",
        "assets",
        "banks",
    }
    assert (packages / "freecell/py.typed").is_file()
    elsewhere = tmp_path / "elsewhere"
    (elsewhere / "game").mkdir(parents=True)  # a stranger's folder of the same name
    options = {"cwd": elsewhere, "env": {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}}
    assert run(freecell, "deal", "1", **options).startswith("JD KD 2S 4C 3S 6D 6S\n")
    script = "from freecell import engine; print(engine.solve(engine.deal(1)).verdict)"
    assert run(python, "-c", script, **options) == "solved\n"

    with virtual_screen() as screen:
        saves = tmp_path / "saves"
        command = [freecell, "--deal", "1", "--data-dir", saves]
        with subprocess.Popen(command, cwd=elsewhere, env=screen.environment) as game:
            try:
                screen.focus(game.pid)
                deadline = time.monotonic() + 60
                while not any("6a" in file.read_text() for file in saves.glob("*.json")):
                    assert time.monotonic() < deadline and game.poll() is None
                    screen.xdotool("key", "6", "a", "sleep", 0.5)
            finally:
                game.terminate()
        assert game.returncode == 0
