"""Gives each meaning one form, so that equal plans compare equal however they were said."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.home import Home
from ..model.plan import AnyOf, Branch, Fact, Is, Level, Not, Repeat, Rule, Step, Trigger, Window
from ..model.values import SUNRISE, SUNSET


def _plain(home: Home, fact: Is) -> Is:
    """Say "off" for "not on", where there is nothing in between."""
    states = home.things[fact.things[0]].kind.states
    opposite = states[fact.state].opposite if fact.state in states else None
    two_way = opposite is not None and states[opposite].opposite == fact.state
    if fact.negated and opposite and two_way and fact.state not in ("start", "finish", "arm", "disarm"):
        return replace(fact, state=opposite, negated=False)
    return fact


def _gathered[T: Trigger | Fact](home: Home, alternatives: Sequence[T]) -> tuple[T, ...]:
    """Make one of "A opens or B opens"."""
    groups: dict[object, T] = {}
    for item in alternatives:
        if not isinstance(item, Is | Level) or getattr(item, "every", False) or getattr(item, "presses", 0):
            groups[item] = item
            continue
        key = (home.things[item.things[0]].kind, replace(item, things=()))
        things = (*getattr(groups.get(key), "things", ()), *item.things)
        groups[key] = replace(item, things=tuple(dict.fromkeys(things)))
    return tuple(groups.values())


def _fact(home: Home, fact: Fact) -> Fact:
    if isinstance(fact, Is):
        fact = _plain(home, fact)
        if home.things[fact.things[0]].kind.id == "sun" and fact.state in ("up", "down") and not fact.held:
            return Window(SUNSET, SUNRISE) if fact.state == "down" else Window(SUNRISE, SUNSET)
    if isinstance(fact, AnyOf):
        facts = _gathered(home, [_fact(home, inner) for inner in fact.facts])
        return facts[0] if len(facts) == 1 else AnyOf(facts)
    return Not(_facts(home, fact.facts)) if isinstance(fact, Not) else fact


def _facts(home: Home, facts: Sequence[Fact]) -> tuple[Fact, ...]:
    return tuple(dict.fromkeys(_fact(home, fact) for fact in facts))


def _step(home: Home, step: Step) -> Step:
    if isinstance(step, Branch):
        then, otherwise = (tuple(_step(home, inner) for inner in steps) for steps in (step.then, step.otherwise))
        return Branch(_facts(home, step.facts), then, otherwise)
    return replace(step, facts=_facts(home, step.facts)) if isinstance(step, Repeat) else step


def canonical(home: Home, rule: Rule) -> Rule:
    """Return a rule in its one form."""
    triggers = tuple(_plain(home, source) if isinstance(source, Is) else source for source in rule.triggers)
    conditions = _facts(home, rule.conditions)
    if len(triggers) == 1:
        conditions = tuple(fact for fact in conditions if fact != triggers[0])
    elif not any(source in conditions for source in triggers):
        triggers = _gathered(home, triggers)
    ordered = sorted(conditions, key=lambda fact: (type(fact).__name__, getattr(fact, "things", ())))
    return Rule(triggers, tuple(ordered), tuple(_step(home, step) for step in rule.steps))
