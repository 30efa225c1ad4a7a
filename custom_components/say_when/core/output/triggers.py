"""Triggers, as Home Assistant's config.

A device that comes back from being unavailable has not opened or switched on. But its count starts again, a reading
that comes back past a threshold has crossed it, and smoke and leaks always count.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from ..model.home import NO_ENTITY, Home
from ..model.making import Called, Filled
from ..model.outlook import Cheapest
from ..model.plan import (
    At,
    Counted,
    Every,
    Exceeds,
    Is,
    Kept,
    Level,
    Located,
    Now,
    Phrase,
    Scheduled,
    Startup,
    Swing,
    Tapped,
    Trigger,
)
from ..model.values import HOUR, Clock
from .facts import (
    ABSENT,
    HOME,
    Config,
    attribute_of,
    bounds,
    clock,
    comparison,
    condition,
    duration,
    one_or_many,
    raw_states,
    template,
)
from .notifications import tap

_IDLE_WATTS = 20


class NoSuchTriggerError(ValueError):
    """Something sets a rule off that only a whole rule can be written for."""


def _held(seconds: int) -> Config:
    return {"for": duration(seconds)} if seconds > 0 else {}


def _purpose(name: str, ids: tuple[str, ...], options: Config) -> Config:
    return {"trigger": name, "target": {"entity_id": one_or_many(ids)}} | ({"options": options} if options else {})


def _change(ids: tuple[str, ...], states: list[str], outside: bool, values: Sequence[str] = ()) -> Config:
    """Return the trigger for coming into some states, or out of them, from another that the thing is known to be in."""
    config: Config = {"trigger": "state", "entity_id": one_or_many(ids)}
    if states == ABSENT[:1]:
        return config | {"from" if outside else "to": states[0]}
    # The visual editor shows `not_from` and `not_to` only as YAML, so the other states are listed if they are known.
    if others := [state for state in values if state not in states]:
        before, after = (states, others) if outside else (others, states)
        return config | {"from": one_or_many(before), "to": one_or_many(after)}
    ignored = ABSENT + (states if len(states) > 1 else [])
    if outside:
        return config | {"from": one_or_many(states), "not_to": ignored}
    return config | {"not_from": ignored, "to": one_or_many(states)}


def _press(home: Home, fact: Is) -> Config:
    thing = home.things[fact.things[0]]
    if thing.domain == "tag":
        return {"trigger": "tag", "tag_id": one_or_many([h for i in fact.things for h in home.things[i].handles])}
    if thing.domain == "event" and thing.options:
        return _purpose("event.received", fact.things, {"event_type": list(fact.options or thing.options)})
    return {"trigger": "state", "entity_id": one_or_many(fact.things), "not_from": ABSENT[:1], "not_to": ABSENT[:]}


def _device_presses(home: Home, fact: Is) -> list[Config]:
    things = (home.things[entity_id] for entity_id in fact.things)
    each = (pair for thing in things for pair in zip(thing.options, thing.handles, strict=True))
    return [json.loads(config) for option, config in each if option in fact.options or not fact.options]


def _scheduled(source: Scheduled) -> Config:
    moved = [{"entity_id": entity_id, "offset": clock(source.offset)} for entity_id in source.things]
    return {"trigger": "time", "at": one_or_many(moved if source.offset else source.things)}


def _holding(expression: str, held: int) -> Config:
    return {"trigger": "template", "value_template": f"{{{{ {expression} }}}}", **_held(held)}


def _being(home: Home, fact: Is) -> list[Config] | None:
    """Return the triggers for a state however it is reached, from `unavailable` too, if there are such."""
    (states, outside), attribute = raw_states(home, fact), attribute_of(home, fact)
    values = () if attribute else home.things[fact.things[0]].kind.values
    states = [state for state in values if state not in states] if outside else states
    states = ["open"] if fact.held and "open" in states and "closed" not in states else states
    if len(states) > 1 and fact.held:
        # A state trigger stops counting when rain turns to pouring.
        return [_holding(f"is_state('{i}', {json.dumps(states)})", fact.held) for i in fact.things]
    config: Config = {"trigger": "state", "entity_id": one_or_many(fact.things)}
    config |= {"attribute": attribute} if attribute else {}
    if len(states) > 1 and values:
        config["from"] = [*(state for state in values if state not in states), *ABSENT]
    return [config | {"to": one_or_many(states)} | _held(fact.held)] if states else None


def _states(home: Home, fact: Is, on_return: bool) -> list[Config]:
    kind = home.things[fact.things[0]].kind
    if fact.state == "press":
        return _device_presses(home, fact) if fact.things[0].startswith(NO_ENTITY) else [_press(home, fact)]
    if fact.state == "change":
        known = {"from": list(kind.values), "to": list(kind.values)}
        ends = known if kind.values else {"not_from": ABSENT[:], "not_to": ABSENT[:]}
        return [{"trigger": "state", "entity_id": one_or_many(fact.things), **ends}]
    on_return |= fact.held > 0 or (kind.urgent and fact.state == "detect" and not fact.negated)
    if on_return and fact.state not in ("offline", "online") and (configs := _being(home, fact)):
        return configs
    status = kind.states.get(fact.state)
    if status and status.trigger and not fact.negated:
        early = {"offset": duration(-fact.held), "offset_type": "before"} if fact.held < 0 else {}
        return [_purpose(status.trigger, fact.things, early)]
    if attribute := attribute_of(home, fact):
        # An attribute of a thing that is unavailable is not there at all.
        config = _change(fact.things, *raw_states(home, fact))
        config |= {key: [None] for key in ("not_from", "not_to") if key in config}
        return [config | {"attribute": attribute} | _held(fact.held)]
    return [_change(fact.things, *raw_states(home, fact), kind.values) | _held(fact.held)]


def is_running_down(home: Home, level: Level) -> bool:
    """Return whether a level tells that an appliance is done, which a reading that is merely low does not."""
    things = [home.things[entity_id] for entity_id in level.things]
    if not level.held or level.below is None or level.above is not None or level.negated:
        return False
    watts = home.convert(level.below, things[0].unit or "", "W")
    alike = all((t.domain, t.device_class, t.unit) == ("sensor", "power", things[0].unit) for t in things)
    return alike and things[0].unit in ("W", "kW") and watts is not None and watts <= _IDLE_WATTS


def _threshold(home: Home, level: Level) -> list[Config]:
    if is_running_down(home, level):
        value = {"number": bounds(level)[0]["below"], "unit_of_measurement": home.things[level.things[0]].unit}
        options = {"threshold": {"type": "below", "value": value}} | _held(level.held)
        return [_purpose("power.crossed_threshold", level.things, options)]
    base: Config = {"trigger": "numeric_state", "entity_id": one_or_many(level.things)}
    base |= {"attribute": level.attribute} if level.attribute else {}
    return [base | edges | _held(level.held) for edges in bounds(level)]


def _checks(home: Home, fact: Is) -> list[Config]:
    if fact.presses:
        counted = {"entity_id": one_or_many(fact.things), "attribute": "multi_press_count", "state": fact.presses}
        return [{"condition": "state", **counted}]
    return [condition(home, replace(fact, held=max(fact.held - 1, 0)))] if fact.every else []


def _movement(home: Home, fact: Located) -> tuple[list[Config], list[Config]]:
    # Each person's own move is watched: a zone's head count also changes when a phone merely drops out.
    checks = [condition(home, replace(fact, held=0))] if fact.every else []
    if fact.first:
        place = "home" if fact.zone == HOME else home.things[fact.zone].name
        checks = [template(f"{list(fact.people)} | select('is_state', {json.dumps(place)}) | list | count == 1")]
    elif fact.every and fact.held > 1 and fact.negated and set(fact.people) == home.people:
        checks = [{"condition": "state", "entity_id": fact.zone, "state": "0", "for": duration(fact.held - 1)}]
    if fact.zone == HOME and fact.held and not fact.negated:
        return [{"trigger": "state", "entity_id": one_or_many(fact.people), "to": "home"} | _held(fact.held)], checks
    if fact.zone == HOME:
        return [_change(fact.people, ["home"], fact.negated) | _held(fact.held)], checks
    name = "zone.left" if fact.negated else "zone.entered"
    return [_purpose(name, fact.people, {"zone": fact.zone} | _held(fact.held))], checks


def _beat(seconds: int) -> Config:
    unit, size = ("hours", HOUR) if seconds >= HOUR else ("minutes", 60) if seconds >= 60 else ("seconds", 1)
    return {"trigger": "time_pattern", unit: f"/{seconds // size}"}


def trigger(home: Home, source: Trigger, on_return: bool = False) -> tuple[list[Config], list[Config]]:
    """Return the triggers for one source, and the conditions that must go with them.

    With `on_return`, a thing that comes back from being unavailable in the state counts as having entered it.
    """
    match source:
        case Is():
            return _states(home, source, on_return), _checks(home, source)
        case Level():
            return _threshold(home, source), []
        case Exceeds():
            return [_holding(comparison(source), source.held)], []
        case Located():
            return _movement(home, source)
        case At(point) if isinstance(point, Clock):
            return [{"trigger": "time", "at": clock(point.seconds)}], []
        case At(point):
            assert not isinstance(point, Clock)
            return [
                {"trigger": "sun", "event": point.event} | ({"offset": clock(point.offset)} if point.offset else {})
            ], []
        case Every(seconds):
            return [_beat(seconds)], []
        case Scheduled():
            return [_scheduled(source)], []
        case Tapped():
            return [tap(source)], []
        case Counted() | Swing() | Cheapest() | Called() | Filled():
            raise NoSuchTriggerError(source)
        case Kept():
            return [json.loads(source.source)], []
        case Startup():
            return [{"trigger": "homeassistant", "event": "start"}], []
        case Now():
            # Saving reloads automations, which is the first thing that this one hears.
            return [{"trigger": "event", "event_type": "automation_reloaded"}], [
                template("not this.attributes.last_triggered")
            ]
        case Phrase(text):
            # Brackets and bars would be read as a sentence template, and punctuation is refused.
            return [{"trigger": "conversation", "command": " ".join(re.sub(r"[^\w\s']", " ", text).split())}], []
