"""Turns water and heat off when the run that would have done so is cut short: by an edit, a deletion or its switch."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.script import Script
from homeassistant.util import dt as dt_util

from ..const import AUTOMATION_ID_PREFIX, DOMAIN
from ..core.existing.catalogue import Existing
from ..core.model.plan import Do, Rule
from ..core.output.facts import raw_states
from ..core.output.safeguards import insisting
from ..core.output.shutoffs import ShutOff, off_state, shut_offs
from ..core.output.steps import Actions
from ..core.output.words import Wording
from ..core.resolve.risks import harmful_in
from ..core.tagging.index import Index
from .home_index import HomeIndex
from .library import Library, async_automation, async_automations
from .saving import Saver


def runs_of(state: State | None) -> int:
    """Return how many runs of an automation are under way."""
    return int(state.attributes.get("current") or 0) if state else 0


@callback
def async_still_on(hass: HomeAssistant, entry: Existing, index: Index) -> list[ShutOff]:
    """Return an automation's shut-offs of things that are not known to be off."""
    offs = shut_offs(index.home, entry.plan, harmful_in(index, entry.plan))
    resting = ((off, raw_states(index.home, off_state(index.home, off.thing))[0][0]) for off in offs)
    return [off for off, state in resting if not hass.states.is_state(off.thing, state)]


@callback
def async_owed(hass: HomeAssistant, entry: Existing, index: Index) -> list[Do]:
    """Return what a run under way may yet have to turn off: what it has started, or is waiting to reach."""
    offs = async_still_on(hass, entry, index)
    return list(dict.fromkeys(o.step for o in offs if o.timed or hass.states.is_state(o.thing, STATE_UNAVAILABLE)))


async def async_shut_off(hass: HomeAssistant, steps: Sequence[Do], index: Index) -> None:
    """Turn things off, each as soon as it can be reached."""
    wording = Wording(index.pack, index.home, dt_util.now().date())
    actions = Actions(index.home, wording, Rule((), (), ()), "")
    loops = [insisting(wording, step, actions.of([step])[0]) for step in steps]
    script = Script(hass, cv.SCRIPT_SCHEMA([{"parallel": loops}]), "Say When", DOMAIN)
    try:
        await script.async_run(context=Context())
    finally:
        await script.async_unload()


@callback
def _changes_runs(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith("automation.") and runs_of(data["old_state"]) != runs_of(data["new_state"])


@callback
def async_follow_runs(
    hass: HomeAssistant, entry: ConfigEntry, index: HomeIndex, library: Library, saver: Saver
) -> None:
    """Look after the runs of automations made here, and of any other while it is changed from here."""
    # By the time that a run is cut short, its automation is gone.
    running = {e.entity_id: e.raw_config for e in async_automations(hass) if runs_of(hass.states.get(e.entity_id))}

    async def async_finish(config: Mapping[str, Any]) -> None:
        draft, current = await library.async_draft(config), await index.async_get()
        if steps := async_owed(hass, draft, current):
            await async_shut_off(hass, steps, current)

    @callback
    def async_changed(event: Event[EventStateChangedData]) -> None:
        entity_id, old, new = event.data["entity_id"], event.data["old_state"], event.data["new_state"]
        if runs_of(new) > runs_of(old):
            running[entity_id] = entity.raw_config if (entity := async_automation(hass, entity_id)) else None
            return
        config = running.get(entity_id) if runs_of(new) else running.pop(entity_id, None)
        removed = new is None or new.state == STATE_UNAVAILABLE
        stopped = old is not None and new is not None and old.state == STATE_ON != new.state
        ours = config is not None and (str(config.get("id")).startswith(AUTOMATION_ID_PREFIX) or saver.lock.locked())
        if config and ours and (removed or stopped):
            entry.async_create_background_task(hass, async_finish(config), "shut off")

    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, async_changed, _changes_runs))
