"""Remotes, thermostats, appliances, players and lights, as real integrations report them."""

import asyncio
from datetime import datetime

import pytest
import yaml
from homeassistant.components import assist_pipeline, tts
from homeassistant.components.event import DATA_COMPONENT as EVENTS
from homeassistant.components.event import EventEntity
from homeassistant.core import callback
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed_exact

from .disk import talk
from .faulty import messages

PORCH_ON = ("light.turn_on", "light.porch")
COUNT = "multi_press_end"
# What each make sends for a short press, a double press and a hold.
REMOTES = {
    "standard": (
        "press_start press_end",
        f"press_start multi_press_ongoing {COUNT}",
        "press_start long_press_start long_press_end",
    ),
    "hue": ("initial_press short_release", "", "initial_press long_press repeat repeat long_release"),
    "hue tap": ("initial_press", "", ""),
    "matter": ("multi_press_1", "multi_press_2", "long_press long_release"),
    "matter momentary": ("initial_press short_release", "", "initial_press long_press long_release"),
    "shelly": (
        "btn_down btn_up single_push",
        "btn_down btn_up btn_down btn_up double_push",
        "btn_down long_push btn_up",
    ),
    "shelly gen1": ("single", "double", "long"),
    "zwave": ("KeyPressed", "KeyPressed2x", "KeyHeldDown KeyReleased"),
    "zha": (
        "remote_button_short_press",
        "remote_button_double_press",
        "remote_button_long_press remote_button_long_release",
    ),
    "zigbee2mqtt": ("single", "double", "hold release"),
}
WAYS = ("is pressed", "is double pressed", "is held")


async def add_remote(home, event_types):
    class Puck(EventEntity):
        _attr_name, _attr_event_types = "Puck", event_types

        async def send(self, events, count=2):
            for event_type in events.split():
                await home.wait(seconds=1)
                self._trigger_event(event_type, {"multi_press_count": count} if event_type == COUNT else None)
                self.async_write_ha_state()
                await home.settle()

    assert await async_setup_component(home.hass, "event", {})
    await home.hass.data[EVENTS].async_add_entities([puck := Puck()])
    return puck


@pytest.mark.parametrize("make", REMOTES)
async def test_each_way_of_pressing_fires_once_and_no_other_does(house, make):
    sent = REMOTES[make]
    puck = await add_remote(house, sorted({event for events in sent for event in events.split()}))
    for way, events in zip(WAYS, sent, strict=True):
        session = await talk(house, f'when the puck {way} tell Kit "{way}"', "yes")
        assert (session["status"] == "saved") == bool(events), session["speech"]
    for way, events in zip(WAYS, sent, strict=True):
        house.calls.clear()
        await puck.send(events)
        assert messages(house) == [way] * bool(events)


async def test_a_counted_press_is_told_from_another_count_and_explained(house):
    puck = await add_remote(house, ["press_start", "press_end", COUNT])
    await house.create("when the puck is double pressed turn on the porch light")
    await puck.send(COUNT, count=3)
    assert house.calls == []
    speech = (await talk(house, "what does the puck automation do"))["speech"]
    assert speech.endswith("Puck is double pressed, turn on the Porch Light.")


@pytest.mark.parametrize(("text", "before", "after"), [("starts", "idle", "heating"), ("stops", "heating", "idle")])
async def test_heating_is_what_a_thermostat_does_and_not_its_mode(house, text, before, after):
    def report(state, **more):
        attributes = {"friendly_name": "Thermostat", "hvac_modes": ["off", "heat"], **more}
        house.hass.states.async_set("climate.hall", state, attributes)
        return house.settle()

    assert await async_setup_component(house.hass, "climate", {})
    await report("off", hvac_action="off")
    await house.create(f"when the thermostat {text} heating turn on the porch light")
    for state, more in (("heat", {"hvac_action": before}), ("unavailable", {}), ("heat", {"hvac_action": before})):
        await report(state, **more)
    assert house.calls == []
    await report("heat", hvac_action=after)
    assert house.calls == [PORCH_ON]


async def test_a_thermostat_that_does_not_say_what_it_does_is_read_back_by_its_mode(home):
    home.add("climate.hall", "Thermostat", attributes={"hvac_modes": ["off", "heat"]})
    session = await talk(home, "when the thermostat starts heating turn on the porch light")
    assert session["summary"].startswith("When the Thermostat changes to heat mode")


