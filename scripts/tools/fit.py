"""Fits the ranker's weights to the yardstick's cases, or reports how well its probabilities hold.

A case that the yardstick scores right with no choice of readings labels its best reading as the right one. The same
sentence without punctuation, as dictation gives it, must make the same plan, and is a second example.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import yaml

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "yardstick"))

from offline import cases, context_for, files  # noqa: E402

from custom_components.say_when.core.dialogue.engine import readings_of  # noqa: E402
from custom_components.say_when.core.reading.ranking import Reading  # noqa: E402

WEIGHTS = ROOT / "custom_components/say_when/core/language/en/weights.yaml"
STARTING = Path(__file__).with_name("starting_weights.yaml")
PULL = 1.5
"""How strongly each weight is drawn back to where it started."""
STEPS, RATE = 1500, 0.2
BANDS = (0, 0.7, 0.9, 0.99, 1.0001)

type Example = tuple[list[Counter[str]], int]


def outcomes(sets: list[str], results: Path | None) -> dict[str, dict[str, Any]]:
    """Return the yardstick's result for each case, running it unless its results are given."""
    with tempfile.TemporaryDirectory() as folder:
        path = results or Path(folder, "results.json")
        if results is None:
            paths = files(*sets).values()
            subprocess.run(
                [sys.executable, "tests/yardstick/run.py", "-q", "--json", str(path), *paths], cwd=ROOT, check=False
            )
        return {result["id"]: result for result in json.loads(path.read_text())}


def _identity(reading: Reading) -> object:
    return re.sub(r"[,.!?]", "", repr(reading.plan).lower()), [
        (a.wants, a.candidates) for a in reading.open("critical")
    ]


def examples(results: dict[str, dict[str, Any]], chosen: list[dict[str, Any]]) -> list[Example]:
    """Return each sentence's rival readings, as counts of features, and which is right."""
    found = []
    for case in chosen:
        result = results.get(case["id"])
        if result is None or result["outcome"] != "right" or result["choices"] or "expect" in case or "before" in case:
            continue
        context = context_for(case)
        right = _identity(readings_of(case["say"], context)[0])
        dictated = re.sub(r"[,.;:!?](?=\s|$)", "", case["say"]).lower()
        for text in dict.fromkeys((case["say"], dictated)):
            readings = readings_of(text, context)
            identities = list(map(_identity, readings))
            if right in identities:
                found.append(
                    ([*(Counter(r.features) for r in readings), Counter(["not_understood"])], identities.index(right))
                )
    return found


def fit(data: list[Example], starting: dict[str, float]) -> dict[str, float]:
    """Maximise the likelihood of the right readings, by gradient descent."""
    names = sorted(starting)
    counts = np.array([[rival[name] for name in names] for rivals, _ in data for rival in rivals], float)
    sizes = [len(rivals) for rivals, _ in data]
    starts = np.cumsum([0, *sizes[:-1]])
    right = counts[starts + [index for _, index in data]].sum(0)
    prior = np.array([starting[name] for name in names])
    weights, scale = prior.copy(), np.zeros(len(names))
    for _ in range(STEPS):
        scores = counts @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        gradient = right - (odds / np.repeat(np.add.reduceat(odds, starts), sizes)) @ counts - PULL * (weights - prior)
        scale += gradient**2
        weights += RATE * gradient / np.sqrt(scale + 1e-9)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def calibration(results: dict[str, dict[str, Any]], chosen: list[dict[str, Any]]) -> None:
    """Print, for each band of the best reading's probability, how often it led to the right automation."""
    rows = []
    for case in chosen:
        readings = [] if "expect" in case or "existing" in case else readings_of(case["say"], context_for(case))
        if readings:
            result = results[case["id"]]
            rows.append((readings[0].probability, result["outcome"] == "right"))
    print("| Probability | Sentences | Mean probability | Right |\n|---|---|---|---|")
    for low, high in pairwise(BANDS):
        if band := [row for row in rows if low <= row[0] < high]:
            mean, right = np.mean(band, axis=0)
            print(f"| {low:g} to {min(high, 1):g} | {len(band)} | {mean:.3f} | {right:.3f} |")
    print(f"Brier score {np.mean([(p - right) ** 2 for p, right in rows]):.4f} over {len(rows)} sentences")


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help="files or folders of cases, such as requests/times; all if none")
    parser.add_argument("--homes", nargs="+", help="only the cases in these homes")
    parser.add_argument("--results", type=Path, help="the yardstick's --json output, to save running it again")
    parser.add_argument("--calibration", action="store_true", help="report on these cases instead of fitting")
    args = parser.parse_args()
    results = outcomes(args.sets, args.results)
    chosen = [case for case in cases(*args.sets) if not args.homes or case["home"] in args.homes]
    if args.calibration:
        calibration(results, chosen)
        return
    data = examples(results, chosen)
    weights = fit(data, yaml.safe_load(STARTING.read_text()))
    WEIGHTS.write_text(
        "# The ranker's weight for each feature of a reading. scripts/fit writes this file.\n" + yaml.safe_dump(weights)
    )
    print(f"Fitted {len(weights)} weights to {len(data)} sentences.")


if __name__ == "__main__":
    main()
