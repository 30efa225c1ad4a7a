"""Water and heat go off as soon as they can, whatever comes between."""

from functools import partial

import pytest
from homeassistant.exceptions import HomeAssistantError

from .disk import load, talk
from .faulty import HEATER, IRON, NOON, SPRINKLERS, restart

pytestmark = pytest.mark.freeze_time(NOON)
WATERING = "run the sprinklers at 12:05 pm for 20 minutes"
SCHEDULE = "turn on the heater at 12:05 pm and off at 1 pm"


async def test_a_valve_that_is_away_at_closing_time_closes_when_it_is_back(house):
    await house.create(f"{WATERING}, then turn on the porch light")
    await house.wait(20)
    await house.put(SPRINKLERS, "unavailable")
    await house.wait(10)
    assert house.state("light.porch") == "on"
    await house.put(SPRINKLERS, "open")
    assert house.state(SPRINKLERS) == "closed"
    await house.put(SPRINKLERS, "open")
    await house.wait(2)
    assert house.state(SPRINKLERS) == "open"


async def test_a_shut_off_that_fails_is_tried_again(house):
    await house.create("when the smoke alarm goes off turn off the heater")
    await house.put(HEATER, "on")
    obey = house.hass.services.async_services_for_domain("switch")["turn_off"].job.target

    async def fail_once(call):
        house.hass.services.async_register("switch", "turn_off", obey)
        raise HomeAssistantError("no answer")

    house.hass.services.async_register("switch", "turn_off", fail_once)
    await house.put("binary_sensor.smoke", "on")
    await house.wait(1)
    assert house.state(HEATER) == "off"


async def test_a_device_that_stays_away_holds_up_no_later_run(house):
    await house.create("when the back door opens turn off the heater and the porch light and tell Kit")
    await house.put(HEATER, "unavailable")
    for _ in range(12):
        await house.put("light.porch", "on")
        await house.put("binary_sensor.back_door", "off")
        await house.put("binary_sensor.back_door", "on")
        assert house.state("light.porch") == "off"


async def test_a_one_off_cut_short_by_a_restart_ends_when_its_device_connects_and_is_spent(house):
    session = await house.create("turn on the heater for 20 minutes")
    await house.wait(5)
    await restart(house, partial(house.put, HEATER, "unavailable"))
    await house.wait(seconds=2)
    await house.put(HEATER, "on")
    assert (house.state(HEATER), house.state(session["automations"][0])) == ("off", "off")
    await house.put(HEATER, "on")
    await restart(house)
    assert house.state(HEATER) == "on"


async def test_a_restart_before_a_one_off_has_begun_leaves_it_and_its_device_alone(house):
    await house.create("today at 12:30 pm turn on the heater for 20 minutes")
    await house.put(HEATER, "on")
    await restart(house)
    assert house.state(HEATER) == "on"
    await house.wait(52)
    assert house.state(HEATER) == "off"


@pytest.mark.parametrize("text", [SCHEDULE, "turn off the heater at 1 pm every day", "turn off the heater in an hour"])
async def test_a_shut_off_that_falls_while_home_assistant_is_down_is_made_up_for(house, text):
    await house.create(text)
    await house.wait(6)
    await house.put(HEATER, "on")
    await restart(house)
    assert house.state(HEATER) == "on"
    await restart(house, partial(house.skip, minutes=70))
    assert house.state(HEATER) == "off"


async def test_a_restart_does_not_lose_the_count_of_how_long_something_has_been_on(house):
    session = await house.call("request", text="turn off the iron when it has been on for 30 minutes")
    assert "If Home Assistant restarts, it will also turn off the Iron." in session["speech"]
    await house.call("save", session_id=session["session_id"])
    await house.put(IRON, "on")
    await restart(house)
    assert house.state(IRON) == "off"


async def test_after_a_restart_another_things_count_starts_again(house):
    await house.create("turn off the heater when the back door has been open for 10 minutes")
    await house.put(HEATER, "on")
    await house.put("binary_sensor.back_door", "on")
    await restart(house)
    await house.wait(9)
    assert house.state(HEATER) == "on"
    await house.wait(2)
    assert house.state(HEATER) == "off"


async def test_a_door_that_is_unlocked_for_a_while_is_locked_after_a_restart(house):
    await house.create("when the side door opens unlock the front door for 10 minutes")
    await house.put("binary_sensor.side_door", "on")
    await restart(house)
    assert house.state("lock.front") == "locked"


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
    explained = (await talk(house, "what does the heater automation do"))["speech"]
    assert explained.endswith("At 12:05 pm every day, turn on the Iron. At 1 pm every day, turn off the Iron.")
    await house.wait(6)
    await restart(house, partial(house.skip, hours=3))
    assert house.calls == [("switch.turn_on", IRON), ("switch.turn_off", IRON)]
