"""Decides what a turn in an Assist conversation is: a reply, an ordinary command, a late answer or a new request."""

from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.util import dt as dt_util

from ...core.dialogue import engine, ordinary
from ...core.dialogue.remarks import command_in
from ...core.dialogue.state import Dialogue
from ...core.language.pack import DEFAULT_LANGUAGE, Pack
from ...core.model.settings import Settings
from ...core.reading.ranking import Context
from ..home.own_agent import async_match
from .dialogues import Dialogues
from .permissions import Caller
from .session import Session

_LONGEST_COMMAND = 200


def _told(dialogues: Dialogues, caller: Caller, text: str, pack: Pack, reply: str) -> Session:
    """Return a session that is only a reply, and is not kept."""
    return Session(
        caller, Dialogue(text, dt_util.now(), dialogues.settings, "answered", pack.say(reply)), language=pack.code
    )


def _passed_on(text: str, match: ordinary.Match, context: Context, settings: Settings) -> Dialogue | None:
    return engine.passed_on(text, context, settings) if ordinary.is_for_now(match, context) else None


async def async_hear(dialogues: Dialogues, caller: Caller, user_input: ConversationInput, chat_log: ChatLog) -> Session:
    """Take a turn. Telling an ordinary command waits for no other turn's thinking."""
    text, code, run = user_input.text, dialogues.language_of(user_input.language), dialogues.hass.async_add_executor_job
    conversation_id = chat_log.conversation_id
    session, context = (
        dialogues.sessions.latest(conversation_id, caller.key),
        await dialogues.async_context(caller, code or DEFAULT_LANGUAGE),
    )
    readable = code is not None and len(text) <= _LONGEST_COMMAND
    match = (
        await async_match(dialogues.hass, user_input, chat_log, await run(ordinary.may_be_command, text, context))
        if readable
        else None
    )
    pack = (await dialogues.index.async_get(session.language)).pack if session else context.search.index.pack
    agrees = command_in(text[: engine.MAX_CHARACTERS], pack) == "yes"
    if session and session.dialogue.is_open:
        late = session.expired and not agrees
        if await dialogues.async_reply(session, caller, text, may_pass_on=True, match=match) and not late:
            return session
    elif agrees and session and (session.dialogue.status == "awaiting_approval" or dialogues.proposals.stands(session)):
        return session
    elif agrees and (session is None or session.dialogue.status != "passed_on"):
        return _told(dialogues, caller, text, pack, "reply.nothing_waiting")
    awaited = readable and dialogues.sessions.may_await(caller.key, conversation_id)
    if awaited and await run(ordinary.is_bare_answer, text, match, context):
        return _told(dialogues, caller, text, context.search.index.pack, "reply.no_question")
    if match and code and (dialogue := await run(_passed_on, text, match, context, dialogues.settings)):
        return dialogues.keep_passed_on(Session(caller, dialogue, conversation_id, language=code, spoken=code))
    return await dialogues.async_begin(
        caller, text, user_input.language, conversation_id=conversation_id, context=context, matched=match is not None
    )
