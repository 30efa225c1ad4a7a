"""Records the files of a release. Run it with pytest in a checkout of that release, with RECORD_TO set to a folder."""

import json
import os
import shutil
from pathlib import Path

from homeassistant.helpers import device_registry, entity_registry
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockUser

from tests.disk import load, storage, stores_on_disk, talk  # noqa: F401

NOW = "2031-04-11 12:00:00-07:00"
BY_HAND = """\
# Written by hand
- id: porch
  alias: Porch evening   # since the clocks changed
  trigger: {platform: time, at: "19:00:00"}
  action: [{service: light.turn_on, entity_id: light.porch}]
- id: note
  alias: Code note
  trigger: {platform: time, at: "08:00:00"}
  action:
    - service: persistent_notification.create
      data: {message: !secret words}
    - service: lock.lock
      target: {entity_id: lock.front}
      data: {code: !secret code}
- id: pump
  alias: Pump night
  trigger: [{platform: time, at: "23:00"}]
  action: [{service: switch.turn_off, entity_id: switch.pump}]
"""
SECRETS = "words: Swordfish opens the gate\ncode: 904417\n"
REQUESTS = [
    "run the sprinklers at 6 am for 20 minutes",
    "when the back door has been open for 5 minutes tell Kit",
    "close the garage door when the wind speed goes above 50",
    "when the smoke alarm goes off tell Kit and close the sprinklers",
    "turn on the office ceiling tomorrow at 9 am",
    "turn on the desk lamp when the side door opens and off when it closes",
]
SATELLITE = "assist_satellite.hall"


def add_phone(home):
    app = MockConfigEntry(domain="mobile_app", data={"device_name": "Kit Phone", "user_id": "kit"})
    app.add_to_hass(home.hass)
    device = device_registry.async_get(home.hass).async_get_or_create(
        config_entry_id=app.entry_id, identifiers={("mobile_app", "kit")}, name="Kit Phone"
    )
    tracker = entity_registry.async_get(home.hass).async_get_or_create(
        "device_tracker", "mobile_app", "kit", config_entry=app, device_id=device.id
    )
    attributes = {"friendly_name": "Kit", "user_id": "kit", "device_trackers": [tracker.entity_id]}
    home.hass.states.async_set("person.kit", "home", attributes)
    home.record("notify.mobile_app_kit_phone")


def add_owner(home):
    home.hass.states.async_set("person.sam", "home", {"friendly_name": "Sam", "user_id": "owner"})
    return MockUser(id="owner", is_owner=True).add_to_hass(home.hass).id


async def test_record(home, freezer):
    hass, folder = home.hass, Path(os.environ["RECORD_TO"])
    freezer.move_to(NOW)
    add_phone(home)
    await hass.config_entries.async_remove(home.entry.entry_id)
    flow = await hass.config_entries.flow.async_init("say_when", context={"source": "user"})
    home.entry = (await hass.config_entries.flow.async_configure(flow["flow_id"], {}))["result"]
    flow = await hass.config_entries.options.async_init(home.entry.entry_id)
    sections = {str(key): {} for key, value in flow["data_schema"].schema.items() if hasattr(value, "options")}
    await hass.config_entries.options.async_configure(flow["flow_id"], sections | {"show_yaml": "always"})
    await hass.async_block_till_done()
    user = add_owner(home)

    async def done(*turns, status="saved", **data):
        session = await talk(home, *turns, **(data or {"user": user}))
        assert session["status"] == status, (turns, session["speech"])

    home.file.with_name("secrets.yaml").write_text(SECRETS)
    await load(home, BY_HAND)
    for text in REQUESTS:
        await done(text, "yes")
    for hour in (1, 2):
        await done(f"turn on the lamp at {hour} pm", "the reading lamp", "yes")
    await done("Start Gerald at 10 am", "I meant the pool pump", "never mind", status="cancelled")
    await done("every day at 9 pm remind me to stretch and turn on the porch light", "never mind", status="cancelled")
    review = (await home.call("get_reviews"))["reviews"][0]
    right = next(r for r in review["readings"] if '"stretch and turn on the porch light"' in r["text"])
    assert (await home.call("review", session_id=review["session_id"], reading=right["id"]))["kept"]
    await done("change the code note automation", "never mind", status="cancelled")
    await done("move the porch evening automation to 8 pm", "yes")
    await done("delete the pump night automation", "yes")
    await done("pause the porch evening automation until Monday", "yes")
    await done("unlock the front door at 3 am", "yes", status="awaiting_approval", satellite_id=SATELLITE)
    guest = MockUser(id="guest", name="Guest").add_to_hass(hass)
    guest.mock_policy({"entities": True})
    await done("move the code note automation to 8:30 am", "yes", status="awaiting_approval", user=guest.id)
    await hass.config_entries.async_unload(home.entry.entry_id)
    for path in (home.file, *storage(home).glob("say_when.*")):
        shutil.copy(path, folder)
    (folder / "config_entry.json").write_text(json.dumps(home.entry.as_dict(), indent=2) + "\n")
