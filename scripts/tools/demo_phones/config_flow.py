"""Gives each phone a config entry, as registering the companion app does."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult


class PhoneFlow(ConfigFlow, domain="mobile_app"):
    """Registers a phone once."""

    async def async_step_import(self, phone: dict[str, Any]) -> ConfigFlowResult:
        """Take a phone from the home file."""
        await self.async_set_unique_id(phone["person"])
        self._abort_if_unique_id_configured()
        return self.async_create_entry(title=phone["device_name"], data=phone)
