"""The commands of the check-up and the suggestions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import probatio
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv

from ...core.answers.answering import Consultation
from ...core.dialogue.state import Dialogue
from ...core.suggestions.drafting import fixing, taking_up
from ..saving.checks import invalid
from ..saving.seals import worded
from .command import Call, Command, Result

_LANGUAGE: dict[Any, Any] = {probatio.Optional("language"): cv.string}
_ID: dict[Any, Any] = {probatio.Required("item_id"): cv.string}


async def _async_consult[T](call: Call, work: Callable[[Consultation], T], afresh: bool = True) -> T:
    dialogues = call.dialogues
    context = await dialogues.async_context(call.caller, dialogues.known_language(call.data.get("language")))
    catalogue = await dialogues.proposals.async_catalogue(call.caller)
    return await dialogues.doctor.async_consult(call.caller, context, catalogue, work, afresh)


async def _async_check_up(call: Call) -> Result:
    def work(consultation: Consultation) -> Result:
        survey, only = consultation.survey, call.data.get("entity_id")
        if only and only not in survey.by_id:
            raise invalid("unknown_automation", entity_id=only)
        findings = [
            {
                "id": own.id,
                "kind": own.kind,
                "automations": list(own.automations),
                "entities": list(own.entities),
                "text": worded(own.text, survey.pack),
                "fix": worded(survey.wording.sentence(own.remedy), survey.pack),
            }
            for own in consultation.found()
            if only in (None, *own.automations)
        ]
        return {"checked": 1 if only else len(survey.entries), "findings": findings}

    return await _async_consult(call, work)


async def _async_suggest(call: Call) -> Result:
    def work(consultation: Consultation) -> Result:
        suggestions = [
            {
                "id": own.id,
                "kind": own.kind,
                "entities": [own.entity],
                "state": own.state,
                "automations": [own.change.entity_id] if own.change else [],
                "text": worded(own.text, consultation.survey.pack),
            }
            for own in consultation.suggested()
        ]
        return {"history": consultation.survey.records.began() is not None, "suggestions": suggestions}

    return await _async_consult(call, work)


def _drafted(call: Call, consultation: Consultation) -> Dialogue:
    survey, wanted = consultation.survey, call.data["item_id"]
    blank = Dialogue("", survey.now, call.dialogues.settings)
    if wanted.startswith("suggestion_"):
        if not call.caller.is_admin:
            raise Unauthorized(context=call.context)
        if suggestion := next((own for own in consultation.suggested() if own.id == wanted), None):
            return taking_up(suggestion, replace(blank, request=suggestion.request), survey.catalogue, survey.context)
    elif finding := next((own for own in consultation.found() if own.id == wanted), None):
        return fixing([finding], replace(blank, request=finding.text), survey.catalogue, survey.context)
    raise invalid("unknown_finding", id=wanted)


async def _async_take_up(call: Call) -> Result:
    dialogue = await _async_consult(call, lambda own: _drafted(call, own), afresh=False)
    language = call.dialogues.known_language(call.data.get("language"))
    return (await call.dialogues.async_begin_with(call.caller, dialogue, language)).as_dict()


async def _async_dismiss(call: Call) -> Result:
    wanted = call.data["item_id"]

    def is_known(own: Consultation) -> bool:
        return wanted in own.dismissed or any(
            o.id == wanted for o in (own.suggested() if wanted.startswith("suggestion_") else own.found())
        )

    if not await _async_consult(call, is_known, afresh=False):
        raise invalid("unknown_finding", id=wanted)
    await call.dialogues.doctor.async_dismiss(wanted)
    return {"item_id": wanted}


async def _async_restore_dismissed(call: Call) -> Result:
    count = len(call.dialogues.doctor.store.data.ids)
    await call.dialogues.doctor.async_forget_dismissals()
    return {"restored": count}


DOCTOR = {
    "check_up": Command(_async_check_up, {probatio.Optional("entity_id"): cv.entity_id, **_LANGUAGE}),
    "suggest": Command(_async_suggest, _LANGUAGE, admin=True),
    "take_up": Command(_async_take_up, _ID | _LANGUAGE),
    "dismiss": Command(_async_dismiss, _ID, admin=True),
    "restore_dismissed": Command(_async_restore_dismissed, admin=True),
}
