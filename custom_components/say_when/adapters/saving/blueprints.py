"""Finds how an automation is written: in full, as the inputs of a blueprint, or in another file."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import probatio
from homeassistant.components import automation
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ...core.existing.configs import at, tidy
from ...core.model.change import Change
from ..home.blueprints import async_blueprints
from .checks import SaveError
from .entries import entries_in, is_literal, position_of, same
from .saver import Saver
from .seals import fits
from .splice import decoded

_OWN_KEYS = ("alias", "description")


async def _async_with_inputs(hass: HomeAssistant, written: dict[str, Any], change: Change) -> dict[str, Any]:
    """Return a blueprint's entry with the inputs that bring a change about, if any do."""
    after, new = change.after or {}, deepcopy(written)
    new |= {key: after[key] for key in _OWN_KEYS if after.get(key) != (change.before or {}).get(key)}
    blueprints = (own for own in await async_blueprints(hass) if own.path == written["use_blueprint"]["path"])
    for wanted in (wanted for blueprint in blueprints for wanted in blueprint.inputs):
        for path in wanted.uses:
            with suppress(LookupError, TypeError):
                if (value := at(after, path)) != at(change.before, path):
                    new["use_blueprint"].setdefault("input", {})[wanted.key] = value
    try:
        result = await async_validate_config_item(hass, str(written.get("id")), deepcopy(new))
    except probatio.Invalid, HomeAssistantError:
        result = None
    if result is None or not fits(after, tidy(result.raw_config or {})):
        raise SaveError("blueprint_decides")
    return new


async def async_as_written(
    hass: HomeAssistant, saver: Saver, entity: automation.BaseAutomationEntity, change: Change
) -> tuple[dict[str, Any], dict[str, Any] | None]:
    """Return an automation's entry in automations.yaml as it is, and as a change would leave it."""
    before, blueprint = change.before or {}, entity.referenced_blueprint is not None

    def find(content: bytes) -> Any:
        root = entries_in(decoded(content)[1])
        if blueprint and "id" not in before:
            named = [
                v
                for v in root.value
                if isinstance(v, dict) and "use_blueprint" in v and v.get("alias") == before.get("alias")
            ]
            return named[0] if len(named) == 1 else None
        return None if (position := position_of(root, before)) is None else root.value[position]

    if (written := await saver.async_read(find)) is None:
        files = (getattr(value, "__config_file__", None) for value in (entity.raw_config or {}).values())
        name = Path(next(filter(None, files), "configuration.yaml"))
        if name.name == "automations.yaml" and name.parent == Path(hass.config.config_dir):
            raise SaveError("changed_since")
        raise SaveError(
            "lives_elsewhere",
            file=name.relative_to(hass.config.config_dir) if name.is_relative_to(hass.config.config_dir) else name,
        )
    if not blueprint:
        if not same(written, before):
            raise SaveError("changed_since")
        return before, change.after
    if change.after is not None and not is_literal(written):
        raise SaveError("blueprint_decides")
    return written, None if change.after is None else await _async_with_inputs(hass, written, change)
