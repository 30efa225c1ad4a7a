"""Answers the core's questions about any entity, device, action, script or scene. A thread may ask them."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components import automation
from homeassistant.components.homeassistant.scene import DATA_PLATFORM
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry, category_registry, device_registry, entity_registry, label_registry
from homeassistant.helpers.service import async_get_cached_service_description
from homeassistant.helpers.translation import async_get_cached_translations

from ...core.existing.directory import Directory, Listed
from ...core.model.making import Blueprint


class HomeDirectory(Directory):
    """Only looks single keys up in Home Assistant's tables, and changes none."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with no scripts or blueprints: the library reads those."""
        self._hass = hass
        self._entities, self._devices = entity_registry.async_get(hass), device_registry.async_get(hass)
        self._labels, self._areas = label_registry.async_get(hass), area_registry.async_get(hass)
        self._categories = category_registry.async_get(hass)
        self.scripts: Mapping[str, dict[str, Any]] = {}
        self.blueprints: Mapping[str, Blueprint] = {}

    def entity(self, entity_id: str) -> Listed | None:
        """Return an entity that has a state."""
        state = self._hass.states.get(entity_id)
        return Listed(state.name, state.state, state.last_changed, state.attributes) if state else None

    def registered_name(self, entity_id: str) -> str | None:
        """Return the name of an entity that is in the registry, even if it is disabled."""
        entry = self._entities.async_get(entity_id)
        return (entry.name or entry.original_name or entity_id) if entry else None

    def device(self, device_id: str) -> str | None:
        """Return a device's name."""
        device = self._devices.async_get(device_id)
        return (device.name_by_user or device.name or device_id) if device else None

    def has_action(self, action: str) -> bool:
        """Return whether an action can be called."""
        domain, _, name = action.partition(".")
        return self._hass.services.has_service(domain, name)

    def actions(self, domain: str) -> list[str]:
        """Return the actions of a domain."""
        return [f"{domain}.{name}" for name in self._hass.services.async_services_for_domain(domain)]

    def script(self, entity_id: str) -> dict[str, Any] | None:
        """Return a script's config, sealed and tidied, with its sequence under `actions`."""
        # Its action goes by its key in the file, even once its entity has been renamed.
        renamed = self._entities.async_get_entity_id("script", "script", entity_id.partition(".")[2])
        return self.scripts.get(entity_id) or self.scripts.get(renamed or "")

    def scene(self, entity_id: str) -> Mapping[str, str]:
        """Return the state that a scene gives each of its entities, where that is known."""
        platform = self._hass.data.get(DATA_PLATFORM)
        entity = platform and platform.entities.get(entity_id)
        return {own: state.state for own, state in entity.scene_config.states.items()} if entity else {}

    def blueprint(self, entity_id: str) -> Blueprint | None:
        """Return the blueprint that an automation is made from."""
        entity = self._hass.data[automation.DATA_COMPONENT].get_entity(entity_id)
        return self.blueprints.get(entity.referenced_blueprint or "") if entity else None

    def tags(self, entity_id: str) -> tuple[str, ...]:
        """Return the names of an automation's labels, category and area."""
        if (entry := self._entities.async_get(entity_id)) is None:
            return ()
        category = entry.categories.get(automation.DOMAIN, "")
        found = (
            *map(self._labels.async_get_label, sorted(entry.labels)),
            self._categories.async_get_category(scope=automation.DOMAIN, category_id=category),
            self._areas.async_get_area(entry.area_id or ""),
        )
        return tuple(own.name for own in found if own)

    def phrase(self, language: str, domain: str, key: str) -> str | None:
        """Return an integration's own words, in the home's language if they are not loaded in another."""
        category, *path = key.split(".")
        for own in (language, self._hass.config.language) if domain else ():
            if words := async_get_cached_translations(self._hass, own, category, domain).get(
                f"component.{domain}.{key}"
            ):
                return words
        # An integration without translations describes its actions in services.yaml.
        found: Any = (
            async_get_cached_service_description(self._hass, domain, path[0]) if category == "services" else None
        )
        for step in path[1:]:
            found = found.get(step) if isinstance(found, dict) else None
        return found if isinstance(found, str) and found else None
