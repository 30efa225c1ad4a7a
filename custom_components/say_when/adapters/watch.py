"""Raises a repair for each automation made here that names an entity which has gone."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components import automation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers import entity_registry, issue_registry
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.start import async_at_started

from ..const import AUTOMATION_ID_PREFIX, DOMAIN
from .approvals import as_text
from .checks import missing_entities

_LOGGER = logging.getLogger(__name__)
_ISSUE = "entity_gone"
SETTLE_SECONDS = 60
"""Long enough for an integration that is reloading to bring its entities back."""


@callback
def _async_look(hass: HomeAssistant) -> None:
    if hass.state is not CoreState.running:
        return
    registry, broken = entity_registry.async_get(hass), set()
    for entity in hass.data[automation.DATA_COMPONENT].entities:
        if not (entity.unique_id or "").startswith(AUTOMATION_ID_PREFIX):
            continue
        entries = ((e, registry.async_get(e)) for e in missing_entities(hass, entity.raw_config or {}))
        if gone := [entity_id for entity_id, entry in entries if entry is None or entry.disabled]:
            broken.add(issue_id := f"{_ISSUE}_{entity.unique_id}")
            async_warn(
                hass,
                issue_id,
                _ISSUE,
                {
                    "name": as_text(str(entity.name)),
                    "entities": ", ".join(f"`{entity_id}`" for entity_id in gone),
                    "edit": f"/config/automation/edit/{entity.unique_id}",
                },
            )
    async_clear_issues(hass, lambda issue_id: issue_id.startswith(_ISSUE) and issue_id not in broken)


@callback
def async_warn(hass: HomeAssistant, issue_id: str, key: str, placeholders: dict[str, str]) -> None:
    """Raise a repair that only the user can put right."""
    issue_registry.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=False,
        severity=issue_registry.IssueSeverity.WARNING,
        translation_key=key,
        translation_placeholders=placeholders,
    )


@callback
def async_clear_issues(hass: HomeAssistant, chosen: Callable[[str], bool] = bool) -> None:
    """Delete some of this integration's repairs, or all."""
    for domain, issue_id in list(issue_registry.async_get(hass).issues):
        if domain == DOMAIN and chosen(issue_id):
            issue_registry.async_delete_issue(hass, DOMAIN, issue_id)


@callback
def _comes_or_goes(data: Mapping[str, Any]) -> bool:
    return data["old_state"] is None or data["new_state"] is None


@callback
def async_watch(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Look again whenever entities come or go, for as long as an entry is loaded."""
    later = Debouncer(
        hass, _LOGGER, cooldown=SETTLE_SECONDS, immediate=False, function=callback(lambda: _async_look(hass))
    )
    schedule = callback(lambda _: later.async_schedule_call())
    entry.async_on_unload(later.async_shutdown)
    entry.async_on_unload(async_at_started(hass, schedule))
    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, schedule, _comes_or_goes))
