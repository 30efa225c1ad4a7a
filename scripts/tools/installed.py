"""Runs the main job in a new Home Assistant outside the checkout, installed from the zip and then with pip."""

import asyncio
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any
from unittest.mock import patch

from demo_config import ROOT, prepare
from instance import booted, connected, free_port


def _from_zip(folder: Path) -> None:
    with zipfile.ZipFile(ROOT / "dist/say_when.zip") as archive:
        archive.extractall(folder / "custom_components/say_when")


def _with_pip(folder: Path) -> None:
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--target",
        folder / "site",
        f"git+{ROOT.as_uri()}",
    ]
    subprocess.run(command, check=True)


async def _main_job(url: str, token: str, process: Any) -> bool:
    async with connected(url, token, process) as client:
        await client.flow("flow", "say_when", {})
        session = await client.call("say_when/request", text="Flash the office lights when I get home")
        for reply in ("all of them, for 5 seconds", "yes"):
            session = await client.call("say_when/answer", session_id=session["session_id"], text=reply)
        for value in ("not_home", "home"):
            data = {"entity_id": "person.alex", "value": value}
            await client.call("call_service", domain="demo_home", service="put", service_data=data)
            await asyncio.sleep(1)
        made = [state for state in await client.call("get_states") if state["entity_id"] in session["automations"]]
        return bool(made and made[0]["attributes"]["last_triggered"]) and "say-when" in await client.call("get_panels")


def main() -> int:
    """Run from the command line."""
    results = []
    for way, install in (("From the zip", _from_zip), ("With pip", _with_pip)):
        with tempfile.TemporaryDirectory() as name:
            port = free_port() or 0
            login = prepare(folder := Path(name), port)
            (folder / "custom_components/say_when").unlink()
            install(folder)
            with patch.dict(os.environ, PYTHONPATH=str(folder / "site")), booted(folder) as process:
                results.append(asyncio.run(_main_job(f"http://127.0.0.1:{port}", login["token"], process)))
        print(f"{way}: {'it runs' if results[-1] else 'failed'}")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
