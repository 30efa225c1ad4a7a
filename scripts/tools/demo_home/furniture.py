"""Adds the home file's floors, rooms and devices, or brings them up to date."""

import logging
from datetime import timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry, entity_registry, floor_registry, label_registry
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.typing import ConfigType
from homeassistant.setup import async_setup_component
from homeassistant.util.hass_dict import HassKey

from .devices import KINDS, Device
from .house import DOMAIN, HOUSE
from .reports import async_report
from .speech import Speaker, Voice

DEVICES: HassKey[dict[str, Device]] = HassKey(DOMAIN)
_KINDS = KINDS | {"media_player": Speaker, "tts": Voice}
_LOGGER = logging.getLogger(__name__)


async def async_add_devices(
    hass: HomeAssistant, specs: dict[str, dict[str, Any]], entry: ConfigEntry | None = None
) -> None:
    """Add an entity for each line of a home file. With a config entry, they belong to it."""
    for entity_id, spec in specs.items():
        domain = entity_id.partition(".")[0]
        platform = EntityPlatform(
            hass=hass, logger=_LOGGER, domain=domain, platform_name=entry.domain if entry else DOMAIN, platform=None,
            scan_interval=timedelta(days=99), entity_namespace=None,
        )  # fmt: skip
        platform.config_entry = entry
        platform.async_prepare()
        device = hass.data[DEVICES][entity_id] = _KINDS[domain](entity_id, spec, partial(async_report, hass))
        await platform.async_add_entities([device])


@callback
def _add_rooms(hass: HomeAssistant) -> None:
    floors, areas = floor_registry.async_get(hass), area_registry.async_get(hass)
    for name, rooms in HOUSE["floors"].items():
        floor = floors.async_get_floor_by_name(name) or floors.async_create(name)
        for room in rooms:
            area = areas.async_get_or_create(room)
            aliases = area.aliases | set(HOUSE["area_aliases"].get(room, ()))
            areas.async_update(area.id, floor_id=floor.floor_id, aliases=aliases)


@callback
def _describe(hass: HomeAssistant, entity_id: str, spec: dict[str, Any]) -> None:
    labels, changes = label_registry.async_get(hass), dict[str, Any]()
    if "area" in spec:
        changes["area_id"] = area_registry.async_get(hass).async_get_or_create(spec["area"]).id
    if "labels" in spec:
        found = (labels.async_get_label_by_name(name) or labels.async_create(name) for name in spec["labels"])
        changes["labels"] = {label.label_id for label in found}
    if "category" in spec:
        changes["entity_category"] = EntityCategory(spec["category"])
    entity_registry.async_get(hass).async_update_entity(entity_id, **changes)


async def async_furnish(hass: HomeAssistant, config: ConfigType) -> None:
    """Add everything but the phones, and what configuration.yaml holds."""
    specs = {entity_id: spec for entity_id, spec in HOUSE["entities"].items() if entity_id.partition(".")[0] in _KINDS}
    specs["tts.demo_voice"] = {"name": "Demo Voice"}
    registry, hass.data[DEVICES] = entity_registry.async_get(hass), {}
    for gone in [e.entity_id for e in registry.entities.values() if e.platform == DOMAIN and e.unique_id not in specs]:
        registry.async_remove(gone)
    _add_rooms(hass)
    for domain in _KINDS:
        await async_setup_component(hass, domain, config)
    await async_add_devices(hass, specs)
    for entity_id, spec in specs.items():
        _describe(hass, entity_id, spec)
