"""The things that have no entity: remotes with only device triggers, and notifiers that are only an action."""

import json
from collections.abc import Mapping
from contextlib import suppress

from homeassistant.components import device_automation
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry

from ...core.model.home import NO_ENTITY, Thing
from ...core.model.kinds import kinds
from ...core.model.reports import press_style

_NOT_NOTIFIERS = ("send_message", "persistent_notification", "notify")


@callback
def async_notifiers(hass: HomeAssistant) -> list[Thing]:
    """Return the notify actions that are no phone's, such as groups."""
    names = (name for name in hass.services.async_services_for_domain("notify") if not name.startswith("mobile_app_"))
    return [
        Thing(f"notify.{name}", name.replace("_", " ").title(), kinds()["notify"], handles=(f"notify.{name}",))
        for name in names
        if name not in _NOT_NOTIFIERS
    ]


async def async_remotes(hass: HomeAssistant, working: set[str]) -> list[Thing]:
    """Return the remotes among the devices. Those that are `working` have a main entity, and are not asked."""
    devices = {
        own.id: own for own in device_registry.async_get(hass).devices if own.id not in working and not own.disabled
    }
    triggers: Mapping[str, list[dict[str, object]]] = {}
    with suppress(HomeAssistantError):
        sort = device_automation.DeviceAutomationType.TRIGGER
        triggers = await device_automation.async_get_device_automations(hass, sort, devices) if devices else {}
    remotes = []
    for device_id, each in triggers.items():
        device, presses = devices[device_id], [own for own in each if "entity_id" not in own and "subtype" in own]
        options = tuple(f"{own['subtype']} {own['type']}" for own in presses)
        if any(map(press_style, options)) or any(own["type"] == "action" for own in presses):
            configs = (
                {"trigger": "device"} | {k: v for k, v in own.items() if k not in ("platform", "metadata")}
                for own in presses
            )
            remotes.append(
                Thing(
                    f"{NO_ENTITY}.{device_id}", device.name_by_user or device.name or device_id, kinds()[NO_ENTITY],
                    area=device_registry.async_get_effective_area_id(hass, device), device=device_id, options=options,
                    handles=tuple(map(json.dumps, configs)),
                )
            )  # fmt: skip
    return remotes
