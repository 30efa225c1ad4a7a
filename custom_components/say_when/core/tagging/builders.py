"""The builders that grammar rules name. Each returns the new span's tags, or None to leave the run alone."""

import calendar
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..language.pack import Pack
from ..model.span import NOTHING, Span, at
from ..model.values import DAY, DAY_PARTS, HOUR, NOON, VAGUE, Amount, Clock, Point, Sun, Timing, roughly

type Tags = Mapping[str, Any] | None
type Arguments = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Captures:
    """What a rule matched."""

    named: Mapping[str, Span]
    run: Sequence[Span]
    rest: Sequence[Span]
    pack: Pack

    def __getitem__(self, name: str) -> Span:
        """Return a captured span, or an empty one."""
        return self.named.get(name, NOTHING)


BUILDERS: dict[str, Callable[[Captures, Arguments], Tags]] = {}
_INVALID = {"time": Timing("invalid")}
_LEAP_YEAR = 2024


def builder(build: Callable[[Captures, Arguments], Tags]) -> Callable[[Captures, Arguments], Tags]:
    """Offer a function to the grammars under its name."""
    BUILDERS[build.__name__.lstrip("_")] = build
    return build


@builder
def _word(found: Captures, arguments: Arguments) -> Tags:
    return found.pack.phrases[(arguments["as"],)]


@builder
def _same(found: Captures, _: Arguments) -> Tags:
    return {**(found["d"] if found["d"].tags else found["p"]).tags, **({"exceeded": True} if "compare" in found.run[0] else {})}


@builder
def _number(_: Captures, arguments: Arguments) -> Tags:
    return {"num": float(arguments["value"])}


@builder
def _scale(found: Captures, arguments: Arguments) -> Tags:
    factor, value = float(arguments["by"]), found["n"].get("num")
    product = (1 if value is None else value) * factor
    return {"num": product} | ({"round": True, "military": f"{product // 100:.0f}:00"} if factor > 1 else {})


@builder
def _add(found: Captures, arguments: Arguments) -> Tags:
    return {"num": found["n"].get("num") + (found["m"].get("num") or float(arguments.get("plus", 0)))}


@builder
def _decimal(found: Captures, _: Arguments) -> Tags:
    return {"num": float(f"{int(found['n'].get('num'))}.{abs(int(found['m'].get('num')))}")}


@builder
def _minus(found: Captures, _: Arguments) -> Tags:
    # "Drops 5 below zero" and "drops below zero" differ only by the number before.
    return {"amount": Amount(-found["n"].get("num"), found["u"].get("unit") or "°")}


@builder
def _freezing(*_: object) -> Tags:
    return {"amount": Amount(0, "°C")}


@builder
def _amount(found: Captures, _: Arguments) -> Tags:
    value, unit = found["n"].get("num"), found["u"].get("unit")
    return {"count": int(value)} if unit == "times" else {"amount": Amount(value, unit)}


@builder
def _count(_: Captures, arguments: Arguments) -> Tags:
    return {"count": int(arguments["value"])}


def _quantity(span: Span) -> Amount:
    return span.get("amount") or Amount(span.get("num"))


@builder
def _range(found: Captures, _: Arguments) -> Tags:
    low, high = _quantity(found["a"]), _quantity(found["b"])
    amounts = (replace(low, unit=low.unit or high.unit), replace(high, unit=high.unit or low.unit))
    return {"range": amounts, "compare": found["w"].get("compare") or "between"}


@builder
def _bound(found: Captures, _: Arguments) -> Tags:
    return {"amount": _quantity(found["n"]), "compare": "at_least" if "or_more" in found["w"] else "at_most"}


@builder
def _duration(found: Captures, arguments: Arguments) -> Tags:
    unit = found["u"].get("span") or found.pack.phrases[found["u"].words]["short_span"]
    count = found["n"].get("num")
    seconds = round(int(unit) * (1 if count is None else count) * float(arguments.get("share", 1)))
    return {"dur": seconds} if 0 < seconds <= 366 * DAY else _INVALID


