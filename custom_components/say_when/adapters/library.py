"""Keeps the home's automations read, and says which of them a caller may be told about."""

import asyncio
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from homeassistant.components import automation
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry

from ..core.existing.catalogue import Existing
from ..core.existing.configs import Names
from ..core.model.home import Home
from .home_index import HomeIndex

_AT_A_TIME = 100


@callback
def async_automations(hass: HomeAssistant) -> Iterator[automation.BaseAutomationEntity]:
    """Yield the automations that Home Assistant has loaded."""
    return iter(list(hass.data[automation.DATA_COMPONENT].entities))


@callback
def async_automation(hass: HomeAssistant, entity_id: str) -> automation.BaseAutomationEntity | None:
    """Return one automation."""
    return hass.data[automation.DATA_COMPONENT].get_entity(entity_id)


class Library:
    """Reads an automation again only when it, or the home, has changed."""

    def __init__(self, hass: HomeAssistant, index: HomeIndex) -> None:
        """Start with nothing read."""
        self._hass, self._index = hass, index
        self._read: dict[str, tuple[Any, Existing]] = {}
        self._lock = asyncio.Lock()

    def names(self, home: Home) -> Names:
        """Return what finds the things that a config means."""
        registry = entity_registry.async_get(self._hass)
        return Names(
            home, lambda own: entity_registry.async_resolve_entity_id(registry, own) if len(own) == 32 else None
        )

    async def async_get(self) -> list[Existing]:
        """Return every automation."""
        async with self._lock:
            home = (await self._index.async_get()).home
            names, known = self.names(home), self._read
            loaded = {
                e.entity_id: (e.raw_config, str((e.registry_entry and e.registry_entry.name) or e.name))
                for e in async_automations(self._hass)
                if e.raw_config
            }
            stale = [
                (entity_id, config, name)
                for entity_id, (config, name) in loaded.items()
                if not (old := known.get(entity_id))
                or old[0] is not config
                or old[1].name != name
                or old[1].names.home is not home
            ]

            def read(start: int) -> dict[str, tuple[Any, Existing]]:
                return {
                    i: (config, Existing(i, name, config, names))
                    for i, config, name in stale[start : start + _AT_A_TIME]
                }

            for start in range(0, len(stale), _AT_A_TIME):
                known |= await self._index.async_think(partial(read, start))
            self._read = {entity_id: known[entity_id] for entity_id in loaded}
            return [entry for _, entry in self._read.values()]

    async def async_draft(self, config: Mapping[str, Any], entity_id: str = "") -> Existing:
        """Return a config that has not been saved, read like those that have."""
        return Existing(
            entity_id, str(config.get("alias", "")), config, self.names((await self._index.async_get()).home)
        )
