"""Reads an answer as the kind that a question wants, and works it into the clauses."""

from dataclasses import replace

from ..constructs.timings import timing_of
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.mention import Ref
from ..model.span import at
from ..parsing.parser import parse
from ..reading.ranking import Context
from ..tagging.tokens import name_keys
from .drafts import Clauses, best_addition, edited, next_id, spans_of, with_recurrence
from .picking import Picked, pick
from .remarks import command_in, without_leads
from .values import timings_in, with_color, with_duration, with_number, with_status, with_text, with_time

_MOST_UNOFFERED = 3
"""Things that were not offered must be named, and are never part of "all of them"."""


def _chosen(text: str, about: Ambiguity, context: Context) -> Picked | None:
    """Return what an answer picks. If it fits one thing that was offered and another better, it settles neither."""
    picked = pick(text, about.candidates[: about.offered or None], context)
    other = pick(text, about.candidates, context) if about.offered else None
    if other is None or len(other.things) > _MOST_UNOFFERED:
        return picked
    if picked and set(picked.things).isdisjoint(other.things):
        return Picked((*other.things, *picked.things), settled=False)
    return picked or other


def _entity(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    index = context.search.index
    picked = _chosen(text, about, context)
    if about.slot == "tracker" and any(s.has("phone", "tracking") for s in spans_of(text, context)):
        return edited(clauses, clause, replace(clause, tracker=about.candidates[0]))
    if about.slot in ("tracker", "speaker"):
        return (
            edited(clauses, clause, clause.filled(about.slot, picked.things[0]))
            if picked and len(picked.things) == 1
            else None
        )
    if about.slot == "people":
        people = picked.things if picked else tuple(s.get("who") for s in spans_of(text, context) if "who" in s)
        return (
            edited(clauses, clause, replace(clause, people=people, flags=clause.flags - {"stranger"}, option=None))
            if people
            else None
        )
    old: Ref = clause.get(about.slot) or Ref()
    if picked and (picked.settled or old.quantity == "many"):
        quantity = "any" if clause.role == "state" and len(picked.things) > 1 and not clause.negated else old.quantity
        new = replace(old, picked=picked.things, respelled=False, without=(), quantity=quantity)
    elif picked:
        new = replace(old, among=picked.things, respelled=False)
    else:
        # Something that was not offered may still be what they mean.
        remark = without_leads(text, index.pack, "soften", "refuse").text
        refs = (
            c.ref
            for found in parse(remark, context.search, "remark")[:2]
            for c in found.clauses
            if c.ref and c.ref.named and not c.leftover
        )
        if (named := next((ref for ref in refs if ref.picked or context.search.matching(ref.terms)), None)) is None:
            return None
        new = named
    return edited(clauses, clause, clause.filled(about.slot, new))


def _trigger(text: str, clauses: Clauses, context: Context) -> Clauses | None:
    def place(new: Clauses) -> Clauses | None:
        if any(c.acts for c in new) or not any(c.role in ("state", "time") for c in new):
            return None
        head = replace(
            new[0],
            joint=None,
            mark=new[0].mark or ("when" if new[0].role == "state" else None),
            flags=new[0].flags - {"sentence"},
        )
        return (*clauses, head, *new[1:])

    remark = without_leads(text, context.search.index.pack, "soften").text
    bare = (
        timings_in(remark, context)
        if all("num" in span or "joint" in span for span in spans_of(remark, context))
        else []
    )
    return (
        (*clauses, Clause("time", next_id(clauses), text, timing=bare[0]))
        if bare
        else best_addition(remark, clauses, context, "trigger", place)
    )


def _action(text: str, about: Ambiguity, clauses: Clauses, context: Context) -> Clauses | None:
    def place(new: Clauses) -> Clauses | None:
        if not any(c.acts for c in new):
            return None
        head = replace(new[0], joint="comma", flags=new[0].flags - {"sentence"})
        named = next((c for c in clauses if c.id == about.node), None)
        if named is None:
            return (*clauses, head, *new[1:])
        return edited(clauses, named, replace(named, role="topic"), head, *new[1:])

    return best_addition(text, clauses, context, "action", place)


def _in_place(remark: str, clause: Clause) -> str | None:
    """Return a clause's words with a reply that completes the unread ones: "open for 5", and "for 5 minutes"."""
    lead, unread, rest = remark.partition(f"{clause.leftover} ")
    if not (clause.leftover and unread and f" {clause.said} ".count(f" {lead}{unread}") == 1):
        return None
    return f" {clause.said} ".replace(f" {lead}{unread}", f" {lead}{unread}{rest} ").strip()


def _rephrase(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    def place(new: Clauses) -> Clauses | None:
        head = replace(
            new[0],
            joint=clause.joint,
            mark=new[0].mark or (None if new[0].acts or new[0].negated else clause.mark),
            flags=new[0].flags - {"sentence"},
        )
        keeps = (
            about.slot == "leftover"
            and clause.role in ("action", "message", "state")
            and all(c.role != clause.role for c in new)
        )
        if keeps:
            return edited(
                clauses, clause, replace(clause, leftover=None), replace(head, joint=None, mark=new[0].mark), *new[1:]
            )
        topic = (
            [replace(clause, role="aside", leftover=None)]
            if clause.ref and any(c.role == clause.role and not (c.ref and c.ref.named) for c in new)
            else []
        )
        return edited(clauses, clause, *topic, head, *new[1:])

    remark = without_leads(text, context.search.index.pack, "soften").text
    completed = _in_place(remark, clause) if clause.role in ("action", "state") else None
    return best_addition(completed or remark, clauses, context, "action" if clause.acts else "remark", place)


def _repeats(text: str, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    command = command_in(text, context.search.index.pack)
    days = [t for t in timings_in(text, context) if t.kind in ("days", "day", "date")]
    if command in ("once", "daily"):
        return with_recurrence(clauses, text, once=command == "once")
    if not days:
        return None
    kept = tuple(c for c in clauses if timing_of(c).kind != "days")
    timing = replace(days[0], repeats=True) if days[0].kind == "days" and days[0].repeats is None else days[0]
    return edited(kept, clause, clause, Clause("time", next_id(clauses), text, timing=timing))


def _once_or_always(text: str, clauses: Clauses, context: Context) -> Clauses | None:
    command, spans = command_in(text, context.search.index.pack), spans_of(text, context)
    once = command == "once" or any(span.has("once", "single") for span in spans)
    always = command == "daily" or any("repeats" in s or (s.get("mark") == "when" and "once" not in s) for s in spans)
    if once == always or any("not" in span for span in spans):
        return None
    return with_recurrence(clauses, text, once)


def _check_or_do(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    choice = command_in(text, context.search.index.pack, ("check", "do"))
    if choice is None:
        return _rephrase(text, about, clause, clauses, context) if "mark" in at(spans_of(text, context), 0) else None
    if choice == "check":
        return edited(clauses, clause, replace(clause, role="state", mark="only", flags=frozenset({"finite"})))
    return edited(clauses, clause, replace(clause, flags=clause.flags | {"ordered"}))


def _which_reading(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    pack = context.search.index.pack
    labels = [set(name_keys(pack.say(f"labels.{choice}"), pack)) for choice in about.choices]
    said = set(name_keys(text, pack)) - set.intersection(*labels)
    chosen = [choice for choice, label in zip(about.choices, labels, strict=True) if label & said]
    if len(chosen) != 1:
        return None
    return edited(clauses, clause, replace(clause, measure=chosen[0], flags=clause.flags - {"or_setpoint"}))


_BY_WANTS = {
    "choice": with_status,
    "entity": _entity,
    "yes_no": _entity,
    "time": with_time,
    "duration": with_duration,
    "number": with_number,
    "color": with_color,
    "text": with_text,
    "rephrase": _rephrase,
}


def answer(text: str, about: Ambiguity, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with an answer worked in, or None if the text does not answer the question."""
    if about.wants == "trigger":
        return _trigger(text, clauses, context)
    if about.wants == "action":
        return _action(text, about, clauses, context)
    clause = next((c for c in clauses if c.id == about.node), None)
    if clause is None:
        return None
    if about.code.startswith("no_helper"):
        return (
            clauses
            if command_in(text, context.search.index.pack) == "yes"
            else _entity(text, about, clause, clauses, context)
        )
    if about.slot == "repeats":
        return _repeats(text, clause, clauses, context)
    if about.slot == "standing":
        return _once_or_always(text, clauses, context)
    if about.slot == "measure":
        return _which_reading(text, about, clause, clauses, context)
    if about.slot == "role":
        return _check_or_do(text, about, clause, clauses, context)
    read = _BY_WANTS.get(about.wants)
    return read(text, about, clause, clauses, context) if read else None
