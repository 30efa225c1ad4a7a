import json
from datetime import timedelta
from pathlib import Path

from homeassistant.helpers import entity_registry, issue_registry
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.say_when.adapters.saving.missing_parts import SETTLE_SECONDS
from custom_components.say_when.diagnostics import async_get_config_entry_diagnostics

from .conftest import AGENT


async def test_removal_leaves_only_the_automations_which_go_on_working(home, hass_storage):
    await home.create("when the back door opens turn on the porch light")
    waiting = await home.call("request", text="unlock the front door at 3 am", satellite_id="assist_satellite.x")
    await home.call("save", session_id=waiting["session_id"])
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    await home.put("binary_sensor.back_door", "on")
    assert home.calls == [("light.turn_on", "light.porch")]
    assert home.hass.states.get(AGENT) is None
    assert not issue_registry.async_get(home.hass).issues
    assert not [key for key in hass_storage if "say_when" in key]
    assert not list(Path(home.hass.config.config_dir).rglob("*say_when*"))


async def test_reloading_adds_no_listeners(home):
    await home.configure()
    before = home.hass.bus.async_listeners()
    await home.configure()
    assert home.hass.bus.async_listeners() == before


async def test_the_index_follows_the_registries(home):
    text = "turn on the gerald at 7 pm"
    assert (await home.call("request", text=text))["status"] == "asking"
    entity_registry.async_get(home.hass).async_update_entity("switch.pump", aliases=["Gerald"])
    assert (await home.call("request", text=text))["summary"] == "At 7 pm every day, turn on the Pool Pump."


async def test_a_repair_comes_and_goes_with_a_missing_entity(home, freezer):
    async def issues():
        freezer.tick(timedelta(seconds=SETTLE_SECONDS + 1))
        async_fire_time_changed(home.hass)
        await home.hass.async_block_till_done()
        return [
            issue.translation_placeholders["entities"] for issue in issue_registry.async_get(home.hass).issues.values()
        ]

    await home.create("when the back door opens turn on the pool pump")
    assert await issues() == []
    entity_registry.async_get(home.hass).async_remove("switch.pump")
    home.hass.states.async_remove("switch.pump")
    assert await issues() == ["`switch.pump`"]
    home.add("switch.pump", "Pool Pump")
    assert await issues() == []


async def test_diagnostics_hold_no_personal_text(home):
    await home.call("request", text='when Kit gets home turn on the porch light and tell Sam "secret plans"')
    diagnostics = await async_get_config_entry_diagnostics(home.hass, home.entry)
    assert diagnostics["sessions"][0]["status"] == "proposed"
    assert not [word for word in ("kit", "sam", "porch", "secret") if word in json.dumps(diagnostics).lower()]
