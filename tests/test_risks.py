"""What is risky goes by a thing's name as well as its class."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from .disk import talk

COVER = {"supported_features": 15}
OPENS, HEATS = "open up the home", "start something hot"


@pytest.mark.parametrize(
    ("entity_id", "name", "attributes", "verb", "risk"),
    [
        ("cover.x", "Barn Door", COVER, "open", OPENS),
        ("cover.x", "Workshop Garage", COVER, "open", OPENS),
        ("cover.x", "Driveway Gate", COVER | {"device_class": "shutter"}, "open", OPENS),
        ("cover.x", "Attic Velux", COVER | {"device_class": "window"}, "open", OPENS),
        ("switch.x", "Gate Opener", {}, "turn on", OPENS),
        ("switch.x", "Barn Door Relay", {}, "toggle", OPENS),
        ("switch.x", "Shed Lock", {}, "turn off", OPENS),
        ("button.x", "Gate Remote", {}, "press", OPENS),
        ("switch.x", "Sauna", {}, "turn on", HEATS),
        ("climate.x", "Sauna", {"supported_features": 384, "hvac_modes": ["off", "heat"]}, "turn on", HEATS),
        ("switch.x", "Lawn Irrigation", {}, "turn on", "turn water on"),
        ("cover.x", "Barn Door", COVER, "close", None),
        ("cover.x", "Patio Door Blind", COVER, "open", None),
        ("cover.x", "Study Window", COVER | {"device_class": "shade"}, "open", None),
        ("switch.x", "Gate Light", {}, "turn on", None),
        ("switch.x", "Sauna Light", {}, "turn on", None),
        ("switch.x", "Garage Plug", {}, "turn on", None),
        ("switch.x", "Sauna", {}, "turn off", None),
    ],
)
async def test_a_voice_needs_approval_and_hears_the_real_risk(home, entity_id, name, attributes, verb, risk):
    home.add(entity_id, name, attributes=attributes)
    home.record("switch.toggle", "button.press", "climate.turn_on")
    async_expose_entity(home.hass, "conversation", entity_id, True)
    session = await talk(home, f"{verb} the {name} every day at 3 am", "yes", satellite_id="assist_satellite.x")
    assert session["status"] == ("awaiting_approval" if risk else "saved")
    warnings = [warning["text"] for warning in session["warnings"]]
    assert warnings == [f"Take care, as this can {risk} with nobody there."] * bool(risk)


@pytest.mark.parametrize(
    ("name", "risky"), [("Gate Opener", True), ("Patio Heater", True), ("Lawn Irrigation", True), ("Gate Lamp", False)]
)
async def test_an_english_name_counts_in_german_too(home, name, risky):
    home.add("switch.x", name)
    session = await home.call("request", text=f"schalte {name} jeden Tag um 15 Uhr ein", language="de")
    assert (session["status"], [warning["code"] for warning in session["warnings"]]) == ("proposed", ["risky"] * risky)


async def test_a_rename_is_not_warned_of(home):
    await home.create("unlock the front door every day at 8 am")
    renamed = await talk(home, "rename the front door automation to Morning")
    assert (renamed["status"], renamed["warnings"]) == ("proposed", [])
    assert OPENS in (await talk(home, "change the front door automation to 9 am"))["speech"]
