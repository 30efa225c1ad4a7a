"""Tells of findings and suggestions, and takes up the one that is then asked for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..checkup.findings import BROKEN, CLASHING
from ..checkup.survey import Finding, Survey
from ..dialogue.remarks import command_in
from ..existing.catalogue import Existing
from ..existing.replacing import UnfitError, replaced
from ..suggestions.finding import Suggestion
from ..tagging.tokens import tokenize
from ..upkeep.draft import things_meant
from ..upkeep.finding import Finder, naming, stems_of
from ..upkeep.sentence import Sentence
from .answer import Answer

_KINDS = {"broken": BROKEN, "clashing": CLASHING}


def checked_up(survey: Survey, findings: Sequence[Finding], kind: str, entries: Sequence[Existing]) -> Answer:
    """Tell what is wrong with some automations."""
    ids = {entry.entity_id for entry in entries}
    kinds = _KINDS.get(kind) if len(entries) > 1 else None
    found = [own for own in findings if (kinds is None or own.kind in kinds) and not ids.isdisjoint(own.automations)]
    if not found:
        key = "healthy.one" if len(entries) == 1 else f"healthy.{kind}"
        return Answer(
            [survey.say(key, names=survey.names(entries[:1]), count=len(entries))],
            entries[:1] if len(entries) == 1 else (),
        )
    about = [survey.by_id[own] for own in dict.fromkeys(own for finding in found for own in finding.automations)]
    if len(found) == 1:
        return Answer([found[0].text, survey.say("fix_it", remedy=found[0].remedy)], about, offers=[found[0].id])
    sentences = [
        survey.say("found", count=len(found)),
        *(survey.words("numbered", number=n, text=own.text) for n, own in enumerate(found, 1)),
    ]
    return Answer(sentences, about, closing=survey.say("fix_which"), offers=[own.id for own in found])


def _named_instead(survey: Survey, entry: Existing, gone: str, sentence: Sentence) -> list[str]:
    """Return what a sentence names that could take the place of a missing entity, or of a missing phone."""
    things = survey.home.things
    if gone.startswith("notify."):
        people = [item.value for item in sentence.items if item.kind == "person" and item.value in things]
        people = people or [sentence.context.speaker.person] * any("phone" in span for span in sentence.spans)
        return [
            own
            for person in people[-1:]
            if person
            for own in things[person].handles
            if own.startswith("notify.mobile_app_")
        ]
    fitting = [own for own in things if own.partition(".")[0] == gone.partition(".")[0] and own not in entry.things]
    called = {
        *naming(sentence.whole, entry, sentence.context),
        *((cue.start, cue.start) for cue in sentence.find("one")),
    }
    mentions = [item for item in sentence.items if item.kind == "thing" and all(item.start >= end for _, end in called)]
    return list(
        next(filter(None, (things_meant(item.value, fitting, sentence.context) for item in reversed(mentions))), ())
    )


def as_told(survey: Survey, finding: Finding, sentence: Sentence) -> Finding:
    """Return a finding whose fix uses what the speaker says in the place of what has gone."""
    entry = survey.by_id[finding.automations[0]]
    if finding.kind not in ("dead_entity", "dead_action") or len(finding.entities) != 1:
        return finding
    if len(new := _named_instead(survey, entry, finding.entities[0], sentence)) == 1:
        with suppress(UnfitError):
            if (config := replaced(entry.names, entry.config, {finding.entities[0]: new[0]})) != entry.config:
                words = survey.words("remedy.use", thing=survey.narrator(entry).entity(new[0]))
                return replace(finding, fix=survey.changing(entry, config), remedy=words)
    return finding


def _by_position[T](sentence: Sentence, offered: Sequence[T]) -> list[T]:
    # Word by word, since "the first one" and "the second" are phrases of their own in a request.
    tokens, pack = tokenize(sentence.text, sentence.pack), sentence.pack
    ones = {cue.start for cue in sentence.find("one")} if len(tokens) > 1 else set()
    each = (own.get("ord") or pack.ordinals.get(own.words) or own.get("num") for own in tokens if own.start not in ones)
    places = [int(own) for own in each if own]
    if any(command_in(" ".join(span.words), sentence.pack, ("last",)) for span in sentence.spans):
        places.append(len(offered))
    return [offered[place - 1] for place in dict.fromkeys(places) if 0 < place <= len(offered)]


def meant_among[T: (Finding, Suggestion)](sentence: Sentence, offered: Sequence[T], every: bool) -> list[T]:
    """Return which of some offers a sentence means: by position, by its words, or with `every` all if it says so."""
    said = Finder(sentence).content
    scores = [len(said & stems_of(own.text.replace(".", " "), sentence.pack)) for own in offered]
    best = [own for own, score in zip(offered, scores, strict=True) if score == max(scores) > 0]
    placed = _by_position(sentence, offered)
    if placed and max(scores, default=0) < 2:
        return placed
    whole = any(span.has("all", "everything") for span in sentence.spans) or sentence.find("those", "both")
    return best or (list(offered) if len(offered) == 1 or (every and whole) else [])
