"""The days on which a rule runs."""

import calendar
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, timedelta

from ..grounding.scope import Scope
from ..model.meaning import Leaf, Node
from ..model.plan import At, Dates, Fact, MonthDays, Not, Recurring, Rule, Season, Weekdays, jointly, next_day
from ..model.values import HOUR, NOON, WEEK, Clock, MonthDay, Point, Timing, elapsed, roughly
from .construct import NEGATED, Construct, Field, Sense, declare, flag
from .timings import timing_of
from .undoing import undo

DAY_KINDS = ("days", "day", "date", "season", "monthdays")


def _next_date(today: date, day: MonthDay, year: int) -> date:
    years = (year,) if year else range(today.year, today.year + 9)
    dates = (date(y, day[0], min(day[1], calendar.monthrange(y, day[0])[1])) for y in years)
    return next(found for found in dates if found >= today or year)


def _southern(day: MonthDay, last: bool) -> MonthDay:
    month = (day[0] + 5) % 12 + 1
    return month, calendar.monthrange(2024, month)[1] if last else 1


def date_of(scope: Scope, leaf: Leaf, point: Point | None) -> date:
    """Return the one day that a leaf names."""
    timing, now = timing_of(leaf), scope.asked_at
    today = now.date()
    if timing.kind == "in":
        return elapsed(now, timing.count).date()
    if timing.kind == "date":
        return _next_date(today, timing.spans[0][0], timing.count)
    passed = point is not None and roughly(point) <= now.hour * HOUR + now.minute * 60
    small_hours = (
        timing.part == "night"
        and point is not None
        and roughly(point) < NOON
        and not (timing.count == 0 and now.hour < 5 and not passed)
    )
    if timing.kind == "day":
        return today + timedelta(days=timing.count + small_hours)
    ahead = min((day - today.weekday()) % 7 or (7 if passed or timing.count else 0) for day in timing.days or WEEK)
    return today + timedelta(days=ahead + small_hours)


def is_one_off(leaf: Leaf) -> bool:
    """Return whether a time leaf names something that will not come again."""
    timing = timing_of(leaf)
    return (
        "until" not in leaf.flags
        and not timing.through
        and not timing.repeats
        and not leaf.negated
        and (timing.kind in ("day", "date", "in") or timing.repeats is False)
    )


def _one_day(scope: Scope, leaf: Leaf, point: Point | None) -> Dates:
    timing, now, first = timing_of(leaf), scope.asked_at, date_of(scope, leaf, point)
    gone = isinstance(point, Clock) and point.seconds < now.hour * HOUR + now.minute * 60 and timing.kind != "in"
    if first < now.date() or (first == now.date() and gone):
        scope.problem("past", leaf)
    last = first + timedelta(days=max(timing.days) - first.weekday() if len(timing.days) > 1 else 0)
    if len(timing.spans) > 1:
        scope.problem("not_supported", leaf)
    elif timing.spans:
        last = _next_date(first, timing.spans[0][1], 0)
    fact = Dates(first, last, nights=point is None and timing.part == "night")
    if timing.kind == "in" and (due := elapsed(now, timing.count)).fold:
        return replace(fact, not_before=due.astimezone(UTC).replace(microsecond=0))
    return fact


def _fact(scope: Scope, leaf: Leaf, point: Point | None) -> Fact | None:
    """Return the condition for any days but those of every week."""
    timing = timing_of(leaf)
    fact: Fact
    if "until" in leaf.flags or timing.through:
        day = date_of(scope, leaf, point if timing.through else None)
        onward = timing.through != leaf.negated  # "not until" is "from"
        return Dates(day, date.max) if onward else Dates(scope.asked_at.date(), day - timedelta(days=leaf.negated))
    if timing.kind == "day" and timing.repeats:
        first = date_of(scope, replace(leaf, timing=Timing("days")), point)
        return Dates(first, first + timedelta(days=timing.count - 1))
    if timing.kind in ("day", "date", "in") or timing.repeats is False:
        fact = _one_day(scope, leaf, point)
    elif timing.kind == "season":
        flipped = timing.loose and scope.home.southern
        fact = Season(
            tuple((_southern(a, False), _southern(b, True)) for a, b in timing.spans) if flipped else timing.spans
        )
    elif timing.kind == "monthdays":
        fact = MonthDays(timing.days)
    else:
        return None
    return Not((fact,)) if leaf.negated else fact


