"""Plays a home's history past a plan, and notes each time that it would have run."""

import heapq
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from itertools import count, takewhile
from typing import Any

from ..model.home import NO_ENTITY, Home
from ..model.plan import (
    UNRECORDED,
    At,
    Counted,
    Dates,
    Do,
    Every,
    Exceeds,
    Flash,
    Gate,
    Is,
    Level,
    Located,
    Plan,
    Rested,
    Rule,
    Swing,
    Trigger,
    all_steps,
    all_triggers,
    atoms,
    walk,
)
from ..model.values import DAY, Clock
from ..output.automation import mode_of
from ..output.facts import ABSENT, attribute_of, bounds, raw_states
from ..output.steps import flash_seconds
from ..output.triggers import is_running_down, trigger
from .configs import Config, listed
from .history import History
from .moments import Almanac, Moment, Sample, within
from .returning import endings

type Test = Callable[[Sample], bool]
type Work = Callable[[], None]

_FEW_TIMERS = 1000


def facts_in(part: object) -> Iterator[Any]:
    """Yield each fact about things or people within any part of a plan."""
    if isinstance(part, Is | Level | Exceeds | Located):
        yield part
    elif isinstance(part, tuple):
        yield from (fact for item in part for fact in facts_in(item))
    elif is_dataclass(part):
        yield from facts_in(tuple(getattr(part, own.name) for own in fields(part) if own.compare))


def entities_in(part: object) -> Iterator[str]:
    """Yield the entities whose states any part of a plan goes by."""
    for fact in facts_in(part):
        yield from (
            (fact.higher, fact.lower) if isinstance(fact, Exceeds) else getattr(fact, "things", None) or fact.people
        )


def _watched(source: Trigger) -> Trigger:
    """Return the plain trigger that one with a count or a swing starts from."""
    return (
        source.source
        if isinstance(source, Counted)
        else Is(source.things, "change")
        if isinstance(source, Swing)
        else source
    )


def needs_of(plan: Plan, home: Home) -> set[str] | None:
    """Return the entities whose history a replay needs, or None if history cannot tell."""
    triggers = [_watched(source) for rule in plan.rules for source in rule.triggers]
    checks = [fact for rule in plan.rules for fact in atoms(rule.conditions)]
    ids = set(entities_in((*triggers, *checks)))
    # The recorder keeps neither the sun's place nor a press that has no entity.
    unkept = any(i.startswith(NO_ENTITY) for i in ids) or any(
        getattr(f, "attribute", None) in ("elevation", "azimuth") for f in facts_in(plan)
    )
    if unkept or any(isinstance(fact, UNRECORDED) for fact in checks):
        return None
    eventful = any(home.things[i].kind.id in ("calendar", "timer", "tag") for i in entities_in(tuple(triggers)))
    dated = plan.once or any(isinstance(fact, Dates) for rule in plan.rules for fact in rule.conditions)
    known = all(isinstance(source, Is | Level | Exceeds | Located | At | Every) for source in triggers)
    return ids if known and not (dated or eventful) else None


def needs_attributes(plan: Plan, home: Home) -> bool:
    """Return whether a replay needs more of history than its states."""
    return any(
        fact.state == "press" or attribute_of(home, fact) if isinstance(fact, Is) else getattr(fact, "attribute", None)
        for fact in facts_in(plan)
    )


@dataclass(slots=True)
class _Watch:
    """One trigger, watching its entities."""

    ids: Sequence[str]
    starts: Callable[[Sample, Sample], bool]
    lasts: Callable[[Sample, Sample, Sample], bool]
    """Given the change that started the count and a later sample, whether the count goes on."""
    jointly: bool = False
    """Whether its entities share one count."""
    pending: dict[str, tuple[int, Sample, Sample]] = field(default_factory=dict)


def _classic(ids: Sequence[str], config: Config) -> _Watch:
    def value(sample: Sample) -> object:
        return sample.attributes.get(config["attribute"]) if "attribute" in config else sample.state

    def passes(key: str, sample: Sample) -> bool:
        wanted = key not in config or value(sample) in listed(config[key])
        return wanted and value(sample) not in listed(config.get(f"not_{key}"))

    return _Watch(
        ids,
        lambda old, new: value(old) != value(new) and passes("from", old) and passes("to", new),
        lambda old, new, later: value(later) != value(old) if "to" not in config else value(later) == value(new),
    )


def _entering(ids: Sequence[str], inside: Test, from_absent: bool = False) -> _Watch:
    return _Watch(
        ids,
        lambda old, new: inside(new) and not inside(old) and (from_absent or old.state not in ABSENT),
        lambda _old, _new, later: inside(later),
    )


