"""Conditions that govern only some of a rule's steps: "if", "otherwise", and values by time of day."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from ..constructs.lowering import checks
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.clause import Clause
from ..model.meaning import Group, Leaf, Node, group
from ..model.plan import negate
from .leaves import leaf_of, time_leaf
from .parts import Part, divide, is_step, may_start_part
from .triggers import When, condition_nodes


def _groups(part: Sequence[Clause], checks: dict[int, When]) -> list[Part]:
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


def _sets_apart(clause: Clause, rest: Sequence[Clause], checks: dict[int, When]) -> bool:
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


@dataclass(frozen=True, slots=True)
class Body:
    """What a rule does, and the conditions on all of it."""

    conditions: list[Node]
    steps: list[Node]
    otherwise: list[Node] = field(default_factory=list)
    """What is done when the trigger stops being so, where "otherwise" has no condition to answer."""


def step_nodes(scope: Scope, clauses: Sequence[Clause]) -> list[Node]:
    """Return the nodes for those of some clauses that are steps."""
    return [
        group("wait_for", any=[time_leaf(scope, c, scope.leaves)]) if "awaited" in c.flags else leaf_of(c)
        for c in clauses
        if is_step(c)
    ]


def _targets(scope: Scope, nodes: Iterable[Node]) -> set[str]:
    acts = (node for node in nodes if isinstance(node, Leaf) and node.head == "do")
    return {entity_id for leaf in acts for entity_id in things_of(scope, leaf)}


def _chained(scope: Scope, branch: Group, conditions: list[Node], steps: list[Node]) -> Group:
    """Add an alternative to a branch, in place of what it did otherwise if that was to the same things."""
    rest = branch["otherwise"]
    if len(rest) == 1 and isinstance(inner := rest[0], Group) and inner.head == "branch":
        return branch.holding("otherwise", [_chained(scope, inner, conditions, steps)])
    ours, theirs = checks(scope, conditions), checks(scope, branch["only_if"])
    if not conditions or (len(ours) == len(theirs) == 1 and negate(ours[0]) == theirs[0]):
        return branch.holding("otherwise", steps)
    return branch.holding("otherwise", [group("branch", only_if=conditions, do=steps, otherwise=list(rest))])


def _with_alternative(
    scope: Scope, steps: list[Node], conditions: list[Node], own: list[Node], turns: bool
) -> list[Node]:
    """Return some steps with more after them, which may be an alternative to the last."""
    last, targets = steps[-1] if steps else None, _targets(scope, own)
    if isinstance(last, Group) and last.head == "branch":
        if turns or (targets and targets == _targets(scope, last["do"])):
            return [*steps[:-1], _chained(scope, last, conditions, own)]
    elif conditions and targets:
        usual = list(takewhile(lambda node: set() < _targets(scope, [node]) <= targets, reversed(steps)))[::-1]
        if _targets(scope, usual) == targets:
            return [*steps[: -len(usual)], group("branch", only_if=conditions, do=own, otherwise=usual)]
    return [*steps, *([group("branch", only_if=conditions, do=own)] if conditions else own)]


def _own_to_the_last(part: Sequence[Clause], checked: dict[int, When]) -> int | None:
    """Return where the last step begins, if it is added with "also" and has a condition of its own after it."""
    steps = [n for n, clause in enumerate(part) if is_step(clause)]
    if len(steps) < 2 or "also" not in part[steps[-1]].flags:
        return None
    return steps[-1] if any(clause.id in checked and clause.mark == "if" for clause in part[steps[-1] :]) else None


def body_of(scope: Scope, part: Sequence[Clause], conditions: Sequence[When]) -> Body:
    """Return a rule's steps, with each condition put where it applies."""
    checked = {when.clause.id: when for when in conditions}
    groups = _groups(part, checked)
    if len(groups) == 1 and (cut := _own_to_the_last(part, checked)):
        groups = [tuple(part[:cut]), tuple(part[cut:])]
    if len(groups) == 1:
        return Body(condition_nodes(conditions), step_nodes(scope, part))
    shared = [when for when in conditions if not any(when.clause.id == c.id for own in groups for c in own)]
    first = groups[0]
    opening = next((n for n, clause in enumerate(first) if is_step(clause)), 0)
    trigger = next((c for c in part if c.role == "state" and c.mark == "when" and c.id not in checked), None)
    leading = [c for c in first[:opening] if c.id in checked]
    # "When I leave on a weekday after 4": what is said within the trigger's own clause limits all of the rule.
    within = trigger is not None and all("within" in c.flags and c.id > trigger.id and not c.joint for c in leading)
    alternatives = any("otherwise" in c.flags for c in part)
    if any(clause.id in checked for clause in first[opening:]) or (within and not alternatives):
        shared += [checked[clause.id] for clause in leading]
        groups[0] = first[opening:]
    steps: list[Node] = []
    for clauses in groups:
        nodes, own = condition_nodes([checked[c.id] for c in clauses if c.id in checked]), step_nodes(scope, clauses)
        turns = any("otherwise" in clause.flags for clause in clauses)
        if turns and not nodes and not (steps and steps[-1].head == "branch"):
            return Body(condition_nodes(shared), steps, own)
        steps = _with_alternative(scope, steps, nodes, own, turns)
    return Body(condition_nodes(shared), steps)
