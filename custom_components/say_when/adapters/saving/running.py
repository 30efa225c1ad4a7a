"""Runs an automation at once, as the editor's "Run actions" does."""

from homeassistant.core import HomeAssistant

from ...core.existing.configs import tidy
from ...core.model.change import Change
from .checks import SaveError
from .library import Library, async_automation


async def async_run_now(hass: HomeAssistant, library: Library, change: Change) -> str:
    """Start a run, unless the automation has changed since it was read back. The run is not waited for."""
    sealed, entity = (await library.async_sealed()).get(change.entity_id), async_automation(hass, change.entity_id)
    if entity is None or sealed is None or tidy(sealed.config) != change.before or not entity.available:
        raise SaveError("changed_since")
    trigger = {"platform": None} | ({} if change.trigger is None else {"id": change.trigger})
    hass.async_create_background_task(entity.async_trigger({"trigger": trigger}, skip_condition=True), "run now")
    return change.entity_id
