"""The remotes' device triggers."""

from typing import Any

import probatio
from homeassistant.components.device_automation import DEVICE_TRIGGER_BASE_SCHEMA, InvalidDeviceAutomationConfig
from homeassistant.components.homeassistant.triggers import event
from homeassistant.core import CALLBACK_TYPE, HomeAssistant

from . import DOMAIN, EVENT

TRIGGER_SCHEMA = DEVICE_TRIGGER_BASE_SCHEMA.extend({probatio.Required("type"): str, probatio.Required("subtype"): str})


async def async_get_triggers(hass: HomeAssistant, device_id: str) -> list[dict[str, Any]]:
    return [
        {"platform": "device", "domain": DOMAIN, "device_id": device_id, "type": kind, "subtype": button}
        for kind, button in hass.data[DOMAIN].get(device_id, ())
    ]


async def async_validate_trigger_config(hass: HomeAssistant, config: dict[str, Any]) -> dict[str, Any]:
    config = TRIGGER_SCHEMA(config)
    if (config["type"], config["subtype"]) not in hass.data[DOMAIN].get(config["device_id"], ()):
        raise InvalidDeviceAutomationConfig(f"device does not have trigger {config['type']} {config['subtype']}")
    return config


async def async_attach_trigger(hass: HomeAssistant, config: dict[str, Any], action: Any, info: Any) -> CALLBACK_TYPE:
    data = {key: config[key] for key in ("device_id", "type", "subtype")}
    listening = event.TRIGGER_SCHEMA({"platform": "event", "event_type": EVENT, "event_data": data})
    return await event.async_attach_trigger(hass, listening, action, info, platform_type="device")
