"""Imports point one way, and the platform is known in one place."""

import ast
import re
import sys

from game.resources import ROOT


def sources(folder):
    return {path.relative_to(ROOT).as_posix(): path for path in (ROOT / folder).rglob("*.py")}


def imported(path):
    """The top-level packages that a file imports by name."""
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}


def test_the_engine_needs_only_the_standard_library_and_no_clock_or_files():
    allowed = sys.stdlib_module_names - {"time", "os", "pathlib", "threading"}
    for name, path in sources("engine").items():
        assert imported(path) <= allowed, name


def test_the_game_imports_nothing_that_is_not_shipped_and_starts_no_threads():
    for name, path in sources("game").items():
        assert not imported(path) & {"main", "tools", "web", "benchmarks", "threading"}, name


def test_only_the_hosts_know_the_platform():
    knowing = re.compile(r"sys\.platform|pygame\.(display|mouse|Window|event\.get)\b")
    files = [
        name for name, path in sources("game").items() if knowing.search(path.read_text("utf-8"))
    ]
    assert files and all(name.startswith("game/host/") for name in files)
