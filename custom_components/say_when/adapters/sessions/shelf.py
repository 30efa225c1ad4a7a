"""What a caller can name besides things, and the helpers that are made for them."""

import inspect
from collections.abc import Mapping
from typing import Any

from homeassistant.components import automation, websocket_api
from homeassistant.components.blueprint import models
from homeassistant.core import HomeAssistant

from ...core.existing.catalogue import Catalogue
from ...core.existing.configs import listed
from ...core.model.making import HELPERS, Blueprint, Input, Shelf
from .permissions import Caller


def _input(key: str, given: Mapping[str, Any]) -> Input:
    selector, options = next(iter((given.get("selector") or {"text": {}}).items()))
    options = options or {}
    filters = [*listed(options.get("entity" if selector == "target" else "filter")), options]

    def wanted(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(str(value) for own in filters for value in listed(own.get(name))))

    return Input(
        key,
        given.get("name") or key.replace("_", " "),
        "phone" if selector == "device" and wanted("integration") == ("mobile_app",) else selector,
        "default" not in given,
        wanted("domain"),
        wanted("device_class"),
        selector == "target" or bool(options.get("multiple")),
        options.get("unit_of_measurement"),
        (options["min"], options["max"]) if options.keys() >= {"min", "max"} else None,
        tuple(own["value"] if isinstance(own, dict) else own for own in options.get("options", ())),
    )


async def async_shelf(hass: HomeAssistant, caller: Caller, catalogue: Catalogue) -> Shelf:
    """Return the automations that a caller may be told about, and the blueprints."""
    installed = await automation.async_get_blueprints(hass).async_get_blueprints()
    blueprints = [
        Blueprint(path, own.name, tuple(_input(key, given or {}) for key, given in own.inputs.items()))
        for path, own in sorted(installed.items())
        if isinstance(own, models.Blueprint)
    ]
    commands = hass.data.get(websocket_api.DOMAIN, {}) if caller.is_admin and not caller.by_model else {}
    makes = frozenset(domain for domain in HELPERS.values() if f"{domain}/create" in commands)
    return Shelf({entry.entity_id: entry.name for entry in catalogue.visible}, blueprints, makes)


async def async_make_helper(hass: HomeAssistant, domain: str, name: str) -> None:
    """Make a helper as the settings page does. No action makes one."""
    handler, _ = hass.data.get(websocket_api.DOMAIN, {}).get(f"{domain}/create", (None, None))
    collection = getattr(getattr(handler and inspect.unwrap(handler), "__self__", None), "storage_collection", None)
    if collection is not None:
        await collection.async_create_item({"name": name[:1].upper() + name[1:]})
