"""Finds where a plan would repeat or work against an existing automation, or against the clock."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, timedelta
from itertools import combinations, product, takewhile

from ..model.home import Home
from ..model.plan import (
    CALENDAR,
    At,
    Do,
    Fact,
    Is,
    Level,
    Located,
    Now,
    Plan,
    Rule,
    Trigger,
    Wait,
    WaitFor,
    Weekdays,
    Window,
    all_triggers,
    negate,
)
from ..model.values import Clock
from ..output.facts import bounds
from .catalogue import Existing, singly
from .moments import Moment
from .replay import entities_in

_LONGEST_CHAIN = 4


def _behaviour(plan: Plan) -> set[object]:
    return {
        (
            source,
            frozenset(rule.conditions),
            plan.once,
            rule.steps if _at_once(rule) != list(rule.steps) else frozenset(singly(rule.steps)),
        )
        for rule in plan.rules
        for source in singly(rule.triggers)
    }


def _at_once(rule: Rule) -> list[Do]:
    """Return the commands that are given as soon as a rule runs, whatever the circumstances."""
    return [step for step in takewhile(lambda s: not isinstance(s, Wait | WaitFor), rule.steps) if isinstance(step, Do)]


def is_within(plan: Plan, other: Plan) -> bool:
    """Return whether another plan does all that one does."""
    return _behaviour(plan) <= _behaviour(other)


def repeats(draft: Existing, other: Existing) -> bool:
    """Return whether another automation already does all that a draft would."""
    if not draft.things <= other.things or not draft.plan.rules or Now() in draft.plan.rules[0].triggers:
        return False
    return draft.occasions <= other.occasions and is_within(draft.plan, other.plan)


def _exclude(home: Home, first: Fact | Trigger, second: Fact) -> bool:
    """Return whether two facts cannot both hold."""
    if isinstance(first, Level) and isinstance(second, Level):
        if (first.things, first.attribute) != (second.things, second.attribute) or len(first.things) > 1:
            return False
        inf = float("inf")
        return all(
            max(a.get("above", -inf), b.get("above", -inf)) >= min(a.get("below", inf), b.get("below", inf))
            for a, b in product(bounds(first), bounds(second))
        )
    if isinstance(first, Weekdays) and isinstance(second, Weekdays):
        return first.days.isdisjoint(second.days)
    if isinstance(first, Is) and isinstance(second, Is) and first.things == second.things and len(first.things) == 1:
        status = home.things[first.things[0]].kind.states.get(first.state)
        if status and status.opposite == second.state and not (first.negated or second.negated):
            return True
    return isinstance(first, Is | Located | Window) and negate(first) == second


def can_run(moment: Moment, triggers: Sequence[Trigger], facts: Sequence[Fact]) -> bool:
    """Return whether some facts can all hold when one of some triggers fires."""
    home = moment.home
    if any(_exclude(home, a, b) for a, b in combinations(facts, 2)):
        return False
    triggers = [
        t
        for t in triggers
        if not any(_exclude(home, replace(t, held=0), f) for f in facts if isinstance(t, Is | Level | Located))
    ]
    days = [fact for fact in facts if isinstance(fact, CALENDAR)]
    ahead = (replace(moment, now=moment.now + timedelta(days=n)) for n in range(-1, 4 * 366))
    if not triggers or not any(all(map(then.holds, days)) for then in ahead):
        return False
    windows = [fact for fact in facts if isinstance(fact, Window)]
    points = [p for t in triggers for p in ([t.point] if isinstance(t, At) else [w.start for w in windows])]
    # The sun moves slowly enough for a day in each fortnight to stand for it.
    times = (moment.time_of(p, moment.now.date() + timedelta(days=n)) for n in range(0, 366, 14) for p in points)
    return not windows or any(
        all(map(replace(moment, now=t + timedelta(seconds=1)).holds, windows)) for t in times if t
    )


def never_fires(plan: Plan, moment: Moment) -> bool:
    """Return whether some rule of a plan could never run."""
    return any(not can_run(moment, rule.triggers, rule.conditions) for rule in plan.rules)


def _opposed(home: Home, ours: Do, theirs: Do) -> bool:
    if set(ours.things).isdisjoint(theirs.things):
        return False
    commands = home.things[ours.things[0]].kind.commands
    first, second = (step.command or ("on" if "on" in commands else "open") for step in (ours, theirs))
    differs = any(dict(theirs.settings).get(name, value) != value for name, value in ours.settings)
    return differs or (first in commands and commands[first].opposite == second)


def conflicts(draft: Existing, other: Existing, moment: Moment) -> bool:
    """Return whether another automation tells the same things otherwise at the same moment."""
    apart = draft.acts_on.isdisjoint(other.acts_on) or draft.occasions.isdisjoint(other.occasions)
    pairs = () if apart else product(draft.plan.rules, other.plan.rules)
    return any(
        (shared := singly(ours.triggers) & singly(theirs.triggers))
        and any(_opposed(moment.home, a, b) for a, b in product(_at_once(ours), _at_once(theirs)))
        and can_run(moment, list(shared), [*ours.conditions, *theirs.conditions])
        for ours, theirs in pairs
    )


def _sets_off(home: Home, step: Do, source: Trigger) -> bool:
    if not isinstance(source, Is) or source.held or set(step.things).isdisjoint(source.things):
        return False
    kind = home.things[step.things[0]].kind
    state = kind.state_for(kind.commands[step.command].state if step.command else "on")
    return step.command == "toggle" or source.state == "change" or (state == source.state) != source.negated


def _undoes(home: Home, step: Do, triggers: Sequence[Trigger]) -> bool:
    """Return whether a step changes the thing that a trigger has just seen. Two that mirror each other settle."""
    seen = (t for t in triggers if isinstance(t, Is) and not set(step.things).isdisjoint(t.things))
    return any(step.command == "toggle" or not _sets_off(home, step, source) for source in seen)


def loops_with(draft: Existing, others: Sequence[Existing], home: Home) -> Existing | None:
    """Return an automation through which a draft would come to change the very thing that set it off."""
    for rule in draft.plan.rules:
        own = [t for t in rule.triggers if isinstance(t, Is) and not t.held]
        steps: list[tuple[Existing | None, Do]] = [(None, step) for step in _at_once(rule)] if own else []
        if any(
            _sets_off(home, s, t) and (s.command == "toggle" and t.state == "change") for _, s in steps for t in own
        ):
            return draft
        seen: set[tuple[str, int]] = set()
        for _ in range(_LONGEST_CHAIN):
            moved = {entity_id for _, step in steps for entity_id in step.things}
            following = []
            for other in (other for other in others if not moved.isdisjoint(other.watches)):
                for n, theirs in enumerate(other.plan.rules):
                    causes = [via or other for via, s in steps for t in theirs.triggers if _sets_off(home, s, t)]
                    if causes and (other.entity_id, n) not in seen:
                        seen.add((other.entity_id, n))
                        following += [(causes[0], step) for step in _at_once(theirs)]
            steps = [*following]
            for via, step in following:
                rivals = [t for theirs in via.plan.rules for t in theirs.triggers]
                back = any(_sets_off(home, step, t) for t in own) and any(
                    _undoes(home, s, rivals) for s in _at_once(rule)
                )
                if back or _undoes(home, step, own):
                    return via
    return None


def falls_in_skipped_hour(plan: Plan, moment: Moment) -> bool:
    """Return whether a plan is due, within a year, at a time that the clocks jump over."""
    zone, today = moment.now.tzinfo, moment.now.date()
    for rule, source in all_triggers(plan):
        if isinstance(source, At) and isinstance(source.point, Clock):
            days = [fact for fact in rule.conditions if isinstance(fact, CALENDAR)]
            times = (
                moment.time_of(source.point, today + timedelta(days=n))
                for n in range(2 if plan.once and not days else 366)
            )
            skipped = (t for t in times if t and t.astimezone(UTC).astimezone(zone).time() != t.time())
            if any(all(map(replace(moment, now=t).holds, days)) for t in skipped):
                return True
    return False


def relies_on(draft: Existing) -> set[str]:
    """Return the things that must be available for a draft to work. One that watches for an outage needs none."""
    outages = tuple(
        t for rule in draft.plan.rules for t in rule.triggers if isinstance(t, Is) and t.state in ("offline", "online")
    )
    return set(draft.things) - set(entities_in(outages))
