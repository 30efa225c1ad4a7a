"""Scenes, scripts and helpers that are made by voice, and how what is saved is written."""

from pathlib import Path

import pytest
import yaml
from homeassistant.helpers import entity_registry, label_registry
from homeassistant.setup import async_setup_component

from .conftest import DIMS
from .disk import load, talk

SCENE = "save the office as Deep work"
SCRIPT = "make a script called Lock up: lock the front door and turn off the porch light"
GUESTS = "when guest mode turns on, turn on the porch light"
EARLIER = {
    "scenes": "# Mine\n- id: '1'\n  name: Mine\n  entities: {light.porch: 'on'}\n",
    "scripts": "mine:  # Mine\n  sequence: []\n",
}


def file_of(home, name):
    return Path(home.hass.config.path(f"{name}.yaml"))


def saved(home):
    return yaml.safe_load(home.file.read_text())[-1]


@pytest.fixture
async def editable(home):
    lines = (f"{domain}: !include {domain}s.yaml\n" for domain in ("automation", "scene", "script"))
    file_of(home, "configuration").write_text("".join(lines))
    for name, text in EARLIER.items():
        file_of(home, name).write_text(text)
    assert await async_setup_component(home.hass, "script", {})
    return home


async def test_a_scene_holds_how_things_are_when_it_is_saved(editable):
    editable.hass.states.async_set("light.desk", "on", {"friendly_name": "Desk Lamp", "brightness": 77, **DIMS})
    assert (await editable.create(SCENE))["automations"] == ["scene.deep_work"]
    entities = yaml.safe_load(file_of(editable, "scenes").read_text())[1]["entities"]
    assert entities == {"light.desk": {"state": "on", "brightness": 77}, "light.office_ceiling": {"state": "off"}}


async def test_a_script_runs_its_steps(editable):
    await editable.create(SCRIPT)
    await editable.hass.services.async_call("script", "lock_up", blocking=True)
    assert editable.calls == [("lock.lock", "lock.front"), ("light.turn_off", "light.porch")]


@pytest.mark.parametrize(
    ("request_", "name", "entity_id"), [(SCENE, "scenes", "scene.deep_work"), (SCRIPT, "scripts", "script.lock_up")]
)
async def test_what_was_in_the_file_stays_and_undo_puts_it_back(editable, request_, name, entity_id):
    await editable.create(request_)
    assert file_of(editable, name).read_text().startswith(EARLIER[name])
    assert editable.hass.states.get(entity_id)
    assert (await talk(editable, "undo that", "yes"))["status"] == "saved"
    assert (file_of(editable, name).read_text(), editable.hass.states.get(entity_id)) == (EARLIER[name], None)


@pytest.mark.parametrize(
    "before",
    ["", "{}\n", "# None yet", "---\nmine:\n  sequence: []", "\ufeffmine:\r\n  sequence: []\r\n"],
    ids=["empty", "emptied by the editor", "a comment", "no last newline", "from Windows"],
)
async def test_a_script_is_added_however_the_file_was_saved(editable, before):
    file_of(editable, "scripts").write_bytes(before.encode())
    await editable.create(SCRIPT)
    after = file_of(editable, "scripts").read_bytes().decode()
    assert after.startswith(before.removeprefix("{}\n"))
    assert set(yaml.safe_load(after)) == {"lock_up", *(["mine"] if "mine" in before else [])}


async def test_a_file_that_the_configuration_does_not_include_is_named_and_left_as_it_was(home):
    file_of(home, "scenes").write_text(EARLIER["scenes"])
    session = await talk(home, SCENE, "yes")
    assert (session["status"], "scenes.yaml" in session["speech"]) == ("proposed", True)
    assert file_of(home, "scenes").read_text() == EARLIER["scenes"]


async def test_a_missing_mode_is_offered_as_a_helper(home):
    assert await async_setup_component(home.hass, "input_boolean", {})
    assert "Shall I make a toggle" in (await talk(home, GUESTS))["speech"]
    await talk(home, GUESTS, "no")
    assert not home.hass.states.async_all("input_boolean")
    assert (await talk(home, GUESTS, "yes", "yes"))["status"] == "saved"
    await home.hass.services.async_call("input_boolean", "turn_on", {"entity_id": "input_boolean.guest_mode"}, True)
    await home.settle()
    assert home.calls == [("light.turn_on", "light.porch")]


async def test_only_an_administrator_is_offered_a_helper(home, hass_read_only_user):
    assert await async_setup_component(home.hass, "input_boolean", {})
    assert "Shall I make" not in await home.say(GUESTS, user=hass_read_only_user.id)


async def test_a_room_or_a_label_is_the_target_where_that_was_said(home):
    label = label_registry.async_get(home.hass).async_create("Festive")
    for entity_id in ("light.desk", "light.reading"):
        entity_registry.async_get(home.hass).async_update_entity(entity_id, labels={label.label_id})
    await home.create("at 11 pm turn off the office lights")
    assert saved(home)["actions"][0]["target"] == {"area_id": "office"}
    await home.create("at 6 pm turn on everything labelled festive")
    assert saved(home)["actions"][0]["target"] == {"label_id": "festive"}
    await home.create("at 7 am turn on the desk lamp and the office ceiling")
    assert saved(home)["actions"][0]["target"] == {"entity_id": ["light.desk", "light.office_ceiling"]}


async def test_an_alias_follows_a_change_unless_it_was_chosen(home):
    await home.create("turn on the porch light at 7 pm")
    assert saved(home)["alias"] == "Turn on Porch Light at 7 pm"
    await talk(home, "change the porch light automation to 8 pm", "yes")
    assert saved(home)["alias"] == "Turn on Porch Light at 8 pm"
    await talk(home, "rename the porch light automation to Porch at 8", "yes")
    await talk(home, "change the porch light automation to 9 pm", "yes")
    assert (saved(home)["alias"], saved(home)["triggers"][0]["at"]) == ("Porch at 8", "21:00:00")


async def test_two_automations_never_share_an_alias(home):
    await home.create("turn on the porch light at 7 pm on weekdays")
    await home.create("turn on the porch light at 7 pm on weekends")
    first, second = (own["alias"] for own in yaml.safe_load(home.file.read_text()))
    assert (first, second) == ("Turn on Porch Light at 7 pm", "Turn on Porch Light at 7 pm (on weekends)")


async def test_trigger_ids_say_what_happened_and_the_description_has_no_option_ids(home):
    session = await talk(home, "turn on the lamp when the back door opens and off when it closes")
    question = session["questions"][0]
    await home.call("answer", session_id=session["session_id"], answers={question["id"]: question["options"][0]["id"]})
    await home.call("save", session_id=session["session_id"])
    assert [own["id"] for own in saved(home)["triggers"]] == ["back_door_opened", "back_door_closed"]
    assert saved(home)["description"].endswith("closes (light.desk)")


async def test_what_is_added_to_an_automation_is_in_block_style(home):
    await home.create("turn on the porch light at 7 pm")
    await load(home, home.file.read_text())
    await talk(home, "change the porch light automation to only when the back door is open", "yes")
    text = home.file.read_text()
    assert ("binary_sensor.back_door" in text, "{" in text) == (True, False)
