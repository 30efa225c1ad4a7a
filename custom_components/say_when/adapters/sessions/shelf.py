"""What a caller can name besides things, and the helpers that are made for them."""

import inspect

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant

from ...core.existing.catalogue import Catalogue
from ...core.model.making import HELPERS, Shelf
from ..home.blueprints import async_blueprints
from .permissions import Caller


async def async_shelf(hass: HomeAssistant, caller: Caller, catalogue: Catalogue) -> Shelf:
    """Return the automations that a caller may be told about, and the blueprints."""
    blueprints = await async_blueprints(hass)
    commands = hass.data.get(websocket_api.DOMAIN, {}) if caller.is_admin and not caller.by_model else {}
    makes = frozenset(domain for domain in HELPERS.values() if f"{domain}/create" in commands)
    return Shelf({entry.entity_id: entry.name for entry in catalogue.visible}, blueprints, makes)


async def async_make_helper(hass: HomeAssistant, domain: str, name: str) -> None:
    """Make a helper as the settings page does. No action makes one."""
    handler, _ = hass.data.get(websocket_api.DOMAIN, {}).get(f"{domain}/create", (None, None))
    collection = getattr(getattr(handler and inspect.unwrap(handler), "__self__", None), "storage_collection", None)
    if collection is not None:
        await collection.async_create_item({"name": name[:1].upper() + name[1:]})
