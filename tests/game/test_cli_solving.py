import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from engine.core.boards import format_board
from engine.core.deals import deal
from game import __version__
from game.resources import ROOT
from tests.engine.boards_kit import UNWINNABLE
from tests.engine.solver_kit import played

FREECELL = [sys.executable, str(ROOT / "main.py")]
ENVIRONMENT = {**os.environ, "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": ""}
MIDGAME = played(deal(1), "6a 6b 6h 6h bh")
TOO_HARD = ("19743", "--cells", "2")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def freecell(*arguments, stdin=b"", cwd=None, **variables):
    done = subprocess.run(
        [*FREECELL, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=ENVIRONMENT | variables,
        timeout=60,
    )
    output, errors = (data.decode().replace("\r\n", "\n") for data in (done.stdout, done.stderr))
    return done.returncode, output, errors


def printed(*arguments, **options):
    status, output, errors = freecell(*arguments, **options)
    assert (status, errors) == (0, "")
    return output


def objects(*arguments, **options):
    return [json.loads(line) for line in printed(*arguments, "--json", **options).splitlines()]


def refusal(*arguments, **options):
    status, output, errors = freecell(*arguments, **options)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    return errors


def heed_ctrl_c():
    """A shell's background jobs ignore it, and their children would too."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def running(*arguments, stderr=subprocess.PIPE):
    with subprocess.Popen(
        [*FREECELL, *arguments],
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=ENVIRONMENT,
        preexec_fn=heed_ctrl_c if os.name == "posix" else None,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def is_won_by(position, result):
    return played(position.with_cells(result["cells"]), " ".join(result["moves"])).is_won


def test_help_lists_every_tool_and_version_names_the_release():
    text = printed("--help")
    for name in ("--deal", "deal", "solve", "grade", "records", "export", "import"):
        assert re.search(rf"^ +{name} ", text, re.MULTILINE)
    assert "--shortest" in printed("solve", "--help")
    assert printed("--version") == f"freecell {__version__}\n"


def test_deal_prints_a_column_a_line():
    assert printed("deal", "#1") == (
        "JD KD 2S 4C 3S 6D 6S\n"
        "2D KC KS 5C TD 8S 9C\n"
        "9H 9S 9D TS 4S 8D 2H\n"
        "JC 5S QD QH TH QS 6H\n"
        "5D AD JS 4H 8H 6C\n"
        "7H QC AS AC 2C 3D\n"
        "7C KH AH 4D JH 8C\n"
        "5H 3H 3C 7S 7D TC\n"
    )


@pytest.mark.parametrize(
    "command",
    [
        *("deal 0", "deal 1000001", "deal -5", "deal 1.5", "deal x", "--deal 0", "--deal x"),
        *("solve 0", "solve -5", "solve 1 0-5", "grade 999999-1000001"),
    ],
)
def test_a_bad_number_gets_one_line_that_names_the_range(command):
    assert "1 to 1,000,000" in refusal(*command.split())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve", "TARGET"),
        ("solve 9-3", "a range runs upward, as in 3-9"),
        ("solve 1 --cells 5", "0 to 4 free cells"),
        ("solve 1 --seconds 0", "seconds above 0"),
        ("solve 1 --seconds nan", "seconds above 0"),
        ("solve - -", "only once"),
        ("solve -", "standard input: there is no board"),
        ("solve 1 missing.txt", "missing.txt: no such file"),
        ("grade .", "freecell: .: "),
        ("shuffle", "invalid choice"),
    ],
)
def test_a_bad_argument_is_named_before_any_work_is_done(command, cause, tmp_path):
    assert cause in refusal(*command.split(), cwd=tmp_path)


@pytest.mark.parametrize("command", ["deal 1", "solve 1", "grade 2"])
def test_a_tool_does_not_load_pygame(command):
    status, _, imports = freecell(*command.split(), PYTHONPROFILEIMPORTTIME="1")
    assert status == 0
    assert "engine.core.deals" in imports
    assert "pygame" not in imports


def test_numbers_ranges_files_and_standard_input_are_solved_in_order(tmp_path):
    (tmp_path / "my game.txt").write_text(format_board(MIDGAME), encoding="utf-16")
    piped = printed("deal", 24).encode()
    results = objects("solve", "31,257", "3-5", "my game.txt", "-", stdin=piped, cwd=tmp_path)
    assert [result["deal"] for result in results] == [31257, 3, 4, 5, "my game.txt", "-"]
    for start, result in zip(
        [*map(deal, (31257, 3, 4, 5)), MIDGAME, deal(24)], results, strict=True
    ):
        assert list(result) == ["deal", "cells", "verdict", "moves", "positions", "seconds"]
        assert (result["cells"], result["verdict"]) == (4, "solved")
        assert is_won_by(start, result)
        assert result["positions"] > 0 < result["seconds"]


def test_every_verdict_ends_with_status_0():
    won, lost, hard = objects("solve", 3, 169, *TOO_HARD, "--seconds", 0.5)
    assert (won["cells"], won["verdict"]) == (2, "solved")
    assert is_won_by(deal(3), won)
    assert (lost["verdict"], lost["moves"]) == ("unsolvable", [])
    assert (hard["verdict"], hard["moves"]) == ("unknown", [])
    assert hard["seconds"] >= 0.5


def test_shortest_spends_its_time_on_a_shorter_line():
    (quick,), (short,) = objects("solve", 1), objects("solve", 1, "--shortest", "--seconds", 1)
    assert is_won_by(deal(1), short)
    assert len(short["moves"]) < len(quick["moves"])


def test_without_json_the_moves_are_in_words():
    heading, *lines = printed("solve", 1).splitlines()
    count = int(re.match(r"Deal 1: solved in (\d+) moves with 4 cells", heading)[1])
    assert lines[:3] == ["   1. 3♦ to a free cell", "   2. 2♣ to a free cell", "      up: A♣ A♠ 2♣"]
    assert lines[-2].startswith(f"{count:4}. ")


def test_suits_become_letters_where_the_output_has_no_symbols():
    assert "   1. 3D to a free cell\n" in printed("solve", 1, PYTHONIOENCODING="cp1252")


def test_a_bad_file_gets_its_name_its_line_and_the_cause(tmp_path):
    board = format_board(deal(1))
    (tmp_path / "typo").write_text(board.replace("9S", "9X"))
    (tmp_path / "huge").write_text(board + " " * 70_000)
    assert refusal("solve", "typo", cwd=tmp_path) == "freecell: typo: line 3: '9X' is not a card\n"
    assert "huge: too large" in refusal("grade", "huge", cwd=tmp_path)


def test_an_unwinnable_deal_in_rows_is_unsolvable():
    (result,) = objects("solve", "-", "--seconds", 60, stdin=f"{UNWINNABLE}\n".encode())
    assert result["verdict"] == "unsolvable"


def test_a_board_that_uses_more_cells_than_it_is_given_is_refused():
    board = format_board(MIDGAME).encode()
    assert "in use, which is more than 0" in refusal("solve", "-", "--cells", 0, stdin=board)


@posix_only
def test_endless_input_is_refused_without_waiting_for_its_end():
    assert "too large" in refusal("solve", "/dev/zero")


def test_grade_gives_the_fewest_cells_and_whether_that_is_proven():
    assert objects("grade", 25904, "2-3", "-", stdin=format_board(deal(617)).encode()) == [
        {"deal": name, "cells": cells, "proven": True}
        for name, cells in [(25904, 0), (2, 1), (3, 2), ("-", 4)]
    ]
    assert printed("grade", 2, 781948) == (
        "Deal 2: 1 cell, proven\nDeal 781948: cannot be won, proven\n"
    )


@posix_only
@pytest.mark.parametrize("command", [("solve", "3", *TOO_HARD), ("grade", "2-1000000")])
def test_results_stream_and_ctrl_c_ends_quietly(command):
    with running(*command, "--json") as process:
        assert json.loads(process.stdout.readline())["deal"] in (2, 3)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")


@posix_only
@pytest.mark.parametrize("command", ["deal 1", "solve 1", "records --data-dir none", "--help"])
def test_a_closed_standard_output_is_no_error(command, tmp_path):
    closed = ["sh", "-c", f'"$@" {command} >&-', "sh", *FREECELL]
    done = subprocess.run(closed, cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_help_into_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [*FREECELL, "--help"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=ENVIRONMENT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_closed_pipe_ends_quietly():
    with running("solve", "1-1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(timeout=60), process.stderr.read()) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*FREECELL, "solve", "1"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"No space left" in done.stderr


@posix_only
def test_a_range_shows_its_progress_on_a_terminal_and_clears_it():
    screen, terminal = os.openpty()
    with running("solve", "1-4", "--json", stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the terminal has closed
            while data := os.read(screen, 1024):
                shown += data
        assert len([json.loads(line) for line in process.stdout]) == 4
    os.close(screen)
    assert re.findall(rb"(\d) of 4 \((\d+)%\)", shown)[1::3] == [(b"1", b"25"), (b"4", b"100")]
    assert shown.endswith(b" \r")
