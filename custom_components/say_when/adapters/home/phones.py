"""Which phones are whose, and how each is sent a message."""

from collections import Counter

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry
from homeassistant.util import slugify

_APPLE = ("iOS", "iPadOS", "macOS", "watchOS")


def _action_of(app: ConfigEntry) -> str:
    return "notify." + slugify(f"mobile_app_{app.data.get('device_name', '')}")


class Phones:
    """The companion apps as they are registered now."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Look them up."""
        self._hass, self._registry = hass, entity_registry.async_get(hass)
        self._apps = hass.config_entries.async_entries("mobile_app", include_disabled=False)
        self.shared = {action for action, count in Counter(map(_action_of, self._apps)).items() if count > 1}
        """The actions of phones with one name. Each reaches whichever of them was loaded last."""
        self.notifiers = {
            _action_of(app): entity_id
            for app in self._apps
            if _action_of(app) not in self.shared and (entity_id := self._notifier_of(app))
        }
        """For each other phone's action, its notify entity."""
        self.apple = frozenset(_action_of(app) for app in self._apps if app.data.get("os_name") in _APPLE)

    def _parts_of(self, app: ConfigEntry) -> list[entity_registry.RegistryEntry]:
        return entity_registry.async_entries_for_config_entry(self._registry, app.entry_id)

    def _notifier_of(self, app: ConfigEntry) -> str | None:
        states = (self._hass.states.get(part.entity_id) for part in self._parts_of(app) if part.domain == "notify")
        return next((state.entity_id for state in states if state and not state.attributes.get("restored")), None)

    def _handle_of(self, app: ConfigEntry) -> str | None:
        action, notifier = _action_of(app), self._notifier_of(app)
        if action not in self.shared and self._hass.services.has_service(*action.split(".")):
            return action
        return notifier and f"entity:{notifier}"

    @callback
    def async_of(self, person: State) -> tuple[set[str], tuple[str, ...]]:
        """Return the devices that are a person's phones, and the ways to notify them."""
        trackers = (self._registry.async_get(tracker) for tracker in person.attributes.get("device_trackers", ()))
        tracked, user = {entry.config_entry_id for entry in trackers if entry}, person.attributes.get("user_id")
        # A tablet may be logged in as the same user; the phone is the one that tells where they are.
        own = [app for app in self._apps if app.entry_id in tracked] or [
            app for app in self._apps if user and app.data.get("user_id") == user
        ]
        devices = {part.device_id for app in own for part in self._parts_of(app) if part.device_id}
        return devices, tuple(filter(None, map(self._handle_of, own)))
