"""Devices that obey only while they are available, a clock to wind, and a restart."""

from datetime import timedelta

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState, callback
from homeassistant.helpers import issue_registry
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.say_when.adapters.saving.missing_parts import SETTLE_SECONDS

RESULTS = {
    "light.turn_on": "on", "light.turn_off": "off", "switch.turn_on": "on", "switch.turn_off": "off",
    "valve.open_valve": "open", "valve.close_valve": "closed", "cover.close_cover": "closed",
    "lock.lock": "locked", "lock.unlock": "unlocked",
}  # fmt: skip
NOON = "2027-04-12 19:00:00+00:00"
HEATER, IRON, SPRINKLERS = "switch.heater", "switch.iron", "valve.sprinklers"
DOOR = "binary_sensor.back_door"


@pytest.fixture
async def house(home, freezer):
    """The small home with a heater and an iron, in which every device does as it is told."""
    hass = home.hass
    home.add(HEATER, "Heater")
    home.add(IRON, "Iron")

    @callback
    def obey(call):
        ids = call.data["entity_id"]
        for state in map(hass.states.get, [ids] if isinstance(ids, str) else ids):
            if state and state.state != "unavailable":
                home.calls.append((f"{call.domain}.{call.service}", state.entity_id))
                hass.states.async_set(state.entity_id, RESULTS[f"{call.domain}.{call.service}"], state.attributes)

    async def wait(minutes=0, seconds=0):
        for step in [60] * minutes + [1] * seconds:
            freezer.tick(timedelta(seconds=step))
            async_fire_time_changed(hass)
            await home.settle()

    async def skip(**length):
        freezer.tick(timedelta(**length))
        await wait(seconds=1)

    for action in RESULTS:
        hass.services.async_register(*action.split("."), obey)
    home.wait, home.skip, home.state = wait, skip, lambda entity_id: hass.states.get(entity_id).state
    return home


async def looked_over(home):
    """Wait until the automations have been looked over for faults, which takes real time in another thread."""
    await home.skip(seconds=SETTLE_SECONDS)
    await home.hass.async_block_till_done()


async def restart(home, meanwhile=None):
    """Drop every run and load the file afresh, with Say When out of the way, as a restart does."""
    hass, saved = home.hass, home.file.read_text()
    await hass.config_entries.async_unload(home.entry.entry_id)
    home.file.write_text("[]")
    await hass.services.async_call("automation", "reload", blocking=True)
    if meanwhile:
        await meanwhile()
    hass.set_state(CoreState.not_running)
    home.file.write_text(saved)
    await hass.services.async_call("automation", "reload", blocking=True)
    await hass.async_start()
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()


async def drop_out(home, entity_id, back_as):
    await home.put(entity_id, "unavailable")
    await home.wait(seconds=1)
    await home.put(entity_id, back_as)


async def open_door(home):
    await home.put(DOOR, "off")
    await home.put(DOOR, "on")


def messages(home):
    return [call[1] for call in home.calls if call[0] == "persistent_notification.create"]


def repairs(home):
    issues = issue_registry.async_get(home.hass).issues
    return {issue.translation_key: issue for (domain, _), issue in issues.items() if domain == "say_when"}
