"""Where a turn is spoken from, and whether its reply could be read aloud."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry, entity_registry


@callback
def async_area_of(hass: HomeAssistant, satellite_id: str | None, device_id: str | None = None) -> str | None:
    """Return the area of a satellite, or else of a device."""
    if satellite_id and (entry := entity_registry.async_get(hass).async_get(satellite_id)):
        if entry.area_id:
            return entry.area_id
        device_id = entry.device_id or device_id
    device = device_registry.async_get(hass).async_get(device_id) if device_id else None
    return device_registry.async_get_effective_area_id(hass, device) if device else None


@callback
def async_has_voice(hass: HomeAssistant, agent_id: str) -> bool:
    """Return whether any Assist pipeline that uses an agent has text-to-speech."""
    if "assist_pipeline" not in hass.config.components:
        return False
    # Its audio libraries are only there in a home that has it set up.
    from homeassistant.components.assist_pipeline import async_get_pipelines  # noqa: PLC0415

    return any(p.conversation_engine == agent_id and p.tts_engine for p in async_get_pipelines(hass))
