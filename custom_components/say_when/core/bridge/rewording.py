"""Rewrites clauses that say one thing and mean another, before rules are built from them."""

from collections.abc import Sequence
from dataclasses import replace

from ..constructs.schedule import of_kind, timing_of
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.clause import Clause
from ..model.values import Clock, Timing

_UNDONE = {"off": "on", "goes_off": "on", "close": "open", "lock": "unlock"}
_OF_LOCKS = {"open": "unlock", "close": "lock"}
_BORROWED = 10_000
"""Added to the id of a clause that the request itself does not hold, to keep it apart."""


def exemptions(scope: Scope, clauses: Sequence[Clause]) -> list[Clause]:
    """Read "but don't turn it on if it rains" as "unless it rains"."""
    kept: list[Clause] = []
    for position, clause in enumerate(clauses):
        earlier = [c for c in kept if c.acts and "never" not in c.flags]
        same = (
            clause.role == "action"
            and "never" in clause.flags
            and clause.duration is None
            and any(
                c.role == "action"
                and (clause.verb in (None, c.verb, "run") or c.verb in (None, "run", "start"))
                and things_of(scope, c) == things_of(scope, clause)
                for c in earlier
            )
        )
        if not same:
            kept.append(clause)
            continue
        start = max(n for n, c in enumerate(kept) if c.acts) + 1
        after = list(clauses[position + 1 :])
        leading = [n for n in range(start, len(kept)) if kept[n].joint in ("but", "stop")] if not after else []
        turned = [
            replace(c, negated=not c.negated)
            if c.role == "time"
            else replace(c, mark="unless", joint="comma" if c.joint is None else c.joint)
            if c.role == "state"
            else c
            for c in (after or (kept[leading[0] :] if leading else []))
        ]
        if not turned:
            scope.problem("not_understood", clause)
        return [*(kept[: leading[0]] if leading else kept), *turned]
    return kept


def reminders(scope: Scope, clauses: list[Clause]) -> list[Clause]:
    """Take a message at a clock time as a one-off, and ask what a bare reminder is about."""
    acts = [clause for clause in clauses if clause.acts]
    states = [clause for clause in clauses if clause.role == "state"]
    for clause in acts:
        if (
            "remind" in clause.flags
            and not (clause.text or clause.other)
            and all(c.people for c in states)
            and len(acts) == 1
        ):
            scope.note("critical", "what_message", "text", clause, "text")
    times = [clause for clause in clauses if clause.role == "time"]
    repeats = any(timing_of(c).repeats is not None or timing_of(c).kind not in ("at", "part", "days") for c in times)
    settled = any(c.flags & {"repeats", "automatic", "automation", "single", "always"} for c in clauses)
    days = of_kind(times, "days")
    if (
        not acts
        or states
        or repeats
        or settled
        or any(c.role != "message" or c.verb == "speak" for c in acts)
        or len(of_kind(times, "at")) != 1
    ):
        return clauses
    clock = of_kind(times, "at")[0]
    if not isinstance(timing_of(clock).start, Clock) or (days and len(timing_of(days[0]).days) > 1):
        return clauses
    scope.note(
        "important" if any(c.text or "remind" in c.flags for c in acts) else "optional",
        "once",
        "choice",
        clock,
        "repeats",
        choices=("once", "weekly" if days else "daily"),
    )
    return [*clauses, Clause("option", id=clauses[-1].id + 2 * _BORROWED, flags=frozenset({"single"}))]


def same_again(scope: Scope, clauses: list[Clause]) -> list[Clause]:
    """Read "do that every evening" as the command given just before."""
    if any(clause.acts for clause in clauses) or not any("same" in clause.flags for clause in clauses):
        return clauses
    return [*clauses, *(replace(c, id=c.id + _BORROWED) for c in scope.earlier if c.acts)]


def lone_delay(scope: Scope, clauses: list[Clause]) -> list[Clause]:
    """Read "after 20 minutes" where there is no trigger to count from."""
    acts, beside = [c for c in clauses if c.acts], [c for c in clauses if not c.acts]
    if not acts or any(c.role != "option" for c in beside):
        return clauses
    first, *rest = acts
    seconds = (first.duration if first.role == "wait" else first.delay) or 0
    if seconds <= 0:
        return clauses
    flags = {flag for clause in scope.clauses for flag in clause.flags}
    if not rest and first.verb in _UNDONE and "single" not in flags:
        if flags & {"habit", "always", "repeats", "automatic", "automation"}:
            # "They keep leaving it on; turn it off after 20 minutes" is about every time that it is on.
            ban = replace(first, verb=_UNDONE[first.verb], duration=seconds, delay=None, flags=first.flags | {"never"})
            return [ban, *beside]
        scope.note("critical", "once_or_always", "choice", first, "standing", choices=("once", "always"))
    # Counted from now, a delay is a time of day, which outlasts a restart.
    due = Clause("time", first.id, first.said, timing=Timing("in", count=seconds))
    return [due, *([] if first.role == "wait" else [replace(first, delay=None)]), *rest, *beside]


