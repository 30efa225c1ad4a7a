"""Clauses that lean on an earlier one: exceptions, echoes, headings and sequels."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..model.clause import Clause
from ..model.values import DAY, HOUR, NOON, Clock, Timing, roughly

_TODAY = Timing("day", repeats=False)
_UNMOVED = {"off": (None, "on"), "on": (None, "off"), "close": (None, "open", "up"), "down": (None, "open", "up")}
LINK = frozenset({"sentence", "comma", "joined", "colon", "otherwise", "led", "first", "single"})


def _withstands(clause: Clause, order: Clause) -> bool:
    """Return whether a thing is to stay as it is, as in "all the lights off, the lamp can stay on"."""
    many = order.ref is not None and order.ref.quantity != "one"
    plain = not (clause.amounts or clause.color or clause.option)
    return many and plain and clause.joint != "and" and clause.verb in _UNMOVED.get(order.verb or "", ())


def exceptions(clauses: list[Clause]) -> list[Clause]:
    """Fold "except the lamp", "but not the lamp" and "leave the lamp alone" into what they limit."""
    kept: list[Clause] = []
    listing = False
    for clause in clauses:
        target = next(
            (n for n in reversed(range(len(kept))) if kept[n].role in ("action", "state") and kept[n].ref), None
        )
        wide = next((n for n in reversed(range(len(kept))) if (r := kept[n].ref) and r.quantity != "one"), target)
        bare = "fragment" in clause.flags
        spared = "keep" in clause.flags and clause.duration is None and clause.joint in ("but", "comma", "and", "stop")
        excepted = (
            clause.mark == "except"
            or (
                listing
                and clause.joint in ("and", "or")
                and wide is not None
                and not (kept[wide].verb or kept[wide].amounts)
            )
            or (bare and (listing or clause.joint == "but" or "never" in clause.flags))
            or (spared and ("alone" in clause.flags or clause.joint == "but"))
            or (spared and wide is not None and _withstands(clause, kept[wide]))
        )
        listing = False
        if clause.role == "action" and clause.ref and clause.ref.named and excepted and wide is not None:
            whole = kept[wide].ref
            if whole is not None and not clause.leftover:
                limited = replace(whole, without=(*whole.without, clause.ref))
                # In "every light except the lamp goes off" the verb comes after the exception.
                trailing = not (bare or spared or kept[wide].verb or kept[wide].amounts or kept[wide].color)
                links = kept[wide].flags & LINK
                said = replace(clause, joint=kept[wide].joint, mark=None, flags=clause.flags - LINK | links)
                kept[wide] = replace(said if trailing else kept[wide], ref=limited)
                listing = True
                continue
        if clause.role == "action" and clause.mark == "except":
            kept.append(replace(clause, leftover=clause.said))
        else:
            kept.append(clause)
    return kept


def occasions(clauses: list[Clause]) -> list[Clause]:
    """Let "the cleaner comes on Fridays" give its day to a request that has a clock time and no days."""
    said = [c for c in clauses if c.role != "aside"]
    kinds = {c.timing.kind for c in said if c.timing}
    dated = bool(kinds & {"day", "days", "date", "monthdays", "season", "in", "every"})
    repeats = any(c.flags & {"repeats", "always"} or (c.timing and c.timing.repeats) for c in said)
    open_ = "at" in kinds and not (dated or repeats or any(c.mark == "when" for c in said))
    kept: list[Clause] = []
    for clause in clauses:
        if clause.role != "aside" or clause.timing is None:
            kept.append(clause)
            continue
        kept.append(replace(clause, timing=None, leftover=None if open_ or dated else clause.leftover))
        kept += [Clause("time", said=clause.said, joint="comma", timing=clause.timing)] if open_ else []
    return kept


def echoes(clauses: list[Clause]) -> list[Clause]:
    """Read "if it isn't" as being about the state that was named before."""
    kept: list[Clause] = []
    for clause in clauses:
        empty = clause.role == "state" and not (clause.verb or clause.compare or clause.option or clause.duration)
        source = next((c for c in reversed(kept) if c.role == "state"), None)
        if (
            empty
            and clause.mark in ("if", "only", "unless", "when")
            and source is not None
            and not (clause.ref and clause.ref.named)
            and not clause.leftover
            and "moment" not in clause.flags
        ):
            turned = replace(source, negated=source.negated != clause.negated, joint=clause.joint, mark=clause.mark)
            if source.mark == "when" or "moment" in source.flags:
                kept.append(replace(turned, duration=None, delay=None, flags=clause.flags, said=clause.said))
            else:
                kept[kept.index(source)] = replace(turned, joint=source.joint, mark="if")
        else:
            kept.append(clause)
    return kept


def headings(clauses: list[Clause]) -> list[Clause]:
    """Read what only introduces the rest: "use the sun for the car: …", "whatever A does, B does the same"."""
    follower = next((c for c in clauses if c.verb == "follow" and c.other is None), None)
    leader = next((c for c in clauses if c.role == "state" and "whatever" in c.flags), None)
    if follower and leader:
        return [replace(c, other=leader.ref) if c is follower else c for c in clauses if c is not leader]
    hosts = [c for c in clauses if "within" not in c.flags]
    empty = [
        a
        for a, b in pairwise(hosts)
        if a.role == "action" and "colon" in b.flags and not (a.verb or a.amounts or a.color or a.option)
    ]
    later = any(c.acts and c not in empty for c in clauses)
    return [replace(c, flags=c.flags | {"fragment"}) if later and c in empty else c for c in clauses]


def _shifted(earlier: Sequence[Clause], clause: Clause) -> Clause | None:
    """Return the time that "…, on Sundays an hour later" stands for."""
    times = [c.timing for c in earlier if c.timing and c.timing.kind == "at"]
    days = earlier[-1].timing if earlier and earlier[-1].joint else None
    if clause.role != "wait" or clause.joint or len(times) != 1 or days is None or days.kind != "days":
        return None
    start, seconds = times[0].start, clause.duration or 0
    if seconds <= 0 or not (isinstance(start, Clock) and start.sure and start.seconds + seconds < DAY):
        return None
    return Clause("time", said=clause.said, timing=replace(times[0], start=Clock(start.seconds + seconds)))


def sequels(clauses: list[Clause]) -> list[Clause]:
    """Put "if it is still open 20 minutes later" in the order in which it happens; read "the reverse when …"."""
    kept: list[Clause] = []
    for clause in clauses:
        last = kept[-1] if kept else None
        follows = any(c.role == "state" or (c.timing and c.timing.kind == "at") for c in kept)
        there = next((c for c in reversed(kept) if c.role == "state" and c.people and c.verb == "arrive"), None)
        if (
            there
            and clause.role == "state"
            and clause.verb == "leave"
            and not (clause.ref and clause.ref.named)
            and "home" not in clause.flags
        ):
            kept.append(
                replace(
                    clause,
                    ref=there.ref,
                    people=clause.people or (("everyone",) if "someone" in there.people else there.people),
                )
            )
        elif clause is clauses[-1] and (shifted := _shifted(kept, clause)):
            kept.append(shifted)
        elif (
            last
            and last.role == "action"
            and clause.role == "wait"
            and clause is clauses[-1]
            and last.delay is None
            and "again" not in clause.flags
        ):
            kept[-1] = replace(last, delay=clause.duration)
        elif (
            last
            and last.role == "wait"
            and last.duration is None
            and (clause.mark == "until" or (clause.timing and clause.timing.kind == "until"))
        ):
            kept[-1] = replace(clause, joint=last.joint, flags=clause.flags | {"awaited"})
        elif last and last.role == "state" and last.negated and "perfect" in last.flags and clause.timing == _TODAY:
            kept[-1] = replace(last, flags=last.flags | {"today"})
        elif last and clause.role == "wait" and "again" in clause.flags and last.acts:
            kept += [clause, replace(last, joint="then")]
        elif last and "reverse" in last.flags and clause.joint is None and clause.role in ("state", "time"):
            timing = clause.timing and replace(clause.timing, kind="until")
            kept[-1] = replace(clause, mark=None if timing else "until", timing=timing)
        elif (
            follows
            and clause.role == "state"
            and clause.duration
            and "later" in clause.flags
            and ("still" in clause.flags or clause.mark == "if")
        ):
            check = replace(
                clause, duration=None, joint="then", mark="if", flags=clause.flags - {"moment", "left", "sentence"}
            )
            kept += [Clause("wait", said=clause.said, joint=clause.joint, duration=clause.duration), check]
        elif last and clause.role == "wait" and clause.joint is None and last.role == "state" and "still" in last.flags:
            kept[-1:] = [
                replace(clause, joint=last.joint),
                replace(last, joint="then", flags=last.flags - {"sentence"}),
            ]
        else:
            kept.append(clause)
    return kept


def _retimed(old: Clause, new: Clause) -> Clause | None:
    """Return a time as "I mean 8" leaves it."""
    bare = (
        new.amounts[0].value
        if len(new.amounts) == 1 and new.amounts[0].unit is None and not (new.ref and new.ref.named)
        else None
    )
    timing = Timing("at", Clock(int(bare) * HOUR % NOON, sure=False)) if bare in range(1, 13) and bare else new.timing
    if old.timing is None or timing is None or (timing.start is None) != (old.timing.start is None):
        return None
    if isinstance(timing.start, Clock) and old.timing.start and getattr(old.timing.start, "sure", True):
        timing = replace(timing, start=timing.start.nearest(roughly(old.timing.start)))
    return replace(
        old, timing=replace(timing, kind=old.timing.kind) if timing.kind == "at" and old.timing.end is None else timing
    )


def _adds_nothing(earlier: Sequence[Clause], clause: Clause) -> bool:
    """Return whether days are said with "too", where nothing had left them out."""
    kinds = {c.timing.kind for c in earlier if c.timing}
    days = clause.timing is not None and clause.timing.kind == "days" and not clause.negated
    return days and "also" in clause.flags and "days" not in kinds and any(c.acts for c in earlier)


def second_thoughts(clauses: Sequence[Clause]) -> list[Clause]:
    """Drop what is said not to matter ("even if …", "instead of …"), and let "I mean …" replace what it corrects."""
    kept: list[Clause] = []
    waived = False
    for clause in clauses:
        waived = clause.mark == "despite" or (
            waived and clause.joint in ("and", "or") and clause.role == "state" and not clause.mark
        )
        last = kept[-1] if kept else None
        if waived and not clause.leftover:
            continue
        if _adds_nothing(kept, clause):
            continue
        if last is None or "rather" not in clause.flags:
            kept.append(clause)
        elif retimed := _retimed(last, clause):
            kept[-1] = retimed
        elif clause.timing and len(times := [c for c in kept if c.timing and _retimed(c, clause)]) == 1:
            kept[kept.index(times[0])] = _retimed(times[0], clause) or times[0]
        elif "fragment" in clause.flags and clause.ref and (named := next((c for c in reversed(kept) if c.ref), None)):
            kept[kept.index(named)] = replace(named, ref=clause.ref)
        elif (
            (clause.amounts or clause.color) and not (clause.ref and clause.ref.named) and (last.amounts or last.color)
        ):
            kept[-1] = replace(last, amounts=clause.amounts or last.amounts, color=clause.color or last.color)
        else:
            kept.append(replace(clause, leftover=clause.leftover or clause.said))
    return kept
