"""The values in an automation that can be changed, and how each is written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..existing.acts import SPELLINGS
from ..existing.configs import DATA_KEYS, Config, listed, seconds_in
from ..existing.parts import Part
from ..existing.senses import NUMERIC, edge_of, expression_in
from ..model.home import Home, Thing
from ..model.plan import ERRANDS, At, By, Do, Every, Level
from ..model.values import HOUR, Clock, Point
from ..output.commands import moved
from ..output.facts import clock, duration, number
from ..output.triggers import trigger

_RIVALS = {"color": SPELLINGS["kelvin"], "kelvin": SPELLINGS["color"]}


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """One value."""

    kind: str
    """One of point, length, limit and setting."""
    name: str
    """What it is within its kind: at, after, before; for, delay, every; above, below; or a setting's name."""
    value: Any
    """None for a setting that the action could have, but has not."""
    part: Part
    write: Callable[[Any], None]
    unit: str | None = None


def rewrite(node: Config, new: Config) -> None:
    """Put another trigger in one's place, keeping its id and its style of keys."""
    kept = {key: node[key] for key in ("id", "alias", "variables") if key in node}
    new = {"platform" if key == "trigger" and "platform" in node else key: value for key, value in new.items()}
    node.clear()
    node.update(new | kept)


def data_in(node: Config, *fields: str) -> Config:
    """Return the mapping of an action that holds any of some fields, or else the one that would."""
    if "device_id" in node and "type" in node:
        return node
    held = [node[key] for key in DATA_KEYS if isinstance(node.get(key), dict)]
    if not held:
        held.append(node.setdefault("data", {}))
    found: Config = next((data for data in held if data.keys() & set(fields)), held[0])
    return found


def _length_like(old: object, seconds: int) -> object:
    if isinstance(old, dict):
        return (dict.fromkeys(old, 0) if len(old) > 1 else {}) | duration(seconds)
    return seconds if isinstance(old, int | float) else clock(seconds)


def _set_time(home: Home, part: Part, position: int, point: Point) -> None:
    node = part.node
    if isinstance(point, Clock) and "at" in node:
        times = [clock(point.seconds) if n == position else value for n, value in enumerate(listed(node["at"]))]
        node["at"] = times if isinstance(node["at"], list) else times[0]
    elif len(part.like) == 1:
        rewrite(node, trigger(home, At(point))[0][0])


def _set_edge(node: Config, side: str, point: Point) -> None:
    holder = node.get("options", node)
    holder.pop(f"{side}_offset", None)
    holder[side] = clock(point.seconds) if isinstance(point, Clock) else point.event
    if not isinstance(point, Clock) and point.offset:
        holder[f"{side}_offset"] = clock(point.offset)


def _set_setting(home: Home, part: Part, step: Do, name: str, value: Any) -> None:
    thing = home.things[step.things[0]]
    setting = thing.kind.settings[name]
    fields = (*SPELLINGS.get(name, (setting.field,)), *_RIVALS.get(name, ()))
    data = data_in(part.node, *fields)
    for field in set(fields) - {setting.field}:
        data.pop(field, None)
    data[setting.field] = (
        list(value) if isinstance(value, tuple) else value if isinstance(value, str) else number(value * setting.scale)
    )
    if name not in dict(step.settings) and part.kind and not (name == "mode" and "temperature" in data):
        part.node["action"] = f"{thing.domain}.{setting.action}"


def _set_step(part: Part, thing: Thing, name: str, up: bool, value: float) -> None:
    data = moved(thing, name, value if up else -value)[1]
    data_in(part.node, *data).update(data)


def _limits(home: Home, part: Part, level: Level) -> Iterator[Slot]:
    node, thing = part.node, home.things[level.things[0]]
    unit = thing.unit if not level.attribute else home.temperature_unit if "temperature" in level.attribute else None

    def write(side: str, value: float) -> None:
        # "80 or more" stands as just short of 80, and goes on doing so.
        slack = level.inclusive * (-0.001 if side == "above" else 0.001)
        if "threshold" in node.get("options", {}):
            node["options"]["threshold"]["value"]["number"] = number(value + slack)
        elif side in node:
            node[side] = number(value + slack)
        elif NUMERIC.fullmatch(expression_in(node["value_template"])):
            node["value_template"] = re.sub(r"-?[\d.]+(?=\s*}})", str(number(value)), node["value_template"])

    for side in ("above", "below"):
        if (value := getattr(level, side)) is not None:
            yield Slot("limit", side, value, part, partial(write, side), unit)


def _settings(home: Home, part: Part, step: Do) -> Iterator[Slot]:
    thing, own = home.things[step.things[0]], dict(step.settings)
    for name, setting in thing.kind.settings.items():
        able = setting.needs is None or all(setting.needs in home.things[i].can for i in step.things)
        could = able and (step.command or "on") in ("on", "open", "close") and (setting.starts or not step.command)
        if isinstance(by := own.get(name), By):
            write = partial(_set_step, part, thing, name, by.amount > 0)
            yield Slot(
                "setting",
                name,
                abs(by.amount),
                part,
                write,
                home.temperature_unit if setting.unit == "°" else setting.unit,
            )
        elif name == "duration" and name in own:
            yield Slot(
                "length", "for", own[name], part, lambda seconds: data_in(part.node).update(duration=clock(seconds))
            )
        elif name in ERRANDS:
            continue
        elif name in own or (
            could and name != "transition" and (setting.action == part.kind.partition(".")[2] or not own)
        ):
            unit = home.temperature_unit if setting.unit == "°" else setting.unit
            kind = "length" if name == "transition" else "setting"
            yield Slot(kind, name, own.get(name), part, partial(_set_setting, home, part, step, name), unit)


def slots_in(home: Home, part: Part) -> Iterator[Slot]:
    """Yield the values of one part."""
    node = part.node
    for holder, key in ((node, "for"), (node.get("options", {}), "for"), (node, "delay"), (node, "timeout")):
        if seconds := seconds_in(holder.get(key)):
            write = partial(lambda own, name, value: own.update({name: _length_like(own[name], value)}), holder, key)
            yield Slot("length", key, seconds, part, write)
    if part.section == "conditions" and part.kind in ("time", "sun"):
        for side in ("after", "before"):
            if side in node.get("options", node) and (edge := edge_of(node.get("options", node), side)):
                yield Slot("point", side, edge, part, partial(_set_edge, node, side))
    for position, like in enumerate(part.like):
        if isinstance(like, At):
            yield Slot("point", "at", like.point, part, partial(_set_time, home, part, position))
        elif isinstance(like, Every):
            yield Slot(
                "length",
                "every",
                like.seconds,
                part,
                lambda seconds: rewrite(node, trigger(home, Every(seconds))[0][0]),
            )
        elif isinstance(like, Level) and not position:
            yield from _limits(home, part, like)
        elif isinstance(like, Do) and not position:
            yield from _settings(home, part, like)
    if part.section == "triggers" and part.kind in ("state", "numeric_state", "device") and "for" not in node:
        yield Slot("length", "for", None, part, lambda seconds: node.update({"for": duration(seconds)}))
    elif part.section == "triggers" and "target" in node and "for" not in node.get("options", {}):
        yield Slot("length", "for", None, part, lambda s: node.setdefault("options", {}).update({"for": duration(s)}))


def unit_of(seconds: int) -> int:
    """Return the unit that a length is most naturally counted in."""
    return next(size for size in (HOUR, 60, 1) if seconds % size == 0)
