"""The memory that the integration adds with its encoder, and its turns, in a large home and a very large one."""

import pickle
import subprocess
import sys
from pathlib import Path

from benchmark_homes import house_of, lived_in, timed_requests
from benchmark_turns import AUTOMATIONS
from fetch_encoder import FOLDER


def _footprint(size: int, folder: Path, count: int) -> dict[str, float]:
    given = pickle.dumps((house_of(size), lived_in(AUTOMATIONS), timed_requests(count), folder, FOLDER))
    command = [sys.executable, Path(__file__).with_name("benchmark_footprint.py")]
    found: dict[str, float] = pickle.loads(
        subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
    )
    print(
        f"With the encoder at {size:,} entities: vectors made in {found['vectors']:.0f} s, median first turn"
        f" {found['turn']:.1f} ms, new words against every entity {found['likeness']:.1f} ms"
    )
    return found


def measure(folder: Path, count: int) -> list[tuple[str, float, float]]:
    """Return each measure with its result and its target."""
    small, large = (_footprint(size, folder, count) for size in (1000, 10_000))
    return [
        ("Resident memory added with the encoder at 1,000 entities, MB", small["megabytes"], 150),
        ("Resident memory added with the encoder at 10,000 entities, MB", large["megabytes"], 150),
        ("First turn with the encoder at 10,000 entities, over that at 1,000", large["turn"] / small["turn"], 1.5),
    ]
