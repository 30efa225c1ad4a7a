"""Builders for dates, seasons and days of the week."""

import calendar
from dataclasses import replace
from typing import Any

from ..model.span import Span
from ..model.values import DAY, WEEK, Timing
from .builders import INVALID, Arguments, Captures, Tags, builder

_LEAP_YEAR = 2024


def _day_of(span: Span) -> int:
    return int(span.get("ord") or span.get("num") or -1)


@builder
def _date(found: Captures, _: Arguments) -> Tags:
    month, day = int(found["m"].get("month") or 0), _day_of(found["d"])
    if not 1 <= month <= 12 or not 1 <= day <= calendar.monthrange(_LEAP_YEAR, month)[1]:
        return INVALID
    return {"date": f"{month}-{day}", "year": found["y"].get("year") or 0}


def _stretch(span: Span) -> tuple[tuple[int, int], tuple[int, int]]:
    if "date" in span:
        month, day = map(int, span.get("date").split("-"))
        return (month, day), (month, day)
    month = int(span.get("month"))
    return (month, 1), (month, calendar.monthrange(_LEAP_YEAR, month)[1])


@builder
def _dates(found: Captures, _: Arguments) -> Tags:
    first = found["d"] if found["d"].tags else found["m"]
    last = _stretch(found["e"] if found["e"].tags else first)[1]
    return {"spans": ((_stretch(first)[0] if first.has("date", "month") else (last[0], _day_of(first)), last),)}


@builder
def _more_dates(found: Captures, _: Arguments) -> Tags:
    return {**found["s"].tags, "spans": found["s"].get("spans") + (found["e"].get("spans") or (_stretch(found["e"]),))}


@builder
def _season(found: Captures, _: Arguments) -> Tags:
    first = int(found["m"].get("season"))
    last = (first + 1) % 12 + 1
    return {"spans": (((first, 1), (last, calendar.monthrange(_LEAP_YEAR, last)[1])),), "northern": True}


@builder
def _timing(found: Captures, _: Arguments) -> Tags:
    return {"time": Timing("season", spans=found["t"].get("spans"), loose="northern" in found["t"])}


@builder
def _one_date(found: Captures, _: Arguments) -> Tags:
    return {"time": Timing("date", spans=(_stretch(found["d"]),), count=found["d"].get("year") or 0), "calendar": True}


@builder
def _monthdays(found: Captures, _: Arguments) -> Tags:
    return {"time": Timing("monthdays", days=frozenset(_day_of(s) for s in (found["d"], found["e"]) if s.tags))}


def _some_days(span: Span, **fields: Any) -> Tags:
    days = frozenset(map(int, span.get("days"))) if "days" in span else WEEK
    return {"time": Timing("days", days=days, repeats=True, part=span.get("part"), **fields), "weekly": True}


@builder
def _nth_days(found: Captures, _: Arguments) -> Tags:
    nths = frozenset(_day_of(span) for span in (found["a"], found["b"]) if span.tags)
    return _some_days(found["d"], nths=nths) if max(nths) < 5 and len(found["d"].get("days")) == 1 else None


@builder
def _stride(found: Captures, arguments: Arguments) -> Tags:
    span = found["d"]
    weekly = span.get("span") == str(7 * DAY) or 0 < len(span.get("days") or "") < len(WEEK)
    days, rest = divmod(
        span.get("dur") or int(arguments.get("by") or found["a"].get("ord")) * (7 if weekly else 1) * DAY, DAY
    )
    return _some_days(span, stride=days) if days > 1 and not rest else None


@builder
def _day_range(found: Captures, _: Arguments) -> Tags:
    first, last = int(found["a"].get("days")[0]), int(found["b"].get("days")[-1])
    return {"days": "".join(str((first + n) % 7) for n in range((last - first) % 7 + 1)), "repeats": True}


@builder
def _more_days(found: Captures, arguments: Arguments) -> Tags:
    # In "at 7 on weekdays and weekends at 9" the second days belong to the second time.
    days = found["a"].get("days") + found["b"].get("days")
    if "if" in arguments and len(found["a"].get("days")) > 1 and len(set(days)) == 7:
        return None
    return {**found["a"].tags, **found["b"].tags, "days": days, "repeats": True}


@builder
def _fewer_days(found: Captures, _: Arguments) -> Tags:
    whole, spared = set(found["a"].get("days")), set(found["b"].get("days"))
    return {**found["a"].tags, "days": "".join(sorted(whole - spared))} if spared < whole else None


@builder
def _since(found: Captures, _: Arguments) -> Tags:
    return {"time": replace(found["t"].get("time"), through=True)}


@builder
def _days(found: Captures, arguments: Arguments) -> Tags:
    tags = found["d"].tags
    if "repeats" in arguments:
        return {**tags, "repeats": arguments["repeats"] == "yes"}
    days = frozenset(map(int, tags["days"]))
    timing = Timing(
        "days", days=days, repeats=tags.get("repeats"), part=tags.get("part"), count=int("upcoming" in tags)
    )
    return {"time": timing, "weekly": True} | ({"calendar": True} if len(days) == 1 and not timing.repeats else {})
