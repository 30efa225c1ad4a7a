"""Generated automations are run in Home Assistant against generated days, and must behave as they are taken to."""

import asyncio
import random
from datetime import timedelta

import pytest
import yaml
from homeassistant.core import callback
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed_exact

from custom_components.say_when.adapters.home.past import almanac
from custom_components.say_when.core.existing.configs import tidy
from custom_components.say_when.core.existing.history import history_of
from custom_components.say_when.core.existing.moments import Sample
from custom_components.say_when.core.existing.plans import is_complete, read_plan, understood
from custom_components.say_when.core.existing.replay import replay
from custom_components.say_when.core.language.pack import load_pack
from custom_components.say_when.core.model import plan as p
from custom_components.say_when.core.model.values import SUNRISE, SUNSET, Clock
from custom_components.say_when.core.output.automation import automation
from custom_components.say_when.core.output.words import Wording

DOORS, PEOPLE = ("binary_sensor.back_door", "binary_sensor.side_door"), ("person.kit", "person.sam")
STATES = {
    **dict.fromkeys((*DOORS, "binary_sensor.smoke", "light.desk"), ("on", "off")),
    **dict.fromkeys(PEOPLE, ("home", "not_home")),
    "sensor.wind": ("5", "20", "25", "40"),
    "sensor.inside": ("18", "22", "26"),
    "sensor.outside": ("15", "22", "30"),
    "weather.home": ("cloudy", "rainy", "pouring"),
    "cover.garage": ("open", "closed", "opening"),
}
HOURS = 36


@pytest.fixture
async def world(home, freezer):
    for domain in ("door", "temperature"):
        assert await async_setup_component(home.hass, domain, {})
    for name in ("inside", "outside"):
        home.add(f"sensor.{name}", name, None, "20", {"device_class": "temperature", "unit_of_measurement": "°C"})
    freezer.move_to((dt_util.now() + timedelta(days=1)).replace(hour=12, minute=10, second=0, microsecond=0))
    for entity_id, states in STATES.items():
        home.hass.states.async_set(entity_id, states[0], home.hass.states.get(entity_id).attributes, force_update=True)
    dialogues = home.entry.runtime_data
    snapshot = (await dialogues.index.async_get()).home
    return dialogues.proposals.library.names(snapshot), Wording(load_pack("en"), snapshot, dt_util.now().date())


async def play(home, freezer, configs, chance, outages):
    """Run some automations through a random day and a half. Returns the history, and what each did when."""
    hass, done, runs = home.hass, {config["id"]: [] for config in configs}, {}
    home.file.write_text(yaml.safe_dump(configs))
    await hass.services.async_call("automation", "reload", blocking=True)
    assert {state.state for state in hass.states.async_all("automation")} == {"on"}

    @callback
    def ran(event):
        runs[event.context.id] = hass.states.get(event.data["entity_id"]).attributes["id"]

    @callback
    def called(event):
        if event.context.id in runs:
            data = event.data["service_data"]
            what = (event.data["service"], str(data.get("entity_id")).strip("[]'"), data.get("brightness_pct"))
            done[runs[event.context.id]].append((dt_util.now(), *what))

    hass.bus.async_listen("automation_triggered", ran)
    hass.bus.async_listen("call_service", called)
    history = {i: [Sample(hass.states.get(i).last_changed, hass.states.get(i).state)] for i in STATES}
    for _ in range(HOURS * 6):
        # Times fall on whole steps, changes three minutes later, and holds and waits end five minutes after those.
        for minutes, changes in ((3, True), (5, False), (2, False)):
            freezer.tick(timedelta(minutes=minutes, seconds=0))
            async_fire_time_changed_exact(hass, dt_util.utcnow() + timedelta(seconds=0.6))
            await settle()
            if changes:
                entity_id = chance.choice(list(STATES))
                state = "unavailable" if outages and chance.random() < 0.1 else chance.choice(STATES[entity_id])
                history[entity_id] += [Sample(dt_util.now(), state)] * (state != history[entity_id][-1].state)
                hass.states.async_set(entity_id, state, hass.states.get(entity_id).attributes)
                await settle()
    return history, done


async def settle():

    for _ in range(12):
        await asyncio.sleep(0)


def lasting(chance, held):
    held, flip = chance.choice((0, 0, 900, 2700)) if held else 0, chance.random() < 0.3
    return chance.choice(
        [
            p.Is(DOORS[:1], "open", held=held),
            p.Is(DOORS, chance.choice(("open", "close")), every=flip, held=held),
            p.Is(("binary_sensor.smoke",), "detect"),
            p.Is(("light.desk",), chance.choice(("on", "off")), held=held),
            p.Is(("cover.garage",), chance.choice(("open", "close")), held=held),
            p.Is(("weather.home",), "rain", negated=flip, held=0 if flip else held),
            p.Level(("sensor.wind",), above=20, inclusive=flip),
            p.Level(("sensor.wind",), above=10, below=30, negated=flip),
            p.Level(("sensor.inside",), below=20),
            p.Exceeds("sensor.inside", "sensor.outside"),
            p.Located(PEOPLE[:1], "zone.home", flip, held=held),
            p.Located(PEOPLE, "zone.home", flip, every=True),
        ]
    )


