"""Decides which of a rule's "whens" set it off, and which are only checked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ..constructs.lowering import sense
from ..constructs.times import of_kind, timing_of
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.meaning import Group, Node, group
from ..model.plan import Fact, Is, Level, Located, Trigger, Window
from ..model.values import Clock, Timing
from .leaves import CHECKED, leaf_of, time_leaf


@dataclass(frozen=True, slots=True)
class When:
    """A state or a time, with what it comes to in this home."""

    clause: Clause
    node: Node
    triggers: tuple[Trigger, ...] = ()
    fact: Fact | None = None
    moment: bool = False


def when_of(scope: Scope, clause: Clause, part: Sequence[Clause]) -> When:
    """Return what a state or a point in time comes to."""
    leaf = time_leaf(scope, clause, part) if clause.role == "time" else leaf_of(clause)
    found = sense(scope, leaf)
    return When(clause, leaf, found.triggers, found.fact, found.moment)


@dataclass(slots=True)
class Whens:
    """A rule's "whens", sorted by the part that they play."""

    triggers: list[When] = field(default_factory=list)
    conditions: list[When] = field(default_factory=list)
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


def _alternatives(whens: Sequence[When]) -> list[list[When]]:
    """Group the whens that are joined by "or"."""
    groups: list[list[When]] = []
    for position, when in enumerate(whens):
        run = [later.clause for later in whens[position:]]
        ending = next((c.joint for c in run if c.joint != "comma" or (c.mark and "carried" not in c.flags)), None)
        listed = (
            when.clause.joint == "comma"
            and ending == "or"
            and not (when.clause.mark and "carried" not in when.clause.flags)
        )
        if groups and (when.clause.joint == "or" or listed):
            groups[-1].append(when)
        else:
            groups.append([when])
    return groups


def _held_with_others(scope: Scope, first: list[When], free: Sequence[list[When]]) -> list[list[When]]:
    """Return the parts of "when it is on and the air has been clean for 5 minutes", all of which are states."""

    def lasts(when: When) -> bool:
        fact = when.fact
        if not isinstance(fact, Is | Level | Located) or when.triggers != (fact,):
            return False
        if isinstance(fact, Level) and when.clause.verb == "finish":
            return False  # an appliance that is done stays so for days
        return fact.held > 0 or not (
            when.moment or (isinstance(fact, Is) and scope.thing(fact.things[0]).kind.momentary)
        )

    mark = first[0].clause.mark
    joined = [g for g in free if g is first or (g[0].clause.mark == mark and all(map(lasts, g)))]
    held = all(lasts(when) and getattr(when.fact, "held", 0) for when in first)
    return joined if held and all(g[0].clause.joint == "and" for g in joined[1:]) else []


def _happens(scope: Scope, groups: Sequence[Sequence[When]]) -> bool:
    """Return whether any is an event in its own right, as against a state worded as a change."""
    for when in (when for own in groups for when in own):
        for trigger in when.triggers:
            if (
                not isinstance(trigger, Level | Is)
                or trigger.held
                or (isinstance(trigger, Is) and scope.thing(trigger.things[0]).kind.id != "weather")
            ):
                return True
    return False


type Alternatives = list[When]


def _among_moments(scope: Scope, free: Sequence[Alternatives]) -> tuple[list[Alternatives], bool]:
    """Return the triggers where some are worded as happening, and whether they must all hold."""
    told = [g for g in free if g[0].clause.mark != "if"]
    moments = [g for g in free if any(s.moment for s in g)]
    # "When A, if B": A triggers, unless it is a standing state and B a moment that comes first.
    standing = len(told) == 1 and not any(isinstance(s.fact, Window) for s in told[0]) and not _happens(scope, moments)
    worded = [g for g in moments if g in told] or (told if standing else moments)
    happening = [g for g in worded if _happens(scope, [g])]
    together = not happening and len(worded) > 1
    chosen = worded if together else (happening or worded)[:1]
    again = [
        g
        for g in worded
        if g not in chosen
        and (g[0].clause.mark, g[0].clause.joint) == ("when", "and")
        and "carried" not in g[0].clause.flags
    ]
    if again:
        return chosen + again, False
    partners = _held_with_others(scope, chosen[0], free)
    return (partners, True) if len(partners) > 1 else (chosen, together)


