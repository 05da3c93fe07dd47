import json
import os
import signal
import subprocess
import sys
import time

import pytest

from engine.core.deals import deal
from engine.player.banks import Banks, Level
from engine.player.par_lines import par_line
from engine.solver import grade
from game.resources import ROOT
from tests.engine.solver_kit import played

# This seed draws an Expert deal early.
SMALL = "--seed 12 --sizes 3 3 2 1 --limit 2000 --par-positions 300"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def start(folder):
    options = ["--out", folder / "banks", "--journal", folder / "journal", *SMALL.split()]
    return subprocess.Popen(
        [sys.executable, "-m", "banks.build", *options],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def build(folder):
    builder = start(folder)
    summary, progress = builder.communicate(timeout=300)
    assert builder.returncode == 0, progress
    assert "9/9" in progress
    return summary, {path.name: path.read_text() for path in (folder / "banks").iterdir()}


def journal(folder):
    path = folder / "journal"
    return path.read_text().splitlines() if path.exists() else []


def interrupt(folder, signal_number):
    """Returns once the builder's workers have gone too, because they share its pipes."""
    known, builder = len(journal(folder)), start(folder)
    while len(journal(folder)) < known + 3:
        assert builder.poll() is None
        time.sleep(0.005)
    builder.send_signal(signal_number)
    return builder.communicate(timeout=60)[1], builder.returncode


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("whole"))


def test_every_deal_of_a_small_build_has_its_proven_level_a_line_and_a_par(built):
    summary, files = built
    banks = Banks(lambda level: files[f"{level}.txt"])
    assert [len(banks.deals(level)) for level in Level] == [3, 3, 2, 1]
    _, *rows = files["solutions.txt"].splitlines()
    assert len(rows) == 9
    for number, cells, line in (row.split(maxsplit=2) for row in rows):
        position, level = deal(int(number)), banks.level_of(int(number))
        assert grade(position, at_least=1)[:2] == (level.cells, True) == (int(cells), True)
        assert played(position.with_cells(level.cells), line).is_won
        assert 10 < banks.par(int(number)) < len(line.split())
        assert len(par_line(files["pars.txt"], int(number))) == banks.par(int(number))
    assert "undecided" in summary


def test_a_build_carries_on_after_a_kill_and_ends_the_same(built, tmp_path):
    assert interrupt(tmp_path, signal.SIGKILL)[1] == -signal.SIGKILL
    with (tmp_path / "journal").open("a") as file:
        file.write('["examine cut sho')
    errors, status = interrupt(tmp_path, signal.SIGINT)
    assert status == 130
    assert errors.endswith("The same command carries on from here.\n")
    assert "Traceback" not in errors
    assert not (tmp_path / "banks").exists()

    before = journal(tmp_path)
    assert build(tmp_path) == built
    questions = [json.loads(line)[0] for line in journal(tmp_path)]
    assert journal(tmp_path)[: len(before)] == before
    assert len(set(questions)) == len(questions)
