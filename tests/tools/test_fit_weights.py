import subprocess
import sys
from functools import partial

import pytest

from engine.core.deals import deal
from engine.solver import Search, Verdict, solve
from engine.solver.weights import QUICK, SHORT, STRATEGY, Weights
from game.resources import ROOT
from tools.fit_weights import FITTING_DEALS, Task, effort, fit, line_length, task_for

DEALS = [deal(number) for number in range(1, 11)]
TINY = {"rounds": 1, "pairs": 2, "sample": 2}


def run_fitter(options):
    command = [sys.executable, "-m", "tools.fit_weights", *options.split()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def test_the_fitter_moves_to_the_least_of_its_measure():
    def distance(cases, weights):
        return abs(weights.bury - QUICK.bury - 500) + abs(weights.cells[1] - QUICK.cells[1] + 400)

    *_, fitted = fit(Task(QUICK, distance, DEALS), seed=1, rounds=30, pairs=8, sample=1)
    assert distance([], fitted) < 60
    assert (fitted.cells[-1], fitted.columns[-1]) == (0, 0)


def test_the_measures_prefer_the_fitted_weights_to_spoiled_ones():
    spoiled = {"blocking_break": 0, "harmless_break": 0}
    assert effort(200, DEALS, QUICK) < 0.7 * effort(200, DEALS, QUICK._replace(**spoiled))
    assert line_length(DEALS[:2], SHORT) < line_length(DEALS[:2], SHORT._replace(**spoiled))


def test_a_miss_costs_more_than_the_slowest_win():
    positions = solve(DEALS[0]).positions
    assert effort(positions - 8, DEALS[:1], QUICK) > effort(positions, DEALS[:1], QUICK)


def test_a_later_set_is_fitted_on_winnable_cases_that_the_first_attempt_misses():
    cases = task_for("second", FITTING_DEALS[:60]).cases
    first_only = partial(Search, strategy=STRATEGY._replace(attempts=STRATEGY.attempts[:1]))
    assert {first_only(case).run().verdict for case in cases} == {Verdict.UNKNOWN}
    assert {solve(case).verdict for case in cases} == {Verdict.SOLVED}


def test_the_command_prints_weights_that_depend_on_the_seed_alone():
    printed = {"Weights": Weights}
    exec(run_fitter("quick --seed 7 --deals 5 --rounds 1 --pairs 2 --sample 2").stdout, printed)
    task = task_for("quick", FITTING_DEALS[:5])
    assert [printed["QUICK"]] == list(fit(task, seed=7, **TINY)) != list(fit(task, seed=8, **TINY))


@pytest.mark.parametrize(
    ("options", "cause"),
    [("quick --rounds 0", "not a whole number above 0"), ("thorough --deals 1", "raise --deals")],
)
def test_the_command_refuses_options_that_leave_nothing_to_fit(options, cause):
    result = run_fitter(options)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
