"""Finds the rules that could never run, or that would undo themselves."""

from collections.abc import Sequence
from itertools import combinations

from ..grounding.scope import Scope
from ..model.plan import Do, Is, Located, Rule, negate

OPPOSITES = ({"on", "off"}, {"open", "close"}, {"extend", "retract"}, {"lock", "unlock"}, {"detect", "clear"})


def _never_holds(rule: Rule) -> bool:
    """Return whether a rule wants one thing, or one person, in two states at once."""
    facts = [
        f
        for f in (*(rule.triggers if len(rule.triggers) == 1 else ()), *rule.conditions)
        if isinstance(f, Is | Located)
    ]
    for a, b in combinations(facts, 2):
        alike = isinstance(a, Is) and isinstance(b, Is) and a.things == b.things and len(a.things) == 1
        if a == negate(b) or (
            alike and {getattr(a, "state", ""), getattr(b, "state", "")} in OPPOSITES and a.negated == b.negated
        ):
            return True
    return False


def _clashes(rule: Rule) -> bool:
    """Return whether a rule gives one thing two commands in the same instant."""
    pairs = zip(rule.steps, rule.steps[1:], strict=False)
    twice = (a for a, b in pairs if isinstance(a, Do) and isinstance(b, Do) and set(a.things) == set(b.things))
    return any(not step.things[0].startswith("todo.") for step in twice)


def note_flaws(scope: Scope, rules: Sequence[Rule]) -> None:
    """Note what is wrong with some rules as a whole."""
    actions, states = ([leaf for leaf in scope.leaves if leaf.role == role] for role in ("action", "state"))
    if actions and any(map(_clashes, rules)):
        scope.count("plan_contradiction", None)
        scope.problem("clash", actions[-1])
    if states and any(map(_never_holds, rules)):
        scope.problem("contradiction", next((leaf for leaf in states if "past" in leaf.flags), states[-1]))
