"""Reads for how long an automation is to be paused."""

from datetime import datetime, time, timedelta

from ..constructs.days import date_of
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.values import DAY_PARTS, NOON, Clock, Timing, elapsed, roughly
from .sentence import Sentence

type Stretch = tuple[datetime | None, datetime | None]


def pause_in(sentence: Sentence) -> Stretch | None:
    """Return when a pause starts and ends, where that is said; None if it is said in a way that cannot be used."""
    context = sentence.context
    now, scope = context.asked_at, Scope(context.search, context.speaker, (), context.asked_at)
    ends = next(
        (s for s in sentence.spans if s.get("mark") == "until" or (s.get("time") and s.get("time").kind == "until")),
        None,
    )
    items = [
        i
        for i in sentence.items
        if i.kind in ("point", "days", "date", "part", "length") and not sentence.keeps(i.start)
    ]
    items = [
        i
        for i in items
        if (i.start >= ends.start if ends else sentence.asks(i.start) and i.kind in ("date", "length", "days"))
    ]
    timings: list[Timing] = [item.span.get("time") for item in items if "time" in item.span]
    if lengths := [item.value for item in items if item.kind == "length"]:
        return None, elapsed(now, lengths[0])
    day = next(
        (t for t in timings if t.kind in ("days", "day", "date") and (ends or not (t.kind == "days" and t.repeats))),
        None,
    )
    point = next((t.start for t in timings if t.start), None)
    part = next((t.part for t in timings if t.part), None)
    if not (day or (ends and (point or part))):
        return (None, None) if not any(t.kind == "invalid" for t in timings) or ends is None else None
    if ends and not point and part:
        point = DAY_PARTS[part].start
    if isinstance(point, Clock) and not point.sure:
        point = point.nearest(DAY_PARTS[part].middle) if part else point.first_after(0 if day else now.hour * 3600)
    # "Until Monday", said on a Monday, is next week's.
    first = date_of(scope, Clause("time", timing=day or Timing("days")), point or (Clock(0) if ends else None))
    midnight = datetime.combine(first, time(), now.tzinfo)
    if ends:
        return None, midnight + timedelta(seconds=roughly(point) if point else 0)
    assert day is not None
    if day.kind == "day" and day.repeats:
        return None, now + timedelta(days=day.count)
    days = max(day.days) - first.weekday() + 1 if len(day.days) > 1 else 1
    shift = timedelta(seconds=NOON if part == "night" else 0)
    return midnight + shift if midnight + shift > now else None, midnight + timedelta(days=days) + shift
