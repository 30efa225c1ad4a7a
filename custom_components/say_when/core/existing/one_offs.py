"""Decides what becomes of a one-off whose run is cut short by a change."""

from ..model.plan import Now, Restore, all_steps
from .acts import switches_itself_off
from .catalogue import Existing
from .unguarded import calls_in


def _is_immediate(entry: Existing) -> bool:
    return [rule.triggers for rule in entry.plan.rules] == [(Now(),)]


def _occasions(entry: Existing) -> list[object]:
    return [(rule.triggers, rule.conditions) for rule in entry.plan.rules]


def starts_anew(entry: Existing, after: Existing | None, is_on: bool) -> bool:
    """Return whether a change in mid-run begins the run again, as nothing else would set off one for "right now"."""
    if after is None or not _is_immediate(after) or after.plan.rules[0].conditions:
        return False
    paused = not is_on and not switches_itself_off(next(calls_in(entry.bare), {}))
    if paused or entry.plan.rules == after.plan.rules:
        return False
    # What a new run would note and put back is by now the old run's doing.
    return entry.acts_on <= after.acts_on and not any(isinstance(step, Restore) for step in all_steps(entry.plan))


def is_spent(entry: Existing, after: Existing) -> bool:
    """Return whether a one-off that was cut short has not been given a new occasion."""
    same = _is_immediate(after) or _occasions(after) == _occasions(entry)
    return same and after.plan.once and len(after.plan.rules) == 1
