"""Ordinary commands and questions reach the other agent, and do what they would have done without us."""

import asyncio
import json
import re
import threading
from datetime import timedelta
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import home_assistant_intents
import pytest
from hassil import Intents
from hassil.intents import TextSlotList
from hassil.sample import sample_sentence
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import area_registry, floor_registry, intent
from homeassistant.setup import async_setup_component

from custom_components.say_when.core.upkeep import engine as upkeep

from .conftest import AGENT

NAMES = {
    "en": {
        "area": "Kitchen", "floor": "First Floor", "light": "Overhead Light", "switch": "Coffee Maker",
        "fan": "Ceiling Fan", "cover": "Sliding Door", "lock": "Back Lock", "valve": "Water Valve",
        "scene": "Movie Night", "script": "Good Morning", "media_player": "TV", "vacuum": "Roomba",
        "lawn_mower": "Robbie", "climate": "Thermostat", "todo": "Chores", "weather": "Forecast",
        "sensor": "Outside Temperature", "input_boolean": "Night Mode", "person": "Kit", "text": "late night jazz",
    },
    "de": {
        "area": "Küche", "floor": "Erdgeschoss", "light": "Deckenlampe", "switch": "Kaffeemaschine",
        "fan": "Ventilator", "cover": "Rollo", "lock": "Haustür", "valve": "Hauptventil",
        "scene": "Kino Abend", "script": "Guten Morgen", "media_player": "Fernseher", "vacuum": "Robbi",
        "lawn_mower": "Schaf", "climate": "Heizung", "todo": "Aufgaben", "weather": "Vorhersage",
        "sensor": "Außentemperatur", "input_boolean": "Nachtmodus", "person": "Kit", "text": "Milch",
    },
}  # fmt: skip


def documented():
    """The English examples of Home Assistant's list of intents."""
    intents = json.loads((Path(home_assistant_intents.__file__).parent / "intents.json").read_text(encoding="utf-8"))
    for combination in (c for described in intents.values() for c in described["slot_combinations"].values()):
        examples = combination.get("example", [])
        yield from [examples] if isinstance(examples, str) else examples


def sampled(language):
    """The first wording of each of Home Assistant's sentence templates."""
    names, intents = NAMES[language], Intents.from_dict(home_assistant_intents.get_intents(language))
    for data in (data for known in intents.intents.values() for data in known.data):
        domains = data.requires_context.get("domain", "light")
        domain = next((d for d in ([domains] if isinstance(domains, str) else domains) if d in names), "light")
        given = {"name": names[domain], "area": names["area"], "floor": names["floor"]}
        given |= {name: names["text"] for name, values in intents.slot_lists.items() if "Wildcard" in str(type(values))}
        lists = intents.slot_lists | {name: TextSlotList.from_strings([text]) for name, text in given.items()}
        rules = intents.expansion_rules | data.expansion_rules
        for sentence in data.sentences:
            wordings = sample_sentence(sentence, lists | data.slot_lists, rules, language, expand_ranges=False)
            yield from (re.sub(r"\{\w+(:\w+)?\}", "20", " ".join(text.split())) for text in islice(wordings, 1))


async def furnish(home, language):
    names = NAMES[language]
    floor = floor_registry.async_get(home.hass).async_create(names["floor"])
    areas = area_registry.async_get(home.hass)
    areas.async_update(areas.async_get_or_create(names["area"]).id, floor_id=floor.floor_id)
    for domain in names.keys() - {"area", "floor", "text", "person"}:
        home.add(f"{domain}.sample", names[domain], names["area"])
        async_expose_entity(home.hass, "conversation", f"{domain}.sample", True)
    home.file.write_text(
        f"- {{id: a, alias: {names['light']} timer, triggers: [{{trigger: time, at: '19:00:00'}}],"
        " actions: [{action: light.turn_on, target: {entity_id: light.sample}}]}"
    )
    await home.hass.services.async_call("automation", "reload", blocking=True)


