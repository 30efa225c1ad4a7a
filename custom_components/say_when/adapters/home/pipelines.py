"""Raises a repair for each assistant that would carry out a request before Say When hears it."""

from datetime import timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from ...const import DOMAIN
from ..saving.missing_parts import async_clear_issues, async_warn
from ..stores.approvals import as_text

_ISSUE = "prefers_local"
INTERVAL = timedelta(minutes=1)
"""No event tells of a change to a pipeline."""


@callback
def _async_look(hass: HomeAssistant) -> None:
    if "assist_pipeline" not in hass.config.components:
        return
    # Its audio libraries are only there in a home that has it set up.
    from homeassistant.components.assist_pipeline import async_get_pipelines  # noqa: PLC0415

    registry, found = entity_registry.async_get(hass), set()
    for pipeline in async_get_pipelines(hass):
        agent = registry.async_get(pipeline.conversation_engine)
        if pipeline.prefer_local_intents and agent and agent.platform == DOMAIN:
            found.add(issue_id := f"{_ISSUE}_{pipeline.id}")
            async_warn(hass, issue_id, _ISSUE, {"name": as_text(pipeline.name)})
    async_clear_issues(hass, lambda issue_id: issue_id.startswith(_ISSUE) and issue_id not in found)


@callback
def async_watch_pipelines(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Keep looking for as long as an entry is loaded."""
    look = callback(lambda _: _async_look(hass))
    entry.async_on_unload(async_at_started(hass, look))
    entry.async_on_unload(async_track_time_interval(hass, look, INTERVAL, cancel_on_shutdown=True))
