"""Assembles a list of clauses into one plan."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..constructs.canonical import canonical
from ..constructs.schedule import CALENDAR, calendar_facts, is_one_off, of_kind, timing_of
from ..constructs.steps import remembering, undo
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.clause import Clause
from ..model.plan import At, Dates, Do, Fact, Now, Plan, Restore, Rule, WaitFor, next_day
from ..model.values import Point, Timing, roughly
from .faults import OPPOSITES, admit, review
from .parts import Part, divide, is_step, may_start_part
from .rewording import (
    about_the_lock,
    counted_from_trigger,
    exemptions,
    implied_message,
    lone_delay,
    permissions,
    reminders,
    restated_delay,
    same_again,
    the_others,
)
from .rules import RuleBuilder
from .triggers import CHECKED, with_marks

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


def _point(rule: Rule) -> Point | None:
    return rule.triggers[0].point if rule.triggers and isinstance(rule.triggers[0], At) else None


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


def _dated(scope: Scope, parts: Sequence[Part]) -> list[Rule]:
    """Build every part's rules, each limited to its own days or else to those said of the others."""
    everywhere = of_kind([c for part in parts for c in part], *CALENDAR, "in")
    shared = _shared_checks(parts) if len(parts) > 1 else []
    rules: list[Rule] = []
    opening: tuple[Point | None, list[Fact]] | None = None
    for part in parts:
        own = of_kind(part, *CALENDAR, "in")
        borrowed = [c for c in shared if c.id not in {p.id for p in part} and not (c.compare and rules)]
        moved = [c for c in shared if c.compare and rules]
        clauses = [c for c in part if c not in moved] + [
            replace(c, joint="comma") if n == 0 else c for n, c in enumerate(borrowed)
        ]
        if not own and not of_kind(part, "at") and not rules:
            own = (
                [c for c in everywhere if c.mark in CHECKED or c.joint is not None]
                if not any(of_kind(p, "at") for p in parts)
                else []
            )
        nights = any(timing_of(c).part == "night" for c in of_kind(part, "part"))
        for position, rule in enumerate(RuleBuilder(scope, clauses).build()):
            point = _point(rule)
            if position == 0 and (own or opening is None):
                facts = calendar_facts(
                    scope, own or ([c for c in everywhere if timing_of(c).kind != "in"] if point else []), point, nights
                )
                opening = (point, facts)
            elif opening and point is not None and opening[0] is not None:
                facts = (
                    [next_day(f) for f in opening[1]]
                    if roughly(point) <= roughly(opening[0])
                    and (position or undo(scope, rules[-1].steps) == list(rule.steps))
                    else opening[1]
                )
            else:
                facts = (
                    []
                    if position or opening is None or undo(scope, rules[-1].steps) == list(rule.steps)
                    else [f for f in opening[1] if not isinstance(f, Dates)]
                )
            rules.append(replace(rule, conditions=tuple(dict.fromkeys((*rule.conditions, *facts)))))
    return rules


def _joined(scope: Scope, rules: Sequence[Rule]) -> list[Rule]:
    """Make one run of two halves where the second only makes sense after the first: restoring, resuming, a one-off."""
    joined: list[Rule] = []
    single = any("single" in clause.flags for clause in scope.clauses)
    resumes = any(clause.verb == "resume" for clause in scope.clauses)
    for rule in rules:
        last = joined[-1] if joined else None
        restores = any(
            isinstance(s, Restore) or (resumes and isinstance(s, Do) and s.command == "play") for s in rule.steps
        )
        acted = any(
            isinstance(s, Do)
            for s in rule.steps[: next((n for n, s in enumerate(rule.steps) if isinstance(s, Restore)), 0)]
        )
        spent = last is not None and (
            single or Now() in last.triggers or any(isinstance(f, Dates) and f.first == f.last for f in last.conditions)
        )
        ends = (
            last is not None
            and spent
            and not any(isinstance(fact, Dates) for fact in rule.conditions)
            and (single or Now() in last.triggers or set(rule.steps) <= set(undo(scope, last.steps)))
        )
        if last is not None and ((restores and not acted) or (ends and not rule.conditions)):
            joined[-1] = replace(last, steps=(*last.steps, WaitFor(rule.triggers), *rule.steps))
        elif last is not None and (last.steps, last.conditions) == (rule.steps, rule.conditions):
            joined[-1] = replace(last, triggers=tuple(dict.fromkeys(last.triggers + rule.triggers)))
        else:
            joined.append(rule)
    for rule in joined:
        if (
            rule.steps
            and isinstance(rule.steps[0], Restore)
            and (asked := [c for c in scope.clauses if c.role == "action"])
        ):
            scope.problem("nothing_to_restore", asked[-1])
    return [replace(rule, steps=tuple(remembering(rule.steps))) for rule in joined]


def assemble(scope: Scope) -> Plan:
    """Return the plan for the scope's clauses. What is open in it is noted in the scope."""
    scope.clauses = permissions(the_others(about_the_lock(same_again(scope, list(scope.clauses)))))
    admit(scope)
    used = [c for c in scope.clauses if c.role not in ("aside", "topic", "unknown") and c.timing != Timing("invalid")]
    used = implied_message(lone_delay(scope, restated_delay(counted_from_trigger(used))))
    used = reminders(scope, with_marks(exemptions(scope, used)))
    parts = [piece for part in _rule_parts(scope, used) for piece in _by_days(part)] if used else [()]
    for part in parts:
        whens = [
            c for c in part if c.role == "state" and c.mark == "when" and "carried" not in c.flags and c.joint != "or"
        ]
        # Two times of one rule are joined by a word, or stand side by side.
        loose = [b for a, b in pairwise(part) if a.acts and b.joint is None and b in of_kind(part, "at")[1:]]
        scope.features += ["plan_rule", *["plan_second_when"] * (len(whens[1:]) + len(loose))]
    rules = _joined(scope, _dated(scope, parts))
    review(scope, used, rules)
    rules = [canonical(scope.home, rule) for rule in rules]
    dated = [any(isinstance(fact, Dates) for fact in rule.conditions) for rule in rules]
    single = any("single" in clause.flags for clause in used) or any(Now() in rule.triggers for rule in rules)
    # Beside a rule that repeats, a dated one is kept to its day by its condition alone.
    once = (single and len(rules) == 1) or (all(dated) and any(is_one_off(c) for c in used if c.role == "time"))
    if single and not once:
        scope.problem("not_understood", next(clause for clause in used if "single" in clause.flags or clause.acts))
    return Plan(tuple(rules), once)
