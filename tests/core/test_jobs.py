"""The jobs that people most want done, from their labels to their YAML and back. No weights have a part in these."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.dialogue.rounds import wording_for
from custom_components.say_when.core.dialogue.state import Dialogue
from custom_components.say_when.core.existing.catalogue import Existing
from custom_components.say_when.core.existing.configs import Names
from custom_components.say_when.core.existing.plans import is_complete
from custom_components.say_when.core.learned.reading import first_turn
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.output.automation import automation
from custom_components.say_when.core.turns.taking import drafted
from tests.core.marked import SHELF, context_with, hold, marker_of, shelved
from training.brackets import parsed

JOBS = yaml.safe_load(Path(__file__).with_name("jobs.yaml").read_text(encoding="utf-8"))


def held(job, home="manor"):
    context, marked = shelved(home), parsed(job["say"])
    dialogue = drafted(first_turn(marked, context.search), Dialogue(marked.text, context.asked_at, Settings()), context)
    for reply in job.get("replies", ()):
        dialogue = engine.reply(dialogue, reply, context)
    return dialogue, context


@pytest.mark.parametrize("job", JOBS, ids=lambda job: parsed(job["say"]).text)
def test_what_is_said_back(job):
    assert held(job)[0].speech.removesuffix(" Shall I save it?") == job["reply"]


@pytest.mark.parametrize("job", [job for job in JOBS if "alias" in job], ids=lambda job: job["alias"])
def test_what_is_written_has_a_name_and_can_be_explained(job):
    dialogue, context = held(job)
    wording = wording_for(context, brief=False)
    config = automation(dialogue.reading.plan, wording, "say_when_1", dialogue.request)
    read = Existing("automation.a", "a", config, Names(wording.home, lambda _: None, SHELF.automations.get)).plan
    assert (config["alias"], is_complete(read)) == (job["alias"], True)
    assert wording.summary(read) == job.get("explained", wording.summary(dialogue.reading.plan))


LACKING = [
    ("{when:open When [door the back door] opens} {do:notify.picture send [me me] a picture}", "camera"),
    ("{when:time At 7 am} {do:list add [text milk] to [todo the shopping list]}", "list"),
    ("{when:cheapest In the [for two] cheapest hours} {do:on run [pump the pool pump]}", "price"),
    ("{when:time At 7 am} {do:notify tell [notifier the family group]}", "notifi"),
    ("{do:blueprint Use the [name sunrise alarm] blueprint}", "blueprint"),
]


@pytest.mark.parametrize(("line", "word"), LACKING)
def test_a_home_that_lacks_something_is_told_what(line, word):
    dialogue, _ = held({"say": line}, "house")
    assert (dialogue.status != "proposed", word in dialogue.speech) == (True, True), dialogue.speech


MISMARKED = [
    (
        "{when:ring When [doorbell the bell] rings} {do:notify send [me me] a photo from [camera the garden camera]}",
        "When the Doorbell rings, notify Imogen with a picture from the Garden Camera.",
    ),
    (
        "{when:time At 6 pm} {do:notify let [who Rafi] know} {do:report what [update* updates] are waiting}",
        "At 6 pm every day, send Rafi which updates are waiting, if there are any.",
    ),
    (
        "{when:time At 9 pm} {do:report list for [me me] the [option open] [window* windows]} "
        "{unless:close@window bar none}",
        "At 9 pm every day, send Imogen which windows are open, if there are any.",
    ),
    (
        "{do:on [heater The nursery heater] shall} {do:keep hold [temperature the nursery] at [value 20] ± 1}",
        "When the Nursery Temperature goes below 19 °C, turn on the Nursery Heater. "
        "When the Nursery Temperature gets to 21 °C or more, turn off the Nursery Heater.",
    ),
    (
        "[button Study scene switch]: {when:press [button button 2]} "
        "{do:up ups [fan the bedroom fan] [by two notches]}",
        'When the Study Scene Switch is pressed once on the button "2", turn the Bedroom Fan up by 50%.',
    ),
    (
        "{when:time At 7 am} {do:play give us [media Radio] [by four] in [speaker the kitchen speaker]}",
        'At 7 am every day, switch the Kitchen Speaker to "BBC Radio 4".',
    ),
    (
        "=change My [name motion light] blueprint ought to get [light the hall light] and [motion the hall motion]",
        'Use the blueprint "Motion-activated Light", with the Hall Motion as Motion Sensor '
        "and the Hall Light as Light.",
    ),
]


@pytest.mark.parametrize(("line", "summary"), MISMARKED)
def test_marks_are_mended_by_their_words_and_their_neighbours(line, summary):
    context = context_with(marker_of(line), "manor")
    context = replace(context, speaker=replace(context.speaker, shelf=SHELF))
    assert summary in hold(context, parsed(line).text).speech


def test_another_time_for_a_forecast_keeps_the_forecast():
    dialogue = hold(shelved("manor"), "warn me if frost is forecast tonight", "actually, at 8")
    assert dialogue.summary.startswith("At 8 pm every day, if the temperature is forecast to be 0 °C or less tonight")


def test_a_message_that_sounds_like_a_job_stays_a_message():
    dialogue = hold(shelved("manor"), "at 7 pm every day remind me to add milk to the shopping list")
    assert dialogue.summary == 'At 7 pm every day, send Imogen "add milk to the shopping list".'
