"""Runs the yardstick: each case is a dialogue in a simulated home, after which the automation must behave."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

YARDSTICK = Path(__file__).parent / "yardstick"
OLDER = re.compile(r"(blind|german|spoken)\d|manage(\d|1[0-2])")
SETS = [
    pytest.param(path, id=path.stem, marks=[pytest.mark.older] * bool(OLDER.fullmatch(path.stem)))
    for path in sorted((YARDSTICK / "cases").glob("*.yaml"))
]
# The least share right, the greatest share wrong, and the most needless questions a case. The first match holds.
# `reported` collects faults, some of them still open, so its limits only keep it from getting worse.
LIMITS = {
    "reported": ("58", "12", "0.6"),
    r"manage\d+": ("92.5", "0", "0.45"),
    ".*": ("97", "0", "0.15"),
}


def passes(*arguments):
    result = subprocess.run(
        [sys.executable, *arguments], cwd=YARDSTICK.parent.parent, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr[-2000:]
    return result.stdout


@pytest.mark.behaviour
@pytest.mark.parametrize("cases", SETS)
def test_a_set_of_cases_and_faults_against_what_they_saved(cases, tmp_path):
    right, wrong, needless = next(LIMITS[name] for name in LIMITS if re.fullmatch(name, cases.stem))
    limits, results = ["--right", right, "--wrong", wrong, "--needless", needless], tmp_path / "results.json"
    passes(YARDSTICK / "run.py", "-v", *limits, "--json", results, cases)
    played = passes(YARDSTICK / "faults.py", results, cases)
    if cases.stem == "compound":
        assert all(fault in played for fault in ("dropout", "edit", "failure", "notifier", "reload", "restart"))


@pytest.mark.behaviour
def test_a_household_is_asked_less_as_it_goes():
    passes("scripts/tools/household.py")
