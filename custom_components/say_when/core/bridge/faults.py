"""Finds what is wrong with a reading as a whole: words left over, and rules that could never run."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.plan import Do, Is, Located, Rule, negate
from ..model.values import Timing

OPPOSITES = ({"on", "off"}, {"open", "close"}, {"extend", "retract"}, {"lock", "unlock"}, {"detect", "clear"})


def admit(scope: Scope) -> None:
    """Note the words that were not understood."""
    for clause in scope.clauses:
        if clause.role == "action" and clause.flags & {"never"} and clause.ignored:
            scope.features.append("plan_problem")
        if clause.leftover:
            scope.note("critical", "not_understood", "rephrase", clause, "leftover", words=clause.leftover)
        later = scope.clauses[scope.clauses.index(clause) + 1 :]
        acted = any(c.acts for c in scope.clauses if c.id < clause.id)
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
            and any(c.mark or c.role == "time" for c in scope.clauses if c.id < clause.id)
            and scope.clauses[scope.clauses.index(clause) - 1].role != "state"
        ):
            scope.problem(
                "not_understood", clause
            )  # a statement tacked on at the end is neither a trigger nor surely a condition
        if clause.timing == Timing("invalid"):
            scope.note("critical", "no_such_time", "time", clause, "timing", words=clause.said)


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
    return any(isinstance(a, Do) and isinstance(b, Do) and set(a.things) == set(b.things) for a, b in pairs)


def _are_alternatives(first: Clause, second: Clause) -> bool:
    return (first.flags | second.flags) & {"listed", "never", "otherwise"} == {"listed"}


def _unused_names(scope: Scope, acts: bool) -> None:
    """Ask what is to happen to a thing that was only named."""
    topics = [(clause, clause.ref) for clause in scope.clauses if clause.role == "topic" and clause.ref]
    if not acts:
        words = topics[0][1].said if topics else ""
        scope.note("critical", "action_for" if words else "action", "action", None, "action", words=words)
        return
    touched = {entity_id for ids in scope.grounded.values() for entity_id in ids}
    for topic, ref in topics:
        if (
            topic.id not in scope.referred_to
            and scope.search.matching(ref.terms).isdisjoint(touched)
            and not any(a.severity == "critical" for a in scope.ambiguities.values())
        ):
            scope.features.append("plan_stray_name")
            scope.note("critical", "not_understood", "rephrase", topic, "clause", words=topic.said)


def review(scope: Scope, used: Sequence[Clause], rules: Sequence[Rule]) -> None:
    """Note what is wrong with the rules that were built from some clauses."""
    _unused_names(scope, any(clause.acts for clause in used))
    if any(clause.role == "unknown" or clause.timing == Timing("invalid") for clause in scope.clauses):
        # What was not understood is probably the missing part; asking for both would ask twice.
        scope.ambiguities = {
            k: a for k, a in scope.ambiguities.items() if a.wants not in ("trigger", "action") or a.clause >= 0
        }
    if any(map(_clashes, rules)):
        scope.features.append("plan_contradiction")
        scope.problem("clash", [clause for clause in used if clause.role == "action"][-1])
    for before, clause in pairwise(used):
        if before.role == clause.role == "action" and clause.joint == "or" and _are_alternatives(before, clause):
            scope.problem("not_understood", clause)  # "this light or that one" does not say which
        if (
            before.role == clause.role == "state"
            and clause.joint == "then"
            and clause.mark is None
            and "awaited" not in clause.flags
        ):
            scope.problem("two_moments", clause)
    states = [clause for clause in used if clause.role == "state"]
    for clause in states:
        # In "when I get home, turn it on after opening the gate" the opening is a step, and no condition.
        ordered = (
            clause.mark == "before" or (clause.mark == "after" and "gerund" in clause.flags)
        ) and not clause.delay
        if ordered and any(c.mark == "when" and "moment" in c.flags for c in states) and len(rules) == 1:
            scope.problem("two_moments", clause)
    if states and any(map(_never_holds, rules)):
        scope.problem("contradiction", next((c for c in states if "past" in c.flags), states[-1]))
