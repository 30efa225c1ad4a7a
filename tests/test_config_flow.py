import pytest
from homeassistant.data_entry_flow import FlowResultType

from custom_components.say_when.const import DOMAIN

from .conftest import AGENT


async def test_set_up_needs_no_input_and_happens_once(bare):
    step = await bare.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    step = await bare.config_entries.flow.async_configure(step["flow_id"], {})
    await bare.async_block_till_done()
    assert step["type"] is FlowResultType.CREATE_ENTRY
    assert bare.states.get(AGENT) is not None
    again = await bare.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    assert again["reason"] == "single_instance_allowed"


async def test_set_up_has_no_field_for_a_model_in_a_home_without_one(bare):
    step = await bare.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    assert list(step["data_schema"].schema) == ["encoder", "encoder_folder"]


@pytest.mark.parametrize("chosen", [{}, {"ai_task_entity": "ai_task.local"}])
async def test_set_up_offers_the_homes_model_but_does_not_choose_it(bare, chosen):
    bare.states.async_set("ai_task.local", "unknown", {"friendly_name": "Local", "supported_features": 1})
    bare.states.async_set("ai_task.painter", "unknown", {"supported_features": 4})
    step = await bare.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    key, offered = list(step["data_schema"].schema.items())[-1]
    assert (offered.config["include_entities"], key.description["suggested_value"]) == (["ai_task.local"], None)
    assert step["description_placeholders"] == {"models": "Local"}
    step = await bare.config_entries.flow.async_configure(step["flow_id"], chosen)
    assert step["result"].options == {"encoder": "download", **chosen}


async def test_a_folder_must_be_named_at_set_up(bare):
    step = await bare.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    step = await bare.config_entries.flow.async_configure(step["flow_id"], {"encoder": "folder"})
    assert step["errors"] == {"encoder_folder": "no_folder"}


async def test_a_folder_must_be_named_in_the_options_and_the_choice_is_kept(home):
    flow = home.hass.config_entries.options
    step = await flow.async_configure((await flow.async_init(home.entry.entry_id))["flow_id"], {"encoder": "folder"})
    assert step["errors"] == {"encoder_folder": "no_folder"}
    await flow.async_configure((await flow.async_init(home.entry.entry_id))["flow_id"], {})
    await home.hass.async_block_till_done()
    assert home.entry.options["encoder"] == "none"


async def test_options_change_the_dialogue(home):
    flow, text = home.hass.config_entries.options, "turn on the office lights at 7 pm"
    before = await home.call("request", text=text)
    step = await flow.async_init(home.entry.entry_id)
    await flow.async_configure(
        step["flow_id"], {"threshold": 0.5, "max_rounds": 2.0, "scoring": {"important_penalty": 0.9}}
    )
    await home.hass.async_block_till_done()
    after = await home.call("request", text=text)
    assert (before["status"], before["confidence"]) == ("asking", 0.68)
    assert (after["status"], after["confidence"], after["threshold"]) == ("proposed", 0.72, 0.5)


async def test_commands_cannot_be_passed_to_itself(home):
    flow = home.hass.config_entries.options
    step = await flow.async_init(home.entry.entry_id)
    step = await flow.async_configure(step["flow_id"], {"command_agent": AGENT})
    assert step["errors"] == {"command_agent": "own_agent"}
