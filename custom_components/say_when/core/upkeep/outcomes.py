"""Works an upkeep request out: which automation, what becomes of it, and how that is read back."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from ..dialogue.remarks import command_in
from ..dialogue.rounds import wording_for
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.acts import switches_itself_off
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import Config, section_key
from ..existing.plans import is_complete
from ..existing.unguarded import is_own
from ..model.change import Change
from ..model.plan import Do, Flash, Govern, Restore, Tell, all_steps
from ..output.aliases import alias_for, is_given_here
from ..output.safeguards import RESTART, after_restart
from ..output.words import Wording
from ..reading.ranking import Context
from ..saved.stock_messages import with_stock_messages
from .asking import Asker, RefusedError
from .editing import edited
from .explanations import explained, listing, moment_in_words, summary_of
from .finding import Finder, closest, naming
from .intents import new_name, whole_verb
from .pauses import pause_in
from .safeguarding import dues_of, safeguarded
from .sentence import Sentence, tidied


def _choose(entries: Sequence[Existing], asker: Asker, code: str, or_new: bool) -> Existing | None:
    """Ask which automation is meant. None means a new one."""
    names, wording = [entry.name for entry in entries], wording_for(asker.context)
    labels = [f'"{e.name}"' if names.count(e.name) == 1 else summary_of(e, wording).removesuffix(".") for e in entries]

    def read(text: str) -> int | None:
        finder = Finder(Sentence(text, asker.context))
        best = closest(finder.ranked([entry for entry in entries if finder.is_called(entry)] or entries), margin=0.5)
        return [entry.entity_id for entry in entries].index(best[0]) if len(best) == 1 else None

    return (*entries, None)[asker.choose(code, [*labels, *[wording.pack.say("upkeep.make_new")] * or_new], read)]


def _wants_new(entries: Sequence[Existing], asker: Asker) -> bool:
    pack = asker.context.search.index.pack
    change = pack.say("upkeep.change_it", name=entries[0].name) if len(entries) == 1 else pack.say("upkeep.change_one")
    choices = ("instead", "afresh")
    return bool(
        asker.choose(
            "edit_or_new",
            [change, pack.say("upkeep.make_new")],
            lambda text: choices.index(said) if (said := command_in(text, pack, choices)) else None,
        )
    )


def base_of(upkeep: UpkeepRequest, entry: Existing) -> Existing:
    """Return an automation without its safeguards, as any earlier remark has left it."""
    return entry.with_config(entry.with_config(upkeep.base).bare if upkeep.base else entry.bare)


def _with_own_alias(before: Existing, config: Config, wording: Wording, taken: Collection[str]) -> Config:
    """Return a changed config with a name that is true of it, unless a person chose the one that it has."""
    alias, plan = str(config.get("alias")), before.with_config(config).plan
    ours = alias == before.config.get("alias") and is_own(before.config) and is_given_here(alias, wording, before.plan)
    if not ours or not is_complete(plan) or not plan.rules or plan.rules == before.plan.rules:
        return config
    return config | {"alias": alias_for(wording, plan, set(taken) - {alias})}


def change_to(after: Config, base: Existing, entry: Existing, context: Context) -> Change:
    """Return the change that gives an automation an edit of its base, with safeguards."""
    after = with_stock_messages(base, after, wording_for(context, brief=False))
    after = _with_own_alias(base, after, wording_for(context, brief=False), context.speaker.shelf.automations.values())
    safe = safeguarded(base.with_config(after), context, is_own(entry.config))
    if after == entry.bare or safe == entry.config:
        raise RefusedError(context.search.index.pack.say("upkeep.same_as_before"))
    return Change("change", entry.entity_id, entry.name, entry.config, safe)


def _edit(upkeep: UpkeepRequest, entry: Existing, asker: Asker) -> Change | None:
    context, pack = asker.context, asker.context.search.index.pack
    base = base_of(upkeep, entry)
    after = edited(base, upkeep.text, asker, may_ask=upkeep.kind != "remark")
    if after is None and upkeep.kind == "remark":
        return None
    if after is None:
        sentence = Sentence(upkeep.text, context)
        if sentence.find("delete", "stopping") and not sentence.find("piece", "source"):
            return Change("delete" if sentence.find("delete") else "pause", entry.entity_id, entry.name, entry.config)

        def read(text: str) -> Change | None:
            verb = whole_verb(text, entry, Sentence(text, context))
            return (
                _whole(verb, text, entry, asker)
                if verb
                else _edit(replace(upkeep, kind="remark", text=text), entry, asker)
            )

        return asker.open(
            "what_change", "action", read, name=entry.name, summary=summary_of(entry, wording_for(context))
        )
    changed = base.with_config(after)
    acts = any(isinstance(step, Do | Flash | Govern | Tell | Restore) for step in all_steps(changed.plan)) or any(
        not p.like and p.section == "actions" and not switches_itself_off(p.node) for p in changed.parts
    )
    if not acts or not after.get(section_key(after, "triggers")):
        sentence = Sentence(upkeep.text, context)
        partly = any("former" in cue for cue in sentence.find("source")) and sentence.find("delete")
        if partly or sentence.find("lifted", "piece"):
            raise RefusedError(pack.say("upkeep.nothing_left", name=entry.name))
        kind = "delete" if sentence.find("delete") else "pause"
        return Change(kind, entry.entity_id, entry.name, entry.config)  # type: ignore[arg-type]
    return change_to(after, base, entry, context)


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


def work_out(upkeep: UpkeepRequest, catalogue: Catalogue, asker: Asker) -> Change | UpkeepRequest | None:
    """Return the change that a request comes to, or the inquiry; None if a new automation is wanted after all."""
    pack = asker.context.search.index.pack
    by_id = {entry.entity_id: entry for entry in catalogue.visible}
    entries = [by_id[entity_id] for entity_id in upkeep.targets if entity_id in by_id]
    if upkeep.kind in ("list", "why", "why_not"):
        return upkeep
    if upkeep.kind == "several":
        raise RefusedError(pack.say("upkeep.one_at_a_time"))
    if upkeep.kind == "undo":
        latest = next(
            (found for found in reversed(catalogue.undoable) if not entries or found.entity_id == entries[0].entity_id),
            None,
        )
        if latest is None:
            raise RefusedError(pack.say("upkeep.nothing_to_undo"))
        return latest
    if not entries:
        raise RefusedError(pack.say("reply.existing"))
    if upkeep.kind == "edit_or_new" and _wants_new(entries, asker):
        return None
    unsettled = len(entries) > 1 or upkeep.unsure
    code, edits = "unfound" if upkeep.unsure else "which", upkeep.kind.startswith("edit")
    entry = _choose(entries, asker, code, or_new=edits) if unsettled else entries[0]
    if entry is None:
        return None
    asker.chosen = entry.entity_id
    if upkeep.kind == "explain":
        return replace(upkeep, targets=(entry.entity_id,))
    return change_of(upkeep, entry, catalogue, asker)


def change_of(upkeep: UpkeepRequest, entry: Existing, catalogue: Catalogue, asker: Asker) -> Change | None:
    """Return what an upkeep request does to the automation that it is about, if anything."""
    pack = asker.context.search.index.pack
    if upkeep.kind == "rename":
        found = new_name(Sentence(upkeep.text, asker.context))
        name = (found and found[1]) or asker.open("new_name", "text", lambda text: tidied(text).rstrip(".") or None)
        return Change("change", entry.entity_id, entry.name, entry.config, entry.config | {"alias": name})
    verb = upkeep.kind if upkeep.kind in ("delete", "pause", "resume") else None
    if upkeep.kind == "remark":
        verb = whole_verb(upkeep.text, entry, Sentence(upkeep.text, asker.context))
    if (
        verb
        and (entry.entity_id in catalogue.off) == (verb == "pause")
        and verb != "delete"
        and pause_in(Sentence(upkeep.text, asker.context)) == (None, None)
    ):
        raise RefusedError(pack.say(f"upkeep.already_{verb}", name=entry.name))
    return _whole(verb, upkeep.text, entry, asker) if verb else _edit(upkeep, entry, asker)


def answered(dialogue: Dialogue, upkeep: UpkeepRequest, catalogue: Catalogue, context: Context) -> Dialogue:
    """End a dialogue with the answer to an inquiry. A "why" is left for the caller, who has the traces."""
    wording = wording_for(context)
    entries = [entry for entity_id in upkeep.targets for entry in catalogue.visible if entry.entity_id == entity_id]
    speech = (
        explained(entries[0], entries[0].entity_id in catalogue.off, wording)
        if upkeep.kind == "explain"
        else listing(entries, catalogue.off, wording)
    )
    return replace(dialogue, status="answered", upkeep=upkeep, speech=speech)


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
    remarks = [_new_shut_offs(entry, change.after, context)] if entry and change.after else []
    speech = " ".join(
        filter(None, [in_words(brief=True), *(own.text for own in dialogue.assumptions), *remarks, closing])
    )
    return replace(
        dialogue,
        status="proposed",
        change=change,
        summary=in_words(brief=False),
        speech=speech,
        closing=closing,
        questions=(),
    )
