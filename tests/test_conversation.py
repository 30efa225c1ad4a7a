from datetime import timedelta

import pytest
import yaml
from homeassistant.components import assist_pipeline
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component

from .conftest import AGENT


@pytest.fixture
async def pipeline(home):
    assert await async_setup_component(home.hass, "assist_pipeline", {})
    default = assist_pipeline.async_get_pipelines(home.hass)[0]
    await assist_pipeline.async_update_pipeline(
        home.hass, default, conversation_engine=AGENT, prefer_local_intents=True
    )
    return assist_pipeline.async_get_pipelines(home.hass)[0]


async def test_several_rounds_through_a_real_pipeline(home, pipeline, hass_ws_client):
    client, conversation_id = await hass_ws_client(home.hass), None

    async def turn(text):
        nonlocal conversation_id
        run = {"start_stage": "intent", "end_stage": "intent", "input": {"text": text}}
        await client.send_json_auto_id({"type": "assist_pipeline/run", "conversation_id": conversation_id, **run})
        while (event := (await client.receive_json()).get("event", {})).get("type") != "run-end":
            if event.get("type") == "intent-end":
                output = event["data"]["intent_output"]
        conversation_id = output["conversation_id"]
        return output["response"]["speech"]["plain"]["speech"], output["continue_conversation"]

    assert await turn("Dim the lamp at 9") == (
        "Which lamp do you mean: the Desk Lamp or the Reading Lamp? And to what brightness?",
        True,
    )
    # This answer is also a command, which the pipeline would carry out if we had not kept listening.
    assert await turn("turn on the reading lamp") == ("To what brightness? And is that 9 am or 9 pm?", True)
    speech, listens = await turn("30 percent, in the evening")
    assert speech.startswith("At 9 pm every day, set the Reading Lamp to 30%. Shall I save it?")
    assert listens
    assert await turn("yes") == ("Saved.", False)
    assert home.calls == []
    assert yaml.safe_load(home.file.read_text())[0]["triggers"] == [{"trigger": "time", "at": "21:00:00"}]


async def test_yaml_is_shown_only_where_it_cannot_be_spoken(home, pipeline):
    text = "turn on the porch light at sunset"
    assert "```yaml" in await home.say(text, "typed")
    assert "```" not in await home.say(text, "spoken", satellite="assist_satellite.hall")
    assert "```" not in await home.say("show the YAML", "spoken", satellite="assist_satellite.hall")
    await assist_pipeline.async_update_pipeline(home.hass, pipeline, tts_engine="tts.piper", tts_language="en")
    assert "```" not in await home.say(text, "voiced")
    assert "```yaml" in await home.say("show the YAML", "voiced")


async def test_a_plain_command_is_passed_on(home):
    await home.say("turn on the porch light")
    assert home.calls == [("light.turn_on", "light.porch")]
    assert (await home.say("turn it off at midnight")).startswith("At midnight every day, turn off the Porch Light.")


@pytest.mark.parametrize(
    "text",
    [
        "open the garage door when I arrive",
        "open the garage door automatically",
        "open the garage door at 9",
        "open the garage door in ten",
        "open the garage door on Halloween",
        "open the garage door twice a day",
        "create an automation to open the garage door",
        # The other agent would take some of these, with the time or condition as mere text.
        "turn on the porch light in 10 minutes",
        "announce hello when the back door opens",
        "announce hello in the evening",
        "pool pump on in the morning",
    ],
)
async def test_a_command_for_later_moves_nothing(home, text):
    await home.say(text)
    assert (await home.call("get_session", session_id="chat"))["status"] in ("asking", "proposed")
    assert home.calls == []


async def test_a_doubtful_command_is_done_once_it_is_known_to_be_for_now(home):
    assert await home.say("set the porch light at 20") == "Now, or as an automation?"
    await home.say("now")
    assert (await home.call("get_session", session_id="chat"))["status"] == "passed_on"


async def test_another_language_moves_nothing(home):
    assert "only understands English" in await home.say("Allume Porch Light", language="fr")
    assert home.calls == []


async def test_one_persons_yes_never_saves_anothers(home):
    await home.say("turn on the porch light at sunset", satellite="assist_satellite.hall", user=None)
    assert (await home.say("yes", satellite="assist_satellite.garden", user=None)).startswith("Nothing is waiting")
    assert home.file.read_text() == "[]\n"


async def test_a_late_yes_saves_nothing(home, freezer):
    await home.say("turn on the porch light at sunset")
    freezer.tick(timedelta(minutes=11))
    assert "expired" in await home.say("yes")
    assert home.file.read_text() == "[]\n"


async def test_a_yes_after_a_reload_saves_nothing(home):
    await home.say("turn on the porch light at sunset")
    await home.configure()
    assert "expired" in await home.say("yes")
    assert home.file.read_text() == "[]\n"


async def test_a_new_request_replaces_the_draft_and_yes_twice_saves_once(home):
    await home.say("turn on the porch light at sunset")
    await home.say("turn on the pool pump at 9 am")
    assert [await home.say("yes"), await home.say("yes")] == ["Saved.", "Saved."]
    assert [saved["alias"] for saved in yaml.safe_load(home.file.read_text())] == ["Turn on Pool Pump at 9 am"]


async def test_a_device_that_goes_mid_dialogue_is_not_saved(home):
    await home.say("turn on the pool pump at 9 am")
    home.hass.states.async_remove("switch.pump")
    assert 'I can\'t find "pool pump"' in await home.say("yes")
    assert home.file.read_text() == "[]\n"


async def test_saved_is_not_said_of_a_duplicate(home):
    await home.create("turn on the pool pump at 9 am")
    await home.say("pool pump on at 9:00 am")
    assert await home.say("yes") == "You already have that automation, so I added nothing."
    assert len(yaml.safe_load(home.file.read_text())) == 1


async def test_saved_is_not_said_again_after_an_undo(home):
    await home.say("turn on the pool pump at 9 am")
    assert await home.say("yes") == "Saved."
    await home.call("undo")
    assert (await home.say("yes")).startswith("Nothing is waiting")
    with pytest.raises(ServiceValidationError) as error:
        await home.call("save", session_id="chat")
    assert (error.value.translation_key, home.file.read_text()) == ("nothing_proposed", "[]\n")


@pytest.mark.parametrize("remark", ["Kit must be home", "because the water goes green"])
async def test_a_request_with_words_left_out_is_not_saved_unattended(home, remark):
    session = await home.call("request", text=f"turn on the pool pump at 9 am, {remark}", save=True)
    assert f'"{remark}"' in session["speech"]
    assert home.file.read_text() == "[]\n"


async def test_a_change_that_was_asked_about_is_still_checked_before_it_is_read_back(home):
    await home.create("turn on the pool pump at 9 am")
    assert "the pool must be warm" in await home.say("move the pool pump automation to 10 am, the pool must be warm")
    assert "```yaml" in await home.say("leave it out")
    assert await home.say("yes") == "Saved."
    assert yaml.safe_load(home.file.read_text())[0]["triggers"][0]["at"] == "10:00:00"
