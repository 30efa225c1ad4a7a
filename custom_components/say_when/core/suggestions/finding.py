"""Turns patterns into suggestions, each with its evidence, and with a meaning or a change to draft it from."""

from collections.abc import Container, Iterator
from copy import deepcopy
from dataclasses import dataclass

import numpy as np

from ..checkup.survey import Survey, id_of
from ..existing.catalogue import Existing
from ..existing.configs import Config, at, seconds_in, section_key
from ..existing.effects import Effect, members_of, mentions_in, watched_by
from ..existing.pruning import without_entity
from ..model.change import Change
from ..model.home import Thing
from ..model.plan import At, Do, Is, Located, Trigger
from ..model.values import DAY, HOUR, WEEK, Clock
from ..output.facts import HOME, WEEKDAYS, duration
from .doings import Doings, Key, Times, doings_in, states_of
from .patterns import LEAST, Calendar, Cued, Cues, Timed

_COMMANDS = {"closed": "close", "locked": "lock", "unlocked": "unlock", "cleaning": "start"}
_UNDONE_WITHIN = 6 * 60
_LEAST_UNDONE, _UNDONE_SHARE = 4, 0.5
_URGENT = ("leak", "smoke", "gas", "carbon_monoxide")
_HALF = 0.5


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An automation that the home could have, or a change to one that people keep undoing."""

    kind: str
    entity: str
    state: str
    text: str
    """The evidence."""
    request: str = ""
    """What it would do, in words."""
    meaning: str = ""
    """The same in the notation."""
    change: Change | None = None
    strength: float = 0

    @property
    def id(self) -> str:
        """Return what stays the same from one search to the next, so that it can be dismissed for good."""
        return id_of("suggestion", self.kind, self.entity, self.state, self.change.entity_id if self.change else "")


def _thing(entity_id: str) -> str:
    return f"thing(chosen=[{entity_id!r}])"


def _state_name(thing: Thing, raw: str) -> str:
    return next((name for name in thing.kind.states if raw in thing.kind.raw_states(name)), _COMMANDS.get(raw, raw))


def _cue(survey: Survey, cue: Key) -> tuple[Trigger, str]:
    """Return an event as a trigger, and in the notation."""
    thing, state = survey.home.things[cue[0]], cue[1]
    if thing.domain == "person":
        return Located(
            (thing.id,), HOME, state != "home"
        ), f'presence("", who={thing.id!r}, moving=True, away={state != "home"})'
    if thing.domain == "sensor":
        return Is((thing.id,), "option", (state,)), f'state("", option={state!r}, thing={_thing(thing.id)})'
    name = _state_name(thing, state)
    return Is((thing.id,), name), f'state("", is_={name!r}, thing={_thing(thing.id)})'


def _habit(survey: Survey, key: Key, pattern: Timed | Cued) -> Suggestion:
    wording, command = survey.wording, _COMMANDS.get(key[1], key[1])
    act, did = wording.do(Do((key[0],), command)), survey.words(f"suggest.did.{command}", thing=wording.name(key[0]))
    limits = ""
    if isinstance(pattern, Cued):
        trigger, source = _cue(survey, pattern.cue)
        when = wording.triggers([trigger])
        text = survey.say("suggest.event", did=did, when=when, hits=pattern.hits, chances=pattern.chances)
    else:
        point, days = pattern.point, "" if pattern.days == WEEK else f" {wording.weekdays(pattern.days)}"
        clock = (
            f"{point.seconds // HOUR:02}:{point.seconds % HOUR // 60:02}"
            if isinstance(point, Clock)
            else f"{point.event}{f'{point.offset // 60:+}m' if point.offset else ''}"
        )
        source, when = f'at("", time={clock!r})', wording.triggers([At(point)]) + days
        limits = f', only_if=[weekdays("", days={[WEEKDAYS[n] for n in sorted(pattern.days)]!r})]' if days else ""
        nightly = isinstance(point, Clock) and not 4 * HOUR <= point.seconds < 21 * HOUR
        unit = "weekend" if days and 6 in pattern.days else "weekdays" if days else "nights" if nightly else "days"
        text = survey.say(
            f"suggest.time.{unit}", did=did, time=wording.point(point), hits=pattern.hits, chances=pattern.chances
        )
    step = f'do("", verb={command!r}, thing={_thing(key[0])})'
    meaning = f"automation(rule(when=[{source}]{limits}, do=[{step}]), every_time=True)"
    request = wording.sentence(survey.pack.say("when.rule", when=when, steps=act))
    kind = "event" if isinstance(pattern, Cued) else "time"
    return Suggestion(kind, *key, text, request, meaning, strength=pattern.hits**2 / pattern.chances)


def _undone(doings: Doings, key: Key, times: Times) -> Times:
    """Return when people put a thing back, soon after it was put into a state at some times."""
    others = [doings.by_hand.get((key[0], own)) for own in states_of(key[0]) if own != key[1]]
    if not others or (back := others[0]) is None or not len(back):
        return np.empty(0)
    following = np.concatenate((back, [np.inf]))[np.searchsorted(back, times)]
    return np.extract(following - times <= _UNDONE_WITHIN, following)


def _more_patient(entry: Existing, effect: Effect) -> Config | None:
    """Return an automation that waits twice as long before a step, if it waits at all."""
    config = deepcopy(entry.config)
    holders = [(own, "delay") for own in at(config, effect.path[:-1])[: int(effect.path[-1])] if isinstance(own, dict)]
    holders = [
        (own, "for") for own in config.get(section_key(config, "triggers"), []) if isinstance(own, dict)
    ] + holders
    held = [(holder, key) for holder, key in holders if seconds_in(holder.get(key))]
    if not held or entry.names.directory.blueprint(entry.entity_id) or (held[-1][1] == "for" and len(held) > 1):
        return None
    holder, key = held[-1]
    holder[key] = duration(2 * (seconds_in(holder[key]) or 0))
    return config


def _override(survey: Survey, entry: Existing, key: Key, hits: int, chances: int) -> Suggestion:
    effects = [own for own in survey.effects(entry) if own.thing == key[0] and own.outcome in (key[1], None)]
    config = _more_patient(entry, effects[0]) if effects and key[1] == "off" else None
    if config is None and effects and not any(own.via for own in effects):
        config = without_entity(entry.config, key[0], entry.names, [own.path for own in effects])
    change = survey.changing(entry, config) if config else survey.pausing(entry)[0]
    did = survey.words(f"suggest.did.{_COMMANDS.get(key[1], key[1])}", thing=survey.wording.name(key[0]))
    text = survey.say("suggest.override", name=entry.name, did=did, hits=hits, chances=chances)
    return Suggestion("override", *key, text, text, change=change, strength=hits**2 / chances)


def _from_history(survey: Survey, doings: Doings) -> Iterator[Suggestion]:
    undoing: dict[str, list[Times]] = {}
    for key, each in doings.by_automation.items():
        for automation, times in each.items():
            back, entry = _undone(doings, key, times), survey.by_id.get(automation)
            if len(back) >= max(_LEAST_UNDONE, _UNDONE_SHARE * len(times)):
                undoing.setdefault(key[0], []).append(back)
                # One that has been changed since may no longer do it.
                if entry in survey.running and any(own.thing == key[0] for own in survey.effects(entry)):
                    yield _override(survey, entry, key, len(back), len(times))
    calendar, cues = Calendar(survey, doings), Cues(doings)
    for key, every in doings.by_hand.items():
        times = np.setdiff1d(every, np.concatenate([np.empty(0), *undoing.get(key[0], ())]))
        if len(times) < LEAST:
            continue
        found = [own for own in (calendar.timed(times), cues.cued(key, times)) if own]
        if found and not _is_automated(survey, doings, key, best := min(found, key=lambda own: own.luck)):
            yield _habit(survey, key, best)


def _is_automated(survey: Survey, doings: Doings, key: Key, pattern: Timed | Cued) -> bool:
    """Return whether an automation does that already, as one does that was made from this very suggestion."""
    for entry in survey.entries:
        if not any(own.thing == key[0] and own.outcome == key[1] for own in survey.effects(entry)):
            continue
        if isinstance(pattern, Cued) and pattern.cue[0] in entry.watches:
            return True
        moment, day = survey.at(survey.now), survey.now.date()
        usual = moment.time_of(pattern.point, day) if isinstance(pattern, Timed) else None
        times = (moment.time_of(own.point, day) for own in entry.occasions if isinstance(own, At))
        if usual and any(
            own and abs(((own - usual).total_seconds() + DAY / 2) % DAY - DAY / 2) <= _HALF * HOUR for own in times
        ):
            return True
    return False


def _first_rules(survey: Survey) -> Iterator[Suggestion]:
    """Yield an alert for each sensor of water, smoke or gas that nothing listens to."""
    sensors = [own for own in survey.home.things.values() if own.kind.id in _URGENT and not own.members]
    heard: set[str] = set()
    for entry in survey.entries if sensors else ():
        named = {*watched_by(entry.config, entry.names), *mentions_in(entry.names, entry.config)}
        heard |= named | {member for own in named for member in members_of(entry.names, own)}
        # One template can watch every sensor of a class.
        heard |= {
            own.id
            for own in sensors
            if f"'{own.device_class}'" in str(entry.config).replace('"', "'").replace("\\", "")
        }
    for thing in (own for own in sensors if own.id not in heard):
        fact = Is((thing.id,), "detect")
        meaning = f'automation(rule(when=[state("", is_="detect", thing={_thing(thing.id)})], do=[notify("")]))'
        request = survey.say("suggest.alert", when=survey.wording.triggers([fact]))
        yield Suggestion(
            "first_rule",
            thing.id,
            "on",
            survey.say("suggest.first_rule", thing=survey.wording.name(thing.id)),
            request,
            meaning,
            strength=1000,
        )


def suggestions_in(survey: Survey, dismissed: Container[str] = ()) -> list[Suggestion]:
    """Return what could be automated: safety first, and then the best borne out."""
    doings = doings_in(survey)
    found = [*_first_rules(survey), *(_from_history(survey, doings) if doings else ())]
    return sorted((own for own in found if own.id not in dismissed), key=lambda own: -own.strength)
