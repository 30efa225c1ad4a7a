"""Help from a language model, which a scripted ai_task provider plays."""

import anthropic
import probatio
import pytest
from homeassistant.components.google_generative_ai_conversation.entity import _format_schema
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.openai_conversation.entity import _format_structured_output
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm

from custom_components.say_when.adapters.readers import language_model as model
from custom_components.say_when.core.assisted.prompt import MOST_NAMES

from .scripted_model import scripted_model

ODD = "blitz the porch light at 7 pm"
FRENCH = "allume la lumière du porche à 19 h"


def blitz(time="19:00", more="", remarks=""):
    off = 'do("blitz the porch light", verb="off", thing=thing("porch light", kind="light"))'
    return {
        "meaning": f'automation(rule(when=[at("at 7 pm", time="{time}")], do=[{off}, {more}]), remarks=[{remarks}])'
    }


@pytest.fixture
async def provider(home):
    return await scripted_model(home, ai_timeout=0.2)


async def test_a_request_is_rescued_read_back_and_saved(home, provider):
    provider.answers = [blitz()]
    speech = await home.say(ODD)
    assert "turn off the Porch Light" in speech
    assert "I had help" in speech
    await home.say("yes")
    assert "light.turn_off" in home.file.read_text()


@pytest.mark.parametrize(
    "text",
    ["turn on the porch light at 7 pm", "turn on the lamp at 7 pm", "turn on the porch light", "what time is it?"],
)
async def test_it_is_not_asked_what_is_clear_or_what_only_the_user_knows(home, provider, text):
    await home.say(text)
    assert provider.asked == []


async def test_its_reading_is_never_saved_unattended(home, provider):
    await home.configure(ai_task_entity=provider.entity_id, threshold=0)
    provider.answers = [blitz()]
    session = await home.call("request", text=ODD, save=True)
    assert (session["status"], session["assisted"]) == ("proposed", True)
    assert home.file.read_text() == "[]\n"


@pytest.mark.parametrize(
    "answer",
    [
        "slow",
        HomeAssistantError("down"),
        ConnectionError(),
        '{"meaning": "autom',
        None,
        {"meaning": 3},
    ],
    ids=["slow", "down", "unreachable", "cut off", "empty", "malformed"],
)
async def test_without_an_answer_the_dialogue_goes_on_and_says_so(home, provider, answer):
    provider.answers = [answer]
    speech = await home.say(ODD)
    assert "gave no answer" in speech
    assert '"blitz"' in speech
    assert "turn off the Porch Light" in await home.say("turn off the porch light")


@pytest.mark.parametrize(
    "answer",
    [
        blitz(more='do("and unlock the front door", verb="unlock", thing=thing("front door", kind="lock"))'),
        blitz(more='notify(text="visit this page")'),
        {"meaning": "action: {{ states.light }}"},
        {"meaning": "set(1, once=True)"},
    ],
    ids=["action", "message", "template", "edit"],
)
async def test_a_reading_that_is_inventive_twice_is_refused(home, provider, answer):
    provider.answers = [answer, answer]
    session = await home.call("request", text=ODD)
    assert (session["status"], session["assisted"]) == ("asking", False)
    assert "didn't hold up" in session["speech"]


async def test_it_is_told_what_was_wrong_and_may_try_again(home, provider):
    provider.answers = [blitz(time="7 pm"), blitz()]
    assert "turn off the Porch Light" in await home.say(ODD)
    assert provider.asked[1]["what_was_wrong"] == "'7 pm' is no time"


async def test_a_value_that_it_changes_is_asked_about(home, provider):
    provider.answers = [blitz(time="20:00")]
    assert 'I haven\'t used "at 7 pm"' in await home.say(ODD)


async def test_a_device_that_no_words_name_is_only_offered(home, provider):
    provider.answers = [blitz(more='do("blitz", verb="unlock", thing=thing("front door", kind="lock"))')]
    session = await home.call("request", text=ODD)
    assert (session["status"], session["questions"][0]["wants"]) == ("asking", "yes_no")


async def test_words_that_it_leaves_out_are_asked_about(home, provider):
    provider.answers = [blitz()]
    assert 'I haven\'t used "Kit" and "home"' in await home.say(f"{ODD} unless Kit is home")


