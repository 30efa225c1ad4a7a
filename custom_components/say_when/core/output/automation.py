"""A plan as one automation."""

import json
import zlib
from collections.abc import Container, Iterable
from copy import deepcopy
from itertools import dropwhile
from typing import Any

import yaml

from ..model.plan import (
    Counted,
    Do,
    Flash,
    Is,
    Level,
    Plan,
    Repeat,
    Restore,
    Rule,
    Step,
    Swing,
    Tapped,
    Tell,
    Wait,
    WaitFor,
    all_steps,
    all_triggers,
    walk,
)
from ..model.values import DAY
from .aliases import alias_for
from .facts import Config, combined, condition
from .gates import spelled_out
from .safeguards import SELF_OFF
from .steps import Actions
from .trigger_ids import id_for
from .triggers import trigger
from .words import Wording

_MOST_RUNS = 100
_WAITS = (Wait, WaitFor, Repeat)


def _acted_on(steps: Iterable[Step]) -> set[str]:
    return {entity_id for step in steps if isinstance(step, Do | Restore) for entity_id in step.things}


def _may_interrupt(plan: Plan) -> bool:
    """Return whether each rule takes over whatever another was waiting to do, and so may cancel that."""
    for rule in plan.rules:
        pending = list(dropwhile(lambda step: not isinstance(step, _WAITS), walk(rule.steps)))
        for other in plan.rules:
            if (
                other is not rule
                and pending
                and not (_acted_on(pending) and _acted_on(pending) <= _acted_on(walk(other.steps)))
            ):
                return False
    return True


def mode_of(plan: Plan) -> str:
    """Return what happens when a plan is set off while it is still running."""
    steps = list(all_steps(plan))
    if gates := [source for _, source in all_triggers(plan) if isinstance(source, Counted | Swing)]:
        # Within a stretch, each event may be the first of those that count.
        sliding = any(isinstance(gate, Counted) and 0 < gate.within != DAY for gate in gates)
        return "parallel" if sliding or len(plan.rules) > 1 else "single"
    if any(isinstance(step, WaitFor) and isinstance(step.triggers[0], Tapped) for step in steps):
        return "parallel"  # each notification's buttons work until its own time is up
    if any(isinstance(step, _WAITS) for step in steps):
        per_thing = any(isinstance(t, Is | Level) and len(t.things) > 1 for rule in plan.rules for t in rule.triggers)
        each_told = per_thing and not _acted_on(steps) and all(isinstance(r.steps[0], Wait) for r in plan.rules)
        return "restart" if _may_interrupt(plan) and not each_told else "parallel"
    if len(plan.rules) == 1 and any(isinstance(step, Flash) for step in steps):
        return "single"  # a second flash begun mid-blink would leave the lights the wrong way round
    several = len(plan.rules) > 1 or any(
        len(rule.triggers) > 1 or len(getattr(rule.triggers[0], "things", ())) > 1 for rule in plan.rules
    )
    told = any(not isinstance(step, Do) for step in steps)
    return "queued" if several and (told or len(plan.rules) > 1) and not plan.once else "single"


def _fired(ids: list[str]) -> Config:
    return {"condition": "trigger", "id": ids[0] if len(ids) == 1 else ids}


def when(wording: Wording, rule: Rule, taken: set[str] | None = None) -> tuple[list[Config], list[Config], list[str]]:
    """Return a rule's triggers, its conditions, and its triggers' ids. With the ids `taken`, it is one of several."""
    built = [trigger(wording.home, source) for source in rule.triggers]
    checks = [condition(wording.home, fact) for fact in rule.conditions]
    guarded = len(built) > 1 and any(guards and not all(g in checks for g in guards) for _, guards in built)
    triggers, ids, used = list[Config](), list[str](), set[str]() if taken is None else taken
    for configs, _ in built:
        if guarded or taken is not None:
            ids.append(id_for(configs[0], used))
            used.add(ids[-1])
        triggers += [config | ({"id": ids[-1]} if ids else {}) for config in configs]
    if guarded:
        each = [combined("and", [_fired([id_]), *guards]) for id_, (_, guards) in zip(ids, built, strict=True)]
        return triggers, [combined("or", each), *checks], ids
    guards = [guard for _, found in built for guard in found]
    unique = [check for n, check in enumerate(guards + checks) if check not in (guards + checks)[:n]]
    return triggers, unique, ids


