"""Reads an answer that is a value: a time, a length, a number, a colour, a message or a status."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..constructs.timings import of_kind, timing_of
from ..grounding.remotes import labelled, labels_in
from ..grounding.statuses import status_among
from ..grounding.titles import best_named
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.making import INPUT
from ..model.span import Span, at
from ..model.values import DAY_PARTS, HOUR, NOON, VAGUE, Amount, Clock, Timing
from ..reading.ranking import Context
from .drafts import Clauses, edited, next_id, spans_of
from .remarks import without_leads

_LONG_FLASH = 10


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


def with_time(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with a time, or the half of the day for one."""
    found, old = timings_in(text, context), timing_of(clause)
    if any(a.has("level", "num") and "unknown" in b for a, b in pairwise(spans_of(text, context))):
        return None  # "quarter pat ten" is not ten
    points = [t for t in found if t.start is not None or t.kind == "in"]
    part = next((t.part for t in reversed(found) if t.part), None)
    if part and len(found) == 1 and any("not" in span for span in spans_of(text, context)):
        part = "evening" if part == "morning" else "morning"
    if part and points and isinstance(points[0].start, Clock) and points[0].end is None:
        points[0] = replace(points[0], start=points[0].start.nearest(DAY_PARTS[part].middle))
    if about.code == "when_to_look" and points and isinstance(at := points[0].start, Clock):
        return edited(clauses, clause, clause.filled(about.slot, at.nearest(DAY_PARTS[about.detail].middle)))
    if about.slot.startswith(INPUT):
        clock = points[0].start if points else None
        return (
            edited(clauses, clause, clause.filled(about.slot, clock))
            if isinstance(clock, Clock) and clock.sure
            else None
        )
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
    if about.slot == "stretch":
        points[0] = replace(points[0], through=False)  # which hours "the evening" is does not make it run through them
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


def with_duration(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with a length, or a number of flashes."""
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


def open_threshold_named(text: str, clauses: Clauses, context: Context) -> Clause | None:
    """Return the first of several readings with no threshold yet that some words tell apart: "75 for the nursery"."""
    levels = [(clause, set(clause.ref.terms)) for clause in clauses if clause.compare and clause.ref]
    for span in spans_of(text, context) if len(levels) > 1 else ():
        named = [clause for clause, terms in levels if span.get("noun") in terms]
        if len(named) == 1 and not named[0].amounts:
            return named[0]
    return None


def with_number(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with a threshold, a range or a level."""
    spans = spans_of(text, context)
    amounts = amounts_in(spans)[:1]
    if about.code == "which_range":
        ends = next((list(span.get("range")) for span in spans if "range" in span), amounts_in(spans))
        return (
            edited(clauses, clause, replace(clause, amounts=tuple(ends)))
            if len(ends) == 2 or (ends and clause.acts)
            else None
        )
    if not amounts and clause.role == "state" and any("vague" in s and "freezing" in s for s in spans):
        amounts = [Amount(0, "°C")]
    if not amounts:
        return None
    if about.slot.startswith(INPUT):
        return edited(clauses, clause, clause.filled(about.slot, tuple(amounts)))
    if clause.role != "state":
        kept = tuple(a for a in clause.amounts if (a.unit in ("white", "K")) != (amounts[0].unit in ("white", "K")))
        return edited(clauses, clause, replace(clause, amounts=(*kept, *amounts)))
    clause = open_threshold_named(text, clauses, context) or clause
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


def with_color(text: str, _: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with a colour or a white."""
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


def with_text(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with the words of a message."""
    spans = spans_of(text, context)
    quoted = [span.get("quote") for span in spans if "quote" in span]
    words = quoted[0] if quoted else without_leads(text, context.search.index.pack, "reword", "preface").text
    return edited(clauses, clause, clause.filled(about.slot or "text", words)) if words.strip() else None


def with_status(text: str, about: Ambiguity, clause: Clause, clauses: Clauses, context: Context) -> Clauses | None:
    """Return the clauses with one of a device's own statuses or settings."""
    status = None if any("not" in span for span in spans_of(text, context)) else status_among(text, about.choices)
    if status is None and about.slot == "button":
        fitting = labelled(
            list(labels_in(text, pack := context.search.index.pack).values()), {own: own for own in about.choices}, pack
        )
        status = fitting[0] if len(fitting) == 1 else None
    elif (
        status is None
        and about.slot in ("text", "media")
        and len(found := best_named(context.search.index.pack, text, {own: own for own in about.choices})) == 1
    ):
        status = found[0]
    return edited(clauses, clause, clause.filled(about.slot, status)) if status else None
