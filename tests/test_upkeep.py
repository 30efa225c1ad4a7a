"""Looking after existing automations: inquiries, changes, pauses and undo."""

import asyncio
import errno
from datetime import timedelta
from unittest.mock import patch

import pytest
import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry, label_registry
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.say_when.adapters.saving import automations_file

from .disk import talk

FILE = """\
# Outside
- id: porch
  alias: Porch evening   # since the clocks changed
  trigger:
    platform: time
    at: "19:00:00"
  action:
    # the bright one
    - service: light.turn_on
      entity_id: light.porch

- id: door
  alias: Door light
  triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
  conditions: [{condition: state, entity_id: person.kit, state: home}]
  actions: [{action: light.turn_on, target: {entity_id: light.desk}}]
- alias: Pump night
  trigger: [{platform: time, at: "23:00"}]
  action: [{service: switch.turn_off, entity_id: switch.pump}]
"""
MOVE = "move the porch evening automation to 8 pm"
SATELLITE = "assist_satellite.hall"


async def load(home, text=FILE):
    home.file.write_bytes(text.encode())
    await home.hass.services.async_call("automation", "reload", blocking=True)


@pytest.fixture(autouse=True)
async def _automations(home):
    await load(home)


async def do(home, text, user=None, **data):
    session = await home.call("request", user, text=text, **data)
    assert session["status"] == "proposed", session["speech"]
    return await home.call("answer", user, session_id=session["session_id"], text="yes")


async def wait(home, freezer, **length):
    freezer.tick(timedelta(**length))
    async_fire_time_changed(home.hass)
    await home.hass.async_block_till_done(wait_background_tasks=True)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "what turns on the porch light?",
            'One automation controls the Porch Light. "Porch evening" turns it on at 7 pm.',
        ),
        ("what turns on the reading lamp?", "No automation controls the Reading Lamp."),
        ("what happens when the back door opens", '"Door light": When the Back Door opens, if Kit is home, turn on'),
        ("what does Pump night do?", '"Pump night": At 11 pm every day, turn off the Pool Pump.'),
        ("list my automations", '"Porch evening": At 7 pm'),
    ],
)
async def test_inquiries(home, question, answer):
    session = await home.call("request", text=question)
    assert session["status"] == "answered" and session["speech"].startswith(answer)


async def test_why(home):
    assert "no record" in await home.say("why didn't the desk lamp come on?")
    await home.put("binary_sensor.back_door", "on")
    assert "It runs when the Back Door opens." in await home.say("why did the desk lamp turn on?")
    await home.put("person.kit", "not_home")
    await home.put("binary_sensor.back_door", "off")
    await home.put("binary_sensor.back_door", "on")
    assert (await home.say("why didn't the desk lamp come on?")).endswith("only goes on if Kit is home. Kit was away.")
    await home.say("pause it")
    await home.say("yes")
    assert await home.say("why didn't the desk lamp come on?") == '"Door light" is paused, until you resume it.'


async def test_explain_admits_what_it_cannot_say(home):
    result = await home.call("explain", entity_id="automation.porch_evening")
    assert result == {"summary": "At 7 pm every day, turn on the Porch Light.", "complete": True}
    await load(home, FILE.replace("{condition: state, entity_id: person.kit, state: home}", "'{{ now() | pack(1) }}'"))
    result = await home.call("explain", entity_id="automation.door_light")
    assert not result["complete"] and "can't put into words" in result["summary"]
    with pytest.raises(ServiceValidationError):
        await home.call("explain", entity_id="automation.none")


async def test_a_change_is_read_back_and_touches_only_its_value(home):
    session = await home.call("request", text=MOVE)
    assert session["speech"] == (
        '"Porch evening" before: At 7 pm every day, turn on the Porch Light. '
        "After: At 8 pm every day, turn on the Porch Light. Shall I save it?"
    )
    assert session["change"] == {"kind": "change", "entity_id": "automation.porch_evening"}
    session = await home.call("save", session_id=session["session_id"])
    assert (session["status"], session["automations"]) == ("saved", ["automation.porch_evening"])
    assert home.file.read_text() == FILE.replace('"19:00:00"', "'20:00:00'")


CHANGES = [
    MOVE,
    "the porch evening automation should also lock the front door",
    "porch evening only on weekdays",
    "remove the condition from the door light automation",
    "make Pump night run at midnight instead",
    "rename Pump night to Nacht: {{ 1 }} #é",
    "delete the door light automation",
    "delete the pump night automation",
    "turn off the reading lamp at 1 am",
]
LAYOUTS = {
    "plain": FILE,
    "windows": "\ufeff" + FILE.replace("\n", "\r\n"),
    "indented": "---\n" + "".join(f"  {line}" for line in FILE.splitlines(True)).rstrip(),
    "flow": yaml.safe_dump(yaml.safe_load(FILE), default_flow_style=True),
}


