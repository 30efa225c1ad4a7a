"""Divides a list of clauses into rules, and arranges them as one meaning."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..constructs.days import DAY_KINDS
from ..constructs.flaws import OPPOSITES
from ..constructs.lowering import sense
from ..constructs.times import of_kind, timing_of
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.clause import Clause
from ..model.meaning import Group, Leaf, Node, group
from ..model.plan import At
from ..model.values import Timing
from .faults import admit, review_wording
from .leaves import CHECKED, leaf_of
from .parts import Part, divide, is_step, may_start_part
from .rewording import (
    about_the_lock,
    counted_from_trigger,
    exemptions,
    implied_message,
    permissions,
    restated_delay,
    same_again,
    the_others,
)
from .rules import RuleArranger
from .triggers import with_marks

_PASSING = ("press", "ring", "detect", "trigger", "finish", "startup", "phrase")


def _is_strong(clause: Clause) -> bool:
    """Return whether a clause can surely set off a rule of its own."""
    if clause.role == "time":
        return timing_of(clause).kind in ("at", "in") and not clause.negated
    if clause.role != "state" or is_step(clause) or clause.mark in (*CHECKED, "until"):
        return False
    dark = clause.measure == "illuminance" and not clause.amounts and "moment" not in clause.flags
    happens = "moment" in clause.flags or clause.duration is not None or clause.verb in _PASSING
    return (clause.mark != "if" and not dark) or (happens and "still" not in clause.flags)


def _there_and_back(clauses: Sequence[Clause]) -> bool:
    """Return whether the request is two opposite orders for one thing."""
    actions = [clause for clause in clauses if clause.role == "action"]
    if len(actions) != 2 or {clause.verb for clause in actions} not in OPPOSITES:
        return False
    first, second = (clause.ref for clause in actions)
    return first is not None and (second is None or second.pronoun or second.terms == first.terms)


def _rule_parts(scope: Scope, clauses: Sequence[Clause]) -> list[Part]:
    strong = [clause for clause in clauses if _is_strong(clause)]
    watched = {
        i
        for clause in strong
        if clause.role == "state"
        and not clause.people
        and clause.hint != "weather"
        and clause.verb not in ("startup", "phrase")
        for i in things_of(scope, clause)
    }
    travels = any(clause.people for clause in strong)
    waits = any(clause.role == "wait" or clause.delay for clause in clauses)

    def anchors(clause: Clause) -> bool:
        if clause in strong:
            return True
        if clause.role == "time":
            valued = [c for c in clauses if c.role == "action" and c.amounts]
            if (
                timing_of(clause).kind == "part"
                and "within" in clause.flags
                and (len(valued) > 1 or (_there_and_back(clauses) and not waits))
                and all(c.role != "state" for c in clauses)
            ):
                return True  # "70 by day and 65 at night", "off at 11 and on again in the morning"
            # In "at 5 set it to 24, from 8 back to 20" the second time is no limit on the first.
            apart = not strong or (all(c.id < clause.id for c in strong) and timing_of(clause).kind != "part")
            return (
                apart
                and timing_of(clause).kind in ("window", "after", "part")
                and not any(c.role == "state" for c in clauses)
            )
        if clause.role != "state" or is_step(clause) or clause.mark in ("only", "unless", "until"):
            return False
        if not strong or waits or clause.hint == "weather":
            return not strong or (clause.hint == "weather" and any(other.hint == "weather" for other in strong))
        return (
            travels
            if clause.people and any(c.people == clause.people for c in strong)
            else not clause.people and not watched.isdisjoint(things_of(scope, clause))
        )

    def stands_alone(part: Part, _: bool) -> bool:
        acts = any(clause.role in ("action", "message") for clause in part)
        return acts and (any(map(anchors, part)) or any(clause.verb == "follow" for clause in part))

    return divide(clauses, stands_alone, lambda before, clause: may_start_part(before, clause) and clause.joint != "or")


def _by_days(part: Part) -> list[Part]:
    """Split "at 7 on weekdays and 9 at weekends" into a part for each time."""
    times, days = of_kind(part, "at", "window"), [c for c in of_kind(part, "days") if not c.negated]
    days = days or [c for c in of_kind(part, "season") if not c.negated]
    excepts = len(times) == 2 and len(days) == 1
    # In "at 9, on weekends at 10" the days begin an exception.
    excepts = excepts and (times[1].joint == "but" or bool(days[0].joint and times[0].id < days[0].id < times[1].id))
    if len(times) < 2 or not (len(days) == len(times) or excepts):
        return [part]
    if len(days) == 1:
        others = replace(days[0], id=-days[0].id, negated=True)
        days = [others, days[0]]
    shared = [clause for clause in part if clause not in times and clause not in days]
    return [tuple(sorted((*shared, time, day), key=lambda c: abs(c.id))) for time, day in zip(times, days, strict=True)]


def _shared_checks(parts: Sequence[Part]) -> list[Clause]:
    """Return the conditions said before or after all of several rules."""
    first, last = parts[0], parts[-1]
    leading = [
        c
        for c in first[: next((n for n, c in enumerate(first) if is_step(c) or _is_strong(c)), 0)]
        if c.role == "state"
    ]
    tail = last[max((n for n, c in enumerate(last) if is_step(c) or _is_strong(c)), default=0) + 1 :]
    trailing = [c for c in tail if c.role == "state" and c.mark in CHECKED and any(t.joint for t in tail)]
    own_sentences = any(
        "sentence" in part[0].flags and any(c.role == "state" and not _is_strong(c) for c in part) for part in parts[1:]
    ) and not any("sentence" in c.flags for c in tail)
    return (
        []
        if own_sentences
        else [
            replace(c, mark="only") if c.mark not in CHECKED else c
            for c in (*leading, *trailing)
            if not c.compare or c in trailing
        ]
    )


def _is_timed(scope: Scope, node: Node) -> bool:
    first = next(iter(node["when"]), None) if isinstance(node, Group) else None
    return first is not None and any(isinstance(source, At) for source in sense(scope, first).triggers[:1])


def _on_days(node: Node, days: Sequence[Node]) -> Node:
    if isinstance(node, Leaf):
        return group("provided", only_if=list(days), rules=[node]) if days else node
    place = "during" if node.head in ("never", "always") else "only_if"
    return node.holding(place, [*node[place], *days])


def _day_leaves(clauses: Sequence[Clause], part: Part) -> list[Node]:
    """Return the leaves for some days. In "on Friday at 1 at night" the night is that of the day."""
    nights = any(timing_of(c).part == "night" for c in of_kind(part, "part"))
    return [
        leaf_of(
            replace(c, timing=replace(timing_of(c), part="night"))
            if nights and timing_of(c).kind == "days" and timing_of(c).repeats is not False
            else c
        )
        for c in of_kind(clauses, *DAY_KINDS)
    ]


def _rules(scope: Scope, parts: Sequence[Part]) -> list[Node]:
    """Arrange every part, each limited to its own days or else to those said of the others."""
    everywhere = of_kind([c for part in parts for c in part], *DAY_KINDS, "in")
    shared = _shared_checks(parts) if len(parts) > 1 else []
    rules: list[Node] = []
    for part in parts:
        borrowed = [c for c in shared if c.id not in {p.id for p in part} and not (c.compare and rules)]
        clauses = [c for c in part if not (c in shared and c.compare and rules)]
        clauses += [replace(c, joint="comma") if n == 0 else c for n, c in enumerate(borrowed)]
        nodes, own = RuleArranger(scope, clauses).arranged(), of_kind(part, *DAY_KINDS, "in")
        if own or not everywhere:
            days = _day_leaves(own, part)
        elif rules:
            days = [Leaf("option", everywhere[0].id, everywhere[0].said, "same_days")]
        else:
            timeless = not any(of_kind(p, "at") for p in parts)
            own = [c for c in everywhere if timeless and (c.mark in CHECKED or c.joint is not None)]
            days = _day_leaves(own or (everywhere if _is_timed(scope, nodes[0]) else []), part)
        rules += [_on_days(node, days) for node in nodes]
    return rules


def _count_parts(scope: Scope, parts: Sequence[Part]) -> None:
    for number, part in enumerate(parts):
        whens = [
            c for c in part if c.role == "state" and c.mark == "when" and "carried" not in c.flags and c.joint != "or"
        ]
        # Two times of one rule are joined by a word, or stand side by side.
        loose = [b for a, b in pairwise(part) if a.acts and b.joint is None and b in of_kind(part, "at")[1:]]
        scope.features["plan_rule", number] = None
        for clause in (*whens[1:], *loose):
            scope.count("plan_second_when", clause)


def recurrence(clauses: Sequence[Clause]) -> bool | None:
    """Return whether some clauses say "just once" or "every time", if either."""
    flags = {flag for clause in clauses for flag in clause.flags}
    if "single" in flags:
        return True
    routine = flags & {"habit", "always", "repeats", "automatic", "automation"}
    return False if routine or any(timing_of(c).repeats for c in of_kind(clauses, "part", "days")) else None


def arranged(scope: Scope, said: Sequence[Clause]) -> tuple[Group, list[Clause]]:
    """Return the meaning of some clauses, and the clauses as they were taken."""
    scope.leaves = clauses = permissions(the_others(about_the_lock(same_again(scope, list(said)))))
    admit(scope, clauses)
    used = [c for c in clauses if c.role not in ("aside", "topic", "unknown") and c.timing != Timing("invalid")]
    used = with_marks(exemptions(scope, implied_message(restated_delay(counted_from_trigger(used)))))
    parts = [piece for part in _rule_parts(scope, used) for piece in _by_days(part)] if used else [()]
    _count_parts(scope, parts)
    review_wording(scope, used, len(parts))
    remarks = [leaf_of(c) for c in clauses if c.role in ("aside", "topic")]
    once = recurrence(clauses)
    meaning = group(
        "automation", rules=_rules(scope, parts), once=once or None, every_time=once is False or None, remarks=remarks
    )
    return meaning, clauses
