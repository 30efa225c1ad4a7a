import asyncio

import pytest
import yaml
from homeassistant.exceptions import ServiceValidationError
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.say_when.adapters.sessions.session import MAX_OPEN_EACH


async def test_an_automation_holds_the_dialogue(home):
    session = {"session_id": "{{ reply.session_id }}"}
    steps = [
        {"action": "say_when.request", "data": {"text": "turn on the lamp at sunset"}, "response_variable": "reply"},
        {
            "action": "say_when.answer",
            "data": session | {"text": "{{ reply.questions[0].options[1].label }}"},
            "response_variable": "reply",
        },
        {"condition": "template", "value_template": "{{ reply.status == 'proposed' }}"},
        {"action": "say_when.save", "data": session, "response_variable": "reply"},
        {"event": "done", "event_data": {"made": "{{ reply.automations[0] }}"}},
    ]
    home.file.write_text(
        yaml.safe_dump([{"id": "caller", "triggers": [{"trigger": "event", "event_type": "go"}], "actions": steps}])
    )
    await home.hass.services.async_call("automation", "reload", blocking=True)
    done, changes = async_capture_events(home.hass, "done"), async_capture_events(home.hass, "say_when_session")
    home.hass.bus.async_fire("go")
    await home.hass.async_block_till_done()
    assert done[0].data["made"] == "automation.turn_on_reading_lamp_at_sunset"
    assert [event.data["status"] for event in changes] == ["asking", "proposed", "saved"]


async def test_the_session_has_every_field_of_the_contract(home):
    session = await home.call("request", home.admin, text="Flash the office lights when I get home")
    assert session.keys() >= {
        "session_id", "status", "speech", "confidence", "threshold", "breakdown", "round", "request",
        "enriched_request", "questions", "assumptions", "summary", "yaml", "warnings", "replay", "automations",
    }  # fmt: skip
    first = session["questions"][0]
    assert (first["type"], first["severity"], first["wants"]) == ("device", "important", "entity")
    assert [option["label"] for option in first["options"]] == ["Desk Lamp", "Office Ceiling", "All office lights"]
    session = await home.call(
        "answer", home.admin, session_id=session["session_id"], answers={"q1": "o2", "q2": "3 seconds"}
    )
    assert session["summary"] == "When Sam gets home, flash the Office Ceiling for 3 seconds."
    assert "light.office_ceiling" in session["enriched_request"]


async def test_exactly_the_proposed_yaml_is_saved(home):
    home.file.write_text("")
    session = await home.create("turn on the porch light at sunset")
    assert home.file.read_text() == session["yaml"]


async def test_a_threshold_for_one_session(home):
    text = "turn on the office lights at 7 pm"
    relaxed = await home.call("request", text=text, threshold=0.5)
    assert (relaxed["status"], [a["wants"] for a in relaxed["assumptions"]]) == ("proposed", ["entity"])
    assert (await home.call("request", text=text))["status"] == "asking"


async def test_at_the_round_limit_it_guesses_or_declines(home):
    async def after_one_round(text):
        session = await home.call("request", text=text, max_rounds=1)
        return await home.call("answer", session_id=session["session_id"], text="banana")

    guessed, declined = (
        await after_one_round("turn on the office lights at 7 pm"),
        await after_one_round("turn on the lamp at 7 pm"),
    )
    assert guessed["status"] == "proposed"
    assert "not sure" in guessed["speech"]
    assert declined["status"] == "declined"
    assert "without knowing which device" in declined["speech"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("turn on the porch light at sunset", "saved"),
        ("unlock the front door at 3 am", "proposed"),
        ("turn on the lamp at sunset", "asking"),
        ("turn on the porch light", "asking"),
    ],
)
async def test_saving_unattended(home, text, status):
    assert (await home.call("request", text=text, save=True))["status"] == status


async def test_a_retried_call_makes_one_automation(home):
    calls = [home.call("request", text="turn on the porch light at sunset", save=True) for _ in range(2)]
    first, second = await asyncio.gather(*calls)
    assert first["automations"] == second["automations"]
    assert len(yaml.safe_load(home.file.read_text())) == 1
    again = await home.call("request", text="at sunset switch the porch light on")
    assert [warning["code"] for warning in again["warnings"]] == ["duplicate"]


async def test_the_speakers_room(home):
    session = await home.call("request", text="turn on the lamp at sunset", area_id="office")
    assert session["summary"] == "At sunset every day, turn on the Desk Lamp."


async def test_cancelling(home):
    session = await home.call("request", text="turn on the porch light at sunset")
    assert (await home.call("cancel", session_id=session["session_id"]))["status"] == "cancelled"
    with pytest.raises(ServiceValidationError, match="no proposal"):
        await home.call("save", session_id=session["session_id"])


@pytest.mark.parametrize(
    ("action", "data", "message"),
    [
        ("request", {"text": "  "}, "The text is empty"),
        ("request", {"text": "x" * 1001}, "longer than 1000"),
        ("request", {"text": "x", "threshold": 2}, "threshold must be from 0 to 1"),
        ("request", {"text": "x", "area_id": "moon"}, "no area with the id moon"),
        ("get_session", {"session_id": "none"}, "no session none"),
        ("answer", {}, "either text or answers"),
        ("answer", {"answers": {"q9": "o1"}}, "not asking a question with the id q9"),
    ],
)
async def test_bad_input_gets_a_translated_error(home, action, data, message):
    session = await home.call("request", text="turn on the lamp at sunset")
    with pytest.raises(ServiceValidationError, match=message):
        await home.call(action, **({"session_id": session["session_id"]} if action == "answer" else {}), **data)


async def test_one_user_cannot_use_up_the_sessions_of_others(home, hass_read_only_user):
    for number in range(MAX_OPEN_EACH):
        await home.call("request", hass_read_only_user.id, text="remind me", satellite_id=f"assist_satellite.s{number}")
    with pytest.raises(ServiceValidationError, match="Too many"):
        await home.call("request", hass_read_only_user.id, text="remind me")
    assert (await home.call("request", home.admin, text="remind me"))["status"] == "asking"
