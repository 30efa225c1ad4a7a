"""The installed blueprints, and what each asks for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from homeassistant.components import automation
from homeassistant.components.blueprint import models
from homeassistant.core import HomeAssistant
from homeassistant.util import yaml

from ...core.existing.configs import ACTION_LISTS, CONDITION_LISTS, SECTIONS, Path, listed, tidy
from ...core.model.making import Blueprint, Input

_MARK = "\0input "
_SEQUENCES = (*SECTIONS, *(section[:-1] for section in SECTIONS), *ACTION_LISTS, *CONDITION_LISTS)


def _input(key: str, given: Mapping[str, Any], uses: Sequence[Path]) -> Input:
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
        tuple(uses),
    )


def _marks(node: Any, path: Path) -> Iterator[tuple[str, Path]]:
    """Yield each input with where it stands. One that is a whole sequence has been made a list of one by tidying."""
    if isinstance(node, str) and node.startswith(_MARK):
        yield node.removeprefix(_MARK), path
    elif isinstance(node, dict | list):
        whole = isinstance(node, list) and len(node) == 1 and isinstance(node[0], str) and path[-1] in _SEQUENCES
        for key, item in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _marks(item, path if whole else (*path, key))


@lru_cache(maxsize=256)  # Home Assistant keeps each blueprint until it is reloaded
def _described(path: str, blueprint: models.Blueprint) -> Blueprint:
    marked = tidy(yaml.substitute(blueprint.data, {key: f"{_MARK}{key}" for key in blueprint.inputs}))
    uses = list(_marks(marked, ()))
    each = (
        _input(str(key), given or {}, [at for own, at in uses if own == key]) for key, given in blueprint.inputs.items()
    )
    return Blueprint(path, blueprint.name, tuple(each))


async def async_blueprints(hass: HomeAssistant) -> list[Blueprint]:
    """Return every blueprint for automations that can be loaded."""
    installed = await automation.async_get_blueprints(hass).async_get_blueprints()
    return [_described(path, own) for path, own in sorted(installed.items()) if isinstance(own, models.Blueprint)]
