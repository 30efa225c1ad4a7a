"""Reads an answer as the kind that a question wants, and works it into the clauses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from ..constructs.timings import of_kind, timing_of
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.mention import Ref
from ..model.span import Span, at
from ..model.values import DAY_PARTS, HOUR, NOON, VAGUE, Amount, Clock, Timing
from ..parsing.parser import parse
from ..reading.ranking import Context, resolve
from ..tagging.tagger import taggings_of
from ..tagging.tokens import name_keys
from .picking import Picked, pick
from .remarks import command_in, without_leads

type Clauses = tuple[Clause, ...]
_LONG_FLASH = 10
_MOST_UNOFFERED = 3
"""Things that were not offered must be named, and are never part of "all of them"."""
_VALUES = ("num", "amount", "dur", "time", "color", "delay")


def next_id(clauses: Sequence[Clause]) -> int:
    """Return an id that no clause has."""
    return max((clause.id for clause in clauses), default=0) + 1


def edited(clauses: Clauses, old: Clause, *new: Clause) -> Clauses:
    """Return the clauses with one replaced by none, one or several."""
    return tuple(c for clause in clauses for c in (new if clause.id == old.id else (clause,)))


def spans_of(text: str, context: Context) -> list[Span]:
    """Return the plain tagging of a reply."""
    return taggings_of(text, context.search)[0].spans


def best_addition(
    text: str, clauses: Clauses, context: Context, expects: str, place: Callable[[Clauses], Clauses | None]
) -> Clauses | None:
    """Parse a reply and put it in place, choosing the parse that makes most sense there."""
    weights, options = context.search.index.pack.weights, []
    for found in parse(text, context.search, expects, next_id(clauses)):
        if (
            any(c.role not in ("unknown", "aside") for c in found.clauses)
            and (whole := place(found.clauses)) is not None
        ):
            options.append((found.score + sum(weights[f] for f in resolve(whole, context).features), whole))
    return max(options, key=lambda option: option[0])[1] if options else None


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
    old: Ref = getattr(clause, about.slot) or Ref()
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


def timings_in(text: str, context: Context) -> list[Timing]:
    """Return the times in a reply, taking a bare number as a clock time."""
    found = []
    for span in spans_of(text, context):
        value = span.get("num")
        if "time" in span:
            found.append(span.get("time"))
        elif ("half" in span and "be" not in span) or (
            span.get("half") and not found and span.start + len(text.strip(" .!")) - span.end <= span.start
        ):
            found.append(Timing("part", part="morning" if span.get("half") == "am" else "evening"))
        elif value is not None and not ("one" in span and found):
            digits = span.get("dotted") or span.get("military")
            hour, minute = map(int, digits.split(":")) if digits else (value, 0)
            if hour == int(hour) and 0 <= hour <= 24 and minute < 60:
                sure = hour > 12 or hour == 0 or str(digits).startswith("0")
                found.append(Timing("at", Clock((int(hour) * HOUR + minute * 60) % (2 * NOON if sure else NOON), sure)))
    return found


def _time(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    found, old = timings_in(text, context), timing_of(clause)
    if any(a.has("level", "num") and "unknown" in b for a, b in pairwise(spans_of(text, context))):
        return None  # "quarter pat ten" is not ten
    points = [t for t in found if t.start is not None or t.kind == "in"]
    part = next((t.part for t in reversed(found) if t.part), None)
    if part and len(found) == 1 and any("not" in span for span in spans_of(text, context)):
        part = "evening" if part == "morning" else "morning"
    if part and points and isinstance(points[0].start, Clock) and points[0].end is None:
        points[0] = replace(points[0], start=points[0].start.nearest(DAY_PARTS[part].middle))
    if about.code == "half" and isinstance(old.start, Clock):
        told = points[0].start if points else old.start.nearest(DAY_PARTS[part].middle) if part else None
        if told is None or (isinstance(told, Clock) and not told.sure):
            return None
        same_hour = isinstance(told, Clock) and told.seconds % NOON == old.start.seconds // HOUR * HOUR
        start = old.start.nearest(told.seconds) if same_hour and isinstance(told, Clock) else told
        return edited(
            clauses,
            clause,
            replace(clause, timing=points[0] if points and points[0].end else replace(old, start=start)),
        )
    if not points:
        return None
    if about.code == "until_when" and points[0].start is not None:
        return edited(clauses, clause, replace(clause, timing=Timing("until", points[0].start), mark=None))
    if about.slot == "stretch" and old.part is None and points[0].start is not None:
        # The hours were left open, and only they are filled in.
        given = points[0] if points[0].kind != "at" else replace(old, start=points[0].start)
        return edited(clauses, clause, replace(clause, timing=given)) if given.end or given.kind != "window" else None
    extra = [t for t in found if t.kind in ("days", "day", "date") and not of_kind(clauses, t.kind)]
    first = next_id(clauses)
    added = [
        Clause("time", first + n, text, timing=t, flags=frozenset({"within"})) for n, t in enumerate(points + extra)
    ]
    keeps = (
        old.start is None
        and old.kind != "invalid"
        and not (old.kind == "part" and about.slot == "stretch" and points[0].kind != "at")
    )
    if not keeps:
        added[0] = replace(added[0], joint=clause.joint, mark=clause.mark, flags=clause.flags)
    return edited(clauses, clause, *([clause] if keeps else []), *added)


def _duration(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    spans = spans_of(text, context)
    lengths = (
        s.get("dur")
        or s.get("delay")
        or s.get("lead")
        or s.get("held")
        or (s.get("time").count if "time" in s and s.get("time").kind in ("in", "every") else 0)
        for s in spans
    )
    seconds = next((length for length in lengths if length and length != VAGUE), None)
    if seconds is None and clause.verb == "flash":
        if times := next(
            (
                span.get("count") or (1 if "once" in span or "single" in span else 0)
                for span in spans
                if span.has("count", "once", "single")
            ),
            0,
        ):
            return edited(clauses, clause, replace(clause, amounts=(Amount(times, "times"),), duration=None))
        if any("brief" in span for span in spans):
            return edited(clauses, clause, replace(clause, flags=clause.flags | {"brief"}, duration=None))
        seconds = _LONG_FLASH if any("long" in span for span in spans) else None
    return edited(clauses, clause, clause.filled(about.slot, seconds)) if seconds else None


def amounts_in(spans: Sequence[Span]) -> list[Amount]:
    """Return the quantities in a reply."""
    numbers = [s for s in spans if s.has("num", "amount", "bare")]
    numbers = [s for s in numbers if "one" not in s] or (numbers if len(spans) <= 2 else [])
    found = [s.get("amount") or s.get("bare") or Amount(s.get("num")) for s in numbers]
    found += [Amount(float(s.get("white")), "white") for s in spans if "white" in s and "vague" not in s]
    return found or [Amount(float(s.get("level")), "level") for s in spans if "level" in s][:1]


def _number(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    spans = spans_of(text, context)
    amounts = amounts_in(spans)[:1]
    if about.code == "which_range":
        ends = next((list(span.get("range")) for span in spans if "range" in span), amounts_in(spans))
        return edited(clauses, clause, replace(clause, amounts=tuple(ends))) if len(ends) == 2 else None
    if not amounts and clause.role == "state" and any("vague" in s and "freezing" in s for s in spans):
        amounts = [Amount(0, "°C")]
    if not amounts:
        return None
    if clause.role != "state":
        kept = tuple(a for a in clause.amounts if (a.unit in ("white", "K")) != (amounts[0].unit in ("white", "K")))
        return edited(clauses, clause, replace(clause, amounts=(*kept, *amounts)))
    said = (
        s.get("compare")
        for n, s in enumerate(spans)
        if "compare" in s and (s.has("amount") or any(t.has("num", "amount") for t in spans[n + 1 : n + 3]))
    )
    compare = next((c for c in said if c != "reach"), clause.compare)
    unit = (
        "%"
        if amounts[0].unit == "level"
        else amounts[0].unit or next((a.unit for a in clause.amounts if about.code != "odd_number"), None)
    )
    return edited(clauses, clause, replace(clause, amounts=(Amount(amounts[0].value, unit),), compare=compare))


def _color(text: str, _: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    spans = spans_of(text, context)
    levels = tuple(a for a in clause.amounts if a.unit not in ("white", "K"))
    for position, span in enumerate(spans):
        if "color" in span and "not" not in at(spans, position - 1):
            name = span.get("color") if isinstance(span.get("color"), str) else "".join(span.words)
            return edited(clauses, clause, replace(clause, color=name, amounts=levels))
    if white := next((span.get("white") for span in spans if "white" in span), None):
        return edited(
            clauses, clause, replace(clause, color=None, measure=None, amounts=(*levels, Amount(float(white), "white")))
        )
    return None


def _text(text: str, _: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    spans = spans_of(text, context)
    quoted = [span.get("quote") for span in spans if "quote" in span]
    words = quoted[0] if quoted else without_leads(text, context.search.index.pack, "reword", "preface").text
    return edited(clauses, clause, replace(clause, text=words)) if words.strip() else None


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


def drop_part(about: Ambiguity, clauses: Clauses) -> Clauses:
    """Leave out the words or the clause that a question is about."""
    clause = next((c for c in clauses if c.id == about.node), None)
    if clause is None:
        return clauses
    if about.slot == "more":
        return edited(
            clauses, clause, replace(clause, more=tuple(own for own in clause.more if own[0] not in about.choices))
        )
    if about.slot == "leftover" and clause.role not in ("unknown", "aside"):
        return edited(clauses, clause, replace(clause, leftover=None))
    return without_clause(clauses, clause)


def without_clause(clauses: Clauses, clause: Clause) -> Clauses:
    """Take a clause out, handing its "when" on to what was joined to it."""
    position = clauses.index(clause)
    rest = list(clauses[position + 1 :])
    if rest and rest[0].mark is None and rest[0].joint in ("and", "or") and rest[0].acts == clause.acts:
        rest[0] = replace(rest[0], joint=clause.joint, mark=clause.mark)
    return (*clauses[:position], *rest)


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


def with_recurrence(clauses: Clauses, text: str, once: bool) -> Clauses:
    """Return the clauses with one more, which says that they run once or every time."""
    return (*clauses, Clause("option", next_id(clauses), text, flags=frozenset({"single" if once else "repeats"})))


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
    "entity": _entity,
    "yes_no": _entity,
    "time": _time,
    "duration": _duration,
    "number": _number,
    "color": _color,
    "text": _text,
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
