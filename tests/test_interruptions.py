"""A change, a pause or a deletion in mid-run leaves no water or heat on unsaid."""

from functools import partial

import pytest

from .disk import load, talk
from .faulty import HEATER, IRON, NOON, SPRINKLERS, open_door, restart
from .test_shut_offs import SCHEDULE, WATERING

pytestmark = pytest.mark.freeze_time(NOON)


@pytest.mark.parametrize(
    "text", ["change the sprinklers automation to 7 am", "delete the sprinklers automation", "undo that"]
)
async def test_changing_an_automation_in_mid_run_closes_its_water_and_says_so(house, text):
    await house.create(WATERING)
    await house.wait(10)
    proposal = await talk(house, text)
    assert "It is running at the moment, so I'll also close the Sprinklers." in proposal["speech"]
    assert house.state(SPRINKLERS) == "open"
    assert (await house.call("save", session_id=proposal["session_id"]))["status"] == "saved"
    await house.settle()
    assert house.state(SPRINKLERS) == "closed"


@pytest.mark.parametrize("how", ["edited", "deleted", "switched off"])
async def test_so_does_doing_it_in_home_assistant_itself(house, how):
    entity_id = (await house.create(WATERING))["automations"][0]
    await house.wait(10)
    if how == "switched off":
        await house.hass.services.async_call("automation", "turn_off", {"entity_id": entity_id}, blocking=True)
    else:
        await load(house, house.file.read_text().replace("12:05", "07:00") if how == "edited" else "[]")
    await house.settle()
    assert house.state(SPRINKLERS) == "closed"


BY_HAND = """
- id: lawn
  alias: Lawn
  triggers: [{trigger: time, at: "12:05:00"}]
  actions:
    - {action: valve.open_valve, target: {entity_id: valve.sprinklers}}
    - delay: {minutes: 20}
    - {action: valve.close_valve, target: {entity_id: valve.sprinklers}}
"""


@pytest.mark.parametrize(("from_here", "state"), [(True, "closed"), (False, "open")])
async def test_someone_elses_run_is_ended_only_when_it_is_changed_from_here(house, from_here, state):
    await load(house, BY_HAND)
    await house.wait(10)
    await (talk(house, "delete the Lawn automation", "yes") if from_here else load(house, "[]"))
    await house.settle()
    assert house.state(SPRINKLERS) == state


async def test_a_pause_lets_the_run_finish(house):
    await house.create(WATERING)
    await house.wait(10)
    assert (await talk(house, "pause the sprinklers automation", "yes"))["warnings"] == []
    await house.wait(10)
    assert house.state(SPRINKLERS) == "open"
    await house.wait(6)
    assert house.state(SPRINKLERS) == "closed"


@pytest.mark.parametrize(("reply", "state"), [("yes", "on"), ("yes, and stop it now", "off")])
@pytest.mark.parametrize("text", ["delete the heater automation", "pause the heater automation"])
async def test_removing_the_second_half_of_what_has_begun_offers_to_end_it(house, text, reply, state):
    await house.create(SCHEDULE)
    await house.wait(10)
    session = await talk(house, text, reply)
    await house.settle()
    assert (session["status"], [warning["code"] for warning in session["warnings"]]) == ("saved", ["left_on"])
    assert house.state(HEATER) == state


async def test_a_change_keeps_the_safeguards_in_step(house):
    await house.create(SCHEDULE)
    assert (await talk(house, "in the heater automation use the iron instead of the heater", "yes"))[
        "status"
    ] == "saved"
    assert HEATER not in house.file.read_text()
    explained = (await talk(house, "what does the iron automation do"))["speech"]
    assert explained.endswith("At 12:05 pm every day, turn on the Iron. At 1 pm every day, turn off the Iron.")
    await house.wait(6)
    await restart(house, partial(house.skip, hours=3))
    assert house.calls == [("switch.turn_on", IRON), ("switch.turn_off", IRON)]


