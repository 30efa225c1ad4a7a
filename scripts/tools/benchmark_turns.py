"""Turns and saves beside Home Assistant's own agent and reload, on the same requests in one lived-in home and run."""

import asyncio
import gc
import statistics
import time
import tracemalloc
from collections.abc import Awaitable, Callable
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmark_homes import house_of, lived_in, timed_requests
from home import Home, running
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry
from run import ENCODER
from user import install

from custom_components.say_when.adapters.home.snapshot import async_capture, build_home
from custom_components.say_when.adapters.sessions import foresight
from custom_components.say_when.adapters.sessions.foresight import cautions_for
from custom_components.say_when.core.dialogue.engine import MAX_CHARACTERS
from custom_components.say_when.core.language.pack import load_pack
from custom_components.say_when.core.tagging.index import Index

AUTOMATIONS = 100
JOINING = {"and", "or", "if", "when", "then", "but", "so", "until", "unless", "while"}


def worst_requests(requests: list[str]) -> list[str]:
    """Return requests at the limit of length, of the sorts that have the most ways to be read."""
    pieces = ["say", "light", "on", "movie night", "it Wed the", "remind coffee is", "tell me", "7", "xqzzy"]
    words = [word for text in requests for word in text.split() if word.isalpha() and word not in JOINING]
    texts = [f"{piece} " * MAX_CHARACTERS for piece in pieces] + [" ".join(words), ". ".join(requests)]
    texts += [f"{lead} {text}" for text in texts for lead in ("change the porch light automation so", "why did")]
    return [text[:MAX_CHARACTERS] for text in texts]


async def timed(work: Awaitable[object]) -> float:
    """Return how many milliseconds some work takes."""
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


async def longest_stall(work: Callable[[], Awaitable[object]]) -> float:
    """Return the longest time, in milliseconds, for which the event loop could not run while some work went on."""
    task, longest = asyncio.ensure_future(work()), 0.0
    while not task.done():
        longest = max(longest, await timed(asyncio.sleep(0.001)) - 1)
    await task
    return longest


def first_turn(home: Home, agent: str, text: str) -> Awaitable[Any]:
    """Say something to an agent, in a new conversation."""
    return conversation.async_converse(home.hass, text, None, Context(user_id=home.owner_id), "en", agent)


async def measure_worst(home: Home, agent: str, requests: list[str]) -> dict[str, float]:
    """Return the most CPU seconds that a turn takes, and how much of the longest an ordinary command has to wait."""
    context, costs = Context(user_id=home.owner_id), {}
    for text, opening in product(worst_requests(requests), (None, "dim the lamp at 7", "porch light on at 7 pm")):
        said = await first_turn(home, agent, opening) if opening else None
        start = time.process_time()
        await conversation.async_converse(home.hass, text, said and said.conversation_id, context, "en", agent)
        costs[text] = max(costs.get(text, 0), time.process_time() - start)
        home.hass.config_entries.async_entries("say_when")[0].runtime_data.sessions.by_id.clear()
    slowest, command, shares = max(costs, key=costs.__getitem__), "turn on the porch light", []
    for _ in range(5):
        alone = await timed(first_turn(home, agent, command))
        queue = asyncio.gather(*(timed(first_turn(home, agent, slowest)) for _ in range(3)))
        await asyncio.sleep(0.02)
        shares.append((await timed(first_turn(home, agent, command)) - alone) / max(await queue))
    return {"worst": costs[slowest], "delay": statistics.median(shares)}


