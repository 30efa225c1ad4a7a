"""Decides which of a rule's "whens" set it off, and which are only checked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ..constructs.facts import Sense
from ..constructs.schedule import of_kind, point_sense, stretch_sense, timing_of
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.plan import AnyOf, Exceeds, Fact, Is, Level, Located, Not, NotYet, Window, negate
from ..model.values import Clock

CHECKED = ("only", "unless", "while", "except")


@dataclass(slots=True)
class Whens:
    """A rule's "whens", sorted by the part that they play."""

    triggers: list[Sense] = field(default_factory=list)
    conditions: list[Sense] = field(default_factory=list)
    jointly: bool = False
    """The triggers are states that must all hold; whichever comes last sets the rule off."""


def with_marks(clauses: Sequence[Clause]) -> list[Clause]:
    """Carry "when" and "unless" on to what is joined to them by "and" or "or"."""
    marked: list[Clause] = []
    mark = None
    for position, clause in enumerate(clauses):
        run = takewhile(lambda later: not later.acts and later.mark is None, clauses[position:])
        in_list = clause.joint == "comma" and any(later.joint in ("and", "or") for later in run)
        listed = (clause.joint in ("and", "or", "but") or in_list) and "sentence" not in clause.flags
        if clause.acts or "awaited" in clause.flags:
            mark = None
        elif clause.mark is not None:
            mark = clause.mark
        elif (
            listed
            and mark not in (None, "before")
            and (clause.role == "state" or (clause.joint == "or" and "within" not in clause.flags))
        ):
            negated = clause.negated != (clause.role == "time" and mark in ("unless", "except"))
            clause = replace(clause, mark=mark, negated=negated, flags=clause.flags | {"carried"})  # noqa: PLW2901
        marked.append(clause)
    return marked


def stretches(part: Sequence[Clause]) -> list[Clause]:
    """Return the clauses that limit a rule to a stretch of the day, with "after 10" and "before 6" made one."""
    exact = of_kind(part, "window", "after", "before")

    # In "on weekday mornings from 6 to 8" the part of the day only tells which 6 and 8.
    def apart(clause: Clause) -> bool:
        return all(any(c.acts and min(clause.id, e.id) < c.id < max(clause.id, e.id) for c in part) for e in exact)

    parts = [
        c
        for c in part
        if c.timing
        and c.timing.part
        and (not exact or _denied(c, part) or (apart(c) and not c.timing.repeats and not _unsure(exact)))
    ]
    starts, ends = of_kind(exact, "after"), of_kind(exact, "before")
    if (
        len(starts) == len(ends) == 1
        and not (starts[0].negated or ends[0].negated)
        and abs(starts[0].id - ends[0].id) == 1
    ):
        both = replace(timing_of(starts[0]), kind="window", end=timing_of(ends[0]).start)
        exact = [replace(starts[0], timing=both), *of_kind(exact, "window")]
    return exact + parts


def _denied(clause: Clause, part: Sequence[Clause]) -> bool:
    """Return whether a clause rules out a part of the day, which then is more than a hint at am or pm."""
    dated = any(c.negated and timing_of(c).kind != "part" for c in part if c.timing)  # "except Friday nights"
    return clause.negated and timing_of(clause).kind == "part" and not dated


def _unsure(clauses: Sequence[Clause]) -> bool:
    return any(isinstance(start := timing_of(c).start, Clock) and not start.sure for c in clauses)


def _alternatives(senses: Sequence[Sense]) -> list[list[Sense]]:
    """Group the senses that are joined by "or"."""
    groups: list[list[Sense]] = []
    for position, sense in enumerate(senses):
        run = [later.clause for later in senses[position:]]
        ending = next((c.joint for c in run if c.joint != "comma" or (c.mark and "carried" not in c.flags)), None)
        listed = (
            sense.clause.joint == "comma"
            and ending == "or"
            and not (sense.clause.mark and "carried" not in sense.clause.flags)
        )
        if groups and (sense.clause.joint == "or" or listed):
            groups[-1].append(sense)
        else:
            groups.append([sense])
    return groups


