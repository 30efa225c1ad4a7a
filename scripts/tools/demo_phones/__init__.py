"""Gives each person a pretend phone, with the entities and the action that the companion app has.

It takes the place of Home Assistant's own `mobile_app`, whose notifier opens an mDNS socket on the network.
"""

from homeassistant.config_entries import SOURCE_IMPORT, ConfigEntry
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry, entity_registry
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import slugify

from custom_components.demo_home.furniture import DEVICES, async_add_devices
from custom_components.demo_home.house import HOUSE, coordinates_of, tracker_of

DOMAIN = "mobile_app"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the phones."""
    for person, spec in HOUSE["people"].items():
        phone = {"person": person, "device_name": spec["phone"]}
        hass.async_create_task(
            hass.config_entries.flow.async_init(DOMAIN, context={"source": SOURCE_IMPORT}, data=phone)
        )
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add one phone, away from home."""
    person, name = entry.data["person"], entry.data["device_name"]
    slug = slugify(name)
    parts = {
        tracker_of(person): {"name": name, "state": coordinates_of(hass, "away")},
        f"notify.{slug}": {"name": name, "person": person},
        f"sensor.{slug}_battery_level": {"name": f"{name} Battery Level", "class": "battery", "unit": "%", "state": 80},
    }
    await async_add_devices(hass, parts, entry)
    device = device_registry.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={(DOMAIN, slug)}, name=name
    )
    for entity_id in parts:
        entity_registry.async_get(hass).async_update_entity(entity_id, device_id=device.id)

    async def push(call: ServiceCall) -> None:
        await hass.data[DEVICES][f"notify.{slug}"].async_send_message(call.data["message"], call.data.get("title"))

    hass.services.async_register("notify", f"{DOMAIN}_{slug}", push)
    return True
