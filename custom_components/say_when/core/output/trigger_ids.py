"""Trigger ids that say what fired, for whoever reads the YAML or a trace."""

import re
from collections.abc import Container
from itertools import count

from .facts import Config


def _first(value: object) -> str:
    return str(value[0] if isinstance(value, list) and value else value)


def _words(node: Config) -> str:
    sort, options = str(node.get("trigger") or node.get("platform")), node | node.get("options", {})
    named = node.get("entity_id") or node.get("target", {}).get("entity_id")
    named = named or next(iter(re.findall(r"'(\w+\.\w+)'", str(node.get("value_template")))), "")
    thing = _first(named).partition(".")[2]
    if sort == "time":
        at = options.get("at")
        at = _first(at.get("entity_id") if isinstance(at, dict) else at)
        return f"at {at.partition('.')[2] or at.removesuffix(':00')}"
    if sort == "time_pattern":
        return " ".join(f"every {node[unit]} {unit}" for unit in ("hours", "minutes", "seconds") if unit in node)
    if sort == "device":
        return f"{node.get('subtype', '')} {node.get('type')}"
    if told := [
        f"{side} {round(float(node[side]))}" for side in ("above", "below") if isinstance(node.get(side), int | float)
    ]:
        return " ".join([thing, *told])
    if sort == "state":
        left = f"not {_first(node['from'])}" if "from" in node else "changed"
        return f"{thing} {_first(node['to']) if 'to' in node else left}"
    what = options.get("event_type") or options.get("event") or options.get("command") or sort.rpartition(".")[2]
    return f"{thing} {_first(what)}"


def id_for(node: Config, taken: Container[str]) -> str:
    """Return an id for a trigger, such as `at_22_00` or `hall_motion_cleared`."""
    stem = "_".join(re.findall(r"[^\W_]+", _words(node).lower())) or "trigger"
    return next(name for n in count(1) if (name := stem + f"_{n}" * (n > 1)) not in taken)
