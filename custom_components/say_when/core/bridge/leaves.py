"""Makes a leaf of a clause, and a clause of a leaf."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from ..constructs.construct import CONSTRUCTS
from ..constructs.times import settle
from ..constructs.timings import head_for, timing_of
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.meaning import Leaf

CHECKED = ("only", "unless", "while", "except")
_SLOTS = tuple(own.name for own in fields(Leaf))
_BY_ROLE = {"wait": "wait", "aside": "background", "topic": "topic", "unknown": "unclear", "option": "at_most"}
_BY_VERB = {"flash": "flash", "restore": "restore", "follow": "follow", "speak": "announce"}


def _head(clause: Clause) -> str:
    if clause.role == "time":
        return "at" if clause.head == "at" else head_for(timing_of(clause))
    if clause.head and CONSTRUCTS[clause.head].leaf and clause.head not in ("state", "level", "do", "flash"):
        return clause.head
    if clause.role != "state":
        return _BY_ROLE.get(clause.role) or _BY_VERB.get(
            clause.verb or "", "do" if clause.role == "action" else "notify"
        )
    if clause.verb in ("startup", "phrase"):
        return clause.verb
    if clause.hint == "weather":
        return "weather"
    return "presence" if clause.people else "level" if clause.compare or clause.other else "state"


def leaf_of(clause: Clause) -> Leaf:
    """Return a clause without its ties to its neighbours."""
    slots: dict[str, Any] = {slot: getattr(clause, slot) for slot in _SLOTS} | {"head": _head(clause)}
    if clause.joint == "then" and clause.acts:
        slots["flags"] = clause.flags | {"then"}
    elif clause.mark == "until" or clause.mark in CHECKED:
        slots["flags"] = clause.flags | {"until" if clause.mark == "until" else "checked"}
    if clause.role == "state" and clause.mark != "before" and not clause.head:
        slots["delay"] = None  # "5 minutes after it opens" is a wait among the steps
    return Leaf(**slots)


def clause_of(leaf: Leaf, mark: str | None) -> Clause:
    """Return a leaf as the parser would have given it."""
    return Clause(**{slot: getattr(leaf, slot) for slot in _SLOTS}, mark=mark)


def time_leaf(scope: Scope, clause: Clause, part: Sequence[Leaf]) -> Leaf:
    """Return the leaf for a time, in the half of the day that the words around it give."""
    leaf, timing = leaf_of(clause), timing_of(clause)
    if timing.start is None:
        return leaf
    start = settle(scope, clause, timing.start, part)
    asked = scope.ambiguities.get((clause.id, "timing", "time"))
    return leaf if asked and asked.code == "half" else replace(leaf, timing=replace(timing, start=start))
