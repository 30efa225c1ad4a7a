"""Furnishes the demo with the test house's pretend devices."""

import logging
from datetime import timedelta
from pathlib import Path

import yaml
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry, entity_registry, floor_registry
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.typing import ConfigType
from homeassistant.setup import async_setup_component

# scripts/demo copies these two beside this file.
from .devices import KINDS

DOMAIN = "demo_home"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
HOUSE = yaml.safe_load(Path(__file__).with_name("house.yaml").read_text(encoding="utf-8"))
_LOGGER = logging.getLogger(__name__)


def _place(zone: str) -> str:
    return f"{HOUSE['latitude'] + (0 if zone == 'home' else 1)},{HOUSE['longitude']}"


def _tracker(person: str) -> str:
    return f"device_tracker.{person.partition('.')[2]}"


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the rooms and the devices, and an action that changes them."""
    floors, areas, entities = (
        floor_registry.async_get(hass),
        area_registry.async_get(hass),
        entity_registry.async_get(hass),
    )
    for name, rooms in HOUSE["floors"].items():
        floor = floors.async_get_floor_by_name(name) or floors.async_create(name)
        for room in rooms:
            areas.async_update(areas.async_get_or_create(room).id, floor_id=floor.floor_id)
    specs = {entity_id: spec for entity_id, spec in HOUSE["entities"].items() if entity_id.partition(".")[0] in KINDS}
    specs |= {
        _tracker(person): {"name": spec["phone"], "state": _place("away")} for person, spec in HOUSE["people"].items()
    }
    devices = {
        e: KINDS[e.partition(".")[0]](e, spec, lambda *what: _LOGGER.info("%s %s %s", *what))
        for e, spec in specs.items()
    }
    for domain in sorted({entity_id.partition(".")[0] for entity_id in devices}):
        await async_setup_component(hass, domain, config)
        platform = EntityPlatform(
            hass=hass, logger=_LOGGER, domain=domain, platform_name=DOMAIN, platform=None,
            scan_interval=timedelta(days=99), entity_namespace=None,
        )  # fmt: skip
        platform.async_prepare()
        await platform.async_add_entities(device for e, device in devices.items() if e.startswith(f"{domain}."))
    for entity_id, spec in specs.items():
        if "area" in spec:
            entities.async_update_entity(entity_id, area_id=areas.async_get_or_create(spec["area"]).id)

    async def put(call: ServiceCall) -> None:
        entity_id, value = call.data["entity_id"], str(call.data["value"])
        if entity_id in HOUSE["people"]:
            entity_id, value = _tracker(entity_id), _place(value)
        try:
            devices[entity_id].put(value)
        except (KeyError, ValueError) as error:
            raise ServiceValidationError(f"The demo cannot set {entity_id} to {value}.") from error

    hass.services.async_register(DOMAIN, "put", put)
    return True
