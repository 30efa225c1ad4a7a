"""Adds the clauses of a remark to a draft, in place of those that they outdate."""

from dataclasses import replace

from ..constructs.days import DAY_KINDS
from ..constructs.timings import of_kind, timing_of
from ..model.clause import Clause
from ..parsing.ellipsis import share_noun
from ..reading.ranking import Context, Reading, resolve
from .drafts import Clauses, best_addition, edited, spans_of, with_recurrence

_STRETCHES = ("window", "after", "before", "part")


def _time(clauses: Clauses, new: Clause, also: bool, instead: bool) -> Clauses:
    timing = timing_of(new)
    family = (
        DAY_KINDS[:3] if timing.kind in DAY_KINDS[:3] else _STRETCHES if timing.kind in _STRETCHES else (timing.kind,)
    )
    old = [
        c
        for c in clauses
        if c.timing and c.timing.kind in family and not (c.timing.kind == "part" and c.timing.repeats)
    ]
    if also and old and not new.negated:
        return edited(clauses, old[-1], old[-1], replace(new, joint="or" if family is _STRETCHES else "and", mark=None))
    halves = {timing.kind, *(timing_of(c).kind for c in old)} == {"after", "before"}
    if old and not new.negated and not halves:
        kept = tuple(c for c in clauses if c not in old[1:])
        timing = replace(timing, part=timing.part or timing_of(old[0]).part)
        return edited(kept, old[0], replace(new, timing=timing, joint=old[0].joint, mark=None, flags=old[0].flags))
    first = next((c for c in clauses if c.role in ("time", "state")), None)
    if timing.kind == "at" and first is not None:
        triggers = [c for c in clauses if instead and c.role == "state" and c.mark in ("when", None)]
        return (
            (*clauses, replace(new, joint="or"))
            if also
            else (*(c for c in clauses if c not in triggers), replace(new, joint=None))
        )
    placed = replace(new, joint=None, mark=None, flags=frozenset({"within"}))
    return edited(clauses, first, first, placed) if first is not None and timing.kind != "until" else (*clauses, placed)


def _state(clauses: Clauses, new: Clause, also: bool, instead: bool, refuses: bool) -> Clauses:
    triggers = [
        c
        for c in clauses
        if (c.role == "state" and c.mark in ("when", "if", "after", None)) or timing_of(c).kind == "at"
    ]
    if new.mark == "until":
        return (*clauses, replace(new, joint=None))
    if (
        new.mark in ("when", "if", None)
        and triggers
        and (new.joint == "or" or (also and (new.mark == "when" or "moment" in new.flags)))
    ):
        return edited(clauses, triggers[0], triggers[0], replace(new, joint="or", mark=None))
    if new.mark in ("when", "after") and triggers and (instead or "moment" in new.flags):
        return edited(clauses, triggers[0], replace(new, joint=triggers[0].joint))
    checks = (
        [
            c
            for c in clauses
            if c.role == "state" and c.mark in ("if", "only", "unless", "while") and c is not triggers[0]
        ]
        if triggers
        else []
    )
    alike = [
        c
        for c in checks
        if (c.people and c.people == new.people)
        or (c.ref and c.ref.named and c.ref == new.ref and c.compare == new.compare)
    ]
    if not also and (outdated := alike or (checks[-1:] if refuses or instead else [])):
        return edited(clauses, outdated[0], replace(new, joint=outdated[0].joint, mark=new.mark or outdated[0].mark))
    return (*clauses, replace(new, joint="comma", mark=new.mark if new.mark == "unless" or not triggers else "only"))


def _held(clauses: Clauses, new: Clause, reading: Reading, context: Context) -> Clauses | None:
    """Read "only if it stays high for 30 minutes" as how long the trigger's own state must last."""
    if not new.duration or new.mark in ("until", "unless") or "lacking" in new.flags:
        return None
    things = resolve((*clauses, replace(new, joint="comma", mark="only")), context).things.get(new.id)
    for old in (c for c in clauses if c.role == "state" and c.mark in ("when", "if", None) and not c.people):
        if things and reading.things.get(old.id) == things:
            kind = context.search.index.home.things[things[0]].kind
            said = [(kind.state_for(c.verb), c.compare, c.option, c.negated) for c in (old, new)]
            if said[0] == said[1] and [a.value for a in new.amounts] in ([], [a.value for a in old.amounts]):
                return edited(clauses, old, replace(old, duration=new.duration))
    return None


def _message(clauses: Clauses, new: Clause, also: bool, instead: bool) -> Clauses:
    old = next((c for c in reversed(clauses) if c.role == "message"), None)
    if old is None:
        return _after_steps(clauses, new)
    if old.verb != new.verb and not (new.text and not new.people and not new.ref and not also):
        new = replace(new, text=new.text or old.text)
        return edited(clauses, old, replace(new, joint=old.joint)) if instead else _after_steps(clauses, new)
    people = (
        (*(old.people or ("me",)), *new.people)
        if also
        else new.people[:1]
        if instead and len(new.people) > 1
        else new.people
    )
    ref = new.ref if new.ref and new.ref.named else old.ref
    twins = [
        c
        for c in clauses
        if c.role == "message"
        and c is not old
        and c.verb == old.verb
        and (c.people or ("me",)) == (old.people or ("me",))
    ]
    changed = edited(
        clauses,
        old,
        replace(old, people=tuple(dict.fromkeys(people)) or old.people, text=new.text or old.text, ref=ref),
    )
    return tuple(c for c in changed if c not in twins or c.text)


