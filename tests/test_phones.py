"""Messages, through Home Assistant's real mobile_app. The phones take local pushes only, so nothing leaves the test."""

import pytest
from homeassistant.components.mobile_app.const import DATA_PUSH_CHANNEL
from homeassistant.helpers import entity_registry
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .disk import load, talk
from .faulty import SPRINKLERS, looked_over, repairs

LEAK = "when the smoke alarm goes off notify everyone and close the sprinklers"


class Connection:
    """A phone's open push channel."""

    def __init__(self):
        self.got = []

    def async_send_notification(self, data, _fallback):
        self.got.append(data["message"])

    async def async_teardown(self):
        """Nothing is pending."""


async def register(home, person, name, connected=True):
    hass, state = home.hass, home.hass.states.get(person)
    user = state.attributes.get("user_id", person)
    data = {
        "app_id": "io.homeassistant.companion", "app_name": "Home Assistant", "app_version": "1", "device_id": person,
        "device_name": name, "manufacturer": "Apple", "model": "iPhone", "os_name": "iOS", "os_version": "20",
        "supports_encryption": False, "app_data": {"push_websocket_channel": True}, "user_id": user,
        "webhook_id": f"hook_{person}",
    }  # fmt: skip
    assert await async_setup_component(hass, "mobile_app", {})
    entry = MockConfigEntry(domain="mobile_app", data=data, title=name)
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    hass.states.async_set(person, state.state, state.attributes | {"user_id": user})
    phone = Connection()
    phone.entry = entry
    if connected:
        hass.data["mobile_app"][DATA_PUSH_CHANNEL][data["webhook_id"]] = phone
    return phone


async def without_entity(home, entity_id):
    entity_registry.async_get(home.hass).async_update_entity(
        entity_id, disabled_by=entity_registry.RegistryEntryDisabler.USER
    )
    await home.hass.async_block_till_done()


@pytest.mark.parametrize("fault", ["disconnected", "removed", "action gone"])
async def test_a_message_that_fails_stops_no_other_step_or_recipient(house, fault):
    kit = await register(house, "person.kit", "Kit Phone", connected=fault != "disconnected")
    sam = await register(house, "person.sam", "Sam Phone")
    if fault == "action gone":
        await without_entity(house, "notify.kit_phone")
    await house.create(LEAK)
    if fault == "removed":
        await house.hass.config_entries.async_remove(kit.entry.entry_id)
    elif fault == "action gone":
        house.hass.services.async_remove("notify", "mobile_app_kit_phone")
    await house.put(SPRINKLERS, "open")
    await house.put("binary_sensor.smoke", "on")
    assert (kit.got, sam.got, house.state(SPRINKLERS)) == ([], ["The Smoke Alarm is triggered."], "closed")


async def test_a_repair_comes_and_goes_with_a_missing_action(house):
    await register(house, "person.kit", "Kit Phone")
    await without_entity(house, "notify.kit_phone")
    await house.create("tell Kit when the back door opens")
    house.hass.services.async_remove("notify", "mobile_app_kit_phone")
    await looked_over(house)
    assert repairs(house)["action_gone"].translation_placeholders["actions"] == "`notify.mobile_app_kit_phone`"
    house.record("notify.mobile_app_kit_phone")
    await looked_over(house)
    assert "action_gone" not in repairs(house)


@pytest.mark.parametrize("namesake_comes_later", [False, True])
async def test_of_two_phones_with_one_name_the_right_one_gets_it(house, namesake_comes_later):
    sam = await register(house, "person.sam", "iPhone")
    kit = None if namesake_comes_later else await register(house, "person.kit", "iPhone")
    await house.create("tell Sam when the back door opens")
    kit = kit or await register(house, "person.kit", "iPhone")
    await house.put("binary_sensor.back_door", "on")
    assert (sam.got, kit.got) == (["The Back Door is open."], [])
    assert "send Sam" in (await talk(house, "what does the back door automation do"))["speech"]


async def test_it_says_whom_it_cannot_reach(house):
    await register(house, "person.sam", "iPhone")
    await register(house, "person.kit", "iPhone")
    await without_entity(house, "notify.iphone")
    assert "I found no phone for Sam, so it will" in (await talk(house, "tell Sam when the back door opens"))["speech"]
    assert "I found no phone for Sam, so only the others" in (await talk(house, LEAK))["speech"]


async def test_a_saved_action_that_two_phones_share_raises_a_repair(house):
    await register(house, "person.sam", "iPhone")
    await register(house, "person.kit", "iPhone")
    actions = "[{action: notify.mobile_app_iphone, data: {message: Hello}}]"
    await load(
        house, f"- {{id: say_when_1, alias: Hello, triggers: [{{trigger: time, at: '07:00'}}], actions: {actions}}}"
    )
    await looked_over(house)
    assert repairs(house)["shared_phone"].translation_placeholders["actions"] == "`notify.mobile_app_iphone`"
