"""Finds where a plan turns water or heat off, and when that is due after a restart."""

import json
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from ..model.home import Home
from ..model.outlook import Cheapest
from ..model.plan import (
    UNRECORDED,
    AnyOf,
    At,
    Branch,
    Dates,
    Do,
    Exceeds,
    Fact,
    Is,
    Kept,
    Level,
    Located,
    Not,
    Now,
    Plan,
    Remember,
    Repeat,
    Rested,
    Restore,
    Rule,
    Step,
    Trigger,
    Wait,
    WaitFor,
    Weekdays,
    Window,
    atoms,
    deadline,
    jointly,
    next_day,
    walk,
)
from ..model.values import DAY, HOUR, Clock, moved, roughly
from .facts import template
from .triggers import is_running_down

LATE = HOUR
"""How long after its time a shut-off that nothing here began is still made up for."""
_AT_REST = ("off", "close", "lock")
_SET_HEAT = ("climate", "water_heater")


def turns_off(step: Step) -> bool:
    """Return whether a step switches off, closes or locks."""
    if not isinstance(step, Do):
        return False
    return step.command in _AT_REST or not {("mode", "off"), ("position", 0)}.isdisjoint(step.settings)


def started_by(steps: Sequence[Step]) -> set[str]:
    """Return the things that some steps may switch on, open or unlock."""
    return {i for step in walk(tuple(steps)) if isinstance(step, Do) and not turns_off(step) for i in step.things}


def off_state(home: Home, entity_id: str) -> Is:
    """Return the fact that a thing is off, closed or locked."""
    return Is((entity_id,), next(s for s in _AT_REST if s in home.things[entity_id].kind.states))


@dataclass(frozen=True, slots=True)
class ShutOff:
    """A rule's last word on one thing, where that turns it off."""

    step: Do
    rule: Rule
    facts: tuple[Fact, ...]
    """Those of the branches that it is in."""
    waited: int
    """For how long the rule has waited by then, at most."""
    timed: bool
    """Whether it ends what the rule itself began before a wait."""

    @property
    def thing(self) -> str:
        """Return what is turned off."""
        return self.step.things[0]

    def limits(self, source: Trigger) -> bool:
        """Return whether a trigger is the thing's own having been on for so long."""
        if not isinstance(source, Is) or self.thing not in source.things:
            return False
        return source.held > 0 and (source.state in _AT_REST) == source.negated


def _in_order(steps: Sequence[Step], facts: tuple[Fact, ...] = ()) -> Iterator[tuple[Step, tuple[Fact, ...]]]:
    for step in steps:
        if isinstance(step, Branch):
            yield from _in_order(step.then, (*facts, *step.facts))
            yield from _in_order(step.otherwise, (*facts, Not(step.facts)))
        elif isinstance(step, Repeat):
            yield from ((Wait(DAY), facts), *_in_order(step.steps, facts))
        else:
            yield step, facts


def _waited(steps: Sequence[Step]) -> int:
    return sum(step.seconds if isinstance(step, Wait) else DAY * isinstance(step, WaitFor) for step in steps)


def shut_offs(home: Home, plan: Plan, harmful: Container[str]) -> list[ShutOff]:
    """Return a plan's shut-offs of things that do harm if they are left on. A lock counts only against a timer."""
    found = []
    for rule in plan.rules:
        ordered = list(_in_order(rule.steps))
        steps = [step for step, _ in ordered]
        for position, (step, facts) in enumerate(ordered):
            before = steps[:position]
            # What is in the other arm of a branch does not come after it.
            later = started_by([s for s, own in ordered[position:] if not any(_opposed(f, facts) for f in own)])
            for entity_id in step.things if isinstance(step, Do) and turns_off(step) else ():
                timed = any(entity_id in started_by([s]) and _waited(before[n:]) for n, s in enumerate(before))
                assert isinstance(step, Do)
                off = ShutOff(replace(step, things=(entity_id,)), rule, facts, _waited(before), timed)
                counts = home.things[entity_id].domain != "lock" or timed or any(map(off.limits, rule.triggers))
                found += [off] if entity_id in harmful and entity_id not in later and counts else []
    return found


def _opposed(fact: Fact, facts: tuple[Fact, ...]) -> bool:
    return isinstance(fact, Not) and set(fact.facts) <= set(facts)


def boosts(home: Home, plan: Plan) -> list[Restore]:
    """Return where a run puts heat back as it found it, after a wait."""
    noting = (rule.steps for rule in plan.rules if rule.steps and isinstance(rule.steps[0], Remember))
    restores = (step for steps in noting if _waited(steps) for step in steps if isinstance(step, Restore))
    return [step for step in restores if step.things and all(home.things[i].domain in _SET_HEAT for i in step.things)]


@dataclass(frozen=True, slots=True)
class Due:
    """A shut-off that is made when Home Assistant starts, as a restart drops waits and misses triggers."""

    step: Do
    facts: tuple[Fact, ...] = ()
    wait: int = 0
    """A count that starts again, after which `still` must hold."""
    still: tuple[Fact, ...] = ()
    early: bool = False
    """Whether it may come before its time."""
    spends: bool = False
    """Whether it is the end of a one-off."""
    whenever: Fact | None = None
    """When it is made, if that is any time at which the other half of a pair would not have the thing on."""


def _checking(expression: str) -> Kept:
    return Kept(json.dumps(template(expression)))


