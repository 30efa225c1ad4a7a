"""Replays over a week of readings, one each second, in a real recorder's SQLite database."""

import asyncio
import math
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil
from benchmark_homes import house_of
from home import Home, running
from homeassistant import bootstrap
from homeassistant.components import recorder
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import async_initialize_recorder
from homeassistant.setup import async_setup_component
from user import install

from custom_components.say_when.adapters.home import lookback

SENSOR = "sensor.office_temperature"
READINGS = 7 * 24 * 3600 + 3600
RISES = "turn on the porch light when the office temperature goes above 80"
VAGUE = "turn on the porch light when the office temperature is too high"
AFTERWARDS_SECONDS = 3


@asynccontextmanager
async def recorded(folder: Path, database: Path) -> AsyncIterator[Home]:
    """Run the test house with a recorder, which has to be set up before any entity is."""
    load = bootstrap.async_load_base_functionality

    async def load_with_recorder(hass: HomeAssistant) -> None:
        await load(hass)
        async_initialize_recorder(hass)
        options = {"db_url": f"sqlite:///{database}", "auto_purge": False, "include": {"entities": [SENSOR]}}
        assert await async_setup_component(hass, "recorder", {"recorder": options})

    with patch.object(bootstrap, "async_load_base_functionality", load_with_recorder):
        async with running(house_of(0), [], folder) as home:
            await recorder.get_instance(home.hass).async_recorder_ready.wait()
            await recorder.get_instance(home.hass).async_block_till_done()
            yield home


def record_a_week(database: Path) -> None:
    """Give the sensor a past in which no two readings in a row are alike, and it rises above 80 once an hour."""
    first = time.time() - READINGS - 60
    with closing(sqlite3.connect(database)) as connection, connection:
        (key,) = connection.execute("SELECT metadata_id FROM states_meta WHERE entity_id = ?", (SENSOR,)).fetchone()
        connection.executemany(
            "INSERT INTO states (metadata_id, state, last_updated_ts) VALUES (?, ?, ?)",
            ((key, f"{70 + 15 * math.sin(n * math.tau / 3600) + n / 1e8:.8f}", first + n) for n in range(READINGS)),
        )


async def cpu_afterwards() -> float:
    """Return the seconds of CPU that are spent while nothing is asked."""
    start = time.process_time()
    await asyncio.sleep(AFTERWARDS_SECONDS)
    return time.process_time() - start


def resident_megabytes() -> float:
    """Return the memory of the process, SQLite's own included."""
    return float(psutil.Process().memory_info().rss / 1e6)


async def with_peak(work: Awaitable[Any]) -> tuple[Any, float]:
    """Return the result of some work, and the most megabytes that the process held meanwhile."""
    task, peak = asyncio.ensure_future(work), 0.0
    while not task.done():
        await asyncio.wait([task], timeout=0.02)
        peak = max(peak, resident_megabytes())
    return task.result(), peak


async def measure_replays(folder: Path, database: Path) -> dict[str, float]:
    """Return the memory of replays that run to their end, and the CPU of those that are given up."""
    async with recorded(folder, database):
        pass
    record_a_week(database)
    async with recorded(folder, database) as home:
        hass = home.hass
        await install(home, builtin=False)

        def request(text: str) -> Awaitable[Any]:
            return hass.services.async_call("say_when", "request", {"text": text}, blocking=True, return_response=True)

        await request("turn on the porch light at 7 pm")
        start, found, before = time.perf_counter(), {}, resident_megabytes()
        session = await request(RISES)
        found["wait"], found["days"] = time.perf_counter() - start, (session["replay"] or {"days": 0})["days"]
        after = [await cpu_afterwards()]
        with patch.object(lookback, "PATIENCE_SECONDS", 0.1):
            assert (await request(RISES))["replay"] is None
        after.append(await cpu_afterwards())
        with patch.object(lookback, "PATIENCE_SECONDS", 3600):
            turn = asyncio.ensure_future(request(RISES))
            await asyncio.sleep(0.5)
            assert turn.cancel()
            after.append(await cpu_afterwards())
            session, replaying = await with_peak(request(RISES))
            assert (session["replay"]["days"], session["replay"]["runs"]) == (7, 7 * 24), session["replay"]
            session, hinting = await with_peak(request(VAGUE))
            assert "usually reads between 55 °F and 85 °F" in session["speech"], session["speech"]
        return found | {"after": max(after), "megabytes": max(replaying, hinting) - before}


def measure(folder: Path) -> list[tuple[str, float, float]]:
    """Return each measure with its result and its target."""
    with tempfile.TemporaryDirectory() as name:
        found = asyncio.run(measure_replays(folder, Path(name) / recorder.DEFAULT_DB_FILE))
    print(f"A turn replayed {found['days']} of 7 days of readings, one each second, and took {found['wait']:.2f} s")
    return [
        (
            "Memory added by a replay and a hint over a whole week of readings, one each second, MB",
            found["megabytes"],
            50,
        ),
        ("CPU spent after such a replay is given up or cancelled, s", found["after"], 0.1),
    ]