def _comparing(source: Exceeds, moment: Moment) -> _Watch:
    was = [moment.holds(source)]

    def starts(_old: Sample, _new: Sample) -> bool:
        before, was[0] = was[0], moment.holds(source)
        return was[0] and not before

    return _Watch((source.higher, source.lower), starts, lambda *_: moment.holds(source), jointly=True)


def _pressing(source: Is, types: Sequence[str]) -> _Watch:
    pressed = _classic(source.things, {"not_from": ABSENT[:1], "not_to": ABSENT})

    def starts(old: Sample, new: Sample) -> bool:
        counted = source.presses in (0, new.attributes.get("multi_press_count"))
        return pressed.starts(old, new) and new.attributes.get("event_type") in types and counted

    return replace(pressed, starts=starts)


def _only_tells(rule: Rule) -> bool:
    return not any(isinstance(step, Do | Flash) for step in walk(rule.steps))


def _watches(source: Trigger, moment: Moment, on_return: bool) -> list[_Watch]:
    configs = trigger(moment.home, source, on_return)[0]
    if isinstance(source, Exceeds):
        return [_comparing(source, moment)]
    if isinstance(source, Level):
        tests = (partial(lambda edges, s: within(s.value(source.attribute), edges), edges) for edges in bounds(source))
        return [_entering(source.things, test, not is_running_down(moment.home, source)) for test in tests]
    if not isinstance(source, Is | Located):
        return []
    ids = source.things if isinstance(source, Is) else source.people
    if configs[0]["trigger"] == "state":
        return [_classic(ids, configs[0])]
    if isinstance(source, Located):
        place = moment.home.things[source.zone].name
        return [_entering(ids, lambda sample: sample.state not in ABSENT and (sample.state == place) != source.negated)]
    if source.state == "press":
        return [_pressing(source, configs[0]["options"]["event_type"])]
    (states, outside), attribute = raw_states(moment.home, source), attribute_of(moment.home, source)

    def inside(sample: Sample) -> bool:
        return (
            sample.state not in ABSENT and (sample.attributes.get(attribute or "", sample.state) in states) != outside
        )

    return [_entering(ids, inside, from_absent=configs[0]["trigger"] == "template")]


def _busy_seconds(plan: Plan, home: Home) -> float:
    """Return for how long after a run the next is turned away."""
    flashes = [flash_seconds(home, step) for step in all_steps(plan) if isinstance(step, Flash)]
    return sum(flashes) if mode_of(plan) == "single" else 0


def timing_of(plan: Plan, home: Home) -> Hashable:
    """Return what is equal between plans that run at the same times, whatever they then do."""
    return (
        tuple((rule.triggers, rule.conditions, _only_tells(rule)) for rule in plan.rules),
        _busy_seconds(plan, home),
        frozenset(endings(home, plan)),
    )


