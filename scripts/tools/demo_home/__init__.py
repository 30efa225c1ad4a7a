"""Furnishes the demo with the test house's pretend devices."""

import voluptuous as vol
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .furniture import DEVICES, async_furnish
from .house import DOMAIN, HOUSE, coordinates_of, tracker_of

CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
# YAML reads a bare `on` or `off` as a boolean.
_VALUE = vol.All(lambda value: ("off", "on")[value] if isinstance(value, bool) else value, cv.string)
_PUT_SCHEMA = vol.Schema({vol.Required("entity_id"): cv.entity_id, vol.Required("value"): _VALUE})


@callback
def _put(call: ServiceCall) -> None:
    entity_id, value, devices = call.data["entity_id"], call.data["value"], call.hass.data[DEVICES]
    if entity_id in HOUSE["people"]:
        devices[tracker_of(entity_id)].put(coordinates_of(call.hass, value))
        return
    try:
        devices[entity_id].put(value)
    except (KeyError, ValueError) as error:
        raise ServiceValidationError(f"The demo cannot set {entity_id} to {value}.") from error


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the rooms and the devices, and an action that changes them."""
    await async_furnish(hass, config)
    hass.services.async_register(DOMAIN, "put", _put, _PUT_SCHEMA)
    return True
