"""What a plan comes to, whichever reader made it."""

from dataclasses import replace

from ..existing.catalogue import singly
from ..model.plan import Do, Is, Plan, Rule, Step, Tell


def _to_each(step: Step) -> list[Step]:
    return [replace(step, to=(one,)) for one in step.to] if isinstance(step, Tell) and step.to else [step]


def effect_of(plan: Plan) -> object:
    """Return what is equal between plans that differ only in how they group and order what happens at once."""

    def of_rule(rule: Rule) -> object:
        at_once = all(isinstance(step, Do | Tell) for step in rule.steps)
        steps = frozenset(own for step in singly(rule.steps) for own in _to_each(step)) if at_once else rule.steps
        return frozenset(singly(rule.triggers)), frozenset(rule.conditions), steps

    return frozenset(map(of_rule, plan.rules)), replace(plan, rules=())


def is_futile(plan: Plan) -> bool:
    """Return whether some rule only puts a thing into the state that sets it off, which nobody would ask for."""
    return any(
        isinstance(cause, Is) and not cause.negated and len(cause.things) == 1 and step == Do(cause.things, cause.state)
        for rule in plan.rules
        if len(rule.triggers) == len(rule.steps) == 1
        for cause, step in zip(rule.triggers, rule.steps, strict=True)
    )
