"""Asks Home Assistant's own agent whether it knows a sentence word for word. Nothing is carried out."""

from dataclasses import replace

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ...core.dialogue.ordinary import Match

_ASKING = (
    intent.INTENT_GET_STATE,
    intent.INTENT_GET_CURRENT_DATE,
    intent.INTENT_GET_CURRENT_TIME,
    intent.INTENT_GET_TEMPERATURE,
    intent.INTENT_TIMER_STATUS,
    intent.INTENT_RESPOND,
    "HassGetWeather",
)
_DELAYED_COMMAND = "conversation_command"


def _match(result: RecognizeResult) -> Match | None:
    if _DELAYED_COMMAND in result.entities:
        return None
    free = tuple(entity.text for entity in result.entities_list if entity.is_wildcard)
    return Match(result.intent.name in _ASKING, free)


async def async_match(
    hass: HomeAssistant, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog, intents: bool
) -> Match | None:
    """Return the match of a sentence trigger, or with `intents` the strict one of an intent that has no delay in it."""
    agent = conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    if not isinstance(agent, DefaultAgent):
        return None
    if await agent.async_recognize_sentence_trigger(user_input):
        return Match(custom=True)
    found: list[RecognizeResult] = []

    def hold_back(result: RecognizeResult) -> bool:
        found.append(result)
        return True

    if intents:
        # It remembers a miss by the text, and would then skip the looser stages that word its own errors.
        padded = replace(user_input, text=f"{user_input.text} ")
        await conversation.async_handle_intents(hass, padded, chat_log, intent_filter=hold_back)
    return _match(found[0]) if found else None
