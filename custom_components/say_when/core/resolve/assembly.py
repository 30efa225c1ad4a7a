"""Assembles a list of clauses into one plan."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ..model.clause import Clause
from ..model.plan import At, Dates, Do, Fact, Is, Located, Now, Plan, Restore, Rule, Tell, Wait, WaitFor, negate, walk
from ..model.values import Clock, Point, Timing, roughly
from .parts import Part, divide, is_step, may_start_part
from .rules import RuleBuilder
from .schedule import CALENDAR, calendar_facts, is_one_off, next_day, of_kind, timing_of
from .scope import Scope
from .steps import remembering, undo
from .targets import things_of
from .triggers import CHECKED, with_marks

_OPPOSITES = ({"on", "off"}, {"open", "close"}, {"lock", "unlock"}, {"detect", "clear"})
_UNDONE = {"off": "on", "goes_off": "on", "close": "open", "lock": "unlock"}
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


def _rule_parts(scope: Scope, clauses: Sequence[Clause]) -> list[Part]:
    strong = [clause for clause in clauses if _is_strong(clause)]
    watched = {i for clause in strong if clause.role == "state" and not clause.people and clause.hint != "weather" and clause.verb not in ("startup", "phrase") for i in things_of(scope, clause)}
    travels = any(clause.people for clause in strong)
    waits = any(clause.role == "wait" or clause.delay for clause in clauses)

    def anchors(clause: Clause) -> bool:
        if clause in strong:
            return True
        if clause.role == "time":
            return not strong and timing_of(clause).kind in ("window", "after", "part") and not any(c.role == "state" for c in clauses)
        if clause.role != "state" or is_step(clause) or clause.mark in ("only", "unless", "until"):
            return False
        if not strong or waits or clause.hint == "weather":
            return not strong or (clause.hint == "weather" and any(other.hint == "weather" for other in strong))
        return travels if clause.people and any(c.people == clause.people for c in strong) else not clause.people and not watched.isdisjoint(things_of(scope, clause))

    def stands_alone(part: Part, _: bool) -> bool:
        acts = any(clause.role in ("action", "message") for clause in part)
        return acts and (any(map(anchors, part)) or any(clause.verb == "follow" for clause in part))

    return divide(clauses, stands_alone, lambda before, clause: may_start_part(before, clause) and clause.joint != "or")


def _by_days(part: Part) -> list[Part]:
    """Split "at 7 on weekdays and 9 at weekends" into a part for each time."""
    times, days = of_kind(part, "at", "window"), [c for c in of_kind(part, "days") if not c.negated]
    if len(times) < 2 or not (len(days) == len(times) or (len(days) == 1 and times[1].joint == "but")):
        return [part]
    if len(days) == 1:
        others = replace(days[0], id=-days[0].id, negated=True)
        days = [others, days[0]]
    shared = [clause for clause in part if clause not in times and clause not in days]
    return [tuple(sorted((*shared, time, day), key=lambda c: abs(c.id))) for time, day in zip(times, days, strict=True)]


def _exemptions(scope: Scope, clauses: Sequence[Clause]) -> list[Clause]:
    """Read "but don't turn it on if it rains" as "unless it rains"."""
    kept: list[Clause] = []
    for position, clause in enumerate(clauses):
        earlier = [c for c in kept if c.acts and "never" not in c.flags]
        same = clause.role == "action" and "never" in clause.flags and clause.duration is None and any(
            c.role == "action" and (clause.verb in (None, c.verb, "run") or c.verb in (None, "run", "start")) and things_of(scope, c) == things_of(scope, clause) for c in earlier
        )
        if not same:
            kept.append(clause)
            continue
        start = max(n for n, c in enumerate(kept) if c.acts) + 1
        after = list(clauses[position + 1 :])
        leading = [n for n in range(start, len(kept)) if kept[n].joint in ("but", "stop")] if not after else []
        turned = [
            replace(c, negated=not c.negated) if c.role == "time" else replace(c, mark="unless", joint="comma" if c.joint is None else c.joint) if c.role == "state" else c
            for c in (after or (kept[leading[0] :] if leading else []))
        ]
        if not turned:
            scope.problem("not_understood", clause)
        return [*(kept[: leading[0]] if leading else kept), *turned]
    return kept


def _point(rule: Rule) -> Point | None:
    return rule.triggers[0].point if rule.triggers and isinstance(rule.triggers[0], At) else None


def _shared_checks(parts: Sequence[Part]) -> list[Clause]:
    """Return the conditions said before or after all of several rules."""
    first, last = parts[0], parts[-1]
    leading = [c for c in first[: next((n for n, c in enumerate(first) if is_step(c) or _is_strong(c)), 0)] if c.role == "state"]
    tail = last[max((n for n, c in enumerate(last) if is_step(c) or _is_strong(c)), default=0) + 1 :]
    trailing = [c for c in tail if c.role == "state" and c.mark in CHECKED and any(t.joint for t in tail)]
    own_sentences = any("sentence" in part[0].flags and any(c.role == "state" and not _is_strong(c) for c in part) for part in parts[1:]) and not any("sentence" in c.flags for c in tail)
    return [] if own_sentences else [replace(c, mark="only") if c.mark not in CHECKED else c for c in (*leading, *trailing) if not c.compare or c in trailing]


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
        clauses = [c for c in part if c not in moved] + [replace(c, joint="comma") if n == 0 else c for n, c in enumerate(borrowed)]
        if not own and not of_kind(part, "at") and not rules:
            own = [c for c in everywhere if c.mark in CHECKED or c.joint is not None] if not any(of_kind(p, "at") for p in parts) else []
        nights = any(timing_of(c).part == "night" for c in of_kind(part, "part"))
        for position, rule in enumerate(RuleBuilder(scope, clauses).build()):
            point = _point(rule)
            if position == 0 and (own or opening is None):
                facts = calendar_facts(scope, own or ([c for c in everywhere if timing_of(c).kind != "in"] if point else []), point, nights)
                opening = (point, facts)
            elif opening and point is not None and opening[0] is not None:
                facts = [next_day(f) for f in opening[1]] if roughly(point) <= roughly(opening[0]) and (position or undo(scope, rules[-1].steps) == list(rule.steps)) else opening[1]
            else:
                facts = [] if position or opening is None or undo(scope, rules[-1].steps) == list(rule.steps) else [f for f in opening[1] if not isinstance(f, Dates)]
            rules.append(replace(rule, conditions=tuple(dict.fromkeys((*rule.conditions, *facts)))))
    return rules


def _joined(scope: Scope, rules: Sequence[Rule]) -> list[Rule]:
    """Make one run of two halves where the second only makes sense after the first: restoring, resuming, a one-off."""
    joined: list[Rule] = []
    resumes = any(clause.verb == "resume" for clause in scope.clauses)
    for rule in rules:
        last = joined[-1] if joined else None
        restores = any(isinstance(s, Restore) or (resumes and isinstance(s, Do) and s.command == "play") for s in rule.steps)
        acted = any(isinstance(s, Do) for s in rule.steps[: next((n for n, s in enumerate(rule.steps) if isinstance(s, Restore)), 0)])
        if last is not None and ((restores and not acted) or Now() in last.triggers):
            joined[-1] = replace(last, steps=(*last.steps, WaitFor(rule.triggers), *rule.steps))
        elif last is not None and (last.steps, last.conditions) == (rule.steps, rule.conditions):
            joined[-1] = replace(last, triggers=tuple(dict.fromkeys(last.triggers + rule.triggers)))
        else:
            joined.append(rule)
    for rule in joined:
        if rule.steps and isinstance(rule.steps[0], Restore) and (asked := [c for c in scope.clauses if c.role == "action"]):
            scope.problem("nothing_to_restore", asked[-1])
    return [replace(rule, steps=tuple(remembering(rule.steps))) for rule in joined]


def _failsafe(scope: Scope, rules: Sequence[Rule]) -> tuple[Do, ...]:
    """Return what must be switched off at start-up, since a restart drops the wait that would have done it."""
    harmful = scope.index.of_nature(*scope.index.pack.groups["harmful"])
    found = []
    for rule in rules:
        steps = list(walk(rule.steps))
        for position, step in enumerate(steps):
            waited = any(isinstance(s, Wait | WaitFor) for s in steps[:position])
            if waited and isinstance(step, Do) and step.command in ("off", "close") and step in undo(scope, steps[:position]):
                found += [replace(step, things=ids)] if (ids := tuple(i for i in step.things if i in harmful)) else []
    return tuple(dict.fromkeys(found))


def _reminders(scope: Scope, clauses: list[Clause]) -> list[Clause]:
    """Take a message at a clock time as a one-off, and ask what a bare reminder is about."""
    acts = [clause for clause in clauses if clause.acts]
    states = [clause for clause in clauses if clause.role == "state"]
    for clause in acts:
        if "remind" in clause.flags and not (clause.text or clause.other) and all(c.people for c in states) and len(acts) == 1:
            scope.note("critical", "what_message", "text", clause, "text")
    times = [clause for clause in clauses if clause.role == "time"]
    repeats = any(timing_of(c).repeats is not None or timing_of(c).kind not in ("at", "part", "days") for c in times)
    settled = any(c.flags & {"repeats", "automatic", "automation", "single", "always"} for c in clauses)
    days = of_kind(times, "days")
    if not acts or states or repeats or settled or any(c.role != "message" or c.verb == "speak" for c in acts) or len(of_kind(times, "at")) != 1:
        return clauses
    clock = of_kind(times, "at")[0]
    if not isinstance(timing_of(clock).start, Clock) or (days and len(timing_of(days[0]).days) > 1):
        return clauses
    scope.note("important" if any(c.text or "remind" in c.flags for c in acts) else "optional", "once", "choice", clock, "repeats", choices=("once", "weekly" if days else "daily"))
    return [*clauses, Clause("option", id=clauses[-1].id + 1000, flags=frozenset({"single"}))]


def _admit(scope: Scope) -> None:
    """Note the words that were passed over or not understood."""
    for clause in scope.clauses:
        if clause.role == "action" and clause.flags & {"never"} and clause.ignored:
            scope.features.append("plan_problem")
        if clause.leftover:
            scope.note("critical", "not_understood", "rephrase", clause, "leftover", words=clause.leftover)
        elif clause.ignored:
            scope.note("optional", "ignored", "choice", clause, "ignored", words=", ".join(clause.ignored))
        later = scope.clauses[scope.clauses.index(clause) + 1 :]
        acted = any(c.acts for c in scope.clauses if c.id < clause.id)
        if "otherwise" in clause.flags and not clause.acts and not any(c.acts for c in later) or (clause.role == "wait" and acted and not any(c.role in ("action", "message") for c in later) and "again" not in clause.flags):
            scope.problem("not_understood", clause)
        stray = clause.role == "state" and clause.mark is None and clause.joint in ("comma", "stop") and not clause.flags & {"led", "threshold", "listed", "fragment"}
        if stray and acted and not any(c.acts for c in later) and any(c.mark or c.role == "time" for c in scope.clauses if c.id < clause.id) and scope.clauses[scope.clauses.index(clause) - 1].role != "state":
            scope.problem("not_understood", clause)  # a statement tacked on at the end is neither a trigger nor surely a condition
        if clause.timing == Timing("invalid"):
            scope.note("critical", "no_such_time", "time", clause, "timing", words=clause.said)


def _same_again(scope: Scope, clauses: list[Clause]) -> list[Clause]:
    """Read "do that every evening" as the command given just before."""
    if any(clause.acts for clause in clauses) or not any("same" in clause.flags for clause in clauses):
        return clauses
    return [*clauses, *(replace(c, id=c.id + 500) for c in scope.earlier if c.acts)]


def assemble(scope: Scope) -> Plan:
    """Return the plan for the scope's clauses. What is open in it is noted in the scope."""
    _admit(scope)
    used = [c for c in scope.clauses if c.role not in ("aside", "topic", "unknown") and c.timing != Timing("invalid")]
    scope.clauses = clauses = _same_again(scope, list(scope.clauses))
    used += [c for c in clauses if c.id >= 500 and c not in used and c.acts]
    first = next(iter(used), None)
    habit = any(c.role == "aside" or c.flags & {"always", "automatic", "automation"} for c in clauses)
    if first and habit and len(used) == 1 and first.delay and (undone := _UNDONE.get(first.verb or "")):
        # "They leave it on; turn it off after 20 minutes" is about every time that it is on.
        used = [replace(first, verb=undone, duration=first.delay, delay=None, flags=first.flags | {"never"})]
    elif first and all(c.acts for c in used) and ((first.duration if first.role == "wait" else first.delay) or 0) > 0:
        # With nothing to count from but now, a delay is a time, which outlasts a restart.
        due = Clause("time", first.id, first.said, timing=Timing("in", count=(first.duration if first.role == "wait" else first.delay) or 0))
        used = [due, *([] if first.role == "wait" else [replace(first, delay=None)]), *used[1:]]
    told = next((c for c in used if c.flags & {"which", "report"}), None)
    if told and not any(c.role == "message" for c in used):
        used.append(Clause("message", told.id, told.said, "and", verb="push"))
    used = _reminders(scope, with_marks(_exemptions(scope, used)))
    parts = [piece for part in _rule_parts(scope, used) for piece in _by_days(part)] if used else [()]
    scope.features += ["plan_rule"] * len(parts)
    for part in parts:
        whens = [c for c in part if c.role == "state" and c.mark == "when" and "carried" not in c.flags and c.joint != "or"]
        scope.features += ["plan_second_when"] * len(whens[1:])
    rules = _joined(scope, _dated(scope, parts))
    topics = [clause for clause in clauses if clause.role == "topic" and clause.ref]
    if not any(clause.acts for clause in used):
        words = topics[0].ref.said if topics and topics[0].ref else ""
        scope.note("critical", "action_for" if words else "action", "action", None, "action", words=words)
    else:
        for topic in topics:
            mentioned = scope.search.matching(topic.ref.terms) if topic.ref else set()
            touched = {entity_id for ids in scope.grounded.values() for entity_id in ids}
            if topic.id not in scope.referred_to and mentioned.isdisjoint(touched) and not scope.ambiguities:
                scope.features.append("plan_stray_name")
                scope.note("critical", "not_understood", "rephrase", topic, "clause", words=topic.said)
    unclear = any(clause.role == "unknown" or clause.timing == Timing("invalid") for clause in clauses)
    if unclear:
        # What was not understood is probably the missing part; asking for both would ask twice.
        scope.ambiguities = {k: a for k, a in scope.ambiguities.items() if a.wants not in ("trigger", "action") or a.clause >= 0}
    single = any("single" in clause.flags for clause in used)
    once = single or any(is_one_off(c) for c in used if c.role == "time") or any(Now() in rule.triggers for rule in rules)
    if any(_clashes(rule) for rule in rules):
        scope.features.append("plan_contradiction")
    if any(_never_holds(rule) for rule in rules) and (states := [c for c in used if c.role == "state" and c.id != used[0].id or "past" in c.flags]):
        scope.problem("contradiction", next((c for c in states if "past" in c.flags), states[-1]))
    return Plan(tuple(rules), once, _failsafe(scope, rules))


def _never_holds(rule: Rule) -> bool:
    """Return whether a rule wants one thing, or one person, in two states at once."""
    facts = [f for f in (*(rule.triggers if len(rule.triggers) == 1 else ()), *rule.conditions) if isinstance(f, Is | Located)]
    for a, b in combinations(facts, 2):
        alike = isinstance(a, Is) and isinstance(b, Is) and a.things == b.things and len(a.things) == 1
        if a == negate(b) or (alike and {getattr(a, "state", ""), getattr(b, "state", "")} in _OPPOSITES and a.negated == b.negated):
            return True
    return False


def _clashes(rule: Rule) -> bool:
    """Return whether a rule gives one thing two commands in the same instant."""
    pairs = zip(rule.steps, rule.steps[1:], strict=False)
    return any(isinstance(a, Do) and isinstance(b, Do) and set(a.things) == set(b.things) for a, b in pairs)
