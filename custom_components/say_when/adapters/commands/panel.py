"""The websocket commands that fill the panel."""

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry

from ...const import AUTOMATION_ID_PREFIX
from ...core.dialogue import views
from ...core.dialogue.rounds import wording_for
from ...core.language.pack import DEFAULT_LANGUAGE
from ..saving.checks import invalid
from ..saving.seals import worded
from ..sessions.permissions import async_may_read
from .command import SESSION, Call, Command, Result


async def _async_get_overview(call: Call) -> Result:
    dialogues, caller = call.dialogues, call.caller
    catalogue = await dialogues.proposals.async_catalogue(caller)
    language = dialogues.language_of(call.data.get("language")) or DEFAULT_LANGUAGE
    context = await dialogues.async_context(caller, language)
    may_read, may_name = async_may_read(dialogues.hass, caller), context.speaker.may_name or bool
    undoable = {change.entity_id for change in catalogue.undoable if not change.parts}
    makers = dialogues.changes.journal.makers
    return {
        "language": language,
        "examples": views.examples(wording_for(context), lambda thing: may_read(thing.id) and may_name(thing)),
        "drafts": [
            session.as_dict()
            for session in dialogues.sessions.by_id.values()
            if session.dialogue.is_open
            and not session.expired
            and (session.caller.key == caller.key or (session.caller.voice and caller.is_admin))
        ],
        "waiting": [
            {"asked_by": draft["asked_by"], "session": draft["session"]}
            for session_id, draft in dialogues.approvals.drafts.items()
            if dialogues.waiting(session_id, caller)
        ],
        "made": [
            {
                "entity_id": entry.entity_id,
                "name": worded(entry.name, context.search.index.pack),
                "id": own,
                "undoable": entry.entity_id in undoable,
            }
            for entry in reversed(catalogue.visible)
            if (own := str(entry.config.get("id"))).startswith(AUTOMATION_ID_PREFIX)
            and (caller.is_admin or makers.get(own) == caller.key)
        ],
    }


async def _async_get_view(call: Call) -> Result:
    if (session := call.dialogues.find(call.data["session_id"], call.caller)) is None:
        raise invalid("unknown_session", session_id=call.data["session_id"])
    wording = wording_for(await call.dialogues.async_context(session.caller, session.language), brief=False)
    entries = map(entity_registry.async_get(call.dialogues.hass).async_get, session.automations)
    outdated = not session.subjects <= wording.home.things.keys()
    return {
        "marks": views.marked(session.dialogue),
        "rules": [] if outdated else views.outline(session.dialogue, wording),
        "colors": views.colors(wording) if any(q.about.wants == "color" for q in session.dialogue.questions) else {},
        "automation_ids": [entry.unique_id for entry in entries if entry],
    }


PANEL = {
    "get_overview": Command(_async_get_overview, {probatio.Optional("language"): cv.string}),
    "get_view": Command(_async_get_view, SESSION),
}
