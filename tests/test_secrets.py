"""What a `!secret` stands for goes nowhere, and its automation can be looked after like any other."""

import json
import logging
import re
from unittest.mock import patch

import probatio
import pytest
from homeassistant.core import Context
from homeassistant.helpers import issue_registry, llm

from custom_components.say_when.adapters.saving import checks
from custom_components.say_when.diagnostics import async_get_config_entry_diagnostics

from .disk import load, storage, stores_on_disk, talk  # noqa: F401
from .released.record import add_phone

SECRETS = """\
words: Swordfish opens the gate
code: 904417
gust: 73.25
mood: marzipan
phrase: abracadabra
late: "03:47:00"
name: Zanzibar
lamp: light.reading
payload: {message: Quince, quokka: 5521}
"""
LATE = r"(?<![T\d:])(?<!-\d\d )0?3:47"  # and not in a timestamp, which the real clock makes
LEAKS = re.compile(
    rf"swordfish|904417|73\.25|marzipan|abracadabra|{LATE}|zanzibar|quince|quokka|\b5521\b", re.IGNORECASE
)
FILE = """\
- id: note
  alias: Code note
  triggers: [{trigger: time, at: "08:00:00"}]
  conditions:
    - {condition: numeric_state, entity_id: sensor.wind, below: !secret gust}
    - {condition: state, entity_id: weather.home, state: !secret mood}
  actions:
    - action: persistent_notification.create
      data: {message: !secret words}
    - action: lock.lock
      target: {entity_id: lock.front}
      data: {code: !secret code}
"""
MOVE = "move the code note automation to 9 am"


@pytest.fixture(autouse=True)
async def _secrets(home, caplog):
    caplog.set_level(logging.DEBUG, "custom_components.say_when")
    home.file.with_name("secrets.yaml").write_text(SECRETS)
    await load(home, FILE)
    yield
    assert not [r for r in caplog.get_records("call") if "say_when" in r.name and LEAKS.search(r.getMessage())]


def leaks(*shown):
    text = json.dumps(shown, default=str, ensure_ascii=False)
    return LEAKS.findall(text) + re.findall("⟦.*?⟧", text)


async def stored(home):
    await home.configure()
    return LEAKS.findall("".join(path.read_text() for path in storage(home).rglob("*") if path.is_file()))


@pytest.mark.parametrize(("language", "words"), [("en", "a secret"), ("de", "ein Geheimnis")])
async def test_explain_says_that_there_is_a_secret(home, language, words):
    result = await home.call("explain", home.admin, entity_id="automation.code_note", language=language)
    assert leaks(result) == []
    assert words in result["summary"]


@pytest.mark.parametrize(
    "turns",
    [
        ["what does the code note automation do?"],
        ["list my automations"],
        ["why didn't the front door lock?"],
        ["change the code note automation", "what can I say"],
        [MOVE, "show me the yaml", "repeat that", "yes", "undo that", "yes"],
        ["pause the code note automation", "yes"],
        ["delete the code note automation", "yes"],
    ],
    ids=lambda turns: turns[0],
)
async def test_no_way_in_gives_a_secret_away(home, hass_ws_client, turns):
    client, shown = await hass_ws_client(home.hass), []
    home.hass.bus.async_listen("say_when_session", lambda event: shown.append(event.data))
    for text in turns:
        shown.append(await home.say(text))
        for command in ({"type": "say_when/get_overview"}, {"type": "say_when/get_session", "session_id": "chat"}):
            await client.send_json_auto_id(command)
            shown.append((await client.receive_json())["result"])
    api = await llm.async_get_api(
        home.hass, "say_when", llm.LLMContext("test", Context(user_id=home.admin), "en", "conversation", None)
    )
    shown += [
        await api.tools[0].async_call(
            home.hass, llm.ToolInput("say_when__request", {"text": turns[0]}), api.llm_context
        ),
        await home.call("get_log"),
        await home.call("get_reviews"),
        await async_get_config_entry_diagnostics(home.hass, home.entry),
    ]
    assert leaks(shown) + await stored(home) == []


@pytest.mark.parametrize("rotated", [False, True])
@pytest.mark.parametrize(
    ("text", "after"), [(MOVE, FILE.replace('"08:00:00"', "'09:00:00'")), ("delete the code note automation", "[]\n")]
)
async def test_a_change_waits_for_approval_without_its_secrets(home, hass_read_only_user, text, after, rotated):
    session = await talk(home, text, "yes", user=hass_read_only_user.id)
    assert session["status"] == "awaiting_approval"
    if rotated:
        home.file.with_name("secrets.yaml").write_text(SECRETS.replace("904417", "111222").replace("gate", "shed"))
    assert await stored(home) == []
    (issue,) = issue_registry.async_get(home.hass).issues.values()
    approved = await home.call("save", home.admin, session_id=session["session_id"])
    assert leaks(session, issue.translation_placeholders, approved) == []
    assert home.file.read_text() == after
    await home.call("undo")
    assert home.file.read_text() == FILE


async def test_the_yaml_of_a_change_has_the_tags(home):
    assert (await talk(home, MOVE))["yaml"] == FILE.replace('"08:00:00"', "'09:00:00'")


async def test_a_secret_that_is_copied_keeps_its_tag(home):
    add_phone(home)
    session = await talk(home, "the code note automation should also tell Kit", "yes")
    assert session["status"] == "saved", session["speech"]
    assert home.file.read_text().count("!secret words") == 2
    assert leaks(session, home.file.read_text()) == []