async def measure_turns(size: int, folder: Path, requests: list[str], compare: bool) -> dict[str, float]:
    """Return the median first turn, the longest stalls and the size of the index in one home."""
    async with running(house_of(size), lived_in(AUTOMATIONS), folder) as home:
        hass, agent = home.hass, await install(home, False, ENCODER)
        dialogues = hass.config_entries.async_entries("say_when")[0].runtime_data
        agents = {"ours": agent} | ({"theirs": conversation.HOME_ASSISTANT_AGENT} if compare else {})
        for name in agents.values():
            await first_turn(home, name, "what is the office temperature")
        await dialogues.index.async_get()
        gc.collect()
        times: dict[str, list[float]] = {name: [] for name in agents}
        for text, (name, entity_id) in product(requests, agents.items()):
            times[name].append(await timed(first_turn(home, entity_id, text)))
            dialogues.sessions.by_id.clear()

        async def while_renaming() -> None:
            for n in range(3):
                entity_registry.async_get(hass).async_update_entity("light.porch", name=f"Porch Light {n}")
                await first_turn(home, agent, requests[n])

        found = {name: statistics.median(values) for name, values in times.items()}
        found |= {f"{name}_95": statistics.quantiles(values, n=20)[-1] for name, values in times.items()}
        found |= await measure_worst(home, agent, requests) if compare else {}
        found["stall_20"] = await longest_stall(
            lambda: asyncio.gather(*(first_turn(home, agent, text) for text in requests[:20]))
        )
        found["stall_change"] = await longest_stall(while_renaming)
        capture = await async_capture(hass, with_exposure=False)
        tracemalloc.start()
        index = Index(build_home(capture), load_pack("en"))
        gc.collect()
        found["megabytes"] = tracemalloc.get_traced_memory()[0] / 1e6
        tracemalloc.stop()
        del index
        return found


async def measure_saving(folder: Path) -> tuple[float, float]:
    """Return the cost of a save among 1,000 automations, over a reload of one, and the ms that checking it takes."""
    existing = [
        {
            "id": f"a{n}",
            "alias": f"Automation {n}",
            "triggers": [{"trigger": "time", "at": f"{n % 24:02}:{n % 60:02}:00"}],
            "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}],
        }
        for n in range(1000)
    ]
    async with running(house_of(0), existing, folder) as home:
        await install(home, builtin=False)
        call, saves, reloads = home.hass.services.async_call, [], []
        checks: list[float] = []

        def clocked(*given: Any) -> object:
            start = time.perf_counter()
            found = cautions_for(*given)
            checks.append((time.perf_counter() - start) * 1000)
            return found

        for minute in range(10, 17):
            text = f"turn off the porch light at 7:{minute} pm"
            with patch.object(foresight, "cautions_for", clocked):
                session = await call("say_when", "request", {"text": text}, blocking=True, return_response=True)
            # A full garbage collection takes longer than either, and can fall in step with one of them.
            gc.collect()
            saves.append(await timed(call("say_when", "save", {"session_id": session["session_id"]}, blocking=True)))
            gc.collect()
            reloads.append(await timed(call("automation", "reload", {"id": "a1"}, blocking=True)))
        assert len(home.hass.states.async_entity_ids("automation")) == len(existing) + len(saves)
        return sum(saves) / sum(reloads), statistics.median(checks)


def measure(folder: Path, count: int) -> list[tuple[str, float, float]]:
    """Return each measure with its result and its target, timing some of the test house's requests."""
    requests = timed_requests(count)
    small = asyncio.run(measure_turns(1000, folder, requests, compare=True))
    large = asyncio.run(measure_turns(10_000, folder, requests, compare=False))
    saving, checking = asyncio.run(measure_saving(folder))
    print(
        f"Median first turn: {small['ours']:.1f} ms at 1,000 entities"
        f" (Home Assistant's own agent {small['theirs']:.1f} ms), {large['ours']:.1f} ms at 10,000"
    )
    return [
        ("First turn at 1,000 entities, over Home Assistant's own agent", small["ours"] / small["theirs"], 0.3),
        ("The same for the 95th percentile", small["ours_95"] / small["theirs_95"], 1),
        ("CPU of the costliest turn within the limits, s", small["worst"], 1),
        ("Wait of an ordinary command behind three such turns, over their length", small["delay"], 0.15),
        ("First turn at 10,000 entities, over that at 1,000", large["ours"] / small["ours"], 3),
        ("Longest stall with 20 dialogues at once, ms", max(small["stall_20"], large["stall_20"]), 50),
        ("Longest stall while the registries change, ms", max(small["stall_change"], large["stall_change"]), 50),
        ("Index at 10,000 entities, MB", large["megabytes"], 30),
        ("A save among 1,000 automations, over a reload of one", saving, 2),
        ("Checking a draft against 1,000 automations, ms", checking, 50),
    ]