class _Replay:
    def __init__(self, plan: Plan, moment: Moment) -> None:
        self.moment, self.runs = moment, list[datetime]()
        self.due: list[tuple[datetime, int, Work]] = []
        """What falls due at one instant goes by its number: the clock's triggers first, then counts as they began."""
        self.order, self.most_due = count(), _FEW_TIMERS
        self.busy = timedelta(seconds=_busy_seconds(plan, moment.home))
        ends = endings(moment.home, plan)
        self.watches = [
            (rule, s, watch) for rule, s in all_triggers(plan) for watch in _watches(_watched(s), moment, s in ends)
        ]
        self.begun: dict[Trigger, list[Sample]] = {}
        """For a count, the events so far; for a swing, the reading that it is measured from."""
        checked = facts_in(tuple(rule.conditions for rule in plan.rules))
        self.counted = [fact for fact in checked if isinstance(fact, Level) and fact.held]

    def later(self, when: datetime, number: int, work: Work) -> None:
        heapq.heappush(self.due, (when.astimezone(UTC), number, work))

    def wind(self, rule: Rule, source: At | Every, number: int, day: date, start: datetime) -> None:
        """Set the times at which one of the clock's triggers fires on a day."""
        fire = partial(self.fire, rule, source)
        for point in [source.point] if isinstance(source, At) else map(Clock, range(0, DAY, source.seconds)):
            if (when := self.moment.time_of(point, day)) and when > start:
                self.later(when, number, fire)

    def forget_broken_counts(self) -> None:
        """Drop the timers of counts that were broken off: a sensor that wavers leaves one at every other reading."""
        if len(self.due) > self.most_due:
            running = {number for _, _, watch in self.watches for number, _, _ in watch.pending.values()}
            self.due = sorted(entry for entry in self.due if entry[1] < 0 or entry[1] in running)
            self.most_due = 2 * len(self.due) + _FEW_TIMERS

    def fire(self, rule: Rule, source: Trigger, returned: bool = False) -> None:
        moment, guards = self.moment, list[Any]()
        if returned and isinstance(source, Level | Exceeds) and _only_tells(rule):
            guards = [Rested(DAY)]
        if isinstance(source, Located) and source.first:
            if sum(moment.holds(Located((person,), source.zone)) for person in source.people) != 1:
                return
        elif isinstance(source, Located) and source.every:
            empty = source.negated and source.held > 1 and set(source.people) == moment.home.people
            guards = [replace(source, held=source.held - 1 if empty else 0)]
        elif isinstance(source, Is) and source.every:
            guards = [replace(source, held=max(source.held - 1, 0))]
        free = moment.last_run is None or moment.now >= moment.last_run + self.busy
        if free and all(map(moment.holds, (*guards, *rule.conditions))):
            self.runs.append(moment.now)
            moment.last_run = moment.now

    def _held(self, rule: Rule, source: Trigger, watch: _Watch, key: str, number: int) -> None:
        if key in watch.pending and watch.pending[key][0] == number:
            self.fire(rule, source, watch.pending.pop(key)[1].state in ABSENT)

    def _is_through(self, gate: Gate, old: Sample, new: Sample) -> bool:
        """Return whether a change completes a count or a swing."""
        now, zone = self.moment.now, self.moment.now.tzinfo
        daily = isinstance(gate, Counted) and gate.within == DAY
        since = datetime.combine(now.date(), time(), zone) if daily else now - timedelta(seconds=gate.within)
        begun = [own for own in self.begun.get(gate, ()) if not gate.within or own.at >= since]
        if isinstance(gate, Counted):
            begun, sliding = [*begun, new], gate.within and not daily
            through = len(begun) >= gate.times
        else:
            begun, sliding = begun or [replace(old, at=now)], False
            first, last = begun[0].value(None), new.value(None)
            through = first is not None and last is not None and (last - first) / gate.by >= 1
        self.begun[gate] = [] if through and not sliding else begun
        return through

    def change(self, entity_id: str, new: Sample) -> None:
        moment = self.moment
        old = moment.states[entity_id]
        moment.take(entity_id, new, self.counted)
        for rule, source, watch in (entry for entry in self.watches if entity_id in entry[2].ids):
            key = "" if watch.jointly else entity_id
            if key in watch.pending and not watch.lasts(*watch.pending[key][1:], new):
                del watch.pending[key]
            if not watch.starts(old, new):
                continue
            if isinstance(source, Counted | Swing):
                if self._is_through(source, old, new):
                    self.fire(rule, source)
            elif held := getattr(source, "held", 0):
                watch.pending[key] = (number := next(self.order), old, new)
                ends = new.at + timedelta(seconds=held)
                self.later(ends, number, partial(self._held, rule, source, watch, key, number))
            else:
                self.fire(rule, source, old.state in ABSENT)


def replay(plan: Plan, home: Home, almanac: Almanac, history: History, step: Work) -> Iterator[datetime]:
    """Yield when a plan would have run, had the home gone on just as it did. `step` may raise, to break off."""
    start, end, first = history.start, history.end, history.first
    moment = Moment(home, almanac, start, dict(first), {entity_id: sample.at for entity_id, sample in first.items()})
    play = _Replay(plan, moment)
    clocks = [(rule, source) for rule, source in all_triggers(plan) if isinstance(source, At | Every)]
    for number, (rule, source) in enumerate(clocks, -len(clocks)):
        for day in (start.date() + timedelta(days=n) for n in range(-1, (end - start).days + 2)):
            wind = partial(play.wind, rule, source, number, day, start)
            if isinstance(source, At):
                wind()
            elif day >= start.date():
                # A day can have thousands of beats, so they are only set as it begins.
                play.later(datetime.combine(day, time(), start.tzinfo), number - len(clocks), wind)

    def until(limit: datetime) -> Iterator[datetime]:
        while True:
            yield from play.runs
            play.runs.clear()
            if not play.due or play.due[0][0] >= limit:
                return
            step()
            when, _, work = heapq.heappop(play.due)
            moment.now = when.astimezone(start.tzinfo)
            work()

    after = end.astimezone(UTC) + timedelta.resolution
    for entity_id, sample in takewhile(lambda change: change[1].at < after, history.changes):
        if play.runs or (play.due and play.due[0][0] < sample.at):
            yield from until(sample.at)
        moment.now = sample.at.astimezone(start.tzinfo)
        play.change(entity_id, sample)
        play.forget_broken_counts()
    yield from until(after)
