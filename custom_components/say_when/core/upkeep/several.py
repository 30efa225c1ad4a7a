"""Pauses, resumes or deletes several automations as one change."""

from dataclasses import replace

from ..dialogue.remarks import without_leads
from ..dialogue.rounds import wording_for
from ..dialogue.state import UpkeepRequest
from ..existing.catalogue import Catalogue
from ..model.change import Change, ChangeKind
from ..reading.ranking import Context
from .asking import Asker, RefusedError
from .finding import LEAST_UNNAMED, Finder, closest
from .orders import selected
from .pauses import pause_in
from .qualifiers import conditions, denials, refuse_any, words_from
from .read_backs import quoted_names
from .sentence import Sentence

_KINDS: dict[str, ChangeKind] = {"pause_many": "pause", "resume_many": "resume", "delete_many": "delete"}
_MOST_SPARED = 6


def pause_of(sentence: Sentence, asker: Asker) -> tuple[str | None, str | None]:
    """Return when a pause starts and ends, asking if that is said in a way that cannot be used."""
    context, stretch = asker.context, pause_in(sentence)
    if stretch is None or (stretch[1] and stretch[1] <= context.asked_at):
        until = context.search.index.pack.say("upkeep.until")
        stretch = asker.open(
            "until",
            "time",
            lambda reply: next(
                (s for t in (reply, f"{until} {reply}")[::-1] if (s := pause_in(Sentence(t, context))) and s[1]), None
            ),
        )
    start, end = (moment.isoformat() if moment else None for moment in stretch)
    return start, end


def as_one(upkeep: UpkeepRequest, catalogue: Catalogue, asker: Asker) -> Change:
    """Return the change that an order for several comes to. What it leaves out is said beside it."""
    kind, wording = _KINDS[upkeep.kind], wording_for(asker.context)
    found, say = selected(upkeep.text, catalogue, asker), wording.pack.say
    sentence = Sentence(upkeep.text, asker.context, found.naming)
    start, until = pause_of(sentence, asker) if kind == "pause" else (None, None)
    refuse_any(sentence, (at for at, _ in found.times if not until))
    asker.remarks += [
        say("upkeep.not_used", words=words_from(sentence, at))
        for at in conditions(sentence, (0, len(sentence.text)))[:1]
        if not until
    ]
    paused_only = kind == "resume"
    # One that is off already would be switched on at the end of a timed pause.
    entries = [e for e in found.entries if (e.entity_id in catalogue.off) == paused_only or kind == "delete"]
    unfound = wording.pack.listed([say("step.text", text=words) for words in found.unfound])
    if not entries:
        reason = "unfound_words" if unfound else f"all_already_{kind}" if found.entries and kind != "delete" else "none"
        raise RefusedError(say(f"upkeep.{reason}", words=unfound))
    asker.remarks += [say("upkeep.unfound_words", words=unfound)] if unfound else []
    if mixed := [entry.name for entry in found.mixed if (entry.entity_id in catalogue.off) == paused_only]:
        names = quoted_names(mixed, wording) if len(mixed) <= _MOST_SPARED else say("name.more", count=len(mixed))
        asker.remarks.append(say("upkeep.mixed", names=names))
    return Change.together([Change(kind, e.entity_id, e.name, e.config, start=start, until=until) for e in entries])


def amended(change: Change, text: str, catalogue: Catalogue, context: Context) -> Change | None:
    """Return several changes without one that a remark takes out, with one that it adds, or to another time."""
    sentence, first = Sentence(text, context), change.each[0]
    if change.deed == "pause" and (stretch := pause_in(sentence)) and stretch[1] and stretch[1] > context.asked_at:
        start, until = (moment.isoformat() if moment else None for moment in stretch)
        change = Change.together([replace(own, start=start, until=until) for own in change.each])
        if not (sentence.find("sparing", "keep", "strip", "add") or denials(sentence, (0, len(text)))):
            return change
        first = change.each[0]
    # "Don't forget the hall one" takes nothing out.
    if any(sentence.last_before(cue.start).has("not", "never") for cue in sentence.find("strip", "delete")):
        return None
    drops = bool(
        sentence.find("sparing", "negative", "keep", "strip", "lifted")
        or without_leads(text, sentence.pack, "remove").leads
    )
    have = {own.entity_id for own in change.each}
    among = [entry for entry in catalogue.visible if (entry.entity_id in have) == drops or sentence.find("only")]
    ranked = [own for own in Finder(sentence).ranked(among) if own[0] >= LEAST_UNNAMED]
    if len(meant := closest(ranked, margin=0.5)) != 1:
        return None
    if meant[0] in have:
        left = [own for own in change.each if (own.entity_id == meant[0]) != drops]
        return Change.together(left) if left else None
    entry = ranked[0][1]
    if drops or change.deed == "change" or not sentence.find("add"):
        return None
    return Change.together([change, replace(first, entity_id=entry.entity_id, name=entry.name, before=entry.config)])
