"""Keeps a dropout from hiding what has happened, and from passing for something that has not."""

from collections.abc import Sequence
from typing import Any

from ..model.home import Home
from ..model.plan import (
    At,
    Branch,
    Do,
    Is,
    Level,
    Located,
    NotYet,
    Plan,
    Rested,
    Restore,
    Rule,
    Step,
    Tell,
    Trigger,
    Wait,
    WaitFor,
    walk,
)
from ..output.facts import not_run_for, template
from ..output.safeguards import NOT_NOTED, NOTED, unless_fired, with_side_trigger
from ..output.shutoffs import ShutOff, started_by, turns_off
from ..output.triggers import trigger
from .configs import Config, Names, kind_of, listed
from .nesting import with_sequences
from .senses import read_trigger

_KEPT_KEYS = ("id", "alias", "variables", "enabled")


def _is_calming(home: Home, step: Step) -> bool:
    """Return whether a step can do no harm by coming unasked. A door that moves can."""
    if not isinstance(step, Do):
        return isinstance(step, Wait | Restore)
    thing = home.things[step.things[0]]
    return turns_off(step) and not (thing.domain == "cover" and thing.kind.commands["open"].risk)


def _ends(home: Home, plan: Plan, rule: Rule, source: Is, offs: Sequence[ShutOff]) -> bool:
    """Return whether a trigger of a rule ends what another rule began."""
    things = {i for step in walk(rule.steps) if isinstance(step, Do) and turns_off(step) for i in step.things}
    starters = [other for other in plan.rules if other is not rule and things & started_by(other.steps)]
    if starters and any(off.rule is rule for off in offs):
        # Better a message too many than water or heat left on.
        return all(isinstance(step, Tell | Branch) or _is_calming(home, step) for step in walk(rule.steps))
    mirrored = any(isinstance(t, Is) and set(t.things) & set(source.things) for r in starters for t in r.triggers)
    return mirrored and all(_is_calming(home, step) for step in rule.steps)


def endings(home: Home, plan: Plan, offs: Sequence[ShutOff] = ()) -> set[Trigger]:
    """Return the triggers that end something. For these it is enough that a thing comes back in the state."""
    found, others = set[Trigger](), set[Trigger]()
    for rule in plan.rules:
        for source in rule.triggers:
            (found if isinstance(source, Is) and _ends(home, plan, rule, source, offs) else others).add(source)
    return found - others


def _awaited_endings(home: Home, plan: Plan) -> set[Trigger]:
    pairs = ((rule.steps[n], step) for rule in plan.rules for n, step in enumerate(rule.steps[1:]))
    return {t for wait, step in pairs if isinstance(wait, WaitFor) and _is_calming(home, step) for t in wait.triggers}


def _misses_returns(home: Home, node: Config, source: Trigger) -> bool:
    """Return whether a trigger ignores a thing that comes back, and says nothing more than `source` does."""
    if "." in kind_of(node, "triggers"):
        plain = [*node.get("target", ())] == ["entity_id"] and "behavior" not in node.get("options", {})
        return plain and not isinstance(source, Located)
    if not isinstance(source, Is | Located) or kind_of(node, "triggers") != "state":
        return False
    values = home.things[source.things[0]].kind.values if isinstance(source, Is) else ()
    listing = bool(values) and {*listed(node.get("from")), *listed(node.get("to"))} == set(values)
    return listing or "not_from" in node or "not_to" in node


def _seeing(nodes: Sequence[Any], names: Names, ends: set[Trigger]) -> list[Any]:
    found: list[Any] = []
    for node in nodes:
        like = (read_trigger(names, node) if isinstance(node, dict) else None) or []
        source = like[0] if len(like) == 1 else None
        counts = isinstance(source, Level) or getattr(source, "held", 0) > 0 or source in ends
        if source is None or not counts or not _misses_returns(names.home, node, source):
            found.append(node)
            continue
        kept = {key: node[key] for key in _KEPT_KEYS if key in node}
        found += [config | kept for config in trigger(names.home, source, on_return=source in ends)[0]]
    return found


def seeing_returns(config: Config, names: Names, plan: Plan, offs: Sequence[ShutOff]) -> Config:
    """Return an automation whose counts, thresholds and endings are not lost to a dropout."""
    awaited = _awaited_endings(names.home, plan)

    def within(nodes: Sequence[Any]) -> list[Any]:
        return [
            node | {"wait_for_trigger": _seeing(node["wait_for_trigger"], names, awaited)}
            if isinstance(node, dict) and "wait_for_trigger" in node
            else with_sequences(node, within)
            for node in nodes
        ]

    triggers = _seeing(config["triggers"], names, endings(names.home, plan, offs))
    return config | {"triggers": triggers, "actions": within(config["actions"])}


def noted_fact(plan: Plan) -> Is | None:
    """Return what a plan needs not to have happened today, if the time of its own last run can keep track of that."""
    rule = plan.rules[0] if len(plan.rules) == 1 else Rule((), (), ())
    facts = [fact.fact for fact in rule.conditions if isinstance(fact, NotYet)]
    if len(facts) != 1 or facts[0].state == "press" or any(isinstance(fact, Rested) for fact in rule.conditions):
        return None
    # A run of its own counts as the thing happening, so no second run may be wanted that day.
    daily = len(rule.triggers) == 1 and isinstance(rule.triggers[0], At)
    return facts[0] if daily or started_by(rule.steps) >= set(facts[0].things) else None


def _by_last_run(node: Any) -> Any:
    text = str(node.get("value_template")) if isinstance(node, dict) else ""
    if ".last_changed < today_at()" in text:
        return node | {"value_template": NOT_NOTED + text.removeprefix("{{ ")}
    inner = isinstance(node, dict) and node.get("condition") == "and"
    return node | {"conditions": list(map(_by_last_run, node["conditions"]))} if inner else node


def noting_the_day(config: Config, names: Names, plan: Plan) -> Config:
    """Return an automation that also runs, doing nothing, when the thing happens that it would otherwise miss.

    When a thing last changed says too little: a dropout or a restart changes it too.
    """
    fact, conditions = noted_fact(plan), list(map(_by_last_run, config.get("conditions", [])))
    if fact is None or conditions == config.get("conditions"):
        return config
    gate = template(f"not this.attributes.current and {not_run_for(None)}")
    return config | {
        "triggers": [*config["triggers"], *(own | {"id": NOTED} for own in trigger(names.home, fact)[0])],
        "conditions": with_side_trigger(NOTED, [gate], conditions),
        "actions": [unless_fired(NOTED), *config["actions"]],
    }
