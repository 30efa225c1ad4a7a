"""An entity leaves the home while a dialogue about it is open."""

import pytest
from homeassistant.helpers import entity_registry

from .disk import load, talk, wait
from .released.record import add_phone

GONE = "A device that this was about has gone from the home."
FILE = """\
- id: door
  alias: Door light
  triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
  actions: [{action: light.turn_on, target: {entity_id: light.porch}}]
"""
MOMENTS = {
    "option": (["turn on the lamp at 7 pm"], "light.desk"),
    "one of two questions": (["turn on the lamp"], "light.desk"),
    "draft with a question": (["turn on the desk lamp"], "light.desk"),
    "sensor with a question": (["turn on the desk lamp when it is too windy"], "sensor.wind"),
    "picked with a question": (["turn on the lamp", "the desk lamp"], "light.desk"),
    "proposal": (["turn on the desk lamp at 7 pm"], "light.desk"),
    "picked in a proposal": (["turn on the lamp at 7 pm", "the desk lamp"], "light.desk"),
    "nickname": (["start Gerald at 7 pm", "I meant the desk lamp"], "light.desk"),
    "trigger": (["when the side door opens turn on the desk lamp"], "binary_sensor.side_door"),
    "person": (["when Kit gets home turn on the desk lamp"], "person.kit"),
    "recipient": (["when the side door opens tell Kit"], "person.kit"),
    "option of a change": (["door light only if the lamp is on"], "light.desk"),
    "picked in a change": (["door light only if the lamp is on", "desk lamp"], "light.desk"),
    "added by a change": (["the door light automation should also turn on the desk lamp"], "light.desk"),
    "kept by a change": (["door light only on weekdays"], "light.porch"),
}
REPLIES = ["yes", "the desk lamp", "the first one", "both", "at 8 pm", "40", "you decide", "no", "repeat that"]


def remove(home, entity_id):
    entity_registry.async_get(home.hass).async_remove(entity_id)
    home.hass.states.async_remove(entity_id)


@pytest.mark.parametrize("moment", MOMENTS)
async def test_whatever_comes_next_is_told_plainly_and_saves_nothing(home, hass_ws_client, freezer, moment):
    turns, entity_id = MOMENTS[moment]
    add_phone(home)
    await load(home, FILE)
    await home.configure(learning=moment != "nickname")
    *answered, cancelled, called_off, expired = [await talk(home, *turns) for _ in range(len(REPLIES) + 3)]
    assert expired["status"] in ("asking", "proposed"), expired["speech"]
    remove(home, entity_id)
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id({"type": "say_when/get_view", "session_id": expired["session_id"]})
    assert (await client.receive_json())["success"]
    for session, reply in zip(answered, REPLIES, strict=True):
        after = await home.call("answer", session_id=session["session_id"], text=reply)
        assert after["speech"].startswith(GONE), reply
        if after["status"] == "asking":
            await home.call("answer", session_id=session["session_id"], text=reply)
    assert (await home.call("cancel", session_id=cancelled["session_id"]))["status"] == "cancelled"
    assert (await home.call("answer", session_id=called_off["session_id"], text="never mind"))["status"] == "cancelled"
    await client.close()
    await wait(home, freezer, minutes=11)
    assert (await home.call("get_session", session_id=expired["session_id"]))["status"] == "cancelled"
    assert "habits" in await home.call("get_learned") and "reviews" in await home.call("get_reviews")
    assert home.file.read_text() == FILE


async def test_the_question_is_asked_again_with_what_is_left_and_earlier_answers_stand(home):
    home.add("light.floor", "Floor Lamp")
    session = await talk(home, "turn on the lamp", "at 7 pm")
    remove(home, "light.desk")
    session = await home.call("answer", session_id=session["session_id"], text="the desk lamp")
    assert session["questions"][0]["candidates"] == ["light.floor", "light.reading"]
    session = await home.call("answer", session_id=session["session_id"], text="the floor lamp")
    assert session["summary"] == "At 7 pm every day, turn on the Floor Lamp."


async def test_an_option_that_is_still_there_is_taken_by_the_place_that_it_had(home):
    home.add("light.floor", "Floor Lamp")
    session = await talk(home, "turn on the lamp at 7 pm")
    first, second, _ = session["questions"][0]["candidates"]
    remove(home, first)
    session = await home.call("answer", session_id=session["session_id"], text="the second one")
    assert second in session["yaml"]


async def test_an_offered_automation_that_goes_does_not_shift_the_choice(home):
    entries = [FILE.replace("id: door", f"id: {name}").replace("Door light", name) for name in ("Ash", "Elm", "Oak")]
    await load(home, "".join(entries))
    session = await talk(home, "delete the porch light automation")
    assert [option["label"] for option in session["questions"][0]["options"]] == ['"Ash"', '"Elm"', '"Oak"']
    await load(home, "".join(entries[1:]))
    session = await home.call("answer", session_id=session["session_id"], text="the first one")
    assert [option["label"] for option in session["questions"][0]["options"]] == ['"Elm"', '"Oak"']


async def test_saving_a_proposal_whose_device_has_gone_says_so_in_german(home):
    session = await talk(home, "schalte Desk Lamp um 19 Uhr ein", language="de")
    remove(home, "light.desk")
    session = await home.call("save", session_id=session["session_id"])
    assert session["speech"].startswith("Ein Gerät, um das es hier ging") and home.file.read_text() == "[]\n"


async def test_an_option_that_was_passed_over_may_go(home):
    session = await talk(home, "turn on the lamp at 7 pm", "the reading lamp")
    remove(home, "light.desk")
    assert (await home.call("save", session_id=session["session_id"]))["status"] == "saved"


async def test_a_later_request_may_point_at_what_has_gone(home):
    for text in ("turn on the lamp at 7 pm", "the desk lamp", "yes"):
        await home.say(text)
    remove(home, "light.desk")
    assert "Desk Lamp" not in await home.say("turn it off at 11 pm")
    assert "Desk Lamp" not in await home.say("yes")


async def test_a_draft_that_rests_on_a_nickname_asks_again(home):
    await talk(home, "start Gerald at 7 pm", "I meant the desk lamp", "never mind")
    session = await talk(home, "stop Gerald at 8 pm")
    assert "Desk Lamp" in session["summary"]
    remove(home, "light.desk")
    session = await home.call("save", session_id=session["session_id"])
    assert session["speech"].startswith(GONE) and session["status"] == "asking"
