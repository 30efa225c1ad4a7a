"""What the integration's entities share."""

from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity

from . import SayWhenEntry
from .const import DOMAIN


class SayWhenEntity(Entity):
    """An entity of the entry's one device."""

    _attr_has_entity_name = True

    def __init__(self, entry: SayWhenEntry, unique_id: str) -> None:
        """Belong to an entry."""
        self._desk, self._attr_unique_id = entry.runtime_data, unique_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)}, name=entry.title, entry_type=DeviceEntryType.SERVICE
        )
