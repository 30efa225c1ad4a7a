"""Finds what is done by hand at a time or after an event, far more often than chance would have it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..checkup.survey import Survey
from ..model.values import DAY, HOUR, WEEK, Clock, Point, Sun
from .doings import Doings, Key, Times

LEAST = 6
"""The fewest times that make a habit."""
_SHARE = 2 / 3
_CHANCE = 1e-6
"""How unlikely a pattern must be. A home offers thousands of ways to find one by luck."""
_HALF_WIDTHS = (10 * 60, 20 * 60, 35 * 60)
_AROUND = (100 * 60, 3 * HOUR)
_DAY_SETS = (WEEK, frozenset(range(5)), frozenset((5, 6)))
_SOON = (90, 5 * 60, 10 * 60)
_LEAST_DAYS = 4
_MOST_TRIED = 8
_MOST_ACTS = 400


@dataclass(frozen=True, slots=True)
class Timed:
    """Something that is done at about one time of day."""

    point: Point
    days: frozenset[int]
    hits: int
    chances: int
    luck: float
    """The chance of so many hits, were it done at any time around then."""
    times: Times


@dataclass(frozen=True, slots=True)
class Cued:
    """Something that is done soon after something else."""

    cue: Key
    hits: int
    chances: int
    luck: float
    times: Times


@cache
def _at_least(hits: int, tries: int, each: float) -> float:
    """Return the chance of at least so many hits."""
    each = min(max(each, 1e-4), 0.999)
    logs = (
        math.lgamma(tries + 1)
        - math.lgamma(n + 1)
        - math.lgamma(tries - n + 1)
        + n * math.log(each)
        + (tries - n) * math.log1p(-each)
        for n in range(hits, tries + 1)
    )
    return sum(map(math.exp, logs))


def _within(times: Times, starts: Times, ends: Times) -> NDArray[np.int64]:
    return np.searchsorted(times, ends, "right") - np.searchsorted(times, starts)


class Calendar:
    """The days of the history, with the midnight, sunrise and sunset of each."""

    def __init__(self, survey: Survey, doings: Doings) -> None:
        """Look the sun up."""
        self._zone, self._doings = survey.now.tzinfo, doings
        first = datetime.fromtimestamp(doings.start, self._zone).date()
        self._days = [first + timedelta(days=n) for n in range((survey.now.date() - first).days + 1)]
        self._weekdays = np.array([day.weekday() for day in self._days])
        # Counted back from noon, so that the clock reads the same on a day when it changes.
        self._origins = {"": np.array([self._noon(day) - 12 * HOUR for day in self._days])}
        for event in ("sunset", "sunrise"):
            if all(moments := [survey.records.almanac(event, day) for day in self._days]):
                self._origins[event] = np.array([own.timestamp() for own in moments if own])

    def _noon(self, day: date) -> float:
        return datetime.combine(day, time(12), self._zone).timestamp()

    def _best(
        self, times: Times, origins: Times, offsets: Times, half: int
    ) -> tuple[float, int, int, float, Times] | None:
        centres = origins[None, :] + offsets[:, None]
        seen = (centres - half >= self._doings.start) & (centres + half <= self._doings.end)
        counts = _within(times, centres - half, centres + half) * seen
        best = int(np.argmax((counts > 0).sum(axis=1)))
        hits, chances, own = int((counts[best] > 0).sum()), int(seen[best].sum()), centres[best][seen[best]]
        if hits < max(LEAST, _SHARE * chances):
            return None
        # Evenings are busy anyway. What counts is how it stands out from the hours around it.
        arounds = ((_within(times, own - wide, own + wide).sum() - counts[best].sum() + 2, wide) for wide in _AROUND)
        rate = max(count / chances * half / (wide - half) for count, wide in arounds)
        firsts = np.searchsorted(times, own - half)[counts[best][seen[best]] > 0]
        lates = times[firsts] - own[counts[best][seen[best]] > 0]
        return (
            _at_least(hits, chances, round(1 - math.exp(-rate), 3)),
            hits,
            chances,
            float(offsets[best] + np.median(lates)),
            times[firsts],
        )

    def timed(self, times: Times) -> Timed | None:
        """Return the time of day, or by the sun, around which something is most plainly done."""
        found: list[tuple[float, Timed]] = []
        for event, origins in self._origins.items():
            offsets = np.arange(*((-HOUR, HOUR + 1) if event else (0, DAY)), 300).astype(np.float64)
            for days in _DAY_SETS:
                own = origins[np.isin(self._weekdays, list(days))]
                for half in _HALF_WIDTHS if len(own) >= LEAST else ():
                    if (best := self._best(times, own, offsets, half)) and best[0] < _CHANCE:
                        luck, hits, chances, offset, when = best
                        seconds = round(offset / 300) * 300
                        point = Sun(event, seconds * (abs(seconds) > 600)) if event else Clock(seconds % DAY)
                        # The sun, and some days only, must explain it clearly better than the plain clock does.
                        found.append(
                            (
                                luck * (30 if event else 1) * (1 if days == WEEK else 3),
                                Timed(point, days, hits, chances, luck, when),
                            )
                        )
        return min(found, key=lambda own: own[0])[1] if found else None


class Cues:
    """Everything that happened, in one order."""

    def __init__(self, doings: Doings) -> None:
        """Merge the changes."""
        self._doings, self._keys = doings, [key for key, times in doings.happened.items() if len(times) >= LEAST]
        each = [doings.happened[key] for key in self._keys]
        self._counts = np.array([len(own) for own in each])
        times = np.concatenate([np.empty(0), *each])
        order = np.argsort(times, kind="stable")
        self._times, self._owners = (
            times[order],
            np.repeat(np.arange(len(each), dtype=np.int32), self._counts.astype(int))[order],
        )

    def _likeliest(self, times: Times) -> Iterator[Key]:
        ranges = zip(np.searchsorted(self._times, times - _SOON[1]), np.searchsorted(self._times, times), strict=True)
        before = np.bincount(np.concatenate([self._owners[a:b] for a, b in ranges]), minlength=len(self._keys))
        shares = np.where(before >= LEAST - 1, before / self._counts, 0)
        return (self._keys[n] for n in np.argsort(-shares)[:_MOST_TRIED] if shares[n] >= _SHARE / 3)

    def _tried(self, key: Key, times: Times, cue: Key, soon: int) -> Cued | None:
        cues = self._doings.happened[cue]
        cues = cues[np.concatenate(([True], np.diff(cues) > soon))]
        cues = cues[~self._doings.stood(key, cues)]
        followed = _within(times, cues + 1e-3, cues + soon) > 0
        hits = int(followed.sum())
        if hits < max(LEAST, _SHARE * len(cues)) or len(np.unique(cues[followed] // DAY)) < _LEAST_DAYS:
            return None
        around = _within(times, cues - HOUR, cues + HOUR).sum() - hits + 2
        # Two things that are both done at seven follow each other too. Then it is as common on the days either side.
        elsewhere = sum(_within(times, cues + shift - soon, cues + shift + 2 * soon).sum() for shift in (-DAY, DAY)) / 6
        rate = max(around * soon / (2 * HOUR - soon), elsewhere) / len(cues)
        return Cued(
            cue,
            hits,
            len(cues),
            _at_least(hits, len(cues), round(1 - math.exp(-rate), 3)),
            times[np.searchsorted(times, cues[followed] + 1e-3)],
        )

    def cued(self, key: Key, times: Times) -> Cued | None:
        """Return the event after which something is most plainly done."""
        cues = [cue for cue in self._likeliest(times[-_MOST_ACTS:]) if cue[0] != key[0]] if self._keys else []
        found = [
            own for cue in cues for soon in _SOON if (own := self._tried(key, times, cue, soon)) and own.luck < _CHANCE
        ]
        return min(found, key=lambda own: own.luck, default=None)
