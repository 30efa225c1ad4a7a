"""Sorts the recorder's history into what people did by hand, what automations did, and what merely happened."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from ..checkup.survey import LOOKBACK, Survey
from ..existing.records import BY_CHAIN, BY_USER, Series
from ..model.home import Thing
from ..output.facts import ABSENT

type Times = NDArray[np.float64]
type Key = tuple[str, str]
"""An entity, and the state that it went into."""

_ACTED = {
    "light": ("on", "off"), "switch": ("on", "off"), "fan": ("on", "off"), "input_boolean": ("on", "off"),
    "humidifier": ("on", "off"), "cover": ("open", "closed"), "valve": ("open", "closed"),
    "lock": ("locked", "unlocked"), "media_player": ("on", "off"), "climate": ("on", "off"), "vacuum": ("cleaning",),
}  # fmt: skip
_SENSED = {"binary_sensor": ("on", "off"), "person": ("home", "not_home")}
_SAME_AS = {"opening": "open", "closing": "closed", "locking": "locked", "unlocking": "unlocked", "standby": "off"}
_MOST_ROWS, _MOST_EACH = 2_000_000, 100_000
_MOST_A_DAY = 80
"""What happens more often than this is neither a habit nor a cue for one."""
_LAG = 20
"""For so many seconds after a run, a device that reports late is still taken to obey it."""


@dataclass(slots=True)
class Doings:
    """Times are in seconds since 1970, in order."""

    start: float
    end: float
    happened: dict[Key, Times] = field(default_factory=dict)
    by_hand: dict[Key, Times] = field(default_factory=dict)
    by_automation: dict[Key, dict[str, Times]] = field(default_factory=dict)

    def stood(self, key: Key, times: Times) -> NDArray[np.bool_]:
        """Return at which of some times a thing was already in a state."""
        entity_id, state = key
        lasts = {own: self._last(self.happened.get((entity_id, own)), times) for own in states_of(entity_id)}
        others = [last for own, last in lasts.items() if own != state]
        return lasts[state] > np.max(others, axis=0) if others else np.zeros(len(times), bool)

    @staticmethod
    def _last(changes: Times | None, times: Times) -> Times:
        return (
            np.zeros(len(times)) if changes is None else np.concatenate(([0], changes))[np.searchsorted(changes, times)]
        )


def states_of(entity_id: str) -> tuple[str, ...]:
    """Return the states of an entity that count here."""
    domain = entity_id.partition(".")[0]
    return _ACTED.get(domain) or _SENSED.get(domain, ())


def _is_a_status(thing: Thing) -> bool:
    return thing.domain == "sensor" and bool(thing.options)


def _plain(thing: Thing, raw: str) -> str:
    raw = _SAME_AS.get(raw, raw)
    if thing.domain == "person":
        return "home" if raw == "home" else "not_home"
    return "on" if thing.domain in ("media_player", "climate") and raw != "off" else raw


class _Runs:
    """Finds the automation behind a change: by its context, or for a slow device by its time."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._fired = survey, survey.fired
        self._order = np.argsort(self._fired.contexts, kind="stable") if self._fired else np.empty(0, int)
        self._contexts = self._fired.contexts[self._order] if self._fired else np.empty(0, np.uint64)
        self._acting = defaultdict(list)
        for entry in survey.entries:
            for thing in {own.thing for own in survey.effects(entry)}:
                self._acting[thing].append(entry)

    def behind(self, entity_id: str, series: Series) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Return the code of the run behind each change, or -1, and which others came just after one."""
        codes, late = np.full(len(series.times), -1), np.zeros(len(series.times), bool)
        if self._fired is None:
            return codes, late
        found = np.minimum(np.searchsorted(self._contexts, series.contexts), len(self._contexts) - 1)
        known = (self._contexts[found] == series.contexts) & (series.contexts > 0)
        codes[known] = self._fired.codes[self._order[found[known]]]
        for times in (own for entry in self._acting[entity_id] if len(own := self._survey.run_times(entry))):
            late |= series.times - np.concatenate(([0], times))[np.searchsorted(times, series.times, "right")] < _LAG
        return codes, late


def _take(doings: Doings, thing: Thing, series: Series, runs: _Runs, names: list[str]) -> None:
    states = states_of(thing.id) or thing.options
    plain = np.array(
        [-1 if raw in ABSENT else (*states, own).index(own) for raw in series.names for own in [_plain(thing, raw)]]
    )[series.codes]
    present = np.flatnonzero(plain >= 0)
    # Coming back from a dropout as it was is no change, and coming back otherwise is nobody's doing.
    moved = present[1:][np.diff(plain[present]) != 0]
    seen = np.zeros(len(plain), bool)
    seen[moved] = True
    direct = seen & np.concatenate(([False], plain[:-1] >= 0))
    codes, late = runs.behind(thing.id, series) if thing.domain in _ACTED else (np.full(len(plain), -1), seen)
    by_hand = direct & (codes < 0) & (series.by != BY_CHAIN) & ((series.by == BY_USER) | ~late)
    most = _MOST_A_DAY * (doings.end - doings.start) / 86400
    for number, state in enumerate(states):
        own, key = seen & (plain == number), (thing.id, state)
        if 0 < own.sum() <= most:
            doings.happened[key] = series.times[own]
            if thing.domain in _ACTED:
                doings.by_hand[key] = series.times[own & by_hand]
                doings.by_automation[key] = {
                    names[code]: series.times[own & (codes == code)] for code in np.unique(codes[own]) if code >= 0
                }


def doings_in(survey: Survey) -> Doings | None:
    """Read the last weeks of every thing that can be switched, or can be a cue. None if there is no history."""
    if (began := survey.records.began()) is None:
        return None
    start: datetime = max(began, survey.now - LOOKBACK)
    doings, runs, left = Doings(start.timestamp(), survey.now.timestamp()), _Runs(survey), _MOST_ROWS
    things = [
        own
        for own in survey.home.things.values()
        if (states_of(own.id) or _is_a_status(own)) and not (own.secondary or own.members)
    ]
    # Should the rows run out, it is the sensors that go unread.
    for thing in sorted(things, key=lambda own: (own.domain not in _ACTED, _is_a_status(own))):
        if left > 0 and (series := survey.records.history(thing.id, start, survey.now, _MOST_EACH)):
            left -= len(series.times)
            _take(doings, thing, series, runs, list(survey.fired.names) if survey.fired else [])
    return doings
