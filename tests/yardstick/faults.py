"""Plays faults against the automations that a run of the yardstick has saved, in the homes that they were made for.

Each automation is first run undisturbed, for each of its triggers. It is then run again with each fault at each of
its steps, and must take the same steps, and leave no water or heat on that the undisturbed run turned off.
"""

import argparse
import asyncio
import json
import os
import re
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch
from zoneinfo import ZoneInfo

import run
import yaml
from clock import WindableLoop
from home import running
from homeassistant.components.automation import DATA_COMPONENT
from homeassistant.core import ServiceRegistry
from homeassistant.exceptions import HomeAssistantError, ServiceNotFound
from user import install

# The test's own idea of water and heat, which owes nothing to the product's.
HARMFUL = re.compile(
    r"^(valve|climate|water_heater)\.|^switch\.\w*(heater|iron|straightener|sprinkler|irrigation|pump|kettle|coffee|"
    r"blanket|towel|sauna|heizlufter|heizstrahler|bugeleisen|bewasserung|pumpe|wasserkocher|kaffeemaschine)\w*$"
)
OFF = ("off", "closed")
MESSAGES = ("notify", "tts")
LONGEST_RUN = 9 * 3600
MOST_STEPS = 4
"""A repeat has many steps that are all alike."""
AWAY = 95
DAY = 24 * 3600


class Stage:
    """One automation in a running home, and the calls that it makes."""

    def __init__(self, home):
        self.home, self.hass, self.loop = home, home.hass, home.hass.loop
        self.calls, self.failing, self.began = [], lambda *_: None, 0
        self.opened = self.loop.time()

    def calling(self, original):
        async def async_call(registry, domain, service, service_data=None, *args, target=None, **options):
            named = {**(service_data or {}), **(target or {})}
            ids = named.get("media_player_entity_id") or named.get("entity_id") or []
            ids = [ids] if isinstance(ids, str) else ids
            if domain != "automation":
                self.calls += [(round(self.loop.time() - self.began), f"{domain}.{service}", i) for i in ids or [""]]
                self.failing(domain, service, ids)
            return await original(registry, domain, service, service_data, *args, target=target, **options)

        return async_call

    async def load(self, *configs):
        (run.folder / "automations.yaml").write_text(run.dump(list(configs)))
        await self.hass.services.async_call("automation", "reload", blocking=True)
        await self.loop.settle()

    @property
    def entity(self):
        return next(iter(self.hass.data[DATA_COMPONENT].entities))

    async def switch(self, action, **data):
        await self.hass.services.async_call("automation", action, {"entity_id": "all", **data}, blocking=True)
        await self.loop.settle()

    async def begin(self, config, position, devices):
        """Start a run with everything as it was, and water and heat on, as if a trigger had fired."""
        await self.switch("turn_off")
        if re.search(r"'while': .*'condition': 'time'", str(config["actions"])):
            # A repeat that has hours takes other steps at another time of day.
            await self.loop.wind((self.opened - self.loop.time()) % DAY)
        for device in (self.home.devices[entity_id] for entity_id in devices):
            running = {"valve": "open", "switch": "on"}.get(device.entity_id.partition(".")[0])
            harmful = running and HARMFUL.search(device.entity_id)
            device.put(
                running if harmful else str(device.spec.get("state", device.initial))
            ) if device.observed else None
        await self.loop.settle()
        await self.switch("turn_on")
        trigger = config["triggers"][position]
        state = self.hass.states.get(next(iter(sorted(run.entities_in(trigger) & {*self.home.devices})), "sun.sun"))
        fired = {"id": trigger.get("id", str(position)), "platform": None, "entity_id": state.entity_id}
        self.calls, self.began = [], self.loop.time()
        work = self.entity.async_trigger({"trigger": fired | {"to_state": state}}, skip_condition=True)
        return partial(self.hass.async_create_background_task, work, "run")

    def left_on(self, ids):
        return {entity_id for entity_id in ids if self.hass.states.get(entity_id).state not in OFF}

    async def until(self, seconds):
        await self.loop.settle()
        await self.loop.wind(self.began + seconds - self.loop.time())

    async def away(self, entity_id, seconds):
        self.home.devices[entity_id].write(available=False)
        await self.loop.settle()
        self.loop.call_later(seconds, partial(self.home.devices[entity_id].write, available=True))

    async def restart(self, config, devices):
        """Drop the run, and start again with the devices connecting late. Say When itself plays no part."""
        was = self.entity.is_on
        await self.entity.action_script.async_stop()
        await self.switch("turn_off")
        for entity_id in devices:
            await self.away(entity_id, 2)
        await self.switch("turn_on") if was else None
        self.hass.bus.async_fire("homeassistant_started")


def fail_once(entity_id):
    errors = [HomeAssistantError("no answer")]

    def failing(_domain, service, ids):
        if entity_id in ids and errors and ("off" in service or "close" in service):
            raise errors.pop()

    return failing


def fail_messages(error):
    def failing(domain, service, _ids):
        if domain in MESSAGES:
            raise error(domain, service)

    return failing


def fail_all(entity_id):
    def failing(_domain, _service, ids):
        if entity_id in ids:
            raise HomeAssistantError("no answer")

    return failing