def _overlapping(plan: Plan, mode: str) -> Config:
    """Return what a plan needs whose trigger fires again and again while a run counts or watches."""
    if not any(isinstance(source, Counted | Swing) for _, source in all_triggers(plan)):
        return {"max": _MOST_RUNS} if any(isinstance(step, Tell) and step.buttons for step in all_steps(plan)) else {}
    return ({"max": _MOST_RUNS} if mode == "parallel" else {}) | {"max_exceeded": "silent"}


def automation(plan: Plan, wording: Wording, automation_id: str, request: str, aliases: Container[str] = ()) -> Config:
    """Return the automation for a plan that has no holes left, as yet with no safeguards. `aliases` are in use."""
    rules, taken = [spelled_out(wording.home, rule) for rule in plan.rules], set[str]()
    # Named for the plan rather than the automation, so that the same request makes the same config.
    scene = f"say_when_{zlib.crc32(repr(plan).encode()):08x}"
    triggers: list[Config] = []
    gates, options = [], []
    for rule, said in zip(rules, plan.rules, strict=True):
        own, conditions, ids = when(wording, rule, taken if len(rules) > 1 else None)
        actions = Actions(wording.home, wording, said, scene).of(rule.steps)
        if plan.once and rule is rules[-1]:
            # First where it can be, so that a step that fails does not leave it armed.
            first = len(rules) == 1 and rule.triggers == said.triggers
            actions.insert(0 if first else len(actions), deepcopy(SELF_OFF))
        triggers += own
        gates.append((ids, conditions))
        options.append(actions)
    kept = json.loads(plan.kept)
    mode = kept.get("mode") or mode_of(plan)
    conditions, actions = gates[0][1], options[0]
    if len(rules) > 1:
        # A run that does nothing would still cancel a pending wait, and count as the last run: stop it beforehand.
        early = mode == "restart" or bool(kept) or any("last_triggered" in str(own) for _, own in gates)
        # Only a condition that is set up with the automation counts how long a reading has been past a value.
        early |= any(isinstance(fact, Level) and fact.held for rule in rules for fact in rule.conditions)
        each = [combined("and", [_fired(ids), *own]) for ids, own in gates]
        conditions = [combined("or", each)] if early and any(own for _, own in gates) else []
        branches = zip(gates, options, strict=True)
        actions = [
            {
                "choose": [
                    {"conditions": [_fired(ids), *([] if early else own)], "sequence": steps}
                    for (ids, own), steps in branches
                ]
            }
        ]
    return (
        {
            "id": automation_id,
            "alias": alias_for(wording, plan, aliases),
            "description": request,
            "triggers": triggers,
            "conditions": conditions,
            "actions": actions,
            "mode": mode,
        }
        | _overlapping(plan, mode)
        | dict(kept)
    )


class Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    """Writes YAML as a person would."""

    def ignore_aliases(self, data: Any) -> bool:
        """Write no anchors: they could collide with the user's own."""
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    """Write a long template as a block, and a short one in double quotes, within which single ones need no doubling."""
    style = "|" if "%}\n" in text else '"' if "{{" in text and '"' not in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


Dumper.add_representer(str, _represent_text)


def as_yaml(config: Config, listed: bool = True) -> str:
    """Return a config as a one-item list, which is how it is added to its file, or else as it is."""
    return str(
        yaml.dump([config] if listed else config, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=1000)
    )
