"""Automations that the home lacks, found in a real recorder's history."""

import random
from datetime import datetime, timedelta

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from .disk import load

START = datetime.fromisoformat("2027-02-01 12:00:00-08:00")
DAYS = 14
DOOR = "binary_sensor.back_door"
DOUSER = """\
- id: douser
  alias: Douser
  triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
  actions: [{action: light.turn_off, entity_id: light.desk}, {action: lock.lock, entity_id: lock.front}]
"""
NIGHTLY = "You turned the Porch Light off around 11 pm on 12 of the last 14 nights."
UNHEARD = "No automation listens to the Smoke Alarm, so nobody would be told if it went off."
ADMIN_ONLY = "Suggestions come from the home's history, so only an administrator can see them."
ASK = "what should I automate?"


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """The recorder's database must be ready before Home Assistant is."""


@pytest.fixture(autouse=True)
def _start(freezer):
    freezer.move_to(START)


def noise(day, dice):
    """Yield a day's changes, each at so many minutes after noon."""
    for entity_id in ("light.reading", "binary_sensor.side_door"):
        for hour in dice.sample(range(23), 2):
            at = 60 * hour + dice.uniform(0, 50)
            yield from ((at, entity_id, "on"), (at + dice.uniform(1, 9), entity_id, "off"))


def bedtime(day, dice):
    if day not in (3, 9):
        yield from ((dice.uniform(120, 480), "light.porch", "on"), (660 + dice.uniform(-4, 4), "light.porch", "off"))


def door(day, dice):
    at = dice.uniform(30, 1100)
    yield from ((at, DOOR, "on"), (at + 2, DOOR, "off"))


def lamp_after_door(day, dice):
    opened, closed = door(day, dice)
    lamp = (opened[0] + 0.7, "light.desk", "on"), (opened[0] + dice.uniform(30, 300), "light.desk", "off")
    return opened, closed, *lamp


def lamp_put_back(day, dice):
    opened, closed = door(day, dice)
    return opened, closed, (opened[0] + 1, "light.desk", "on")


@pytest.fixture
async def live(recorder_mock, home, freezer):
    """Return what lives through a fortnight with some habits, amid noise."""

    def put(entity_id, state, context):
        home.hass.states.async_set(entity_id, state, home.hass.states.get(entity_id).attributes, context=context)

    async def obey(call):
        for entity_id in call.data["entity_id"]:
            put(entity_id, call.service.removeprefix("turn_"), call.context)

    async def live(*habits, by=lambda: Context(user_id=home.admin)):
        dice = random.Random(1)
        for day in range(DAYS):
            for minutes, entity_id, state in sorted(own for habit in (noise, *habits) for own in habit(day, dice)):
                freezer.move_to(START + timedelta(days=day, minutes=minutes))
                put(entity_id, state, by() if entity_id.startswith("light.") else None)
                if entity_id == DOOR:
                    await home.hass.async_block_till_done()
        freezer.move_to(START + timedelta(days=DAYS))
        await async_wait_recording_done(home.hass)

    for action in ("turn_on", "turn_off"):
        home.hass.services.async_register("light", action, obey)
    return live


async def from_history(home):
    result = await home.call("suggest")
    assert result["history"]
    return [own for own in result["suggestions"] if own["kind"] != "first_rule"]


async def kinds(home):
    return [own["kind"] for own in (await home.call("suggest"))["suggestions"]]


@pytest.mark.parametrize(
    ("habit", "kind", "evidence", "summary"),
    [
        (bedtime, "time", NIGHTLY, "At 11 pm every day, turn off the Porch Light."),
        (
            lamp_after_door,
            "event",
            "When the Back Door opens, you turned the Desk Lamp on within minutes, 14 times out of 14.",
            "When the Back Door opens, turn on the Desk Lamp.",
        ),
    ],
)
async def test_a_habit_is_drafted_with_its_evidence_and_replay(live, home, habit, kind, evidence, summary):
    await live(habit)
    (suggestion,) = await from_history(home)
    assert (suggestion["kind"], suggestion["text"]) == (kind, evidence)
    session = await home.call("take_up", item_id=suggestion["id"])
    assert (session["status"], session["summary"]) == ("proposed", summary)
    assert session["speech"].startswith(f"{evidence} {summary}")
    assert (session["replay"]["days"], session["replay"]["runs"]) == (7, 7)
    assert home.file.read_text() == "[]\n"
    (saved,) = (await home.call("save", session_id=session["session_id"]))["automations"]
    assert (await home.call("explain", entity_id=saved))["summary"] == summary
    assert await from_history(home) == []


