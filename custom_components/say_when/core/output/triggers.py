"""Triggers, as Home Assistant's config. A device that comes back from being unavailable sets off nothing."""

import json
import re
from dataclasses import replace

from ..model.home import Home
from ..model.plan import At, Every, Exceeds, Is, Kept, Level, Located, Now, Phrase, Startup, Trigger
from ..model.values import HOUR, Clock
from .facts import (
    ABSENT,
    HOME,
    Config,
    bounds,
    clock,
    comparison,
    condition,
    duration,
    one_or_many,
    raw_states,
    template,
)

# Device classes with a threshold trigger of their own, the units that it takes, and whether it must be told which.
_THRESHOLDS = {
    "temperature": (("°C", "°F"), True),
    "power": (("W", "kW"), True),
    "humidity": (("%",), False),
    "illuminance": (("lx",), False),
}


def _held(seconds: int) -> Config:
    return {"for": duration(seconds)} if seconds > 0 else {}


def _purpose(name: str, ids: tuple[str, ...], options: Config) -> Config:
    return {"trigger": name, "target": {"entity_id": one_or_many(ids)}} | ({"options": options} if options else {})


def _change(ids: tuple[str, ...], states: list[str], outside: bool, held: int, urgent: bool = False) -> Config:
    config: Config = {"trigger": "state", "entity_id": one_or_many(ids)}
    ignored = [state for state in ABSENT if state not in states] + (states if len(states) > 1 else [])
    if outside:
        return config | {"from": one_or_many(states), "not_to": ignored} | _held(held)
    return config | ({} if urgent else {"not_from": ignored}) | {"to": one_or_many(states)} | _held(held)


def _press(home: Home, fact: Is) -> Config:
    thing = home.things[fact.things[0]]
    if thing.domain == "tag":
        return {"trigger": "tag", "tag_id": one_or_many([h for i in fact.things for h in home.things[i].handles])}
    if thing.domain == "event" and thing.options:
        return _purpose("event.received", fact.things, {"event_type": list(fact.options or thing.options)})
    return {"trigger": "state", "entity_id": one_or_many(fact.things), "not_from": ABSENT[:1], "not_to": ABSENT[:]}


def _state(home: Home, fact: Is) -> Config:
    kind = home.things[fact.things[0]].kind
    if fact.state == "press":
        return _press(home, fact)
    if fact.state == "change":
        return {"trigger": "state", "entity_id": one_or_many(fact.things), "not_from": ABSENT[:], "not_to": ABSENT[:]}
    status = kind.states.get(fact.state)
    if status and status.trigger and not fact.negated and not (kind.id in ("timer", "calendar") and fact.held > 0):
        early = {"offset": duration(-fact.held), "offset_type": "before"} if fact.held < 0 else {}
        return _purpose(status.trigger, fact.things, early | _held(fact.held))
    attribute = {"attribute": "preset_mode"} if fact.state == "preset" else {}
    return _change(fact.things, *raw_states(home, fact), fact.held, kind.urgent and fact.state == "detect") | attribute


def _was_known() -> Config:
    return template(f"not trigger.from_state or trigger.from_state.state not in {ABSENT}")


def _holding(expression: str, held: int) -> Config:
    return {"trigger": "template", "value_template": f"{{{{ {expression} }}}}", **_held(held)}


def _states(home: Home, fact: Is) -> list[Config]:
    if fact.held > 0 and fact.state not in ("press", "change", "preset"):
        states, outside = raw_states(home, fact)
        if len(states) > 1 and not outside:
            # A state trigger stops counting when rain turns to pouring.
            return [_holding(f"is_state('{i}', {json.dumps(states)})", fact.held) for i in fact.things]
    return [_state(home, fact)]


def _threshold(home: Home, level: Level) -> tuple[list[Config], list[Config]]:
    classes = {(home.things[i].domain, home.things[i].device_class, home.things[i].unit) for i in level.things}
    domain, device_class, unit = next(iter(classes))
    units, told = _THRESHOLDS.get(device_class or "", ((), False))
    ranges = bounds(level)
    if len(classes) == 1 and domain == "sensor" and unit in units and all(len(edges) == 1 for edges in ranges):
        limits = (
            {"type": side, "value": {"number": value} | ({"unit_of_measurement": unit} if told else {})}
            for edges in ranges
            for side, value in edges.items()
        )
        name = f"{device_class}.crossed_threshold"
        return [_purpose(name, level.things, {"threshold": limit} | _held(level.held)) for limit in limits], []
    base: Config = {"trigger": "numeric_state", "entity_id": one_or_many(level.things)}
    base |= {"attribute": level.attribute} if level.attribute else {}
    return [base | edges | _held(level.held) for edges in ranges], [_was_known()]


def _movement(home: Home, fact: Located) -> tuple[list[Config], list[Config]]:
    # Each person's own move is watched: a zone's head count also changes when a phone merely drops out.
    checks = [condition(home, replace(fact, held=0))] if fact.every else []
    if fact.first:
        place = "home" if fact.zone == HOME else home.things[fact.zone].name
        checks = [template(f"{list(fact.people)} | select('is_state', {json.dumps(place)}) | list | count == 1")]
    elif fact.every and fact.held > 1 and fact.negated and set(fact.people) == home.people:
        checks = [{"condition": "state", "entity_id": fact.zone, "state": "0", "for": duration(fact.held - 1)}]
    if fact.zone == HOME:
        return [_change(fact.people, ["home"], fact.negated, fact.held)], checks
    name = "zone.left" if fact.negated else "zone.entered"
    return [_purpose(name, fact.people, {"zone": fact.zone} | _held(fact.held))], checks


def _beat(seconds: int) -> Config:
    unit, size = ("hours", HOUR) if seconds >= HOUR else ("minutes", 60) if seconds >= 60 else ("seconds", 1)
    return {"trigger": "time_pattern", unit: f"/{seconds // size}"}


def trigger(home: Home, source: Trigger) -> tuple[list[Config], list[Config]]:
    """Return the triggers for one source, and the conditions that must go with them."""
    match source:
        case Is():
            return _states(home, source), [
                condition(home, replace(source, held=max(source.held - 1, 0)))
            ] if source.every else []
        case Level():
            return _threshold(home, source)
        case Exceeds():
            return [_holding(comparison(source), source.held)], [_was_known()]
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
