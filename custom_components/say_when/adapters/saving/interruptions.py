"""Ends what a run has started when that run is cut short: by an edit, a deletion or its automation's switch."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.components.automation import BaseAutomationEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.script import Script
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...core.existing.catalogue import Existing
from ...core.existing.configs import data_of
from ...core.existing.one_offs import is_spent, starts_anew
from ...core.existing.unguarded import calls_in, has_own_id
from ...core.grounding.risks import harmful_in
from ...core.model.plan import Do, Rule
from ...core.output.facts import raw_states
from ...core.output.safeguards import insisting
from ...core.output.shutoffs import LATE, ShutOff, boosts, off_state, shut_offs
from ...core.output.steps import Actions
from ...core.output.words import Wording
from ...core.tagging.index import Index
from ..home.index import HomeIndex
from .changes import Changes
from .library import Library, async_automation, async_automations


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
    pending = (
        o for o in offs if o.timed or (o.waited and not o.facts) or hass.states.is_state(o.thing, STATE_UNAVAILABLE)
    )
    return list(dict.fromkeys(off.step for off in pending))


async def _async_put_back(hass: HomeAssistant, entry: Existing) -> None:
    notes = (data_of(call) for call in calls_in(entry.bare) if call["action"] == "scene.create")
    for note in notes:
        if any(set(step.things) == set(entry.names.anywhere(note)) for step in boosts(entry.names.home, entry.plan)):
            await hass.services.async_call("scene", "turn_on", {"entity_id": f"scene.{note['scene_id']}"})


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
    hass: HomeAssistant, entry: ConfigEntry, index: HomeIndex, library: Library, changes: Changes
) -> None:
    """Look after the runs of automations made here, and of any other while it is changed from here."""
    # By the time that a run is cut short, its automation is gone.
    running = {e.entity_id: e.raw_config for e in async_automations(hass) if runs_of(hass.states.get(e.entity_id))}

    async def async_successor(config: Mapping[str, Any]) -> tuple[BaseAutomationEntity, Existing] | None:
        entity = async_automation(hass, changes.saver.entity_id(str(config.get("id"))) or "")
        return (entity, await library.async_draft(entity.raw_config or {})) if entity else None

    async def async_finish(config: Mapping[str, Any], agreed: bool) -> None:
        async with changes.saver.lock:  # a change from here has been loaded by the time that this is free
            draft, current = await library.async_draft(config), await index.async_get()
        # Nothing is switched on unless a read-back has said so.
        if agreed and (new := await async_successor(config)) and starts_anew(draft, new[1], bool(new[0].is_on)):
            await new[0].async_trigger({"trigger": {"platform": None}}, skip_condition=True)
            return
        await _async_put_back(hass, draft)
        if steps := async_owed(hass, draft, current):
            await async_shut_off(hass, steps, current)
        if (new := await async_successor(config)) and is_spent(draft, new[1]):
            await new[0].async_turn_off(stop_actions=False)

    @callback
    def async_changed(event: Event[EventStateChangedData]) -> None:
        entity_id, old, new = event.data["entity_id"], event.data["old_state"], event.data["new_state"]
        if runs_of(new) > runs_of(old):
            running[entity_id] = entity.raw_config if (entity := async_automation(hass, entity_id)) else None
            return
        config = running.get(entity_id) if runs_of(new) else running.pop(entity_id, None)
        removed = new is None or new.state == STATE_UNAVAILABLE
        stopped = old is not None and new is not None and old.state == STATE_ON != new.state
        ours = config is not None and has_own_id(config)
        if config and (ours or changes.saver.lock.locked()) and (removed or stopped):
            entry.async_create_background_task(hass, async_finish(config, changes.is_rewriting), "shut off")

    async def async_finish_paused(_: HomeAssistant) -> None:
        # A paused automation does not hear of the restart that has dropped its last run.
        states = (s for s in hass.states.async_all("automation") if s.state == STATE_OFF and not runs_of(s))
        for state in [s for s in states if has_own_id(s.attributes)]:
            if (last := state.attributes.get("last_triggered")) and (own := async_automation(hass, state.entity_id)):
                draft, current = await library.async_draft(own.raw_config or {}), await index.async_get()
                offs = [] if draft.plan.once else async_still_on(hass, draft, current)
                since = (dt_util.now() - last).total_seconds()
                if steps := [off.step for off in offs if off.timed and since < off.waited + LATE]:
                    entry.async_create_background_task(hass, async_shut_off(hass, steps, current), "shut off")

    entry.async_on_unload(async_at_started(hass, async_finish_paused))
    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, async_changed, _changes_runs))
