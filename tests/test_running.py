"""Saved automations, run against a moving clock. The yardstick covers the everyday kinds; these are the rest."""

from datetime import timedelta

import pytest
from homeassistant.components import conversation
from homeassistant.components.calendar import DATA_COMPONENT, CalendarEntity, CalendarEvent
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from .faulty import restart

PORCH_ON = ("light.turn_on", "light.porch")
pytestmark = pytest.mark.freeze_time("2027-04-12 19:00:00+00:00")  # noon in the test home


@pytest.fixture
def wait(home, freezer):
    async def wait(minutes):
        for _ in range(minutes):
            freezer.tick(timedelta(minutes=1))
            async_fire_time_changed(home.hass)
            await home.settle()

    return wait


async def test_a_restart_does_not_leave_the_water_running(home, wait):
    await home.create("when the back door opens run the sprinklers for 20 minutes")
    await home.put("binary_sensor.back_door", "on")
    await wait(5)
    await restart(home)
    assert home.calls == [("valve.open_valve", "valve.sprinklers"), ("valve.close_valve", "valve.sprinklers")]


async def test_a_one_off_outlasts_a_restart_and_then_switches_itself_off(home, wait):
    session = await home.create("turn on the porch light in 20 minutes")
    await wait(10)
    await restart(home)
    await wait(9)
    assert home.calls == []
    await wait(2)
    assert home.calls == [PORCH_ON]
    assert home.hass.states.get(session["automations"][0]).state == "off"


async def test_for_a_while_with_no_trigger_starts_as_it_is_saved(home, wait):
    await home.create("turn on the porch light for 5 minutes")
    await home.settle()
    assert home.calls == [PORCH_ON]
    await home.create("turn on the desk lamp at 11 pm")
    await wait(6)
    assert home.calls == [PORCH_ON, ("light.turn_off", "light.porch")]


async def test_saving_leaves_other_automations_waiting(home, wait):
    await home.create("when the back door opens turn on the porch light for 5 minutes")
    await home.put("binary_sensor.back_door", "on")
    await home.create("turn on the desk lamp at 11 pm")
    await wait(6)
    assert home.calls[-1] == ("light.turn_off", "light.porch")


async def test_one_rule_does_not_cancel_the_wait_of_another(home, wait):
    await home.create(
        "when the back door opens run the sprinklers for 10 minutes, "
        "and when the side door opens turn on the porch light"
    )
    await home.put("binary_sensor.back_door", "on")
    await home.put("binary_sensor.side_door", "on")
    await wait(11)
    assert home.calls[-1] == ("valve.close_valve", "valve.sprinklers")


async def test_phones_dropping_out_is_not_everyone_leaving(home):
    await home.create("when everyone has left turn on the porch light")
    for state in ("unknown", "home"):
        await home.put("person.sam", state)
        await home.put("person.kit", state)
    await home.put("person.sam", "not_home")
    assert home.calls == []
    await home.put("person.kit", "not_home")
    assert home.calls == [PORCH_ON]


async def test_rain_that_turns_to_pouring_is_still_rain(home, wait):
    await home.create("when it has been raining for 10 minutes turn on the porch light")
    await home.put("weather.home", "rainy")
    await wait(5)
    await home.put("weather.home", "pouring")
    await wait(6)
    assert home.calls == [PORCH_ON]


async def test_a_window_from_the_sun_to_the_clock_can_be_turned_round(home):
    await home.create("when the back door opens turn on the porch light unless it is between sunset and 11 pm")
    await home.put("binary_sensor.back_door", "on")
    assert home.calls == [PORCH_ON]


@pytest.mark.parametrize("words", ["{{ 1 + 1 }}", "{% endraw %}{# x", "a: b #c", "{{{", "${x} {y}"])
async def test_a_message_stays_text(home, words):
    await home.create(f'when the back door opens tell Kit "{words}"')
    await home.put("binary_sensor.back_door", "on")
    assert home.calls == [("persistent_notification.create", words)]


async def test_a_name_stays_text(home):
    home.add("binary_sensor.hatch", "Hatch {{ 6 * 7 }}", attributes={"device_class": "opening"})
    await home.create("tell Kit when binary_sensor.hatch opens")
    await home.put("binary_sensor.hatch", "on")
    assert home.calls == [("persistent_notification.create", "The Hatch {{ 6 * 7 }} is open.")]


async def test_home_assistant_starting(home):
    await home.create("when Home Assistant starts turn on the porch light")
    await restart(home)
    assert home.calls == [PORCH_ON]


async def test_a_spoken_phrase(home):
    await home.create('when I say "let there be light!" turn on the porch light')
    await conversation.async_converse(home.hass, "let there be light", None, Context())
    await home.settle()
    assert home.calls == [PORCH_ON]


async def test_a_timer(home, wait):
    assert await async_setup_component(home.hass, "timer", {"timer": {"eggs": {"name": "Egg Timer", "duration": 120}}})
    await home.create("when the egg timer finishes turn on the porch light")
    await home.hass.services.async_call("timer", "start", {"entity_id": "timer.eggs"}, blocking=True)
    await wait(3)
    assert home.calls == [PORCH_ON]


async def test_a_tag(home):
    home.add("tag.bike", "Bike Tag", state="unknown", attributes={"tag_id": "04-A1"})
    await home.create("when I scan the bike tag turn on the porch light")
    home.hass.bus.async_fire("tag_scanned", {"tag_id": "04-A1"})
    await home.settle()
    assert home.calls == [PORCH_ON]


async def test_ahead_of_a_calendar_event(home, wait):
    start = dt_util.now() + timedelta(minutes=12)

    class Bins(CalendarEntity):
        _attr_name, event = "Bin Calendar", None

        async def async_get_events(self, hass, start_date, end_date):
            return [CalendarEvent(start, start + timedelta(hours=1), "Recycling")]

    assert await async_setup_component(home.hass, "calendar", {})
    await home.hass.data[DATA_COMPONENT].async_add_entities([Bins()])
    await home.create("10 minutes before an event starts on the bin calendar turn on the porch light")
    await wait(1)
    assert home.calls == []
    await wait(2)
    assert home.calls == [PORCH_ON]


@pytest.mark.parametrize(
    ("entity_id", "name", "attributes", "text", "action"),
    [
        ("lawn_mower.m", "Mower", {"supported_features": 7}, "mow the lawn", "lawn_mower.start_mowing"),
        (
            "water_heater.w",
            "Water Heater",
            {"supported_features": 9, "min_temp": 30, "max_temp": 70},
            "set the water heater to 55",
            "water_heater.set_temperature",
        ),
        (
            "climate.c",
            "Thermostat",
            {"supported_features": 1, "hvac_modes": ["off", "heat"]},
            "turn off the thermostat",
            "climate.set_hvac_mode",
        ),
        ("input_number.n", "Snooze Length", {"min": 0, "max": 30}, "set snooze length to 12", "input_number.set_value"),
        ("counter.c", "Visit Counter", {}, "increase the visit counter", "counter.increment"),
    ],
)
async def test_the_less_common_actions(home, entity_id, name, attributes, text, action):
    home.add(entity_id, name, attributes=attributes)
    home.record(action)
    await home.create(f"when the back door opens {text}")
    await home.put("binary_sensor.back_door", "on")
    assert home.calls == [(action, entity_id)]
