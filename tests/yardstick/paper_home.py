"""Boots a paper home: real automations, scripts, scenes and recorder, and entities that are only states."""

import asyncio
import csv
import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import AsyncMock, patch
from zoneinfo import ZoneInfo

import offline  # isort: skip

from homeassistant import auth, core  # isort: skip

from configuration import STOCK_BLUEPRINTS
from home import NO_NETWORK, PURPOSE_TRIGGERS, Home, bare_core
from homeassistant import components
from homeassistant import config as conf_util
from homeassistant.components import automation, recorder
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry, entity_registry, floor_registry, label_registry, translation
from homeassistant.helpers.recorder import async_initialize_recorder
from homeassistant.setup import async_setup_component

NOW = "2027-04-26T12:00"
COMPONENTS = Path(components.__file__).parent
REAL = "zone sun persistent_notification script scene automation conversation"


def now_in(spec):
    return datetime.fromisoformat(NOW).replace(tzinfo=ZoneInfo(spec["time_zone"]))


def _write_files(source, folder):
    (folder / "custom_components").mkdir(exist_ok=True)
    if not (link := folder / "custom_components/say_when").exists():
        link.symlink_to(offline.HERE.parents[1] / "custom_components/say_when")
    present = [domain for domain in ("automation", "script", "scene") if (source / f"{domain}s.yaml").exists()]
    (folder / "configuration.yaml").write_text("".join(f"{own}: !include {own}s.yaml\n" for own in present))
    for name in (*(f"{domain}s.yaml" for domain in present), "secrets.yaml"):
        if (source / name).exists():
            shutil.copy(source / name, folder)
    shutil.copytree(STOCK_BLUEPRINTS, folder / "blueprints/automation/homeassistant", dirs_exist_ok=True)
    if (source / "blueprints").is_dir():
        shutil.copytree(source / "blueprints", folder / "blueprints", dirs_exist_ok=True)


def _register(home, spec):
    hass, entry = home.hass, home._entry("demo", "Home")
    for name in spec.get("floors", {}).values():
        floor_registry.async_get(hass).async_create(name)
    for name in spec.get("labels", {}).values():
        label_registry.async_get(hass).async_create(name)
    areas, entities = area_registry.async_get(hass), entity_registry.async_get(hass)
    for key, area in spec.get("areas", {}).items():
        made = areas.async_create(key, floor_id=area.get("floor"), labels=set(area.get("labels", ())))
        areas.async_update(made.id, name=area["name"])
    for key, device in spec.get("devices", {}).items():
        with patch("homeassistant.util.uuid.getrandbits", lambda _, key=key: int(key, 16)):
            home._device(entry, device["name"], spec.get("areas", {}).get(device.get("area"), {}).get("name"))
    for n, (entity_id, own) in enumerate(spec["entities"].items()):
        domain, key = entity_id.split(".")
        if hass.states.get(entity_id):
            continue
        with patch(
            "homeassistant.util.uuid.getrandbits", lambda _, own=own, n=n: int(own.get("registry_id", f"{n}"), 16)
        ):
            entities.async_get_or_create(
                domain, "demo", entity_id, suggested_object_id=key, original_name=own["name"], config_entry=entry,
                device_id=own.get("device"),
                disabled_by=entity_registry.RegistryEntryDisabler.USER if own.get("disabled") else None,
                entity_category=own.get("category") and entity_registry.EntityCategory(own["category"]),
            )  # fmt: skip
        entities.async_update_entity(
            entity_id, name=own["name"], area_id=own.get("area"), labels=set(own.get("labels", ()))
        )


async def _offer_actions(hass, spec):
    """Offer each domain's actions, which do nothing or fail as the home says, and load their descriptions."""

    def handle(call):
        if message := spec.get("failing", {}).get(f"{call.domain}.{call.service}"):
            raise HomeAssistantError(message)
        return {}

    domains = {entity_id.partition(".")[0] for entity_id in spec["entities"]} - set(REAL.split())
    described = {domain: COMPONENTS / domain / "services.yaml" for domain in domains}
    actions = {f"{d}.{name}" for d, path in described.items() if path.exists() for name in offline.read(path) or ()}
    actions |= {*spec.get("actions", ()), *spec.get("failing", ())}
    for domain, _, name in (action.partition(".") for action in actions):
        if not hass.services.has_service(domain, name) and not name.startswith("."):
            hass.services.async_register(domain, name, core.callback(handle), None, core.SupportsResponse.OPTIONAL)
    named = {action.partition(".")[0] for action in actions} | domains | set(spec.get("integrations", ()))
    await translation.async_load_integrations(hass, {own for own in named if (COMPONENTS / own).is_dir()})


