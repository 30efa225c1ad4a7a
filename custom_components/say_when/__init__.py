"""Say When: say what should happen and when, and get a working automation."""

import shutil

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .adapters.home.pipelines import async_watch_pipelines
from .adapters.readers.encoder import cache_path
from .adapters.saving.missing_parts import async_clear_issues, async_watch
from .adapters.saving.saver import NOT_INCLUDED, backups_path
from .adapters.sessions.dialogues import Dialogues
from .const import DOMAIN
from .llm_api import async_register_api
from .panel import async_add_panel
from .services import async_setup_services
from .websocket import async_setup_websocket

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.CONVERSATION, Platform.SENSOR]

type SayWhenEntry = ConfigEntry[Dialogues]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions and the websocket commands."""
    async_setup_services(hass)
    async_setup_websocket(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: SayWhenEntry) -> bool:
    """Index the home, and add the conversation agent and the panel."""
    dialogues = entry.runtime_data = Dialogues(hass, entry)
    await dialogues.async_open()
    async_watch(hass, entry, dialogues.proposals.library, dialogues.safer_forms.async_look)
    async_watch_pipelines(hass, entry)
    await async_add_panel(hass, entry)
    entry.async_on_unload(async_register_api(hass, dialogues))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: SayWhenEntry) -> bool:
    """Take the agent away. Saved automations go on working."""
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await entry.runtime_data.async_close()
        async_clear_issues(hass, lambda issue_id: issue_id != NOT_INCLUDED)
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: SayWhenEntry) -> None:
    """Leave nothing behind but the user's automations."""
    async_clear_issues(hass)
    await Dialogues(hass, entry).async_erase()
    for folder in (backups_path(hass), cache_path(hass)):
        await hass.async_add_executor_job(shutil.rmtree, folder, True)