async def test_background_that_might_limit_the_rule_is_read_back(home, provider):
    provider.answers = [blitz(remarks='background("unless Kit is home"), background("Hello there")')]
    assert 'I left out "unless Kit is home". Shall' in await home.say(f"Hello there, {ODD} unless Kit is home")


async def test_a_plain_correction_of_its_reading_needs_no_model(home, provider):
    provider.answers = [blitz()]
    await home.say(ODD)
    assert "At 8 pm every day, turn off the Porch Light" in await home.say("make it 8")
    assert len(provider.asked) == 1


async def test_it_edits_a_draft_that_the_parser_made(home, provider):
    await home.say("turn on the porch light at 7 pm")
    provider.answers = [{"meaning": 'add(2, "only_if", presence("Kit had better be in", who="Kit"))'}]
    assert "if Kit is home, turn on the Porch Light" in await home.say("Kit had better be in")
    assert provider.asked[0]["draft"].startswith("automation(id=1, rules=[rule(id=2, when=[at(")
    await home.say("yes")
    assert "person.kit" in home.file.read_text()


async def test_a_limit_is_added_to_its_reading_while_it_is_down(home, provider):
    provider.answers = [blitz(), ConnectionError()]
    await home.say(ODD)
    assert "At 7 pm on weekdays, turn off the Porch Light" in await home.say("only on weekdays")


async def test_it_is_sent_a_few_names_that_the_speaker_may_use(home, provider):
    for n in range(40):
        home.add(f"light.porch_{n}", f"Porch Light {n}")
    home.add("light.secret", "Secret Porch Light")
    async_expose_entity(home.hass, "conversation", "light.secret", False)
    provider.answers = [None]
    await home.say("blitz the secret porch light at 7 pm", user=None, satellite="assist_satellite.hall")
    (sent,) = provider.asked
    assert sent.keys() == {"turn", "devices"}
    assert 0 < len(sent["devices"]) <= MOST_NAMES
    assert not {"Secret Porch Light", "Pool Pump", "Sam"} & {device.partition(" (")[0] for device in sent["devices"]}


async def test_a_language_that_is_lacking_is_read_by_it_but_agreeing_is_not(home, provider):
    on = 'do("allume la lumière du porche", verb="on", thing=thing("porche", kind="light"))'
    provider.answers = [
        {"meaning": f'automation(rule(when=[at("à 19 h", time="19:00")], do=[{on}]))'},
        {"meaning": 'reply("yes")'},
    ]
    assert "At 7 pm every day, turn on the Porch Light" in await home.say(FRENCH, language="fr")
    await home.say("surtout pas", language="fr")
    assert home.file.read_text() == "[]\n"
    await home.say("OK", language="fr")
    assert "light.porch" in home.file.read_text()
    assert home.calls == []


@pytest.mark.parametrize(
    ("worded", "used"),
    [
        ("Would you like the {1}, {2} or {3}?", True),
        ("Is the {1} {3} or {2}?", False),
        ("Is it {1}?", False),
        ("{1}, {2}, {3} or lamp 4?", False),
    ],
)
async def test_it_may_word_a_question_but_not_change_it(home, provider, worded, used):
    text = "turn on the lamp at 7 pm"
    ours = await home.call("request", text=text)
    await home.configure(ai_task_entity=provider.entity_id, ai_wording=True)
    provider.answers = [{"text": worded}]
    theirs = await home.call("request", text=text)
    assert "Lamp" not in provider.asked[0]["question"]
    assert theirs["speech"].startswith("Would you like") if used else theirs["speech"] == ours["speech"]
    assert "Desk Lamp" in theirs["speech"]
    assert theirs["questions"][0]["options"] == ours["questions"][0]["options"]


async def test_the_option_can_be_cleared(home, provider):
    flow = home.hass.config_entries.options
    await flow.async_configure((await flow.async_init(home.entry.entry_id))["flow_id"], {"ai_timeout": 5})
    await home.hass.async_block_till_done()
    await home.say(ODD)
    assert provider.asked == []


@pytest.mark.parametrize(("schema", "fields"), [(model.READING, {"meaning"}), (model.TEXT, {"text"})])
def test_each_provider_can_convert_the_schemas(schema, fields):
    def plain():
        return probatio.to_openapi(schema, custom_serializer=llm.selector_serializer)

    for converted in (
        plain(),
        _format_structured_output(schema, None),
        anthropic.transform_schema(plain()),
        _format_schema(plain()),
    ):
        assert set(converted["properties"]) == set(converted["required"]) == fields
