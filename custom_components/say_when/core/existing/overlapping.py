"""Decides what happens when an automation is set off while a run still waits to turn something off."""

from collections.abc import Sequence

from ..model.plan import Branch, Do, Flash, Plan, Tell, all_steps
from ..output.facts import combined
from ..output.shutoffs import ShutOff, started_by
from .configs import Config, kind_of, listed

_MOST_RUNS = 100
"""Each run may wait for a device to come back, and Home Assistant allows only ten by default."""


def _options(config: Config) -> list[Config]:
    return [option for node in config["actions"] if isinstance(node, dict) for option in node.get("choose", [])]


def _gated_early(config: Config) -> Config:
    """Return an automation that chooses by trigger with the rest of each choice checked before a run begins."""
    gates = [option.get("conditions") or [{}] for option in _options(config)]
    ids = [str(own) for first, *_ in gates if kind_of(first, "conditions") == "trigger" for own in listed(first["id"])]
    by_trigger = all(kind_of(first, "conditions") == "trigger" for first, *_ in gates) and len({*ids}) == len(ids)
    if not by_trigger or [[*node] for node in config["actions"]] != [["choose"]] or max(map(len, gates), default=0) < 2:
        return config
    conditions = [*config.get("conditions", []), combined("or", [combined("and", gate) for gate in gates])]
    options = [option | {"conditions": option["conditions"][:1]} for option in _options(config)]
    return config | {"conditions": conditions} | {"actions": [{"choose": options}]}


def in_mode(config: Config, plan: Plan, offs: Sequence[ShutOff]) -> Config:
    """Return an automation in which a run that waits for a device keeps no later run from starting."""
    if plan.once and len(plan.rules) == 1:
        return config | {"mode": "single"}  # it stays switched on until its end, but must not begin again
    if config.get("mode") == "restart":
        return config
    steps, things = list(all_steps(plan)), {off.thing for off in offs}
    # A shut-off that still waits must give way to the other half of a pair.
    early = _gated_early(config) if things & started_by(steps) else config
    # A later run may take an earlier one's place if it always deals with the same things, and cuts nothing short.
    replaces = (
        config.get("mode") != "parallel"
        and not any(isinstance(step, Branch | Tell | Flash) for step in steps)
        and all(len(option.get("conditions", [])) == 1 for option in _options(early))
        and all(things <= {i for s in rule.steps if isinstance(s, Do) for i in s.things} for rule in plan.rules)
    )
    overlapping = {"mode": "parallel", "max": config.get("max", _MOST_RUNS)}
    return early | {"mode": "restart"} if replaces else config | overlapping
