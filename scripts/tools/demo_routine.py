"""Works out what the demo's family did. Each day is seeded by its date, so it always comes out the same."""

import math
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import yaml
from homeassistant.util import slugify

ROUTINE = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_READING_MINUTES = 30


class Change(NamedTuple):
    """The state that a thing takes at a time."""

    at: float
    state: str
    event_type: str | None = None


class _Spell(NamedTuple):
    begins: float
    ends: float
    state: str


def things_in(house: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Return the things that have a history: the home file's entities, its people, and their phones' batteries."""
    batteries = {
        f"sensor.{slugify(phone)}_battery_level": {"name": f"{phone} Battery Level", "class": "battery", "unit": "%"}
        for phone in (person["phone"] for person in house["people"].values())
    }
    return house["entities"] | house["people"] | batteries


def _time_of(day: date, hour: float, zone: ZoneInfo) -> float:
    return (datetime.combine(day, time(), zone) + timedelta(hours=hour)).timestamp()


def _readings(day: date, zone: ZoneInfo) -> Iterator[tuple[str, Change]]:
    dice = Random(f"readings {day}")
    for entity_id, curve in ROUTINE["readings"].items():
        low, high = curve["between"]
        swing = (high - low) / 2 * dice.uniform(0.7, 1.2)
        for minute in range(0, 24 * 60, _READING_MINUTES):
            wave = math.cos((minute / 60 - curve["peak"]) / 24 * math.tau) * dice.uniform(0.95, 1.05)
            value = max((low + high) / 2 + swing * wave, curve.get("floor", -math.inf))
            yield entity_id, Change(_time_of(day, minute / 60, zone), str(round(value, 1)))


def _spells(day: date, zone: ZoneInfo) -> Iterator[tuple[str, _Spell]]:
    dice = Random(f"habits {day}")
    for habit in ROUTINE["habits"]:
        for _ in range(habit.get("times", 1)):
            if day.weekday() in habit.get("days", range(7)) and dice.random() < habit.get("chance", 1):
                start = round(_time_of(day, dice.uniform(*habit["between"]), zone))
                for entity_id, state, after, lasts in habit["does"]:
                    yield entity_id, _Spell(start + after * 60, start + (after + lasts) * 60, str(state))


def _states(resting: str, readings: list[Change], spells: list[_Spell]) -> Iterator[Change]:
    base = {reading.at: reading.state for reading in readings}
    for at in sorted({*base, *(edge for spell in spells for edge in (spell.begins, spell.ends))}):
        resting = base.get(at, resting)
        going = [spell for spell in spells if spell.begins <= at < spell.ends]
        yield Change(at, max(going).state if going else resting)


def _presses(spells: list[_Spell]) -> Iterator[Change]:
    for at, _, kind in sorted(spells):
        yield Change(at, datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds"), kind)


def lived(house: dict[str, Any], start: datetime, end: datetime) -> dict[str, list[Change]]:
    """Return, for each thing, how it stood at the start, and then each state that it took before the end."""
    zone, first = ZoneInfo(house["time_zone"]), start.timestamp()
    readings, spells = defaultdict[str, list[Change]](list), defaultdict[str, list[_Spell]](list)
    # A night's sleep begins on the day before.
    for days in range(-1, (end - start).days + 2):
        day = start.astimezone(zone).date() + timedelta(days=days)
        for entity_id, reading in _readings(day, zone):
            readings[entity_id].append(reading)
        for entity_id, spell in _spells(day, zone):
            spells[entity_id].append(spell)
    things, result = things_in(house), {}
    if unknown := {*readings, *spells} - things.keys():
        raise ValueError(f"The routine names what the home does not have: {', '.join(sorted(unknown))}")
    for entity_id, spec in things.items():
        domain = entity_id.partition(".")[0]
        resting = str(spec.get("state", ROUTINE["resting"].get(domain, "off")))
        own = spells[entity_id]
        changes = list(_presses(own) if domain in ("button", "event") else _states(resting, readings[entity_id], own))
        before = max((change for change in changes if change.at <= first), default=Change(first, resting))
        result[entity_id] = [before._replace(at=first), *(c for c in changes if first < c.at < end.timestamp())]
    return result
