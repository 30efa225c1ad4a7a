"""What a person does to a safeguarded automation in the editor is kept, and does not make it unsafe."""

import pytest
import yaml
from homeassistant.setup import async_setup_component

from .disk import load, talk
from .faulty import NOON, SPRINKLERS, restart
from .released.record import add_phone
from .test_safer_forms import offers, shown
from .test_shut_offs import WATERING

pytestmark = pytest.mark.freeze_time(NOON)
PORCH_ON = {"action": "light.turn_on", "target": {"entity_id": "light.porch"}}


@pytest.fixture
async def config(house):
    add_phone(house)
    await house.create(WATERING)
    return saved(house)


def saved(house):
    return yaml.safe_load(house.file.read_text())[0]


async def edit(house, config, then_say=None):
    await house.skip(seconds=30)
    await load(house, yaml.safe_dump([config], sort_keys=False))
    if then_say:
        assert (await talk(house, f"change the sprinklers automation {then_say}", "yes"))["status"] == "saved"


async def test_a_step_added_at_the_end_does_not_run_at_a_restart(house, config):
    config["actions"].append(PORCH_ON)
    await edit(house, config)
    await restart(house)
    assert house.calls == [("valve.close_valve", SPRINKLERS)]


async def test_a_step_added_to_a_shut_off_stays(house, config):
    config["actions"][-1]["repeat"]["sequence"].append(PORCH_ON)
    await edit(house, config, "to 7 am")
    assert config["actions"][-1]["repeat"] in [step.get("repeat") for step in saved(house)["actions"]]


async def test_a_disabled_step_stays_disabled(house, config):
    config["actions"][-1]["enabled"] = False
    await edit(house, config, "to 7 am")
    assert saved(house)["actions"][-1] == config["actions"][-1]


async def test_a_disabled_restart_stays_disabled(house, config):
    config["triggers"][1]["enabled"] = False
    await edit(house, config, "to 7 am")
    assert (saved(house)["triggers"][1:], saved(house)["actions"]) == (config["triggers"][1:], config["actions"])


async def test_a_branch_whose_trigger_was_deleted_is_not_doubled(house, config):
    config["triggers"].pop()
    await edit(house, config, "to 7 am")
    assert saved(house)["actions"] == config["actions"]


async def test_a_replaced_device_is_offered_its_safeguards(house, config):
    house.add("valve.drip", "Drip Line", None, "closed", {"supported_features": 3})
    assert await async_setup_component(house.hass, "repairs", {})
    for step in (config["actions"][1], config["actions"][-1]["repeat"]["sequence"][1]):
        step["target"]["entity_id"] = "valve.drip"
    await edit(house, config)
    (issue_id,) = (await offers(house)).values()
    await (await shown(house, issue_id))[1]()
    await house.wait(10)
    await restart(house)
    assert house.calls == [("valve.open_valve", "valve.drip"), ("valve.close_valve", "valve.drip")]


async def test_a_message_on_a_condition_stops_no_later_step(house, config):
    message = {"action": "notify.mobile_app_kit_phone", "data": {"message": "Watering"}}
    home = {"condition": "state", "entity_id": "person.kit", "state": house.state("person.kit")}
    config["actions"].insert(2, {"if": [home], "then": [message]})
    await edit(house, config, "to 10 minutes")
    house.hass.services.async_remove("notify", "mobile_app_kit_phone")
    await house.wait(20)
    assert [call[0] for call in house.calls] == ["valve.open_valve", "valve.close_valve"]
