"""A device that drops out neither hides what has happened nor passes for something happening."""

import pytest

from .faulty import IRON, NOON, drop_out, messages, restart

pytestmark = pytest.mark.freeze_time(NOON)
DOOR, PORCH = "binary_sensor.back_door", "light.porch"


async def test_a_count_starts_again(house):
    await house.create("turn off the iron when it has been on for 30 minutes")
    await house.put(IRON, "on")
    await house.wait(10)
    await drop_out(house, IRON, "on")
    await house.wait(29)
    assert house.state(IRON) == "on"
    await house.wait(2)
    assert house.state(IRON) == "off"


async def test_a_count_starts_for_what_opened_while_it_was_away(house):
    await house.create("tell Kit when the garage door has been open for 10 minutes")
    await drop_out(house, "cover.garage", "open")
    await house.wait(11)
    assert len(messages(house)) == 1


@pytest.mark.parametrize(
    ("entity_id", "state", "text"),
    [
        (DOOR, "on", "the back door opens"),
        ("switch.pump", "on", "the pool pump turns on"),
        ("cover.garage", "open", "the garage door opens"),
        ("cover.garage", "closed", "the garage door closes"),
        ("person.kit", "home", "Kit gets home"),
    ],
)
async def test_coming_back_is_no_opening_arrival_or_switching_on(house, entity_id, state, text):
    await house.create(f"when {text} turn on the porch light")
    await drop_out(house, entity_id, state)
    assert house.calls == []


async def test_a_reading_that_comes_back_past_its_threshold_acts_each_time_and_is_told_of_once_a_day(house):
    await house.create("when the wind speed goes above 40 tell Kit and close the garage door")
    for hours, told in ((0, 1), (2, 1), (25, 2)):
        await house.skip(hours=hours)
        await house.put("cover.garage", "open")
        await drop_out(house, "sensor.wind", "45")
        assert (house.state("cover.garage"), len(messages(house))) == ("closed", told)
    await house.put("sensor.wind", "5")
    await house.put("sensor.wind", "45")
    assert len(messages(house)) == 3


async def test_smoke_is_always_told_of(house):
    await house.create("tell Kit if the smoke alarm goes off or the wind speed goes above 50")
    await drop_out(house, "sensor.wind", "60")
    await drop_out(house, "binary_sensor.smoke", "on")
    assert len(messages(house)) == 2


async def test_an_idle_washer_that_comes_back_is_not_done(house):
    house.add("sensor.washer", "Washer Power", None, "0", {"device_class": "power", "unit_of_measurement": "W"})
    await house.create("tell Kit when the washer is done")
    await drop_out(house, "sensor.washer", "0")
    await house.wait(5)
    assert messages(house) == []
    await house.put("sensor.washer", "500")
    await house.put("sensor.washer", "1")
    await house.wait(5)
    assert len(messages(house)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "make the porch light follow the pool pump",
        "when the pool pump turns on, turn on the porch light, and vice versa",
        "next time the pool pump turns on turn on the porch light until the pool pump turns off",
    ],
)
async def test_a_follower_goes_off_when_its_leader_comes_back_off(house, text):
    await house.create(text)
    await house.put("switch.pump", "on")
    assert house.state(PORCH) == "on"
    await drop_out(house, "switch.pump", "off")
    assert house.state(PORCH) == "off"
    await drop_out(house, "switch.pump", "on")
    assert house.state(PORCH) == "off"


@pytest.mark.parametrize(("opens", "told"), [(False, 1), (True, 0)])
async def test_neither_a_dropout_nor_a_restart_is_taken_for_an_opening_or_hides_one(house, opens, told):
    await house.create("if the back door hasn't opened by 10 am, tell Kit")
    for state in ("on", "off"):
        await house.put(DOOR, state)
    await house.skip(hours=20)
    for state in ("on", "off") * opens:
        await house.put(DOOR, state)
    await drop_out(house, DOOR, "off")
    await restart(house)
    await house.skip(hours=2)
    assert len(messages(house)) == told


async def test_reminders_outlast_a_dropout_of_their_cause(house):
    await house.create("when the back door opens remind Kit every 5 minutes to shut it until it is closed")
    await house.put(DOOR, "on")
    await house.wait(4)
    await house.put(DOOR, "unavailable")
    await house.wait(3)
    await house.put(DOOR, "on")
    assert len(messages(house)) == 2
    await house.put(DOOR, "off")
    await house.wait(12)
    assert len(messages(house)) == 2


async def test_a_return_moves_no_garage_door_for_the_sake_of_a_heater(house):
    await house.create(
        "when the back door opens turn on the heater and open the garage door,"
        " and when it closes turn off the heater and close the garage door"
    )
    await house.put("cover.garage", "open")
    await drop_out(house, "binary_sensor.back_door", "off")
    assert house.calls == []
