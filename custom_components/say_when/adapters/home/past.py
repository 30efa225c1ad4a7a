"""What the almanac and the traces know of the past."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Any

from homeassistant.components.trace.util import async_get_trace, async_list_traces
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ...core.existing.catalogue import Existing
from ...core.existing.configs import plain
from ...core.existing.moments import Almanac
from ...core.upkeep.explanations import Run

_OUTCOMES = {"failed_conditions": "condition", "failed_single": "busy", "failed_max_runs": "busy", "error": "error"}


def almanac(hass: HomeAssistant) -> Almanac:
    """Return when the sun rises and sets here."""

    @cache
    def look_up(event: str, day: date) -> datetime | None:
        found = get_astral_event_date(hass, event, day)
        return found and dt_util.as_local(found)

    return look_up


def _run(trace: dict[str, Any], entry: Existing, things: Collection[str]) -> Run:
    steps = trace["trace"]
    numbers = {
        name: [int(p.split("/")[1]) for p in steps if p.startswith(f"{name}/")] for name in ("trigger", "condition")
    }
    calls = [
        found.get("result", {}).get("params") for path in steps if path.startswith("action/") for found in steps[path]
    ]
    acted = any(
        call and (not things or not (aimed := entry.names.anywhere(plain(call))) or set(aimed) & set(things))
        for call in calls
    )
    return Run(
        dt_util.as_local(dt_util.parse_datetime(str(trace["timestamp"]["start"]), raise_on_error=True)),
        _OUTCOMES.get(
            trace.get("script_execution") or "",
            "ran" if acted or any("type" in p.node for p in entry.parts) else "idle",
        ),
        next(iter(numbers["trigger"]), None),
        max(numbers["condition"], default=None),
    )


async def async_runs(hass: HomeAssistant, entry: Existing, things: Collection[str]) -> list[Run]:
    """Return an automation's traced runs, the latest first. One that left some things alone counts as idle."""
    runs, key = [], f"automation.{entry.config.get('id')}"
    for listed in await async_list_traces(hass, "automation", key) if "id" in entry.config else ():
        with suppress(KeyError, HomeAssistantError):
            runs += (
                []
                if listed.get("not_triggered")
                else [_run(await async_get_trace(hass, key, listed["run_id"]), entry, things)]
            )
    state = hass.states.get(entry.entity_id)
    if not runs and state and (last := state.attributes.get("last_triggered")):
        runs.append(Run(dt_util.as_local(last), "ran"))
    return sorted(runs, key=lambda run: run.at, reverse=True)
