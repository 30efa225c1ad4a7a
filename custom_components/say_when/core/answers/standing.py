"""How the automations stand: what there is, what one does, and which are paused or unused."""

from collections.abc import Sequence
from datetime import timedelta

from ..checkup.failures import why_not_loaded
from ..checkup.survey import Survey
from ..existing.catalogue import Existing
from ..narration.story import story_of
from .answer import Answer, listing

_MOST_TOLD = 3
_UNUSED_FOR = timedelta(days=30)


def _named(survey: Survey, entry: Existing, **note: object) -> str:
    return survey.words("noted", name=entry.name, **note) if note.get("note") else survey.names([entry])


def explained(survey: Survey, entry: Existing, briefly: bool = False) -> Answer:
    """Say what an automation does. Aloud, or among others, a long one gets only its gist until more is asked for."""
    story = story_of(entry, survey.wording, with_scripts=not briefly, discreet=not survey.admin)
    short = bool(story.gist) and (briefly or survey.context.speaker.aloud)
    key = (
        "explain_failed"
        if not survey.is_loaded(entry)
        else "explain_off"
        if entry.entity_id in survey.catalogue.off
        else "explain"
    )
    text = survey.say(key, name=entry.name, summary=story.gist if short else story.whole(survey.pack))
    return Answer([text], [entry], more=[story.text] * (short and not briefly))


def listed(survey: Survey, entries: Sequence[Existing]) -> Answer:
    """Say what a few automations do, or name many."""
    if 0 < len(entries) <= _MOST_TOLD:
        return Answer([explained(survey, entry, briefly=len(entries) > 1).sentences[0] for entry in entries], entries)
    return Answer(listing(survey, "list", [survey.names([entry]) for entry in entries]), entries)


def status_of(survey: Survey, entry: Existing) -> str:
    """Return whether an automation is on, and when that changes by itself."""
    if not survey.is_loaded(entry):
        return why_not_loaded(survey, entry)
    start, until = (own and survey.moment(own) for own in survey.records.pause(entry.entity_id))
    key = (
        ("off_until" if until else "off") if entry.entity_id in survey.catalogue.off else "on_until" if start else "on"
    )
    return survey.say(f"status.{key}", name=entry.name, start=start, until=until)


def paused(survey: Survey, entries: Sequence[Existing]) -> Answer:
    """Name those that are switched off."""
    found = [entry for entry in entries if entry.entity_id in survey.catalogue.off]
    ends = (survey.records.pause(entry.entity_id)[1] for entry in found)
    notes = (until and survey.words("resumes", until=survey.moment(until)) for until in ends)
    return Answer(
        listing(survey, "paused", [_named(survey, e, note=note) for e, note in zip(found, notes, strict=True)]), found
    )


def never_run(survey: Survey, entries: Sequence[Existing]) -> Answer:
    """Name those that Home Assistant has never seen run."""
    found = [entry for entry in entries if survey.last_run(entry) is None]
    return Answer(listing(survey, "never_run", [survey.names([entry]) for entry in found]), found)


def unused(survey: Survey, entries: Sequence[Existing], length: timedelta | None) -> Answer:
    """Name those that have not run for a month, or for as long as was asked, the longest idle first."""
    length = length or _UNUSED_FOR
    lasts = {entry: last for entry in entries if (last := survey.last_run(entry)) and survey.now - last > length}
    stale = sorted(lasts, key=lasts.__getitem__)
    notes = [
        _named(survey, entry, note=survey.words("last_ran", day=survey.wording.date(lasts[entry].date())))
        for entry in stale
    ]
    never = never_run(survey, entries)
    span = survey.wording.length(int(length.total_seconds()))
    sentences = [survey.say("unused", length=span, names=survey.pack.listed(notes))] * bool(stale) + list(
        never.sentences
    ) * bool(never.about)
    return Answer(sentences or [survey.say("none_unused", length=span)], [*stale, *never.about])
