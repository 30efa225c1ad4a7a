"""Switches automations off and on, at once and when a timed pause begins or ends."""

from collections.abc import Sequence
from datetime import datetime

from homeassistant.components import automation
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_time
from homeassistant.util import dt as dt_util

from .checks import SaveError
from .journal import Journal
from .library import async_automation
from .stores import Kept


class Pauses:
    """The times are kept in the journal, so that a pause ends even after a restart."""

    def __init__(self, hass: HomeAssistant, store: Kept[Journal]) -> None:
        """Wait for nothing yet."""
        self._hass, self._store = hass, store
        self._cancel: CALLBACK_TYPE | None = None

    async def _async_switch(self, entity_id: str, on: bool) -> None:
        # What it has begun must finish: a pause does not leave the sprinklers running.
        action, data = ("turn_on", {}) if on else ("turn_off", {"stop_actions": False})
        await self._hass.services.async_call(automation.DOMAIN, action, {"entity_id": entity_id, **data}, blocking=True)

    async def async_set(self, entity_id: str, on: bool, timed: Sequence[str | None] | None) -> None:
        """Switch an automation, and note when its pause begins and ends, if it does so by itself."""
        if async_automation(self._hass, entity_id) is None:
            raise SaveError("changed_since")
        await self._async_switch(entity_id, on)
        self._store.data.pauses.pop(entity_id, None)
        if timed:
            self._store.data.pauses[entity_id] = list(timed)
        await self.async_catch_up()

    async def async_catch_up(self, _: object = None) -> None:
        """Carry out what is due, and wait for what is next."""
        pauses, now, coming = self._store.data.pauses, dt_util.now(), list[datetime]()
        for entity_id, moments in list(pauses.items()):
            start, until = (datetime.fromisoformat(moment) if moment else None for moment in moments)
            over = until is None or until <= now
            if over or (start and start <= now):
                pauses[entity_id][0] = start = None
                if over:
                    del pauses[entity_id]
                if async_automation(self._hass, entity_id):
                    await self._async_switch(entity_id, over)
                self._store.async_save_within(0)
            coming += [] if over or until is None else [start or until]
        self.async_stop()
        if coming:
            self._cancel = async_track_point_in_time(self._hass, self.async_catch_up, min(coming))

    @callback
    def async_stop(self) -> None:
        """Wait no longer."""
        if self._cancel:
            self._cancel()
        self._cancel = None
