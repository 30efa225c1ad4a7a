"""The conversation agent."""

import re
from dataclasses import replace
from typing import Literal

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import SayWhenEntry
from .adapters.home.places import async_area_of, async_has_voice
from .adapters.sessions.assist_turns import async_hear
from .adapters.sessions.permissions import Caller, async_user_of
from .adapters.sessions.session import Session
from .const import CONF_AGENT, CONF_SHOW_YAML
from .core.language.pack import Pack
from .entity import SayWhenEntity

PARALLEL_UPDATES = 0
_LONGEST_FOR_OWN_AGENT = 300
"""Home Assistant's own agent searches for names in a text that it does not know, for seconds if the text is long."""


async def async_setup_entry(
    hass: HomeAssistant, entry: SayWhenEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the agent."""
    async_add_entities([SayWhenAgent(entry)])


def _speech_of(result: conversation.ConversationResult) -> str:
    return str(result.response.speech.get("plain", {}).get("speech", "")).strip()


class SayWhenAgent(SayWhenEntity, conversation.ConversationEntity):
    """Makes automations, and hands ordinary commands and questions to another agent."""

    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, entry: SayWhenEntry) -> None:
        """Speak for an entry."""
        super().__init__(entry, entry.entry_id)

    @property
    def supported_languages(self) -> list[str] | Literal["*"]:
        """Return the languages that requests can be in."""
        return "*" if self._desk.model.entity_id else list(self._desk.languages)

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        dialogues = self._desk
        user = await async_user_of(self.hass, user_input.context)
        area = async_area_of(self.hass, user_input.satellite_id, user_input.device_id)
        caller = Caller(
            user,
            user is None or user_input.satellite_id is not None,
            user_input.satellite_id or user_input.device_id,
            area,
        )
        session = await async_hear(dialogues, caller, user_input, chat_log)
        pack = (await dialogues.index.async_get(session.language)).pack
        return await self._async_respond(session, user_input, chat_log, pack)

    async def _async_pass_on(
        self, text: str, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog, pack: Pack
    ) -> conversation.ConversationResult:
        agent = self._desk.options.get(CONF_AGENT)
        usable = agent != self.entity_id and conversation.async_get_agent_info(self.hass, agent) is not None
        if len(text) > _LONGEST_FOR_OWN_AGENT and (not usable or agent in (None, conversation.HOME_ASSISTANT_AGENT)):
            return self._result(pack.say("reply.too_long_to_pass_on"), user_input, chat_log)
        return await conversation.async_converse(
            self.hass,
            text,
            chat_log.conversation_id,
            user_input.context,
            user_input.language,
            agent if usable else None,
            user_input.device_id,
            user_input.satellite_id,
            user_input.extra_system_prompt,
        )

    async def _async_respond(
        self, session: Session, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog, pack: Pack
    ) -> conversation.ConversationResult:
        dialogue = session.dialogue
        if dialogue.status == "passed_on":
            result = await self._async_pass_on(dialogue.request, user_input, chat_log, pack)
            session.dialogue = replace(dialogue, speech=_speech_of(result))
            return result
        if dialogue.handed_over and dialogue.is_open:
            theirs = _speech_of(await self._async_pass_on(dialogue.handed_over, user_input, chat_log, pack))
            stop = "." * theirs[-1:].isalnum()
            return self._result(f"{theirs}{stop} {dialogue.speech}".strip(), user_input, chat_log, listens=True)
        speech = dialogue.speech
        if session.yaml and dialogue.status == "proposed" and self._shows_yaml(session, user_input):
            fence = "`" * max(3, 1 + max(map(len, re.findall("`+", session.yaml)), default=0))
            # The dialog is small, and shows either the top or the end of a long reply: both must hold the question.
            speech = f"{speech}\n\n{fence}yaml\n{session.yaml}{fence}\n\n{dialogue.closing}"
        elif session.yaml and (dialogue.wants_yaml or session.failed):
            speech = f"{pack.say('reply.yaml_elsewhere')} {speech}"
        return self._result(speech, user_input, chat_log, listens=dialogue.is_open)

    @callback
    def _shows_yaml(self, session: Session, user_input: conversation.ConversationInput) -> bool:
        """Assist speaks whatever it shows, so YAML goes only where it cannot be spoken, unless it is asked for."""
        option = self._desk.options.get(CONF_SHOW_YAML, "auto")
        if user_input.satellite_id is not None:
            return False
        if session.dialogue.wants_yaml:
            return True
        silent = not async_has_voice(self.hass, self.entity_id)
        if session.failed:
            return silent or option == "always"
        return not session.dialogue.stalls and (option == "always" or (option == "auto" and silent))

    def _result(
        self,
        speech: str,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        listens: bool = False,
    ) -> conversation.ConversationResult:
        chat_log.async_add_assistant_content_without_tools(conversation.AssistantContent(user_input.agent_id, speech))
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(speech)
        return conversation.ConversationResult(response, chat_log.conversation_id, listens)
