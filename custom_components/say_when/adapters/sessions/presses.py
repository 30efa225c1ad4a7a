"""Listens for a press of any remote, while someone is asked which button they mean."""

import json
import logging
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import trigger
from homeassistant.helpers.event import async_track_state_change_event

from ...const import DOMAIN
from ...core.model.home import NO_ENTITY, Thing
from ...core.output.facts import ABSENT

_LOGGER = logging.getLogger(__name__)


class PressWatch:
    """One for each open question."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Hear nothing yet."""
        self._hass, self._stops = hass, list[CALLBACK_TYPE]()
        self.latest: tuple[str, str] | None = None
        """The remote and the event type."""

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if old and new and old.state not in (new.state, ABSENT[0]) and new.state not in ABSENT:
            self.latest = new.entity_id, str(new.attributes.get("event_type"))

    async def _async_attach(self, remote: Thing) -> None:
        @callback
        def fired(variables: dict[str, Any], _: object = None) -> None:
            self.latest = remote.id, remote.options[int(variables["trigger"]["idx"])]

        configs = [
            {"platform" if key == "trigger" else key: value for key, value in json.loads(own).items()}
            for own in remote.handles
        ]
        try:
            configs = await trigger.async_validate_trigger_config(self._hass, configs)
        except HomeAssistantError as error:
            _LOGGER.debug("Cannot listen to %s: %s", remote.name, error)
            return
        if stop := await trigger.async_initialize_triggers(
            self._hass, configs, fired, DOMAIN, remote.name, _LOGGER.log
        ):
            self._stops.append(stop)

    async def async_start(self, remotes: list[Thing]) -> None:
        """Listen to some remotes."""
        entities = [remote.id for remote in remotes if remote.domain != NO_ENTITY]
        self._stops.append(async_track_state_change_event(self._hass, entities, self._changed))
        for remote in (own for own in remotes if own.domain == NO_ENTITY):
            await self._async_attach(remote)

    @callback
    def async_stop(self) -> None:
        """Stop listening."""
        while self._stops:
            self._stops.pop()()
