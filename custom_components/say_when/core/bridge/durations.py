"""Gives each duration to the clause that it is about."""

from collections.abc import Sequence
from dataclasses import replace

from ..constructs.times import of_kind
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.values import VAGUE
from .parts import is_step


def _left_for(part: list[Clause], position: int, states: Sequence[Clause]) -> None:
    """Settle how long "left open" is: not at all where something else sets the rule off, or else the act's delay."""
    clause, act = part[position], next((c for c in part if c.acts), None)
    if of_kind(part, "at", "by") or any("moment" in c.flags and c.id != clause.id for c in states):
        part[position] = replace(clause, flags=clause.flags - {"left", "moment"})
    elif act is not None and (seconds := act.duration if act.role == "wait" else act.delay):
        part[position] = replace(clause, duration=seconds)
        part[part.index(act)] = replace(act, delay=None, duration=0 if act.role == "wait" else act.duration)


def _owner(part: Sequence[Clause], position: int, passing: bool) -> Clause | None:
    before = part[:position][::-1]
    action = next((c for c in (*before, *part) if c.role == "action"), None)
    state = next((c for c in before if c.role == "state"), None)
    nearer = state and (action is None or state.id > action.id or action.id > part[position].id)
    return state if nearer and not passing else action


def with_own_durations(scope: Scope, clauses: Sequence[Clause]) -> list[Clause]:
    """Return a rule's clauses, each with the duration that is about it."""
    part, states = list(clauses), [c for c in clauses if c.role == "state" and not is_step(c)]
    for position, clause in enumerate(part):
        if clause.role == "state" and clause.duration is None and "left" in clause.flags:
            _left_for(part, position, states)
        happens = clause.verb in ("press", "ring") or (clause.verb == "arrive" and "moment" in clause.flags)
        passing = clause.role == "state" and not clause.negated and happens
        if clause.duration and (passing or (clause.role == "option" and "cooldown" not in clause.flags)):
            owner = _owner(part, position, passing)
            if owner is None or owner.duration not in (None, VAGUE):
                scope.problem("not_understood", clause)
            else:
                part[part.index(owner)] = replace(owner, duration=clause.duration)
                part[position] = replace(clause, duration=None)
    return part
