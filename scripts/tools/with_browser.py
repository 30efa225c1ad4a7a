"""Boots a real Home Assistant with a week of history, has a browser drive the panel, and sees the automation saved."""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from demo_config import ROOT, prepare
from instance import booted, connected, free_port

_DOOR = "binary_sensor.front_door"


def _add_history(database: Path) -> None:
    """Have the door open a few times on each of the last eight days."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        (door,) = db.execute("SELECT metadata_id FROM states_meta WHERE entity_id = ?", (_DOOR,)).fetchone()
        times = [time.time() - hours * 3600 for hours in range(8 * 24, 2, -7)]
        rows = [(door, state, at + later) for at in times for state, later in (("on", 0), ("off", 60))]
        db.executemany("INSERT INTO states (metadata_id, state, last_updated_ts) VALUES (?, ?, ?)", rows)


async def _run(folder: Path, url: str, token: str, process: Any, shots: Path) -> int:
    async with connected(url, token, process) as client:
        await client.flow("flow", "say_when", {})
        await asyncio.sleep(2)  # the recorder's first commit
        _add_history(folder / "home-assistant_v2.db")
        script = ROOT / "frontend/drive.mjs"
        browser = await asyncio.create_subprocess_exec("node", script, url, shots, env=os.environ | {"TOKEN": token})
        failed = await browser.wait()
    saved = (folder / "automations.yaml").read_text(encoding="utf-8")
    return failed or int(_DOOR not in saved or "hello" in saved)


def main() -> int:
    """Run from the command line."""
    (shots := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        port = free_port() or 0
        login = prepare(folder := Path(name), port)
        with (folder / "configuration.yaml").open("a") as configuration:
            configuration.write("recorder: {commit_interval: 0}\n")
        with booted(folder) as process:
            return asyncio.run(_run(folder, f"http://127.0.0.1:{port}", login["token"], process, shots))


if __name__ == "__main__":
    sys.exit(main())