async def test_an_automation_that_is_always_overridden(live, home):
    await load(home, DOUSER)
    await home.put("light.desk", "on")
    await live(lamp_put_back)
    (suggestion,) = await from_history(home)
    assert (suggestion["kind"], suggestion["automations"], suggestion["text"]) == (
        "override",
        ["automation.douser"],
        'After "Douser" turned the Desk Lamp off, someone put it back within minutes, 14 times out of 14.',
    )
    session = await home.call("take_up", item_id=suggestion["id"])
    assert "After: When the Back Door opens, lock the Front Door." in session["speech"]
    await home.call("save", session_id=session["session_id"])
    assert "light.desk" not in home.file.read_text()
    assert await from_history(home) == []


async def test_noise_alone_gives_none(live, home):
    await live(door)
    assert await from_history(home) == []


async def test_what_an_automation_did_is_no_habit_even_once_it_has_gone(live, home):
    await load(home, DOUSER.replace("turn_off", "turn_on"))
    await live(lambda day, dice: [own for own in lamp_after_door(day, dice) if own[1:] != ("light.desk", "on")])
    assert home.calls == [("lock.lock", "lock.front")] * DAYS
    await load(home, "[]")
    assert await from_history(home) == []


@pytest.mark.parametrize(("parent", "found"), [(None, [NIGHTLY]), ("01KAAAAAAAAAAAAAAAAAAAAAAA", [])])
async def test_a_wall_switch_is_a_hand_and_a_chain_of_causes_is_not(live, home, parent, found):
    await live(bedtime, by=lambda: Context(parent_id=parent))
    assert [own["text"] for own in await from_history(home)] == found


async def test_a_first_rule_needs_no_recorder(home):
    result = await home.call("suggest")
    (suggestion,) = result["suggestions"]
    assert (result["history"], suggestion["kind"], suggestion["text"]) == (False, "first_rule", UNHEARD)
    session = await home.call("take_up", home.admin, item_id=suggestion["id"])
    assert (await home.call("save", home.admin, session_id=session["session_id"]))["status"] == "saved"
    await home.put("binary_sensor.smoke", "on")
    assert [call[0] for call in home.calls] == ["persistent_notification.create"]
    assert await home.say(ASK) == (
        "I have nothing to suggest. Habits are found in the recorder's history, and there is none."
    )


async def test_only_an_administrator_sees_them(live, home, hass_read_only_user):
    await live(bedtime)
    (suggestion,), user = await from_history(home), hass_read_only_user.id
    item = {"item_id": suggestion["id"]}
    for action, data in (("suggest", {}), ("take_up", item), ("dismiss", item)):
        with pytest.raises(Unauthorized):
            await home.call(action, user, **data)
    assert await home.say(ASK, "user", user) == ADMIN_ONLY
    assert await home.say(ASK, "nobody", None) == ADMIN_ONLY
    assert await home.say(ASK, "satellite", satellite="assist_satellite.hall") == ADMIN_ONLY
    assert UNHEARD in await home.say(ASK)


@pytest.mark.parametrize(
    ("language", "ask", "skip", "yes"),
    [("en", ASK, "next", "yes"), ("de", "Was könnte ich automatisieren?", "weiter", "ja")],
)
async def test_next_skips_one_and_saves_nothing(live, home, language, ask, skip, yes):
    await live(bedtime)
    assert "Smoke Alarm" in await home.say(ask, language=language)
    assert "Porch Light" in await home.say(skip, language=language)
    assert (home.file.read_text(), await kinds(home)) == ("[]\n", ["first_rule", "time"])
    await home.say(yes, language=language)
    assert await kinds(home) == ["first_rule"]


async def test_next_after_the_last_leaves_no_draft(home):
    await home.say(ASK)
    assert await home.say("next") == "I have no more suggestions."
    await home.say("yes")
    assert home.file.read_text() == "[]\n"


async def test_one_is_dismissed_for_good(live, home, freezer):
    await live(bedtime)
    await home.say(ASK)
    assert "I won't bring that up again." in await home.say("never suggest that")
    assert await kinds(home) == ["time"]
    await home.call("dismiss", item_id=(await from_history(home))[0]["id"])
    freezer.tick(timedelta(days=1))
    await home.configure()
    assert (await kinds(home), home.file.read_text()) == ([], "[]\n")
    assert await home.call("restore_dismissed") == {"restored": 2}
    assert await kinds(home) == ["first_rule", "time"]
