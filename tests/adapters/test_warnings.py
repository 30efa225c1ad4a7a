import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity


@pytest.mark.parametrize(
    ("existing", "text", "codes"),
    [
        ("turn on the porch light at 7 pm", "turn off the porch light at 7 pm", ["conflict"]),
        ("turn on the porch light at 7 pm", "turn off the porch light at 8 pm", []),
        ("turn on the porch light at 7 pm", "turn off the desk lamp at 7 pm", []),
        (
            "when the desk lamp turns on, turn on the porch light",
            "when the porch light turns on, toggle the desk lamp",
            ["loop"],
        ),
        (
            "when the desk lamp turns on, turn on the porch light",
            "when the porch light turns on, turn on the desk lamp",
            [],
        ),
        ("turn on the porch light at 7 pm on weekdays", "turn off the porch light at 7 pm on weekends", []),
        ("turn on the porch light at 7 pm on weekdays", "turn off the porch light at 7 pm", ["conflict"]),
        ("set the porch light to 20% at sunset", "set the porch light to 80% at sunset", ["conflict"]),
        ("turn on the porch light and the desk lamp at 7 pm", "desk lamp and porch light on at 19:00", ["duplicate"]),
        ("when the desk lamp turns on, turn on the porch light", "when the back door opens turn on the desk lamp", []),
    ],
)
async def test_a_clash_is_named_before_saving(home, existing, text, codes):
    saved = await home.create(existing)
    name = home.hass.states.get(saved["automations"][0]).name
    session = await home.call("request", text=text)
    assert [warning["code"] for warning in session["warnings"]] == codes
    assert (name in session["speech"]) == bool(codes)


async def test_a_voice_is_not_told_the_other_automations_name(home):
    await home.create("turn on the porch light and the pool pump at 7 pm")
    async_expose_entity(home.hass, "conversation", "switch.pump", False)
    speech = await home.say("turn off the porch light at 7 pm", user=None)
    assert "another automation does the opposite" in speech


@pytest.mark.parametrize(
    ("zone", "when", "warned"),
    [
        ("America/Denver", "2:30 am", True),
        ("America/Denver", "3:30 am", False),
        ("America/Denver", "2:30 am on weekdays", False),
        ("America/Denver", "2:30 am on Sundays", True),
        ("Asia/Singapore", "2:30 am", False),
    ],
)
async def test_a_time_that_the_clocks_skip(home, zone, when, warned):
    await home.hass.config.async_set_time_zone(zone)
    session = await home.call("request", text=f"turn off the porch light at {when}")
    assert [warning["code"] for warning in session["warnings"]] == ["clock_change"] * warned


async def test_someone_elses_wording_of_the_same_is_a_duplicate(home):
    home.file.write_text(
        "- {id: a, alias: Mine, trigger: {platform: state, entity_id: binary_sensor.back_door, to: 'on'},"
        " action: {service: homeassistant.turn_on, entity_id: light.porch}}"
    )
    await home.hass.services.async_call("automation", "reload", blocking=True)
    session = await home.create("when the back door opens turn on the porch light")
    assert ([w["code"] for w in session["warnings"]], session["automations"]) == (["duplicate"], ["automation.mine"])
    await home.hass.services.async_call("automation", "turn_off", {"entity_id": "automation.mine"}, blocking=True)
    assert "it is paused" in await home.say("when the back door opens turn on the porch light")
    await home.say("resume that one")
    assert (await home.say("yes"), home.hass.states.get("automation.mine").state) == ("Resumed.", "on")


async def test_the_existing_one_can_be_changed_instead(home):
    (entity_id,) = (await home.create("set the porch light to 20% at sunset"))["automations"]
    assert 'You can say "change that one instead".' in await home.say("set the porch light to 80% at sunset")
    assert "After: At sunset every day, set the Porch Light to 80%." in await home.say("change that one instead")
    await home.say("yes")
    assert home.hass.states.async_entity_ids("automation") == [entity_id]
    assert "80%" in (await home.call("explain", entity_id=entity_id))["summary"]


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("at 2 pm turn on the porch light, only between 10 pm and 6 am", ["never_fires"]),
        ("at noon turn on the porch light if it is dark", ["never_fires"]),
        ("at 6 pm turn on the porch light if it is dark", []),
        ("when the wind speed goes above 50 turn off the pool pump if the wind speed is below 20", ["never_fires"]),
        ("when the side door opens turn on the porch light", ["unavailable"]),
        ("when the side door comes back online turn on the porch light", []),
    ],
)
async def test_what_cannot_work(home, text, codes):
    await home.put("binary_sensor.side_door", "unavailable")
    assert [warning["code"] for warning in (await home.call("request", text=text))["warnings"]] == codes