def _among_states(free: Sequence[Alternatives], limits: Sequence[Alternatives]) -> list[Alternatives]:
    """Return the triggers where all are worded as being so."""
    told = [g for g in free if g[0].clause.mark != "if"] or list(free)
    chosen = [
        g
        for g in told
        if g is told[0] or "carried" in g[0].clause.flags or g[0].clause.joint == "and" or g[0].clause.mark is None
    ]
    # "It is night" is a state like any other, unlike "at night" within a clause.
    stated = [g for g in limits if "stated" in g[0].clause.flags and g[0].clause.mark not in CHECKED]
    return chosen + [g for g in stated if chosen and g not in chosen]


def _stretch(scope: Scope, clause: Clause, part: Sequence[Clause]) -> When:
    timing = timing_of(clause)
    # "On weekday mornings" gives days and a stretch.
    hours = clause if timing.start else replace(clause, timing=Timing("part", part=timing.part))
    return When(clause, time_leaf(scope, hours, part))


def sort_whens(scope: Scope, part: Sequence[Clause], states: Sequence[When]) -> Whens:
    """Sort a rule's states and times into triggers and conditions."""
    points = [when_of(scope, c, part) for c in of_kind(part, "at", "in", "by") if not c.negated]
    for clause in (c for c in of_kind(part, "at", "in", "by") if c.negated):
        scope.problem("not_understood", clause)
    limits = [c for c in stretches(part) if _denied(c, part) or not (points and timing_of(c).start is None)]
    whens = [*states, *points, *(_stretch(scope, clause, part) for clause in limits)]
    groups = _alternatives(sorted(whens, key=lambda when: when.clause.id))
    free = [g for g in groups if g[0].clause.mark not in CHECKED and any(s.clause not in limits for s in g)]
    runs = any(timing_of(c).through and "within" in c.flags for c in limits) and all(
        c.verb in ("on", "start", "run", "open") for c in part if c.acts
    )
    if chosen := [g for g in groups if any(s in points for s in g)]:
        together = False
    elif any(s.moment for g in free for s in g):
        chosen, together = _among_moments(scope, free)
    elif runs and all(g[0].clause.mark == "if" for g in free):
        together = False  # in "run it from 1 to 6 if it is cold" the times set it off
    else:
        chosen = _among_states(free, [g for g in groups if g[0].clause in limits])
        together = len(chosen) > 1
    deadline = bool(of_kind(part, "by"))
    triggers = (
        [_as_condition(scope, g, deadline) for g in chosen]
        if together
        else [s for g in groups if g in chosen for s in g]
    )
    return Whens(triggers, [_as_condition(scope, g, deadline) for g in groups if g not in chosen], together)


def _not_yet(scope: Scope, when: When) -> Node | None:
    """Read "if it hasn't opened by 9" as not having happened today, rather than not being so now."""
    clause, fact = when.clause, when.fact
    if not (clause.negated and isinstance(fact, Is)):
        return None
    kind = scope.thing(fact.things[0]).kind
    opposite = kind.states[fact.state].opposite if fact.state in kind.states else None
    state = fact.state if fact.negated or kind.momentary else opposite
    past = clause.flags & {"perfect", "moment"} or kind.id in ("motion", "occupancy")
    if state is None or not past or state in ("close", "lock", "off", "arm"):
        return None
    return group("not_yet", of=[leaf_of(replace(clause, negated=False))])


def _as_condition(scope: Scope, whens: Alternatives, deadline: bool) -> When:
    nodes = [(_not_yet(scope, s) if deadline or "today" in s.clause.flags else None) or s.node for s in whens]
    first = replace(whens[0], moment=any(s.moment for s in whens))
    if first.clause.mark in ("unless", "except"):
        # A time under "unless" is already turned round.
        turned = [n if s.clause.role == "time" else group("unless", of=[n]) for s, n in zip(whens, nodes, strict=True)]
        return replace(first, node=turned[0] if len(turned) == 1 else group("all_of", of=turned))
    return replace(first, node=nodes[0] if len(nodes) == 1 else group("any_of", of=nodes))


def condition_nodes(conditions: Sequence[When]) -> list[Node]:
    """Return the nodes that must all hold. "Unless A and B" rules out only the two together."""
    nodes: list[Node] = []
    for when in conditions:
        clause = when.clause
        if nodes and clause.mark == "unless" and "carried" in clause.flags and clause.joint == "and":
            nodes[-1] = group("unless", of=[group("all_of", of=[_turned(nodes[-1]), _turned(when.node)])])
        else:
            nodes.append(when.node)
    return nodes


def _turned(node: Node) -> Node:
    plain = isinstance(node, Group) and node.head == "unless" and len(node["of"]) == 1
    return node["of"][0] if isinstance(node, Group) and plain else group("unless", of=[node])
