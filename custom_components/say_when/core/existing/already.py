"""Finds what a plan would be doing now, were it not that a trigger fires only as something comes about."""

from dataclasses import replace

from ..model.plan import (
    UNRECORDED,
    Do,
    Exceeds,
    Flash,
    Is,
    Kept,
    Lasting,
    Level,
    Located,
    Plan,
    Rule,
    Tell,
    Trigger,
    atoms,
    walk,
)
from ..output.triggers import is_running_down
from .moments import Moment

_ACTIVE = ("on", "open", "unlock", "detect", "play")


def _is_standing(moment: Moment, rule: Rule, source: Trigger) -> bool:
    """Return whether a trigger is about a state of affairs that holds now. "When I get home" is about a moment."""
    if isinstance(source, Level | Exceeds):
        done = isinstance(source, Level) and is_running_down(moment.home, source)
        return not done and moment.holds(replace(source, held=0))
    if not isinstance(source, Is | Located) or source.held < 0 or getattr(source, "state", "") in ("press", "change"):
        return False
    active = isinstance(source, Is) and source.state in _ACTIVE and not source.negated
    urgent = active and isinstance(source, Is) and moment.home.things[source.things[0]].kind.urgent
    # A thing that is on now would not be counted at all. One at rest will be, once it has been used.
    return bool(source.held or urgent or source in rule.conditions) and moment.holds(
        replace(source, held=0) if active else source
    )


def _would_change(moment: Moment, rule: Rule) -> bool:
    seen: set[str] = set()
    for step in walk(rule.steps):
        if isinstance(step, Tell | Flash):
            return True
        for entity_id in (i for i in step.things if i not in seen) if isinstance(step, Do) else ():
            assert isinstance(step, Do)
            seen.add(entity_id)
            kind = moment.home.things[entity_id].kind
            state = kind.commands[step.command].state if step.command and not step.settings else None
            if state not in kind.states or not moment.holds(Is((entity_id,), str(state))):
                return True
    return False


def already_so(plan: Plan, moment: Moment) -> Lasting | None:
    """Return a trigger that is past firing, although all that its rule asks for holds and its work is not done."""
    for rule in plan.rules:
        standing = [t for t in rule.triggers if isinstance(t, Is | Level | Exceeds | Located)]
        standing = [source for source in standing if _is_standing(moment, rule, source)]
        checks = [fact for fact in rule.conditions if fact not in standing]
        known = not any(isinstance(fact, (Kept, *UNRECORDED)) for fact in atoms(checks))
        if standing and known and all(map(moment.holds, checks)) and _would_change(moment, rule):
            return next((source for source in standing if isinstance(source, Level | Exceeds)), standing[0])
    return None
