"""Adds the integration and its encoder to one home, in a process that has not imported it, for benchmark_encoder.py."""

import asyncio
import ctypes
import gc
import logging
import pickle
import sys
import time
from pathlib import Path
from typing import Any

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "yardstick"))

from home import Home, running  # isort: skip

from homeassistant.components import conversation
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Context
from user import DOMAIN, install

_OPENING = "what is the office temperature"


def _resident() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def _resident_without_slack() -> float:
    """Hand back the memory that booting has freed, which the integration could otherwise take unseen."""
    gc.collect()
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    return _resident()


async def _turn(home: Home, agent: str, text: str) -> float:
    start = time.perf_counter()
    await conversation.async_converse(home.hass, text, None, Context(user_id=home.owner_id), "en", agent)
    return (time.perf_counter() - start) * 1000


def _likeness(index: Any, text: str) -> float:
    start = time.perf_counter()
    found = index.likeness(" ".join(text.split()[-4:]), index.home.things)
    assert len(found) == len(index.home.things)
    return (time.perf_counter() - start) * 1000


def _tell(figures: object) -> None:
    pickle.dump(figures, sys.stdout.buffer)
    sys.stdout.buffer.flush()


async def _serve(spec: dict[str, Any], automations: list[Any], folder: Path, encoder: Path) -> None:
    """Tell the seconds that the vectors took; the milliseconds of each request that comes; and then the megabytes."""
    async with running(spec, automations, folder) as home:
        hass = home.hass
        # With or without Say When, Home Assistant's own agent loads its sentences, and the new registries are written.
        await _turn(home, await install(home, builtin=True), _OPENING)
        hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
        await hass.async_block_till_done()
        assert not any(DOMAIN in name for name in sys.modules)
        before, start = _resident_without_slack(), time.perf_counter()
        agent = await install(home, False, encoder)
        seconds, dialogues = time.perf_counter() - start, hass.config_entries.async_entries(DOMAIN)[0].runtime_data
        await _turn(home, agent, _OPENING)
        gc.collect()
        _tell(seconds)
        while text := await asyncio.to_thread(pickle.load, sys.stdin.buffer):
            turn = await _turn(home, agent, text)
            dialogues.sessions.by_id.clear()
            _tell((turn, await hass.async_add_executor_job(_likeness, await dialogues.index.async_get(), text)))
        _tell(_resident() - before)


if __name__ == "__main__":
    logging.disable(logging.CRITICAL)
    asyncio.run(_serve(*pickle.load(sys.stdin.buffer)))
