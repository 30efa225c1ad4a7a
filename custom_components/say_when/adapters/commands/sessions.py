"""The commands that hold a dialogue."""

from dataclasses import replace

import probatio
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import area_registry
from homeassistant.helpers import config_validation as cv

from ...core.dialogue import engine
from ..home.places import async_area_of
from ..saving.checks import invalid
from ..sessions.permissions import Caller
from ..sessions.session import Session
from .command import SESSION, Call, Command, Result, checked

_RANGES = {"threshold": (0, 1), "max_rounds": (0, 10)}


def _session(call: Call) -> Session | None:
    """Return the session that a call names; None if only its draft awaiting approval is left."""
    session = call.dialogues.find(call.data["session_id"], call.caller)
    if session is None and call.dialogues.waiting(call.data["session_id"], call.caller) is None:
        raise invalid("unknown_session", session_id=call.data["session_id"])
    return session


def _speaking_as(caller: Caller, session: Session) -> Caller:
    """Return whose rights a turn has. What is relayed from a voice keeps a voice's, whoever relays it."""
    return session.caller if session.caller.voice else caller


async def _async_request(call: Call) -> Result:
    dialogues, data = call.dialogues, call.data
    overrides = {name: data[name] for name in _RANGES if name in data}
    for name, value in overrides.items():
        low, high = _RANGES[name]
        if not low <= value <= high:
            raise invalid("out_of_range", field=name, low=str(low), high=str(high))
    if "area_id" in data and area_registry.async_get(dialogues.hass).async_get_area(data["area_id"]) is None:
        raise invalid("unknown_area", area_id=data["area_id"])
    satellite = data.get("satellite_id")
    area = data.get("area_id") or async_area_of(dialogues.hass, satellite)
    caller = Caller(call.caller.user, satellite is not None, satellite, area)
    earlier = dialogues.find(data["after"], call.caller) if "after" in data else None
    session = await dialogues.async_begin(
        caller,
        checked(data["text"]),
        data.get("language"),
        settings=replace(dialogues.settings, **overrides),
        after=earlier if earlier and earlier.caller.key == caller.key else None,
    )
    if data["save"] and engine.may_save_unattended(session.dialogue):
        await dialogues.async_agree(session, caller)
    return session.as_dict()


async def _async_answer(call: Call) -> Result:
    session = _session(call)
    if session is None or not session.dialogue.is_open:
        raise invalid("session_ended")
    if ("text" in call.data) == bool(answers := call.data.get("answers") or {}):
        raise invalid("text_or_answers")
    if unknown := answers.keys() - {question.id for question in session.dialogue.questions}:
        raise invalid("unknown_question", question_id=min(unknown))
    text = checked(" ".join(answers.values()) if answers else call.data["text"])
    if not await call.dialogues.async_reply(session, _speaking_as(call.caller, session), text, answers):
        session = await call.dialogues.async_begin(
            session.caller, text, session.language, settings=session.dialogue.settings, after=session
        )
    return session.as_dict()


async def _async_get_session(call: Call) -> Result:
    if (session := _session(call)) is None:
        return call.dialogues.approvals.drafts[call.data["session_id"]]["session"]
    if session.expired:
        await call.dialogues.async_cancel(session)
    return session.as_dict()


async def _async_save(call: Call) -> Result:
    dialogues, caller, session = call.dialogues, call.caller, _session(call)
    session_id = session.id if session else call.data["session_id"]
    if session_id in dialogues.approvals.drafts:
        if not caller.is_admin:
            raise Unauthorized(context=call.context)
        return await dialogues.async_decide(session_id, approve=True, approver=caller)
    if session is None or not (session.dialogue.status == "proposed" or dialogues.proposals.stands(session)):
        raise invalid("nothing_proposed")
    # An administrator in person approves; an automation that relays a voice's "yes" does not.
    await dialogues.async_agree(session, caller if caller.user and caller.is_admin else _speaking_as(caller, session))
    return session.as_dict()


async def _async_cancel(call: Call) -> Result:
    session = _session(call)
    session_id = session.id if session else call.data["session_id"]
    if session is None or session_id in call.dialogues.approvals.drafts:
        return await call.dialogues.async_decide(session_id, approve=False)
    if session.dialogue.status == "saved":
        raise invalid("session_ended")
    await call.dialogues.async_cancel(session)
    return session.as_dict()


_REQUEST = {
    probatio.Required("text"): cv.string,
    probatio.Optional("language"): cv.string,
    probatio.Optional("after"): cv.string,
    probatio.Optional("area_id"): cv.string,
    probatio.Optional("satellite_id"): cv.string,
    probatio.Optional("threshold"): probatio.Coerce(float),
    probatio.Optional("max_rounds"): probatio.Coerce(int),
    probatio.Optional("save", default=False): cv.boolean,
}
_ANSWER = {**SESSION, probatio.Optional("text"): cv.string, probatio.Optional("answers"): {cv.string: cv.string}}
SESSIONS = {
    "request": Command(_async_request, _REQUEST),
    "answer": Command(_async_answer, _ANSWER),
    "get_session": Command(_async_get_session, SESSION),
    "save": Command(_async_save, SESSION),
    "cancel": Command(_async_cancel, SESSION),
}
