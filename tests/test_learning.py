import json
from pathlib import Path

import pytest
import yaml
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry, issue_registry

from custom_components.say_when.core.learning import keeping
from custom_components.say_when.core.model.memory import Case, Habit, Memory

STORE = "say_when.memory"


async def talk(home, text, *replies, user="admin", **data):
    user = home.admin if user == "admin" else user
    session = await home.call("request", user, text=text, **data)
    for reply in replies:
        session = await home.call("answer", user, session_id=session["session_id"], text=reply)
    return session


async def teach(home, text="turn on the lamp at {} pm", answer="the reading lamp", **data):
    for hour in (1, 2):
        assert (await talk(home, text.format(hour), answer, "yes", **data))["status"] == "saved"


async def test_the_same_answer_twice_is_assumed_and_read_back(home):
    await talk(home, "turn on the lamp at 1 pm", "the reading lamp", "yes")
    second = await talk(home, "turn off the lamp at 2 pm")
    assert second["status"] == "asking"
    await talk(home, "turn off the lamp at 2 pm", "the reading one", "yes")
    third = await talk(home, "when the back door opens, lamp on")
    assert third["summary"] == "When the Back Door opens, turn on the Reading Lamp."
    assert 'As before, "lamp" means the Reading Lamp.' in third["speech"]
    assert [a["severity"] for a in third["assumptions"]] == ["optional"]


@pytest.mark.parametrize(
    ("text", "answer", "later", "summary"),
    [
        ("at bedtime set the porch light to {}0%", "10:30", "turn off the desk lamp at bedtime", "At 10:30 pm"),
        ("when it is too windy set the porch light to {}0%", "40", "notify me if it gets too windy", "above 40 km/h"),
        (
            "at {} pm turn on the pool pump for a bit",
            "20 minutes",
            "at 6 pm run the pool pump for a while",
            "20 minutes",
        ),
        ("at 7 set the porch light to {}0%", "pm", "at 7 set the porch light to 90%", "At 7 pm"),
        ("remind me at {} pm to stretch", "every day", "remind me at 6 pm to eat", "every day"),
    ],
)
async def test_values_become_habits(home, text, answer, later, summary):
    for n in (1, 2):
        assert (await talk(home, text.format(n), answer, "yes", threshold=0.99))["status"] == "saved"
    session = await talk(home, later)
    assert summary in (session["summary"] or ""), session["speech"]


async def test_different_answers_teach_nothing(home):
    for hour, answer in enumerate(["reading", "desk", "reading"], 1):
        await talk(home, f"turn on the lamp at {hour} pm", answer, "yes")
    assert (await talk(home, "turn on the lamp at 6 pm"))["status"] == "asking"


async def test_one_correction_changes_a_habit(home):
    await teach(home)
    await talk(home, "turn on the lamp at 3 pm", "no, the desk lamp", "yes")
    assert "Desk Lamp" in (await talk(home, "turn on the lamp at 4 pm"))["summary"]


async def test_the_request_and_the_room_outrank_a_habit(home):
    await teach(home)
    assert "Desk Lamp" in (await talk(home, "turn on the desk lamp at 4 pm"))["summary"]
    assert "Desk Lamp" in (await talk(home, "turn on the lamp at 4 pm", area_id="office"))["summary"]


async def test_a_nickname(home):
    asked = await talk(home, "Start Gerald at 10 am")
    assert asked["speech"] == 'I don\'t know "Gerald" yet. Which device is that?'
    await home.call("answer", session_id=asked["session_id"], text="I meant the pool pump")
    known = await talk(home, "when I leave, turn off gerald and the porch light")
    assert known["summary"] == "When Sam leaves home, turn off the Pool Pump and turn off the Porch Light."
    assert '"Gerald" means the Pool Pump' in known["speech"]
    assert '"feed Gerald"' in (await talk(home, "every day at 8 am remind me to feed Gerald"))["summary"]
    await talk(home, "Start Gerald at 10 am", "no, I meant the desk lamp")
    assert "Desk Lamp" in (await talk(home, "stop Gerald at 11 am"))["summary"]
    home.add("switch.gerald", "Gerald")
    assert (await talk(home, "stop Gerald at 11 am"))["summary"] == "At 11 am every day, turn off Gerald."


async def test_learning_never_picks_a_risky_device(home):
    home.add("lock.back", "Rear Door", state="locked")
    await teach(home, "lock the door at {} pm", "the front door")
    await teach(home, "open Bertha at {} pm", "I meant the garage door")
    for text in ("unlock the door at 5 pm", "lock the door at 5 pm", "open Bertha at 5 pm"):
        assert (await talk(home, text))["status"] == "asking"


