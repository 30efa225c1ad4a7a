"""Puts the panel in the sidebar, in a Home Assistant that has a frontend."""

from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN

_BUNDLE = Path(__file__).parent / "www" / "panel.js"
_URL = f"/{DOMAIN}/panel.js"
_PATH = "say-when"
_SERVED: HassKey[bool] = HassKey(f"{DOMAIN}_panel_served")


async def async_add_panel(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Show it for as long as an entry is loaded."""
    if frontend.DOMAIN not in hass.config.components:
        return
    if not hass.data.get(_SERVED):  # a route cannot be taken away again
        hass.data[_SERVED] = True
        await hass.http.async_register_static_paths([StaticPathConfig(_URL, str(_BUNDLE), cache_headers=False)])
    written = (await hass.async_add_executor_job(_BUNDLE.stat)).st_mtime
    await panel_custom.async_register_panel(
        hass, _PATH, "say-when-panel", "Say When", "mdi:message-flash", module_url=f"{_URL}?v={written:.0f}"
    )
    entry.async_on_unload(lambda: frontend.async_remove_panel(hass, _PATH))
