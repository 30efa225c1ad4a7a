"""What Home Assistant knows beyond the things that requests can name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ..model.making import Blueprint


@dataclass(frozen=True, slots=True)
class Listed:
    """Any entity, as it stands now."""

    name: str
    state: str
    since: datetime
    attributes: Mapping[str, Any] = field(default_factory=dict)


class Directory:
    """Knows nothing. The adapters have the one that asks Home Assistant."""

    def entity(self, entity_id: str) -> Listed | None:
        """Return an entity that has a state."""
        return None

    def registered_name(self, entity_id: str) -> str | None:
        """Return the name of an entity that is in the registry, even if it is disabled."""
        return None

    def device(self, device_id: str) -> str | None:
        """Return a device's name."""
        return None

    def has_action(self, action: str) -> bool:
        """Return whether an action can be called."""
        return True

    def actions(self, domain: str) -> list[str]:
        """Return the actions of a domain."""
        return []

    def script(self, entity_id: str) -> dict[str, Any] | None:
        """Return a script's config, sealed and tidied, with its sequence under `actions`."""
        return None

    def scene(self, entity_id: str) -> Mapping[str, str]:
        """Return the state that a scene gives each of its entities, where that is known."""
        return {}

    def blueprint(self, entity_id: str) -> Blueprint | None:
        """Return the blueprint that an automation is made from."""
        return None

    def tags(self, entity_id: str) -> tuple[str, ...]:
        """Return the names of an automation's labels, category and area."""
        return ()

    def phrase(self, language: str, domain: str, key: str) -> str | None:
        """Return an integration's own words at a key of its translations, such as `services.reload.name`."""
        return None
