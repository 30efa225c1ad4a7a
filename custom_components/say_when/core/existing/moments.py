"""Whether a fact holds at a moment, as Home Assistant would judge the condition that is written for it."""

import calendar
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any

from ..model.home import Home
from ..model.outlook import Cheapest, Forecast
from ..model.places import Matching
from ..model.plan import (
    AnyOf,
    ByHand,
    Dates,
    Days,
    Exceeds,
    Fact,
    Is,
    Kept,
    Level,
    Located,
    MonthDays,
    Not,
    NotYet,
    Recurring,
    Rested,
    Season,
    Tapped,
    Weekdays,
    Window,
)
from ..model.values import Clock, Point
from ..output.facts import ABSENT, HOME, attribute_of, bounds, condition, raw_states
from .configs import Config, number_in
from .senses import edge_of

type Almanac = Callable[[str, date], datetime | None]
"""Returns when the sun rises or sets on a day, in local time, if it does."""


@dataclass(frozen=True, slots=True)
class Sample:
    """How an entity stood from some moment on."""

    at: datetime
    state: str
    attributes: Mapping[str, Any] = field(default_factory=dict)

    def value(self, attribute: str | None) -> float | None:
        """Return its state, or an attribute, as a number."""
        return number_in(self.attributes.get(attribute) if attribute else self.state)


def within(value: float | None, edges: Mapping[str, float]) -> bool:
    """Return whether a reading lies within exclusive bounds."""
    return value is not None and edges.get("above", value - 1) < value < edges.get("below", value + 1)


@dataclass(slots=True)
class Moment:
    """A home at one time."""

    home: Home
    almanac: Almanac
    now: datetime
    states: dict[str, Sample] = field(default_factory=dict)
    changed: dict[str, datetime] = field(default_factory=dict)
    last_run: datetime | None = None
    moved: dict[str, datetime] = field(default_factory=dict)
    """When each thing last changed other than by dropping out or coming back, where that is not `changed`."""
    past_since: dict[tuple[str, Level], datetime] = field(default_factory=dict)
    """Since when each reading has been past a level, where that is longer than it has been the same."""

    def _is_past(self, entity_id: str, level: Level) -> bool:
        return any(within(self.states[entity_id].value(level.attribute), edges) for edges in bounds(level))

    def take(self, entity_id: str, new: Sample, counted: Sequence[Level]) -> None:
        """Move on to a thing's next sample, keeping count of how long it has been past some levels."""
        old, since = self.states[entity_id], self.changed[entity_id]
        for level in (level for level in counted if entity_id in level.things):
            kept = self.past_since.get((entity_id, level), since)
            self.past_since[entity_id, level] = kept if self._is_past(entity_id, level) else self.now
        if old.state != new.state:
            real = old.state not in ABSENT and new.state not in ABSENT
            self.moved[entity_id] = self.now if real else self.moved.get(entity_id, since)
            self.changed[entity_id] = self.now
        self.states[entity_id] = new

    def time_of(self, point: Point, day: date) -> datetime | None:
        """Return when a point falls on a day."""
        if isinstance(point, Clock):
            return datetime.combine(day, time(), self.now.tzinfo) + timedelta(seconds=point.seconds)
        event = self.almanac(point.event, day)
        return event and event + timedelta(seconds=point.offset)

    def _in_window(self, config: Config) -> bool:
        if config["condition"] in ("and", "or"):
            return (all if config["condition"] == "and" else any)(map(self._in_window, config["conditions"]))
        points = {side: point for side in ("after", "before") if side in config and (point := edge_of(config, side))}
        edges = {side: edge for side, point in points.items() if (edge := self.time_of(point, self.now.date()))}
        begun, going = self.now >= edges.get("after", self.now), "before" not in edges or self.now < edges["before"]
        overnight = len(edges) == 2 and edges["after"] >= edges["before"]
        return len(edges) == len(points) and (begun or going if overnight else begun and going)

    def _in_states(self, fact: Is | Located) -> bool:
        if isinstance(fact, Is):
            ids, (states, outside) = fact.things, raw_states(self.home, fact)
            states += ABSENT if outside and states != ABSENT[:1] else []
        else:
            ids, outside = fact.people, fact.negated
            states = ["home" if fact.zone == HOME else self.home.things[fact.zone].name]
        attribute = attribute_of(self.home, fact) if isinstance(fact, Is) else None
        values = [self.states[i].attributes.get(attribute) if attribute else self.states[i].state for i in ids]
        lasted = [not fact.held or (self.now - self.changed[i]).total_seconds() >= fact.held for i in ids]
        so = [(value in states) != outside and (outside or held) for value, held in zip(values, lasted, strict=True)]
        return (all if fact.every else any)(so) and (not outside or all(lasted))

    def _on_day(self, fact: Days) -> bool:
        today = self.now.date()
        match fact:
            case Weekdays(days):
                return today.weekday() in days
            case Season(spans):
                day = (today.month, today.day)
                return any(a <= day <= b if a <= b else day >= a or day <= b for a, b in spans)
            case MonthDays(days):
                return today.day in days or today.day - calendar.monthrange(today.year, today.month)[1] - 1 in days
            case Recurring(since, every, unit):
                return (today - since).days // unit % every == 0
            case Dates(first, last, nights):
                return first <= (self.now - timedelta(hours=12 * nights)).date() <= last

    def holds(self, fact: Fact) -> bool:
        """Return whether a fact holds now."""
        midnight = datetime.combine(self.now.date(), time(), self.now.tzinfo)
        match fact:
            case Is() | Located():
                return self._in_states(fact)
            case Level():
                since = (self.past_since.get((i, fact), self.changed[i]) for i in fact.things if self._is_past(i, fact))
                return any(not fact.held or (self.now - began).total_seconds() >= fact.held - 1 for began in since)
            case Exceeds():
                higher, lower = (self.states[i].value(None) for i in (fact.higher, fact.lower))
                return higher is not None and lower is not None and (higher > lower + fact.margin) != fact.negated
            case Window():
                return self._in_window(condition(self.home, fact))
            case NotYet(inner):
                still = inner.state == "press" or not self.holds(inner)
                return still and all(self.moved.get(i, self.changed[i]) < midnight for i in inner.things)
            case Rested(seconds):
                limit = midnight if seconds is None else self.now - timedelta(seconds=seconds)
                return self.last_run is None or self.last_run < limit
            case AnyOf(facts):
                return any(map(self.holds, facts))
            case Not(facts):
                return not all(map(self.holds, facts))
            case Kept() | Forecast() | Cheapest() | Matching() | ByHand() | Tapped():
                return True
            case _:
                return self._on_day(fact)
