"""Finds where a new automation would work against an existing one, or against the clock."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from homeassistant.components import automation
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .checks import values_at

_OPPOSITES = ({"turn_on", "turn_off"}, {"lock", "unlock"}, {"open_cover", "close_cover"}, {"open_valve", "close_valve"})


def _section(config: Mapping[str, Any], name: str) -> list[Any]:
    """Return an automation's triggers, conditions or actions, under the present key or the legacy one."""
    found = config.get(f"{name}s") or config.get(name) or []
    return found if isinstance(found, list) else [found]


def _commands(config: Mapping[str, Any]) -> set[tuple[str, str]]:
    """Return each entity and its command, for the steps that run at once and whatever the circumstances."""
    found: set[tuple[str, str]] = set()
    for step in _section(config, "action"):
        action = step.get("action") or step.get("service") if isinstance(step, Mapping) else None
        if not isinstance(action, str):
            break
        found |= {(entity_id, action.partition(".")[2]) for entity_id in values_at(step, ("entity_id",))}
    return found


def _entities(config: Mapping[str, Any], name: str) -> set[str]:
    return set(values_at(_section(config, name), ("entity_id",)))


@callback
def async_clashes(hass: HomeAssistant, config: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield "conflict" or "loop", and the name of the automation that it is with."""
    commands, watched = _commands(config), _entities(config, "trigger")
    moved = {entity_id for entity_id, _ in commands} - watched
    for entity in hass.data[automation.DATA_COMPONENT].entities:
        other = entity.raw_config or {}
        if not entity.is_on:
            continue
        if all(_section(other, name) == _section(config, name) for name in ("trigger", "condition")):
            if any(a == b and {ours, theirs} in _OPPOSITES for a, ours in commands for b, theirs in _commands(other)):
                yield "conflict", str(entity.name)
        elif watched and moved & _entities(other, "trigger") and any(e in watched for e, _ in _commands(other)):
            yield "loop", str(entity.name)


def falls_in_skipped_hour(config: Mapping[str, Any]) -> bool:
    """Return whether a daily automation is set for a time that the clocks will jump over within a year."""
    today, zone = dt_util.now().date(), dt_util.get_default_time_zone()
    daily = [
        t for t in config["triggers"] if t["trigger"] == "time" and "weekday" not in t and not config["conditions"]
    ]
    times = (time for text in values_at(daily, ("at",)) if (time := dt_util.parse_time(text)))
    moments = (datetime.combine(today + timedelta(days), time, zone) for time in times for days in range(366))
    return any(moment.astimezone(UTC).astimezone(zone).time() != moment.time() for moment in moments)
