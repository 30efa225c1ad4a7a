"""A change in words, before it is made."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from ..dialogue.rounds import wording_for
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import Config
from ..model.change import Change
from ..model.values import HOUR, Clock
from ..narration.story import Narrator, story_of
from ..output.safeguards import RESTART, after_restart
from ..output.words import Wording
from ..reading.ranking import Context
from .safeguarding import dues_of

_MOST_TOLD = 2
"""Of more changed automations than this, speech gives only the names."""


def summary_of(entry: Existing, wording: Wording) -> str:
    """Return what an automation does. Others than its owner hear read-backs too, so no token is in it."""
    return story_of(entry, wording, discreet=True).text


def moment_in_words(moment: datetime, wording: Wording) -> str:
    """Return a day and a time."""
    day = (
        wording.pack.say("date.yesterday") if (wording.today - moment.date()).days == 1 else wording.date(moment.date())
    )
    return wording.pack.say(
        "upkeep.moment", day=day, time=wording.point(Clock(moment.hour * HOUR + moment.minute * 60))
    )


def quoted_names(names: Sequence[str], wording: Wording) -> str:
    """Return a list of automations by name."""
    return wording.pack.listed([wording.pack.say("step.text", text=name) for name in names])


def _new_shut_offs(entry: Existing, after: Config, context: Context) -> str:
    """Say what a restart will turn off early once a change is made, and does not now."""
    restarts = [
        any(own.get("id") in (RESTART, "restart") for own in c.get("triggers", ())) for c in (entry.config, after)
    ]
    changed, wording = entry.with_config(after), wording_for(context)
    known = {due.step for due in dues_of(entry, context) if due.early or due.whenever} if restarts[0] else set()
    dues = [due for due in dues_of(changed, context) if due.step not in known] if restarts[1] else []
    old = after_restart(wording, entry.plan, [])
    return " ".join(said for said in after_restart(wording, changed.plan, dues) if said not in old)


def _times(change: Change, wording: Wording) -> tuple[str, dict[str, str | None]]:
    """Return which wording a pause, a resumption or a deletion has, and its moments."""
    start, until = (
        own and moment_in_words(datetime.fromisoformat(own), wording) for own in (change.start, change.until)
    )
    return "pause_from" if start else "pause_until" if until else change.kind, {"start": start, "until": until}


def _one(change: Change, entry: Existing | None, wording: Wording) -> str:
    say = wording.pack.say
    if change.kind in ("undo", "redo"):
        if change.parts:
            return say(f"upkeep.{change.kind}.several", names=quoted_names([own.name for own in change.parts], wording))
        return say(f"upkeep.{change.kind}.{change.undoes}", name=change.name)
    if change.kind == "run" and entry:
        deeds = Narrator(entry.names, wording, discreet=True).deeds(entry, change.trigger)
        return say("upkeep.run", name=change.name, summary=deeds)
    if change.after is None or entry is None:
        story, (key, times) = entry and story_of(entry, wording, discreet=True), _times(change, wording)
        told = (story.gist if wording.brief and story.gist else story.text) if story else ""
        return say(f"upkeep.{key}", name=change.name, summary=told, **times)
    before, after = summary_of(entry, wording), summary_of(changed := entry.with_config(change.after), wording)
    key = "change" if after != before else "rename" if changed.name != entry.name else "change_unseen"
    return say(
        f"upkeep.{'copy' if change.kind == 'copy' else key}",
        name=change.name,
        before=before,
        after=after,
        new=changed.name,
    )


def _in_words(change: Change, catalogue: Catalogue, wording: Wording) -> str:
    entries, texts = {entry.entity_id: entry for entry in catalogue.entries}, []
    if change.kind != "several":
        return _one(change, entries.get(change.entity_id), wording)
    for (kind, *_), alike in groupby(
        sorted(change.parts, key=lambda own: own.kind), lambda own: (own.kind, own.start, own.until)
    ):
        parts = list(alike)
        if len(parts) == 1 or (kind == "change" and (len(parts) <= _MOST_TOLD or not wording.brief)):
            texts += [_one(own, entries.get(own.entity_id), wording) for own in parts]
        else:
            (key, times), names = _times(parts[0], wording), quoted_names([own.name for own in parts], wording)
            texts.append(wording.pack.say(f"upkeep.many.{key}", count=len(parts), names=names, **times))
    return " ".join(texts)


def proposal(dialogue: Dialogue, change: Change, catalogue: Catalogue, context: Context) -> Dialogue:
    """Read a change back, as before and after."""
    entries = {entry.entity_id: entry for entry in catalogue.entries}
    closing = context.search.index.pack.say(f"upkeep.propose.{change.kind}")
    changed = (own for own in change.each if own.kind == "change" and own.entity_id in entries)
    remarks = [_new_shut_offs(entries[own.entity_id], own.after or {}, context) for own in changed]
    told = [_in_words(change, catalogue, wording_for(context)), *(own.text for own in dialogue.assumptions), *remarks]
    return replace(
        dialogue,
        status="proposed",
        change=change,
        summary=_in_words(change, catalogue, wording_for(context, brief=False)),
        speech=" ".join(filter(None, [*told, closing])),
        closing=closing,
        questions=(),
    )