def a_plan(chance):
    source = chance.choice([lasting(chance, True)] * 6 + [p.At(Clock(600 * chance.randrange(144))), p.Every(3600)])
    source = (
        p.Level(source.things, source.above, source.below, held=900)
        if chance.random() < 0.3 and isinstance(source, p.Level)
        else source
    )
    facts = [
        lasting(chance, False),
        p.Window(Clock(22 * 3600 + 60), Clock(6 * 3600 + 60)),
        p.Window(SUNSET, SUNRISE),
        p.Window(SUNRISE, Clock(20 * 3600 + 60)),
        p.Weekdays(frozenset(chance.sample(range(7), 4))),
        p.Rested(5000),
        p.Not((lasting(chance, False), lasting(chance, False))),
    ]
    rule = p.Rule((source,), tuple(chance.sample(facts, chance.randrange(3))), (p.Do(("light.porch",), "on"),))
    return p.Plan((rule,))


@pytest.mark.parametrize("seed", range(2))
async def test_the_replay_gives_the_same_runs_as_home_assistant(home, world, freezer, seed):
    (names, wording), chance, start = world, random.Random(seed), dt_util.now()
    plans = {f"a{n}": a_plan(chance) for n in range(60)}
    configs = [automation(plan, wording, key, "") for key, plan in plans.items()]
    history, done = await play(home, freezer, configs, chance, outages=True)
    assert sum(map(len, done.values())) > 100
    changes = sorted(((i, sample) for i in history for sample in history[i]), key=lambda change: change[1].at)
    for key, plan in plans.items():
        past = history_of(history, iter(changes), start, dt_util.now())
        replayed = list(replay(plan, names.home, almanac(home.hass), past, lambda: None))
        assert replayed == [call[0] for call in done[key]], plan


def a_trigger(chance):
    held = chance.choice([{}, {}, {"for": "00:15:00"}, {"for": {"minutes": 45}}])
    kind, rest = chance.choice(
        [
            ("state", {"entity_id": DOORS[0], "to": "on"} | held),
            ("state", {"entity_id": list(DOORS), "from": "on"} | held),
            ("state", {"entity_id": PEOPLE[0], "to": chance.choice(("home", "not_home"))}),
            ("state", {"entity_id": "weather.home", "to": "pouring"}),
            ("numeric_state", {"entity_id": "sensor.wind", "above": 20} | held),
            ("template", {"value_template": "{{ states('sensor.inside') | float(0) > 21 }}"}),
            ("template", {"value_template": "{{ states('sensor.wind') | int % 20 == 0 }}"}),
            ("time", {"at": ["07:10:00", "19:30"]}),
            ("time_pattern", {"hours": "/3"}),
            ("light.turned_on", {"target": {"entity_id": "light.desk"}}),
        ]
    )
    return {chance.choice(("trigger", "platform")): kind, **rest}


def a_condition(chance, depth=0):
    simple = [
        {"condition": "state", "entity_id": list(DOORS), "state": "off", **chance.choice([{}, {"match": "any"}])},
        {"condition": "numeric_state", "entity_id": "sensor.outside", "below": 25},
        {"condition": "time", "after": "21:01", "before": "08:01:00"},
        {"condition": "time", "weekday": ["mon", "wed", "fri", "sat"]},
        {"condition": "sun", "after": "sunset"},
        {"condition": "trigger", "id": chance.choice(("first", ["first", "second"], "second"))},
        "{{ is_state('person.kit', 'home') }}",
        "{{ now().minute < 30 }}",
        {"condition": "state", "entity_id": "light.desk", "state": "on", "enabled": False},
    ]
    if depth > 1 or chance.random() < 0.7:
        return chance.choice(simple)
    how, inner = chance.choice(("and", "or", "not")), [a_condition(chance, depth + 1) for _ in range(2)]
    return chance.choice([{"condition": how, "conditions": inner}, {how: inner}])


def some_actions(chance, depth=0):
    def one():
        return chance.choice(
            [
                {
                    "service": "light.turn_on",
                    "entity_id": "light.porch",
                    "data": {"brightness_pct": chance.randint(1, 99)},
                },
                {"action": "light.turn_off", "target": {"entity_id": "light.reading"}},
                {"service": "switch.turn_on", "data": {"entity_id": "switch.pump"}},
                {"action": "lock.lock", "target": {"entity_id": "{{ 'lock.front' }}"}},
            ]
            + (depth < 2) * [lambda: {"if": [a_condition(chance)], "then": inner(), "else": inner()}]
            + (depth < 2)
            * [lambda: {"choose": [{"conditions": a_condition(chance), "sequence": inner()} for _ in "ab"]}]
            + [{"condition": "state", "entity_id": "binary_sensor.smoke", "state": "off"}]
        )

    def inner():
        return some_actions(chance, depth + 1)

    return [step() if callable(step) else step for step in (one() for _ in range(chance.randint(1, 3)))]


@pytest.mark.parametrize("seed", range(2))
async def test_config_to_plan_to_config_keeps_behaviour(home, world, freezer, seed):
    (names, wording), chance, configs = world, random.Random(seed), []
    for n in range(40):
        s = chance.choice(("", "s"))
        config = {
            "id": f"a{n}",
            f"trigger{s}": [a_trigger(chance) | {"id": name} for name in ("first", "second")],
            f"condition{s}": [a_condition(chance) for _ in range(chance.randrange(2))],
            f"action{s}": some_actions(chance),
            "mode": "parallel",
        }
        kept = read_plan(tidy(config), names)
        # Once with each part as it was written, and once as it is put into words.
        plans = {"kept": kept} | ({"understood": understood(kept)} if is_complete(understood(kept)) else {})
        written = [
            automation(plan, wording, f"a{n} {name}", "") for name, plan in plans.items() if understood(plan).rules
        ]
        configs += [config, *written]
    _, done = await play(home, freezer, configs, chance, outages=False)
    assert sum(len(calls) for key, calls in done.items() if "understood" in key) > 50
    for config in configs:
        original = config["id"].split()[0]
        assert sorted(done[config["id"]], key=str) == sorted(done[original], key=str), config
