"""The websocket commands: `say_when/<action>` for each action, with the same fields and result, and the panel's."""

from typing import Any

import probatio
from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from .adapters.commands.command import Command
from .adapters.commands.panel import PANEL
from .const import DOMAIN
from .services import ACTIONS


@callback
def _async_register(hass: HomeAssistant, name: str, command: Command) -> None:
    @websocket_api.websocket_command({probatio.Required("type"): f"{DOMAIN}/{name}", **command.fields})
    @websocket_api.async_response
    async def handle(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: dict[str, Any]) -> None:
        connection.send_result(message["id"], await command.async_run(hass, message, connection.context(message)))

    websocket_api.async_register_command(hass, handle)


@callback
def async_setup_websocket(hass: HomeAssistant) -> None:
    """Register the commands."""
    for name, command in (ACTIONS | PANEL).items():
        _async_register(hass, name, command)
