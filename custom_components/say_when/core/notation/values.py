"""The values of the notation: durations, times, amounts and days."""

import calendar
import re
from collections.abc import Callable, Mapping
from typing import Any

from ..model.values import DAY, HOUR, NOON, VAGUE, Amount, Clock, MonthDay, Point, Sun

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SECONDS = {"d": DAY, "h": HOUR, "m": 60, "s": 1}
_LONGEST = 366 * DAY


class NotationError(ValueError):
    """Some text is not in the notation. The message says why, for whoever wrote it."""


def _matched(pattern: str, raw: object, sort: str) -> re.Match[str]:
    if not isinstance(raw, str) or (found := re.fullmatch(pattern, raw.strip())) is None:
        raise NotationError(f"{raw!r} is no {sort}")
    return found


def as_list(raw: Any) -> list[Any]:
    """Return a value that may be given once or as a list."""
    return raw if isinstance(raw, list) else [raw]


def _duration(raw: object) -> int:
    if raw == "vague":
        return VAGUE
    pieces = re.findall(r"([\d.]+) ?([dhms])", _matched(r"(\d{1,6}(\.\d+)? ?[dhms] ?)+", raw, "duration")[0])
    if not 0 < (seconds := round(sum(float(count) * _SECONDS[unit] for count, unit in pieces))) <= _LONGEST:
        raise NotationError(f"{raw!r} is no duration")
    return seconds


def _duration_text(seconds: int) -> str:
    if seconds == VAGUE:
        return "vague"
    text = ""
    for unit, size in _SECONDS.items():
        whole, seconds = divmod(seconds, size)
        text += f"{whole}{unit}" * bool(whole)
    return text


def _time(raw: object) -> Point:
    found = _matched(r"(sunrise|sunset)(?:([+-])(.+))?|([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?(\?)?", raw, "time")
    event, sign, offset, hour, minute, second, unsure = found.groups()
    if event:
        return Sun(event, (-1 if sign == "-" else 1) * max(_duration(offset), 0) if offset else 0)
    return Clock((int(hour) * HOUR + int(minute) * 60 + int(second or 0)) % (NOON if unsure else DAY), not unsure)


def _time_text(point: Point) -> str:
    if isinstance(point, Sun):
        return point.event + (
            f"{'-' if point.offset < 0 else '+'}{_duration_text(abs(point.offset))}" if point.offset else ""
        )
    minutes, seconds = divmod(point.seconds, 60)
    return f"{minutes // 60:02}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds) + "?" * (not point.sure)


def _amount(raw: object) -> Amount:
    number, unit = _matched(r"(-?\d{1,9}(?:\.\d+)?) ?([^\d\s.,].{0,11})?", str(raw), "amount").groups()
    return Amount(float(number), unit)


def _amount_text(amount: Amount) -> str:
    return f"{amount.value:.10g} {amount.unit or ''}".strip()


def _number(raw: object) -> int:
    return int(_matched(r"\d{1,4}", str(raw), "whole number")[0])


def _month_day(raw: str) -> MonthDay:
    month, day = map(int, _matched(r"(0?[1-9]|1[0-2])-(\d\d?)", raw, "date").groups())
    if not 0 < day <= calendar.monthrange(2024, month)[1]:
        raise NotationError(f"{raw!r} is no date")
    return month, day


def _dates(raw: object) -> tuple[MonthDay, MonthDay]:
    first, _, last = str(raw).partition("..")
    return _month_day(first), _month_day(last or first)


def _dates_text(span: tuple[MonthDay, MonthDay]) -> str:
    return "..".join(dict.fromkeys(f"{month:02}-{day:02}" for month, day in span))


def _flag(raw: object) -> bool:
    if not isinstance(raw, bool):
        raise NotationError(f"{raw!r} is neither True nor False")
    return raw


def _weekday(raw: object) -> int:
    return WEEKDAYS.index(_matched("|".join(WEEKDAYS), raw, "weekday")[0])


def _day_of_month(raw: object) -> int:
    return int(_matched(r"-1|[1-9]|[12]\d|3[01]", str(raw), "day of a month")[0])


CODECS: Mapping[str, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    "flag": (_flag, bool),
    "number": (_number, int),
    "duration": (_duration, _duration_text),
    "time": (_time, _time_text),
    "amounts": (lambda raw: tuple(map(_amount, as_list(raw))), lambda own: list(map(_amount_text, own))),
    "dates": (lambda raw: tuple(map(_dates, as_list(raw))), lambda own: list(map(_dates_text, own))),
    "weekdays": (lambda raw: frozenset(map(_weekday, as_list(raw))), lambda own: [WEEKDAYS[n] for n in sorted(own)]),
    "monthdays": (lambda raw: frozenset(map(_day_of_month, as_list(raw))), sorted),
}
"""For each sort of field that needs no home: how its value is read, and how it is written."""
