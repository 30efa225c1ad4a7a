"""How some entities' states went, as a stream that is read once, and what a sensor usually reads."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

from .moments import Sample

type Changes = Iterator[tuple[str, Sample]]
"""Entities and their new states, the earliest first."""

_MOST_READINGS = 20_000


@dataclass(frozen=True, slots=True)
class History:
    """The time between two local times for which some entities' states are all known."""

    start: datetime
    end: datetime
    first: dict[str, Sample]
    changes: Changes


def history_of(ids: Collection[str], changes: Changes, start: datetime, end: datetime) -> History | None:
    """Read on until each of some entities has a state. None if one never has."""
    first: dict[str, Sample] = {}
    while len(first) < len(ids):
        if (change := next(changes, None)) is None:
            return None
        entity_id, sample = change
        old, start = first.get(entity_id), sample.at.astimezone(start.tzinfo) if sample.at > start else start
        first[entity_id] = replace(sample, at=old.at) if old and old.state == sample.state else sample
    return History(start, end, first, changes)


def _spells(history: History) -> Iterator[tuple[float, float]]:
    """Yield each reading of a history's one sensor, and for how many seconds it stood."""
    (last,) = history.first.values()
    for sample in chain((sample for _, sample in history.changes), [Sample(history.end, "")]):
        if (value := last.value(None)) is not None:
            yield value, (sample.at - last.at).total_seconds()
        last = sample


def _rounded(spells: Iterable[tuple[float, float]], digits: int) -> defaultdict[float, float]:
    seconds = defaultdict[float, float](float)
    for value, length in spells:
        seconds[round(value, digits)] += length
    return seconds


def usual_range(history: History) -> tuple[float, float] | None:
    """Return the readings that a sensor stays between, nine tenths of the time. Very varied ones are rounded."""
    seconds, digits = defaultdict[float, float](float), None
    for value, length in _spells(history):
        seconds[value if digits is None else round(value, digits)] += length
        while len(seconds) > _MOST_READINGS:
            # A range is said with two decimals or with none.
            digits = 2 if digits is None else min(digits - 1, 0)
            seconds = _rounded(seconds.items(), digits)
    total, passed, marks = sum(seconds.values()), 0.0, list[float]()
    for value, length in sorted(seconds.items()):
        marks += [value for share in (0.05, 0.95) if passed <= share * total < passed + length]
        passed += length
    return (marks[0], marks[1]) if len(marks) == 2 else None
