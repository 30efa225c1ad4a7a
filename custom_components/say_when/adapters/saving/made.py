"""Writes out what is no plain automation, and keeps scenes and scripts in their files."""

from collections.abc import Container, Mapping
from copy import deepcopy
from functools import partial
from itertools import count
from typing import Any

import probatio
import yaml
from homeassistant.components.script.config import async_validate_config_item
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry
from homeassistant.util import slugify

from ...core.existing.configs import Config, plain
from ...core.model.making import Called, Filled
from ...core.model.plan import Plan
from ...core.output.automation import as_yaml
from ...core.output.facts import ABSENT
from ...core.output.made import from_blueprint, scene, script
from ...core.output.words import Wording
from .automations_file import Rewrite
from .checks import SaveError, async_check
from .saver import Saver
from .splice import UnusableFileError, add_item, decoded, events_of, newline_of

_REPRODUCED = (
    "brightness", "color_mode", "color_temp_kelvin", "hs_color", "rgb_color", "rgbw_color", "rgbww_color", "xy_color",
    "effect", "current_position", "current_tilt_position", "percentage", "preset_mode", "oscillating", "direction",
    "volume_level", "source", "temperature", "humidity",
)  # fmt: skip
"""The attributes that a scene puts back."""


def domain_of(config: Mapping[str, Any]) -> str | None:
    """Return whether a config is a scene or a script, if it is no automation."""
    return "scene" if "entities" in config else "script" if "sequence" in config else None


def text_of(config: Config) -> str:
    """Return a config as it is added to its file."""
    if domain_of(config) != "script":
        return as_yaml(config)
    return as_yaml({config["id"]: {key: value for key, value in config.items() if key != "id"}}, listed=False)


def _state_of(hass: HomeAssistant, entity_id: str) -> Config:
    if (state := hass.states.get(entity_id)) is None or state.state in ABSENT:
        raise SaveError("missing_entity", entities=entity_id)
    kept = {name: value for name in _REPRODUCED if (value := state.attributes.get(name)) is not None}
    return {"state": state.state, **plain(kept)}


async def async_written(
    hass: HomeAssistant,
    plan: Plan,
    made: Called | Filled,
    wording: Wording,
    key: str,
    request: str,
    aliases: Container[str],
) -> Config:
    """Return the checked config of a scene, a script or a blueprint's automation."""
    if isinstance(made, Filled):
        await async_check(hass, config := from_blueprint(made, wording, key, request, aliases))
        return config
    if not hass.services.has_service(made.sort, "reload"):
        raise SaveError("not_made", file=f"{made.sort}s.yaml", domain=made.sort)
    if made.sort == "scene":
        return scene(plan, made, wording.home, key, partial(_state_of, hass))
    registry, stem = entity_registry.async_get(hass), slugify(made.name)
    keys = (stem + f"_{n}" * (n > 1) for n in count(1))
    free = (
        own
        for own in keys
        if not (registry.async_get_entity_id("script", "script", own) or hass.services.has_service("script", own))
    )
    config = script(plan, made, wording, next(free), request)
    try:
        await async_validate_config_item(hass, config["id"], deepcopy({k: v for k, v in config.items() if k != "id"}))
    except (probatio.Invalid, HomeAssistantError) as error:
        raise SaveError("invalid_automation", error=error) from error
    return config


def _add_script(content: bytes, item: str) -> bytes:
    """Return scripts.yaml with one more key. Only a block at the margin, or nothing, can take one at its end."""
    bom, text = decoded(content)
    events, new = events_of(text), events_of(item)
    empty = not events or text.strip() == "{}"
    block = not empty and isinstance(events[1], yaml.MappingStartEvent) and not events[1].flow_style
    text = "" if text.strip() == "{}" else text
    after = (
        text
        + (newline_of(text) * (not text.endswith(("\n", "\r")) and bool(text)))
        + item.replace("\n", newline_of(text))
    )
    if not (empty or block) or len(events_of(after)) != (len(new) if empty else len(events) + len(new) - 4):
        raise UnusableFileError("file_layout")
    return (bom + after).encode()


def entity_of(hass: HomeAssistant, domain: str, key: str) -> str | None:
    """Return the entity of a scene or a script that is loaded."""
    entity_id = entity_registry.async_get(hass).async_get_entity_id(
        domain, "homeassistant" if domain == "scene" else domain, key
    )
    state = hass.states.get(entity_id or "")
    return state.entity_id if state and not state.attributes.get("restored") else None


async def async_add(hass: HomeAssistant, domain: str, config: Config) -> tuple[Rewrite, str]:
    """Add a scene or a script, and return its entity once Home Assistant has loaded it."""

    def confirm() -> str:
        if (entity_id := entity_of(hass, domain, config["id"])) is None:
            raise SaveError("reload_failed", error=config["id"])
        return entity_id

    if entity_of(hass, domain, config["id"]):
        raise SaveError("changed_since")
    try:
        add = partial(add_item if domain == "scene" else _add_script, item=text_of(config))
        return await Saver(hass, domain).async_write(add, None, confirm)
    except SaveError as error:
        raise SaveError("not_made", file=f"{domain}s.yaml", domain=domain) from error
