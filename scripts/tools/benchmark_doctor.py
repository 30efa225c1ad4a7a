"""A check-up of 1,000 automations, and a search for habits in a million rows of a real recorder's database."""

import asyncio
import ctypes
import gc
import json
import logging
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import yaml
from benchmark_replay import resident_megabytes
from paper_home import opened
from user import DOMAIN, install

ROOMS, DAYS, ROWS = 200, 20, 1_000_000
EACH_BROKEN = EACH_HABIT = 10
"""Every so many rooms, one has a fault or a habit, which has to be found."""
_DAY = 86400
type Row = tuple[float, str, str, str]


def _home() -> dict[str, Any]:
    sorts = {
        "light.ceiling": {}, "light.lamp": {}, "switch.socket": {}, "fan.fan": {},
        "binary_sensor.motion": {"device_class": "motion"}, "binary_sensor.window": {"device_class": "window"},
    }  # fmt: skip
    entities = {
        f"{sort}_{n}": {
            "name": f"Room {n} {sort.partition('.')[2]}",
            "area": f"r{n}",
            "state": "off",
            "attributes": own,
        }
        for n in range(ROOMS)
        for sort, own in sorts.items()
    }
    areas = {f"r{n}": {"name": f"Room {n}"} for n in range(ROOMS)}
    place = {"time_zone": "UTC", "latitude": 50, "longitude": 0}
    return place | {"areas": areas, "entities": entities, "actions": ["notify.notify"]}


def _automations(n: int) -> list[dict[str, Any]]:
    def does(action: str, entity: str) -> dict[str, Any]:
        return {"action": action, "target": {"entity_id": f"{entity}_{n}"}}

    def changes(entity: str, to: str, **more: Any) -> dict[str, Any]:
        return {"trigger": "state", "entity_id": f"{entity}_{n}", "to": to, **more}

    motion, window = "binary_sensor.motion", "binary_sensor.window"
    dark = {"condition": "template", "value_template": "{{ state_attr('sun.sun', 'elevation') < 3 }}"}
    by_trigger = [
        {"conditions": [{"condition": "trigger", "id": to}], "sequence": [does(f"fan.turn_{to}", "fan.fan")]}
        for to in ("on", "off")
    ]
    socket = "switch.socket" if n % EACH_BROKEN else "switch.gone"
    each = [
        ([changes(motion, "on")], [dark], [does("light.turn_on", "light.ceiling")]),
        ([changes(motion, "off", **{"for": 300})], [], [does("light.turn_off", "light.ceiling")]),
        ([changes("light.ceiling", to, id=to) for to in ("on", "off")], [], [{"choose": by_trigger}]),
        ([changes(window, "on")], [], [{"delay": 600}, {"action": "notify.notify", "data": {"message": f"Room {n}"}}]),
        ([{"trigger": "time", "at": "03:00:00"}], [], [does("switch.turn_off", socket)]),
    ]
    return [
        {"id": f"{n}_{k}", "alias": f"Room {n} rule {k}", "triggers": when, "conditions": only_if, "actions": then}
        for k, (when, only_if, then) in enumerate(each)
    ]


def _history(entities: list[str]) -> Iterator[Row]:
    """Yield every entity going on and off at random, but for some lamps that go on at nine each evening."""
    chance, midnight = random.Random(0), time.time() // _DAY * _DAY
    habits = {f"light.lamp_{n}" for n in range(0, ROOMS, EACH_HABIT)}
    for entity_id in entities:
        if entity_id in habits:
            evenings = (midnight - day * _DAY + 21 * 3600 for day in range(DAYS, 0, -1))
            times = [at + after + chance.gauss(0, 240) for at in evenings for after in (0, chance.uniform(3600, 30000))]
        else:
            count = -(-ROWS // (len(entities) - len(habits)))
            times = sorted(midnight - chance.uniform(0, DAYS * _DAY) for _ in range(count))
        yield from ((at, entity_id, ("on", "off")[n % 2], "device") for n, at in enumerate(times))


async def _measured(hass: Any, action: str) -> tuple[dict[str, Any], float, float, float]:
    """Return an action's result, its seconds of CPU, the megabytes that it adds, and the loop's longest stall."""
    gc.collect()
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    before = peak = resident_megabytes()
    start, stall = time.process_time(), 0.0
    task = asyncio.ensure_future(hass.services.async_call(DOMAIN, action, {}, True, return_response=True))
    while not task.done():
        tick = time.perf_counter()
        await asyncio.sleep(0.005)
        stall, peak = max(stall, time.perf_counter() - tick - 0.005), max(peak, resident_megabytes())
    return task.result(), time.process_time() - start, peak - before, stall * 1000


async def _examine(action: str, source: Path, folder: Path) -> list[float]:
    spec, automations = _home(), [own for n in range(ROOMS) for own in _automations(n)]
    (source / "home.yaml").write_text(yaml.safe_dump(spec), encoding="utf-8")
    (source / "automations.yaml").write_text(yaml.safe_dump(json.loads(json.dumps(automations))), encoding="utf-8")
    async with opened(source, folder, _history(list(spec["entities"]))) as home:
        await install(home, builtin=False)
        await home.hass.async_block_till_done()
        result, *figures = await _measured(home.hass, action)
    if action == "check_up":
        assert (result["checked"], len(result["findings"])) == (len(automations), ROOMS // EACH_BROKEN), result
    else:
        assert sum(own["kind"] == "time" for own in result["suggestions"]) >= ROOMS // EACH_HABIT, result
    return figures


def _alone(action: str) -> list[float]:
    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_examine(action, Path(source), Path(folder)))


def measure() -> list[tuple[str, float, float]]:
    """Return each measure with its result and its target. Each action is the first in a process of its own."""
    rows = []
    for action, name in (("check_up", "A check-up of 1,000 automations"), ("suggest", "A search of a million rows")):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            figures = pool.submit(_alone, action).result()
        units = ("CPU, s", "memory added, MB", "longest stall of the event loop, ms")
        rows += [(f"{name}: {unit}", own, most) for unit, own, most in zip(units, figures, (10, 100, 50), strict=True)]
    return rows
