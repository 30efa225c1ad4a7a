"""The actions."""

from functools import partial

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback

from .adapters.commands.command import Command, Result
from .adapters.commands.doctor import DOCTOR
from .adapters.commands.learning import LEARNING
from .adapters.commands.sessions import SESSIONS
from .adapters.commands.upkeep import UPKEEP
from .const import DOMAIN

ACTIONS = SESSIONS | UPKEEP | DOCTOR | LEARNING


async def _async_handle(command: Command, call: ServiceCall) -> Result:
    return await command.async_run(call.hass, call.data, call.context)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    for name, command in ACTIONS.items():
        schema = probatio.Schema(dict(command.fields))
        hass.services.async_register(DOMAIN, name, partial(_async_handle, command), schema, SupportsResponse.OPTIONAL)