async def test_a_secret_behind_an_alias_is_not_written_out(home):
    add_phone(home)
    other = "- {id: o, alias: Other, variables: {v: &w !secret words}, triggers: [], actions: []}\n"
    await load(home, other + FILE.replace("!secret words", "*w"))
    session = await talk(home, "the code note automation should also tell Kit", "yes")
    assert leaks(session, home.file.read_text()) == []
    assert home.file.read_text().count("*w") == 2


ENTRY = "- {{id: x, alias: {}, triggers: [{}], actions: {}}}\n"
DOOR = "{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}"
LIGHT = "[{action: light.turn_on, entity_id: light.porch}]"
PLACES = {
    "time": ENTRY.format("X", "{trigger: time, at: !secret late}", LIGHT),
    "phrase": ENTRY.format("X", "{trigger: conversation, command: [!secret phrase]}", LIGHT),
    "setting": ENTRY.format("X", DOOR, LIGHT.replace("}", ", data: {brightness_pct: !secret gust}}")),
    "mapping": ENTRY.format("X", DOOR, "[{action: persistent_notification.create, data: !secret payload}]"),
    "included": ENTRY.format("X", DOOR, "!include steps.yaml"),
    "blueprint": "- {id: x, alias: X, use_blueprint: {path: wind.yaml, input: {limit: !secret gust}}}\n",
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("name", ["automations.yaml", "package.yaml"])
async def test_a_secret_is_found_wherever_it_is_written(home, hass_read_only_user, place, name):
    folder = home.file.parent
    (folder / "steps.yaml").write_text("- {action: light.turn_on, entity_id: light.porch, data: {x: !secret code}}\n")
    (folder / "blueprints/automation").mkdir(parents=True, exist_ok=True)
    (folder / "blueprints/automation/wind.yaml").write_text(
        "blueprint: {name: Wind, domain: automation, input: {limit: {}}}\n"
        f"triggers: [{{trigger: numeric_state, entity_id: sensor.wind, above: !input limit}}]\nactions: {LIGHT}\n"
    )
    (folder / "package.yaml").write_text(PLACES[place] if name == "package.yaml" else "[]")
    (folder / "configuration.yaml").write_text(
        "automation: !include automations.yaml\nhomeassistant: {packages: {p: {automation: !include package.yaml}}}\n"
    )
    await load(home, PLACES[place] if name == "automations.yaml" else "[]")
    session = await talk(home, "pause the X automation", "yes", user=hass_read_only_user.id)
    assert session["status"] == "awaiting_approval"
    assert leaks(session, await home.call("explain", entity_id="automation.x")) + await stored(home) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [("automations.yaml", ""), ("automations.yaml", "- ["), ("secrets.yaml", SECRETS.replace("73.25", "12"))],
    ids=["emptied", "broken", "rotated"],
)
async def test_a_number_stays_secret_when_its_files_have_changed_since_it_was_loaded(home, name, text):
    home.file.with_name(name).write_text(text)
    await home.configure()
    assert leaks(await home.call("explain", entity_id="automation.code_note")) == []


async def test_a_secret_name_is_not_spoken(home):
    await load(home, ENTRY.format("!secret name", DOOR, LIGHT))
    assert leaks(await home.say("list my automations")) == []


async def test_a_value_that_only_equals_a_secret_is_told_and_changed(home):
    await load(
        home, FILE + ENTRY.format("Gale", "{trigger: numeric_state, entity_id: sensor.wind, above: 73.25}", LIGHT)
    )
    assert "73.25" in (await home.call("explain", entity_id="automation.gale"))["summary"]
    assert (await talk(home, "change the gale automation to 60", "yes"))["status"] == "saved"
    assert home.file.read_text().startswith(FILE) and "above: 60" in home.file.read_text()


async def test_an_error_does_not_quote_a_secret(home):
    with patch.object(checks, "async_validate_config_item", side_effect=probatio.Invalid("bad code 904417")):
        session = await talk(home, MOVE)
    assert (session["status"], leaks(session)) == ("declined", [])


EDITS = [
    "move the X automation to 9 am",
    "the X automation only on weekdays",
    "the X automation should also lock the front door",
    "change the brightness in the X automation to 40%",
    'change the message of the X automation to "Hello"',
    "rename the X automation to Yonder",
    "delete the X automation",
]


@pytest.mark.parametrize("place", ["time", "phrase", "setting", "mapping"])
async def test_any_edit_keeps_secrets_out_of_the_replies_and_the_file(home, place):
    await load(home, PLACES[place])
    saved = 0
    for text in EDITS:
        sessions = [await talk(home, text)]
        if sessions[0]["status"] == "proposed":
            sessions.append(await home.call("save", session_id=sessions[0]["session_id"]))
        assert leaks(sessions, home.file.read_text()) == [], text
        if sessions[-1]["status"] == "saved":
            saved += 1
            await home.call("undo")
        assert home.file.read_text() == PLACES[place]
    assert saved >= 4


async def test_a_code_cannot_be_made_into_a_message(home):
    sealed = (await home.entry.runtime_data.proposals.library.async_sealed())["automation.code_note"]
    mark = next(mark for mark, value in sealed.values.items() if value == 904417).strip("{ }")
    session = await talk(home, f'change the message of the code note automation to "{mark}"')
    assert session["status"] == "declined" and "would copy a secret" in session["speech"]
