"""Turns the phrases about time in a rule into its triggers and conditions."""

import calendar
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, timedelta

from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.plan import At, Dates, Fact, MonthDays, Not, Season, Weekdays, Window, clock_at, negate
from ..model.values import (
    DAY,
    DAY_PARTS,
    HOUR,
    NOON,
    SUNRISE,
    SUNSET,
    WEEK,
    Clock,
    MonthDay,
    Point,
    Sun,
    Timing,
    elapsed,
    roughly,
)
from .facts import Sense

CALENDAR = ("days", "day", "date", "season", "monthdays")
_MORNING = Clock(6 * HOUR)
_MIDNIGHT = Clock(0)


def timing_of(clause: Clause) -> Timing:
    """Return a clause's timing, or one of no kind that matters."""
    return clause.timing or Timing("invalid")


def of_kind(clauses: Sequence[Clause], *kinds: str) -> list[Clause]:
    """Return the time clauses of some kinds."""
    return [clause for clause in clauses if clause.timing is not None and clause.timing.kind in kinds]


def settle(scope: Scope, clause: Clause, point: Point, peers: Sequence[Clause]) -> Point:
    """Decide the half of the day for "at 7", from the words around it, or else ask."""
    if isinstance(point, Sun) or point.sure:
        return point
    for group in (peers, scope.clauses):
        said = (c for c in group if c.timing and c.timing.part and not c.negated)
        if group is not peers:  # "open at 7 and close in the evening" says nothing of the 7
            said = (c for c in said if not (c.id > clause.id and "within" in c.flags and timing_of(c).kind == "part"))
        parts = sorted(said, key=lambda c: abs(c.id - clause.id - 0.1))
        earlier = [c for c in of_kind(scope.clauses, "at", "window", "after") if c.id < clause.id]
        if parts and (group is peers or not earlier):
            return point.nearest(DAY_PARTS[str(timing_of(parts[0]).part)].middle)
    if earlier and (known := timing_of(earlier[-1]).end or timing_of(earlier[-1]).start):
        before = roughly(settle(scope, earlier[-1], known, [c for c in scope.clauses if c.id < clause.id]))
        alternative = (
            any(c.id > earlier[-1].id for c in of_kind(peers, "days")) and len(of_kind(scope.clauses, "days")) > 1
        )
        return point.nearest(before) if alternative else point.first_after(before)
    later = [
        t.start for c in scope.clauses if c.id > clause.id and (t := c.timing) and t.kind in ("at", "until") and t.start
    ]
    if (
        later
        and (isinstance(later[0], Sun) or later[0].sure)
        and any(c.id > clause.id and (c.acts or timing_of(c).kind == "until") for c in scope.clauses)
    ):
        return point.first_after(roughly(later[0]) - NOON - 1)
    today = any(timing_of(c).count == 0 for c in of_kind(peers, "day"))
    if today and point.seconds < scope.asked_at.hour * HOUR + scope.asked_at.minute * 60:
        return Clock(point.seconds + NOON)
    scope.note("critical", "half", "time", clause, "timing", words=clause.said, detail=str(point.seconds))
    return Clock(point.seconds)


def window_of(scope: Scope, clause: Clause, peers: Sequence[Clause]) -> Window:
    """Return the stretch of the day that a clause covers."""
    timing = timing_of(clause)
    if timing.start is None:
        part = DAY_PARTS[str(timing.part)]
        return Window(part.start, part.end)
    start = settle(scope, clause, timing.start, peers)
    if timing.end is not None:
        return Window(start, timing.end.first_after(roughly(start)) if isinstance(timing.end, Clock) else timing.end)
    if timing.kind in ("before", "until", "by"):
        return Window(
            SUNRISE
            if isinstance(start, Sun) and start.event == "sunset"
            else Clock(6 * HOUR)
            if start == _MIDNIGHT
            else _MIDNIGHT,
            start,
        )
    if isinstance(start, Sun):
        return Window(start, SUNRISE if start.event == "sunset" else SUNSET)
    return Window(start, _MORNING if start != _MORNING else _MIDNIGHT)


def stretch_sense(scope: Scope, clause: Clause, peers: Sequence[Clause]) -> Sense:
    """Return a stretch of the day as a condition, noting the end that had to be assumed."""
    timing, window = timing_of(clause), window_of(scope, clause, peers)
    if timing.start is None:
        sunlit = isinstance(window.start, Sun)
        code = "part" if not sunlit else "dark" if window.start == SUNSET else "daylight"
        scope.note(
            "optional" if sunlit else "important",
            code,
            "choice" if sunlit else "time",
            clause,
            "stretch",
            words=clause.said,
            detail=str(timing.part),
        )
    return Sense(clause, (At(window.start),), negate(window) if clause.negated else window)


