"""The memory that the integration adds with its encoder, and its turns, in a large home and a very large one."""

import pickle
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmark_homes import house_of, lived_in, timed_requests
from benchmark_turns import AUTOMATIONS
from fetch_encoder import FOLDER

SIZES = (1000, 10_000)


def _ask(home: subprocess.Popen[bytes], message: object) -> Any:
    assert home.stdin and home.stdout
    pickle.dump(message, home.stdin)
    home.stdin.flush()
    return pickle.load(home.stdout)


def measure(folder: Path, count: int) -> list[tuple[str, float, float]]:
    """Return each measure with its result and its target."""
    command, homes = [sys.executable, Path(__file__).with_name("benchmark_footprint.py")], []
    with ExitStack() as stack:
        for size in SIZES:
            own = Path(stack.enter_context(TemporaryDirectory()))
            (own / "custom_components").symlink_to(folder / "custom_components")
            homes.append(stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)))
            seconds = _ask(homes[-1], (house_of(size), lived_in(AUTOMATIONS), own, FOLDER))
            print(f"Set-up and the vectors of {size:,} entities took {seconds:.0f} s")
        # The homes take each request in turn, so that whatever else the machine does slows both alike.
        times = [[_ask(home, text) for home in homes] for text in timed_requests(count)]
        megabytes = [_ask(home, None) for home in homes]
    turns = []
    for size, own_times in zip(SIZES, zip(*times, strict=True), strict=True):
        turn, likeness = map(statistics.median, zip(*own_times, strict=True))
        print(f"At {size:,} entities: median first turn {turn:.1f} ms, new words against them all {likeness:.1f} ms")
        turns.append(turn)
    return [
        ("Resident memory added with the encoder at 1,000 entities, MB", megabytes[0], 150),
        ("Resident memory added with the encoder at 10,000 entities, MB", megabytes[1], 150),
        ("First turn with the encoder at 10,000 entities, over that at 1,000", turns[1] / turns[0], 1.5),
    ]
