"""What a release has stored and saved opens whole. The files are those that `released/record.py` had it write."""

import json
import re
import shutil
import stat
from pathlib import Path

import pytest
from homeassistant.helpers import issue_registry
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .disk import load, storage, stores_on_disk, talk, wait  # noqa: F401
from .released.record import BY_HAND, NOW, REQUESTS, SECRETS, add_owner, add_phone

RELEASED = Path(__file__).parent / "released/0.1.0"
AUTOMATIONS = (RELEASED / "automations.yaml").read_text()
PORCH = "automation.porch_evening"
LEAKS = re.compile("Swordfish|904417")


def released(name):
    return json.loads((RELEASED / f"say_when.{name}").read_text())["data"]


def stored(home, name):
    return json.loads((storage(home) / f"say_when.{name}").read_text())["data"]


NEW_DRAFT, CHANGE = released("approvals")["drafts"]


async def upgrade(home, freezer, automations=AUTOMATIONS):
    freezer.move_to(NOW)
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    add_phone(home)
    home.admin = add_owner(home)
    home.file.with_name("secrets.yaml").write_text(SECRETS)
    await load(home, automations)
    # Home Assistant restores this state itself.
    await home.hass.services.async_call("automation", "turn_off", {"entity_id": PORCH}, blocking=True)
    for path in RELEASED.glob("say_when.*"):
        Path(shutil.copy(path, storage(home))).chmod(0o644)
    entry = json.loads((RELEASED / "config_entry.json").read_text())
    kept = ("domain", "entry_id", "title", "data", "options", "source", "version", "minor_version")
    home.entry = MockConfigEntry(**{key: entry[key] for key in kept})
    home.entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)


@pytest.fixture
async def upgraded(home, freezer):
    await upgrade(home, freezer)
    return home


async def test_everything_opens_and_nothing_is_rewritten(upgraded):
    home = upgraded
    await home.hass.async_block_till_done(wait_background_tasks=True)
    assert {issue for _, issue in issue_registry.async_get(home.hass).issues if "safer_form" not in issue} == {
        "encoder",  # a test's Home Assistant installs nothing
        f"approval_{NEW_DRAFT}",
        f"approval_{CHANGE}",
    }
    assert "```yaml" in await home.say("turn on the porch light at 5 am")
    await home.configure()
    assert home.file.read_bytes() == (RELEASED / "automations.yaml").read_bytes()
    assert stored(home, "journal") == released("journal")
    assert stored(home, "approvals")["drafts"][NEW_DRAFT] == released("approvals")["drafts"][NEW_DRAFT]
    for part in ("habits", "cases", "weights"):
        assert stored(home, "memory")[part] == released("memory")[part] != []


@pytest.mark.parametrize(
    "automations", [AUTOMATIONS, AUTOMATIONS.replace("08:00", "07:00"), "[]"], ids=["same", "changed", "gone"]
)
async def test_the_stores_become_private_and_lose_their_secrets(home, freezer, automations):
    assert LEAKS.search(str(released("approvals"))) and LEAKS.search(str(released("memory")))
    await upgrade(home, freezer, automations)
    session = await home.call("get_session", session_id=CHANGE)
    assert "a secret" in session["summary"] and "After: At 8:30 am" in session["summary"]
    issues = [issue.translation_placeholders for issue in issue_registry.async_get(home.hass).issues.values()]
    assert not LEAKS.search(str([session, issues, await home.call("get_log")]))
    for path in storage(home).glob("say_when.*"):
        assert (stat.S_IMODE(path.stat().st_mode), LEAKS.findall(path.read_text())) == (0o600, [])


async def test_every_change_can_be_undone(upgraded):
    for _ in released("journal")["records"]:
        await upgraded.call("undo", upgraded.admin)
    assert upgraded.file.read_text() == BY_HAND
    assert upgraded.hass.states.get(PORCH).state == "on"


async def stop_sprinklers(home):
    """Their 20 minutes would be sat out as the clock is moved."""
    data = {"entity_id": "automation.open_the_sprinklers_at_6_am"}
    await home.hass.services.async_call("automation", "turn_off", data, blocking=True)


async def test_the_pause_ends(upgraded, freezer):
    await stop_sprinklers(upgraded)
    await wait(upgraded, freezer, days=2)
    assert upgraded.hass.states.get(PORCH).state == "off"
    await wait(upgraded, freezer, hours=13)
    assert upgraded.hass.states.get(PORCH).state == "on"


async def test_the_drafts_can_be_approved(upgraded):
    home = upgraded
    await home.configure()
    await home.call("save", home.admin, session_id=CHANGE)
    assert home.file.read_text() == AUTOMATIONS.replace('"08:00:00"', "'08:30:00'")
    (entity_id,) = (await home.call("save", home.admin, session_id=NEW_DRAFT))["automations"]
    assert (await home.call("explain", entity_id=entity_id))["summary"] == "At 3 am every day, unlock the Front Door."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("when the back door opens, lamp on", "turn on the Reading Lamp"),
        ("stop Gerald at 11 am", "turn off the Pool Pump"),
        (
            "every day at 7 am remind Kit to pack lunch and turn off the desk lamp",
            '"pack lunch and turn off the desk lamp"',
        ),
    ],
    ids=["habit", "nickname", "weights"],
)
async def test_what_was_learned_applies(upgraded, text, words):
    assert words in (await talk(upgraded, text, user=upgraded.admin))["summary"]


async def test_the_saved_automations_are_read_whole(upgraded):
    records = released("journal")["records"][: len(REQUESTS)]
    told = [await upgraded.call("explain", entity_id=record["entity_id"]) for record in records]
    assert [result["complete"] for result in told] == [True] * len(REQUESTS)
    words = ("20 minutes", "open for 5 minutes", "above 50 km/h", "close the Sprinklers", "9 am tomorrow", "closes")
    assert [said for said, result in zip(words, told, strict=True) if said not in result["summary"]] == []


async def test_the_saved_automations_run_and_the_one_off_is_cleared_away(upgraded, freezer):
    home = upgraded
    for entity_id, state in (("binary_sensor.smoke", "on"), ("sensor.wind", "60"), ("binary_sensor.side_door", "on")):
        await home.put(entity_id, state)
    assert home.calls == [
        ("notify.mobile_app_kit_phone", "The Smoke Alarm is triggered."),
        ("valve.close_valve", "valve.sprinklers"),
        ("cover.close_cover", "cover.garage"),
        ("light.turn_on", "light.desk"),
    ]
    await stop_sprinklers(home)
    await wait(home, freezer, days=4)
    assert "light.office_ceiling" not in home.file.read_text()
