"""Changes a saved trigger, condition or action by what differs between two that are written here."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

from ..existing.acts import SPELLINGS, is_message
from ..existing.configs import DATA_KEYS, Config, Names, data_of, holders, ids_in, kind_of
from .lifting import amounts_to
from .origins import TangledError

type Fields = dict[tuple[str, ...], Any]
_KINDS = ("trigger", "platform", "condition", "action")
_BESIDE = ("id", "alias", "note", "enabled", "variables", "continue_on_error", "metadata", "response_variable")
"""The keys that say nothing of what it watches or does."""
_STATES = ("to", "from", "not_to", "not_from")
_PORTABLE = ("entity_id", "for", "data")
"""The fields that mean the same in every kind that has them."""


def _fields(node: Config) -> Fields:
    """Return a config's values by names that do not depend on its kind."""
    found: Fields = {}
    for key, value in node.items():
        if key in ("target", "options", "data"):
            found |= {(own,) if own in ("entity_id", "for") else (key, own): held for own, held in value.items()}
        elif key not in (*_KINDS, *_BESIDE):
            found[key,] = value
    return found


def _holder(node: Config, name: tuple[str, ...]) -> Config:
    """Return the mapping in which a saved config has a field, or would have it."""
    if name == ("entity_id",):
        return next((held for held in holders(node) if "entity_id" in held), node.get("target", node))
    if name[0] == "data":
        held = [node[key] for key in DATA_KEYS if isinstance(node.get(key), dict)] or [node.setdefault("data", {})]
        spellings = next((own for own in SPELLINGS.values() if name[1] in own), name[1:])
        found: Config = next((data for data in held if data.keys() & set(spellings)), held[0])
        for other in set(spellings) - {name[1]}:
            found.pop(other, None)
        return found
    nested = len(name) > 1 or (name == ("for",) and "target" in node) or name[0] in node.get("options", ())
    return dict.setdefault(node, name[0] if len(name) > 1 else "options", {}) if nested else node


def _change(node: Config, before: Fields, after: Fields) -> None:
    names = [name for name in {**before, **after} if before.get(name) != after.get(name)]
    if any((key,) in names and after.get((key,), node.get(key)) != node.get(key) for key in _STATES):
        names += [(key,) for key in _STATES]  # a `from` that stayed could rule the new `to` out
    for name in names:
        holder, key = _holder(node, name), name[-1]
        if name not in after:
            holder.pop(key, None)
        else:
            as_list = key == "entity_id" and isinstance(holder.get(key), list)
            holder[key] = ids_in(after[name]) if as_list else after[name]
    for key in ("data", "options"):
        if node.get(key) == {}:
            del node[key]


def _fits(saved: Config, section: str, before: Config, after: Config) -> bool:
    """Return whether the fields that differ mean the same in the saved config."""
    old, new = _fields(before), _fields(after or before)
    differing = {name[0] for name in {**old, **new} if old.get(name) != new.get(name)}
    if "device_id" in saved:
        return differing == {"for"} and section == "triggers"
    kind = kind_of(after or before, section)
    return kind == kind_of(saved, section) or (kind == kind_of(before, section) and differing <= set(_PORTABLE))


def _reading(names: Names, section: str, nodes: Iterable[Config]) -> list[Any]:
    return [part for node in nodes for part in amounts_to(names, section, node) or [None]]


def _in_place(names: Names, section: str, saved: Config, pairs: Sequence[tuple[Config, Config]]) -> Config | None:
    """Return a saved config with only the keys changed that differ, if it then reads as the new ones do."""
    if not all(_fits(saved, section, before, after) for before, after in pairs):
        return None
    node = deepcopy(saved)
    for before, after in pairs:
        _change(node, _fields(before), _fields(after))
    wanted = _reading(names, section, (after for _, after in pairs if after))
    return node if None not in wanted and _reading(names, section, [node]) == wanted else None


def in_place_of(saved: Any, new: Config, section: str) -> Config:
    """Return a new config with all of a saved one that says nothing of what that watches or does."""
    if not isinstance(saved, dict):
        return new
    kept = {key: saved[key] for key in _BESIDE if key in saved}
    if section == "triggers" and "weekday" in saved:
        if kind_of(new, section) != "time":
            raise TangledError
        kept["weekday"] = saved["weekday"]
    if section == "actions" and is_message(saved) and is_message(new):
        extras = {key: value for key, value in data_of(saved).items() if key not in new["data"]}
        # Only a phone's own action takes extras, such as a picture.
        alike = kind_of(saved, section).startswith(new["action"].partition("mobile_app_")[0])
        if extras.keys() - {"title"} and not alike:
            raise TangledError
        new = new | {"data": new["data"] | extras}
    return {"platform" if key == "trigger" and "platform" in saved else key: own for key, own in new.items()} | kept


def _with_own_words(saved: Any, before: Sequence[Config], nodes: Sequence[Config]) -> list[Config]:
    """Give messages the saved words wherever those are not what has changed. They may be a template."""
    old = data_of(before[0]).get("message") if before else None
    return [
        node | {"data": node["data"] | {"message": data_of(saved).get("message", old)}}
        if old is not None and data_of(node).get("message") == old
        else node
        for node in nodes
    ]


def patched(
    names: Names, section: str, saved: Any, befores: Sequence[list[Config]], afters: Sequence[list[Config]]
) -> list[Any]:
    """Return what becomes of a saved config, given each of its leaves as it would be written before and after."""
    if [*befores] == [*afters]:
        return [saved]
    if not any(afters):
        return []
    old = _with_own_words(saved, befores[0], [node for own in befores for node in own])
    afters = [_with_own_words(saved, befores[0], own) for own in afters]
    if isinstance(saved, dict) and len(old) == len(afters) and all(len(own) < 2 for own in afters):
        pairs = [(before, own[0] if own else {}) for before, own in zip(old, afters, strict=True)]
        if node := _in_place(names, section, saved, pairs):
            return [node]
    return [saved if [new] == old else in_place_of(saved, new, section) for own in afters for new in own]