@pytest.mark.parametrize("layout", LAYOUTS)
async def test_undo_gives_back_the_same_bytes_after_a_restart(home, layout):
    await load(home, LAYOUTS[layout])
    before = home.file.read_bytes()
    for text in CHANGES:
        assert (await do(home, text))["status"] == "saved", text
        assert home.file.read_bytes() != before
        await home.configure()
        await home.call("undo")
        assert home.file.read_bytes() == before, text
        assert {s.name for s in home.hass.states.async_all("automation")} == {
            "Porch evening",
            "Door light",
            "Pump night",
        }
    with pytest.raises(ServiceValidationError, match="no change"):
        await home.call("undo")


async def test_undoing_an_earlier_change_keeps_the_later_ones(home):
    await do(home, MOVE)
    await do(home, "delete the door light automation")
    created = (await do(home, "turn off the reading lamp at 1 am"))["automations"][0]
    await do(home, "make Pump night run at midnight instead")
    for entity_id in ("automation.door_light", created, "automation.porch_evening"):
        await home.call("undo", entity_id=entity_id)
    assert home.file.read_text() == FILE.replace('"23:00"', "'00:00:00'")
    assert await home.say("undo that") == (
        '"Pump night" will go back to how it was before its last change. Shall I undo it?'
    )
    assert await home.say("yes") == "Undone."
    assert home.file.read_text() == FILE


async def test_newer_work_is_never_overwritten(home):
    session = await home.call("request", text=MOVE)
    home.file.write_text(edited := FILE.replace("19:00", "18:00"))
    session = await home.call("save", session_id=session["session_id"])
    assert (session["status"], home.file.read_text()) == ("declined", edited)
    await load(home)
    await do(home, MOVE)
    await load(home, edited)
    with pytest.raises(HomeAssistantError, match="changed in the meantime"):
        await home.call("undo")
    assert home.file.read_text() == edited


async def test_secrets_stay_secrets_and_shared_anchors_are_refused(home):
    home.file.with_name("secrets.yaml").write_text("words: The code is 1234\n")
    told = "- id: a\n  alias: Code note\n  trigger: &t {platform: time, at: '08:00'}\n"
    told += "  action: {service: persistent_notification.create, data: {message: !secret words}}\n"
    await load(home, told)
    await do(home, "the code note automation should also turn on the porch light")
    assert "!secret words" in home.file.read_text() and "1234" not in home.file.read_text()
    # Under another id, since an entry that is written back as it was just after a save would be changed again.
    told = told.replace("id: a", "id: c").replace("Code note", "Shared note")
    await load(home, shared := told + "- {id: b, alias: Other, trigger: *t, action: []}\n")
    session = await do(home, "move the shared note automation to 9 am")
    assert (session["status"], home.file.read_text()) == ("proposed", shared)


async def test_one_that_lives_in_a_package_is_only_paused(home):
    await load(home, "[]\n")
    home.file.with_name("pool.yaml").write_text(FILE)
    home.file.with_name("configuration.yaml").write_text(
        "automation: !include automations.yaml\nautomation pool: !include pool.yaml\n"
    )
    await load(home, "[]\n")
    session = await home.call("request", text=MOVE)
    assert session["status"] == "declined" and "pool.yaml" in session["speech"]
    assert (await do(home, "pause the porch evening automation"))["status"] == "saved"


async def test_a_blueprint_is_changed_through_its_inputs(home):
    path = home.file.parent / "blueprints/automation/timed.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        "blueprint: {name: Timed, domain: automation, input: {when: {}, what: {}}}\n"
        "triggers: [{trigger: time, at: !input when}]\n"
        "actions: [{action: light.turn_on, target: {entity_id: !input what}}]\n"
    )
    used = "- {id: b, alias: Porch evening, use_blueprint: {path: timed.yaml, input: {when: '19:00:00', what: light.porch}}}\n"  # noqa: E501
    await load(home, used)
    await do(home, MOVE)
    assert home.file.read_text() == used.replace("19:00", "20:00")
    assert "blueprint" in (await home.call("request", text="porch evening only on weekdays"))["speech"]


