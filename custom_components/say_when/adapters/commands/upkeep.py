"""The commands about automations that are already there."""

import asyncio
from functools import partial

import probatio
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv

from ...core.dialogue.rounds import wording_for
from ...core.model.change import Change
from ...core.narration.story import story_of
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
    story = await call.dialogues.index.async_think(partial(story_of, entry, wording, True, not call.caller.is_admin))
    return {"summary": worded(story.whole(wording.pack), wording.pack), "complete": story.complete}


async def _async_reverse(call: Call, change: Change, key: str) -> Result:
    ids = await asyncio.shield(call.dialogues.changes.async_apply(change, call.caller.key))
    name = worded(change.name, (await call.dialogues.index.async_get()).pack)
    return {"entity_id": ids[-1], "name": name, key: change.undoes} | ({"automations": ids} if ids[1:] else {})


async def _async_undo(call: Call) -> Result:
    undoable = (await call.dialogues.proposals.async_catalogue(call.caller)).undoable
    wanted = (
        own
        for own in reversed(undoable)
        if call.data.get("entity_id") in (None, *(p.entity_id for p in (own, *own.parts)))
    )
    if (change := next(wanted, None)) is None:
        raise invalid("nothing_to_undo")
    return await _async_reverse(call, change, "undone")


async def _async_redo(call: Call) -> Result:
    if not (redoable := (await call.dialogues.proposals.async_catalogue(call.caller)).redoable):
        raise invalid("nothing_to_redo")
    return await _async_reverse(call, redoable[-1], "redone")


UPKEEP = {
    "explain": Command(
        _async_explain, {probatio.Required("entity_id"): cv.entity_id, probatio.Optional("language"): cv.string}
    ),
    "undo": Command(_async_undo, {probatio.Optional("entity_id"): cv.entity_id}),
    "redo": Command(_async_redo),
}
