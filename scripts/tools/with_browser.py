"""Boots a real Home Assistant with a week of history, has a browser drive the panel, and sees the automation saved."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from demo_config import ROOT, prepare
from instance import booted, connected, free_port

_DOOR = "binary_sensor.front_door"
_GONE = "light.porch_old"
_BROKEN = f"""\
- id: dawn
  alias: Porch off at dawn
  triggers: [{{trigger: sun, event: sunrise}}]
  actions: [{{action: light.turn_off, target: {{entity_id: {_GONE}}}}}]
"""


async def _run(folder: Path, url: str, token: str, process: Any, shots: Path) -> int:
    async with connected(url, token, process) as client:
        await client.flow("flow", "say_when", {"encoder": "none"})
        script = ROOT / "frontend/drive.mjs"
        browser = await asyncio.create_subprocess_exec("node", script, url, shots, env=os.environ | {"TOKEN": token})
        failed = await browser.wait()
    saved = (folder / "automations.yaml").read_text(encoding="utf-8")
    return failed or int(_DOOR not in saved or "hello" in saved or _GONE in saved)


def main() -> int:
    """Run from the command line."""
    (shots := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        port = free_port() or 0
        login = prepare(folder := Path(name), port)
        (folder / "automations.yaml").write_text(_BROKEN, encoding="utf-8")
        with booted(folder) as process:
            return asyncio.run(_run(folder, f"http://127.0.0.1:{port}", login["token"], process, shots))


if __name__ == "__main__":
    sys.exit(main())