def restated_delay(clauses: list[Clause]) -> list[Clause]:
    """Read "off after 40 minutes", and then "when it has been on for 40 minutes", as one length."""
    holds = [c for c in clauses if c.role == "state" and c.duration]
    first = next((c for c in clauses if c.acts), None)
    if first is None or not any(c.duration == first.delay and c.id > first.id for c in holds):
        return clauses
    return [replace(c, delay=None) if c is first else c for c in clauses]


def counted_from_trigger(clauses: list[Clause]) -> list[Clause]:
    """Read "when it rings, turn it on in 10 minutes" as a delay, not as a time counted from now."""
    for position, clause in enumerate(clauses):
        if timing_of(clause).kind != "in" or not any(
            c.role == "state" and c.mark == "when" for c in clauses[:position]
        ):
            continue
        host = position - 1 if "within" in clause.flags and clause.joint is None else position + 1
        if host < len(clauses) and clauses[host].acts and clauses[host].delay is None:
            delayed = replace(clauses[host], delay=timing_of(clause).count, joint=clauses[host].joint or clause.joint)
            return [delayed if n == host else c for n, c in enumerate(clauses) if n != position]
    return clauses


def about_the_lock(clauses: list[Clause]) -> list[Clause]:
    """Read "lock the door if it is open" as being about the lock, which nobody turns in an open door."""
    return [
        replace(c, verb=_OF_LOCKS[c.verb])
        if c.role == "state"
        and c.mark in ("if", "only", "when")
        and (c.verb, c.negated) in (("open", False), ("close", True))
        and c.verb
        and c.ref
        and c.ref.pronoun
        and any(other.role == "action" and other.verb == "lock" for other in clauses[:position])
        else c
        for position, c in enumerate(clauses)
    ]


def permissions(clauses: list[Clause]) -> list[Clause]:
    """Read "it may only be on by day" as "never, unless by day", and "it should only run when" as "while"."""
    acts = [clause for clause in clauses if clause.acts]
    rest = [clause for clause in clauses if not clause.acts and clause.role != "aside"]
    if len(acts) != 1 or not ("only" in acts[0].flags or [c.mark for c in rest] == ["only"]):
        return clauses
    if "permits" not in acts[0].flags:
        lasts = "standing" in acts[0].flags and all(c.role == "state" and "moment" not in c.flags for c in rest)
        return [replace(c, mark="while") if lasts and c.mark in ("when", "if", "only") else c for c in clauses]
    ban = replace(acts[0], flags=acts[0].flags | {"never"})
    if ban.duration:
        return [ban if c.acts else c for c in clauses]
    if len(rest) != 1:
        return [replace(c, leftover=c.said) if c.acts else c for c in clauses]
    turned = replace(rest[0], negated=not rest[0].negated) if rest[0].timing else replace(rest[0], mark="unless")
    return [ban if c.acts else turned if c is rest[0] else c for c in clauses]


def the_others(clauses: list[Clause]) -> list[Clause]:
    """Leave out of "the other lights" those that were named before."""
    kept: list[Clause] = []
    for clause in clauses:
        named = tuple(c.ref for c in kept if c.role == "action" and c.ref and c.ref.named)
        if clause.role == "action" and "different" in clause.flags and clause.ref and clause.ref.quantity != "one":
            kept.append(replace(clause, ref=replace(clause.ref, without=clause.ref.without or named[-1:])))
        else:
            kept.append(clause)
    return kept


def implied_message(clauses: list[Clause]) -> list[Clause]:
    """Read "… and tell me which" as a message, if there is none for it to be part of."""
    told = next((clause for clause in clauses if clause.flags & {"which", "report"}), None)
    if told is None or any(clause.role == "message" for clause in clauses):
        return clauses
    return [*clauses, Clause("message", told.id, told.said, "and", verb="push")]
