"""Finds the clauses that have no place in a meaning."""

from collections.abc import Sequence
from itertools import pairwise

from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.values import Timing


def admit(scope: Scope, clauses: Sequence[Clause]) -> None:
    """Note the words that were not understood."""
    for clause in clauses:
        if clause.role == "action" and clause.flags & {"never"} and clause.ignored:
            scope.count("plan_problem", clause)
        if clause.leftover:
            scope.note("critical", "not_understood", "rephrase", clause, "leftover", words=clause.leftover)
        later = clauses[clauses.index(clause) + 1 :]
        acted = any(c.acts for c in clauses if c.id < clause.id)
        if (
            clause.flags & {"otherwise", "habit"} == {"otherwise"}
            and not clause.acts
            and not any(c.acts for c in later)
        ) or (
            clause.role == "wait"
            and acted
            and not any(c.role in ("action", "message") for c in later)
            and "again" not in clause.flags
        ):
            scope.problem("not_understood", clause)
        stray = (
            clause.role == "state"
            and clause.mark is None
            and clause.joint in ("comma", "stop")
            and not clause.flags & {"led", "threshold", "listed", "fragment"}
        )
        if (
            stray
            and acted
            and not any(c.acts for c in later)
            and any(c.mark or c.role == "time" for c in clauses if c.id < clause.id)
            and clauses[clauses.index(clause) - 1].role != "state"
        ):
            scope.problem(
                "not_understood", clause
            )  # a statement tacked on at the end is neither a trigger nor surely a condition
        if clause.timing == Timing("invalid"):
            scope.note("critical", "no_such_time", "time", clause, "timing", words=clause.said)


def _are_alternatives(first: Clause, second: Clause) -> bool:
    return (first.flags | second.flags) & {"listed", "never", "otherwise"} == {"listed"}


def review_wording(scope: Scope, used: Sequence[Clause], parts: int) -> None:
    """Note the ties between clauses that no arrangement can honour."""
    for before, clause in pairwise(used):
        if before.role == clause.role == "action" and clause.joint == "or" and _are_alternatives(before, clause):
            scope.problem("not_understood", clause)  # "this light or that one" does not say which
        if (
            before.role == clause.role == "state"
            and (clause.joint, clause.mark) == ("then", None)
            and "awaited" not in clause.flags
        ):
            scope.problem("two_moments", clause)
    states = [clause for clause in used if clause.role == "state"]
    for clause in states:
        # In "when I get home, turn it on after opening the gate" the opening is a step, and no condition.
        ordered = (
            clause.mark == "before" or (clause.mark == "after" and "gerund" in clause.flags)
        ) and not clause.delay
        if ordered and any(c.mark == "when" and "moment" in c.flags for c in states) and parts == 1:
            scope.problem("two_moments", clause)


def review_outcome(scope: Scope, clauses: Sequence[Clause]) -> None:
    """Note what the clauses show once their meaning has been lowered."""
    actions = [clause for clause in clauses if clause.role == "action"]
    used = [clause for clause in clauses if clause.role not in ("aside", "topic", "unknown") and clause.mark != "until"]
    unprompted = any(about.code == "now" for about in scope.ambiguities.values())
    if unprompted and not any("ordered" in c.flags for c in actions) and len(used) > len(actions):
        scope.count("plan_no_trigger", None)  # "door open 5 minutes, tell me" is no order
        scope.count("plan_gap", None)
    touched = {entity_id for ids in scope.grounded.values() for entity_id in ids}
    for topic in (clause for clause in clauses if clause.role == "topic"):
        idle = (
            topic.ref
            and topic.id not in scope.referred_to
            and scope.search.matching(topic.ref.terms).isdisjoint(touched)
        )
        if idle and not scope.has_holes:
            scope.count("plan_stray_name", topic)
            scope.note("critical", "not_understood", "rephrase", topic, "clause", words=topic.said)
    if any(clause.role == "unknown" or clause.timing == Timing("invalid") for clause in clauses):
        # What was not understood is probably the missing part; asking for both would ask twice.
        scope.ambiguities = {
            k: a for k, a in scope.ambiguities.items() if a.wants not in ("trigger", "action") or a.node >= 0
        }
