"""Times, dates and quantities as a request gives them."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Final, Literal

HOUR: Final = 3600
NOON: Final = 12 * HOUR
DAY: Final = 24 * HOUR
WEEK: Final = frozenset(range(7))
STEPS = "steps"
"""The unit of "two notches"."""
VAGUE: Final = -1
"""A duration that was spoken of but not given: "for a while"."""


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day, in seconds from midnight."""

    seconds: int
    sure: bool = True
    """False while it could be either half of the day; `seconds` is then before noon."""

    def first_after(self, seconds: int) -> Clock:
        """Settle the half of the day as the next one to come."""
        if self.sure:
            return self
        halves = (self.seconds, self.seconds + NOON)
        return Clock(min(halves, key=lambda half: (half - seconds - 1) % DAY))

    def nearest(self, seconds: int) -> Clock:
        """Settle the half of the day as the one closest to another time."""
        return self.first_after(seconds - NOON // 2)


@dataclass(frozen=True, slots=True)
class Sun:
    """Sunrise or sunset, moved by some seconds."""

    event: str
    offset: int = 0


type Point = Clock | Sun
type MonthDay = tuple[int, int]

SUNSET: Final = Sun("sunset")
SUNRISE: Final = Sun("sunrise")


def moved(point: Point, seconds: int) -> Point:
    """Return a time of day that is some seconds later."""
    if isinstance(point, Sun):
        return Sun(point.event, point.offset + seconds)
    return Clock((point.seconds + seconds) % (DAY if point.sure else NOON), point.sure)


def roughly(point: Point) -> int:
    """Return a time of day that is good enough to put points in order."""
    if isinstance(point, Clock):
        return point.seconds
    return (6 if point.event == "sunrise" else 18) * HOUR + point.offset


@dataclass(frozen=True, slots=True)
class DayPart:
    """What a word such as "evening" tells about the time."""

    middle: int
    """Clock times said of this part are the half nearest to this."""
    start: Point
    end: Point


DAY_PARTS: Final = {
    "morning": DayPart(6 * HOUR, Clock(6 * HOUR), Clock(NOON)),
    "noon": DayPart(NOON, Clock(NOON), Clock(14 * HOUR)),
    "afternoon": DayPart(17 * HOUR, Clock(NOON), Clock(18 * HOUR)),
    "evening": DayPart(19 * HOUR, Clock(18 * HOUR), Clock(23 * HOUR)),
    "night": DayPart(23 * HOUR, SUNSET, SUNRISE),
    "bedtime": DayPart(23 * HOUR, Clock(22 * HOUR), Clock(6 * HOUR)),
    "day": DayPart(13 * HOUR, SUNRISE, SUNSET),
}


@dataclass(frozen=True, slots=True)
class Amount:
    """A number, with the unit that was said."""

    value: float
    unit: str | None = None


type TimingKind = Literal[
    "at", "window", "after", "before", "until", "by", "part", "days",
    "day", "date", "season", "monthdays", "in", "every", "invalid",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Timing:
    """One phrase about time; `kind` says which fields it fills."""

    kind: TimingKind
    start: Point | None = None
    end: Point | None = None
    part: str | None = None
    days: frozenset[int] = frozenset()
    """Weekdays from Monday as 0, or days of the month with -1 as the last."""
    count: int = 0
    """Days from today for `day`, and the fewest for `days`; the year for `date`; seconds for `in` and `every`."""
    spans: tuple[tuple[MonthDay, MonthDay], ...] = ()
    repeats: bool | None = None
    """Whether the wording says "every time" or "this once", if it says either."""
    through: bool = False
    """Said with "from": a window for which something runs rather than may run, or the day from which it does."""
    loose: bool = False
    """A bare number that may be a setting, or a word that only approximates the time."""
    stride: int = 0
    """For `days`: only once in this many days."""
    nths: frozenset[int] = frozenset()
    """For `days`: only the first to fourth in the month, or with -1 the last."""


def elapsed(start: datetime, seconds: int) -> datetime:
    """Return the local time once some seconds have passed, whatever the clocks do meanwhile."""
    return (start.astimezone(UTC) + timedelta(seconds=seconds)).astimezone(start.tzinfo)
