"""Holds the dialogue of a draft about a saved automation's meaning, and turns its proposal into a change."""

from dataclasses import replace

from ..account.contents import contents_of
from ..account.ledger import Account
from ..bridge.revisions import clauses_of
from ..dialogue.rounds import decline, wording_for
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from ..model.memory import Recall
from ..reading.ranking import Context, resolve
from ..saved.lifting import lifted
from ..saved.origins import TangledError
from ..saved.writing import written_back
from .accounting import contents_in
from .asking import RefusedError
from .outcomes import base_of, change_to
from .read_backs import proposal


def without_habits(context: Context) -> Context:
    """Return a context in which nothing is filled in by habit: that would be in the plan, and not in the meaning."""
    return replace(context, recall=Recall())


def as_draft(dialogue: Dialogue, upkeep: UpkeepRequest, entry: Existing, context: Context) -> Dialogue | None:
    """Return a dialogue whose draft is an automation as it stands, unless that is of no known shape."""
    base = base_of(upkeep, entry)
    try:
        meaning = lifted(base.config, base.names, context) if base.parts else None
    except TangledError:
        return None
    if meaning is None:
        return None
    reading = resolve(clauses_of(meaning), replace(context, draft=meaning))
    return Dialogue(
        dialogue.request,
        dialogue.asked_at,
        dialogue.settings,
        clauses=reading.clauses,
        draft=meaning,
        reading=reading,
        upkeep=replace(upkeep, targets=(entry.entity_id,), chosen=entry.entity_id, seen=entry.config),
        account=Account().granting(contents_in(base) | contents_of(reading.plan, base.names.home)),
    )


def concluded(dialogue: Dialogue, catalogue: Catalogue, context: Context) -> Dialogue:
    """Return a dialogue as it is, unless it would propose such a draft: that is written back, and read as a change."""
    upkeep, meaning, wording = dialogue.upkeep, dialogue.draft, wording_for(context)
    if upkeep is None or upkeep.seen is None or meaning is None or dialogue.status != "proposed":
        return dialogue
    dialogue, say = replace(dialogue, draft=None, reading=None), wording.pack.say
    now = next((entry for entry in catalogue.visible if entry.entity_id == upkeep.chosen), None)
    if now is None:
        return decline(dialogue, say("reply.existing"), wording)
    # The nodes are of the config as it was. If that has been edited since, saving refuses the change.
    entry = now.with_config(upkeep.seen)
    base = base_of(upkeep, entry)
    try:
        change = change_to(written_back(meaning, base.config, base.names, context), base, entry, context)
    except (TangledError, RefusedError) as error:
        return decline(dialogue, str(error) or say("upkeep.too_tangled"), wording)
    proposed = proposal(dialogue, change, catalogue, context)
    return replace(proposed, speech=f"{say('assisted.helped')} {proposed.speech}") if dialogue.helped else proposed
