"""Rewrites clauses that say one thing and mean another, before rules are built from them."""

from collections.abc import Sequence
from dataclasses import replace

from ..constructs.times import timing_of
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.clause import Clause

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


def same_again(scope: Scope, clauses: list[Clause]) -> list[Clause]:
    """Read "do that every evening" as the command given just before."""
    if any(clause.acts for clause in clauses) or not any("same" in clause.flags for clause in clauses):
        return clauses
    return [*clauses, *(replace(c, id=c.id + _BORROWED) for c in scope.earlier if c.acts and isinstance(c, Clause))]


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
    """Read "… and tell me which" as part of a message, or as one if there is none."""
    told = next((clause for clause in clauses if clause.flags & {"which", "report"}), None)
    if told is None:
        return clauses
    if any(clause.role == "message" for clause in clauses):
        return [c.flagged("which") if c.role == "message" and told.role == "option" else c for c in clauses]
    return [*clauses, Clause("message", told.id, told.said, joint="and", verb="push")]