@builder
def _lengthen(found: Captures, _: Arguments) -> Tags:
    first, second = found["d"].get("dur"), found["e"].get("dur")
    if second is None:
        return {"dur": first + (HOUR if first >= HOUR else 60) // 2}
    return {"dur": first + second} if second < first and first % 60 == 0 else None


def _seconds(span: Span) -> int:
    return int(span.get("dur") or span.get("span") or DAY)


@builder
def _next_days(found: Captures, _: Arguments) -> Tags:
    days, rest = divmod(_seconds(found["d"]), DAY)
    return None if rest else {"time": Timing("day", count=days, repeats=True)}


@builder
def _cooldown(found: Captures, _: Arguments) -> Tags:
    return {"cooldown": _seconds(found["d"])}


@builder
def _every(found: Captures, arguments: Arguments) -> Tags:
    return {"time": Timing("every", count=int(arguments.get("seconds") or _seconds(found["d"])), loose=found.run[0].get("hourly") == "sharp")}


@builder
def _vague(found: Captures, _: Arguments) -> Tags:
    return {"dur": VAGUE} | ({"delay": VAGUE} if "after" in found.pack.phrases.get(found["d"].words[:1], ()) else {})


@builder
def _lasting(found: Captures, _: Arguments) -> Tags:
    return {**found["d"].tags, "lasting": True}


@builder
def _delay(found: Captures, _: Arguments) -> Tags:
    return {"delay": found["d"].get("dur")}


@builder
def _when_held(found: Captures, _: Arguments) -> Tags:
    return {"mark": "when", "held": found["d"].get("dur"), "lacking": "without" in found.run[-1]}


@builder
def _lead(found: Captures, _: Arguments) -> Tags:
    seconds = found["d"].get("dur")
    return {"mark": "before" if "before" in found["w"] else "after", "lead": seconds}


@builder
def _later(found: Captures, _: Arguments) -> Tags:
    return {"time": Timing("in", count=found["d"].get("dur"))}


def _day_of(span: Span) -> int:
    return int(span.get("ord") or span.get("num") or -1)


@builder
def _date(found: Captures, _: Arguments) -> Tags:
    month, day = int(found["m"].get("month")), _day_of(found["d"])
    if not 1 <= day <= calendar.monthrange(_LEAP_YEAR, month)[1]:
        return _INVALID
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
    return {"time": Timing("date", spans=(_stretch(found["d"]),), count=found["d"].get("year") or 0)}


@builder
def _monthdays(found: Captures, _: Arguments) -> Tags:
    return {"time": Timing("monthdays", days=frozenset(_day_of(s) for s in (found["d"], found["e"]) if s.tags))}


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
def _days(found: Captures, arguments: Arguments) -> Tags:
    tags = found["d"].tags
    if "repeats" in arguments:
        return {**tags, "repeats": arguments["repeats"] == "yes"}
    days = frozenset(map(int, tags["days"]))
    return {"time": Timing("days", days=days, repeats=tags.get("repeats"), part=tags.get("part"))}


def _clock_of(hour: float, minute: float, exact: bool = False) -> Tags:
    if hour != int(hour) or not 0 <= hour <= 24 or not -60 < minute < 60:
        return _INVALID
    sure = exact or hour == 0 or hour > 12
    return {"point": Clock(int(hour * HOUR + minute * 60) % (DAY if sure else NOON), sure)}


def _plain_clock(span: Span) -> Tags:
    if text := span.get("clock_text") or span.get("dotted") or span.get("military"):
        hour, minute = text.split(":")[:2]
        return _clock_of(int(hour), int(minute), exact=hour.startswith("0"))
    if "clock" in span:
        return _clock_of(int(span.get("clock")), 0, exact=True)
    return _clock_of(span.get("num"), 0)


@builder
def _clock(found: Captures, arguments: Arguments) -> Tags:
    hour, minutes = found["h"], found["m"]
    if at(found.rest, 0).has("unit", "span") or (hour.get("num") or 0) < 0:
        return None
    if not minutes.tags and "minutes" not in arguments:
        return _plain_clock(hour)
    minute = float(arguments.get("minutes") or minutes.get("num") or (minutes.get("dur") or 0) / 60)
    value = float(hour.get("clock") or hour.get("num") or 0)
    if not 0 <= value <= 24 or not -60 < minute < 60 or ("pair" in arguments and minute < 10):
        return None
    if "back" in arguments:
        # "Ten to five" is a time; "10 to 5" is more often from ten until five.
        spoken = minutes.has("spelled", "dur") or (minute > 12 and "clock" not in hour)
        if not spoken or value > 12 or minute % 5 or minute > 25:
            return None
        minute = -minute
    return _clock_of(value, minute, exact="clock" in hour)


@builder
def _half(found: Captures, _: Arguments) -> Tags:
    point, half = found["p"].get("point"), found["h"].get("half")
    if half is None:
        return found["h"].tags if point == Clock(0, sure=False) else None  # "12 noon"
    if not isinstance(point, Clock) or point.seconds > NOON + HOUR:
        return found["p"].tags if half == "pm" else _INVALID
    return {"point": Clock(point.seconds % NOON + (NOON if half == "pm" else 0))}


@builder
def _sun(found: Captures, arguments: Arguments) -> Tags:
    if "stated" in found["s"]:
        return {"time": Timing("after", Sun(found["s"].get("sun"))), "stated": True}
    return {"point": Sun(arguments.get("event") or found["s"].get("sun")), "rough": "loose" in found["s"]}


@builder
def _hour(found: Captures, arguments: Arguments) -> Tags:
    value = found["h"].get("num")
    if "before" in arguments and not any(span.has("part") for span in found.rest[:3]):
        return None
    if value != int(value) or not 0 <= value <= (12 if "before" in arguments else 24):
        return None
    return {**(_clock_of(value, 0) or {}), "bare": Amount(value)}


def _in_part(point: Point, part: str) -> Point:
    return point.nearest(DAY_PARTS[part].middle) if isinstance(point, Clock) else point


@builder
def _half_by_part(found: Captures, _: Arguments) -> Tags:
    if found["d"].has("ahead", "repeats", "days") or not isinstance(found["p"].get("point"), Clock):
        return None
    return {"point": _in_part(found["p"].get("point"), found["d"].get("part"))}


@builder
def _offset(found: Captures, _: Arguments) -> Tags:
    point = found["p"].get("point")
    seconds = found["d"].get("dur") * (-1 if found["w"].has("before", "dash", "minus") else 1)
    if isinstance(point, Sun):
        return {"point": Sun(point.event, point.offset + seconds)}
    if "dash" in found["w"]:
        return None
    return {"point": Clock((point.seconds + seconds) % (DAY if point.sure else NOON), point.sure)}


def _settled(start: Point, end: Point) -> tuple[Point, Point]:
    """Let the end that is certain settle the other, as the shortest stretch."""
    if isinstance(end, Clock) and (isinstance(start, Sun) or start.sure):
        return start, end.first_after(roughly(start))
    if isinstance(start, Clock) and (isinstance(end, Sun) or end.sure):
        return start.first_after(roughly(end) - NOON - 1), end
    return start, end


@builder
def _window(found: Captures, _: Arguments) -> Tags:
    ends = [found["a"], found["b"]]
    bare = [span.get("bare") or (Amount(span.get("num")) if "num" in span else None) for span in ends]
    points = [(span.tags if "point" in span else _plain_clock(span) or {}).get("point") for span in ends]
    led = found.run[0] is not ends[0]
    if None in points or (all(bare) and not led and not any(s.has("part", "time") for s in found.rest[:3])):
        return None
    start, end = _settled(*points)  # type: ignore[arg-type]
    tags = {"time": Timing("window", start, end, loose=all(bare), through="between" not in found.run[0]), "stretch": True}
    return tags | ({"range": tuple(bare)} if all(bare) else {})


@builder
def _window_part(found: Captures, _: Arguments) -> Tags:
    timing: Timing = found["t"].get("time")
    if timing.start is None or timing.end is None or found["d"].has("ahead", "repeats", "days"):
        return None
    start, end = _settled(timing.start, _in_part(timing.end, found["d"].get("part")))
    return {"time": replace(timing, start=start, end=end, loose=False)}


@builder
def _point(found: Captures, arguments: Arguments) -> Tags:
    span = found["p"]
    tags = {"time": Timing(arguments["kind"], span.get("point"), loose=bool(span.get("rough")))}
    return tags | ({"bare": span.get("bare")} if "bare" in span and arguments["kind"] == "at" else {})


@builder
def _part(found: Captures, arguments: Arguments) -> Tags:
    tags = {**found["d"].tags, **arguments}
    if "ahead" in tags:
        return {"time": Timing("day", count=int(tags["ahead"]), part=tags.get("part"), repeats=False)}
    part = {"time": Timing("part", part=tags["part"], repeats=True if "repeats" in tags else None, loose="window" in tags)}
    return part | ({"option": tags["option"]} if "option" in tags else {})