async def test_habits_survive_a_restart_follow_a_rename_and_are_ones_own(home):
    await teach(home)
    entity_registry.async_get(home.hass).async_update_entity("light.reading", new_entity_id="light.sofa")
    home.hass.states.async_set("light.sofa", "off", home.hass.states.get("light.reading").attributes)
    home.hass.states.async_remove("light.reading")
    await home.configure()
    assert "light.sofa" in (await talk(home, "turn on the lamp at 5 pm"))["yaml"]
    other = (await home.hass.auth.async_create_user("Kit", group_ids=["system-admin"])).id
    for speaker in ({"user": other}, {"user": None, "satellite_id": "assist_satellite.hall"}):
        assert (await talk(home, "turn on the lamp at 5 pm", **speaker))["status"] == "asking"


async def test_a_paraphrase_feeds_the_history_step(home):
    def history(session):
        return [step["effect"] for step in session["breakdown"] if step["step"] == "history"]

    saved = await talk(home, "turn on the porch light when I get home", "yes")
    paraphrase = "as soon as I arrive, switch the light in the porch on"
    before = history(await talk(home, paraphrase))
    assert before == [pytest.approx(0.18)]
    assert history(await talk(home, "turn off the porch light when I leave")) == []
    entity_registry.async_get(home.hass).async_remove(saved["automations"][0])
    assert history(await talk(home, paraphrase)) == [pytest.approx(0.04)]
    await home.call("feedback", session_id=saved["session_id"], rating="good")
    assert history(await talk(home, paraphrase)) == [pytest.approx(0.2)]
    await talk(home, paraphrase, "never mind")
    assert history(await talk(home, paraphrase)) == [pytest.approx(0.18)]


async def test_an_earlier_answer_is_the_guess_when_history_spares_the_question(home):
    text = "at {} pm turn on the office lights"
    await talk(home, text.format(1), "only the ceiling", "yes", threshold=0.99)
    assert (await talk(home, text.format(2), threshold=0.5))["summary"].endswith("turn on the Office Ceiling.")


async def test_use_orders_the_options_and_settles_nothing(home):
    for state in ("on", "off", "on"):
        await home.put("light.reading", state)
    (question,) = (await talk(home, "turn on the lamp at 5 pm"))["questions"]
    assert [option["label"] for option in question["options"]] == ["Reading Lamp", "Desk Lamp"]


async def test_what_the_speaker_may_control_settles_it(home, hass_read_only_user):
    hass_read_only_user.mock_policy(
        {"entities": {"all": {"read": True}, "entity_ids": {"light.desk": {"control": True}}}}
    )
    session = await talk(home, "turn on the lamp tomorrow at 5 pm", user=hass_read_only_user.id)
    assert 'I took "lamp" to mean the Desk Lamp' in session["speech"]


async def test_the_same_for_another_room(home):
    await home.say("when I get home turn on the office lamp")
    await home.say("yes")
    assert "When Sam gets home, turn on the Reading Lamp." in await home.say("and the same for the lounge")


async def test_forgetting(home):
    await teach(home)
    await home.say("start Gerald at 10 am")
    await home.say("the pool pump")
    await home.say("yes")
    assert await home.say("forget that") == 'I\'ve forgotten that "Gerald" means the Pool Pump.'
    assert [habit["text"] for habit in (await home.call("get_learned"))["habits"]] == ['"lamp" means the Reading Lamp.']
    assert await home.call("forget", text="the lamps") == {"habits": 1, "requests": 2}
    assert (await home.call("get_log"))["turns"] == []
    await teach(home)
    assert "forgotten" in await home.say("forget what you know about the lamp")
    await teach(home)
    await home.call("forget")
    assert await home.call("get_learned") == {"enabled": True, "habits": [], "requests": []}


async def test_others_see_and_erase_only_their_own(home, hass_read_only_user):
    await teach(home)
    guest, (habit,) = hass_read_only_user.id, (await home.call("get_learned"))["habits"]
    assert (await home.call("get_learned", guest))["habits"] == []
    assert await home.call("forget", guest) == {"habits": 0, "requests": 0}
    with pytest.raises(ServiceValidationError):
        await home.call("forget", guest, item_id=habit["id"])
    for action in ("get_log", "get_reviews", "retrain", "export"):
        with pytest.raises(Unauthorized):
            await home.call(action, guest)
    assert (await home.call("forget", item_id=habit["id"]))["habits"] == 1


async def test_with_learning_off_nothing_is_used_or_kept(home):
    await teach(home)
    turns = (await home.call("get_log"))["turns"]
    await home.configure(learning=False)
    await teach(home, "turn off the lamp at {} am")
    assert (await home.call("get_log"))["turns"] == turns


