import json
from datetime import timedelta

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry
from homeassistant.setup import async_setup_component

from custom_components.say_when.const import DOMAIN

SATELLITE = "assist_satellite.window"
DAILY, ONE_OFF = "turn on the porch light at 7 pm", "turn on the porch light tomorrow at 7 pm"
RISKY, REMINDER = "unlock the front door tomorrow at 3 am", "remind Kit every day at 8 am to stretch"


@pytest.fixture
async def guest(home):
    return (await home.hass.auth.async_create_user("Guest", group_ids=["system-users"])).id


async def agreed(home, text, user=None, **data):
    session = await home.call("request", user, text=text, **data)
    return await home.call("answer", user, session_id=session["session_id"], text="yes")


@pytest.mark.parametrize(
    ("text", "by_guest", "by_voice"),
    [
        (DAILY, "awaiting_approval", "saved"),
        (ONE_OFF, "saved", "saved"),
        (REMINDER, "saved", "saved"),
        (RISKY, "awaiting_approval", "awaiting_approval"),
        ("turn on the pool pump tomorrow at 9 am", "saved", "awaiting_approval"),
        (
            "tomorrow at 5 pm close the garage door, wait 10 hours, then put it back",
            "awaiting_approval",
            "awaiting_approval",
        ),
        ('when I say "turn on the porch light" notify Kit', "awaiting_approval", "awaiting_approval"),
        (
            "when the back door opens turn on the porch light, and tomorrow at 9 am turn off the desk lamp",
            "awaiting_approval",
            "saved",
        ),
    ],
)
async def test_who_may_save_what(home, guest, text, by_guest, by_voice):
    async_expose_entity(home.hass, "conversation", "switch.pump", False)
    assert (await agreed(home, text, guest))["status"] == by_guest
    assert (await agreed(home, text, satellite_id=SATELLITE))["status"] == by_voice
    assert (await agreed(home, text, home.admin))["status"] == "saved"


@pytest.mark.parametrize("speaker", [{"user": None}, {"satellite": SATELLITE}])
async def test_assist_with_no_user_or_from_a_satellite_is_a_voice(home, speaker):
    await home.say(RISKY, **speaker)
    assert await home.say("yes", **speaker) == "I've kept it for an administrator to approve."
    assert home.file.read_text() == "[]\n"


async def test_relaying_a_voices_yes_gives_it_no_more_rights(home):
    session = await home.call("request", text=RISKY, satellite_id=SATELLITE)
    assert (await home.call("save", session_id=session["session_id"]))["status"] == "awaiting_approval"


@pytest.mark.parametrize(
    "step", [{"action": "lock.unlock", "target": {"area_id": "porch"}}, {"action": "script.inner"}]
)
async def test_a_script_that_unlocks_is_risky(home, step):
    inner = {"sequence": [{"action": "lock.unlock", "target": {"entity_id": "lock.front"}}]}
    await async_setup_component(
        home.hass, "script", {"script": {"inner": inner, "welcome": {"alias": "Welcome", "sequence": [step]}}}
    )
    session = await home.call("request", text="run the welcome script at 3 am", save=True)
    assert (session["status"], [warning["code"] for warning in session["warnings"]]) == ("proposed", ["risky"])


async def test_a_voice_cannot_have_an_unexposed_state_announced(home):
    home.add("assist_satellite.hall", "Hall Satellite")
    home.record("assist_satellite.announce")
    async_expose_entity(home.hass, "conversation", "assist_satellite.hall", True)
    text = "at 9 pm announce it on the hall satellite if the back door is open"
    assert (await agreed(home, text, satellite_id=SATELLITE))["status"] == "saved"
    assert (await agreed(home, f"{text} or the front door is unlocked", satellite_id=SATELLITE))[
        "status"
    ] == "awaiting_approval"


async def test_options_widen_and_narrow(home, guest):
    async_expose_entity(home.hass, "conversation", "switch.pump", False)
    await home.configure(user_rights="all", voice_rights="none", exposed_only=True)
    assert (await agreed(home, DAILY, guest))["status"] == "saved"
    assert (await agreed(home, ONE_OFF, satellite_id=SATELLITE))["status"] == "awaiting_approval"
    hidden = await home.call("request", guest, text="turn on the pool pump at 9 am")
    assert hidden["status"] == "declined"


async def test_a_user_saves_nothing_on_what_they_may_not_control(home, hass_read_only_user):
    assert (await agreed(home, ONE_OFF, hass_read_only_user.id))["status"] == "awaiting_approval"


async def test_a_session_belongs_to_whoever_began_it(home, guest):
    session = await home.call("request", home.admin, text=RISKY)
    for action in ("get_session", "save", "cancel"):
        with pytest.raises(ServiceValidationError, match="no session"):
            await home.call(action, guest, session_id=session["session_id"])


async def test_a_waiting_draft_survives_a_restart_and_only_an_administrator_approves(home, guest, hass_storage):
    session_id = (await agreed(home, DAILY, guest))["session_id"]
    assert session_id in json.dumps(hass_storage["say_when.approvals"])
    await home.configure()
    assert (await home.call("get_session", guest, session_id=session_id))["status"] == "awaiting_approval"
    with pytest.raises(Unauthorized):
        await home.call("save", guest, session_id=session_id)
    approved = await home.call("save", home.admin, session_id=session_id)
    assert home.hass.states.get(approved["automations"][0]).state == "on"
    assert not issue_registry.async_get(home.hass).issues


async def test_a_one_off_cannot_be_approved_after_its_time(home, guest, freezer):
    session_id = (await agreed(home, "unlock the front door in 5 minutes", guest))["session_id"]
    freezer.tick(timedelta(minutes=6))
    with pytest.raises(HomeAssistantError, match="has passed"):
        await home.call("save", home.admin, session_id=session_id)


@pytest.mark.parametrize(("choice", "saved"), [("approve", True), ("reject", False)])
async def test_deciding_under_repairs(home, guest, choice, saved):
    assert await async_setup_component(home.hass, "repairs", {})
    session_id = (await agreed(home, 'at 7 pm turn on the porch light and tell Kit "<b>[hi](x)"', guest))["session_id"]
    flows = repairs_flow_manager(home.hass)
    step = await flows.async_init(
        DOMAIN, context={"issue_id": f"approval_{session_id}"}, data={"issue_id": f"approval_{session_id}"}
    )
    assert r"\<b\>\[hi\](x)" in step["description_placeholders"]["summary"]
    await flows.async_configure(step["flow_id"], {"next_step_id": choice})
    assert ("light.porch" in home.file.read_text()) is saved
    assert not issue_registry.async_get(home.hass).issues
