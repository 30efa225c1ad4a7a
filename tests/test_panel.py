"""The websocket commands behind the panel."""

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError

from custom_components.say_when.adapters.commands.panel import PANEL


async def get(home, command, user, **data):
    return await PANEL[command].async_run(home.hass, data, Context(user_id=user))


async def test_a_view_marks_the_words_and_outlines_the_draft(home):
    text = "turn on the porch light when the back door opens, only if Kit is home"
    view = await get(home, "get_view", home.admin, session_id=(await home.call("request", text=text))["session_id"])
    assert "".join(mark["text"] for mark in view["marks"]) == text
    assert view["marks"][0] == {"text": "turn on the porch light", "role": "action"}
    assert view["rules"] == [
        {"when": "when the Back Door opens", "only_if": ["Kit is home"], "then": "turn on the Porch Light"}
    ]


async def test_every_example_is_understood(home):
    examples = (await get(home, "get_overview", home.admin))["examples"]
    assert len(examples) == 2
    for text in examples:
        assert (await home.call("request", home.admin, text=text))["status"] in ("proposed", "asking")


async def test_others_see_only_their_own(home, hass_read_only_user):
    await home.create("turn on the porch light at 7 pm")
    spoken = await home.call("request", text="turn on the lamp at 8 pm", satellite_id="assist_satellite.hall")
    await home.say("unlock the front door at 7 pm", user=None, satellite="assist_satellite.den")
    await home.say("yes", user=None, satellite="assist_satellite.den")
    everything, own = [await get(home, "get_overview", user) for user in (home.admin, hass_read_only_user.id)]
    assert [(len(everything[key]), len(own[key])) for key in ("made", "drafts", "waiting")] == [(1, 0)] * 3
    with pytest.raises(ServiceValidationError):
        await get(home, "get_view", hass_read_only_user.id, session_id=spoken["session_id"])
