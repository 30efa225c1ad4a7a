"""What an automation does to each entity, also through areas, groups, scenes and scripts, and what it reads."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..model.places import Place
from ..model.values import DAY
from .acts import is_message
from .configs import (
    PLACE_KEYS,
    Config,
    Names,
    Path,
    data_of,
    holders,
    ids_in,
    is_template,
    kind_of,
    listed,
    seconds_in,
    section_key,
)
from .plans import is_condition, is_enabled

TOGGLES, VARIES = "toggles", "varies"
"""The outcomes that are no one state: the other one, and a new one each time."""
_OUTCOMES = {
    "turn_on": "on", "turn_off": "off", "open_cover": "open", "close_cover": "closed", "open_valve": "open",
    "close_valve": "closed", "open": "open", "close": "closed", "lock": "locked", "unlock": "unlocked",
    "media_play": "playing", "play_media": "playing", "media_pause": "paused", "media_stop": "idle",
    "return_to_base": "docked", "alarm_disarm": "disarmed", "alarm_arm_away": "armed_away",
    "alarm_arm_home": "armed_home", "alarm_arm_night": "armed_night", "toggle": TOGGLES, "increment": VARIES,
    "decrement": VARIES, "press": VARIES, "select_next": VARIES, "select_previous": VARIES,
}  # fmt: skip
_OF_DOMAIN = {"vacuum.start": "cleaning", "timer.start": "active", "timer.cancel": "idle", "automation.trigger": "run"}
_NAMING_THE_STATE = ("option", "hvac_mode", "value")
_SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean")
_ONLY_READING = (
    "scene.create", "homeassistant.update_entity", "weather.get_forecasts", "calendar.get_events", "todo.get_items",
    "logbook.log",
)  # fmt: skip
_IN_TEMPLATE = re.compile(
    r"""(?:\b(?:states|is_state|state_attr|is_state_attr|has_value|expand)\s*[(\[]\s*\[?\s*['"]|\bstates\.)([a-z_]+\.[a-z0-9_]+)(?=['"]\s*[,)\]]|\.(?:state|attr|last|name))"""
)
_ENTITY = re.compile(r"[a-z_]+\.[a-z0-9_]+")
_ENTITY_KEYS = (
    "entity_id", "media_player_entity_id", "zone", "snapshot_entities", "scene", "at", "after", "before", "above",
    "below",
)  # fmt: skip
_DEEPEST = 5


@dataclass(frozen=True, slots=True)
class Effect:
    """One thing that a run may do."""

    action: str
    thing: str
    """Empty for a message, an event, or an action with no target."""
    outcome: str | None
    """The state that it brings about, if that is known."""
    node: Config
    path: Path
    """Where the automation has the step that leads to it."""
    guards: tuple[Any, ...] = ()
    """The conditions of the branches that it is in."""
    waited: float = 0
    """For how long the run has waited by then. A wait of unknown length counts as a day."""
    via: tuple[str, ...] = ()
    """The scripts, scenes, groups and places (`area:hall`) through which it is reached."""

    def may_bring(self, outcomes: Collection[str]) -> bool:
        """Return whether it may bring about one of some states, or with none, any. A thermostat that heats is on."""
        running = self.thing.startswith(("climate.", "water_heater.", "media_player.")) and self.outcome != "off"
        return not outcomes or self.outcome in (*outcomes, TOGGLES, None) or (running and "on" in outcomes)

    @property
    def tells(self) -> bool:
        """Return whether it sends or speaks a message."""
        return is_message({"action": self.action}) or self.node.get("type") == "notify"


def _outcome(action: str, data: Config, entity_id: str) -> str | None:
    name, domain = action.partition(".")[2], entity_id.partition(".")[0]
    if named := next((key for key in _NAMING_THE_STATE if key in data), None):
        return VARIES if is_template(data[named]) else "off" if data[named] is False else str(data[named])
    if 0 in (data.get("brightness"), data.get("brightness_pct"), data.get("percentage")):
        return "off"
    if "position" in data and not is_template(data["position"]):
        return "open" if data["position"] else "closed"
    found = _OF_DOMAIN.get(action) or _OUTCOMES.get(name) or ("on" if action == "fan.set_percentage" else None)
    return {"on": "open", "off": "closed"}.get(found or "", found) if domain in ("cover", "valve") else found


def members_of(names: Names, entity_id: str) -> Sequence[str]:
    """Return what a group holds."""
    if entity_id.startswith(("scene.", "script.")):
        return ()
    if thing := names.home.things.get(entity_id):
        return thing.members
    return ids_in(found.attributes.get("entity_id")) if (found := names.directory.entity(entity_id)) else ()


def aimed_at(names: Names, node: Config, domains: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield the entities that something is aimed at, each with the place through which."""
    for held in holders(node):
        for own in ids_in(held.get("entity_id")):
            if is_template(own):
                yield from ((found, ()) for found in names.anywhere(own) if found.startswith(tuple(domains)))
            elif own == "all":
                yield from (
                    (found, ("all:",)) for domain in domains for found in Place("all").targets(names.home, domain)
                )
            elif own != "none":
                yield names.entity_id_of(own) or own, ()
        for key in PLACE_KEYS:
            for place in ids_in(held.get(key)) if held is not node or key != "device_id" else ():
                found = (own for domain in domains for own in names.targets({"target": {key: place}}, domain) or ())
                yield from ((own, (f"{key[:-3]}:{place}",)) for own in found)


def _reached(names: Names, effect: Effect, deep: bool) -> Iterator[Effect]:
    """Yield an effect, and those that it has through a group, a scene or a script."""
    yield effect
    if not deep or effect.thing in effect.via or len(effect.via) > _DEEPEST:
        return
    through = replace(effect, via=(*effect.via, effect.thing))
    if effect.thing.startswith("script."):
        config = names.directory.script(effect.thing) if effect.outcome != "off" else None
        for own in _in_sequence(names, config["actions"] if config else [], (), through, deep)[0]:
            yield replace(own, path=effect.path)
    elif effect.thing.startswith("scene."):
        thing = names.home.things.get(effect.thing)
        states = dict.fromkeys(thing.members if thing else ()) | dict(names.directory.scene(effect.thing))
        for entity_id, state in states.items():
            yield from _reached(names, replace(through, thing=entity_id, outcome=state), deep)
    else:
        for member in members_of(names, effect.thing):
            yield from _reached(names, replace(through, thing=member), deep)


def _of_call(names: Names, node: Config, so_far: Effect, deep: bool) -> Iterator[Effect]:
    action, data = kind_of(node, "actions") or str(node.get("service_template", "")), data_of(node)
    if "type" in node and "device_id" in node:
        action, data = f"{node.get('domain')}.{node['type']}", node
    elif "scene" in node:
        action, node = "scene.turn_on", node | {"entity_id": node["scene"]}
    elif "event" in node:
        yield replace(so_far, action="event", thing="", outcome=str(node["event"]), node=node)
        return
    effect, (domain, _, name) = replace(so_far, action=action, thing="", outcome=None, node=node), action.partition(".")
    if domain == "script" and name not in ("turn_on", "turn_off", "toggle", "reload") and not is_template(action):
        yield from _reached(names, replace(effect, thing=action, outcome="on"), deep)
        return
    domains = _SWITCHED if domain == "homeassistant" or is_template(domain) else (domain,)
    aimed = [] if effect.tells or action in _ONLY_READING else list(dict.fromkeys(aimed_at(names, node, domains)))
    for entity_id, via in aimed:
        own = replace(effect, thing=entity_id, outcome=_outcome(action, data, entity_id), via=(*effect.via, *via))
        yield from _reached(names, own, deep)
    if action and not aimed:
        yield effect


def _in_sequence(
    names: Names, nodes: Sequence[Any], path: Path, so_far: Effect, deep: bool
) -> tuple[list[Effect], float]:
    """Return the effects of some steps, and for how long the run may have waited by their end."""
    found: list[Effect] = []
    for position, node in enumerate(nodes):
        here = replace(so_far, path=(*path, position))
        if not is_enabled(node):
            continue
        if not isinstance(node, dict) or is_condition(node):
            so_far = replace(so_far, guards=(*so_far.guards, node))
        elif "stop" in node:
            break
        elif node.keys() & {"delay", "wait_template", "wait_for_trigger"}:
            seconds = seconds_in(node["delay"]) if "delay" in node else seconds_in(node.get("timeout"))
            so_far = replace(so_far, waited=so_far.waited + (DAY if seconds is None else seconds))
        elif blocks := list(_blocks(node)):
            each = [
                _in_sequence(names, steps, (*here.path, *at), replace(so_far, guards=(*so_far.guards, *guards)), deep)
                for at, guards, steps in blocks
            ]
            found += [effect for effects, _ in each for effect in effects]
            so_far = replace(so_far, waited=max(waited for _, waited in each))
            if "if" in node and any(isinstance(own, dict) and "stop" in own for own in node.get("then", [])):
                so_far = replace(so_far, guards=(*so_far.guards, _denied(node["if"])))
        else:
            found += _of_call(names, node, here, deep)
    return found, so_far.waited


def _denied(conditions: Sequence[Any]) -> Config:
    return {"condition": "not", "conditions": [{"condition": "and", "conditions": list(conditions)}]}


def _blocks(node: Config) -> Iterator[tuple[Path, Sequence[Any], Sequence[Any]]]:
    """Yield where each sequence within a step is, what must hold for it, and its steps."""
    passed: list[Any] = []
    for position, option in enumerate(own for own in node.get("choose", []) if isinstance(own, dict)):
        yield ("choose", position, "sequence"), (*passed, *option.get("conditions", [])), option.get("sequence", [])
        passed.append(_denied(option.get("conditions", [])))
    guards = {"then": node.get("if", []), "else": [_denied(node.get("if", []))], "default": passed, "sequence": []}
    yield from (((key,), guards[key], node[key]) for key in guards if key in node)
    for position, own in enumerate(node.get("parallel", [])):
        lone = not (isinstance(own, dict) and "sequence" in own)
        yield (
            (("parallel",), (), [{"enabled": False}] * position + [own])
            if lone
            else (("parallel", position, "sequence"), (), own["sequence"])
        )
    if isinstance(loop := node.get("repeat"), dict):
        yield ("repeat", "sequence"), loop.get("while", []), loop.get("sequence", [])


def effects_of(config: Config, names: Names, deep: bool = True) -> list[Effect]:
    """Return all that a tidied config may do. Only `deep` looks into groups, scenes and scripts."""
    key = section_key(config, "actions")
    try:
        return _in_sequence(names, config.get(key, []), (key,), Effect("", "", None, {}, ()), deep)[0]
    except AttributeError, LookupError, TypeError, ValueError:
        return []  # Home Assistant also lists an automation that it has rejected, whose config can be of any shape


def mentions_in(names: Names, node: Any, key: str = "") -> Iterator[str]:
    """Yield the entity ids that some part of a config relies on, whether or not they are there."""
    if isinstance(node, dict):
        for name, value in node.items() if is_enabled(node) else ():
            yield from mentions_in(names, value, name) if name not in ("description", "alias", "note") else ()
    elif isinstance(node, list):
        for item in node:
            yield from mentions_in(names, item, key)
    elif isinstance(node, str) and is_template(node):
        yield from _IN_TEMPLATE.findall(node)
    elif isinstance(node, str) and key in _ENTITY_KEYS:
        for own in ids_in(node):
            registered = key == "entity_id" and re.fullmatch(r"[0-9a-f]{32}", own)
            yield from [names.entity_id_of(own) or own] if registered or _ENTITY.fullmatch(own) else []


def watched_by(config: Config, names: Names) -> Iterator[str]:
    """Yield the entities that can set an automation off, also as members of a group or a place."""
    for node in listed(config.get(section_key(config, "triggers"))):
        if not (isinstance(node, dict) and is_enabled(node)):
            continue
        domain = kind_of(node, "triggers").partition(".")[0]
        placed = (
            aimed_at(names, {"target": node["target"]}, (domain, "binary_sensor", "sensor"))
            if isinstance(node.get("target"), dict)
            else ()
        )
        for entity_id in (*mentions_in(names, node), *names.anywhere(node), *(own for own, _ in placed)):
            yield entity_id
            yield from members_of(names, entity_id)
