"""Fills a configuration folder for the demo: an owner, onboarding done, loopback only, nothing that calls out."""

import asyncio
import json
import secrets
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import yaml
from demo_history import catch_up
from homeassistant import auth, config_entries, core, loader
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.helpers import device_registry, entity_registry
from homeassistant.util import slugify

ROOT = Path(__file__).resolve().parents[2]
HOUSE = ROOT / "tests/yardstick/homes/house.yaml"
# The home file names its scripts, but does not say what they do.
_SEQUENCES = {
    "script.bedtime": [
        {"action": "light.turn_off", "target": {"floor_id": "downstairs"}},
        {
            "action": "input_select.select_option",
            "target": {"entity_id": "input_select.house_mode"},
            "data": {"option": "Sleep"},
        },
    ]
}


def _store(folder: Path, key: str, version: int, minor: int, data: dict[str, Any]) -> None:
    (folder / ".storage").mkdir(parents=True, exist_ok=True)
    (folder / ".storage" / key).write_text(
        json.dumps({"version": version, "minor_version": minor, "key": key, "data": data})
    )


async def _make_owner(folder: Path) -> dict[str, str]:
    hass = core.HomeAssistant(str(folder))
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    device_registry.async_setup(hass)
    await asyncio.gather(
        hass.config_entries.async_initialize(), device_registry.async_load(hass), entity_registry.async_load(hass)
    )
    hass.auth = await auth.auth_manager_from_config(hass, [{"type": "homeassistant"}], [])
    provider: Any = hass.auth.auth_providers[0]
    await provider.async_initialize()
    user, password = await hass.auth.async_create_user("Alex", group_ids=["system-admin"]), secrets.token_urlsafe(9)
    await provider.async_add_auth("demo", password)
    await hass.auth.async_link_user(user, await provider.async_get_or_create_credentials({"username": "demo"}))
    refresh = await hass.auth.async_create_refresh_token(
        user,
        client_name="demo",
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=3650),
    )
    login = {"user_id": user.id, "password": password, "token": hass.auth.async_create_access_token(refresh)}
    await hass.async_stop(force=True)  # writes what is pending
    return login


def _configuration(house: dict[str, Any], user_id: str, port: int) -> str:
    core_keys = ("latitude", "longitude", "time_zone", "unit_system", "country", "language")
    people = [
        {"id": key, "name": person["name"], "device_trackers": [f"device_tracker.{slugify(person['phone'])}"]}
        for key, person in house["people"].items()
    ]
    people[0]["user_id"] = user_id
    config: dict[str, Any] = {
        "homeassistant": {"name": "Say When demo", "internal_url": f"http://127.0.0.1:{port}"}
        | {k: house[k] for k in core_keys},
        "person": people,
        "zone": [
            {"name": name, "latitude": house["latitude"] + 0.1 * n, "longitude": house["longitude"]}
            for n, name in enumerate(house["zones"], 1)
        ],
        **dict.fromkeys(("frontend", "conversation", "assist_pipeline", "sun", "recorder", "history")),
        **dict.fromkeys(("demo_home", "mobile_app")),
    }
    for entity_id, spec in house["entities"].items():
        domain, _, key = entity_id.partition(".")
        if domain.startswith("input_"):
            config.setdefault(domain, {})[key] = {name: spec[name] for name in ("name", "options") if name in spec}
        elif domain == "script":
            config.setdefault(domain, {})[key] = {"alias": spec["name"], "sequence": _SEQUENCES[entity_id]}
    return yaml.safe_dump(config) + "automation: !include automations.yaml\n"


def _seed(folder: Path) -> None:
    (folder / "automations.yaml").write_text("[]\n")
    _store(folder, "onboarding", 4, 1, {"done": ["user", "core_config", "analytics", "integration"]})
    now = datetime.now(UTC).isoformat()
    # These two make their own entry unless there is one, and then call out. A disabled entry stops both.
    entries = [
        {
            "entry_id": secrets.token_hex(16), "domain": domain, "title": domain, "disabled_by": "user",
            "source": "system", "version": 1, "minor_version": 1, "unique_id": None, "data": {}, "options": {},
            "subentries": [], "discovery_keys": {}, "pref_disable_new_entities": False,
            "pref_disable_polling": False, "created_at": now, "modified_at": now,
        }
        for domain in ("analytics", "marketplace")
        if Path(core.__file__).with_name("components").joinpath(domain).is_dir()
    ]  # fmt: skip
    _store(folder, "core.config_entries", 1, 5, {"entries": entries})
    (folder / "login.json").write_text(json.dumps(asyncio.run(_make_owner(folder))))


def prepare(folder: Path, port: int) -> dict[str, str]:
    """Make or refresh the folder, keeping its automations and history; return the owner's password and token."""
    components = folder / "custom_components"
    components.mkdir(parents=True, exist_ok=True)
    if not (folder / "login.json").exists():
        _seed(folder)
    login: dict[str, str] = json.loads((folder / "login.json").read_text())
    house = yaml.safe_load(HOUSE.read_text(encoding="utf-8"))
    (folder / "configuration.yaml").write_text(_configuration(house, login["user_id"], port))
    catch_up(folder, house, datetime.now(UTC))
    # An `http:` block in YAML is only a trial, after which Home Assistant restarts on every interface.
    stable = {
        "server_host": ["127.0.0.1"], "server_port": port, "cors_allowed_origins": [], "login_attempts_threshold": -1,
        "ip_ban_enabled": False, "ssl_profile": "modern", "use_x_frame_options": True,
        "created_at": datetime.now(UTC).isoformat(), "error": None, "error_message": None,
    }  # fmt: skip
    _store(folder, "http", 2, 2, {"stable": stable, "pending": None, "yaml_migration_done": True})
    (components / "say_when").unlink(missing_ok=True)
    (components / "say_when").symlink_to(ROOT / "custom_components/say_when")
    for name, domain in (("demo_home", "demo_home"), ("demo_phones", "mobile_app")):
        shutil.copytree(Path(__file__).with_name(name), components / domain, dirs_exist_ok=True)
    for source in (HOUSE, ROOT / "tests/yardstick/devices.py"):
        shutil.copy(source, components / "demo_home")
    return login
