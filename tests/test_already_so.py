"""What is already so when an automation is saved, or when the last of its parts comes true."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from .disk import talk
from .faulty import NOON, messages

pytestmark = pytest.mark.freeze_time(NOON)
DRYING = "turn on the dehumidifier when the humidity is above 40 and off when it is below 35"
DRYER, PURIFIER, AIR = "switch.dehumidifier", "switch.purifier", "sensor.pm25"


@pytest.fixture
async def damp(house):
    house.add("sensor.humidity", "Humidity", None, "50", {"device_class": "humidity", "unit_of_measurement": "%"})
    house.add(DRYER, "Dehumidifier")
    return house


@pytest.mark.parametrize("device_class", ["pm25", None])
async def test_either_part_sets_it_off(house, device_class):
    house.add(PURIFIER, "Purifier")
    house.add(AIR, "PM2.5", None, "4", {"device_class": device_class, "unit_of_measurement": "μg/m³"})
    await house.create("turn off the purifier when it is on and PM2.5 has been below 10 for 5 minutes")
    await house.wait(6)
    await house.put(PURIFIER, "on")
    assert house.state(PURIFIER) == "off"
    for reading in ("30", "6"):
        await house.put(AIR, reading)
    await house.put(PURIFIER, "on")
    await house.wait(4)
    await house.put(AIR, "7")
    assert house.state(PURIFIER) == "on"
    await house.wait(2)
    assert house.state(PURIFIER) == "off"


async def test_a_reading_that_wavers_below_its_limit_has_still_been_below_it(house):
    house.add(PURIFIER, "Purifier")
    house.add(AIR, "PM2.5", None, "4", {"device_class": "pm25", "unit_of_measurement": "μg/m³"})
    await house.create("turn off the purifier when it is on and PM2.5 has been below 10 for 5 minutes")
    for reading in "5656565":
        await house.wait(1)
        await house.put(AIR, reading)
    await house.put(PURIFIER, "on")
    assert house.state(PURIFIER) == "off"


@pytest.mark.parametrize(("reply", "state"), [("yes", "off"), ("yes, and run it now", "on"), ("yes do it now", "on")])
async def test_it_says_that_it_is_already_so_and_acts_now_only_if_asked(damp, reply, state):
    assert "The Humidity is above 40%. As that is already so" in (await talk(damp, DRYING))["speech"]
    session = await talk(damp, DRYING, reply)
    await damp.settle()
    assert (session["status"], [warning["code"] for warning in session["warnings"]]) == ("saved", ["already_so"])
    assert damp.state(DRYER) == state


async def test_the_offer_can_be_taken_after_saving_and_only_while_it_is_still_so(damp):
    for text in ("tell Kit when the humidity is above 45", "yes"):
        await damp.say(text)
    assert await damp.say("run it now") == "I'm doing it now."
    await damp.settle()
    assert messages(damp) == ["The Humidity is 50 %."]
    await damp.say(DRYING)
    await damp.put("sensor.humidity", "38")
    assert "no longer so" in await damp.say("yes, and run it now")
    assert damp.state(DRYER) == "off"


async def test_in_german(damp):
    text = "schalte den Dehumidifier ein, wenn Humidity über 40 ist"
    assert "Weil das schon so ist" in await damp.say(text, language="de")
    await damp.say("ja, und jetzt ausführen", language="de")
    await damp.settle()
    assert damp.state(DRYER) == "on"


async def test_nothing_is_said_when_there_is_nothing_to_do_or_it_may_not_be_told(damp):
    assert (await talk(damp, "when Kit gets home turn on the dehumidifier"))["warnings"] == []
    async_expose_entity(damp.hass, "conversation", "sensor.humidity", False)
    assert (await talk(damp, DRYING, satellite_id="assist_satellite.x"))["warnings"] == []
    await damp.put(DRYER, "on")
    assert (await talk(damp, DRYING))["warnings"] == []


async def test_a_draft_that_awaits_approval_does_not_run(damp):
    async_expose_entity(damp.hass, "conversation", "sensor.humidity", True)
    async_expose_entity(damp.hass, "conversation", DRYER, False)
    session = await talk(damp, DRYING, "yes, and run it now", satellite_id="assist_satellite.x")
    await damp.settle()
    assert (session["status"], damp.calls) == ("awaiting_approval", [])


@pytest.mark.parametrize("start", ["at 12:05 pm every day ", ""])
@pytest.mark.parametrize(("reading", "state"), [("50", "on"), ("30", "off")])
async def test_what_runs_until_a_reading_is_reached_does_not_run_on_if_it_already_is(damp, start, reading, state):
    await damp.put("sensor.humidity", reading)
    await damp.create(f"{start}run the dehumidifier until the humidity is below 40")
    await damp.wait(6)
    assert damp.state(DRYER) == state
    await damp.put("sensor.humidity", "29")
    assert damp.state(DRYER) == "off"