def _after_steps(clauses: Clauses, new: Clause) -> Clauses:
    """Put a step after the first rule's others."""
    start = next((n for n, c in enumerate(clauses) if c.acts), len(clauses) - 1)
    end = next((n for n in range(start + 1, len(clauses)) if not clauses[n].acts), len(clauses))
    return (*clauses[:end], replace(new, joint="then" if new.joint == "then" else "and"), *clauses[end:])


def _action(clauses: Clauses, new: Clause, also: bool, reading: Reading, context: Context) -> Clauses:
    actions = [c for c in clauses if c.role == "action"]
    if "fragment" in new.flags and actions:
        ref = new.ref and share_noun(new.ref, actions[0].ref, context.search)
        like = replace(actions[0], id=new.id, ref=ref, said=new.said, leftover=new.leftover)
        return (
            _after_steps(clauses, like) if also else edited(clauses, actions[0], replace(like, joint=actions[0].joint))
        )
    added = _after_steps(clauses, new)
    things = resolve(added, context).things.get(new.id)
    same = next((c for c in actions if things and reading.things.get(c.id) == things), None)
    if same is None or new.delay or new.joint == "then" or (also and new.verb == "flash"):
        return (
            edited(clauses, actions[0], replace(new, joint=actions[0].joint))
            if "instead" in new.flags and len(actions) == 1
            else added
        )
    turned = new.verb is not None and new.verb != same.verb and not (new.amounts or new.color)
    if turned:
        return edited(clauses, same, replace(new, id=same.id, ref=same.ref, joint=same.joint))
    amounts = new.amounts or same.amounts
    return edited(
        clauses,
        same,
        replace(
            same,
            amounts=amounts,
            color=new.color or same.color,
            option=new.option or same.option,
            duration=new.duration or same.duration,
        ),
    )


def _recurring(clauses: Clauses) -> Clauses:
    """Return a draft without what made it a one-off."""
    kept = (c for c in clauses if c.role != "option" or "single" not in c.flags)
    return tuple(replace(c, flags=c.flags - {"single"}) for c in kept)


def add(text: str, reading: Reading, context: Context, refuses: bool) -> Clauses | None:
    """Return the draft's clauses with a remark's added, or None if none of it was understood."""
    spans = spans_of(text, context)
    also = any("also" in span for span in spans) or (
        bool(spans)
        and spans[0].get("joint") in ("and", "or")
        and not any("only" in s or s.get("mark") == "only" for s in spans)
    )
    instead = any("instead" in span for span in spans)
    recurs = any("repeats" in span and "mark" in span for span in spans)
    if recurs and len(spans) == 1:
        return _recurring(with_recurrence(reading.clauses, text, once=False))

    def place(new: Clauses) -> Clauses | None:
        clauses = _recurring(reading.clauses) if recurs else reading.clauses
        new = tuple(replace(c, flags=c.flags - {"sentence"}) for c in new if c.role != "aside" or c.leftover)
        whens = [c for c in new if c.role == "state" or timing_of(c).kind in ("at", "in")]
        if whens and any(c.acts for c in new):
            return (*clauses, replace(new[0], joint="and", flags=new[0].flags | {"comma"}), *new[1:])
        days = of_kind(new, "days")
        own = of_kind(clauses, "days")
        if (
            of_kind(new, "at")
            and days
            and not instead
            and not refuses
            and (times := of_kind(clauses, "at"))
            and all(timing_of(c).days.isdisjoint(timing_of(days[0]).days) for c in own)
        ):
            # "And 9 on weekends" is a second schedule beside the first.
            return (*clauses, replace(of_kind(new, "at")[0], joint="but"), days[0]) if len(times) == 1 else None
        for position, clause in enumerate(new):
            trigger = next((c for c in clauses if c.role == "state" and c.mark in ("when", "if", None)), None)
            if (
                trigger
                and "fragment" in clause.flags
                and clause.mark is None
                and (clause.joint == "or" or "sensor" in clause.flags)
            ):
                like = replace(
                    trigger,
                    id=clause.id,
                    ref=clause.ref or trigger.ref,
                    people=clause.people or trigger.people,
                    joint="or",
                    mark=None,
                    flags=trigger.flags - {"sentence"},
                )
                clauses = edited(clauses, trigger, trigger, like)
            elif clause.role == "time":
                clauses = _time(clauses, clause, also and not any(c.acts for c in new), instead)
            elif clause.role == "state":
                listed = (
                    position > 0
                    and clause.mark is None
                    and clause.joint in ("and", "or")
                    and new[position - 1].role == "state"
                )
                clauses = (
                    edited(clauses, new[position - 1], *[c for c in clauses if c.id == new[position - 1].id], clause)
                    if listed
                    else _held(clauses, clause, reading, context) or _state(clauses, clause, also, instead, refuses)
                )
            elif clause.role == "message":
                clauses = _message(clauses, clause, also, instead)
            elif clause.role == "action" and "never" not in clause.flags:
                clauses = _action(clauses, clause, also, reading, context)
            elif clause.role == "option" and "single" not in clause.flags and "repeats" in clause.flags:
                clauses = (*_recurring(clauses), clause)
            else:
                clauses = (*clauses, replace(clause, joint=clause.joint or "comma"))
        return clauses if clauses != reading.clauses or new else None

    return best_addition(text, reading.clauses, context, "remark", place)
