"""Keeps the home's automations read, and says which of them a caller may be told about."""

import asyncio
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from homeassistant.components import automation, script
from homeassistant.config import SCRIPT_CONFIG_PATH
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry

from ...core.existing.catalogue import Existing, differences
from ...core.existing.configs import Names, tidy
from ...core.model.home import Home
from ..home.blueprints import async_blueprints
from ..home.directory import HomeDirectory
from ..home.index import HomeIndex
from .seals import is_sealed
from .secret_values import Sealed, SecretFinder

_AT_A_TIME = 100


@callback
def async_automations(hass: HomeAssistant) -> Iterator[automation.BaseAutomationEntity]:
    """Yield the automations that Home Assistant has loaded."""
    return iter(list(hass.data[automation.DATA_COMPONENT].entities))


@callback
def async_automation(hass: HomeAssistant, entity_id: str) -> automation.BaseAutomationEntity | None:
    """Return one automation."""
    return hass.data[automation.DATA_COMPONENT].get_entity(entity_id)


def _name_of(entity: automation.BaseAutomationEntity, sealed: Sealed) -> str:
    alias = sealed.config.get("alias")
    return str((entity.registry_entry and entity.registry_entry.name) or (alias if is_sealed(alias) else entity.name))


def _still_good(read: Mapping[str, tuple[Any, Existing]], old: Home, names: Names) -> dict[str, tuple[Any, Existing]]:
    if (changed := differences(old, names.home)) is None:
        return {}
    return {i: (config, own) for i, (config, entry) in read.items() if (own := entry.carried_over(names, changed))}


class Library:
    """Reads an automation again only when it, or the home, has changed. Its secrets are sealed first."""

    def __init__(self, hass: HomeAssistant, index: HomeIndex) -> None:
        """Start with nothing read."""
        self._hass, self._index = hass, index
        self._read: dict[str, tuple[Any, Existing]] = {}
        self._sealed: dict[str, tuple[Any, Sealed]] = {}
        self._lock, self._sealing = asyncio.Lock(), asyncio.Lock()
        self._home: Home | None = None
        self._scripts: dict[str, tuple[Any, dict[str, Any]]] = {}
        self.directory = HomeDirectory(hass)

    def names(self, home: Home) -> Names:
        """Return what finds the things that a config means."""
        registry = entity_registry.async_get(self._hass)
        return Names(
            home,
            lambda own: entity_registry.async_resolve_entity_id(registry, own) if len(own) == 32 else None,
            lambda entity_id: state.name if (state := self._hass.states.get(entity_id)) else entity_id,
            self.directory,
        )

    async def _async_read_scripts(self) -> None:
        entities = self._hass.data[script.DOMAIN].entities if script.DOMAIN in self._hass.data else ()
        loaded, known = {e.entity_id: e for e in entities if e.raw_config}, self._scripts
        stale = [
            (i, e.raw_config, e.referenced_blueprint is not None)
            for i, e in loaded.items()
            if i not in known or known[i][0] is not e.raw_config
        ]

        def read() -> dict[str, tuple[Any, dict[str, Any]]]:
            finder = SecretFinder(self._hass.config.config_dir, SCRIPT_CONFIG_PATH)
            sealed = ((i, config, finder.sealed(i, config, blueprint).config) for i, config, blueprint in stale)
            return {
                i: (config, tidy({"variables": own.get("variables"), "actions": own.get("sequence")}))
                for i, config, own in sealed
            }

        if stale:
            known = known | await self._hass.async_add_executor_job(read)
        self._scripts = {entity_id: known[entity_id] for entity_id in loaded}
        self.directory.scripts = {entity_id: config for entity_id, (_, config) in self._scripts.items()}

    async def async_sealed(self) -> dict[str, Sealed]:
        """Return each automation's config with its secrets sealed, by entity id."""
        async with self._sealing:
            known = self._sealed
            loaded = {e.entity_id: (e.raw_config, e) for e in async_automations(self._hass) if e.raw_config}
            stale = [
                (entity_id, config, entity.referenced_blueprint is not None)
                for entity_id, (config, entity) in loaded.items()
                if entity_id not in known or known[entity_id][0] is not config
            ]

            def seal() -> dict[str, tuple[Any, Sealed]]:
                finder = SecretFinder(self._hass.config.config_dir)
                return {i: (config, finder.sealed(i, config, blueprint)) for i, config, blueprint in stale}

            if stale:
                known = known | await self._hass.async_add_executor_job(seal)
            self._sealed = {entity_id: known[entity_id] for entity_id in loaded}
            return {entity_id: sealed for entity_id, (_, sealed) in self._sealed.items()}

    async def async_get(self) -> list[Existing]:
        """Return every automation."""
        async with self._lock:
            home = (await self._index.async_get()).home
            names, known = self.names(home), self._read
            if self._home is not None and self._home is not home:
                known = self._read = await self._index.async_think(partial(_still_good, known, self._home, names))
            self._home = home
            await self._async_read_scripts()
            loaded = {
                entity_id: (sealed.config, _name_of(entity, sealed))
                for entity_id, sealed in (await self.async_sealed()).items()
                if (entity := async_automation(self._hass, entity_id))
            }
            stale = [
                (entity_id, config, name)
                for entity_id, (config, name) in loaded.items()
                if not (old := known.get(entity_id)) or old[0] is not config or old[1].name != name
            ]

            def read(start: int) -> dict[str, tuple[Any, Existing]]:
                return {
                    i: (config, Existing(i, name, config, names))
                    for i, config, name in stale[start : start + _AT_A_TIME]
                }

            if stale:
                self.directory.blueprints = {own.path: own for own in await async_blueprints(self._hass)}
            for start in range(0, len(stale), _AT_A_TIME):
                known |= await self._index.async_think(partial(read, start))
            self._read = {entity_id: known[entity_id] for entity_id in loaded}
            return [entry for _, entry in self._read.values()]

    async def async_draft(self, config: Mapping[str, Any], entity_id: str = "") -> Existing:
        """Return a config that has not been saved, read like those that have."""
        return Existing(
            entity_id, str(config.get("alias", "")), config, self.names((await self._index.async_get()).home)
        )
