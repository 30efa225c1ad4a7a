"""The commands about automations that are already there."""

import asyncio

import probatio
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv

from ...core.dialogue.rounds import wording_for
from ...core.existing.plans import is_complete
from ...core.upkeep.explanations import summary_of
from ..saving.checks import invalid
from ..saving.seals import worded
from .command import Call, Command, Result


async def _async_explain(call: Call) -> Result:
    catalogue = await call.dialogues.proposals.async_catalogue(call.caller)
    entry = next((entry for entry in catalogue.entries if entry.entity_id == call.data["entity_id"]), None)
    if entry is None:
        raise invalid("unknown_automation", entity_id=call.data["entity_id"])
    if entry.entity_id in catalogue.hidden:
        raise Unauthorized(context=call.context, entity_id=entry.entity_id)
    context = await call.dialogues.async_context(call.caller, call.dialogues.known_language(call.data.get("language")))
    wording = wording_for(context, brief=False)
    return {"summary": worded(summary_of(entry, wording), wording.pack), "complete": is_complete(entry.plan)}


async def _async_undo(call: Call) -> Result:
    undoable = (await call.dialogues.proposals.async_catalogue(call.caller)).undoable
    change = next((own for own in reversed(undoable) if call.data.get("entity_id") in (None, own.entity_id)), None)
    if change is None:
        raise invalid("nothing_to_undo")
    entity_id = await asyncio.shield(call.dialogues.changes.async_apply(change, call.caller.key))
    name = worded(change.name, (await call.dialogues.index.async_get()).pack)
    return {"entity_id": entity_id, "name": name, "undone": change.undoes}


UPKEEP = {
    "explain": Command(
        _async_explain, {probatio.Required("entity_id"): cv.entity_id, probatio.Optional("language"): cv.string}
    ),
    "undo": Command(_async_undo, {probatio.Optional("entity_id"): cv.entity_id}),
}