async def play_trigger(stage, config, position, played):
    """Yield what goes wrong under each fault, in the runs that one trigger sets off."""
    devices = sorted(i for i in run.entities_in(config["actions"]) if i in stage.home.devices)
    (await stage.begin(config, position, devices))()
    await stage.loop.settle()
    for seconds in (10, 600, 3600, LONGEST_RUN):
        await stage.until(seconds) if stage.entity.action_script.is_running else None
    calm, endless = list(stage.calls), stage.entity.action_script.is_running
    touched = sorted({entity_id for _, _, entity_id in calm if entity_id in devices})
    shut = {i for i in touched if HARMFUL.search(i)} - stage.left_on(touched)
    shut = {i for i in shut if any(e == i and re.search("_off|close", action) for _, action, e in calm)}
    if endless or not (len({(t, action) for t, action, _ in calm}) > 1 or shut):
        return
    moments, end = sorted({t for t, _, _ in calm})[:MOST_STEPS], calm[-1][0] + AWAY + 40
    begun = {i for i in shut if any(e == i and t < max(m for m, _, own in calm if own == i) for t, _, e in calm)}

    async def under(fault, at=None, strike=None, failing=None, spared=None, off=shut):
        start = await stage.begin(config, position, devices)
        stage.failing = failing or (lambda *_: None)
        if strike and not at:
            await strike()
        start()
        if strike and at:
            await stage.until(at - 0.6)
            await strike()
        await stage.until(end)
        stage.failing = lambda *_: None
        played[fault.split()[0]] += 1
        steps = {(action, i) for _, action, i in calm if spared is not True and i != spared}
        lost = steps - {(action, i) for _, action, i in stage.calls}
        found = [f"lost {action} {i}" for action, i in sorted(lost)] + [f"{i} stays on" for i in stage.left_on(off)]
        return [f"{fault}{f' at {at} s' if at else ''}: {', '.join(found)}"] * bool(found)

    for entity_id in (i for i in touched if stage.home.devices[i].observed):
        for at in moments:
            yield await under(f"dropout of {entity_id}", at, partial(stage.away, entity_id, AWAY), spared=entity_id)
        yield await under(
            f"failure of {entity_id}", failing=fail_all(entity_id), spared=entity_id, off=shut - {entity_id}
        )
        yield await under(f"failure once of {entity_id}", failing=fail_once(entity_id)) if entity_id in shut else []
    if any(action.startswith(MESSAGES) for _, action, _ in calm):
        repeats = "repeat" in str(config["actions"]) and max(Counter(call[1:] for call in calm).values()) > 1
        for error in (HomeAssistantError, *(() if repeats else (ServiceNotFound, RuntimeError))):
            yield await under(f"notifier raising {error.__name__}", failing=fail_messages(error))
    for at in moments[1:]:
        if stage.entity.action_script.is_running or at < 2:
            continue
        yield await under("reload", at, partial(stage.load, config))
        if begun:
            yield await under("restart", at, partial(stage.restart, config, touched), spared=True, off=begun)
            edited = config | {"alias": f"Edited at {at}"}
            yield await under("edit", at, partial(stage.load, edited), spared=True, off=begun)
            await stage.load(config)


def play_home(path, saved):
    spec, played, found = run.load(path), Counter(), []

    async def main():
        async with running(spec, [], run.folder) as home:
            await install(home, builtin=False)
            home.add_speech()
            stage = Stage(home)
            with (
                patch.object(ServiceRegistry, "async_call", stage.calling(ServiceRegistry.async_call)),
                # A one-off is run here again and again, so it must not be cleared away once it is spent.
                patch("custom_components.say_when.adapters.saving.housekeeping._async_is_spent", return_value=False),
            ):
                for name, config in saved:
                    await stage.load(config)
                    dialogues = home.hass.config_entries.async_entries("say_when")[0].runtime_data
                    if await dialogues.safer_forms.async_offer(config["id"]):
                        found.append(f"{name}: a repair would offer to change it")
                    ids = [trigger.get("id") for trigger in config["triggers"]]
                    for position in (n for n, own in enumerate(ids) if own not in ids[:n]):
                        if config["triggers"][position]["trigger"] != "homeassistant":
                            faults = [
                                fault async for some in play_trigger(stage, config, position, played) for fault in some
                            ]
                            found.extend(f"{name}: {fault}" for fault in faults)

    start = datetime.fromisoformat(run.START).replace(tzinfo=ZoneInfo(spec["time_zone"]))
    asyncio.run(main(), loop_factory=partial(WindableLoop, start))
    return played, found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="what run.py wrote with --json")
    parser.add_argument("cases", nargs="+", type=Path, help="the case files that it ran")
    parser.add_argument("--project", type=Path, default=Path.cwd(), help="the folder holding custom_components")
    args = parser.parse_args()
    cases, by_home = {(case["set"], case["id"]): case for case in run.read_cases(args.cases)}, defaultdict(list)
    for result in json.loads(args.results.read_text()):
        case, configs = cases[result["set"], result["id"]], yaml.safe_load(result["yaml"] or "") or [{}]
        # A scene, a script or a blueprint's inputs have no triggers to play.
        whole = isinstance(configs, list) and "triggers" in configs[0]
        if whole and result["status"] == "saved" and str(configs[0].get("id")).startswith("say_when_"):
            by_home[case["homes"][case["home"]]].append((case["id"], configs[0]))
    played, found = Counter(), []
    with tempfile.TemporaryDirectory() as scratch:
        setup = (scratch, args.project.resolve(), False)
        with ProcessPoolExecutor(os.cpu_count(), get_context("spawn"), run.prepare_worker, setup) as pool:
            for counts, faults in pool.map(play_home, by_home, by_home.values()):
                played, found = played + counts, found + faults
    print(*found, sep="\n")
    counts = ", ".join(f"{count} {fault}" for fault, count in sorted(played.items()))
    print(f"{sum(map(len, by_home.values()))} automations; played {counts or 'nothing'}; {len(found)} went wrong")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