def _from_its_days(stretch: Window, fact: Fact) -> Fact:
    """Return a condition of a shut-off as it holds for a stretch after its time, which may reach into the next day."""
    if not isinstance(fact, Weekdays) or not 0 < roughly(stretch.end) < roughly(stretch.start):
        return fact
    halves = (Window(stretch.start, Clock(0)), fact), (Window(Clock(0), stretch.end), next_day(fact))
    return AnyOf(tuple(map(jointly, halves)))


def _known(source: Trigger) -> tuple[Fact, ...]:
    """Return that someone's whereabouts are known: until their phone has reported, they only seem to be out."""
    if not isinstance(source, Located) or not source.negated:
        return ()
    return (_checking(" and ".join(f"has_value('{person}')" for person in source.people)),)


def _end_of_one_off(plan: Plan, off: ShutOff) -> Due | None:
    """Return the shut-off of a one-off whose time has come, or which has begun."""
    rule, early = off.rule, off.waited > 0
    if Now() in rule.triggers:
        return Due(off.step, early=early, spends=True)
    day = next((fact for fact in rule.conditions if isinstance(fact, Dates) and fact.first == fact.last), None)
    clocked = all(isinstance(source, At) and isinstance(source.point, Clock) for source in rule.triggers)
    if day and clocked and (moment := deadline(Plan((rule,)), datetime.min.replace(tzinfo=UTC))):
        text = moment.isoformat() if day.not_before else f"{moment:%Y-%m-%d %H:%M:%S}"
        others = () if off.timed else (*(fact for fact in rule.conditions if fact != day), *off.facts)
        come = _checking(f"now() >= '{text}' | as_datetime | as_local")
        return Due(off.step, (come, *others), early=early, spends=True)
    if early and len(plan.rules) == 1:
        return Due(off.step, (_checking("this.attributes.last_triggered is not none"),), early=True, spends=True)
    return None


def _missed(home: Home, plan: Plan, off: ShutOff, source: Trigger) -> Due | None:
    """Return when a trigger that came, or whose count was lost, while Home Assistant was down is made up for."""
    starters = [rule for rule in plan.rules if rule is not off.rule and off.thing in started_by(rule.steps)]
    checks = (*off.rule.conditions, *off.facts)
    if isinstance(source, At):
        starts = [t.point for rule in starters for t in rule.triggers if isinstance(t, At)]
        if starts and len(starts) == sum(len(rule.triggers) for rule in starters) == len(off.rule.triggers) == 1:
            idle = Window(source.point, starts[0])
            checks = tuple(_from_its_days(idle, fact) for fact in checks)
            return Due(off.step, (Not((Window(starts[0], source.point),)), *checks), whenever=idle)
        late = Window(source.point, moved(source.point, off.waited + LATE))
        return Due(off.step, (late, *(_from_its_days(late, fact) for fact in checks)))
    if not isinstance(source, Is | Level | Exceeds | Located) or source.held < 0:
        return None
    if isinstance(source, Is) and source.state in ("press", "change"):
        return None
    if off.limits(source):
        assert isinstance(source, Is)
        return Due(off.step, (replace(source, things=(off.thing,), held=0, every=False), *checks), early=True)
    urgent = isinstance(source, Is) and home.things[source.things[0]].kind.urgent and source.state == "detect"
    crossed = isinstance(source, Exceeds) or (isinstance(source, Level) and not is_running_down(home, source))
    if not (urgent or crossed or starters or (source.held and not isinstance(source, Level))):
        return None
    now, checks = replace(source, held=0), (*checks, *_known(source))
    if wait := source.held + (off.waited if off.waited < DAY else 0):
        return Due(
            off.step,
            (now,),
            wait,
            (replace(source, held=max(source.held - 1, 0)) if isinstance(source, Is | Located) else now, *checks),
        )
    return Due(off.step, (now, *checks), whenever=now if starters and not (urgent or crossed) else None)


def _dues_of(home: Home, plan: Plan, off: ShutOff) -> list[Due]:
    last = plan.once and off.rule is plan.rules[-1]
    if last and (end := _end_of_one_off(plan, off)):
        return [end]
    if off.timed:
        dated = tuple(fact for fact in off.rule.conditions if isinstance(fact, Dates) and plan.once)
        return [Due(off.step, dated, early=True)]
    if any(isinstance(source, Cheapest) for source in off.rule.triggers):
        return [Due(off.step, early=True)]
    if any(isinstance(fact, UNRECORDED) for fact in atoms((*off.rule.conditions, *off.facts))):
        return []  # what a tap or a forecast had called for cannot be told afterwards
    found = [due for source in off.rule.triggers if (due := _missed(home, plan, off, source))]
    if off.waited and not found:
        found = [Due(off.step, (Not((Rested(off.waited + LATE),)), *off.facts), early=True)]
    return [replace(due, spends=last) for due in found]


def due_at_start(home: Home, plan: Plan, harmful: Container[str]) -> list[Due]:
    """Return what must be turned off when Home Assistant starts, with each thing's cases gathered into one."""
    gathered: dict[Due, list[Due]] = {}
    for due in (due for off in shut_offs(home, plan, harmful) for due in _dues_of(home, plan, off)):
        gathered.setdefault(replace(due, facts=(), early=False, whenever=None), []).append(due)
    found = []
    for due, cases in gathered.items():
        each = tuple(dict.fromkeys(tuple(dict.fromkeys(case.facts)) for case in cases))
        facts = () if () in each else each[0] if len(each) == 1 else (AnyOf(tuple(map(jointly, each))),)
        times = tuple(dict.fromkeys(case.whenever for case in cases if case.whenever))
        whenever = AnyOf(times) if len(times) > 1 else next(iter(times), None)
        found.append(replace(due, facts=facts, early=any(case.early for case in cases), whenever=whenever))
    return found