async def test_a_shut_off_that_was_only_waiting_is_made(house):
    await house.create("when the back door opens turn on the porch light, wait 10 minutes, then turn off the heater")
    await house.put(HEATER, "on")
    await open_door(house)
    await talk(house, "undo that", "yes")
    await house.settle()
    assert house.state(HEATER) == "off"


@pytest.mark.parametrize(("thing", "entity_id"), [("heater", HEATER), ("porch light", "light.porch")])
async def test_a_run_for_right_now_that_is_made_longer_starts_again(house, thing, entity_id):
    automation = (await house.create(f"turn on the {thing} for 20 minutes"))["automations"][0]
    await house.wait(5)
    session = await talk(house, f"change the {thing} automation to 40 minutes", "yes")
    assert session["warnings"][-1]["text"] == "It is running at the moment, and will start again from now."
    await house.wait(39)
    assert house.state(entity_id) == "on"
    await house.wait(3)
    assert (house.state(entity_id), house.state(automation)) == ("off", "off")


async def test_a_one_off_that_is_cut_short_is_spent(house):
    automation = (await house.create("turn on the heater for 20 minutes"))["automations"][0]
    await house.wait(5)
    await talk(house, "rename the heater automation to Warm up", "yes")
    await house.wait(seconds=1)
    assert (house.state(HEATER), house.state(automation)) == ("off", "off")
    await house.put(HEATER, "on")
    await restart(house)
    assert house.state(HEATER) == "on"


async def test_a_boost_that_is_undone_is_put_back(house):
    attributes = {"hvac_modes": ["off", "heat"], "supported_features": 385, "min_temp": 7, "max_temp": 35}
    house.add("climate.x", "Thermostat", None, "heat", attributes | {"temperature": 20})
    house.record("climate.set_temperature", "scene.turn_on")
    proposal = await talk(house, "set the thermostat to 28 for 2 hours")
    assert "If Home Assistant restarts meanwhile, it can't put the Thermostat back as before." in proposal["speech"]
    await house.call("save", session_id=proposal["session_id"])
    await house.wait(5)
    (warning,) = (await talk(house, "undo that", "yes"))["warnings"]
    await house.settle()
    assert warning["text"] == "It is running at the moment, so I'll also put the Thermostat back as before."
    assert [call[0] for call in house.calls] == ["climate.set_temperature", "scene.turn_on"]


async def test_water_that_would_have_come_back_on_is_warned_of(house):
    await house.create("close the sprinklers for an hour")
    await house.wait(5)
    assert "the rest of that run won't happen" in (await talk(house, "undo that"))["speech"]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        (None, 30),
        ("change the iron automation to 45 minutes", 45),
        ("rename the iron automation to Safety", 30),
        ("pause the iron automation for 5 minutes", 35),
    ],
)
async def test_a_count_that_is_dropped_starts_again(house, text, minutes):
    await house.create("turn off the iron when it has been on for 30 minutes")
    await house.put(IRON, "on")
    await house.wait(10)
    if text:
        assert (await talk(house, text, "yes"))["warnings"] == []
    else:
        await load(house, house.file.read_text().replace("alias: Turn off Iron when", "alias: Safety when"))
    await house.settle()
    await house.wait(minutes - 1)
    assert house.state(IRON) == "on"
    await house.wait(3)
    assert house.state(IRON) == "off"


@pytest.mark.parametrize("meanwhile", ["switched off and on", "paused"])
async def test_such_a_count_ends_with_its_reason(house, meanwhile):
    await house.create("turn off the iron when it has been on for 30 minutes")
    await house.put(IRON, "on")
    await talk(house, "rename the iron automation to Safety", "yes")
    await house.wait(20)
    if meanwhile == "paused":
        await talk(house, "pause the Safety automation", "yes")
    else:
        await house.put(IRON, "off")
        await house.put(IRON, "on")
    await house.wait(20)
    assert house.state(IRON) == "on"


async def agree(house, text):
    """Say yes to a request, and return its read-back."""
    proposal = await talk(house, text)
    assert (await house.call("save", session_id=proposal["session_id"]))["status"] == "saved"
    await house.settle()
    await house.wait(seconds=1)
    return proposal["speech"]