def _sparser(scope: Scope, weekly: Sequence[Leaf], days: set[int], point: Point | None) -> list[Fact]:
    """Return what limits days of the week to some weeks: the first in the month, or every other from the next."""
    nths, stride = (
        {n for own in weekly for n in timing_of(own).nths},
        max((timing_of(own).stride for own in weekly), default=0),
    )
    if (nths or stride) and any(own.negated and (timing_of(own).nths or timing_of(own).stride) for own in weekly):
        scope.problem("not_supported", weekly[-1])
    if nths:
        if (
            not nths <= {-1, 1, 2, 3, 4}
            or len({(timing_of(own).days, bool(timing_of(own).nths)) for own in weekly}) > 1
        ):
            scope.problem("not_supported", weekly[-1])
        weeks = (range(7 * nth - 6, 7 * nth + 1) if nth > 0 else range(-7, 0) for nth in nths)
        return [MonthDays(frozenset(day for week in weeks for day in week))]
    if stride < 2:
        return []
    first = date_of(scope, Leaf("time", timing=Timing("days", days=frozenset(days))), point)
    if days and stride % 7 == 0:
        return [Recurring(first - timedelta(days=first.weekday()), stride // 7, 7)] if stride > 7 else []
    return [Recurring(first, stride)]


def calendar_facts(scope: Scope, leaves: Sequence[Leaf], point: Point | None) -> list[Fact]:
    """Return the conditions on which days a rule runs. `point` is its time of day, if it has one."""
    each = [(leaf, _fact(scope, leaf, point)) for leaf in leaves]
    facts, weekly = [fact for _, fact in each if fact], [leaf for leaf, fact in each if fact is None]
    wanted, refused = set[int](), set[int]()
    # In "every day … on weekdays" the narrower one counts.
    for leaf in (own for own in weekly if timing_of(own).days != WEEK or own.negated):
        late = point is not None and roughly(point) < 5 * HOUR and timing_of(leaf).part == "night"
        (refused if leaf.negated else wanted).update((day + late) % 7 for day in timing_of(leaf).days)
    facts += _sparser(scope, weekly, wanted - refused, point)
    for leaf, fact in each:
        # "This Tuesday and Friday" leaves out the days between.
        if isinstance(fact, Dates) and 1 < len(timing_of(leaf).days) <= (fact.last - fact.first).days < len(WEEK):
            wanted |= timing_of(leaf).days
    days = frozenset((wanted or WEEK) - refused)
    if not days:
        scope.problem("never", leaves[-1])
    return facts + ([Weekdays(days)] if days != WEEK else [])


def is_about_days(node: Node) -> bool:
    """Return whether a node says on which days a rule runs."""
    return isinstance(node, Leaf) and (timing_of(node).kind in DAY_KINDS or node.head == "same_days")


def _point(rule: Rule) -> Point | None:
    return rule.triggers[0].point if rule.triggers and isinstance(rule.triggers[0], At) else None


def _carried(scope: Scope, rule: Rule, undoes: bool) -> list[Fact]:
    """Return the days of an earlier rule, for one that follows it. What ends after midnight ends a day later."""
    start, facts = scope.days or (None, [])
    if (point := _point(rule)) is not None and start is not None:
        return [next_day(fact) for fact in facts] if undoes and roughly(point) <= roughly(start) else facts
    return [] if undoes else [fact for fact in facts if not isinstance(fact, Dates)]


def on_days(scope: Scope, leaves: Sequence[Leaf], starts: Sequence[Rule], ends: Sequence[Rule]) -> list[Rule]:
    """Return rules, and the halves that end them, limited to the days that some leaves give."""
    if not starts:
        return list(ends)
    if any(leaf.head == "same_days" for leaf in leaves) and scope.rules:
        facts = _carried(scope, starts[0], undo(scope, scope.rules[-1].steps) == list(starts[0].steps))
    else:
        facts = calendar_facts(scope, [leaf for leaf in leaves if leaf.timing], _point(starts[0]))
        scope.days = (_point(starts[0]), facts) if leaves or scope.days is None else scope.days
    limited = [(rule, facts) for rule in starts] + [(r, _carried(scope, r, True) if leaves else []) for r in ends]
    return [replace(rule, conditions=tuple(dict.fromkeys((*rule.conditions, *own)))) for rule, own in limited]


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    return Sense((), jointly(calendar_facts(scope, [leaf], None) or [Weekdays(WEEK)]))


def _days(head: str, doc: str, timing: Timing, *own: Field) -> Construct:
    return Construct(head, doc, ("conditions",), (*own, NEGATED), Leaf("time", timing=timing), sense=_sense)


_BOUNDS = (
    Field("night", "flag", "the night that begins then", "timing.part", "night"),
    Field("onward", "flag", "from then on", "timing.through"),
    flag("until", "up to then"),
)
declare(
    _days(
        "weekdays",
        "Days of every week.",
        Timing("days"),
        Field("days", "weekdays", slot="timing.days", required=True),
        Field("once", "flag", "only the coming one", "timing.repeats", False),
        Field("not_today", "flag", '"next"', "timing.count", 1),
        *_BOUNDS,
        Field("once_in", "number", "days from one time to the next: 14 for every other week", "timing.stride"),
        Field("nth", "monthdays", "only the first to fourth in the month; -1 is the last", "timing.nths"),
    ),
    _days(
        "day",
        "Today, tonight or tomorrow.",
        Timing("day"),
        Field("ahead", "number", "days from today", "timing.count"),
        Field("each", "flag", "each of that many coming days", "timing.repeats"),
        *_BOUNDS,
    ),
    _days(
        "date",
        "One date.",
        Timing("date"),
        Field("on", "dates", slot="timing.spans", required=True),
        Field("year", "number", slot="timing.count"),
        *_BOUNDS,
    ),
    _days(
        "season",
        "Dates of every year.",
        Timing("season"),
        Field("dates", "dates", slot="timing.spans", required=True),
        Field("by_name", "flag", '"summer": give the northern dates', "timing.loose"),
    ),
    _days(
        "month_days",
        "Days of every month.",
        Timing("monthdays"),
        Field("days", "monthdays", slot="timing.days", required=True),
    ),
    Construct(
        "same_days", "The days of the rule before.", ("conditions",), leaf=Leaf("option"), sense=lambda _, __: Sense()
    ),
)
