"""Runs the yardstick: each case is a dialogue in a simulated home, after which the automation must behave."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.tiny_encoder import needs_real
from tests.yardstick.offline import cases

YARDSTICK = Path(__file__).parent / "yardstick"
REPORTED = YARDSTICK / "cases" / "reported.yaml"
# The most needless questions a case, in each folder: among its usual cases, and among those marked `rarely`.
NEEDLESS = {
    "changes": (0.12, 0.3),
    "dialogue": (0.06, 0.06),
    "german": (0.05, 0.05),
    "requests": (0.06, 0.06),
    "restraint": (0.03, 0.03),
    "spoken": (0.05, 0.05),
}
PARTS = [
    pytest.param(folder, rarely, id=folder + "-rarely" * rarely, marks=[pytest.mark.rarely] * rarely)
    for folder in NEEDLESS
    for rarely in sorted({case.get("rarely", False) for case in cases(folder)})
]


def passes(*arguments):
    result = subprocess.run(
        [sys.executable, *arguments], cwd=YARDSTICK.parent.parent, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr[-2000:]
    return result.stdout


def test_every_case_is_run_and_has_its_own_id():
    every = cases()
    assert {case["set"].partition("/")[0] for case in every} == {*NEEDLESS, "reported"}
    assert [name for name, count in Counter(case["id"] for case in every).items() if count > 1] == []
    assert all(case["fails"]["because"] for case in every if "fails" in case)


@pytest.mark.behaviour
@pytest.mark.parametrize(("folder", "rarely"), PARTS)
def test_a_folder_of_cases_and_faults_against_what_they_saved(folder, rarely, tmp_path):
    path, results = YARDSTICK / "cases" / folder, tmp_path / "results.json"
    options = ["--rarely" if rarely else "--no-rarely", "--needless", str(NEEDLESS[folder][rarely])]
    dialogues = passes(YARDSTICK / "run.py", "-v", *options, "--json", results, path)
    expected = {case["id"]: case["fails"]["as"] if "fails" in case else "right" for case in cases(folder)}
    surprises = [
        f"{result['id']} is {result['outcome']}, not {expected[result['id']]}"
        for result in json.loads(results.read_text())
        if result["outcome"] != expected[result["id"]]
    ]
    assert not surprises, "\n".join([*surprises, "A case that has become right must lose its `fails`.", dialogues])
    played = passes(YARDSTICK / "faults.py", results, path)
    if folder == "requests":
        assert all(fault in played for fault in ("dropout", "edit", "failure", "notifier", "reload", "restart"))


@pytest.mark.behaviour
def test_reported_cases_and_faults_against_what_they_saved(tmp_path):
    # Offline some of these faults are still open, so the limits only keep them from getting worse.
    limits, results = ["--right", "74", "--wrong", "2", "--needless", "0.35"], tmp_path / "results.json"
    passes(YARDSTICK / "run.py", "-v", *limits, "--json", results, REPORTED)
    passes(YARDSTICK / "faults.py", results, REPORTED)


@pytest.mark.behaviour
def test_reported_cases_with_a_models_recorded_readings():
    answers = YARDSTICK / "recorded" / "reported.txt"
    passes(YARDSTICK / "scripted.py", REPORTED, "--right", "90", "--wrong", "0", "--answers", answers)


@pytest.mark.behaviour
def test_a_household_is_asked_less_as_it_goes():
    passes("scripts/tools/household.py")


@pytest.mark.behaviour
@needs_real
def test_reported_cases_with_the_learned_reader():
    passes(YARDSTICK / "run.py", "-v", "--encoder", "--right", "85", "--wrong", "2", "--needless", "0.42", REPORTED)


@pytest.mark.behaviour
@pytest.mark.parametrize("home", sorted((YARDSTICK / "asked").iterdir()), ids=lambda path: path.name)
def test_questions_and_orders_in_a_home_of_fifty_automations(home):
    assert "n=60 " in passes(YARDSTICK / "inquiries.py", "-v", "--right", "95", home)


@pytest.mark.behaviour
def test_automations_as_people_write_them_are_explained(tmp_path):
    passes(YARDSTICK / "doctor.py", "explain", "--json", results := tmp_path / "told.json", *YARDSTICK.glob("paper/*"))
    told = json.loads(results.read_text())
    assert len(told) == 300 and sum(own["complete"] for own in told) >= 280
