"""The stretch of time that a question is about."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from ..model.values import HOUR, Clock, elapsed
from ..upkeep.sentence import Sentence

_HOURS = {"night": (18, 31), "morning": (4, 12), "afternoon": (12, 18), "evening": (17, 24), "day": (0, 24)}
"""When each part of a day begins and ends. A night belongs to the day on which it begins."""


@dataclass(frozen=True, slots=True)
class Period:
    """From one local time to another."""

    start: datetime
    end: datetime

    def __contains__(self, moment: datetime) -> bool:
        """Return whether a moment is within it."""
        return self.start <= moment <= self.end


def _day(sentence: Sentence, said: set[str], part: str, ahead: bool) -> date | None:
    now = sentence.context.speaker.now
    today, sign = now.date(), 1 if ahead else -1
    days = [item.value for item in sentence.items if item.kind == "days" and len(item.value) == 1]
    if "yesterday" in said or "tomorrow" in said:
        return today + timedelta(days=1 if "tomorrow" in said else -1)
    if days:
        last_week = not (ahead or "today" in said or part != "day")
        return today + sign * timedelta(days=(sign * (min(days[0]) - today.weekday())) % 7 or 7 * last_week)
    if part == "night":
        return today - timedelta(days=now.hour < 4 if ahead else not ("today" in said and now.hour >= 18))
    if part != "day":
        past = now.hour >= _HOURS[part][1] if ahead else now.hour < _HOURS[part][0]
        return today + sign * timedelta(days=past)
    return today if "today" in said or any(item.kind == "window" for item in sentence.items) else None


def _hours(sentence: Sentence, part: str) -> tuple[float, float]:
    """Return the hours of a part of the day, or those that are named within it: "between one and four"."""
    edges = next(((item.value.start, item.value.end) for item in sentence.items if item.kind == "window"), ())
    clocks = [own for own in edges if isinstance(own, Clock)]
    if len(clocks) != 2:
        return _HOURS[part]
    first, last = (own.seconds / HOUR for own in clocks)
    if part == "day":
        return first, first + (last - first) % 24
    length, middle = (last - first) % 12 or 12, sum(_HOURS[part]) / 2
    start = min((first % 12 + 12 * n for n in range(3)), key=lambda own: abs(own + length / 2 - middle))
    return start, start + length


def period_in(sentence: Sentence, ahead: bool) -> Period | None:
    """Return the stretch that a question names, of the time to come or of the past."""
    now, text = sentence.context.speaker.now, sentence.pack.script.plain(sentence.text)
    said = {key for key, words in sentence.pack.entry("periods").items() if re.search(rf"\b(?:{words})\b", text)}
    lengths = [item.value for item in sentence.items if item.kind == "length"] or [3600] * ("hour" in said)
    part = next((own for own in _HOURS if own in said), "day")
    if "week" in said or (lengths and "span" in said):
        ends = now, elapsed(now, (lengths[0] if lengths else 7 * 86400) * (1 if ahead else -1))
        return Period(min(ends), max(ends))
    if "weekend" in said:
        saturday = now.date() + timedelta(days=5 - now.weekday() - 7 * (not ahead and now.weekday() < 5))
        start, end = (datetime.combine(saturday + timedelta(days=n), time(), now.tzinfo) for n in (0, 2))
    elif day := _day(sentence, said, part, ahead):
        start, end = (
            datetime.combine(day, time(), now.tzinfo) + timedelta(hours=hour) for hour in _hours(sentence, part)
        )
    else:
        return None
    # "Tonight", asked in the afternoon, begins now.
    soon = ahead and part == "night" and start - now < timedelta(hours=3)
    return Period(now if soon else max(start, now), end) if ahead else Period(start, min(end, now))