@pytest.mark.parametrize("language", NAMES)
async def test_home_assistants_own_sentences_do_the_same_through_both_agents(home, language):
    await furnish(home, language)
    handled, own = [], conversation.async_get_agent(home.hass, conversation.HOME_ASSISTANT_AGENT)

    async def handle(hass, platform, name, slots, *args, **kwargs):
        handled.append((name, slots))
        response = intent.IntentResponse(language)
        response.async_set_speech(name)
        return response

    async def outcome(text, agent):
        handled.clear()
        result = await conversation.async_converse(home.hass, text, None, Context(user_id=home.admin), language, agent)
        return list(handled), result.response.speech["plain"]["speech"], result.continue_conversation

    compared, differing = set(), []
    with patch.object(intent, "async_handle", handle):
        for text in dict.fromkeys([*sampled(language), *(documented() if language == "en" else ())]):
            heard = conversation.ConversationInput(text, Context(), None, None, None, language, AGENT)
            match = await own.async_recognize_intent(heard, strict_intents_only=True)
            if match and "conversation_command" not in match.entities:
                compared.add((match.intent.name, text))
                if await outcome(text, conversation.HOME_ASSISTANT_AGENT) != (ours := await outcome(text, AGENT)):
                    differing.append((text, ours[1][:80]))
    assert not differing, "\n".join(map(str, differing))
    assert len(compared) > 500
    assert len({name for name, _ in compared}) > 30


async def test_the_other_agents_own_errors_come_back_unchanged(home):
    ours = await home.say("turn on the disco ball")
    theirs = await conversation.async_converse(home.hass, "turn on the  disco ball", None, Context(), "en")
    assert ours == theirs.response.speech["plain"]["speech"]
    assert "disco ball" in ours


async def test_a_sentence_trigger_is_passed_on_whatever_its_words(home):
    await home.create('when I say "lights at seven" turn on the porch light')
    await home.say("lights at seven")
    await home.settle()
    assert home.calls == [("light.turn_on", "light.porch")]


async def test_a_question_is_answered_and_the_draft_waits(home):
    assert await async_setup_component(home.hass, "intent", {})
    await home.say("turn on the pool pump at 9 am")
    assert await home.say("is the desk lamp on?") == "No, off. Back to the automation: Shall I save it?"
    assert (await home.say("what would the neighbours think?")).startswith("This is all that it will do")
    assert await home.say("yes") == "Saved."
    assert "desk" not in home.file.read_text()


@pytest.mark.parametrize(
    ("reply", "calls", "saved"),
    [("now", [("light.turn_on", "light.desk")], False), ("part of the automation", [], True), ("no", [], False)],
)
async def test_a_command_during_a_draft_is_asked_about(home, reply, calls, saved):
    await home.say("turn on the pool pump at 9 am")
    assert await home.say("turn on the desk lamp") == "Shall I do that now, or make it part of the automation?"
    assert (await home.say("yes"), home.calls) == ("Shall I do that now, or make it part of the automation?", [])
    assert "Shall I save it?" in await home.say(reply)
    assert await home.say("yes") == "Saved."
    assert (home.calls, "light.desk" in home.file.read_text()) == (calls, saved)


async def test_a_command_is_no_answer_to_a_question_about_something_else(home):
    await home.say("dim the porch light at 9 pm")
    assert "now, or" in await home.say("set the desk lamp to 40%")
    assert (await home.say("now")).endswith("Back to the automation: To what brightness?")
    assert (await home.say("set the porch light to 10%")).startswith("At 9 pm every day, set the Porch Light to 10%.")


async def test_a_bare_name_is_an_answer_though_the_other_agent_would_turn_it_on(home):
    await home.say("turn on the lamp at 9 pm")
    assert (await home.say("the porch light")).startswith("At 9 pm every day, turn on the Porch Light.")
    assert home.calls == []


@pytest.mark.parametrize("lapse", ["expiry", "new conversation", "reload"])
async def test_a_late_answer_moves_nothing(home, freezer, lapse):
    await home.say("turn on the lamp at 9 pm")
    freezer.tick(timedelta(minutes=11 if lapse == "expiry" else 6))
    if lapse == "reload":
        await home.configure()
    assert "expired" in await home.say("the desk lamp", "later" if lapse == "new conversation" else "chat")
    assert home.calls == []
    await home.say("turn on the desk lamp", "later")
    assert home.calls == [("light.turn_on", "light.desk")]


async def test_a_command_does_not_wait_for_a_request(home):
    start, began, release = upkeep.start, threading.Event(), threading.Event()

    def held(*args):
        began.set()
        release.wait(30)
        return start(*args)

    with patch.object(upkeep, "start", held):
        request = asyncio.ensure_future(home.say("turn on the pool pump at 9 am", "other"))
        await home.hass.async_add_executor_job(began.wait)
        await home.say("turn on the desk lamp")
        assert (home.calls, request.done()) == ([("light.turn_on", "light.desk")], False)
        release.set()
        await request


async def test_a_long_text_with_no_automation_is_not_left_to_the_own_agent(home):
    assert "too long for a command" in await home.say("xqzzy " * 60)
    assert "too long" not in await home.say("xqzzy " * 3, "other")
