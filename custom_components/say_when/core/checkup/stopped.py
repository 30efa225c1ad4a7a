"""Automations that ran regularly and no longer do. One counts only where the history shows why."""

from collections.abc import Iterator
from copy import deepcopy
from datetime import datetime, timedelta

import numpy as np

from ..existing.catalogue import Existing
from ..existing.configs import Config, kind_of, listed, number_in, section_key
from ..existing.effects import mentions_in
from ..existing.moments import Sample
from ..existing.plans import facts_in, is_enabled
from ..existing.replay import entities_in
from ..model.change import Change
from ..model.home import Thing
from ..model.plan import CALENDAR, Weekdays
from ..model.values import DAY
from ..narration.naming import raw_state
from ..output.facts import ABSENT
from .survey import Finding, Survey

_LEAST_DAYS = 3
_LEAST_SILENCE = 4 * DAY
_TIMES_THE_GAP = 2.5
_RESTLESS = ("motion", "occupancy")
_MEASURES = ("temperature", "humidity", "illuminance")
_OTHER_SCALE = 40
_GRACE = timedelta(days=1)


def _was_regular(survey: Survey, entry: Existing, silence: float) -> bool:
    times = survey.run_times(entry)
    return len(np.unique(times // DAY)) >= _LEAST_DAYS and silence > _TIMES_THE_GAP * np.diff(times).max()


def _has_stood(survey: Survey, entry: Existing, entity_id: str, last: datetime) -> bool:
    """Return whether an entity has been as it is from about the last run, or for as long as there is history."""
    since, began = survey.steady_since(entry, entity_id), survey.records.began()
    return since is not None and began is not None and since <= max(last, began) + _GRACE


def _is_restless(thing: Thing | None) -> bool:
    """Return whether a sensor is of a kind that is not still for days in a home that is lived in."""
    return thing is not None and (
        thing.device_class in _MEASURES if thing.domain == "sensor" else thing.kind.id in _RESTLESS
    )


def _stuck(survey: Survey, entry: Existing, entity_id: str, state: str) -> str:
    narrator = survey.narrator(entry)
    words = (
        narrator.known(state, unit) if (unit := narrator.unit(entity_id)) else narrator.adjective(entity_id, [state])
    )
    return survey.say("stopped.stuck", thing=narrator.entity(entity_id), state=words)


def _on_another_scale(survey: Survey, entry: Existing, node: Config, entity_id: str, last: datetime) -> str | None:
    """Say that a sensor's readings have all become far larger or smaller, as they do when its unit is changed."""
    if not (node.keys() & {"above", "below"} and (series := survey.history(entity_id))):
        return None
    readings = np.array([abs(number_in(own) or 0) for own in series.names])[series.codes]
    before, since = readings[series.times <= last.timestamp()], readings[series.times > (last + _GRACE).timestamp()]
    if not (before.any() and since.any()) or 1 / _OTHER_SCALE < since.max() / before.max() < _OTHER_SCALE:
        return None
    narrator = survey.narrator(entry)
    return survey.say(
        "stopped.other_scale",
        thing=narrator.entity(entity_id),
        now=narrator.known(float(since.max())),
        before=narrator.known(float(before.max())),
    )


def _silent_trigger(
    survey: Survey, entry: Existing, node: Config, last: datetime, regular: bool
) -> tuple[str, list[str]] | None:
    """Return why a trigger no longer comes, if that shows, and the states that it could wait for instead."""
    ids, narrator = list(mentions_in(entry.names, node)), survey.narrator(entry)
    if (
        len(ids) != 1
        or kind_of(node, "triggers") == "time"
        or ids[0].startswith(("person.", "zone.", "device_tracker."))
    ):
        return None
    thing, listed_now = survey.home.things.get(ids[0]), survey.listed(entry, ids[0])
    if listed_now and (regular or _is_restless(thing)) and _has_stood(survey, entry, ids[0], last):
        return _stuck(survey, entry, ids[0], listed_now.state), []
    if regular and "attribute" not in node and (rescaled := _on_another_scale(survey, entry, node, ids[0], last)):
        return rescaled, []
    wanted = [raw_state(own) for own in listed(node.get("to"))] if "attribute" not in node else []
    series = survey.history(ids[0], last + _GRACE) if wanted and regular else None
    before = survey.history(ids[0]) if series else None
    if series is None or before is None or series.having(*wanted).any():
        return None
    # It reports in other words now: those that it never used while the automation ran.
    old = {before.names[code] for code in before.codes[before.times <= last.timestamp()]}
    if new := [own for own in series.names if own not in old and own not in ABSENT]:
        return survey.say(
            "stopped.other_words",
            thing=narrator.entity(ids[0]),
            now=narrator.adjective(ids[0], new[:3]),
            wanted=narrator.adjective(ids[0], wanted),
        ), new
    return None


def _blocking(survey: Survey, entry: Existing, last: datetime) -> tuple[int, str] | None:
    """Return the condition that a helper, or a stuck sensor, has kept from holding ever since, and that in words."""
    narrator = survey.narrator(entry)
    for position, node in enumerate(entry.config.get(section_key(entry.config, "conditions"), [])):
        ids = list(mentions_in(entry.names, node))
        if len(ids) != 1 or (now := survey.listed(entry, ids[0])) is None:
            continue
        if not (
            (sensed := _is_restless(survey.home.things.get(ids[0])))
            or ids[0].startswith(("input_boolean.", "input_select."))
        ):
            continue
        moment = survey.at(survey.now)
        moment.states[ids[0]], moment.changed[ids[0]] = Sample(now.since, now.state, now.attributes), last
        facts = facts_in(entry.names, [node])
        if (
            set(entities_in(tuple(facts))) <= set(ids)
            and not all(map(moment.holds, facts))
            and _has_stood(survey, entry, ids[0], last)
        ):
            check = narrator.condition(node).so
            if sensed:
                return (
                    position,
                    f"{survey.say('stopped.only_if', check=check)} {_stuck(survey, entry, ids[0], now.state)}",
                )
            return position, survey.say(
                "stopped.blocked",
                check=check,
                thing=narrator.entity(ids[0]),
                state=narrator.adjective(ids[0], [now.state]),
            )
    return None


def _is_out_of_season(survey: Survey, entry: Existing) -> bool:
    moment = survey.at(survey.now)
    dated = (
        fact
        for rule in entry.plan.rules
        for fact in rule.conditions
        if isinstance(fact, CALENDAR) and not isinstance(fact, Weekdays)
    )
    return not all(map(moment.holds, dated))


def _cause(survey: Survey, entry: Existing, last: datetime, regular: bool) -> tuple[str, Change, str] | None:
    triggers = [
        own
        for own in entry.config.get(section_key(entry.config, "triggers"), [])
        if isinstance(own, dict) and is_enabled(own)
    ]
    causes = [_silent_trigger(survey, entry, own, last, regular) for own in triggers]
    if causes and len(known := [own for own in causes if own]) == len(causes):
        text, new = " ".join(dict.fromkeys(own for own, _ in known)), known[0][1]
        if len(known) > 1 or len(new) != 1 or entry.names.directory.blueprint(entry.entity_id):
            return text, *survey.pausing(entry)
        key = section_key(entry.config, "triggers")
        config = entry.config | {
            key: [own | {"to": new[0]} if own is triggers[0] else own for own in entry.config[key]]
        }
        return (
            text,
            survey.changing(entry, config),
            survey.words("remedy.use", thing=survey.narrator(entry).quoted(new[0])),
        )
    if regular and (blocking := _blocking(survey, entry, last)):
        config = deepcopy(entry.config)
        del config[section_key(config, "conditions")][blocking[0]]
        return blocking[1], survey.changing(entry, config), survey.words("remedy.drop_condition")
    return None


def stopped(survey: Survey) -> Iterator[Finding]:
    """Yield the automations that a stuck sensor, a changed state or a forgotten helper has silenced."""
    for entry in survey.running if survey.records.began() else ():
        last = survey.last_run(entry)
        if (
            last is None
            or (silence := (survey.now - last).total_seconds()) < _LEAST_SILENCE
            or _is_out_of_season(survey, entry)
        ):
            continue
        own = survey.history(entry.entity_id, last)
        if not (own and own.having("off").any()) and (
            cause := _cause(survey, entry, last, _was_regular(survey, entry, silence))
        ):
            text = survey.say(
                "finding.stopped",
                name=entry.name,
                length=survey.wording.length(int(silence // DAY * DAY)),
                cause=cause[0],
            )
            yield Finding("stopped", (entry.entity_id,), text, *cause[1:])
