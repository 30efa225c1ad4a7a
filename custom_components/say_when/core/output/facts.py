"""Conditions, as Home Assistant's config."""

import json
from collections.abc import Sequence
from typing import Any

from ..model.home import Home
from ..model.outlook import Cheapest, Forecast
from ..model.places import Matching
from ..model.plan import (
    AnyOf,
    ByHand,
    Dates,
    Days,
    Exceeds,
    Fact,
    Is,
    Kept,
    Level,
    Located,
    MonthDays,
    Not,
    NotYet,
    Recurring,
    Rested,
    Season,
    Tapped,
    Unrecorded,
    Weekdays,
    Window,
    as_caption,
)
from ..model.values import HOUR, NOON, Clock, Point, roughly
from .forecasts import is_forecast
from .listings import any_matches
from .patterns import Pattern
from .prices import is_cheapest

type Config = dict[str, Any]
HOME = "zone.home"
ABSENT = ["unavailable", "unknown"]
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_JUST_SHORT = 0.001
"""Home Assistant's bounds are exclusive, so "reaches 80" is written as above 79.999."""

TIMED_READINGS = {
    "temperature": ("temperature.is_value", ("°C", "°F")),
    "power": ("power.is_value", ("W", "kW")),
    "humidity": ("humidity.is_value", ("%",)),
    "moisture": ("moisture.is_value", ("%",)),
    "battery": ("battery.is_level", ("%",)),
    "illuminance": ("illuminance.is_value", ("lx",)),
    "carbon_dioxide": ("air_quality.is_co2_value", ("ppm",)),
    "pm25": ("air_quality.is_pm25_value", ("μg/m³",)),
    "pm10": ("air_quality.is_pm10_value", ("μg/m³",)),
}
"""Device classes with a condition that counts how long a reading has been past a value, and the units that it takes."""


WAS_TAPPED = Pattern("{{ tapped == context.id ~ ':«label»' }}")
RECURS = Pattern("{{ (now().date() - as_datetime('«since»').date()).days // «unit» % «every» == 0 }}")
LAST_DAYS = Pattern("(now() + timedelta(days=«days»)).day <= «days»")
_BY_HAND = "states['{0}'].context.parent_id is none"
_LATELY = "now() - states['{0}'].last_updated < timedelta(seconds={1})"


def one_or_many(values: Sequence[Any]) -> Any:
    """Return a lone value as itself, the way that people write it."""
    return values[0] if len(values) == 1 else list(values)


def number(value: float) -> float | int:
    """Return a whole number without its point."""
    return int(value) if value == int(value) else round(value, 6)


def clock(seconds: int) -> str:
    """Return a time of day or an offset as HH:MM:SS."""
    sign, seconds = "-" if seconds < 0 else "", abs(seconds)
    return f"{sign}{seconds // HOUR:02}:{seconds % HOUR // 60:02}:{seconds % 60:02}"


