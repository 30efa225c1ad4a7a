"""Saves an automation: checks it, writes it, loads it, and puts the file back if it does not load."""

import asyncio
import logging
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from homeassistant.components import automation
from homeassistant.config import AUTOMATION_CONFIG_PATH
from homeassistant.const import STATE_ON
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry, issue_registry

from ..const import DOMAIN
from ..core.output.automation import as_yaml
from .automations_file import AutomationsFile, Change
from .checks import SaveError, async_check
from .splice import UnusableFileError

_LOGGER = logging.getLogger(__name__)
_WATCH_SECONDS = 10
_BEHAVIOUR = ("triggers", "conditions", "actions", "mode")
NOT_INCLUDED = "not_included"


def backups_path(hass: HomeAssistant) -> Path:
    """Return the folder of earlier versions of automations.yaml."""
    return Path(hass.config.path(".storage", f"{DOMAIN}_backups"))


class Saver:
    """Saves one automation at a time."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Work on the configuration folder's automations.yaml."""
        self._hass = hass
        self._file = AutomationsFile(Path(hass.config.path(AUTOMATION_CONFIG_PATH)), backups_path(hass))
        self._lock = asyncio.Lock()
        self._recent: dict[str, tuple[float, str]] = {}

    def _entity_id(self, automation_id: str) -> str | None:
        return entity_registry.async_get(self._hass).async_get_entity_id(
            automation.DOMAIN, automation.DOMAIN, automation_id
        )

    @callback
    def async_twin_of(self, config: Mapping[str, Any]) -> str | None:
        """Return an automation that is switched on and does exactly the same."""
        if any(trigger["trigger"] == "event" for trigger in config["triggers"]):
            return None  # what runs as it is saved has already run
        for entity in self._hass.data[automation.DATA_COMPONENT].entities:
            raw = entity.raw_config or {}
            if all(raw.get(key) == config[key] for key in _BEHAVIOUR) and entity.is_on:
                return entity.entity_id
        return None

    async def _async_write(self, item: str) -> Change:
        try:
            return await self._hass.async_add_executor_job(self._file.add, item)
        except UnusableFileError as error:
            raise SaveError(error.code, line=error.line) from error
        except OSError as error:
            raise SaveError("file_write", error=error.strerror or error) from error

    async def _async_load(self, automation_id: str) -> str:
        try:
            await self._hass.services.async_call(automation.DOMAIN, "reload", {"id": automation_id}, blocking=True)
        except HomeAssistantError as error:
            raise SaveError("reload_failed", error=error) from error
        entity_id = self._entity_id(automation_id)
        state = self._hass.states.get(entity_id) if entity_id else None
        if state is None:
            issue_registry.async_create_issue(
                self._hass, DOMAIN, NOT_INCLUDED, is_fixable=False, is_persistent=True,
                severity=issue_registry.IssueSeverity.ERROR, translation_key=NOT_INCLUDED,
            )  # fmt: skip
            raise SaveError(NOT_INCLUDED)
        issue_registry.async_delete_issue(self._hass, DOMAIN, NOT_INCLUDED)
        if state.state != STATE_ON and not state.attributes.get("last_triggered"):
            entity_registry.async_get(self._hass).async_remove(state.entity_id)
            raise SaveError("reload_failed", error=state.state)
        return state.entity_id

    async def async_save(self, config: Mapping[str, Any]) -> str:
        """Return the entity id of the automation, once Home Assistant has loaded it."""
        async with self._lock:
            if twin := self.async_twin_of(config):
                return twin
            await async_check(self._hass, config)
            item = as_yaml(dict(config))
            change = await self._async_write(item)
            try:
                entity_id = await self._async_load(config["id"])
            except SaveError:
                try:
                    restored = await self._hass.async_add_executor_job(self._file.take_back, change)
                except OSError:
                    restored = False
                if not restored:
                    _LOGGER.warning("Could not take automation %s back out of %s", config["id"], self._file.path)
                raise
            self._recent[config["id"]] = (time.monotonic(), item)
            return entity_id

    async def async_mend_after_editor(self, _: Event) -> None:
        """Write again what the editor has just overwritten.

        The editor reads the whole file, and writes it back a moment later. It knows nothing of a save in between.
        """
        async with self._lock:
            self._recent = {
                key: kept for key, kept in self._recent.items() if time.monotonic() - kept[0] < _WATCH_SECONDS
            }
            content = await self._hass.async_add_executor_job(self._file.read) if self._recent else None
            for automation_id, (_saved_at, item) in self._recent.items():
                entity_id = self._entity_id(automation_id)
                loaded = entity_id is not None and self._hass.data[automation.DATA_COMPONENT].get_entity(entity_id)
                if loaded and automation_id.encode() not in (content or b""):
                    try:
                        await self._async_write(item)
                    except SaveError as error:
                        _LOGGER.error("%s was overwritten and could not be written again: %s", entity_id, error)
