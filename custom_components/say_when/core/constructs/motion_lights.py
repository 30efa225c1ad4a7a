"""What people expect of a light that goes by motion, across all the halves of its automation."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.meaning import Leaf
from ..model.plan import AnyOf, Branch, ByHand, Do, Fact, Ids, Is, Level, Not, Rule, Step, Wait, walk

_LEAD = 30
_DIMMED = 20.0


def _is_motion(scope: Scope, rule: Rule, state: str) -> bool:
    senses = [
        t for t in rule.triggers if isinstance(t, Is) and scope.thing(t.things[0]).kind.id in ("motion", "occupancy")
    ]
    return any(source.state == state for source in senses)


def _switches_off(step: Step, lights: Ids) -> bool:
    return isinstance(step, Do) and step.command == "off" and not set(lights).isdisjoint(step.things)


def _warned(rule: Rule, dim: Do, lead: int) -> Rule:
    """Return a rule that dims before it switches off, which it still does at the time that was said."""
    cut = next((n for n, step in enumerate(rule.steps) if _switches_off(step, dim.things)), None)
    if cut is None:
        return rule
    before, after = rule.steps[:cut], (dim, Wait(lead), *rule.steps[cut:])
    if before and isinstance(wait := before[-1], Wait) and wait.seconds > lead:
        return replace(rule, steps=(*before[:-1], Wait(wait.seconds - lead), *after))
    sooner = (
        replace(t, held=t.held - lead) if isinstance(t, Is) and t.held > lead and not before else t
        for t in rule.triggers
    )
    return Rule(tuple(sooner), rule.conditions, (*before, *after))


def _with_warning(scope: Scope, leaf: Leaf, rules: list[Rule]) -> list[Rule]:
    lights = things_of(scope, leaf)
    if plain := [entity_id for entity_id in lights if "brightness" not in scope.thing(entity_id).can]:
        scope.problem("lacks.brightness", leaf, about=plain[:1])
    if not leaf.amounts or (leaf.duration or 0) <= 0:
        scope.note("optional", "dim_first", "choice", leaf, "warning")
    dim = Do(lights, None, (("brightness", leaf.amounts[0].value if leaf.amounts else _DIMMED),))
    warned = [_warned(rule, dim, max(leaf.duration or 0, 0) or _LEAD) for rule in rules] if lights else rules
    if lights and warned == rules:
        scope.problem("never_off", leaf)
    return warned


def _relit(step: Step, dimmed: set[str]) -> Step:
    """Give a light that is dimmed later a brightness to come on at: else it comes on as it last was."""
    if isinstance(step, Do) and step.command == "on" and not step.settings and dimmed.issuperset(step.things):
        return replace(step, command=None, settings=(("brightness", 100.0),))
    return step


def _own_light(scope: Scope, fact: Fact, lights: Ids) -> Fact:
    """Let "dark" hold while the light is on: its own glow must not keep motion from restarting its timer."""
    dark = isinstance(fact, Level) and fact.above is None and scope.thing(fact.things[0]).device_class == "illuminance"
    return AnyOf((fact, Is(lights, "on"))) if dark else fact


def _hands_off(rule: Rule, facts: Sequence[Fact], lights: set[str]) -> Rule:
    """Return a rule that looks for a change by hand when it begins, and again after a wait."""
    if not any(isinstance(step, Do) and not lights.isdisjoint(step.things) for step in walk(rule.steps)):
        return rule
    cut = max((n for n, step in enumerate(rule.steps[:-1], 1) if isinstance(step, Wait)), default=0)
    steps = (
        (*rule.steps[:cut], Branch(tuple(facts), rule.steps[cut:]))
        if cut and not isinstance(rule.steps[cut], Branch)
        else rule.steps
    )
    return Rule(rule.triggers, tuple(dict.fromkeys((*rule.conditions, *facts))), steps)


def as_motion_lights(scope: Scope, rules: list[Rule]) -> list[Rule]:
    """Return rules with their dimming in place, and with what a motion light needs to work as it is meant."""
    for leaf in (own for own in scope.leaves if "warns" in own.flags):
        rules = _with_warning(scope, leaf, rules)
    starts = [rule for rule in rules if _is_motion(scope, rule, "detect")]
    first = (
        step for rule in starts for step in rule.steps[:1] if isinstance(step, Do) and step.command in (None, "on")
    )
    lights = tuple(dict.fromkeys(i for step in first for i in step.things if scope.thing(i).kind.id == "light"))
    if lights and any(isinstance(step, Wait) for rule in rules for step in rule.steps):
        later = (step for rule in rules for step in rule.steps[rule in starts :])
        dimmed = {
            i for step in later if isinstance(step, Do) and "brightness" in dict(step.settings) for i in step.things
        }
        rules = [
            Rule(
                rule.triggers,
                tuple(_own_light(scope, fact, lights) for fact in rule.conditions),
                (_relit(rule.steps[0], dimmed), *rule.steps[1:]),
            )
            if rule in starts and rule.steps
            else rule
            for rule in rules
        ]
    checks = (
        fact
        for rule in rules
        for fact in (*rule.conditions, *(f for s in rule.steps if isinstance(s, Branch) for f in s.facts))
    )
    hands = {
        fact: fact.facts[0].things for fact in checks if isinstance(fact, Not) and isinstance(fact.facts[0], ByHand)
    }
    if not hands or not starts:
        return rules
    return [_hands_off(rule, list(hands), {i for things in hands.values() for i in things}) for rule in rules]
