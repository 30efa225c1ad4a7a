"""Takes a trigger, a step or one of their entities out of a config, where the rest then means what it did."""

from collections.abc import Sequence
from copy import deepcopy

from .configs import PLACE_KEYS, Config, Names, Path, at, holders, ids_in, is_template, section_key
from .effects import effects_of, mentions_in


def without_steps(config: Config, paths: Sequence[Path], names: Names) -> Config | None:
    """Return a config without some steps, unless it would then do nothing."""
    config = deepcopy(config)
    for path in sorted(set(paths), key=lambda own: [f"{step:>9}" for step in own], reverse=True):
        del at(config, path[:-1])[path[-1]]
    return config if effects_of(config, names, deep=False) else None


def _dropped_from(node: Config, entity_id: str) -> bool | None:
    """Take an entity out of what something is aimed at. True if it was one of several, and False if the only one."""
    for held in holders(node):
        if entity_id in (ids := ids_in(held.get("entity_id"))) and not is_template(held["entity_id"]):
            if others := [own for own in ids if own != entity_id]:
                held["entity_id"] = others
            elif "action" in node and any(key in own for own in holders(node) for key in PLACE_KEYS):
                del held["entity_id"]
                return True
            return bool(others)
    return None


def without_entity(config: Config, entity_id: str, names: Names, only: Sequence[Path] | None = None) -> Config | None:
    """Return a config that no longer names an entity, or `only` in some steps. None if a condition has it."""
    config = deepcopy(config)
    key = section_key(config, "triggers")
    if only is None:
        kept = [
            own
            for own in config.get(key, [])
            if not isinstance(own, dict) or _dropped_from(own, entity_id) is not False or "id" in own
        ]
        # A trigger without an id goes by its position.
        if not kept or (
            len(kept) < len(config[key]) and ("'condition': 'trigger'" in str(config) or "trigger.id" in str(config))
        ):
            return None
        config[key] = kept
    paths = only or [
        own.path for own in effects_of(config, names, deep=False) if own.thing == entity_id and not own.via
    ]
    outcomes = {path: _dropped_from(at(config, path), entity_id) for path in paths}
    after = without_steps(config, [path for path, left in outcomes.items() if left is False], names)
    if None in outcomes.values() or (only is None and entity_id in mentions_in(names, after)):
        return None
    return after