@pytest.mark.parametrize("text", [MOVE, "delete the door light automation"])
async def test_a_full_disk_or_a_broken_file_changes_nothing(home, text):
    session = await home.call("request", text=text)
    with patch.object(automations_file.os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
        assert "No space left" in (await home.call("save", session_id=session["session_id"]))["speech"]
    assert home.file.read_text() == FILE
    home.file.write_text(FILE + "- [")
    assert "syntax error at line" in (await home.call("save", session_id=session["session_id"]))["speech"]
    home.file.write_text(FILE)
    results = await asyncio.gather(*(home.call("save", session_id=session["session_id"]) for _ in range(2)))
    assert [result["status"] for result in results] == ["saved", "saved"]
    await home.call("undo")
    assert home.file.read_text() == FILE


async def test_a_change_that_does_not_load_is_put_back(home):
    session = await home.call("request", text=MOVE)
    home.file.with_name("configuration.yaml").write_text("automation: [\n")
    assert (await home.call("save", session_id=session["session_id"]))["status"] == "proposed"
    assert home.file.read_text() == FILE


async def test_a_change_that_the_editor_overwrites_is_made_again(home):
    await do(home, MOVE)
    home.file.write_text(FILE)
    await home.hass.services.async_call("automation", "reload", {"id": "door"}, blocking=True)
    await home.hass.async_block_till_done()
    assert "20:00:00" in home.file.read_text()


async def test_other_automations_go_on_waiting(home):
    await home.create("when the side door opens turn on the reading lamp for 5 minutes")
    await home.put("binary_sensor.side_door", "on")
    await do(home, "make Pump night run at midnight instead")
    assert [s.attributes["current"] for s in home.hass.states.async_all("automation") if "Reading" in s.name] == [1]


async def test_a_pause_ends_by_itself_even_after_a_restart(home, freezer):
    freezer.move_to(dt_util.now().replace(year=2031, month=4, day=11, hour=12))
    session = await do(home, "pause the door light automation until Monday")
    assert "resume on 14 April at midnight" in session["summary"]
    await home.configure()
    await wait(home, freezer, days=2)
    assert home.hass.states.get("automation.door_light").state == "off"
    await wait(home, freezer, hours=13)
    assert home.hass.states.get("automation.door_light").state == "on"
    await do(home, "disable Door light")
    await do(home, "resume the door light automation")
    await home.call("undo")
    assert home.hass.states.get("automation.door_light").state == "off"


async def test_a_spent_one_off_is_cleared_away_and_ours_carry_a_label(home, freezer):
    (once,) = (await home.create("the next time the side door opens turn on the porch light"))["automations"]
    (label,) = entity_registry.async_get(home.hass).async_get(once).labels
    assert label_registry.async_get(home.hass).async_get_label(label).name == "Say When"
    await wait(home, freezer, hours=3)
    await home.put("binary_sensor.side_door", "on")
    assert home.hass.states.get(once).state == "off"
    await wait(home, freezer, hours=2)
    assert (home.hass.states.get(once), home.file.read_text()) == (None, FILE)
    assert (await home.call("get_reviews"))["reviews"] == []


async def test_a_voice_changes_only_what_a_voice_made(home):
    await do(home, "turn on the reading lamp at 6 am", satellite_id=SATELLITE)
    own = await do(home, "move the reading lamp automation to 7 am", satellite_id="assist_satellite.other")
    assert own["status"] == "saved"
    risky = await do(home, "the reading lamp automation should also unlock the front door", satellite_id=SATELLITE)
    assert risky["status"] == "awaiting_approval"
    before = home.file.read_text()
    waiting = await do(home, MOVE, satellite_id=SATELLITE)
    assert (waiting["status"], waiting["yaml"], home.file.read_text()) == ("awaiting_approval", None, before)
    await home.configure()
    await home.call("save", home.admin, session_id=waiting["session_id"])
    assert "20:00:00" in home.file.read_text()
    undone = await do(home, "undo that", satellite_id=SATELLITE)
    assert undone["automations"] == own["automations"]


async def test_nobody_is_told_of_what_they_may_not_read(home, hass_read_only_user):
    async_expose_entity(home.hass, "conversation", "switch.pump", False)
    assert "Pump" not in await home.say("list my automations", user=None)
    hass_read_only_user.mock_policy({"entities": {"entity_ids": {"light.porch": True}}})
    assert (await home.call("explain", hass_read_only_user.id, entity_id="automation.porch_evening"))["complete"]
    with pytest.raises(Unauthorized):
        await home.call("explain", hass_read_only_user.id, entity_id="automation.door_light")
    await do(home, MOVE)
    with pytest.raises(ServiceValidationError):
        await home.call("undo", hass_read_only_user.id)
    assert (await do(home, "delete the porch evening automation", hass_read_only_user.id))[
        "status"
    ] == "awaiting_approval"


async def test_corrections_to_a_change(home):
    await home.say(MOVE)
    assert "After: At 8:30 pm" in await home.say("no, 8:30")
    assert "After: At 8:30 pm on weekends" in await home.say("and only at weekends")
    assert await home.say("never mind") == "All right, I haven't saved anything."
    assert "What shall I do" in await home.say("the porch light should come on at 9 pm")
    assert (await home.say("a new one")).startswith("At 9 pm every day, turn on the Porch Light.")


@pytest.mark.parametrize("text", ["stop the pool pump", "make the porch light brighter", "turn the porch light on"])
async def test_a_command_for_now_is_still_passed_on(home, text):
    await home.say(text)
    assert (await home.call("get_session", home.admin, session_id="chat"))["status"] == "passed_on"


async def test_the_days_of_a_pair_can_be_changed(home):
    await home.create("turn on the porch light at 6 am and off at 8 am on weekdays")
    after = (await talk(home, "change the porch light automation to weekends"))["speech"].partition("After:")[2]
    assert after.count("on weekends") == 2
