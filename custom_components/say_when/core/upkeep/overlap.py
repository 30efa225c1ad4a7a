"""Finds the automations that a new request would do the job of a second time, or work against."""

from collections.abc import Sequence

from ..existing.catalogue import Existing
from ..existing.clashes import is_within
from ..existing.replay import entities_in
from ..model.home import Home
from ..model.plan import At, Do, Level, Plan, Tell, Trigger, Weekdays, all_steps, all_triggers
from ..model.values import WEEK
from ..reading.ranking import Reading


def _cause(source: Trigger) -> object:
    """Return which way something goes, to tell opening from closing and rising from falling."""
    return tuple(getattr(source, name, None) for name in ("state", "options", "zone", "negated")), (
        isinstance(source, Level) and source.above is None
    )


def _outline(plan: Plan) -> set[object]:
    """Return what a plan does and what sets it off, without its values and conditions."""
    steps = {(i, step.command or "on") for step in all_steps(plan) if isinstance(step, Do) for i in step.things}
    told = {step.spoken for step in all_steps(plan) if isinstance(step, Tell)}
    causes = {(i, _cause(source)) for _, source in all_triggers(plan) for i in entities_in(source)}
    others = {source for _, source in all_triggers(plan) if not isinstance(source, At) and not any(entities_in(source))}
    return {*steps, *told, *causes, *others}


def _days(plan: Plan) -> frozenset[int]:
    limits = ([f.days for f in rule.conditions if isinstance(f, Weekdays)] for rule in plan.rules)
    return frozenset().union(*(WEEK.intersection(*days) for days in limits))


def _coincide(ours: Plan, theirs: Plan) -> bool:
    """Return whether two plans run at the same times and give the same settings."""
    times, others = ({t.point for _, t in all_triggers(plan) if isinstance(t, At)} for plan in (ours, theirs))
    settings, theirs_too = ({s.settings for s in all_steps(plan) if isinstance(s, Do)} for plan in (ours, theirs))
    return times <= others and settings <= theirs_too


def overlapping(plan: Plan, entries: Sequence[Existing], loosely: bool) -> list[Existing]:
    """Return the automations that do the same on the same occasion, but for other lengths, limits or conditions.

    A repeat or a clash is none of these: the proposal warns of those. With `loosely`, times and settings may differ.
    """
    moved = {entity_id for step in all_steps(plan) if isinstance(step, Do) for entity_id in step.things}
    if plan.once or not moved:
        return []
    outline, days = _outline(plan), _days(plan)
    alike = [e for e in entries if moved <= e.acts_on and outline <= _outline(e.plan) and days & _days(e.plan)]
    if any(is_within(plan, entry.plan) for entry in alike):
        return []
    return [entry for entry in alike if loosely or _coincide(plan, entry.plan)]


def doing_what_is_banned(reading: Reading, entries: Sequence[Existing], home: Home) -> list[Existing]:
    """Return the automations that do what a request forbids outright. It may mean to limit them, not to undo it."""
    banned = {
        (entity_id, home.things[entity_id].kind.command_for(clause.verb))
        for clause in reading.clauses
        if "never" in clause.flags and clause.verb and not clause.duration
        for entity_id in reading.things.get(clause.id, ())
    }
    return [
        entry
        for entry in (entries if banned else ())
        if any((i, s.command) in banned for s in all_steps(entry.plan) if isinstance(s, Do) for i in s.things)
    ]