def point_sense(scope: Scope, clause: Clause, peers: Sequence[Clause]) -> Sense:
    """Return a time of day as a trigger."""
    timing = timing_of(clause)
    if timing.kind == "in":
        due = elapsed(scope.asked_at, timing.count)
        return Sense(clause, (clock_at(due.hour * HOUR + due.minute * 60 + due.second),), moment=True)
    assert timing.start is not None
    return Sense(clause, (At(settle(scope, clause, timing.start, peers)),), moment=True)


def _next_date(today: date, day: MonthDay, year: int) -> date:
    years = (year,) if year else range(today.year, today.year + 9)
    dates = (date(y, day[0], min(day[1], calendar.monthrange(y, day[0])[1])) for y in years)
    return next(found for found in dates if found >= today or year)


def _southern(day: MonthDay, last: bool) -> MonthDay:
    month = (day[0] + 5) % 12 + 1
    return month, calendar.monthrange(2024, month)[1] if last else 1


def date_of(scope: Scope, clause: Clause, point: Point | None) -> date:
    """Return the one day that a clause names."""
    timing, now = timing_of(clause), scope.asked_at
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


def is_one_off(clause: Clause) -> bool:
    """Return whether a time clause names something that will not come again."""
    timing = timing_of(clause)
    return (
        clause.mark != "until"
        and not timing.through
        and not timing.repeats
        and not clause.negated
        and (timing.kind in ("day", "date", "in") or timing.repeats is False)
    )


def calendar_facts(scope: Scope, clauses: Sequence[Clause], point: Point | None, nights: bool) -> list[Fact]:
    """Return the conditions on which days a rule runs. `point` is its time of day, if it has one."""
    facts: list[Fact] = []
    wanted, refused = set[int](), set[int]()
    for clause in clauses:
        timing = timing_of(clause)
        fact: Fact | None = None
        if clause.mark == "until":
            facts.append(Dates(scope.asked_at.date(), date_of(scope, clause, None)))
        elif timing.through:
            facts.append(Dates(date_of(scope, clause, point), date.max))
        elif timing.kind == "day" and timing.repeats:
            first = date_of(scope, replace(clause, timing=Timing("days")), point)
            facts.append(Dates(first, first + timedelta(days=timing.count - 1)))
        elif timing.kind in ("day", "date", "in") or timing.repeats is False:
            first = date_of(scope, clause, point)
            now = scope.asked_at
            if first < now.date() or (
                first == now.date()
                and isinstance(point, Clock)
                and point.seconds < now.hour * HOUR + now.minute * 60
                and timing.kind != "in"
            ):
                scope.problem("past", clause)
            last = first + timedelta(days=max(timing.days) - first.weekday() if len(timing.days) > 1 else 0)
            fact = Dates(first, last, nights=point is None and timing.part == "night")
            if timing.kind == "in" and (due := elapsed(now, timing.count)).fold:
                fact = replace(fact, not_before=due.astimezone(UTC).replace(microsecond=0))
        elif timing.kind == "days":
            late = point is not None and roughly(point) < 5 * HOUR and (timing.part == "night" or nights)
            (refused if clause.negated else wanted).update((day + late) % 7 for day in timing.days)
        elif timing.kind == "season":
            flipped = timing.loose and scope.home.southern
            fact = Season(
                tuple((_southern(a, False), _southern(b, True)) for a, b in timing.spans) if flipped else timing.spans
            )
        elif timing.kind == "monthdays":
            fact = MonthDays(timing.days)
        if fact is not None:
            facts.append(Not((fact,)) if clause.negated else fact)
    narrower = [t.days for c in clauses if (t := timing_of(c)).kind == "days" and not c.negated and t.days != WEEK]
    if wanted == WEEK and narrower and frozenset().union(*narrower) != WEEK:
        return facts + calendar_facts(
            scope, [c for c in of_kind(clauses, "days") if timing_of(c).days != WEEK], point, nights
        )
    days = frozenset((wanted or WEEK) - refused)
    if not days:
        scope.problem("never", clauses[-1])
    return facts + ([Weekdays(days)] if days != WEEK else [])


def beats(seconds: int, window: Window | None, on_the_hour: bool) -> tuple[At, ...] | None:
    """Return each time of day for "every so often", if there are few enough to list."""
    if window is None:
        start, length = 0, DAY - 1
    elif isinstance(window.start, Clock) and isinstance(window.end, Clock):
        start, length = window.start.seconds, (window.end.seconds - window.start.seconds) % DAY
    else:
        return None
    times = range(start + (-start % HOUR if on_the_hour else 0), start + length + 1, seconds)
    return tuple(map(clock_at, times)) if len(times) <= 48 else None
