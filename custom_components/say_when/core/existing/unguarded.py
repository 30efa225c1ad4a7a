"""Takes the safeguards out of an automation, leaving what was asked for: that is what is explained and changed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ..output.facts import one_or_many
from ..output.safeguards import (
    CONFIRMED,
    HALF_A_BLINK,
    NEWS,
    NOT_NOTED,
    NOTED,
    OWN_PREFIX,
    REACHABLE,
    RESTART,
    WERE_ON,
)
from .acts import is_message
from .configs import Config, data_of, ids_in, kind_of, listed
from .nesting import with_sequences
from .plans import is_enabled

_FIRST_RESTART = "restart"
_FIRST_RETURN_GUARD = "{{ not trigger.from_state or trigger.from_state.state not in ['unavailable', 'unknown'] }}"
"""How the first release wrote its safeguards."""
type Verdict = Callable[[Config], bool | None]
"""Returns how a condition always comes out once the safeguards are gone, if it does."""


def has_own_id(holder: Mapping[str, Any]) -> bool:
    """Return whether a config, or the attributes of its state, have the id of an automation that was made here."""
    return str(holder.get("id")).startswith(OWN_PREFIX)


def is_own(config: Config) -> bool:
    """Return whether an automation is kept safeguarded: it was made here, or has been given a draft's behaviour."""
    text = str(config)
    marked = CONFIRMED["value_template"] in text or NEWS in text or NOTED in text
    return (marked or has_own_id(config)) and "triggers" in config and "actions" in config


def is_waived(node: Any) -> bool:
    """Return whether a trigger is the one for a restart, which a person has disabled. It stays so through changes."""
    return not is_enabled(node) and node.get("id") == RESTART


def _settled(node: Any, verdict: Verdict) -> Any:
    """Return a condition without its parts that are settled; True or False if it all is."""
    if not isinstance(node, dict):
        return node
    if (kind := node.get("condition")) not in ("and", "or", "not"):
        text = str(node.get("value_template"))
        plain = node | {"value_template": "{{ " + text.removeprefix(NOT_NOTED)} if text.startswith(NOT_NOTED) else node
        return plain if (found := verdict(node)) is None else found
    inner = [_settled(own, verdict) for own in node.get("conditions", [])]
    if inner == node.get("conditions", []):
        return node
    if any(own is (kind != "and") for own in inner):
        return kind == "or"
    left = [own for own in inner if not isinstance(own, bool)]
    return (left[0] if len(left) == 1 and kind != "not" else node | {"conditions": left}) if left else kind != "or"


def _all_settled(nodes: Sequence[Any], verdict: Verdict) -> list[Any] | None:
    """Return the conditions that are left of some that must all hold, or None if they cannot."""
    found: list[Any] = []
    for node in nodes:
        if (own := _settled(node, verdict)) is False:
            return None
        unwrapped = own is not node and isinstance(own, dict) and own.get("condition") == "and" != node["condition"]
        found += own["conditions"] if unwrapped else [] if own is True else [own]
    return found


def is_insisting(node: Any) -> bool:
    """Return whether an action is a loop that insists on a shut-off, whatever else has been put into it."""
    until = node.get("repeat", {}).get("until", []) if isinstance(node, dict) else []
    return [own.get("value_template") for own in until if isinstance(own, dict)] == [CONFIRMED["value_template"]]


def _insisted(node: Any) -> Config | None:
    """Return the shut-off that a loop insists on, if it does nothing else."""
    steps = node["repeat"]["sequence"] if is_insisting(node) and is_enabled(node) else []
    return steps[1] if len(steps) == 3 else None


def insisted_on(node: Any) -> Iterator[str]:
    """Yield the things whose shut-off is insisted on within something."""
    if call := _insisted(node):
        yield from _aimed_at(call)
    elif isinstance(node, dict | list):
        for item in node.values() if isinstance(node, dict) else node:
            yield from insisted_on(item)


def only_tells(node: Any) -> bool:
    """Return whether an action does nothing but send messages, perhaps on some condition."""
    if not isinstance(node, dict) or not is_enabled(node):
        return False
    inner = [own for key in ("then", "else", "parallel") for own in node.get(key, [])]
    return all(map(only_tells, inner)) if inner else is_message(node)


def _is_aside(node: Any) -> bool:
    return only_tells(node) or _insisted(node) is not None


def _aimed_at(node: Any) -> list[str]:
    return ids_in(node.get("target", {}).get("entity_id")) if isinstance(node, dict) else []


def _joined(first: Config, rest: list[Any]) -> list[Any]:
    """Put a shut-off back into the action that it was taken out of."""
    other = rest[0] if rest and _aimed_at(rest[0]) else {}
    if other.get("action") != first["action"] or data_of(other) != data_of(first) or len(other["target"]) > 1:
        return [first, *rest]
    return [other | {"target": {"entity_id": one_or_many([*_aimed_at(first), *_aimed_at(other)])}}, *rest[1:]]