async def test_the_log_and_the_queue(home):
    await talk(home, "turn on the lamp at 1 pm", "desk", "never mind")
    await talk(home, "turn on the porch light at 1 pm", "make it 2", "yes")
    await talk(home, "turn on the porch light at 3 pm", "turn on the desk lamp at 4 pm", "yes")
    await home.say("that was wrong")
    first, second = (await home.call("get_log"))["turns"][:2]
    assert (first["open"], first["answered"], second["answered"]) == (["critical which"], [], ["light.desk"])
    assert second["score_before"] == first["score_after"] < second["score_after"]
    reasons = [review["reason"] for review in (await home.call("get_reviews"))["reviews"]]
    assert reasons == ["reported", "rephrased", "corrected", "abandoned"]


MISREAD = "every day at 9 pm remind me to stretch and turn on the porch light"
ANOTHER = "every day at 7 am remind Kit to pack lunch and turn off the desk lamp"


async def mark_whole_message(home):
    await talk(home, MISREAD, "never mind")
    review = (await home.call("get_reviews"))["reviews"][0]
    right = next(r for r in review["readings"] if '"stretch and turn on the porch light"' in r["text"])
    return await home.call("review", session_id=review["session_id"], reading=right["id"])


async def test_a_misreading_once_corrected_and_retrained_is_read_rightly_in_another_sentence(home):
    assert "turn off the Desk Lamp" in (await talk(home, ANOTHER))["summary"]
    result = await mark_whole_message(home)
    assert (result["kept"], result["right_before"], result["right_after"]) == (True, 0, 1)
    await home.configure()
    assert (await talk(home, ANOTHER))["summary"].endswith('"pack lunch and turn off the desk lamp".')


async def test_retraining_that_breaks_a_confirmed_request_is_dropped(home):
    await talk(home, ANOTHER, "yes")
    result = await mark_whole_message(home)
    assert (result["kept"], result["broken"]) == (False, [ANOTHER])
    assert "turn on the Porch Light" in (await talk(home, MISREAD))["summary"]


async def test_choosing_the_second_reading_moves_the_weights(home):
    await home.configure(min_probability=0.99)
    text = "every day at 7 am remind me to turn off the pool pump and close the garage door"
    before, first = await talk(home, text), await talk(home, text, "the first one")
    assert (await talk(home, text, "the second one", "yes"))["status"] == "saved"
    await home.hass.async_block_till_done(wait_background_tasks=True)
    readings = (await home.call("get_reviews"))["reviews"][0]["readings"]
    assert [r["probability"] < before["probability"] - 0.1 for r in readings if r["text"] == first["summary"]] == [True]


async def test_export_needs_consent(home):
    await mark_whole_message(home)
    await talk(home, "turn on the porch light at 1 pm", "yes")
    with pytest.raises(ServiceValidationError, match="consent"):
        await home.call("export")
    path = Path((await home.call("export", consent=True))["path"])
    assert [case["say"] for case in yaml.safe_load(path.read_text())] == [MISREAD]
    assert home.admin not in path.read_text()


async def test_over_the_websocket(home, hass_ws_client):
    await teach(home)
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id({"type": "say_when/get_learned"})
    assert len((await client.receive_json())["result"]["habits"]) == 1
    await client.send_json_auto_id({"type": "say_when/review", "session_id": "gone"})
    assert (await client.receive_json())["error"]["translation_key"] == "unknown_case"


@pytest.mark.parametrize(
    "stored",
    [{"version": 1, "data": {"habits": [{"id": 1}]}}, {"version": 1, "data": [1]}, {"version": 99, "data": {}}],
)
async def test_a_damaged_store_is_kept_and_the_integration_starts(home, hass_storage, stored):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    hass_storage[STORE] = stored
    path = Path(home.hass.config.path(".storage", STORE))
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(stored))
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    assert [json.loads(kept.read_text()) for kept in path.parent.glob(f"{STORE}.damaged.*")] == [stored]
    assert [i.translation_key for i in issue_registry.async_get(home.hass).issues.values()] == ["damaged_store"]
    await teach(home)


def test_the_memory_is_bounded():
    memory = Memory()
    for n in range(1500):
        keeping.learn(memory, Habit(str(n), f"user:{n % 7}", "en", f"which|{n}", "", "yes"), ())
        keeping.keep(memory, Case(str(n), "user:", "en", "", "", "", reviewed=n == 0))
        keeping.count_use(memory, f"light.l{n}")
    assert (len(memory.habits), len(memory.cases), len(memory.usage)) == (1000, 300, 500)
    assert memory.cases[0].reviewed


async def test_the_sensors(home):
    await teach(home)
    await talk(home, "turn on the porch light at 1 pm", "never mind")
    await talk(home, "unlock the front door at 3 am", "yes", satellite_id="assist_satellite.x")
    await home.configure()
    names = ("dialogues", "share_saved", "questions_per_automation", "awaiting_approval")
    assert [home.hass.states.get(f"sensor.say_when_{name}").state for name in names] == ["4", "50.0", "1.0", "1"]
