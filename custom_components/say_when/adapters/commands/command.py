"""A command: something that is offered both as an action and over the websocket."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import probatio
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv

from ...const import DOMAIN
from ...core.dialogue.engine import MAX_CHARACTERS
from ..saving.checks import invalid
from ..sessions.dialogues import Dialogues
from ..sessions.permissions import Caller, async_user_of

type Data = Mapping[str, Any]
type Result = dict[str, Any]

SESSION: dict[Any, Any] = {probatio.Required("session_id"): cv.string}


@dataclass(frozen=True, slots=True)
class Call:
    """One call of a command."""

    dialogues: Dialogues
    caller: Caller
    data: Data
    context: Context


@dataclass(frozen=True, slots=True)
class Command:
    """Something that can be called, and its fields."""

    handler: Callable[[Call], Awaitable[Result]]
    fields: Mapping[Any, Any] = field(default_factory=dict)
    admin: bool = False

    async def async_run(self, hass: HomeAssistant, data: Data, context: Context) -> Result:
        """Carry it out for whoever calls, if they may."""
        if not (entries := hass.config_entries.async_loaded_entries(DOMAIN)):
            raise invalid("not_loaded")
        dialogues: Dialogues = entries[0].runtime_data
        with dialogues.traffic.admitted():
            caller = Caller(await async_user_of(hass, context))
            if self.admin and not caller.is_admin:
                raise Unauthorized(context=context)
            return await self.handler(Call(dialogues, caller, data, context))


def checked(text: str) -> str:
    """Return a text, unless it is empty or too long."""
    if not text.strip():
        raise invalid("empty_text")
    if len(text) > MAX_CHARACTERS:
        raise invalid("text_too_long", limit=str(MAX_CHARACTERS))
    return text
