"""Starts the count of "off when it has been on for 30 minutes" again when an edit or a pause has dropped it."""

from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED, STATE_ON
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.event import async_call_later

from ...core.existing.catalogue import Existing
from ...core.existing.unguarded import has_own_id
from ...core.grounding.risks import harmful_in
from ...core.model.plan import Is, Trigger
from ...core.output.facts import ABSENT, attribute_of, raw_states
from ...core.output.shutoffs import shut_offs
from ...core.tagging.index import Index
from ..home.index import HomeIndex
from .library import Library, async_automation


def as_if_fired(entry: Existing, source: Trigger, state: State | None) -> dict[str, Any]:
    """Return the variables with which a trigger would set an automation off."""
    triggers = [part for part in entry.parts if part.section == "triggers" and not part.awaited]
    part = next((part for part in triggers if source in part.like), triggers[0])
    fired = {"id": part.node.get("id", str(part.path[-1])), "platform": None, "from_state": state, "to_state": state}
    return {"trigger": fired | {"entity_id": state and state.entity_id}}


def counts_of(entry: Existing, index: Index) -> list[Is]:
    """Return the triggers with which an automation made here limits how long water or heat is on."""
    if not has_own_id(entry.config):
        return []
    offs = shut_offs(index.home, entry.plan, harmful_in(index, entry.plan))
    limits = (source for off in offs for source in off.rule.triggers if isinstance(source, Is) and off.limits(source))
    return [source for source in dict.fromkeys(limits) if not attribute_of(index.home, source)]


@callback
def _is_switched(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return data["entity_id"].startswith("automation.") and (old and old.state) != (new and new.state)


@callback
def async_follow_counts(hass: HomeAssistant, entry: ConfigEntry, index: HomeIndex, library: Library) -> None:
    """Count for each automation that comes back on: Home Assistant does so only from a change of state."""
    timers: dict[str, list[CALLBACK_TYPE]] = {}
    seen: set[str] = set()

    async def async_time_up(own: Existing, source: Is, began: State, _: object) -> None:
        state, entity = hass.states.get(began.entity_id), async_automation(hass, own.entity_id)
        if entity and state and state.last_changed == began.last_changed:
            await entity.async_trigger(as_if_fired(own, source, state))

    async def async_count(entity_id: str) -> None:
        entity, current = async_automation(hass, entity_id), await index.async_get()
        own = await library.async_draft((entity and entity.raw_config) or {}, entity_id)
        async_cancel(entity_id)
        for source in counts_of(own, current) if hass.states.is_state(entity_id, STATE_ON) else ():
            values, outside = raw_states(current.home, source)
            for state in filter(None, map(hass.states.get, source.things)):
                if state.state not in ABSENT and (state.state in values) != outside:
                    cancel = async_call_later(hass, source.held, partial(async_time_up, own, source, state))
                    timers.setdefault(entity_id, []).append(cancel)

    @callback
    def async_cancel(*entity_ids: str) -> None:
        for cancel in (cancel for entity_id in entity_ids for cancel in timers.pop(entity_id, ())):
            cancel()

    @callback
    def async_switched(event: Event[EventStateChangedData]) -> None:
        entity_id, old, new = event.data["entity_id"], event.data["old_state"], event.data["new_state"]
        async_cancel(entity_id)
        # A new automation does not count: its read-back has said that it waits for the next time.
        if old and has_own_id(old.attributes):
            seen.add(old.attributes["id"])
        if new and new.state == STATE_ON and new.attributes.get("id") in seen:
            entry.async_create_background_task(hass, async_count(entity_id), "count again")

    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, async_switched, _is_switched))
    entry.async_on_unload(lambda: async_cancel(*timers))
