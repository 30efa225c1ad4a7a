"""The tools that another agent's model is given."""

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, llm


async def use(home, tool, user="admin", context=None, **arguments):
    context = context or Context(user_id=home.admin if user == "admin" else user)
    api = await llm.async_get_api(home.hass, "say_when", llm.LLMContext("test", context, "en", "conversation", None))
    return (await api.async_call_tool(llm.ToolInput(f"say_when__{tool}", arguments))).data


async def test_a_model_asks_answers_and_saves(home):
    asked = await use(home, "request", text="turn on the lamp at 7 pm")
    assert asked["status"] == "asking"
    assert any("Reading Lamp" in option for option in asked["options"])
    assert "error" in await use(home, "save", session_id=asked["session_id"])
    await use(home, "answer", session_id=asked["session_id"], text="the reading lamp")
    assert (await use(home, "save", session_id=asked["session_id"]))["status"] == "saved"
    assert "light.reading" in home.file.read_text()


@pytest.mark.parametrize(("tool", "more"), [("save", {}), ("answer", {"text": "yes"})])
async def test_what_is_risky_waits_for_approval_even_for_an_administrator(home, tool, more):
    proposed = await use(home, "request", text="unlock the front door at 7 pm")
    assert (await use(home, tool, session_id=proposed["session_id"], **more))["status"] == "awaiting_approval"
    assert home.file.read_text() == "[]\n"


async def test_nothing_is_saved_in_the_turn_in_which_it_was_proposed(home):
    turn = Context(user_id=home.admin)
    with chat_session.async_get_chat_session(home.hass):
        proposed = await use(home, "request", context=turn, text="turn on the porch light at 7 pm")
        assert "error" in await use(home, "save", context=turn, session_id=proposed["session_id"])
        assert "error" in await use(home, "answer", context=turn, session_id=proposed["session_id"], text="yes")
        assert home.file.read_text() == "[]\n"
        assert (await use(home, "save", session_id=proposed["session_id"]))["status"] == "saved"


async def test_the_speakers_permissions_apply(home, hass_read_only_user):
    theirs = await use(home, "request", text="turn on the porch light at 7 pm")
    assert "error" in await use(home, "save", hass_read_only_user.id, session_id=theirs["session_id"])
    own = await use(home, "request", hass_read_only_user.id, text="turn on the porch light at 7 pm")
    await use(home, "save", hass_read_only_user.id, session_id=own["session_id"])
    assert home.file.read_text() == "[]\n"


@pytest.mark.parametrize("arguments", [{}, {"text": ""}, {"text": "at 7 turn on the lamp", "save": True}])
async def test_bad_arguments_give_an_error(home, arguments):
    assert "error" in await use(home, "request", **arguments)


async def test_a_cancelled_proposal_cannot_be_saved(home):
    proposed = await use(home, "request", text="turn on the porch light at 7 pm")
    await use(home, "cancel", session_id=proposed["session_id"])
    assert "error" in await use(home, "save", session_id=proposed["session_id"])


async def test_the_tools_go_with_the_integration(home):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    with pytest.raises(HomeAssistantError):
        await use(home, "request", text="turn on the porch light at 7 pm")
