"""Changes to saved automations that a language model reads, played by a scripted ai_task entity."""

import json

import pytest
import yaml

from .scripted_model import scripted_model

SAVED = """\
- id: porch
  alias: Evening porch
  triggers:
  - trigger: time
    at: '19:00:00'
  actions:
  # Mine.
  - alias: Glow
    action: light.turn_on
    target:
      entity_id: light.porch
  - event: porch_lit
    event_data:
      token: hunter2
- id: gate
  alias: Door watch
  triggers:
  - trigger: state
    entity_id: binary_sensor.back_door
    to: 'on'
  actions:
  - action: light.turn_on
    target:
      entity_id: light.porch
  - delay:
      minutes: 5
  - action: light.turn_off
    target:
      entity_id: light.porch
"""
WRAP_UP = "change the Evening porch automation so it wraps up at 11 pm"
UNTIL = 'add(2, "until", at("so it wraps up at 11 pm", time="23:00"))'
TWIN = "whenever the back door opens gimme porch light for 10 minutes"
TWIN_READ = """automation(rule(when=[state("whenever the back door opens", is_="open", thing=thing("back door"))],
do=[do("gimme porch light for 10 minutes", verb="on", thing=thing("porch light"), lasting="10m")]))"""


@pytest.fixture
async def model(home):
    home.file.write_text(SAVED)
    await home.hass.services.async_call("automation", "reload", blocking=True)
    model = await scripted_model(home, "meaning")
    yield model
    assert model.answers == []


def saved(home):
    return yaml.safe_load(home.file.read_text())


async def test_one_call_edits_the_automation_that_is_named(home, model):
    model.answers = [UNTIL]
    speech = await home.say(WRAP_UP)
    assert "I had help" in speech
    assert "At 11 pm every day, turn off the Porch Light" in speech.partition("After:")[2]
    assert await home.say("yes") == "Saved."
    (asked,) = model.asked
    assert 'at("at 7 pm", id=3, time="19:00")' in asked["draft"]
    assert not any(words in json.dumps(asked) for words in ("hunter2", "porch_lit", "Door watch"))
    first, second = saved(home)[0]["actions"][0]["choose"]
    assert first["sequence"] == yaml.safe_load(SAVED)[0]["actions"]
    assert second["sequence"][0]["action"] == "light.turn_off"
    assert home.file.read_text().endswith(SAVED[SAVED.index("- id: gate") :])


async def test_a_plain_change_needs_no_model(home, model):
    assert "After: At 8 pm" in await home.say("change the Evening porch automation to 8 pm")
    assert "After: At 9 pm" in await home.say("make it 9 pm")
    assert "will be paused" in await home.say("pause the Door watch automation", "other")
    assert model.asked == []


async def test_what_is_left_open_is_asked_as_of_a_draft(home, model):
    model.answers = ['add(2, "until", at("so it wraps up later on"))']
    assert (await home.say("change the Evening porch automation so it wraps up later on")).endswith("?")
    assert "At 11 pm every day, turn off" in await home.say("11 pm")
    await home.say("yes")
    assert len(saved(home)[0]["triggers"]) == 2


async def test_a_further_remark_edits_the_proposed_change(home, model):
    model.answers = [UNTIL, 'add(2, "only_if", presence("provided Kit is around", who="Kit"))']
    await home.say(WRAP_UP)
    before, _, after = (await home.say("provided Kit is around")).partition("After:")
    assert "23:00" in model.asked[1]["draft"]
    assert ("Kit" in before, "if Kit is home" in after, "At 11 pm every day, turn off" in after) == (False, True, True)


async def test_words_that_its_edits_leave_out_are_asked_about(home, model):
    model.answers = [UNTIL]
    assert "Kit" in await home.say(f"{WRAP_UP} unless Kit is away")
    await home.say("cancel")
    assert home.file.read_text() == SAVED


async def test_an_edit_that_cannot_be_written_is_refused(home, model):
    model.answers = ['set(1, "just the once", once=True)']
    assert "can't make that change safely" in await home.say("change the Evening porch automation to just the once")


async def test_an_automation_that_is_edited_meanwhile_is_not_overwritten(home, model):
    model.answers = ['add(2, "until", at("so it wraps up later on"))']
    await home.say("change the Evening porch automation so it wraps up later on")
    home.file.write_text(by_hand := SAVED.replace("19:00:00", "18:00:00"))
    await home.hass.services.async_call("automation", "reload", blocking=True)
    await home.say("11 pm")
    assert await home.say("yes") != "Saved."
    assert home.file.read_text() == by_hand


async def test_once_the_speaker_has_said_which_the_model_edits_that(home, model):
    model.answers = ['existing("change", "the porch light automation")', UNTIL]
    assert "Door watch" in await home.say("change the porch light automation so it wraps up at 11 pm")
    assert "At 11 pm every day, turn off" in await home.say("Evening porch")
    assert ["draft" in asked for asked in model.asked] == [False, True]


async def test_it_can_point_at_one_that_the_offline_reader_missed(home, model):
    model.answers = ['existing("delete", "Evening porch")']
    assert '"Evening porch" will be deleted' in await home.say("supprime Evening porch", language="fr")
    model.answers = ['existing("change", "Evening porch")', 'set(3, "à vingt heures", time="20:00")']
    assert "After: At 8 pm" in await home.say("décale Evening porch à vingt heures", "other", language="fr")


@pytest.mark.parametrize("words", ["kitchen light", "sauna light", "door alarm"])
async def test_it_never_lands_on_one_that_shares_a_word(home, model, words):
    model.answers = [f'existing("delete", "{words}")']
    assert "will be deleted" not in await home.say(f"supprime {words}", language="fr")


async def test_it_may_be_a_new_request_after_all(home, model):
    model.answers = [
        'automation(rule(when=[at("at 11 pm", time="23:00")], do=[do("bolt the front door", verb="lock", '
        'thing=thing("front door", kind="lock"))]), remarks=[background("like the Evening porch automation")])'
    ]
    await home.say("like the Evening porch automation but at 11 pm bolt the front door")
    await home.say("yes")
    assert saved(home)[:2] == yaml.safe_load(SAVED)
    assert "lock.lock" in str(saved(home)[2])


async def test_a_new_request_meets_the_offer_and_keeps_its_reading(home, model):
    model.answers = [TWIN_READ]
    assert "You have one like that already" in await home.say(TWIN)
    assert "wait 10 minutes" in await home.say("make a new one")
    await home.say("yes")
    assert len(saved(home)) == 3


async def test_taking_the_offer_edits_the_one_that_is_there(home, model):
    model.answers = [TWIN_READ]
    await home.say(TWIN)
    assert "wait 10 minutes" in (await home.say("change it")).partition("After:")[2]
    await home.say("yes")
    assert home.file.read_text() == SAVED.replace("minutes: 5", "minutes: 10")


async def test_a_long_turn_that_would_end_an_automation_is_read_by_the_model(home, model):
    model.answers = ['existing("pause", "Door watch")']
    why = "the builders will be walking in and out of the house all day long for quite some weeks to come"
    assert "will be paused" in await home.say(f"get rid of the Door watch automation because {why}")
