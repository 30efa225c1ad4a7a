"""Switches automations off and on, at once and when a timed pause begins or ends."""

import asyncio
from collections import deque
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from homeassistant.components import automation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CALL_SERVICE, EVENT_STATE_CHANGED, EVENT_STATE_REPORTED, STATE_OFF, STATE_ON
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_time
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..stores.journal import Journal
from ..stores.store import Kept
from .checks import SaveError
from .library import async_automation

_CALLS_KEPT = 50


@callback
def _turns_off(data: Mapping[str, Any]) -> bool:
    return (data["domain"], data["service"]) == (automation.DOMAIN, "turn_off")


class Pauses:
    """The times are kept in the journal, so that a pause ends even after a restart. A switch by hand outranks them."""

    def __init__(self, hass: HomeAssistant, store: Kept[Journal], lock: asyncio.Lock) -> None:
        """Wait for nothing yet. Whoever sets a pause holds the lock."""
        self._hass, self._store, self._lock = hass, store, lock
        self._cancel: CALLBACK_TYPE | None = None
        self._own = Context()
        self._turning_off = deque[str](maxlen=_CALLS_KEPT)

    @callback
    def async_follow(self, entry: ConfigEntry) -> None:
        """Keep the times, and notice switching by hand, for as long as an entry is loaded."""
        listen = self._hass.bus.async_listen
        for cancel in (
            listen(EVENT_CALL_SERVICE, self._called, _turns_off),
            listen(EVENT_STATE_CHANGED, self._changed, self._is_paused),
            listen(EVENT_STATE_REPORTED, self._reported, self._is_paused),
            async_at_started(self._hass, self._async_wake),
            self._stop_waiting,
        ):
            entry.async_on_unload(cancel)

    @callback
    def _is_paused(self, data: Mapping[str, Any]) -> bool:
        moments = self._store.data.pauses.get(data["entity_id"])
        return moments is not None and moments[0] is None

    @callback
    def _called(self, event: Event[Any]) -> None:
        self._turning_off.append(event.context.id)

    @callback
    def _changed(self, event: Event[Any]) -> None:
        # A reload takes an automation away and brings it back, which is no switch.
        states = {state and state.state for state in (event.data["old_state"], event.data["new_state"])}
        if states == {STATE_ON, STATE_OFF}:
            self._give_way(event)

    @callback
    def _reported(self, event: Event[Any]) -> None:
        # Switching off what is off changes no state: only the call's context tells it from any other report.
        if event.context.id in self._turning_off:
            self._give_way(event)

    @callback
    def _give_way(self, event: Event[Any]) -> None:
        if event.context.id != self._own.id:
            self._store.data.pauses.pop(event.data["entity_id"], None)
            self._store.async_save_within(0)

    async def _async_switch(self, entity_id: str, on: bool) -> None:
        # What it has begun must finish: a pause does not leave the sprinklers running.
        action, data = ("turn_on", {}) if on else ("turn_off", {"stop_actions": False})
        self._own = Context()
        await self._hass.services.async_call(
            automation.DOMAIN, action, {"entity_id": entity_id, **data}, blocking=True, context=self._own
        )

    async def async_set(self, entity_id: str, on: bool, timed: Sequence[str | None] | None) -> None:
        """Switch an automation, and note when its pause begins and ends, if it does so by itself."""
        if async_automation(self._hass, entity_id) is None:
            raise SaveError("changed_since")
        await self._async_switch(entity_id, on)
        self._store.data.pauses.pop(entity_id, None)
        if timed:
            self._store.data.pauses[entity_id] = list(timed)
        await self._async_catch_up()

    async def _async_wake(self, _: object) -> None:
        async with self._lock:
            await self._async_catch_up()

    async def _async_catch_up(self) -> None:
        """Carry out what is due, and wait for what is next."""
        pauses, now, coming = self._store.data.pauses, dt_util.now(), list[datetime]()
        for entity_id in list(pauses):
            if (moments := pauses.get(entity_id)) is None:
                continue  # switched by hand, while another was being switched here
            start, until = (datetime.fromisoformat(moment) if moment else None for moment in moments)
            over = until is None or until <= now
            if over or (start and start <= now):
                # One that is off before its pause has begun was switched off by someone, and stays so.
                overruled = start is not None and self._hass.states.is_state(entity_id, STATE_OFF)
                moments[0] = start = None
                if over or overruled:
                    del pauses[entity_id]
                if not overruled and async_automation(self._hass, entity_id):
                    await self._async_switch(entity_id, over)
                self._store.async_save_within(0)
            coming += [start or until] if until and entity_id in pauses else []
        self._stop_waiting()
        if coming:
            self._cancel = async_track_point_in_time(self._hass, self._async_wake, min(coming))

    @callback
    def _stop_waiting(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None
