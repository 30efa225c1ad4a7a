"""Adds the integration and its encoder to one home, in a process that has not imported it, and prints the cost."""

import asyncio
import ctypes
import gc
import logging
import pickle
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "yardstick"))

from home import Home, running  # isort: skip

from homeassistant.components import conversation
from homeassistant.core import Context
from user import DOMAIN, install


def _resident() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def _resident_without_slack() -> float:
    """Hand back the memory that booting has freed, which the integration could otherwise take unseen."""
    gc.collect()
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    return _resident()


async def _median_turn(home: Home, agent: str, requests: list[str]) -> float:
    times = []
    for text in requests:
        start = time.perf_counter()
        await conversation.async_converse(home.hass, text, None, Context(user_id=home.owner_id), "en", agent)
        times.append((time.perf_counter() - start) * 1000)
        for entry in home.hass.config_entries.async_entries(DOMAIN):
            entry.runtime_data.sessions.by_id.clear()
    return statistics.median(times)


def _median_likeness(index: Any, requests: list[str]) -> float:
    times = []
    for text in requests:
        start = time.perf_counter()
        found = index.likeness(" ".join(text.split()[-4:]), index.home.things)
        times.append((time.perf_counter() - start) * 1000)
        assert len(found) == len(index.home.things)
    return statistics.median(times)


async def _measure(
    spec: dict[str, Any], automations: list[Any], requests: list[str], folder: Path, encoder: Path
) -> dict[str, float]:
    async with running(spec, automations, folder) as home:
        # Home Assistant's own agent loads its sentences and the home's names with or without Say When.
        await _median_turn(home, await install(home, builtin=True), ["what is the office temperature"])
        assert not any(DOMAIN in name for name in sys.modules)
        before, start = _resident_without_slack(), time.perf_counter()
        agent = await install(home, False, encoder)
        found = {"vectors": time.perf_counter() - start}
        await _median_turn(home, agent, ["what is the office temperature"])
        gc.collect()
        found["turn"] = await _median_turn(home, agent, requests)
        index = await home.hass.config_entries.async_entries(DOMAIN)[0].runtime_data.index.async_get()
        found["likeness"] = await home.hass.async_add_executor_job(_median_likeness, index, requests)
        return found | {"megabytes": _resident() - before}


if __name__ == "__main__":
    logging.disable(logging.CRITICAL)
    pickle.dump(asyncio.run(_measure(*pickle.load(sys.stdin.buffer))), sys.stdout.buffer)
