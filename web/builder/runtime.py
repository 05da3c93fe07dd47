"""The part of the site that rarely changes: Pyodide, Python's library and pygame-ce."""

import json
import tempfile
from pathlib import Path

from . import sources, wheel
from .archives import Files, read_folder, read_zip, write_folder, zipped
from .tools import cached, fingerprint

MODULES = ("pyodide.mjs", "pyodide.asm.js")  # imported by the page; the rest is fetched

# Byte code is larger than source. Leaving out what a card game cannot want more than pays for it.
UNWANTED = """
    _pyrepl argparse configparser curses dbm doctest ftplib html http idlelib imaplib
    mailbox multiprocessing optparse pdb pickletools plistlib poplib pydoc smtplib socketserver
    tkinter tomllib turtle unittest venv wsgiref xml xmlrpc
"""
ENCODINGS = (
    "__init__",
    "aliases",
    "ascii",
    "cp437",
    "cp1252",
    "latin_1",
    "utf_",
    "unicode_",
    "raw_",
)


def runtime() -> Files:
    pygame = wheel.pygame_wheel()
    recipe = fingerprint(Path(__file__).read_bytes(), sources.PYODIDE, pygame.parent.name)

    def make(folder: Path, _scratch: Path) -> None:
        stock = sources.pyodide()
        files = {name: (stock / name).read_bytes() for name in (*MODULES, "pyodide.asm.wasm")}
        lock = json.loads((stock / "pyodide-lock.json").read_bytes())
        files["pyodide-lock.json"] = json.dumps({"info": lock["info"], "packages": {}}).encode()
        files["python_stdlib.zip"] = zipped(_library(read_zip(stock / "python_stdlib.zip")))
        package = {
            name: data
            for name, data in read_zip(pygame).items()
            if name.startswith("pygame/") and not name.endswith(".ttf")  # the game has its own
        }
        files[wheel.NAME] = wheel.pack(package | byte_code(package))
        write_folder(folder, files)

    return read_folder(cached(f"runtime-{recipe}", "Compiling Python's library", make))


def _library(stock: Files) -> Files:
    """Python's library as byte code alone. Compiling it in the page would take seconds."""

    def wanted(name: str) -> bool:
        top, _, rest = name.removesuffix(".py").partition("/")
        return rest.startswith(ENCODINGS) if top == "encodings" else top not in UNWANTED.split()

    kept = {name: data for name, data in stock.items() if wanted(name)}
    # Pyodide reads its own docstrings as it starts. Nothing reads the others.
    own = {name: data for name, data in kept.items() if "pyodide/" in name}
    rest = {name: data for name, data in kept.items() if name not in own}
    data_files = {name: data for name, data in kept.items() if not name.endswith(".py")}
    return data_files | byte_code(own, "-b") | byte_code(rest, "-b", "-o2")


def byte_code(files: Files, *options: str) -> Files:
    """The .pyc files of `files` for the page's Python. `options` are those of compileall."""
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch), files)
        command = ["-I", "-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", *options]
        sources.run_tool("python", *command, "-s", scratch, scratch)
        made = read_folder(Path(scratch))
    return {name: data for name, data in made.items() if name.endswith(".pyc")}