@pytest.mark.parametrize(
    ("options", "text", "fires_on"),
    [
        ("inactive ready delayedstart run pause finished", "is done", "finished"),
        ("inactive ready delayedstart run pause finished", "starts", "run"),
        ("off heating ready", "is ready", "ready"),
    ],
)
async def test_the_statuses_of_an_appliance(house, options, text, fires_on):
    options = options.split()
    house.add("sensor.bosch", "Bosch", None, options[0], {"device_class": "enum", "options": options})
    await house.create(f"when the bosch {text} turn on the porch light")
    for option in [*options, options[0]]:
        house.calls.clear()
        await house.put("sensor.bosch", option)
        assert house.calls == [PORCH_ON] * (option == fires_on), option


class Engine(tts.TextToSpeechEntity):
    def __init__(self, name, *languages):
        self._attr_name, self._attr_default_language, self._attr_supported_languages = name, languages[0], [*languages]

    async def async_get_tts_audio(self, message, language, options):
        raise NotImplementedError


@pytest.fixture
async def speaking(home):
    assert await async_setup_component(home.hass, "assist_pipeline", {})
    engines = [Engine("Acme", "fr-FR"), Engine("Bard", "de-DE", "en-GB"), Engine("Piper", "en_US")]
    await home.hass.data[tts.DATA_COMPONENT].async_add_entities(engines)
    home.add("media_player.kitchen", "Kitchen Speaker", attributes={"supported_features": 512})
    home.add("media_player.amp", "Amp Speaker", attributes={"supported_features": 4})
    return home


async def announcement(home):
    session = await talk(home, 'at 7 pm every day announce "dinner" on the speaker')
    assert session["status"] == "proposed", session["speech"]
    return yaml.safe_load(session["yaml"])[0]["actions"][0]


async def test_an_announcement_is_made_in_its_language_on_a_player_that_can_play_it(speaking):
    action = await announcement(speaking)
    assert action["target"] == {"entity_id": "tts.bard"}
    assert action["data"] == {
        "media_player_entity_id": "media_player.kitchen",
        "message": "dinner",
        "language": "en-GB",
    }
    assert (await talk(speaking, 'at 7 pm announce "dinner" on the amp speaker'))["status"] != "proposed"


async def test_an_announcement_is_made_in_the_assistants_own_voice(speaking):
    await announcement(speaking)
    pipeline = assist_pipeline.async_get_pipelines(speaking.hass)[0]
    voice = {"tts_engine": "tts.piper", "tts_language": "en_US", "tts_voice": "amy"}
    await assist_pipeline.async_update_pipeline(speaking.hass, pipeline, **voice)
    action = await announcement(speaking)
    assert (action["target"], action["data"]["options"]) == ({"entity_id": "tts.piper"}, {"voice": "amy"})


@pytest.mark.parametrize("lag", [0.7, 1.2, 3])
@pytest.mark.parametrize("was", ["on", "off"])
async def test_a_flash_leaves_a_slow_light_as_it_was(home, freezer, was, lag):
    hass, lit = home.hass, []

    @callback
    def obey(call):
        if call.data["entity_id"]:
            seen = hass.states.get("light.porch")
            lit.append(call.service == "turn_on" or (call.service == "toggle" and seen.state == "off"))
            hass.loop.call_later(lag, hass.states.async_set, "light.porch", "on" if lit[-1] else "off", seen.attributes)

    for action in ("turn_on", "turn_off", "toggle"):
        hass.services.async_register("light", action, obey)
    await home.put("light.porch", was)
    await home.create("when the back door opens flash the porch light 3 times")
    await home.put("binary_sensor.back_door", "on")
    for _ in range(80):
        freezer.tick(0.1)
        async_fire_time_changed_exact(hass, dt_util.utcnow())
        for _ in range(8):
            await asyncio.sleep(0)
    assert (hass.states.get("light.porch").state, set(lit)) == (was, {True, False})


@pytest.mark.parametrize(
    ("start", "minutes"),
    [
        ("2027-03-14T01:30-08:00", 120),
        ("2027-03-14T01:30-08:00", 45),
        ("2027-11-07T00:30-07:00", 120),
        ("2027-11-07T01:40-07:00", 30),
    ],
)
@pytest.mark.freeze_time("2027-03-01")
async def test_elapsed_time_is_elapsed_time_when_the_clocks_change(house, freezer, start, minutes):
    freezer.move_to(datetime.fromisoformat(start))
    await house.create(f"turn on the porch light in {minutes} minutes")
    await house.wait(minutes - 1)
    assert house.calls == []
    await house.wait(2)
    assert house.calls == [PORCH_ON]
