"""Writes to automations.yaml: checks first, loads afterwards, and puts the file back if it does not load."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.components import automation
from homeassistant.const import STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import Event, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry, issue_registry

from ...const import DOMAIN
from ...core.existing.configs import tidy
from .automations_file import AutomationsFile, Rewrite
from .checks import SaveError
from .library import async_automations
from .seals import fits
from .splice import UnusableFileError

_LOGGER = logging.getLogger(__name__)
_WATCH_SECONDS = 10
NOT_INCLUDED = "not_included"

type Edit = Callable[[bytes], bytes]


def backups_path(hass: HomeAssistant) -> Path:
    """Return the folder of earlier versions of automations.yaml."""
    return Path(hass.config.path(".storage", f"{DOMAIN}_backups"))


class Saver:
    """Whoever writes holds its lock."""

    def __init__(self, hass: HomeAssistant, domain: str = automation.DOMAIN) -> None:
        """Work on the configuration folder's automations.yaml, or on its scenes.yaml or scripts.yaml."""
        self._hass, self._domain, self.lock = hass, domain, asyncio.Lock()
        self._file = AutomationsFile(Path(hass.config.path(f"{domain}s.yaml")), backups_path(hass))
        self._recent: dict[str, tuple[float, Edit]] = {}

    async def async_make_backups_private(self) -> None:
        """Let only the owner read the backups, however they came there."""
        await self._hass.async_add_executor_job(self._file.make_backups_private)

    def entity_id(self, automation_id: str) -> str | None:
        """Return the entity that an automation's id is registered for."""
        return entity_registry.async_get(self._hass).async_get_entity_id(
            automation.DOMAIN, automation.DOMAIN, automation_id
        )

    async def _async_on_file[T](self, work: Callable[[], T]) -> T:
        try:
            return await self._hass.async_add_executor_job(work)
        except UnusableFileError as error:
            raise SaveError(error.code, line=error.line) from error
        except OSError as error:
            raise SaveError("file_write", error=error.strerror or error) from error

    async def async_read[T](self, read: Callable[[bytes], T]) -> T:
        """Return something that is worked out from the file's content, changing nothing."""
        return await self._async_on_file(lambda: read(self._file.read() or b""))

    async def _async_reload(self, automation_id: str | None) -> None:
        # With no id, Home Assistant still leaves alone every automation that has not changed.
        data = {} if automation_id is None else {"id": automation_id}
        try:
            await self._hass.services.async_call(self._domain, "reload", data, blocking=True)
        except HomeAssistantError as error:
            raise SaveError("reload_failed", error=error) from error

    def confirm_added(self, automation_id: str) -> str:
        """Return the entity of an automation that has just been added, if it is running."""
        entity_id = self.entity_id(automation_id)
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

    def confirm_loaded(self, config: Mapping[str, Any]) -> str:
        """Return the entity that has a sealed config, if Home Assistant has accepted it."""
        entities = async_automations(self._hass)
        own = (e for e in entities if e.unique_id == config.get("id") and fits(config, tidy(e.raw_config or {})))
        state = next((self._hass.states.get(entity.entity_id) for entity in own), None)
        if state is None or state.state == STATE_UNAVAILABLE:
            raise SaveError("reload_failed", error=STATE_UNAVAILABLE)
        return state.entity_id

    async def async_write[T](
        self, edit: Edit, automation_id: str | None, confirm: Callable[[], T]
    ) -> tuple[Rewrite, T]:
        """Change the file and load the automation. Unless that is confirmed, both are put back."""
        rewrite = await self._async_on_file(partial(self._file.rewrite, edit))
        try:
            await self._async_reload(automation_id)
            confirmed = confirm()
        except SaveError:
            try:
                if not await self._async_on_file(partial(self._file.take_back, rewrite)):
                    raise SaveError("file_busy") from None
                await self._async_reload(automation_id)
            except SaveError as error:
                _LOGGER.warning("Could not take a change to automation %s back: %s", automation_id, error)
            raise
        self._recent.pop(automation_id or "", None)
        return rewrite, confirmed

    def watch(self, automation_id: str, again: Edit) -> None:
        """For a few seconds, be ready to make a change again. `again` leaves alone a file that still has it."""
        self._recent[automation_id] = (time.monotonic(), again)

    async def async_mend_after_editor(self, _: Event) -> None:
        """Write again what the editor has just overwritten.

        The editor reads the whole file, and writes it back a moment later. It knows nothing of a save in between.
        """
        async with self.lock:
            self._recent = {
                key: kept for key, kept in self._recent.items() if time.monotonic() - kept[0] < _WATCH_SECONDS
            }
            for automation_id, (_saved_at, again) in self._recent.items():
                try:
                    await self._async_on_file(partial(self._file.rewrite, again))
                except SaveError as error:
                    _LOGGER.error("%s was overwritten and could not be written again: %s", automation_id, error)
