"""The CPU of every sort of turn among 10,000 entities whose names repeat, and 1,000 automations."""

import asyncio
import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmark_homes import crowd_of_automations, crowded_house
from home import Home, running
from homeassistant.components import conversation
from homeassistant.core import Context, ServiceRegistry
from homeassistant.helpers import entity_registry
from user import install

# The turns of each dialogue, and how it must end: one that went astray would measure something else.
DIALOGUES: list[tuple[list[str], str]] = [
    (["turn on the porch light at 7:13 pm", "make it 7:14 pm", "yes"], "saved"),
    (["undo that", "yes"], "saved"),
    (["when the porch light turns on turn on the north loft 1 lamp", "make a new one"], "proposed"),
    (["when there is motion in the north loft 1 turn on the lights there for 5 minutes", "the first one"], "proposed"),
    (["turn on the lamp at 6 am", "the one in the south loft 2"], "proposed"),
    (["when there is motion turn on the light", "north suite 3", "the lamp in the north suite 3"], "proposed"),
    (["turn on the fan when the temperature is too high", "east cabin 2", "80"], "proposed"),
    (["dim the ceiling light to 30% at sunset", "the first one"], "proposed"),
    (["turn on the frobnicator at 7 pm"], "asking"),
    (["turn off all the lights at 11:07 pm", "yes"], "saved"),
    (["turn off all the lamps except the north loft 1 lamp when everyone leaves"], "proposed"),
    (["turn off everything at 1:11 am"], "proposed"),
    (["when any window opens turn on all the lights"], "proposed"),
    (["when any light turns on turn off all the fans"], "proposed"),
    (["notify me when any temperature is above 90"], "proposed"),
    (["never turn on the porch light after midnight"], "asking"),
    (["change the porch light automation to 9:15 pm", "the first one", "yes"], "saved"),
    (["change the lamp automation so it only runs on weekdays", "the first one"], "proposed"),
    (["the lights should come on at 8 instead of 7"], "asking"),
    (["add the north loft 1 fan to the wing lights automation", "the first one", "the first one"], "proposed"),
    (["explain the porch light automation", "the first one"], "answered"),
    (["what does the every light automation do", "the first one"], "answered"),
    (["list my automations"], "answered"),
    (["which automations use the lights"], "answered"),
    (["what turns on the lamp"], "answered"),
    (["what happens when there is motion"], "answered"),
    (["why did the light turn on"], "answered"),
    (["why did the porch light turn on"], "answered"),
    (["why did all the lights turn off"], "answered"),
    (["why didn't the lamp turn on"], "answered"),
    (["why didn't the ceiling light turn on when there was motion"], "answered"),
    (["pause the fan automation until tomorrow", "the first one"], "proposed"),
    (["delete the lamp automation", "the first one", "yes"], "saved"),
    (["undo that", "yes"], "saved"),
]
AFTER_A_CHANGE = [(["turn on the porch light at 7:21 pm"], "proposed"), (["why did the light turn on"], "answered")]


@dataclass
class Turn:
    """What one turn cost, in seconds of CPU."""

    text: str
    own: float
    reloading: float
    """What Home Assistant spent on reading the automations again."""
    collecting: float
    """What Python spent, outside that, on full garbage collections: they go through all of Home Assistant."""


@contextmanager
def clocked(text: str) -> Iterator[Turn]:
    """Note the CPU of a turn, and how much of it is not the integration's own."""
    turn, call, began = Turn(text, 0, 0, 0), ServiceRegistry.async_call, 0.0

    async def calling(registry: ServiceRegistry, domain: str, service: str, *args: Any, **more: Any) -> Any:
        start, collected = time.process_time(), turn.collecting
        result = await call(registry, domain, service, *args, **more)
        if (domain, service) == ("automation", "reload"):
            turn.reloading, turn.collecting = turn.reloading + time.process_time() - start, collected
        return result

    def collecting(phase: str, info: dict[str, int]) -> None:
        nonlocal began
        if phase == "start":
            began = time.thread_time()
        elif info["generation"] == 2:
            turn.collecting += time.thread_time() - began

    gc.callbacks.append(collecting)
    start = time.process_time()
    with patch.object(ServiceRegistry, "async_call", calling):
        yield turn
    turn.own = time.process_time() - start - turn.reloading - turn.collecting
    gc.callbacks.remove(collecting)


async def hold(home: Home, agent: str, texts: list[str], ending: str, verbose: bool) -> list[Turn]:
    """Hold one dialogue in Assist."""
    sessions = home.hass.config_entries.async_entries("say_when")[0].runtime_data.sessions
    context, key, turns = Context(user_id=home.owner_id), None, []
    for text in texts:
        with clocked(text) as turn:
            result = await conversation.async_converse(home.hass, text, key, context, "en", agent)
        turns.append(turn)
        key = result.conversation_id
        dialogue = sessions.latest(key, None).dialogue
        if verbose:
            print(
                f"{turn.own:6.2f} + {turn.reloading:.2f} + {turn.collecting:.2f} s | {text} | {dialogue.speech}",
                flush=True,
            )
    assert dialogue.status == ending, (texts, dialogue.speech)
    sessions.by_id.clear()
    return turns


async def measure_crowd(folder: Path, verbose: bool) -> tuple[list[Turn], list[Turn]]:
    """Return the turns in a home at rest, and those that come first after a registry has changed."""
    spec = crowded_house(10_000)
    async with running(spec, crowd_of_automations(spec, 1000), folder) as home:
        hass, agent = home.hass, await install(home, builtin=False)
        # Runs leave traces for a "why" to read.
        lamps = [state.entity_id for state in hass.states.async_all("automation") if " lamp on " in state.name]
        await hass.services.async_call("automation", "trigger", {"entity_id": lamps})
        await asyncio.sleep(1)
        await hold(home, agent, ["what is the office temperature"], "passed_on", verbose)
        gc.collect()
        steady = [turn for texts, ending in DIALOGUES for turn in await hold(home, agent, texts, ending, verbose)]
        changed = []
        for n, (texts, ending) in enumerate(AFTER_A_CHANGE):
            entity_registry.async_get(hass).async_update_entity("light.north_den_2_lamp", name=f"Reading Lamp {n}")
            changed += await hold(home, agent, texts, ending, verbose)
        return steady, changed


def measure(folder: Path, verbose: bool) -> list[tuple[str, float, float]]:
    """Return each measure with its result and its target."""
    steady, changed = asyncio.run(measure_crowd(folder, verbose))
    worst, turns = max(steady, key=lambda turn: turn.own), [*steady, *changed]
    print(
        f'Costliest of {len(steady)} turns in the crowded home: "{worst.text}". Not counted:'
        f" Home Assistant's own reload, up to {max(turn.reloading for turn in turns):.2f} s of a turn that saves,"
        f" and full garbage collections, in {sum(turn.collecting > 0 for turn in turns)} turns."
        f" With those collections the costliest takes {max(turn.own + turn.collecting for turn in turns):.2f} s."
    )
    return [
        ("CPU of the costliest turn among repeated names and 1,000 automations, s", worst.own, 1),
        ("CPU of the first turn there after a registry change, s", max(turn.own for turn in changed), 1),
    ]