def history_of(source, spec):
    """The rows of history.csv, with timestamps."""
    if not (source / "history.csv").exists():
        return
    zone = ZoneInfo(spec["time_zone"])
    with (source / "history.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            at = datetime.fromisoformat(row["time"]).replace(tzinfo=zone).timestamp()
            yield at, row["entity_id"], row["state"], row["by"]


def record(database, rows, automations):
    """Write rows of history as the recorder does. A run has no parent here, like one that the clock sets off."""
    numbers, contexts, keys = count(1), {}, {}
    with closing(sqlite3.connect(database)) as db, db:

        def key_of(table, column, value):
            if (table, value) not in keys:
                known = db.execute(f"SELECT rowid FROM {table} WHERE {column} = ?", (value,)).fetchone()
                keys[table, value] = (
                    known[0] if known else db.execute(f"INSERT INTO {table} ({column}) VALUES (?)", (value,)).lastrowid
                )
            return keys[table, value]

        for at, subject, state, by in rows:
            context = contexts.get(by) or next(numbers).to_bytes(16)
            if subject.startswith("id:"):
                contexts[subject] = context
                data = key_of("event_data", "shared_data", f'{{"entity_id":"{automations[subject[3:]]}"}}')
                db.execute(
                    "INSERT INTO events (event_type_id, data_id, time_fired_ts, context_id_bin) VALUES (?, ?, ?, ?)",
                    (key_of("event_types", "event_type", "automation_triggered"), data, at, context),
                )
            else:
                db.execute(
                    "INSERT INTO states (metadata_id, state, last_updated_ts, context_id_bin, context_user_id_bin) "
                    "VALUES (?, ?, ?, ?, ?)",
                    (
                        key_of("states_meta", "entity_id", subject),
                        state,
                        at,
                        context,
                        b"u" * 16 if by == "user" else None,
                    ),
                )


async def _give_a_past(hass, spec, rows, database):
    entities = {own.unique_id: own for own in hass.data[automation.DATA_COMPONENT].entities}
    zone = ZoneInfo(spec["time_zone"])
    last = {
        str(key): datetime.fromisoformat(str(when)).replace(tzinfo=zone)
        for key, when in (spec.get("last_triggered") or {}).items()
        if when
    }

    def noting():
        for row in rows:
            if row[1].startswith("id:"):
                last[row[1][3:]] = datetime.fromtimestamp(row[0], zone)
            yield row

    await recorder.get_instance(hass).async_block_till_done()
    record(database, noting(), {key: own.entity_id for key, own in entities.items()})
    for key, when in last.items():
        if hasattr(entities[key], "action_script"):
            entities[key].action_script.last_triggered = when
            entities[key].async_write_ha_state()
    for key in spec.get("paused") or ():
        await entities[str(key)].async_turn_off()
    for key in spec.get("run_at_start") or ():
        hass.async_create_background_task(
            entities[str(key)].async_trigger({"trigger": {"platform": None}}, skip_condition=True), key
        )
    await asyncio.sleep(0.1)


@asynccontextmanager
async def opened(source: Path, folder: Path, rows=None) -> AsyncIterator[Home]:
    """The paper home in `source`, running in the empty `folder`. With `rows` of history, it has a recorder."""
    spec = offline.read(source / "home.yaml")
    _write_files(source, folder)
    with ExitStack() as stack:
        for target, result in NO_NETWORK.items():
            stack.enter_context(patch(target, AsyncMock(return_value=result)))
        hass = await bare_core(folder)
        try:
            await async_setup_component(hass, "homeassistant", {})
            hass.auth = await auth.auth_manager_from_config(hass, [], [])
            home = Home(hass, spec, (await hass.auth.async_create_user("Owner", group_ids=["system-admin"])).id)
            keys = ("latitude", "longitude", "time_zone", "unit_system", "language")
            await async_process_ha_core_config(hass, {key: spec[key] for key in keys if key in spec})
            if rows is not None:
                async_initialize_recorder(hass)
                assert await async_setup_component(
                    hass, "recorder", {"recorder": {"auto_purge": False, "commit_interval": 0}}
                )
            config = await conf_util.async_hass_config_yaml(hass)
            for domain in (*REAL.split(), *PURPOSE_TRIGGERS.split()):
                assert await async_setup_component(hass, domain, config if domain != "automation" else {}), domain
            _register(home, spec)
            for entity_id, own in spec["entities"].items():
                if not own.get("disabled") and not hass.states.get(entity_id):
                    attributes = {"friendly_name": own["name"], **own.get("attributes", {})}
                    # As after a restart: no state says how long it has really stood.
                    since = (datetime.now() - timedelta(minutes=30)).timestamp()
                    hass.states.async_set(entity_id, str(own.get("state", "unknown")), attributes, timestamp=since)
            await _offer_actions(hass, spec)
            await hass.async_start()
            await hass.services.async_call("automation", "reload", blocking=True)
            if rows is not None:
                await recorder.get_instance(hass).async_recorder_ready.wait()
                await _give_a_past(hass, spec, rows, folder / recorder.DEFAULT_DB_FILE)
            yield home
        finally:
            await hass.async_stop(force=True)
