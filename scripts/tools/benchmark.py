"""Measures speed and memory, prints each figure beside its target, and fails if any is missed."""

import argparse
import logging
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "yardstick"))

import offline  # isort: skip

import benchmark_crowd
import benchmark_doctor
import benchmark_encoder
import benchmark_replay
import benchmark_turns

PARTS = {
    # First, since a process that has held a large home can take memory without growing.
    "replay": lambda folder, _: benchmark_replay.measure(folder),
    "encoder": lambda folder, args: benchmark_encoder.measure(folder, args.requests),
    "doctor": lambda *_: benchmark_doctor.measure(),
    "turns": lambda folder, args: benchmark_turns.measure(folder, args.requests),
    "crowd": lambda folder, args: benchmark_crowd.measure(folder, args.verbose),
}


def main() -> int:
    """Run every part, or one."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part alone")
    parser.add_argument("--requests", type=int, default=60, help="how many of the test house's requests to time")
    parser.add_argument("--verbose", action="store_true", help="print each turn in the crowded home, with its cost")
    args = parser.parse_args()
    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "custom_components").mkdir()
        (folder / "custom_components/say_when").symlink_to(offline.HERE.parents[1] / "custom_components/say_when")
        rows = [row for part in ([args.only] if args.only else PARTS) for row in PARTS[part](folder, args)]
    print("| Measure | Result | At most |\n|---|---|---|", *(f"| {a} | {b:.2f} | {c} |" for a, b, c in rows), sep="\n")
    return int(any(result > most for _, result, most in rows))


if __name__ == "__main__":
    sys.exit(main())
