"""What the recorder and the traces know of the past. Without them, or if they are slow, the answer is None."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache, partial
from typing import Any

from homeassistant.components.trace.util import async_get_trace, async_list_traces
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ..core.existing.catalogue import Existing
from ..core.existing.configs import plain
from ..core.existing.moments import Almanac, Sample
from ..core.existing.replay import History
from ..core.upkeep.accounts import Run

_LOGGER = logging.getLogger(__name__)
DAYS = 7
PATIENCE_SECONDS = 1.5
_OUTCOMES = {"failed_conditions": "condition", "failed_single": "busy", "failed_max_runs": "busy", "error": "error"}


def almanac(hass: HomeAssistant) -> Almanac:
    """Return when the sun rises and sets here."""

    @cache
    def look_up(event: str, day: date) -> datetime | None:
        found = get_astral_event_date(hass, event, day)
        return found and dt_util.as_local(found)

    return look_up


def _samples(hass: HomeAssistant, ids: list[str], start: datetime, attributes: bool) -> History:
    # Its database libraries are only there in a home that has the recorder.
    from homeassistant.components.recorder.history import get_significant_states  # noqa: PLC0415

    found = get_significant_states(
        hass, start, None, ids, significant_changes_only=not attributes, no_attributes=not attributes
    )
    return {
        entity_id: [Sample(s.last_updated, s.state, s.attributes) for s in states if isinstance(s, State)]
        for entity_id, states in found.items()
        if states
    }


async def async_history(
    hass: HomeAssistant, ids: Collection[str], attributes: bool = False
) -> tuple[datetime, History] | None:
    """Return from when some entities' states are all known, up to a week ago, and how they went."""
    start = dt_util.now() - timedelta(days=DAYS)
    if "recorder" not in hass.config.components:
        return None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            job = partial(_samples, hass, sorted(ids), dt_util.as_utc(start), attributes)
            history = await get_instance(hass).async_add_executor_job(job) if ids else {}
    except Exception as error:  # the database's own errors differ with its make
        _LOGGER.debug("Going on without history: %r", error)
        return None
    if history.keys() != set(ids):
        return None
    return dt_util.as_local(max([start, *(samples[0].at for samples in history.values())])), history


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
