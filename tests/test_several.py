"""Several automations changed at once, and copies, runs, redos and a blueprint's inputs."""

import errno
from unittest.mock import patch

import pytest
import yaml
from homeassistant.exceptions import ServiceValidationError

from custom_components.say_when.adapters.saving import automations_file

from .disk import load, talk, wait

FILE = """\
# Lights
- id: porch
  alias: Porch evening  # since the clocks changed
  trigger: [{platform: time, at: "19:00:00"}]
  action: [{service: light.turn_on, entity_id: light.porch}]
- id: desk
  alias: Desk welcome
  triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
  actions: [{action: light.turn_on, target: {entity_id: light.desk}}]
- id: reading
  alias: Reading bedtime
  triggers: [{trigger: time, at: "22:00:00"}]
  conditions: ["{{ is_state('binary_sensor.back_door', 'off') }}"]
  actions: [{action: light.turn_off, target: {entity_id: light.reading}}]
- id: pump
  alias: Pump night
  triggers: [{trigger: time, at: "23:00:00"}]
  conditions: [{condition: state, entity_id: person.kit, state: not_home}]
  actions: [{action: switch.turn_off, target: {entity_id: switch.pump}}]
- id: garage
  alias: Garage morning
  triggers: [{trigger: time, at: "08:00:00"}]
  actions: [{action: cover.open_cover, target: {entity_id: cover.garage}}]
"""
BLUEPRINT = """\
blueprint:
  name: Door light
  domain: automation
  input:
    lamp: {}
    wait: {name: Wait time, default: 120, selector: {number: {min: 0, max: 3600, unit_of_measurement: seconds}}}
triggers: [{trigger: state, entity_id: binary_sensor.side_door, to: "on"}]
actions: [{delay: !input wait}, {action: light.turn_off, entity_id: !input lamp}]
"""
USED = "- id: b\n  alias: Side exit\n  use_blueprint:\n    path: door.yaml\n    input:\n      lamp: light.desk\n"
LIGHTS, OTHERS = {"porch", "desk", "reading"}, {"pump", "garage"}
NAMES = '"Porch evening", "Desk welcome" and "Reading bedtime"'
DELETE = "delete all the lighting automations"
SWAP = "use the side door everywhere instead of the back door"


@pytest.fixture(autouse=True)
def _tuesday_noon(freezer):
    freezer.move_to("2027-03-02 12:00:00-08:00")


@pytest.fixture(autouse=True)
async def _automations(_tuesday_noon, home):
    await load(home, FILE)


def running(home):
    return {own.attributes["id"] for own in home.hass.states.async_all("automation") if own.state == "on"}


def written(home):
    return yaml.safe_load(home.file.read_text())


@pytest.mark.parametrize(
    ("text", "off", "will", "left"),
    [
        ("pause all the lighting automations", [], "will be paused until you resume them", OTHERS),
        ("resume all the lighting automations", "all", "will run again", LIGHTS),
        (DELETE, [], "will be deleted", OTHERS),
    ],
)
async def test_one_read_back_one_undo_and_one_redo(home, text, off, will, left):
    await home.hass.services.async_call("automation", "turn_off", {"entity_id": off}, blocking=True)
    before = running(home)
    assert await home.say(text) == f"3 automations {will}: {NAMES}. Shall I go ahead?"
    assert running(home) == before
    await home.say("yes")
    after = home.file.read_text()
    assert running(home) == left and len(written(home)) == (2 if text == DELETE else 5)
    await home.call("undo")
    assert (running(home), home.file.read_text()) == (before, FILE)
    await home.call("redo")
    assert (running(home), home.file.read_text()) == (left, after)


async def test_undo_and_redo_by_voice(home):
    for text, left in ((DELETE, OTHERS), ("undo", LIGHTS | OTHERS), ("redo", OTHERS)):
        assert "Desk welcome" in await home.say(text)
        await home.say("yes")
        assert running(home) == left


async def test_there_is_no_redo_after_another_change(home):
    await talk(home, DELETE, "yes")
    await home.call("undo")
    await talk(home, "pause the pump night automation", "yes")
    with pytest.raises(ServiceValidationError, match="Nothing has been undone"):
        await home.call("redo")


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "pause all the lighting automations until Friday"), ("de", "Pausiere alle Licht-Automationen bis Freitag")],
)
async def test_a_timed_pause_ends_for_all(home, freezer, language, text):
    await talk(home, text, {"en": "yes", "de": "ja"}[language], language=language)
    await wait(home, freezer, days=2, hours=11)
    assert running(home) == OTHERS
    await wait(home, freezer, hours=2)
    assert running(home) == LIGHTS | OTHERS


@pytest.mark.parametrize(
    ("turns", "meant"),
    [
        (["pause all the lighting automations except the porch one"], {"desk", "reading"}),
        (["pause all automations except pump night"], LIGHTS | {"garage"}),
        (["pause all the lighting automations", "not the desk one"], {"porch", "reading"}),
        (["pause the porch evening and pump night automations"], {"porch", "pump"}),
        (["pause porch evening and pump night"], {"porch", "pump"}),
        (["the back door is broken, pause all automations that use it"], {"desk", "reading"}),
        (["which automations use the back door?", "pause all that use it"], {"desk", "reading"}),
        (["list the lighting automations", "delete all three"], LIGHTS),
    ],
)
async def test_which_are_meant(home, turns, meant):
    said = [await home.say(text) for text in (*turns, "yes")]
    assert running(home) == (LIGHTS | OTHERS) - meant, said


