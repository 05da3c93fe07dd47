"""What `pygbag .` makes, as a site. It takes Python and pygame-ce from pygbag's server."""

import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from . import licenses, release
from .archives import Files, read_zip, zipped
from .tools import ROOT, BuildError, run

ARCHIVE = "freecell.apk"  # pygbag names it after the folder
FOLDERS = "assets", "banks", "engine", "game", "web"
FILES = "main.py", "LICENSE", "pyproject.toml", "pygbag.ini", "default.tmpl", "favicon.png"


def site() -> Files:
    # pygbag packs whatever else lies in a clone, and writes beside it, so it gets a copy.
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, ARCHIVE).with_suffix("")
        _copy_game(clone)
        built = _pack(clone)
        archive = zipped(read_zip(built / ARCHIVE))  # without its dates
        page = (built / "index.html").read_text(encoding="utf-8")
    icons = {name: (ROOT / "assets" / name).read_bytes() for name, _, _ in release.ICONS}
    folder, files = release.hashed("app", icons | {ARCHIVE: archive})
    links = (
        f'<link rel="manifest" href="{release.MANIFEST}">\n'
        f'<link rel="apple-touch-icon" href="{folder}/icon-maskable-512.png">\n'
        '<link rel="license" href="licenses.txt">\n'
    )
    page = page.replace(ARCHIVE, f"{folder}/{ARCHIVE}").replace("</head>", f"{links}</head>")
    return files | {
        "favicon.png": (ROOT / "favicon.png").read_bytes(),
        release.MANIFEST: release.manifest(folder),
        "licenses.txt": licenses.text([*licenses.game_works()]),
        "index.html": page.encode(),
    }


def _copy_game(clone: Path) -> None:
    for name in FOLDERS:
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, clone)


def _pack(clone: Path) -> Path:
    """Run pygbag in `clone`, and return the folder that it fills."""
    if find_spec("pygbag") is None:
        raise BuildError("missing pygbag. Run this with `uv run web/build.py`, which brings it")
    run(sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt", ".", cwd=clone)
    return clone / "build/web"
