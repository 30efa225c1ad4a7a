"""Raises a repair for each automation made here that relies on an entity or an action which has gone."""

import logging
from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from homeassistant.components.automation import EVENT_AUTOMATION_RELOADED
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_SERVICE_REGISTERED, EVENT_SERVICE_REMOVED, EVENT_STATE_CHANGED
from homeassistant.core import CoreState, HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import entity_registry, issue_registry
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.start import async_at_started

from ...const import AUTOMATION_ID_PREFIX, DOMAIN
from ...core.existing.unguarded import calls_in
from ..home.phones import Phones
from ..stores.approvals import as_text
from .checks import missing_entities
from .library import Library

_LOGGER = logging.getLogger(__name__)
_ISSUES = ("entity_gone", "action_gone", "shared_phone")
SETTLE_SECONDS = 60
"""Long enough for an integration that is reloading to bring its entities back."""


@callback
def _async_faults(hass: HomeAssistant, config: Mapping[str, Any], phones: Phones) -> tuple[list[str], ...]:
    """Return the entities and the actions of an automation that have gone, and the actions that phones share."""
    entries = ((e, entity_registry.async_get(hass).async_get(e)) for e in missing_entities(hass, config))
    # An action has the form of an entity id, unless a template chooses it.
    actions = sorted({call["action"] for call in calls_in(config.get("actions")) if valid_entity_id(call["action"])})
    return (
        [entity_id for entity_id, entry in entries if entry is None or entry.disabled],
        [action for action in actions if not hass.services.has_service(*action.split("."))],
        [action for action in actions if action in phones.shared],
    )


async def _async_look(hass: HomeAssistant, library: Library) -> None:
    entries, phones, broken = await library.async_get(), Phones(hass), set()
    for entry in entries:
        if not (automation_id := str(entry.config.get("id"))).startswith(AUTOMATION_ID_PREFIX):
            continue
        for key, names in zip(_ISSUES, _async_faults(hass, entry.config, phones), strict=True):
            if names:
                broken.add(issue_id := f"{key}_{automation_id}")
                listed = {"entities" if key == "entity_gone" else "actions": ", ".join(f"`{own}`" for own in names)}
                about = {"name": as_text(entry.name), "edit": f"/config/automation/edit/{automation_id}"}
                async_warn(hass, issue_id, key, about | listed)
    async_clear_issues(hass, lambda issue_id: issue_id.startswith(_ISSUES) and issue_id not in broken)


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
def async_watch(
    hass: HomeAssistant,
    entry: ConfigEntry,
    library: Library,
    look_for_weaknesses: Callable[[], Coroutine[Any, Any, None]],
) -> None:
    """Look again whenever entities, actions or automations come or go, for as long as an entry is loaded."""

    async def async_look() -> None:
        if hass.state is CoreState.running:
            await _async_look(hass, library)
            await look_for_weaknesses()

    @callback
    def async_started(_: object) -> None:
        entry.async_create_background_task(hass, look_for_weaknesses(), "look for weaknesses")
        later.async_schedule_call()

    later = Debouncer(hass, _LOGGER, cooldown=SETTLE_SECONDS, immediate=False, function=async_look)
    schedule = callback(lambda _: later.async_schedule_call())
    entry.async_on_unload(later.async_shutdown)
    entry.async_on_unload(async_at_started(hass, async_started))
    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, schedule, _comes_or_goes))
    events: tuple[Any, ...] = (EVENT_SERVICE_REGISTERED, EVENT_SERVICE_REMOVED, EVENT_AUTOMATION_RELOADED)
    for event in events:
        entry.async_on_unload(hass.bus.async_listen(event, schedule))
