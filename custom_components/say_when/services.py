"""The actions."""

from dataclasses import replace
from typing import Any

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import area_registry
from homeassistant.helpers import config_validation as cv

from .adapters.desk import Desk, invalid
from .adapters.permissions import Caller, async_user_of
from .adapters.places import async_area_of
from .adapters.sessions import Session
from .const import DOMAIN
from .core.dialogue import engine

_SESSION: dict[Any, Any] = {probatio.Required("session_id"): cv.string}
_REQUEST = {
    probatio.Required("text"): cv.string,
    probatio.Optional("language"): cv.string,
    probatio.Optional("area_id"): cv.string,
    probatio.Optional("satellite_id"): cv.string,
    probatio.Optional("threshold"): probatio.Coerce(float),
    probatio.Optional("max_rounds"): probatio.Coerce(int),
    probatio.Optional("save", default=False): cv.boolean,
}
_ANSWER = {**_SESSION, probatio.Optional("text"): cv.string, probatio.Optional("answers"): {cv.string: cv.string}}
_RANGES = {"threshold": (0, 1), "max_rounds": (0, 10)}


def _desk(hass: HomeAssistant) -> Desk:
    if not (entries := hass.config_entries.async_loaded_entries(DOMAIN)):
        raise invalid("not_loaded")
    desk: Desk = entries[0].runtime_data
    return desk


def _checked(text: str) -> str:
    if not text.strip():
        raise invalid("empty_text")
    if len(text) > engine.MAX_CHARACTERS:
        raise invalid("text_too_long", limit=str(engine.MAX_CHARACTERS))
    return text


async def _async_session(call: ServiceCall) -> tuple[Desk, Caller, Session | None]:
    """Return the session that a call names; None if only its draft awaiting approval is left."""
    desk, caller = _desk(call.hass), Caller(await async_user_of(call.hass, call.context))
    session = desk.find(call.data["session_id"], caller)
    if session is None and desk.waiting(call.data["session_id"], caller) is None:
        raise invalid("unknown_session", session_id=call.data["session_id"])
    return desk, caller, session


def _speaking_as(caller: Caller, session: Session) -> Caller:
    """Return whose rights a turn has. What is relayed from a voice keeps a voice's, whoever relays it."""
    return session.caller if session.caller.voice else caller


async def _async_request(call: ServiceCall) -> dict[str, Any]:
    hass, data, desk = call.hass, call.data, _desk(call.hass)
    overrides = {name: data[name] for name in _RANGES if name in data}
    for name, value in overrides.items():
        low, high = _RANGES[name]
        if not low <= value <= high:
            raise invalid("out_of_range", field=name, low=str(low), high=str(high))
    if "area_id" in data and area_registry.async_get(hass).async_get_area(data["area_id"]) is None:
        raise invalid("unknown_area", area_id=data["area_id"])
    satellite = data.get("satellite_id")
    area = data.get("area_id") or async_area_of(hass, satellite)
    caller = Caller(await async_user_of(hass, call.context), satellite is not None, satellite, area)
    session = await desk.async_begin(
        caller, _checked(data["text"]), data.get("language"), settings=replace(desk.settings, **overrides)
    )
    if data["save"] and engine.may_save_unattended(session.dialogue):
        await desk.async_turn(session, caller, engine.agree)
    return session.as_dict()


async def _async_answer(call: ServiceCall) -> dict[str, Any]:
    desk, caller, session = await _async_session(call)
    if session is None or not session.dialogue.is_open:
        raise invalid("session_ended")
    if ("text" in call.data) == bool(answers := call.data.get("answers")):
        raise invalid("text_or_answers")
    caller = _speaking_as(caller, session)
    if answers:
        if unknown := answers.keys() - {question.id for question in session.dialogue.questions}:
            raise invalid("unknown_question", question_id=min(unknown))
        text = _checked(" ".join(answers.values()))
        goes_on = await desk.async_turn(
            session, caller, lambda dialogue, context: engine.reply_by_id(dialogue, answers, context)
        )
    else:
        text = _checked(call.data["text"])
        goes_on = await desk.async_turn(
            session, caller, lambda dialogue, context: engine.reply(dialogue, text, context)
        )
    return (
        session if goes_on else await desk.async_begin(session.caller, text, settings=session.dialogue.settings)
    ).as_dict()


async def _async_get_session(call: ServiceCall) -> dict[str, Any]:
    desk, caller, session = await _async_session(call)
    if session is None:
        return desk.approvals.drafts[call.data["session_id"]]["session"]
    if session.expired:
        await desk.async_turn(session, caller, engine.cancel)
    return session.as_dict()


async def _async_save(call: ServiceCall) -> dict[str, Any]:
    desk, caller, session = await _async_session(call)
    session_id = session.id if session else call.data["session_id"]
    if session_id in desk.approvals.drafts:
        if not caller.is_admin:
            raise Unauthorized(context=call.context)
        return dict(await desk.async_decide(session_id, approve=True))
    if session is None or session.dialogue.status not in ("proposed", "saved"):
        raise invalid("nothing_proposed")
    # An administrator in person approves; an automation that relays a voice's "yes" does not.
    await desk.async_turn(
        session, caller if caller.user and caller.is_admin else _speaking_as(caller, session), engine.agree
    )
    return session.as_dict()


async def _async_cancel(call: ServiceCall) -> dict[str, Any]:
    desk, caller, session = await _async_session(call)
    session_id = session.id if session else call.data["session_id"]
    if session is None or session_id in desk.approvals.drafts:
        return dict(await desk.async_decide(session_id, approve=False))
    if session.dialogue.status == "saved":
        raise invalid("session_ended")
    await desk.async_turn(session, caller, engine.cancel)
    return session.as_dict()


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    for name, handler, fields in (
        ("request", _async_request, _REQUEST),
        ("answer", _async_answer, _ANSWER),
        ("get_session", _async_get_session, _SESSION),
        ("save", _async_save, _SESSION),
        ("cancel", _async_cancel, _SESSION),
    ):
        hass.services.async_register(DOMAIN, name, handler, probatio.Schema(fields), SupportsResponse.OPTIONAL)
