import pytest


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
    await home.create("turn on the porch light at 7 pm")
    speech = await home.say("turn off the porch light at 7 pm", user=None)
    assert "another automation does the opposite" in speech


@pytest.mark.parametrize(
    ("zone", "when", "warned"),
    [
        ("America/Denver", "2:30 am", True),
        ("America/Denver", "3:30 am", False),
        ("America/Denver", "2:30 am on weekdays", False),
        ("Asia/Singapore", "2:30 am", False),
    ],
)
async def test_a_time_that_the_clocks_skip(home, zone, when, warned):
    await home.hass.config.async_set_time_zone(zone)
    session = await home.call("request", text=f"turn off the porch light at {when}")
    assert [warning["code"] for warning in session["warnings"]] == ["clock_change"] * warned
