"""Works an upkeep request out: which automation, what becomes of it, and how that is read back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..dialogue.remarks import command_in
from ..dialogue.rounds import wording_for
from ..dialogue.state import UpkeepRequest
from ..existing.acts import switches_itself_off
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import Config, section_key
from ..existing.plans import is_complete
from ..existing.unguarded import is_own
from ..model.change import Change
from ..model.plan import Do, Flash, Govern, Restore, Tell, all_steps
from ..output.aliases import alias_for, is_given_here
from ..output.words import Wording
from ..reading.ranking import Context
from ..saved.stock_messages import with_stock_messages
from .asking import Asker, RefusedError
from .copying import copy_of
from .editing import edited
from .finding import naming
from .inputs import with_input
from .intents import new_name, whole_verb
from .pauses import pause_in
from .read_backs import summary_of
from .running import run_of
from .safeguarding import safeguarded
from .selecting import which_of
from .sentence import Sentence, tidied
from .several import as_one, pause_of
from .subjects import ANSWERED, OF_ONE
from .swapping import swapped_everywhere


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
    after = with_input(base, upkeep.text, asker) or edited(base, upkeep.text, asker, may_ask=upkeep.kind != "remark")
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
    if verb != "pause":
        return Change("delete" if verb == "delete" else "resume", entry.entity_id, entry.name, entry.config)
    start, end = pause_of(Sentence(text, asker.context, naming(text, entry, asker.context)), asker)
    return Change("pause", entry.entity_id, entry.name, entry.config, start=start, until=end)


def work_out(upkeep: UpkeepRequest, catalogue: Catalogue, asker: Asker) -> Change | UpkeepRequest | None:
    """Return the change that a request comes to, or the inquiry; None if a new automation is wanted after all."""
    pack = asker.context.search.index.pack
    by_id = {entry.entity_id: entry for entry in catalogue.visible}
    entries = [by_id[entity_id] for entity_id in upkeep.targets if entity_id in by_id]
    if upkeep.kind in ANSWERED and not (upkeep.kind in OF_ONE and (len(entries) != 1 or upkeep.unsure)):
        return upkeep
    if upkeep.kind.endswith("_many"):
        return as_one(upkeep, catalogue, asker)
    if upkeep.kind == "swap":
        return swapped_everywhere(upkeep.text, catalogue, asker)
    if upkeep.kind == "redo":
        if not catalogue.redoable:
            raise RefusedError(pack.say("upkeep.nothing_to_redo"))
        return catalogue.redoable[-1]
    if upkeep.kind == "undo":
        latest = next(
            (
                found
                for found in reversed(catalogue.undoable)
                if not entries or entries[0].entity_id in {own.entity_id for own in (found, *found.parts)}
            ),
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
    entry = which_of(entries, asker, code, or_new=edits) if unsettled else entries[0]
    if entry is None:
        return None
    asker.chosen = entry.entity_id
    if upkeep.kind in ANSWERED:
        return replace(upkeep, targets=(entry.entity_id,), unsure=False)
    if upkeep.kind == "copy":
        return copy_of(entry, upkeep.text, catalogue, asker)
    if upkeep.kind == "run":
        return run_of(entry, upkeep.text, asker)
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
