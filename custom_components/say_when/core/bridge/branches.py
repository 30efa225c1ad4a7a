"""Conditions that govern only some of a rule's steps: "if", "otherwise", and values by time of day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..constructs.facts import Sense
from ..constructs.steps import lay_out
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.plan import Branch, Do, Fact, Step, negate
from .parts import Part, divide, is_step, may_start_part
from .triggers import all_of


@dataclass(frozen=True, slots=True)
class Body:
    """What a rule does, and the conditions on all of it."""

    conditions: tuple[Fact, ...]
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()
    """What is done when the trigger stops being so, where "otherwise" has no condition to answer."""


def _targets(steps: Sequence[Step]) -> set[str]:
    return {entity_id for step in steps if isinstance(step, Do) for entity_id in step.things}


def _groups(part: Sequence[Clause], checks: dict[int, Sense]) -> list[Part]:
    clauses = [clause for clause in part if is_step(clause) or clause.id in checks]

    def stands_alone(group: Part, is_first: bool) -> bool:
        checked = any(clause.id in checks for clause in group)
        turns = "otherwise" in group[0].flags or any("otherwise" in c.flags and c.joint is None for c in group)
        inner = any("otherwise" in c.flags and c.joint == "otherwise" for c in group[1:])
        acts = any(map(is_step, group))
        if inner or not (acts or (is_first and checked)):
            return False
        if not acts:
            return "otherwise" in clauses[len(group)].flags if len(group) < len(clauses) else False
        if is_first:
            after = clauses[len(group)] if len(group) < len(clauses) else None
            return checked or after is None or _sets_apart(after, clauses[len(group) :], checks)
        return checked or turns

    return divide(clauses, stands_alone, may_start_part)


def _sets_apart(clause: Clause, rest: Sequence[Clause], checks: dict[int, Sense]) -> bool:
    """Return whether the wording keeps a later condition off the steps before it."""
    leads = clause.id in checks and clause.joint is not None and any(map(is_step, rest))
    apart = (
        clause.flags & {"sentence", "otherwise"}
        or clause.joint in ("but", "or")
        or (
            clause.joint == "and"
            and "comma" in clause.flags
            and not any(checks[c.id].clause.joint for c in rest if c.id in checks)
        )
    )
    return leads or (is_step(clause) and bool(apart or any("otherwise" in c.flags for c in rest)))


def body_of(scope: Scope, part: Sequence[Clause], conditions: Sequence[Sense]) -> Body:
    """Return a rule's steps, with each condition put where it applies."""
    checks = {sense.clause.id: sense for sense in conditions}
    groups = _groups(part, checks)
    if len(groups) == 1:
        return Body(all_of(conditions), tuple(lay_out(scope, [clause for clause in part if is_step(clause)])))
    shared = [sense for sense in conditions if not any(sense.clause.id == c.id for group in groups for c in group)]
    first = groups[0]
    opening = next((n for n, clause in enumerate(first) if is_step(clause)), 0)
    if any(clause.id in checks for clause in first[opening:]):
        shared += [checks[clause.id] for clause in first[:opening]]
        groups[0] = first[opening:]
    steps: list[Step] = []
    for group in groups:
        facts = all_of([checks[clause.id] for clause in group if clause.id in checks])
        own = tuple(lay_out(scope, [clause for clause in group if is_step(clause)]))
        last = steps[-1] if steps else None
        turns = any("otherwise" in clause.flags for clause in group)
        if turns and not isinstance(last, Branch) and not facts:
            return Body(all_of(shared), tuple(steps), own)
        if isinstance(last, Branch) and (turns or (_targets(own) and _targets(own) == _targets(last.then))):
            steps[-1] = _chained(last, facts, own)
        elif facts and isinstance(last, Do) and _targets(own) == set(last.things):
            steps[-1] = Branch(facts, own, (last,))
        else:
            steps += [Branch(facts, own)] if facts else own
    if len(steps) == 1 and isinstance(only := steps[0], Branch) and not only.then and len(only.facts) == 1:
        return Body((*all_of(shared), negate(only.facts[0])), only.otherwise)
    return Body(all_of(shared), tuple(steps))


def _chained(branch: Branch, facts: tuple[Fact, ...], steps: tuple[Step, ...]) -> Branch:
    """Add an alternative to a branch, in place of what it did otherwise if that was to the same things."""
    if len(branch.otherwise) == 1 and isinstance(inner := branch.otherwise[0], Branch):
        return replace(branch, otherwise=(_chained(inner, facts, steps),))
    if not facts or (len(facts) == len(branch.facts) == 1 and negate(facts[0]) == branch.facts[0]):
        return replace(branch, otherwise=steps)
    return replace(branch, otherwise=(Branch(facts, steps, branch.otherwise),))