def _toggling(nodes: Sequence[Any]) -> list[Any]:
    """Return a sequence with each steady flash as plain toggling."""
    found: list[Any] = []
    for node in (with_sequences(node, _toggling) for node in nodes):
        loop = found[-1].get("repeat", {}) if found and isinstance(found[-1], dict) else {}
        if _aimed_at(node) == [f"{{{{ {WERE_ON} }}}}"] and loop.get("sequence", [])[1::2] == [HALF_A_BLINK] * 2:
            toggle = {"action": node["action"].replace("turn_on", "toggle"), "target": loop["sequence"][0]["target"]}
            found[-1] = {"repeat": {"count": 2 * loop["count"], "sequence": [toggle, dict(HALF_A_BLINK)]}}
            found = [own for own in found if not (isinstance(own, dict) and [*own.get("variables", ())] == [WERE_ON])]
        else:
            found.append(node)
    return found


def _step(node: Config, verdict: Verdict) -> list[Any]:
    if not is_enabled(node) and RESTART not in str(node.get("if")):
        return [node]
    if "condition" in node:
        return [] if _settled(node, verdict) is True else [node]
    if is_insisting(node):
        return [node]  # a person has made this loop their own
    if REACHABLE.fullmatch(str(node.get("wait_template"))):
        return []
    if "if" in node and not (facts := _all_settled(node["if"], verdict)) and node["if"]:
        return _steps(node.get("else" if facts is None else "then", []), verdict)
    if "choose" in node:
        each = ((_all_settled(option.get("conditions", []), verdict), option) for option in node["choose"])
        options = [option | {"conditions": facts} for facts, option in each if facts is not None]
        if options != node["choose"] and options and not options[0]["conditions"]:
            return _steps(options[0]["sequence"], verdict)
        node = node | {"choose": options}
    return [with_sequences(node, lambda inner: _steps(inner, verdict))]


def _steps(nodes: Sequence[Any], verdict: Verdict) -> list[Any]:
    if not nodes:
        return []
    node, rest = nodes[0], list(nodes[1:])
    if call := _insisted(node):
        return _joined(call, _steps(rest, verdict))
    items = node.get("parallel", []) if isinstance(node, dict) and len(node) == 1 else []
    if len(items) > 1 and all(map(_is_aside, items[:-1])):
        last = items[-1]["sequence"] if isinstance(items[-1], dict) and [*items[-1]] == ["sequence"] else items[-1:]
        return _steps([*items[:-1], *last, *rest], verdict)
    return [*(_step(node, verdict) if isinstance(node, dict) else [node]), *_steps(rest, verdict)]


def calls_in(node: Any) -> Iterator[Config]:
    """Yield the actions that are called within something."""
    if isinstance(node, dict) and isinstance(node.get("action"), str):
        yield node
    elif isinstance(node, dict | list):
        for item in node.values() if isinstance(node, dict) else node:
            yield from calls_in(item)


def _effects(actions: Sequence[Any]) -> set[tuple[str, str]]:
    """Return what is done to what, by any of some actions."""
    return {
        (kind_of(call, "actions"), entity_id) for call in calls_in(actions) for entity_id in _aimed_at(call) or [""]
    }


def _without(config: Config, sides: Sequence[str]) -> Config:
    triggers = [
        own for own in config["triggers"] if not (isinstance(own, dict) and own.get("id") in sides) or is_waived(own)
    ]
    lone = _FIRST_RESTART in sides and {own.get("id") for own in triggers} == {"rule_1"}

    def verdict(node: Config) -> bool | None:
        if node.get("condition") == "trigger":
            ids = set(map(str, listed(node.get("id"))))
            return False if ids <= set(sides) else True if lone and ids == {"rule_1"} else None
        text = str(node.get("value_template"))
        return True if text.startswith(NEWS) or text == _FIRST_RETURN_GUARD else None

    triggers = [{key: value for key, value in own.items() if key != "id"} if lone else own for own in triggers]
    conditions = {"conditions": _all_settled(config["conditions"], verdict) or []} if "conditions" in config else {}
    return config | {"triggers": triggers, "actions": _steps(config["actions"], verdict)} | conditions


def unguarded(config: Config) -> Config:
    """Return a tidied config without its safeguards. Whatever a person has added to them keeps them in."""
    if WERE_ON in str(config.get("actions")):
        config = config | {"actions": _toggling(config["actions"])}
    if not is_own(config):
        return config
    ids = [own.get("id") for own in config["triggers"] if isinstance(own, dict)]
    bare = _without(config, [RESTART, NOTED, *([_FIRST_RESTART] if _FIRST_RESTART in ids else [])])
    left = _effects(bare["actions"])
    dropped = {entity_id for _, entity_id in _effects(config["actions"]) - left}
    # A device that was replaced in the editor is still named in the branch for a restart.
    insisted = Counter(insisted_on(config["actions"]))
    replaced = dropped <= insisted.keys() and max(insisted.values(), default=0) == 1 and insisted.keys() - dropped
    if not dropped or replaced or not bare["triggers"]:
        return bare if bare["triggers"] else config
    return _without(config, [NOTED])
