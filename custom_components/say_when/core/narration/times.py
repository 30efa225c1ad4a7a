"""Tests of the clock and the calendar. Each is tried on every value that it can meet, and told by where it holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from itertools import groupby
from typing import Any

from ..model.values import HOUR
from .claims import Claim, UnreadableError, settled
from .naming import Naming

_MONDAY = datetime(2024, 1, 1)
_FORMATS = {
    "hour": "HIp",
    "clock": "HIpMS",
    "minute": "M",
    "weekday": "aAwu",
    "month": "mbB",
    "day": "d",
    "date": "mbBd",
}
_MOST_STRETCHES = 6


@cache
def moments_of(part: str) -> tuple[datetime, ...]:
    """Return a moment for each value of a part of the calendar."""
    if part == "month":
        return tuple(_MONDAY.replace(month=month) for month in range(1, 13))
    count, step = {
        "hour": (24, 60), "clock": (1440, 1), "minute": (60, 1), "weekday": (7, 1440), "day": (31, 1440),
        "date": (366, 1440), "week": (52, 10080),
    }[part]  # fmt: skip
    # Within each minute, so that "after 7:00" and "from 7:00" come to the same.
    return tuple(_MONDAY + timedelta(minutes=n * step, microseconds=1) for n in range(count))


def part_shown_by(pattern: str) -> str | None:
    """Return the smallest part of the calendar that holds all that a `strftime` pattern shows."""
    codes = set(re.findall(r"%-?(\w)", pattern))
    parts = ("minute", "hour", "clock", "weekday", "month", "day", "date")
    return "week" if codes and codes <= set("VWU") else next((p for p in parts if codes <= set(_FORMATS[p])), None)


def values_of(part: str, read: Callable[[datetime], Any]) -> tuple[Any, ...]:
    """Return what something makes of each value of a part of the calendar."""
    return tuple(map(read, moments_of(part)))


def _stretches(held: frozenset[int], count: int) -> Iterator[tuple[int, int]]:
    """Yield the first and last of each run, where the end joins the beginning."""
    start = next(n for n in range(count) if n not in held)
    order = [(start + n) % count for n in range(count)]
    for within, run in groupby(order, held.__contains__):
        if within and (values := list(run)):
            yield values[0], values[-1]


def _hours(naming: Naming, first: int, last: int, size: int) -> str:
    start, end = first * size, (last + 1) * size
    if end - start == 60:
        return naming.clock(start)
    if start == 0 or end == 24 * HOUR:
        return naming.say("before" if start == 0 else "from", time=naming.clock(end if start == 0 else start))
    return naming.pack.say("fact.window", start=naming.clock(start), end=naming.clock(end))


def _stretch(naming: Naming, part: str, first: int, last: int) -> str:
    if part in ("hour", "clock"):
        return _hours(naming, first, last, HOUR if part == "hour" else 60)
    moments, months = moments_of(part), naming.pack.entry("date.months")
    ends = [
        months[n]
        if part == "month"
        else naming.wording.month_day((moments[n].month, moments[n].day))
        if part == "date"
        else str(n + (part != "minute"))
        for n in (first, last)
    ]
    return naming.say(f"calendar.{part}{'s' * (first != last)}", first=ends[0], last=ends[1])


def _words(naming: Naming, part: str, held: frozenset[int]) -> str:
    count = len(moments_of(part))
    if part == "weekday":
        named = naming.pack.entry("told.day_sets").get("".join(map(str, sorted(held))))
        return str(named or naming.pack.listed([naming.pack.entry("date.weekdays")[n] for n in sorted(held)], "or"))
    if part in ("day", "week") and held == set(range(0 not in held, count, 2)):
        return naming.say(f"calendar.{'odd' if 0 in held else 'even'}_{part}")
    stretches = sorted(_stretches(held, count))
    if len(stretches) > _MOST_STRETCHES:
        raise UnreadableError
    return naming.pack.listed([_stretch(naming, part, *own) for own in stretches], "or")


def holding_at(naming: Naming, part: str, held: frozenset[int]) -> Claim:
    """Return that it is one of some hours, days or months."""
    others = frozenset(range(len(moments_of(part)))) - held
    if not held or not others:
        return settled(held)
    # "Not on Sundays" is shorter than the six other days.
    denies = (
        part not in ("hour", "clock")
        and len(others) * 3 < len(held)
        and len(list(_stretches(others, len(held | others)))) == 1
    )
    claim = naming.claim("it_is", time=_words(naming, part, others if denies else held)).unless(denies)
    return replace(claim, times=(part, held))
