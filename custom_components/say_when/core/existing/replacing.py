"""Puts one entity or action in the place of another, wherever a config has it."""

import re
from collections.abc import Mapping
from typing import Any

from .configs import PLACE_KEYS, Config, Names, data_of, holders, ids_in, is_template

SWITCHED = {"light", "switch", "fan", "input_boolean", "humidifier", "siren"}
_SWITCHING = ("turn_on", "turn_off", "toggle")
_PROSE = ("alias", "description", "id")


class UnfitError(Exception):
    """The new entity cannot do what the old one does there."""


def _in_device_step(names: Names, node: Config, old: str, new: str) -> Config:
    """Return a device's trigger, condition or action for another entity's device."""
    thing = names.home.things.get(new)
    if thing is None or thing.device is None or thing.domain != old.partition(".")[0]:
        raise UnfitError
    if (known := names.home.things.get(old)) and known.device_class != thing.device_class:
        raise UnfitError
    return node | {"device_id": thing.device, "entity_id": new}


def _with_fitting_action(node: Config, swaps: Mapping[str, str]) -> Config:
    """Return a call with the action that reaches what it will be aimed at."""
    ids = [own for held in holders(node) for own in ids_in(held.get("entity_id"))]
    domain, _, name = node["action"].partition(".")
    foreign = {swaps[own].partition(".")[0] for own in ids if own in swaps and own.startswith(f"{domain}.")} - {domain}
    if not foreign:
        return node
    if name not in _SWITCHING or data_of(node) or not foreign <= SWITCHED:
        raise UnfitError
    domains = {swaps.get(own, own).partition(".")[0] for own in ids}
    placed = any(key in held for held in holders(node) for key in PLACE_KEYS)
    if placed:
        raise UnfitError
    return node | {"action": f"{domains.pop() if len(domains) == 1 else 'homeassistant'}.{name}"}


def replaced(names: Names, config: Config, swaps: Mapping[str, str]) -> Config:
    """Return a config with other entities or actions for some, in templates too. Raises `UnfitError`."""
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, swaps))})(?!\w)")
    crossing = {old for old, new in swaps.items() if old.partition(".")[0] != new.partition(".")[0]}

    def within(node: Any) -> Any:
        if isinstance(node, str):
            # What a template does with an entity cannot be made to fit another domain.
            if is_template(node) and not crossing.isdisjoint(pattern.findall(node)):
                raise UnfitError
            return pattern.sub(lambda found: swaps[found[0]], node)
        if isinstance(node, list):
            each = list(map(within, node))
            return list(dict.fromkeys(each)) if each != node and all(isinstance(own, str) for own in each) else each
        if not isinstance(node, dict):
            return node
        if "attribute" in node and not crossing.isdisjoint(ids_in(node.get("entity_id"))):
            raise UnfitError
        if "device_id" in node and "type" in node and isinstance(own := node.get("entity_id"), str):
            if (old := names.entity_id_of(own) or own) in swaps:
                return _in_device_step(names, node, old, swaps[old])
        elif isinstance(node.get("action"), str):
            node = _with_fitting_action(node, swaps)
        return {within(key): value if key in _PROSE else within(value) for key, value in node.items()}

    result: Config = within(config)
    return result
