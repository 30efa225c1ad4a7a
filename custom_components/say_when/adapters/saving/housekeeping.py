"""What is done for the automations unasked: pauses end, and spent one-offs are cleared away."""

import logging
from datetime import datetime, timedelta

from homeassistant.components.automation import EVENT_AUTOMATION_RELOADED
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_OFF
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...core.existing.catalogue import Existing
from ...core.existing.unguarded import has_own_id
from ...core.model.plan import Dates, Plan, deadline
from ..stores.learner import Learner
from .changes import Changes
from .checks import SaveError
from .library import Library

_LOGGER = logging.getLogger(__name__)
SPENT_FOR = timedelta(hours=1)
"""How long a spent one-off is left, so that its trace can still be looked at."""
_OVERDUE_FOR = timedelta(days=2)


@callback
def _async_is_spent(hass: HomeAssistant, entry: Existing, now: datetime) -> bool:
    state = hass.states.get(entry.entity_id)
    if state is None or not entry.plan.once or not has_own_id(entry.config):
        return False
    if state.attributes.get("current"):
        return False
    last = state.attributes.get("last_triggered")
    dated = all(any(isinstance(fact, Dates) for fact in rule.conditions) for rule in entry.plan.rules)
    dues = [deadline(Plan((rule,)), now) for rule in entry.plan.rules]
    overdue = dated and all(due and due + _OVERDUE_FOR < now for due in dues)
    return (
        overdue
        or (state.state == STATE_OFF and last is not None and now - last > SPENT_FOR and len(entry.plan.rules) == 1)
        or (state.state == STATE_OFF and last is not None and all(due and due + SPENT_FOR < now for due in dues))
    )


@callback
def async_keep_house(
    hass: HomeAssistant, entry: ConfigEntry, changes: Changes, library: Library, learner: Learner
) -> None:
    """Look after the automations for as long as an entry is loaded."""

    async def async_clear(_: object) -> None:
        now = dt_util.now()
        for spent in [found for found in await library.async_get() if _async_is_spent(hass, found, now)]:
            learner.async_gone(spent.entity_id, regretted=False)
            try:
                await changes.async_clear_away(spent)
            except SaveError as error:
                _LOGGER.debug("%s is spent, but stays: %s", spent.entity_id, error)

    @callback
    def async_read(_: object) -> None:
        entry.async_create_background_task(hass, library.async_get(), "read automations")

    @callback
    def async_seal(_: object) -> None:
        # The files show best which numbers are secrets while they are still as they were loaded.
        entry.async_create_background_task(hass, library.async_sealed(), "seal automations")

    @callback
    def async_renamed(event: Event[entity_registry.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data["action"] == "update" and data.get("old_entity_id", "").startswith("automation."):
            changes.async_follow_rename(data["old_entity_id"], data["entity_id"])

    for cancel in (
        async_at_started(hass, async_read),
        async_track_time_interval(hass, async_clear, SPENT_FOR, cancel_on_shutdown=True),
        hass.bus.async_listen(EVENT_AUTOMATION_RELOADED, changes.saver.async_mend_after_editor),
        hass.bus.async_listen(EVENT_AUTOMATION_RELOADED, async_seal),
        hass.bus.async_listen(entity_registry.EVENT_ENTITY_REGISTRY_UPDATED, async_renamed),
    ):
        entry.async_on_unload(cancel)
    changes.pauses.async_follow(entry)
    entry.async_on_unload(changes.store.async_flush)
