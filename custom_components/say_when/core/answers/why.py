"""Says who or what changed a thing, and follows that back through the automations that set each other off."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..checkup.survey import Survey
from ..existing.catalogue import Existing
from ..existing.configs import section_key
from ..existing.effects import Effect
from ..existing.records import Run, in_trace
from ..narration.triggers import numbered
from .answer import Answer
from .checks import standing_of
from .controls import deed, through
from .periods import Period

_LONGEST_CHAIN = 4
_LAG = timedelta(seconds=60)
"""How long after a step a device may still be obeying it."""


@dataclass(frozen=True, slots=True)
class Deed:
    """A step that a run has taken."""

    entry: Existing
    run: Run
    effect: Effect
    at: datetime


def _deeds(survey: Survey, entry: Existing, things: Collection[str]) -> Iterator[Deed]:
    effects = [own for own in survey.effects(entry) if own.thing in things]
    for run in survey.records.runs(entry.entity_id) if effects else ():
        for effect in effects if not run.outdated else ():
            if (step := run.steps.get(path := in_trace(effect.path))) and path != run.failed_at:
                # A script's own waits come after the step that calls it.
                yield Deed(entry, run, effect, step["at"])


def latest_deed(
    survey: Survey,
    entries: Sequence[Existing],
    things: Collection[str],
    outcomes: Collection[str],
    period: Period | None,
) -> Deed | None:
    """Return the last that any of some automations did to some things."""
    deeds = (own for entry in entries for own in _deeds(survey, entry, things) if period is None or own.at in period)
    fitting = [own for own in deeds if own.effect.may_bring(outcomes)]
    return max(reversed(fitting), key=lambda own: own.at, default=None)


def _set_off(survey: Survey, entry: Existing, run: Run) -> str:
    """Return what set a run off, and what in turn brought that about."""
    sentences = []
    for depth in range(_LONGEST_CHAIN):
        nodes = [node for _, node in numbered(entry.config.get(section_key(entry.config, "triggers"), []))]
        if run.trigger is None:
            sentences.append(survey.say("why.run_by_hand" if not depth else "why.that_by", name=entry.name))
        elif not run.outdated and run.trigger < len(nodes):
            when = survey.narrator(entry).when([nodes[run.trigger]])
            sentences.append(survey.say("why.that_by_when" if depth else "why.runs", name=entry.name, when=when))
        if not run.cause or (earlier := survey.records.run_in(run.cause)) is None:
            break
        if earlier[0] not in survey.by_id:
            sentences.append(survey.say("why.that_by_another"))
            break
        entry, run = survey.by_id[earlier[0]], earlier[1]
    return " ".join(sentences)


def _told(survey: Survey, own: Deed) -> Answer:
    narrator = survey.narrator(own.entry)
    did = deed(survey, own.effect, narrator.entity(own.effect.thing), "did") + through(survey, narrator, own.effect)
    cause = _set_off(survey, own.entry, own.run)
    return Answer(
        [survey.say("why.done", name=own.entry.name, did=did, when=survey.moment(own.at)), cause], [own.entry], cause
    )


def _why_it_ran(survey: Survey, entries: Sequence[Existing], period: Period | None) -> Answer:
    runs = [
        (entry, run)
        for entry in entries
        for run in survey.records.runs(entry.entity_id)
        if run.outcome in ("ran", "error")
    ]
    runs = [own for own in runs if period is None or own[1].at in period] or runs
    if not runs:
        return Answer([survey.say("why.none_ran", names=survey.names(entries))], entries)
    entry, run = max(runs, key=lambda own: own[1].at)
    cause = _set_off(survey, entry, run)
    return Answer([survey.say("why.ran", name=entry.name, when=survey.moment(run.at)), cause], [entry], cause)


def why(
    survey: Survey, entries: Sequence[Existing], things: Sequence[str], outcomes: Collection[str], period: Period | None
) -> Answer:
    """Say what last did something to some things, or with none, why an automation ran."""
    if not things:
        return _why_it_ran(survey, entries, period)
    found = latest_deed(survey, entries, things, outcomes, period)
    narrator = survey.narrator(survey.entries[0]) if survey.entries else None
    standing = {
        own: now for own in things if narrator and survey.may_read(own) and (now := narrator.directory.entity(own))
    }
    standing = {
        own: now
        for own, now in standing.items()
        if (not outcomes or now.state in outcomes) and (period is None or now.since in period)
    }
    if narrator is None or not standing:
        return (
            _told(survey, found) if found else Answer([survey.say("why.no_record" if survey.admin else "none_to_tell")])
        )
    entity_id = max(standing, key=lambda own: standing[own].since)
    now, (context, user) = standing[entity_id], survey.records.changed_by(entity_id)
    if found and (found.run.context == context or (user is None and found.at >= now.since - _LAG)):
        return _told(survey, found)
    (name, state), when = standing_of(narrator, entity_id, now.state), survey.moment(now.since)
    # A template can aim a step at what the config does not name.
    if (other := survey.records.run_in(context)) and (entry := survey.by_id.get(other[0])):
        cause = _set_off(survey, entry, other[1])
        return Answer([survey.say("why.changed", name=entry.name, thing=name, when=when), cause], [entry], cause)
    key = (
        "why.by_another"
        if other
        else "why.by_user"
        if user and survey.admin
        else "why.by_someone"
        if user
        else "why.by_hand"
    )
    return Answer([survey.say(key, thing=name, state=state, when=survey.edge(now.since), user=user)])
