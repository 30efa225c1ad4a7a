"""Checks an automation first: Home Assistant's validator passes missing entities and invented actions."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

import probatio
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_translations

from ...const import DOMAIN
from ...core.existing.configs import Config
from .seals import keeps_seals_in_place
from .secret_values import Sealed

_ENTITY_KEYS = ("entity_id", "media_player_entity_id", "zone", "snapshot_entities")

_ACTION_KEYS = ("action", "service")
_PAYLOADS = ("data", "data_template", "event_data")
"""In these, `action` is the id of a notification's button."""


class SaveError(HomeAssistantError):
    """An automation could not be saved; the draft is kept."""

    def __init__(self, key: str, **placeholders: object) -> None:
        """Name the translated message, and fill it in."""
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={name: str(value) for name, value in placeholders.items()},
        )


def invalid(key: str, **placeholders: str) -> ServiceValidationError:
    """Return a translated error about a caller's input."""
    return ServiceValidationError(translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders)


def values_at(config: Any, keys: tuple[str, ...], outside: tuple[str, ...] = ()) -> Iterator[str]:
    """Yield the strings under some keys, at any depth that is outside some others."""
    if isinstance(config, Mapping):
        for key, value in config.items():
            if key in keys:
                yield from (v for v in (value if isinstance(value, list) else [value]) if isinstance(v, str))
            yield from values_at(value, keys, outside) if key not in outside else ()
    elif isinstance(config, list):
        for item in config:
            yield from values_at(item, keys, outside)


def missing_entities(hass: HomeAssistant, config: Mapping[str, Any]) -> list[str]:
    """Return the entities that an automation names and Home Assistant does not have."""
    named = {value for value in values_at(config, _ENTITY_KEYS) if valid_entity_id(value)}
    # The scenes that remember how things stood are made as the automation runs.
    return sorted(e for e in named if hass.states.get(e) is None and not e.startswith("scene.say_when_"))


async def async_check_change(hass: HomeAssistant, before: Config, after: Config, sealed: Sealed) -> None:
    """Raise if a change brings in something that does not exist, or leaves what Home Assistant does not accept."""
    if missing := set(missing_entities(hass, after)) - set(missing_entities(hass, before)):
        raise SaveError("missing_entity", entities=", ".join(sorted(missing)))
    if not keeps_seals_in_place(before, after):
        raise SaveError("secret_moved")
    actions = {*values_at(after, _ACTION_KEYS, _PAYLOADS)} - {*values_at(before, _ACTION_KEYS, _PAYLOADS)}
    try:
        await _async_validate(hass, sealed.opened(after), actions)
    except SaveError as error:
        # Home Assistant's reason may quote a value.
        if sealed.values and error.translation_key == "invalid_automation":
            raise SaveError("invalid_with_secret") from None
        raise


async def async_check(hass: HomeAssistant, config: Mapping[str, Any]) -> None:
    """Raise unless everything that an automation names exists, and Home Assistant accepts it."""
    if missing := missing_entities(hass, config):
        raise SaveError("missing_entity", entities=", ".join(missing))
    await _async_validate(hass, config, values_at(config, ("action",), _PAYLOADS))


async def _async_validate(hass: HomeAssistant, config: Mapping[str, Any], actions: Iterable[str]) -> None:
    for action in actions:
        domain, _, name = action.partition(".")
        if not hass.services.has_service(domain, name):
            raise SaveError("missing_action", action=action)
    try:
        await async_validate_config_item(hass, str(config.get("id")), deepcopy(dict(config)))
    except (probatio.Invalid, HomeAssistantError) as error:
        raise SaveError("invalid_automation", error=error) from error


async def async_in_language(hass: HomeAssistant, error: HomeAssistantError, language: str) -> str:
    """Return an error's message in a speaker's language, without its full stop."""
    messages = await async_get_translations(hass, language, "exceptions", [DOMAIN])
    message = messages.get(f"component.{DOMAIN}.exceptions.{error.translation_key}.message")
    return message.format_map(error.translation_placeholders or {}).rstrip(".") if message else str(error)
