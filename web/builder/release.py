"""Puts a site together. Folders are named by their contents, so no cache can mix two releases."""

import json
import re
import shutil
from pathlib import Path
from string import Template

from . import game, licenses, runtime, sources, wheel
from .archives import Files, write_folder, zipped
from .tools import ROOT, BuildError, fingerprint

PAGE = ROOT / "web/page"
FELT = "#165e41"  # until the game paints its own
ICONS = (
    ("icon-192.png", "192x192", "any"),
    ("icon-512.png", "512x512", "any"),
    ("icon-maskable-512.png", "512x512", "maskable"),
)
WORKER, MANIFEST = "service-worker.js", "manifest.webmanifest"
HASHED_FOLDER = re.compile(r"(app|runtime)-[0-9a-f]{10}")


def self_contained(extra: Files | None = None) -> Files:
    """A site that needs no other server. `extra` adds to the game's files, or replaces some."""
    sources.check_tools()
    runtime_folder, site = hashed("runtime", runtime.runtime())
    packed = game.pack(_app(PAGE) | (extra or {}), _template(PAGE))
    archive = packed.archive | runtime.byte_code(packed.archive)  # pygbag refuses to pack it
    app_folder, app = hashed("app", _page_files() | {game.ARCHIVE: zipped(archive)})

    archive_path = f"{app_folder}/{game.ARCHIVE}"
    modules = {
        f"{runtime_folder}/{name}": site[f"{runtime_folder}/{name}"] for name in runtime.MODULES
    }
    fetched = {path: data for path, data in site.items() if path not in modules}
    fetched[archive_path] = app[archive_path]
    site |= app
    site[MANIFEST] = manifest(app_folder)
    site["licenses.txt"] = licenses.text([*licenses.game_works(), *licenses.runtime_works()])

    worker = _read(PAGE / WORKER)
    release_id = fingerprint(packed.page, worker, *site.values())
    release = {
        "id": release_id,
        "runtime": f"{runtime_folder}/",
        "wheel": f"{runtime_folder}/{wheel.NAME}",
        "game": archive_path,
        "files": _sizes(fetched),
        "modules": _sizes(modules),
    }
    scripts = [path for path in app if path.endswith(".js")]
    preloads = "\n".join(f'<link rel="modulepreload" href="{path}">' for path in scripts)
    page = _page(packed.page, app=app_folder, release=json.dumps(release), preloads=preloads)

    kept = json.dumps({"id": release_id, "files": {"./": len(page), **_sizes(site)}}, indent=2)
    worker = worker.replace('{ id: "", files: {} }', kept)
    return site | {"index.html": page, WORKER: worker.encode()}


def check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder")
    if (folder / "index.html").exists() and not _hashed_folders(folder):
        raise BuildError(f"{folder} holds another site's index.html. Choose an empty folder")


def write(site: Files, folder: Path) -> None:
    """Write `site` over an earlier build. Other files in the folder stay."""
    check_destination(folder)
    write_folder(folder, site)  # the page comes after its files, in case this is being served
    current = {path.partition("/")[0] for path in site}
    for old in _hashed_folders(folder):
        if old.name not in current:
            shutil.rmtree(old)


def _hashed_folders(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if HASHED_FOLDER.fullmatch(path.name)]


def hashed(kind: str, files: Files) -> tuple[str, Files]:
    folder = f"{kind}-{fingerprint(*files, *files.values())}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _sizes(files: Files) -> dict[str, int]:
    return {path: len(data) for path, data in files.items()}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _app(variant: Path) -> Files:
    return game.game_files() | {"main.py": (variant / "main.py").read_bytes()}


def _page_files() -> Files:
    scripts = [
        path for path in sorted(PAGE.glob("*.js")) if path.name not in (WORKER, "loading.js")
    ]
    icons = [ROOT / "assets" / name for name, _, _ in ICONS]
    return {path.name: path.read_bytes() for path in scripts + icons}


def _template(variant: Path) -> str:
    """The page with all that must show before any other file has arrived."""
    return Template(_read(PAGE / "index.html")).safe_substitute(
        felt=FELT,
        style=_read(PAGE / "page.css"),
        loading=_read(PAGE / "loading.js"),
        launch=_read(variant / "launch.html"),
    )


def _page(template: str, **fields: str) -> bytes:
    return Template(template).substitute(fields).encode()


def manifest(app_folder: str) -> bytes:
    manifest = {
        "name": "FreeCell",
        "short_name": "FreeCell",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            {"src": f"{app_folder}/{name}", "sizes": sizes, "type": "image/png", "purpose": purpose}
            for name, sizes, purpose in ICONS
        ],
        "shortcuts": [{"name": "Daily deal", "url": "./?daily"}],
    }
    return json.dumps(manifest, indent=2).encode()
