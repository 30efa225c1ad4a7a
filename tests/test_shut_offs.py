"""Water and heat go off as soon as they can, whatever comes between."""

from functools import partial

import pytest
from homeassistant.exceptions import HomeAssistantError

from .disk import talk
from .faulty import HEATER, IRON, NOON, SPRINKLERS, open_door, restart
from .released.record import add_phone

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


WHILE_AWAY = "turn off the heater when everyone leaves and turn it on when someone gets home"


@pytest.mark.parametrize(("whereabouts", "state"), [("unknown", "on"), ("not_home", "off")])
async def test_at_a_restart_people_who_have_not_reported_yet_are_not_out(house, whereabouts, state):
    await house.create(WHILE_AWAY)
    await house.put(HEATER, "on")

    async def report():
        await house.put("person.kit", whereabouts)
        await house.put("person.sam", "not_home")

    await restart(house, report)
    assert house.state(HEATER) == state


@pytest.mark.parametrize("text", [WHILE_AWAY, "turn off the heater at 12:05 pm and on at 12:30 pm on weekdays"])
async def test_a_shut_off_that_still_waits_gives_way_to_the_other_half(house, text):
    await house.create(text)
    await house.put(HEATER, "unavailable")
    await house.put("person.kit", "not_home")
    await house.put("person.sam", "not_home")
    await house.wait(40)
    await house.put("person.kit", "home")
    await house.put(HEATER, "on")
    assert house.state(HEATER) == "on"


@pytest.mark.parametrize(
    ("text", "when"),
    [(SCHEDULE, "it is between 1 pm and 12:05 pm"), (WHILE_AWAY, "nobody is home")],
)
async def test_the_read_back_of_a_pair_says_when_a_restart_turns_off(house, text, when):
    said = f"If Home Assistant restarts and {when}, it will also turn off the Heater."
    assert said in (await talk(house, text))["speech"]


@pytest.mark.parametrize(
    "text",
    ["turn the heater on at 1 pm and off at 11:50 pm on Mondays", "turn off the heater on Mondays at 11:50 pm"],
)
async def test_a_shut_off_on_some_days_is_made_up_for_after_midnight(house, text):
    await house.create(text)
    await house.skip(hours=11, minutes=45)
    await house.put(HEATER, "on")
    await restart(house, partial(house.skip, minutes=20))
    assert house.state(HEATER) == "off"
    await house.put(HEATER, "on")
    await restart(house, partial(house.skip, days=1))
    assert house.state(HEATER) == "on"


async def test_a_count_that_ends_in_nothing_after_a_restart_runs_no_other_step(house):
    await house.create("when the back door has been open for 10 minutes turn off the heater and the porch light")
    await open_door(house)
    await restart(house)
    await house.put("binary_sensor.back_door", "off")
    await house.wait(12)
    assert house.calls == []


async def test_a_one_off_does_not_begin_again_while_it_runs(house):
    await house.create("next time the back door opens unlock the front door for 10 minutes")
    await open_door(house)
    await house.wait(8)
    await open_door(house)
    await house.wait(3)
    assert house.calls == [("lock.unlock", "lock.front"), ("lock.lock", "lock.front")]


async def test_a_one_off_whose_message_fails_is_spent(house):
    add_phone(house)
    session = await house.create("next time the back door opens unlock the front door for 10 minutes and tell Kit")
    house.hass.services.async_remove("notify", "mobile_app_kit_phone")
    await open_door(house)
    await house.wait(12)
    assert (house.state("lock.front"), house.state(session["automations"][0])) == ("locked", "off")


async def test_the_first_of_two_waterings_is_ended_too(house):
    watering = "open the sprinklers, wait 10 minutes, close the sprinklers"
    await house.create(f"at 12:05 pm {watering}, wait 3 hours, {watering}")
    await house.wait(14)
    await house.put(SPRINKLERS, "unavailable")
    await house.wait(2)
    await house.put(SPRINKLERS, "open")
    assert house.state(SPRINKLERS) == "closed"
