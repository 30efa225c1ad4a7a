"""An earlier release's automations keep their bytes until a repair is confirmed."""

from functools import partial

import pytest
import yaml
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.helpers import issue_registry
from homeassistant.setup import async_setup_component

from .disk import load, talk
from .faulty import NOON, SPRINKLERS, drop_out, looked_over, restart
from .released.record import SECRETS, add_phone
from .test_released import AUTOMATIONS

pytestmark = pytest.mark.freeze_time(NOON)
WATERING = "Open the Sprinklers at 6 am"
WEAK = {
    WATERING,
    "Notify Kit when the Back Door has been open for 5 minutes",
    "Close the Garage Door when the Wind Speed goes above 50 km/h",
    "Notify Kit when the Smoke Alarm is triggered",
    "Turn on the Desk Lamp when the Side Door opens",
}


@pytest.fixture
async def upgraded(house):
    add_phone(house)
    house.file.with_name("secrets.yaml").write_text(SECRETS)
    assert await async_setup_component(house.hass, "repairs", {})
    await load(house, AUTOMATIONS)
    return house


async def offers(home):
    await looked_over(home)
    issues = issue_registry.async_get(home.hass).issues.values()
    return {i.translation_placeholders["name"]: i.issue_id for i in issues if i.translation_key == "safer_form"}


async def shown(home, issue_id):
    flows = repairs_flow_manager(home.hass)
    step = await flows.async_init("say_when", data={"issue_id": issue_id})
    return step, partial(flows.async_configure, step["flow_id"], {})


async def explanations(home):
    return [(await talk(home, f'what does the "{name}" automation do'))["speech"] for name in sorted(WEAK)]


async def test_each_weak_one_is_offered_and_means_the_same_afterwards(upgraded):
    found, before = await offers(upgraded), await explanations(upgraded)
    assert found.keys() == WEAK
    assert upgraded.file.read_text() == AUTOMATIONS
    for issue_id in found.values():
        assert (await (await shown(upgraded, issue_id))[1]())["type"] == "create_entry"
    assert await offers(upgraded) == {}
    assert await explanations(upgraded) == before
    assert upgraded.file.read_text().startswith(AUTOMATIONS[: AUTOMATIONS.index("- id: say_when")])
    await drop_out(upgraded, "sensor.wind", "60")
    assert upgraded.calls == [("cover.close_cover", "cover.garage")]


async def test_it_shows_before_and_after_and_can_be_undone(upgraded):
    step, confirm = await shown(upgraded, (await offers(upgraded))[WATERING])
    before, after = (
        yaml.safe_load(step["description_placeholders"][side].strip("`")[4:])[0] for side in ("before", "after")
    )
    assert "wait_template" in str(after) and "wait_template" not in str(before)
    await confirm()
    assert after in yaml.load(upgraded.file.read_text().replace("!secret", ""), yaml.SafeLoader)
    await restart(upgraded, partial(upgraded.put, SPRINKLERS, "unavailable"))
    await upgraded.put(SPRINKLERS, "open")
    assert upgraded.state(SPRINKLERS) == "closed"
    await talk(upgraded, "undo that", "yes")
    assert upgraded.file.read_text() == AUTOMATIONS


async def test_an_automation_that_was_edited_after_it_was_shown_is_left_alone(upgraded):
    _, confirm = await shown(upgraded, (await offers(upgraded))[WATERING])
    await load(upgraded, edited := AUTOMATIONS.replace("minutes: 20", "minutes: 25"))
    assert (await confirm())["reason"] == "not_saved"
    assert upgraded.file.read_text() == edited


async def test_what_a_person_has_added_to_a_safeguard_stays(house):
    await house.create("run the sprinklers at 6 am for 20 minutes")
    (config,) = yaml.safe_load(house.file.read_text())
    config["actions"][0]["then"].insert(-1, {"action": "light.turn_off", "target": {"entity_id": "light.porch"}})
    await load(house, yaml.safe_dump([config]))
    assert (await talk(house, "change the sprinklers automation to 7 am", "yes"))["status"] == "saved"
    await restart(house)
    assert house.calls == [("valve.close_valve", SPRINKLERS), ("light.turn_off", "light.porch")]