async def test_an_undo_starts_nothing(house):
    await agree(house, "unlock the front door for 10 minutes")
    await agree(house, "change the front door automation to 20 minutes")
    assert "I'll also lock the Front Door. As it was to run just once" in await agree(house, "undo that")
    assert house.state("lock.front") == "locked"


@pytest.mark.parametrize(
    "texts",
    [
        ["pause the heater automation", "change the heater automation to 40 minutes"],
        ["make the heater automation only run when Kit is away"],
        ["in the heater automation use the iron instead of the heater"],
    ],
)
async def test_a_run_for_right_now_that_cannot_start_again_says_so(house, texts):
    await agree(house, "turn on the heater for 20 minutes")
    said = [await agree(house, text) for text in texts]
    assert "it won't start again" in said[-1]
    assert house.calls == [("switch.turn_on", HEATER), ("switch.turn_off", HEATER)]


async def test_a_one_off_that_has_had_its_occasion_gets_no_second(house):
    await agree(house, "the next time the back door opens turn on the heater for 20 minutes")
    await open_door(house)
    await agree(house, "change the heater automation to 40 minutes")
    await open_door(house)
    assert house.calls == [("switch.turn_on", HEATER), ("switch.turn_off", HEATER)]


@pytest.mark.parametrize("text", ["undo that", "delete the heater automation", None])
async def test_a_one_off_can_be_asked_for_again_once_it_is_gone(house, text):
    await agree(house, "turn on the heater for 20 minutes")
    await (agree(house, text) if text else house.wait(190))
    assert (house.state(HEATER), house.hass.states.async_all("automation")) == ("off", [])
    await agree(house, "turn on the heater for 20 minutes")
    assert house.state(HEATER) == "on"


async def test_a_paused_run_that_a_restart_drops_is_ended(house):
    await agree(house, WATERING)
    await house.wait(10)
    await agree(house, "pause the sprinklers automation")
    await restart(house)
    await house.wait(seconds=1)
    assert house.state(SPRINKLERS) == "closed"


@pytest.mark.parametrize(
    ("first", "texts", "offered"),
    [
        (SCHEDULE, ["make the heater automation only run on weekends"], True),
        (SCHEDULE, ["make the heater automation only run when Kit is away"], True),
        (SCHEDULE, ["make the heater automation only run on weekdays"], False),
        (SCHEDULE, ["change the heater automation from 1 pm to 2 pm", "undo that"], False),
        (f"today {SCHEDULE}", ["rename the heater automation to Cosy"], False),
    ],
)
async def test_stopping_is_offered_only_if_the_second_half_would_not_come(house, first, texts, offered):
    await agree(house, first)
    await house.wait(10)
    said = [await agree(house, text) for text in texts]
    assert ("would run on" in said[-1]) == offered


@pytest.mark.parametrize(
    ("hours", "text"),
    [
        ("from 10 pm to 2 am", "make the heater automation only run on Mondays"),
        ("from 10 pm to 11 pm on Mondays", "change the heater automation from 11 pm to 2 am"),
    ],
)
async def test_a_pair_that_comes_to_cross_midnight_ends_on_the_next_day(house, hours, text):
    await agree(house, f"turn on the heater {hours}")
    assert "At 2 am on Tuesdays, turn off the Heater." in await agree(house, text)
    await house.skip(hours=10, minutes=1)
    assert house.state(HEATER) == "on"
    await house.skip(hours=4)
    assert house.state(HEATER) == "off"


async def test_a_count_starts_again_when_a_deletion_is_undone(house):
    await agree(house, "turn off the iron when it has been on for 30 minutes")
    await house.put(IRON, "on")
    await agree(house, "delete the iron automation")
    await agree(house, "undo that")
    await house.wait(31)
    assert house.state(IRON) == "off"


async def test_no_count_is_begun_that_would_switch_something_on(house):
    await agree(house, "when the pool pump has been off for 30 minutes turn it on for 10 minutes")
    await agree(house, "rename the pool pump automation to Cosy")
    await house.wait(35)
    assert house.calls == []
