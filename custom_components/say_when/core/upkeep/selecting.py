"""Finds which automations some words mean: one of several, or all of a kind or a place."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Existing
from ..existing.effects import watched_by
from ..model.plan import Tell, all_steps
from ..model.span import Stretch
from ..reading.ranking import Context
from .asking import Asker
from .finding import Finder, closest, stems_of
from .read_backs import summary_of
from .sentence import Item, Sentence

_SAYING_NOTHING = (
    "noun",
    "one",
    "relating",
    "touching",
    "those",
    "both",
    "list",
    "onto",
    "likewise",
    "everywhere",
    "swap",
)
"""The cues that pick no automation out. Any other word must be found in some."""


def which_of(entries: Sequence[Existing], asker: Asker, code: str, or_new: bool) -> Existing | None:
    """Ask which automation is meant. None means a new one."""
    names, wording = [entry.name for entry in entries], wording_for(asker.context)
    labels = [f'"{e.name}"' if names.count(e.name) == 1 else summary_of(e, wording).removesuffix(".") for e in entries]

    def read(text: str) -> int | None:
        finder = Finder(Sentence(text, asker.context))
        best = closest(finder.ranked([entry for entry in entries if finder.is_called(entry)] or entries), margin=0.5)
        return [entry.entity_id for entry in entries].index(best[0]) if len(best) == 1 else None

    return (*entries, None)[asker.choose(code, [*labels, *[wording.pack.say("upkeep.make_new")] * or_new], read)]


@dataclass(slots=True)
class Selection:
    """Some automations, in the home's order."""

    entries: list[Existing] = field(default_factory=list)
    mixed: list[Existing] = field(default_factory=list)
    """Those that fit in passing, and mostly do something else."""
    unfound: list[str] = field(default_factory=list)
    """The words that fit none."""
    naming: list[Stretch] = field(default_factory=list)
    """Where whole names were said."""
    times: list[Stretch] = field(default_factory=list)
    """Where the order says when."""


def acted_on(entry: Existing) -> set[str]:
    """Return the entities that an automation changes in the end, through whatever."""
    effects = entry.effects
    return {own.thing for own in effects if own.thing} - {between for own in effects for between in own.via}


def _fit(entry: Existing, item: Item, finder: Finder) -> str:
    """Return "whole" if an automation is about what a mention means, "partly" if it only touches that, or nothing."""
    search = finder.context.search
    meant = set(item.value.picked) or search.matching(item.value.terms)
    words = {word for term in item.value.terms for word in term.words}
    if words and words <= finder.called_by(entry):
        return "whole"
    acted, watched = acted_on(entry), set(watched_by(entry.config, entry.names))
    things = search.index.home.things
    sensed = all(map(search.index.is_place, item.value.terms)) or not any(
        things[own].kind.commands for own in meant if own in things
    )
    if not (acted & meant or (sensed and watched & meant)):
        return ""
    # To turn off every light at bedtime does not make a routine one of "the garden automations".
    mostly = 2 * len(acted & meant) > len(acted) or len(meant) == 1 or (sensed and watched & meant and watched <= meant)
    return "whole" if mostly or finder.sentence.find("touching") else "partly"


def of_a_kind(text: str, entries: Sequence[Existing], context: Context) -> Selection:
    """Return the automations that fit all that some words say of them. Words that say nothing mean all."""
    finder, found = Finder(Sentence(text, context)), Selection(list(entries))
    sentence = finder.sentence
    mentions = [item for item in finder.items if item.kind in ("thing", "tell")]
    # "The lights and blinds automations" are those of either, and "the kitchen light automations" those of both.
    for item in mentions:
        tells = item.kind == "tell"
        fits = {
            entry: "whole" * any(isinstance(step, Tell) for step in all_steps(entry.plan))
            if tells
            else _fit(entry, item, finder)
            for entry in (*found.entries, *found.mixed)
        }
        found.mixed = [entry for entry, fit in fits.items() if fit == "partly" or (fit and entry in found.mixed)]
        found.entries = [entry for entry in found.entries if fits[entry] == "whole"]
    taken = [(item.start, item.end) for item in mentions]
    taken += [(cue.start, cue.end) for cue in sentence.find(*_SAYING_NOTHING) if not cue.has("told") or cue.has("noun")]
    taken += [
        (span.start, span.end)
        for span in sentence.spans
        if span.has("all", "everything", "ask", "particle", "do", "verb", "question", "num", "only", "there", "have")
        and not span.has("time")
    ]
    for span in (span for span in finder.tokens if not any(a <= span.start < b for a, b in taken)):
        stems = stems_of(word := text[span.start : span.end], finder.pack)
        told = bool(sentence.find("told", within=(span.start, span.end)))
        having = [
            entry
            for entry in found.entries
            if stems <= finder.called(entry) | finder.described_as(entry)
            or (told and any(own.tells for own in entry.effects))
        ]
        if having:
            found.entries, found.mixed = having, found.mixed if not stems else []
        elif stems:
            found.unfound.append(word)
    # "The pump start automation": a verb picks some out only by their names.
    for span in (
        span for span in sentence.spans if "verb" in span and not any(i.start <= span.start < i.end for i in mentions)
    ):
        if not any(own.has("mark", "it") for own in sentence.before(span.start)) and not sentence.find(
            "relating", "touching"
        ):
            found.entries = [
                entry for entry in found.entries if set(span.words) <= finder.called_by(entry)
            ] or found.entries
    return found
