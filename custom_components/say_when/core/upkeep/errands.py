"""Decides whether a sentence is an errand about existing automations, and works the errand out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ..dialogue.remarks import command_in
from ..dialogue.rounds import wording_for
from ..dialogue.state import Dialogue, Errand
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import section_key
from ..model.change import Change
from ..model.plan import Do, Flash, Restore, Tell, all_steps
from ..resolve.ranking import Context
from .accounts import explained, listing, moment_in_words, summary_of
from .asking import Asker, RefusedError, UnansweredError
from .draft import things_meant
from .editing import edited
from .finding import Finder, naming
from .intents import inquiry_in, new_name, nouns_in, whole_verb
from .pauses import pause_in
from .sentence import Sentence, tidied

_MARGIN = 1.0
_LEAST_UNNAMED = 2.0
_ASKS = 1.5
_MOST_TRIED = 4
_MOST_OFFERED = 12


def _can_edit(entry: Existing, sentence: Sentence) -> float:
    """Return how well a sentence works as a change to an automation."""
    try:
        return 2.0 if edited(entry, sentence.whole, Asker(sentence.context, []), may_ask=False) else 0
    except UnansweredError as open_:
        return 0.5 if open_.question.about.wants == "rephrase" else _ASKS
    except RefusedError:
        return 1.0


def _closest(ranked: Sequence[tuple[float, Existing]], margin: float = _MARGIN) -> tuple[str, ...]:
    best = max((score for score, _ in ranked), default=0)
    return tuple(
        entry.entity_id for score, entry in sorted(ranked, key=lambda found: -found[0]) if score > best - margin
    )[:_MOST_OFFERED]


def _inquiry(kind: str, sentence: Sentence, catalogue: Catalogue) -> Errand | None:
    finder, context = Finder(sentence), sentence.context
    ranked = finder.ranked(catalogue.visible)
    spoken_of = bool(sentence.find("noun", "told", "plural")) or any(finder.names(entry) for _, entry in ranked)
    mentions = [item.value for item in sentence.items if item.kind == "thing"]
    acts = kind.startswith("why") or (
        any(span.has("verb", "do") for span in sentence.spans)
        and not any("mark" in s or "happen" in s for s in sentence.spans)
    )
    if (
        kind == "explain"
        and not mentions
        and not ranked
        and catalogue.latest
        and any("it" in s for s in sentence.spans)
    ):
        return Errand(kind, sentence.whole, targets=(catalogue.latest,))
    if any(finder.names(entry) for _, entry in ranked) or (kind == "explain" and spoken_of):
        return Errand(kind if kind != "list" else "explain", sentence.whole, targets=_closest(ranked))
    fitting = [
        (score, entry)
        for score, entry in ranked
        if (
            any(things_meant(ref, entry.acts_on if acts else entry.things, context) for ref in mentions)
            if mentions and not (spoken_of and kind.startswith("why"))
            else score >= _LEAST_UNNAMED
        )
    ]
    if (
        kind == "list"
        and spoken_of
        and not mentions
        and not fitting
        and not any(item.kind != "person" for item in sentence.items)
    ):
        return Errand(kind, sentence.whole, targets=tuple(entry.entity_id for entry in catalogue.visible))
    known = any(context.search.matching(ref.terms) or ref.picked for ref in mentions)
    if not fitting and not (
        spoken_of
        or (known and kind == "list" and acts and not sentence.find("plural") and sentence.cues[0].words[0] != "show")
    ):
        return None
    targets = _closest(fitting, margin=2 if mentions else _MARGIN)
    things = {i for _, entry in fitting for ref in mentions for i in things_meant(ref, entry.acts_on, context)}
    return Errand(kind if kind != "explain" else "list", sentence.whole, targets=targets, things=tuple(sorted(things)))


def _undoing(sentence: Sentence, catalogue: Catalogue) -> Errand | None:
    cue = next(iter(sentence.find("undo")), None)
    if cue is None or not all(span.has("filler", "joint", "ask", "not") for span in sentence.before(cue.start)):
        return None
    rest = sentence.between(cue.end, len(sentence.text))
    about = bool(sentence.find("last_change", "noun"))
    if not about and (
        not catalogue.undoable or not all(span.has("it", "det", "filler", "joint", "ask") for span in rest)
    ):
        return None
    named = _closest(Finder(sentence).ranked(catalogue.visible))
    return Errand("undo", sentence.whole, targets=named[:1] if len(named) == 1 else ())


def _is_whole(fresh: Dialogue) -> bool:
    """Return whether a sentence is a whole request for a new automation, with no word left over."""
    gaps = fresh.reading.ambiguities if fresh.reading and fresh.is_open else None
    return gaps is not None and not any(
        a.wants in ("rephrase", "trigger", "action") or a.code.startswith(("missing", "what", "ignored")) for a in gaps
    )


def _overlaps(fresh: Dialogue, entry: Existing) -> bool:
    """Return whether a new automation would act on what an existing one does, or tell of what that watches."""
    things = {entity_id for ids in fresh.reading.things.values() for entity_id in ids} if fresh.reading else set()
    return bool(things) and things <= entry.things


def _unnamed_edit(sentence: Sentence, fresh: Dialogue, entry: Existing, works: float) -> str | None:
    """Return edit, or edit_or_new, if a sentence that speaks of no automation is about one all the same."""
    contrast = any(cue.has("swap", "shift", "old") and cue.has("amend", "bare") for cue in sentence.cues)
    standing = any("standing" in cue and "stopping" not in cue and "bare" not in cue for cue in sentence.cues)
    if fresh.status == "passed_on":
        # A command for now is never taken for a change: "stop the sprinklers", "make the lamp blue".
        ceasing = any(
            s.get("form") == "ing"
            for cue in sentence.find("stopping")
            for s in sentence.between(cue.end, len(sentence.text))[:1]
        )
        valued = any(cue.get("slot") in ("point", "length", "limit", "days") for cue in sentence.cues)
        lasting = standing or ceasing or (contrast and not sentence.context.earlier)
        return "edit" if (lasting and works) or (valued and sentence.find("amend", "standing", "edit")) else None
    if not _is_whole(fresh):
        cued = sentence.find("amend", "standing", "strip", "only", "add", "old", "shift", "regardless", "anytime")
        return "edit" if (works and cued) or sentence.find("amend") else None
    if works < _ASKS:
        return None
    if contrast or any(
        cue.has("edit") and cue.has("amend", "negative") and not cue.has("add") for cue in sentence.cues
    ):
        return "edit"
    doubted = bool(fresh.rivals) or any(clause.role == "aside" for clause in fresh.clauses)
    return "edit_or_new" if (doubted or _overlaps(fresh, entry)) and (standing or sentence.find("only", "add") or (doubted and sentence.find("edit"))) else None


def errand_in(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> Errand | None:
    """Return the errand that a sentence is. `fresh` is what it comes to as a new request."""
    if found := _undoing(sentence, catalogue):
        return found
    if kind := inquiry_in(sentence):
        return _inquiry(kind, sentence, catalogue)
    text, renaming, noun = sentence.whole, new_name(sentence), bool(nouns_in(sentence, "noun"))
    finder = Finder(Sentence(text[: renaming[0]], sentence.context) if renaming else sentence)
    ranked = finder.ranked(catalogue.visible)
    named = any(finder.names(entry) for _, entry in ranked[:_MOST_TRIED])
    latest = next((entry for entry in catalogue.visible if entry.entity_id == catalogue.latest), None)
    pronoun = any("it" in span for span in sentence.spans)
    if (
        latest
        and pronoun
        and not named
        and not _is_whole(fresh)
        and (not ranked or ranked[0][0] < _LEAST_UNNAMED or ranked[0][1] is latest)
    ):
        ranked, named = (
            [(_LEAST_UNNAMED, latest)],
            bool(sentence.find("amend", "delete", "pause", "resume", "rename", "only", "add", "edit")),
        )
    if not ranked:
        everything = tuple(entry.entity_id for entry in catalogue.visible[:_MOST_OFFERED])
        verb = whole_verb(text, catalogue.visible[0], sentence) if everything else None
        return Errand(verb or "edit", text, targets=everything, unsure=True) if noun and not _is_whole(fresh) else None
    if renaming and (noun or named or "weak" not in sentence.find("rename")[0]):
        return Errand("rename", text, targets=_closest(ranked))
    told = bool(nouns_in(sentence, "told", "one")) and bool(
        sentence.find("amend", "strip", "pause", "resume", "edit", "only", "piece", "out", "negative")
    )
    verb = whole_verb(text, ranked[0][1], sentence)
    lasting = fresh.status != "passed_on" and not _is_whole(fresh)
    if verb and (
        noun
        or named
        or told
        or (verb == "pause" and lasting)
        or (verb == "delete" and not _is_whole(fresh) and sentence.find("standing", "amend"))
    ):
        return Errand(verb, text, targets=_closest(ranked, margin=1.5 * _MARGIN))
    tried = [(score, _can_edit(entry, sentence), entry) for score, entry in ranked[:_MOST_TRIED]]
    score, works, entry = max(tried, key=lambda found: found[0] + found[1])
    targets = _closest([(fit + edit, own) for fit, edit, own in tried])
    # A name that is made of ordinary words can be said without being meant: "turn the porch light on".
    asked = sentence.find("amend", "excess", "shift", "standing", "strip", "add", "only") or any(
        "vague" in s or s.has("comparative") or s.get("verb") in ("dim", "brighten") for s in sentence.spans
    )
    meant = (
        named
        and (works or asked)
        and (fresh.status != "passed_on" or asked)
        and (not _is_whole(fresh) or not _overlaps(fresh, entry) or asked)
    )
    if noun or meant or (told and (works or not _is_whole(fresh))):
        return Errand("edit", text, targets=targets)
    kind = _unnamed_edit(sentence, fresh, entry, works) if score >= _LEAST_UNNAMED else None
    return Errand(kind, text, targets=targets) if kind else None


def _choose(entries: Sequence[Existing], asker: Asker, code: str) -> Existing:
    names = [entry.name for entry in entries]
    wording = wording_for(asker.context)
    labels = [f'"{e.name}"' if names.count(e.name) == 1 else summary_of(e, wording).removesuffix(".") for e in entries]

    def read(text: str) -> int | None:
        closest = _closest(Finder(Sentence(text, asker.context)).ranked(entries), margin=0.5)
        return [entry.entity_id for entry in entries].index(closest[0]) if len(closest) == 1 else None

    return entries[asker.choose(code, labels, read)]


def _edit(errand: Errand, entry: Existing, asker: Asker) -> Change | None:
    context, pack = asker.context, asker.context.search.index.pack
    base = entry.with_config(errand.base) if errand.base else entry
    after = edited(base, errand.text, asker, may_ask=errand.kind != "remark")
    if after is None and errand.kind == "remark":
        return None
    if after is None:
        sentence = Sentence(errand.text, context)
        if sentence.find("delete", "stopping") and not sentence.find("piece", "source"):
            return Change("delete" if sentence.find("delete") else "pause", entry.entity_id, entry.name, entry.config)

        def read(text: str) -> Change | None:
            verb = whole_verb(text, entry, Sentence(text, context))
            return (
                _whole(verb, text, entry, asker)
                if verb
                else _edit(replace(errand, kind="remark", text=text), entry, asker)
            )

        return asker.open(
            "what_change", "action", read, name=entry.name, summary=summary_of(entry, wording_for(context))
        )
    changed = base.with_config(after)
    acts = any(isinstance(step, Do | Flash | Tell | Restore) for step in all_steps(changed.plan)) or any(
        not p.like and p.section == "actions" for p in changed.parts
    )
    if not acts or not after.get(section_key(after, "triggers")):
        kind = "delete" if Sentence(errand.text, context).find("delete") else "pause"
        return Change(kind, entry.entity_id, entry.name, entry.config)  # type: ignore[arg-type]
    if after == entry.config:
        raise RefusedError(pack.say("upkeep.same_as_before"))
    return Change("change", entry.entity_id, entry.name, entry.config, after)


def _whole(verb: str, text: str, entry: Existing, asker: Asker) -> Change:
    context = asker.context
    if verb != "pause":
        return Change("delete" if verb == "delete" else "resume", entry.entity_id, entry.name, entry.config)
    stretch = pause_in(Sentence(text, context, naming(text, entry, context)))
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
    return Change("pause", entry.entity_id, entry.name, entry.config, start=start, until=end)


def work_out(errand: Errand, catalogue: Catalogue, asker: Asker) -> Change | Errand | None:
    """Return the change that an errand comes to, or the inquiry; None if a new automation is wanted after all."""
    pack = asker.context.search.index.pack
    by_id = {entry.entity_id: entry for entry in catalogue.visible}
    entries = [by_id[entity_id] for entity_id in errand.targets if entity_id in by_id]
    if errand.kind in ("list", "why", "why_not"):
        return errand
    if errand.kind == "undo":
        latest = next(
            (found for found in reversed(catalogue.undoable) if not entries or found.entity_id == entries[0].entity_id),
            None,
        )
        if latest is None:
            raise RefusedError(pack.say("upkeep.nothing_to_undo"))
        return latest
    if not entries:
        raise RefusedError(pack.say("reply.existing"))
    entry = (
        _choose(entries, asker, "unfound" if errand.unsure else "which")
        if len(entries) > 1 or errand.unsure
        else entries[0]
    )
    if errand.kind == "explain":
        return replace(errand, targets=(entry.entity_id,))
    if errand.kind == "edit_or_new":
        labels = [pack.say("upkeep.change_it", name=entry.name), pack.say("upkeep.make_new")]
        if asker.choose(
            "edit_or_new",
            labels,
            lambda text: (
                1 if Sentence(text, asker.context).find("new") else 0 if command_in(text, pack, ("instead",)) else None
            ),
        ):
            return None
    if errand.kind == "rename":
        found = new_name(Sentence(errand.text, asker.context))
        name = (found and found[1]) or asker.open("new_name", "text", lambda text: tidied(text).rstrip(".") or None)
        return Change("change", entry.entity_id, entry.name, entry.config, entry.config | {"alias": name})
    verb = errand.kind if errand.kind in ("delete", "pause", "resume") else None
    if errand.kind == "remark":
        verb = whole_verb(errand.text, entry, Sentence(errand.text, asker.context))
    if (
        verb
        and (entry.entity_id in catalogue.off) == (verb == "pause")
        and verb != "delete"
        and pause_in(Sentence(errand.text, asker.context)) == (None, None)
    ):
        raise RefusedError(pack.say(f"upkeep.already_{verb}", name=entry.name))
    return _whole(verb, errand.text, entry, asker) if verb else _edit(errand, entry, asker)


def answered(dialogue: Dialogue, errand: Errand, catalogue: Catalogue, context: Context) -> Dialogue:
    """End a dialogue with the answer to an inquiry. A "why" is left for the caller, who has the traces."""
    wording = wording_for(context)
    entries = [entry for entity_id in errand.targets for entry in catalogue.visible if entry.entity_id == entity_id]
    speech = (
        explained(entries[0], entries[0].entity_id in catalogue.off, wording)
        if errand.kind == "explain"
        else listing(entries, catalogue.off, wording)
    )
    return replace(dialogue, status="answered", errand=errand, speech=speech)


def proposal(dialogue: Dialogue, change: Change, catalogue: Catalogue, context: Context) -> Dialogue:
    """Read a change back, as before and after."""
    entry = next((entry for entry in catalogue.entries if entry.entity_id == change.entity_id), None)

    def in_words(brief: bool) -> str:
        wording = wording_for(context, brief)
        say, before = wording.pack.say, summary_of(entry, wording) if entry else ""
        if change.kind == "undo":
            return say(f"upkeep.undo.{change.undoes}", name=change.name)
        if change.after is None or entry is None:
            start, until = (
                when and moment_in_words(datetime.fromisoformat(when), wording) for when in (change.start, change.until)
            )
            key: str = "pause_from" if start else "pause_until" if until else change.kind
            return say(f"upkeep.{key}", name=change.name, summary=before, start=start, until=until)
        after = summary_of(changed := entry.with_config(change.after), wording)
        key = "change" if after != before else "rename" if changed.name != entry.name else "change_unseen"
        return say(f"upkeep.{key}", name=change.name, before=before, after=after, new=changed.name)

    closing = context.search.index.pack.say(f"upkeep.propose.{change.kind}")
    speech = f"{in_words(brief=True)} {closing}"
    return replace(
        dialogue,
        status="proposed",
        change=change,
        summary=in_words(brief=False),
        speech=speech,
        closing=closing,
        questions=(),
    )