@pytest.mark.parametrize(
    "turns",
    [
        ["delete all the aquarium automations"],
        ["pause all automations except the aquarium one"],
        ["delete all the automations that my brother made"],
        ["delete all automations that use it"],
        ["delete all three"],
        ["delete all paused automations"],
        ["delete the broken automations"],
        ["delete the unused automations"],
        ["delete all automations that aren't for lights"],
        ["delete all the non-lighting automations"],
        ["pause all the lighting automations on weekends"],
        ["pause the porch automations and delete the pump one"],
        ["don't run the pump night automation now"],
        ["use the reading lamp instead of the desk lamp everywhere except in the desk one"],
        ["list my automations", "delete all three"],
        ["use the pool pump everywhere instead of the back door"],
    ],
    ids=" / ".join,
)
async def test_words_that_fit_nothing_never_mean_all(home, turns):
    said = [await home.say(text) for text in (*turns, "yes")]
    assert (running(home), home.file.read_text()) == (LIGHTS | OTHERS, FILE), said


async def test_a_swap_reaches_triggers_and_templates_and_nothing_else(home):
    session = await talk(home, SWAP)
    assert session["speech"].endswith("The Side Door takes the place of the Back Door. Shall I go ahead?")
    session = await home.call("save", session_id=session["session_id"])
    assert session["automations"] == ["automation.desk_welcome", "automation.reading_bedtime"]
    assert written(home) == yaml.safe_load(FILE.replace("back_door", "side_door"))
    assert "# since the clocks changed" in home.file.read_text()
    await home.put("binary_sensor.back_door", "on")
    assert home.calls == []
    await home.put("binary_sensor.side_door", "on")
    assert home.calls == [("light.turn_on", "light.desk")]
    await home.call("undo")
    assert home.file.read_text() == FILE


@pytest.mark.parametrize(
    "turns", [["copy porch evening for the lounge"], ["what does porch evening do?", "do the same for the lounge"]]
)
async def test_a_copy_runs_beside_its_original(home, freezer, turns):
    said = [await home.say(text) for text in (*turns, "yes")]
    assert said[-2].startswith('The copy, "Lounge evening": At 7 pm every day, turn on the Reading Lamp.')
    assert home.file.read_text().startswith(FILE)
    await wait(home, freezer, hours=7)
    assert sorted(home.calls) == [("light.turn_on", "light.porch"), ("light.turn_on", "light.reading")]
    await home.call("undo")
    assert home.file.read_text() == FILE


async def test_run_now_waits_for_a_yes_and_skips_the_conditions(home):
    assert await home.say("run pump night now") == (
        '"Pump night" will run now, whatever its conditions: Turn off the Pool Pump. Shall I run it?'
    )
    await home.settle()
    assert home.calls == []
    assert await home.say("yes") == "Started."
    await home.settle()
    assert (home.calls, home.file.read_text()) == ([("switch.turn_off", "switch.pump")], FILE)


@pytest.mark.parametrize(
    ("who", "name", "calls"),
    [
        ("admin", "garage morning", [("cover.open_cover", "cover.garage")]),
        ("voice", "pump night", [("switch.turn_off", "switch.pump")]),
        ("voice", "garage morning", []),
        ("reader", "pump night", []),
    ],
)
async def test_who_may_run_what(home, hass_read_only_user, who, name, calls):
    user = {"admin": "admin", "voice": None, "reader": hass_read_only_user.id}[who]
    speech = await home.say(f"run {name} now", user=user)
    assert speech.startswith("Only an administrator can run that one.") == (not calls)
    await home.say("yes", user=user)
    await home.settle()
    assert home.calls == calls


async def test_a_voice_cannot_delete_several_that_are_not_its_own(home):
    await home.say(DELETE, user=None)
    assert await home.say("yes", user=None) == "I've kept it for an administrator to approve."
    assert home.file.read_text() == FILE


async def test_a_blueprint_input_that_was_left_at_its_default_is_set(home):
    path = home.file.parent / "blueprints/automation/door.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(BLUEPRINT)
    await load(home, USED)
    refused = await talk(home, "set the wait time of the side exit automation to 2 hours")
    assert refused["status"] != "proposed" and "3600" in refused["speech"]
    assert (await talk(home, "set the wait time of the side exit automation to 5 minutes", "yes"))["status"] == "saved"
    assert home.file.read_text() == f"{USED}      wait: 300\n"
    await home.call("undo")
    assert home.file.read_text() == USED


@pytest.mark.parametrize("text", [DELETE, SWAP])
@pytest.mark.parametrize("fault", ["full disk", "failed reload", "one edited meanwhile"])
async def test_a_write_that_fails_changes_none_of_them(home, text, fault):
    session, before = await talk(home, text), FILE
    assert session["status"] == "proposed"
    if fault == "failed reload":
        home.file.with_name("configuration.yaml").write_text("automation: [\n")
    elif fault == "one edited meanwhile":
        await load(home, before := FILE.replace("22:00", "22:30"))
    error = OSError(errno.ENOSPC, "No space left") if fault == "full disk" else None
    with patch.object(automations_file.os, "fsync", side_effect=error):
        assert (await home.call("save", session_id=session["session_id"]))["status"] != "saved"
    assert (running(home), home.file.read_text()) == (LIGHTS | OTHERS, before)
    with pytest.raises(ServiceValidationError):
        await home.call("undo")
