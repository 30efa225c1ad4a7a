"""A pretend integration whose remotes, like ZHA's, have device triggers and no event entities."""

from pathlib import Path
from typing import Any

from homeassistant import core, loader

DOMAIN = "zigbee_stick"
EVENT = f"{DOMAIN}_event"
PREFIX = "remote_button_"
PRESSES = ["short_press", "double_press", "long_press", "long_release"]


def install(hass: core.HomeAssistant) -> None:
    """Let Home Assistant's loader find this folder as an integration that is set up."""
    folder = Path(__file__).parent
    manifest = {"domain": DOMAIN, "name": "Zigbee Stick", "version": "1.0.0", "is_built_in": False}
    hass.data[loader.DATA_INTEGRATIONS][DOMAIN] = loader.Integration(
        hass, __name__, folder, manifest, {"__init__.py", "device_trigger.py"}
    )
    hass.data[DOMAIN] = {}
    hass.config.components.add(DOMAIN)


def pair(hass: core.HomeAssistant, device_id: str, spec: dict[str, Any]) -> None:
    presses = spec.get("presses", PRESSES)
    hass.data[DOMAIN][device_id] = [(PREFIX + press, button) for button in spec["buttons"] for press in presses]


def press(hass: core.HomeAssistant, device_id: str, value: str) -> None:
    """Send a press such as "short_press turn_on"."""
    how, button = value.split()
    kind = PREFIX + how.removeprefix(PREFIX)
    if (kind, button) not in hass.data[DOMAIN][device_id]:
        raise ValueError(f"the remote has no {value}")
    hass.bus.async_fire(EVENT, {"device_id": device_id, "type": kind, "subtype": button})
