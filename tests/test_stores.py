"""The stores and the backups: private, and never in the way."""

import asyncio
import json
import stat

import pytest
from homeassistant.helpers import issue_registry
from homeassistant.util import dt as dt_util

from custom_components.say_when.adapters.saving.automations_file import BACKUPS_KEPT
from custom_components.say_when.adapters.saving.saver import backups_path

from .disk import load, storage, stores_on_disk, talk, wait  # noqa: F401

STORES = ["say_when.approvals", "say_when.journal", "say_when.memory"]
DRAFT = {"owner": "user:", "asked_by": "Kit", "session": {"summary": "Something."}, "config": {}, "due": None}
PORCH = "automation.porch_evening"
FILE = """\
- id: porch
  alias: Porch evening
  triggers: [{trigger: time, at: "19:00:00"}]
  actions: [{action: light.turn_on, target: {entity_id: light.porch}}]
"""


async def leave_waiting(home, hour=3):
    session = await talk(home, f"unlock the front door at {hour} am", "yes", satellite_id="assist_satellite.hall")
    assert session["status"] == "awaiting_approval"
    return session["session_id"]


def readable_by_others(home):
    return [path.name for path in storage(home).rglob("*") if stat.S_IMODE(path.stat().st_mode) & 0o077]


async def start_with(home, name, content):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    (storage(home) / name).write_text(content)
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)


async def test_every_store_and_backup_is_private(home):
    await home.create("turn on the porch light at 7 pm")
    await leave_waiting(home)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert {path.name for path in storage(home).iterdir()} == {*STORES, "say_when_backups"}
    assert readable_by_others(home) == []
    for path in storage(home).rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    assert readable_by_others(home) == []


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        *((name, {"version": 2, "data": {"later": 1}}) for name in STORES[:2]),
        *((name, {"version": 1, "minor_version": 2, "data": {"later": 1}}) for name in STORES),
        (STORES[0], [1]),
        (STORES[0], {"version": 1, "data": {"drafts": [1]}}),
        (STORES[0], {"version": 1, "data": {"drafts": {"a": {"owner": "user:"}}}}),
        (STORES[0], {"version": 1, "data": {"drafts": {"a": DRAFT | {"session": {}}}}}),
        (STORES[0], {"version": 1, "data": {"drafts": {"a": DRAFT | {"due": "soon"}}}}),
        (STORES[0], {"version": 1, "data": {"drafts": {"a": DRAFT | {"change": {"kind": "delete"}}}}}),
        (STORES[1], {"version": 1, "data": {"pauses": {PORCH: [None, "soon"]}}}),
    ],
)
async def test_a_damaged_or_newer_store_is_kept_as_it_is_and_everything_works(home, freezer, name, stored):
    for _ in range(2):
        await start_with(home, name, json.dumps(stored))
    assert [i.translation_key for i in issue_registry.async_get(home.hass).issues.values()] == ["damaged_store"]
    session_id = await leave_waiting(home)
    await home.configure()
    assert (await home.call("save", session_id=session_id))["status"] == "saved"
    assert [path.read_text() for path in storage(home).glob(f"{name}.*")] == [json.dumps(stored)] * 2
    assert readable_by_others(home) == []


@pytest.mark.parametrize("name", ["automations-old.yaml", "automations-000001 copy.yaml", "automations-z.yaml/inner"])
async def test_a_stray_file_among_the_backups_is_left_alone(home, name):
    stray = backups_path(home.hass) / name
    stray.parent.mkdir(parents=True)
    stray.write_text("mine")
    for hour in range(BACKUPS_KEPT + 2):
        before = home.file.read_bytes()
        await home.create(f"turn on the porch light at {hour + 1}:15 pm")
    backups = sorted(backups_path(home.hass).glob("automations-*-*.yaml"))
    assert (stray.read_text(), len(backups), backups[-1].read_bytes()) == ("mine", BACKUPS_KEPT, before)


async def test_a_reload_during_saves_loses_no_undo_record_or_draft(home):
    approved = await leave_waiting(home)
    sessions = [await talk(home, f"turn on the porch light at {hour} pm") for hour in range(1, 7)]
    sessions.append(await talk(home, "unlock the front door at 4 am", satellite_id="assist_satellite.hall"))
    ids = [approved, *(session["session_id"] for session in sessions)]
    saves = [asyncio.create_task(home.call("save", session_id=session_id)) for session_id in ids]
    await asyncio.sleep(0)
    await home.configure()
    assert [result["status"] for result in await asyncio.gather(*saves)] == ["saved"] * 7 + ["awaiting_approval"]
    assert list(home.entry.runtime_data.approvals.drafts) == ids[-1:]
    for _ in range(7):
        await home.call("undo")
    assert home.file.read_text() == "[]\n"


async def pause(home, freezer, stretch):
    freezer.move_to(dt_util.now().replace(year=2031, month=4, day=11, hour=12))
    await load(home, FILE)
    assert (await talk(home, f"pause the porch evening automation {stretch}", "yes"))["status"] == "saved"


async def switch(home, *actions):
    for action in actions:
        await home.hass.services.async_call(*action.split("."), {"entity_id": PORCH}, blocking=True)


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize(
    ("stretch", "actions"),
    [
        ("until Monday", ["automation.turn_off"]),
        ("until Monday", ["homeassistant.turn_off"]),
        ("until Monday", ["automation.turn_on", "automation.turn_off"]),
        ("until Monday", ["automation.toggle", "automation.toggle"]),
        ("tomorrow", ["automation.turn_off"]),
    ],
)
async def test_an_automation_that_is_switched_off_by_hand_stays_off(home, freezer, stretch, actions, reloaded):
    await pause(home, freezer, stretch)
    await switch(home, *actions)
    if reloaded:
        await home.configure()
    for _ in range(5):
        await wait(home, freezer, days=1)
        assert home.hass.states.get(PORCH).state == "off"


async def test_a_pause_that_is_set_for_later_does_not_switch_an_automation_on(home, freezer):
    await load(home, FILE)
    await switch(home, "automation.turn_off")
    await pause(home, freezer, "tomorrow")
    assert home.hass.states.get(PORCH).state == "off"


async def test_switching_on_by_hand_ends_a_pause(home, freezer):
    await pause(home, freezer, "until Monday")
    await switch(home, "automation.turn_on")
    await home.configure()
    assert json.loads((storage(home) / "say_when.journal").read_text())["data"]["pauses"] == {}
    assert home.hass.states.get(PORCH).state == "on"


async def test_a_pause_outlasts_what_is_no_switching(home, freezer):
    await pause(home, freezer, "tomorrow")
    await switch(home, "automation.turn_off", "automation.turn_on")
    await wait(home, freezer, days=1)
    await switch(home, "homeassistant.update_entity", "automation.trigger")
    await load(home, FILE.replace("19:00", "18:00"))
    assert home.hass.states.get(PORCH).state == "off"
    await wait(home, freezer, days=3)
    assert home.hass.states.get(PORCH).state == "on"
