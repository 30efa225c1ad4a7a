"""Builders for times of day and stretches of it."""

from dataclasses import replace

from ..model.span import Span, at
from ..model.values import DAY, DAY_PARTS, HOUR, NOON, Amount, Clock, Point, Sun, Timing, moved, roughly
from .builders import INVALID, Arguments, Captures, Tags, builder


def _clock_of(hour: float, minute: float, exact: bool = False) -> Tags:
    if hour != int(hour) or not 0 <= hour <= 24 or not -60 < minute < 60:
        return INVALID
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
    if (
        not 0 <= value <= 24
        or not -60 < minute < 60
        or ("pair" in arguments and minute < int(arguments.get("least", 10)))
    ):
        return None
    if "from" in arguments:
        minute = float(arguments["from"]) + (-minute if "back" in arguments else minute)
    elif "back" in arguments:
        # "Ten to five" is a time; "10 to 5" is more often from ten until five.
        spoken = "led" in arguments or minutes.has("spelled", "dur") or (minute > 12 and "clock" not in hour)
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
        return found["p"].tags if half == "pm" else INVALID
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
    return None if "dash" in found["w"] and isinstance(point, Clock) else {"point": moved(point, seconds)}


@builder
def _around(found: Captures, _: Arguments) -> Tags:
    point, seconds = found["p"].get("point"), found["d"].get("dur")
    return {"time": Timing("window", moved(point, -seconds), moved(point, seconds))}


def _settled(start: Point, end: Point) -> tuple[Point, Point]:
    """Let the end that is certain settle the other, as the shortest stretch."""
    if isinstance(end, Clock) and (isinstance(start, Sun) or start.sure):
        return start, end.first_after(roughly(start))
    if isinstance(start, Clock) and (isinstance(end, Sun) or end.sure):
        return start.first_after(roughly(end) - NOON - 1), end
    return start, end


def _as_written(clock: Clock) -> Clock:
    """Return a time as the 24-hour clock reads it, on which twelve is noon."""
    return clock if clock.sure else Clock(clock.seconds + NOON * (clock.seconds < HOUR))


@builder
def _one_clock(found: Captures, _: Arguments) -> list[Span] | None:
    """Read "6 o'clock" beside "22 o'clock" on the 24-hour clock too."""
    clocks = [s for s in found.run if isinstance(s.get("point"), Clock) and "bare" not in s and s.words[0][0].isdigit()]
    early = [span for span in clocks if not span.get("point").sure]
    if not early or not any(span.get("point").seconds >= NOON + HOUR for span in clocks):
        return None
    return [replace(s, tags={**s.tags, "point": _as_written(s.get("point"))}) if s in early else s for s in found.run]


@builder
def _window(found: Captures, arguments: Arguments) -> Tags:
    ends = [found["a"], found["b"]]
    bare = [span.get("bare") or (Amount(span.get("num")) if "num" in span else None) for span in ends]
    points = [(span.tags if "point" in span else _plain_clock(span) or {}).get("point") for span in ends]
    led = found.run[0] is not ends[0]
    if None in points or (all(bare) and not led and not any(s.has("part", "time") for s in found.rest[:3])):
        return None
    if "hours" in arguments and any(isinstance(point, Clock) and point.seconds > NOON + HOUR - 1 for point in points):
        # In "from 20 to half past ten" the end is not on that clock.
        written = (True, ends[1].words[0][0].isdigit())
        points = [_as_written(p) if isinstance(p, Clock) and w else p for p, w in zip(points, written, strict=True)]
    start, end = _settled(*points)  # type: ignore[arg-type]
    if "outside" in arguments:
        return {"time": Timing("window", end, start)}
    tags = {
        "time": Timing("window", start, end, loose=all(bare), through="between" not in found.run[0]),
        "stretch": True,
    }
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
        return {"time": Timing("day", count=int(tags["ahead"]), part=tags.get("part"), repeats=False), "calendar": True}
    part = {
        "time": Timing("part", part=tags["part"], repeats=True if "repeats" in tags else None, loose="window" in tags)
    }
    return part | ({"option": tags["option"]} if "option" in tags else {})