def sort_whens(scope: Scope, part: Sequence[Clause], states: Sequence[Sense]) -> Whens:
    """Sort a rule's states and times into triggers and conditions."""
    points = [point_sense(scope, c, part) for c in of_kind(part, "at", "in", "by") if not c.negated]
    for clause in of_kind(part, "at", "in", "by"):
        if clause.negated:
            scope.problem("not_understood", clause)
    limits = [c for c in stretches(part) if _denied(c, part) or not (points and timing_of(c).start is None)]
    senses = sorted([*states, *points, *(Sense(clause) for clause in limits)], key=lambda sense: sense.clause.id)
    groups = _alternatives(senses)
    free = [g for g in groups if g[0].clause.mark not in CHECKED and any(s.clause not in limits for s in g)]
    timed = [g for g in groups if any(s in points for s in g)]
    told = [g for g in free if g[0].clause.mark != "if"]
    moments = [g for g in free if any(s.moment for s in g)]
    jointly = False
    if timed:
        chosen = timed
    elif moments:
        # "When A, if B": A triggers, unless it is a standing state and B a moment that comes first.
        worded = [g for g in moments if g in told] or (
            [
                g
                for g in told
                if len(told) == 1 and not any(isinstance(s.fact, Window) for s in g) and not _happens(scope, moments)
            ]
            or moments
        )
        happening = [g for g in worded if _happens(scope, [g])]
        jointly = not happening and len(worded) > 1
        chosen = worded if jointly else (happening or worded)[:1]
        repeated = [
            g
            for g in worded
            if g not in chosen
            and g[0].clause.mark == "when"
            and "carried" not in g[0].clause.flags
            and g[0].clause.joint == "and"
        ]
        chosen, jointly = (chosen + repeated, False) if repeated else (chosen, jointly)
        if not repeated and len(partners := _held_with_others(scope, chosen[0], free)) > 1:
            chosen, jointly = partners, True
    elif (
        not told
        and any(timing_of(c).through and "within" in c.flags for c in limits)
        and all(c.verb in ("on", "start", "run", "open") for c in part if c.acts)
    ):
        chosen = []  # in "run it from 1 to 6 if it is cold" the times set it off
    else:
        chosen = told or free
        lead = chosen[0][0].clause if chosen else None
        chosen = [
            g
            for g in chosen
            if g[0].clause is lead
            or "carried" in g[0].clause.flags
            or g[0].clause.joint == "and"
            or g[0].clause.mark is None
        ]
        # "It is night" is a state like any other, unlike "at night" within a clause.
        stated = [
            g
            for g in groups
            if g[0].clause in limits and "stated" in g[0].clause.flags and g[0].clause.mark not in CHECKED
        ]
        chosen += [g for g in stated if chosen and g not in chosen]
        jointly = len(chosen) > 1
    whens = Whens(jointly=jointly)
    for group in groups:
        resolved = [
            stretch_sense(scope, s.clause, part) if s.clause in limits and (chosen or s.clause.mark) else s
            for s in group
        ]
        if group in chosen:
            whens.triggers += resolved
        if group not in chosen or jointly:
            whens.conditions.append(_as_condition(scope, resolved, bool(of_kind(part, "by"))))
    return whens


def _held_with_others(scope: Scope, first: list[Sense], free: Sequence[list[Sense]]) -> list[list[Sense]]:
    """Return the parts of "when it is on and the air has been clean for 5 minutes", all of which are states."""

    def lasts(sense: Sense) -> bool:
        fact = sense.fact
        if not isinstance(fact, Is | Level | Located) or sense.triggers != (fact,):
            return False
        if isinstance(fact, Level) and sense.clause.verb == "finish":
            return False  # an appliance that is done stays so for days
        return fact.held > 0 or not (
            sense.moment or (isinstance(fact, Is) and scope.thing(fact.things[0]).kind.momentary)
        )

    mark = first[0].clause.mark
    joined = [g for g in free if g is first or (g[0].clause.mark == mark and all(map(lasts, g)))]
    held = all(lasts(sense) and getattr(sense.fact, "held", 0) for sense in first)
    return joined if held and all(g[0].clause.joint == "and" for g in joined[1:]) else []


def _happens(scope: Scope, groups: Sequence[Sequence[Sense]]) -> bool:
    """Return whether any is an event in its own right, as against a state worded as a change."""
    for sense in (sense for group in groups for sense in group):
        for trigger in sense.triggers:
            if (
                not isinstance(trigger, Level | Is)
                or trigger.held
                or (isinstance(trigger, Is) and scope.thing(trigger.things[0]).kind.id != "weather")
            ):
                return True
    return False


def _not_yet(scope: Scope, sense: Sense) -> Fact | None:
    """Read "if it hasn't opened by 9" as not having happened today, rather than not being so now."""
    clause, fact = sense.clause, sense.fact
    if not (clause.negated and isinstance(fact, Is)):
        return None
    kind = scope.thing(fact.things[0]).kind
    state = (
        fact.state
        if fact.negated or kind.momentary
        else kind.states[fact.state].opposite
        if fact.state in kind.states
        else None
    )
    past = clause.flags & {"perfect", "moment"} or kind.id in ("motion", "occupancy")
    if state is None or not past or state in ("close", "lock", "off", "arm"):
        return None
    return NotYet(Is(fact.things, state, fact.options))


def _as_condition(scope: Scope, group: Sequence[Sense], deadline: bool) -> Sense:
    facts: list[Fact] = []
    for sense in group:
        fact = (_not_yet(scope, sense) if deadline or "today" in sense.clause.flags else None) or sense.fact
        momentary = isinstance(fact, Is) and scope.thing(fact.things[0]).kind.momentary
        if momentary or (fact is None and sense.triggers) or (isinstance(fact, Exceeds) and fact.held):
            scope.problem("two_moments", sense.clause)
        elif fact is not None:
            facts.append(replace(fact, first=False) if isinstance(fact, Located) else fact)
    first = group[0]
    refused = first.clause.mark in ("unless", "except")
    if not facts:
        return replace(first, fact=None)
    if refused:
        # A time under "unless" is already turned round.
        turned = [f if s.clause.role == "time" else negate(f) for s, f in zip(group, facts, strict=False)]
        return replace(first, fact=turned[0] if len(turned) == 1 else Not((AnyOf(tuple(map(negate, turned))),)))
    return replace(first, fact=facts[0] if len(facts) == 1 else AnyOf(tuple(facts)))


def all_of(conditions: Sequence[Sense]) -> tuple[Fact, ...]:
    """Return the facts that must hold. "Unless A and B" rules out only the two together."""
    facts: list[Fact] = []
    for sense in conditions:
        clause, fact = sense.clause, sense.fact
        if fact is None:
            continue
        if facts and clause.mark == "unless" and "carried" in clause.flags and clause.joint == "and":
            facts[-1] = Not((negate(facts[-1]), negate(fact)))
        elif isinstance(fact, Not) and isinstance(inner := fact.facts[0], AnyOf) and len(fact.facts) == 1:
            facts += map(negate, inner.facts)
        else:
            facts.append(fact)
    return tuple(dict.fromkeys(facts))