def duration(seconds: int) -> Config:
    """Return a length of time as the editor shows it."""
    parts = {"hours": seconds // HOUR, "minutes": seconds % HOUR // 60, "seconds": seconds % 60}
    return {unit: count for unit, count in parts.items() if count} or {"seconds": 0}


def template(expression: str) -> Config:
    """Return a template condition."""
    return {"condition": "template", "value_template": f"{{{{ {expression} }}}}"}


def combined(how: str, conditions: Sequence[Config]) -> Config:
    """Join conditions by "and" or "or"."""
    return conditions[0] if len(conditions) == 1 else {"condition": how, "conditions": list(conditions)}


def _none_of(*conditions: Config) -> Config:
    return {"condition": "not", "conditions": list(conditions)}


def raw_states(home: Home, fact: Is) -> tuple[list[str], bool]:
    """Return the raw states that a fact is about, and whether it means being in none of them."""
    if fact.state in ("option", "preset"):
        return list(fact.options), fact.negated
    status = home.things[fact.things[0]].kind.states[fact.state]
    return list(status.values), status.inverse != fact.negated


def attribute_of(home: Home, fact: Is) -> str | None:
    """Return the attribute that a fact is about, if it is not about the state."""
    status = home.things[fact.things[0]].kind.states.get(fact.state)
    if fact.state == "preset":
        return "source" if fact.things[0].startswith("media_player.") else "preset_mode"
    return status.attribute if status else None


def bounds(level: Level) -> list[dict[str, float | int]]:
    """Return the exclusive ranges within which a level holds."""
    slack = _JUST_SHORT if level.inclusive != level.negated else 0
    if not level.negated:
        low = {} if level.above is None else {"above": number(level.above - slack)}
        return [low | ({} if level.below is None else {"below": number(level.below + slack)})]
    under = [] if level.above is None else [{"below": number(level.above + slack)}]
    return under + ([] if level.below is None else [{"above": number(level.below - slack)}])


def comparison(fact: Exceeds) -> str:
    """Return the template expression for one sensor against another."""
    higher, lower = (f"states('{entity_id}') | float" for entity_id in (fact.higher, fact.lower))
    margin = f" + {number(fact.margin)}" if fact.margin else ""
    known = f"has_value('{fact.higher}') and has_value('{fact.lower}')"
    return f"{known} and {higher} {'<=' if fact.negated else '>'} {lower}{margin}"


def _in_state(ids: Sequence[str], states: list[str], outside: bool, fact: Is | Located, extra: Config) -> Config:
    config: Config = {"condition": "state", "entity_id": one_or_many(ids), **extra}
    if not outside:
        config |= {"state": one_or_many(states)} | ({"for": duration(fact.held)} if fact.held else {})
        return config | ({"match": "any"} if len(ids) > 1 and not fact.every else {})
    unknown = [] if isinstance(fact, Located) or states == ABSENT[:1] else ABSENT
    config |= {"state": one_or_many(states + unknown)} | ({"match": "any"} if len(ids) > 1 and fact.every else {})
    since = (f"now() - states['{entity_id}'].last_changed >= timedelta(seconds={fact.held})" for entity_id in ids)
    return combined("and", [_none_of(config), *([template(" and ".join(since))] if fact.held else [])])


def _within(home: Home, level: Level, entity_id: str, edges: Config) -> Config:
    """Return the condition that one reading is within some bounds, and has been for as long as a level says."""
    attribute = {"attribute": level.attribute} if level.attribute else {}
    now: Config = {"condition": "numeric_state", "entity_id": entity_id, **attribute, **edges}
    if not level.held:
        return now
    thing = home.things[entity_id]
    name, units = TIMED_READINGS.get(thing.device_class or "", ("", ()))
    if thing.domain == "sensor" and thing.unit in units and len(edges) == 1:
        ((side, value),) = edges.items()
        limit = {"number": value} | ({"unit_of_measurement": thing.unit} if len(units) > 1 else {})
        # A second less, as the trigger's count and this one do not start in the same instant.
        options = {"threshold": {"type": side, "value": limit}, "for": duration(level.held - 1)}
        return {"condition": name, "target": {"entity_id": entity_id}, "options": options}
    # Home Assistant keeps no such count for this sensor. Its own trigger does, and a steady reading needs none.
    steady = f"now() - states['{entity_id}'].last_changed >= timedelta(seconds={level.held})"
    return combined("and", [now, template(f"trigger.entity_id | default('') == '{entity_id}' or {steady}")])


def not_run_for(seconds: int | None) -> str:
    """Return the template expression for an automation not having run for so long, or with None not today."""
    limit = "(today_at()) | as_timestamp" if seconds is None else f"as_timestamp(now()) - {seconds}"
    return f"this.attributes.last_triggered | as_timestamp(0) < {limit}"


def _edge(side: str, point: Point) -> Config:
    if isinstance(point, Clock):
        return {"condition": "time", side: clock(point.seconds)}
    return {"condition": "sun", side: point.event} | ({f"{side}_offset": clock(point.offset)} if point.offset else {})


def _window(window: Window) -> Config:
    after, before = _edge("after", window.start), _edge("before", window.end)
    if Clock(0) in (window.start, window.end):
        return after if window.end == Clock(0) else before
    same_event = "sun" == after["condition"] == before["condition"] and after["after"] == before["before"]
    if after["condition"] == before["condition"] and not same_event:
        return after | before
    start, end = roughly(window.start), roughly(window.end)
    if not same_event and (start >= NOON) == (end >= NOON):
        # Sunset and 7 pm change places over the year: between them is always the short stretch, or none.
        clock_time = window.start if isinstance(window.start, Clock) else window.end
        start, end = (start, end) if not _near_sun(clock_time) else (0, 1)
    return combined("or" if start > end else "and", [after, before])


def _near_sun(point: Point) -> bool:
    """Return whether a clock time is one that the sun rises or sets at, somewhere, in some season."""
    return 4 * HOUR <= roughly(point) % NOON <= 8.5 * HOUR


def _not_yet(home: Home, fact: Is) -> Config:
    checks = []
    for entity_id in fact.things:
        if home.things[entity_id].kind.momentary:
            checks.append(f"states('{entity_id}') | as_timestamp(0) < today_at() | as_timestamp")
        else:
            checks.append(f"states['{entity_id}'].last_changed < today_at()")
    still = [] if fact.state == "press" else [_none_of(condition(home, fact))]
    return combined("and", [*still, template(" and ".join(checks))])


def _season(season: Season) -> Config:
    today = "(now().month, now().day)"
    spans = (f"{a} <= {today} <= {b}" if a <= b else f"{today} >= {a} or {today} <= {b}" for a, b in season.spans)
    return template(" or ".join(spans))


def _dates(dates: Dates) -> Config:
    today = "(now() - timedelta(hours=12))" if dates.nights else "now()"
    today += ".strftime('%Y-%m-%d')"
    if dates.not_before:
        return template(f"{today} == '{dates.first}' and now() >= as_datetime('{dates.not_before.isoformat()}')")
    if dates.first == dates.last:
        return template(f"{today} == '{dates.first}'")
    return template(f"'{dates.first}' <= {today} <= '{dates.last}'")


def _month_days(days: frozenset[int]) -> Config:
    tests = [f"now().day in {early}"] if (early := sorted(day for day in days if day > 0)) else []
    if last := -min(0, *days):
        tests.append("(now() + timedelta(days=1)).day == 1" if last == 1 else LAST_DAYS.filled(days=last))
    return template(" or ".join(tests))


def _on_days(fact: Days) -> Config:
    match fact:
        case Weekdays(days):
            return {"condition": "time", "weekday": [WEEKDAYS[day] for day in sorted(days)]}
        case Season():
            return _season(fact)
        case MonthDays(days):
            return _month_days(days)
        case Dates():
            return _dates(fact)
        case Recurring(since, every, unit):
            return {"condition": "template", "value_template": RECURS.filled(since=since, every=every, unit=unit)}


def by_hand(home: Home, fact: ByHand) -> str:
    """Return the template for a change whose context has no parent: an automation that a device set off gives one."""
    each = []
    for entity_id in fact.things:
        raw = home.things[entity_id].kind.raw_states(fact.state) if fact.state else ()
        tests = [f"is_state('{entity_id}', {list(raw)})"] * bool(raw) + [_BY_HAND.format(entity_id)]
        each.append(" and ".join(tests + [_LATELY.format(entity_id, fact.within)] * bool(fact.within)))
    return f"{{{{ {' or '.join(each)} }}}}"


def _worked_out(home: Home, fact: Unrecorded) -> str:
    match fact:
        case Forecast():
            return is_forecast(fact)
        case Cheapest():
            return is_cheapest(home, fact)
        case Matching():
            return any_matches(fact)
        case ByHand():
            return by_hand(home, fact)
        case Tapped(label):
            return WAS_TAPPED.filled(label=as_caption(label))


def condition(home: Home, fact: Fact) -> Config:
    """Return a fact as a condition."""
    match fact:
        case Is():
            attribute = attribute_of(home, fact)
            return _in_state(fact.things, *raw_states(home, fact), fact, {"attribute": attribute} if attribute else {})
        case Located():
            place = "home" if fact.zone == HOME else home.things[fact.zone].name
            return _in_state(fact.people, [place], fact.negated, fact, {})
        case Level():
            return combined("or", [_within(home, fact, i, edges) for i in fact.things for edges in bounds(fact)])
        case Exceeds():
            return template(comparison(fact))
        case Window():
            return _window(fact)
        case Weekdays() | Season() | MonthDays() | Dates() | Recurring():
            return _on_days(fact)
        case Forecast() | Cheapest() | Matching() | ByHand() | Tapped():
            return {"condition": "template", "value_template": _worked_out(home, fact)}
        case NotYet():
            return _not_yet(home, fact.fact)
        case Rested(seconds):
            return template(not_run_for(seconds))
        case AnyOf(facts):
            return combined("or", [condition(home, inner) for inner in facts])
        case Kept(source):
            return dict(json.loads(source))
        case Not(facts):
            return _none_of(combined("and", [condition(home, inner) for inner in facts]))
