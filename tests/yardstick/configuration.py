"""Turns a home file into Home Assistant's configuration, and the files of its folder."""

import hashlib
import re
import shutil
from pathlib import Path
from typing import Any

import yaml
from homeassistant import components
from homeassistant.util import slugify
from kinds import EVERY
from moments import DAYS, seconds

HELPERS = (
    "input_boolean", "input_select", "input_number", "input_datetime", "input_text", "counter", "timer", "schedule",
)  # fmt: skip
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
STOCK_BLUEPRINTS = Path(components.__file__).parent / "automation" / "blueprints"
OWN_BLUEPRINTS = Path(__file__).parent / "blueprints"


def dump(value: Any) -> str:
    return yaml.dump(value, Dumper=yaml.CSafeDumper, sort_keys=False)


def stable_id(key: str) -> str:
    """An id for a device or a config entry that is the same at every boot, so that saved automations can be rerun."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def with_device_ids(value: Any) -> Any:
    """A copy of automations, with the real id for each `device(remote.x)` and `device(person.x)`."""
    if isinstance(value, dict):
        return {key: with_device_ids(part) for key, part in value.items()}
    if isinstance(value, list):
        return [with_device_ids(part) for part in value]
    named = isinstance(value, str) and re.fullmatch(r"device\((\w+\.\w+)\)", value)
    return stable_id(named[1]) if named else value


def _week(blocks: dict[str, list[str]]) -> dict[str, Any]:
    week = {}
    for days, spans in blocks.items():
        for day in WEEKDAYS[DAYS.index(days[:3]) : DAYS.index(days[-3:]) + 1]:
            week[day] = [{"from": f"{span[:5]}:00", "to": f"{span[-5:]}:00"} for span in spans]
    return week


def helper(domain: str, spec: dict[str, Any]) -> dict[str, Any]:
    """A helper's configuration, in YAML or for the command that creates it."""
    names = {"name": "name", "options": "options", "step": "step", "state": "initial", "unit": "unit_of_measurement"}
    names |= {"min": "minimum", "max": "maximum"} if domain == "counter" else {"min": "min", "max": "max"}
    config = {name: spec[key] for key, name in names.items() if key in spec}
    match domain:
        case "input_number":
            return {"min": 0, "max": 100} | config
        case "input_datetime":
            return config | {"has_time": True, "has_date": False}
        case "timer":
            return config | {"duration": seconds(spec.get("duration", "0s"))}
        case "schedule":
            return config | _week(spec["blocks"])
    return config


def configuration(spec: dict[str, Any], automations: list[Any]) -> dict[str, Any]:
    config: dict[str, Any] = {
        "homeassistant": {
            key: spec[key] for key in ("latitude", "longitude", "time_zone", "unit_system", "country", "language")
        },
        "automation": automations,
        "zone": [
            {"name": name, "latitude": spec["latitude"] + 0.1 * n, "longitude": spec["longitude"]}
            for n, name in enumerate(spec.get("zones", []), 1)
        ],
        "person": [
            {
                "id": entity_id, "name": person["name"], "user_id": person["user_id"],
                "device_trackers": [f"device_tracker.{slugify(person['phone'])}"],
            }
            for entity_id, person in spec["people"].items()
        ],
    }  # fmt: skip
    for entity_id, entity in spec["entities"].items():
        domain, key = entity_id.split(".")
        if "members" in entity:
            group = {"platform": "group", "name": entity["name"], "unique_id": key, "entities": entity["members"]}
            config.setdefault(domain, []).append(group)
        elif domain == "script":
            config.setdefault(domain, {})[key] = {"alias": entity["name"], "sequence": entity.get("sequence", [])}
        elif "sets" in entity:
            config.setdefault(domain, []).append({"id": key, "name": entity["name"], "entities": entity["sets"]})
        elif domain not in EVERY:
            config.setdefault(domain, {})[key] = helper(domain, entity)
    return config


def write_files(folder: Path, spec: dict[str, Any], config: dict[str, Any]) -> None:
    text = "automation: !include automations.yaml\n"
    (folder / "automations.yaml").write_text(dump(config["automation"]))
    if spec.get("editable"):
        text += "scene: !include scenes.yaml\nscript: !include scripts.yaml\n"
        text += "".join(dump({domain: config[domain]}) for domain in HELPERS if domain in config)
        (folder / "scenes.yaml").write_text(dump(config.get("scene", [])))
        (folder / "scripts.yaml").write_text(dump(config.get("script", {})))
    (folder / "configuration.yaml").write_text(text)
    for path in spec.get("blueprints", ()):
        author, name = path.split("/")
        target = folder / "blueprints" / "automation" / path
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(STOCK_BLUEPRINTS / name if author == "homeassistant" else OWN_BLUEPRINTS / path, target)
