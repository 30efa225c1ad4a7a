"""The homes that are measured, and their automations."""

import random
from itertools import islice, product
from pathlib import Path
from typing import Any

import offline
from homeassistant.util import slugify

WINGS = "North South East West Upper Annex Guest Garden Studio Lodge".split()  # noqa: SIM905
ROOMS = "Suite Parlor Gallery Cabin Den Loft Library Cellar Atrium Terrace".split()  # noqa: SIM905
FURNISHINGS: list[tuple[str, str, dict[str, Any]]] = [
    ("light", "Ceiling Light", {"can": ["dim"]}),
    ("light", "Lamp", {"can": ["dim", "color"]}),
    ("switch", "Plug", {"class": "outlet"}),
    ("fan", "Fan", {"can": ["speed"]}),
    ("cover", "Blind", {"class": "blind", "can": ["position"]}),
    ("binary_sensor", "Motion", {"class": "motion"}),
    ("binary_sensor", "Window", {"class": "window"}),
    ("sensor", "Temperature", {"class": "temperature", "unit": "°F", "state": 70}),
    ("sensor", "Humidity", {"class": "humidity", "unit": "%", "state": 40}),
    ("sensor", "Plug Power", {"class": "power", "unit": "W", "state": 3}),
]


def house_of(size: int) -> dict[str, Any]:
    """Return the test house, with furnished rooms added until it has a number of entities."""
    spec: dict[str, Any] = offline.read(offline.HERE / "homes/house.yaml")
    count = max(0, size - len(spec["entities"])) // len(FURNISHINGS)
    rooms = [f"{wing} {room} {n}" for n, wing, room in islice(product(range(1, 99), WINGS, ROOMS), count)]
    spec["floors"]["Extension"] = rooms
    for room, (domain, name, more) in product(rooms, FURNISHINGS):
        spec["entities"][f"{domain}.{room} {name}".lower().replace(" ", "_")] = {
            "name": f"{room} {name}",
            "area": room,
            **more,
        }
    return spec


def chosen(purpose: str) -> list[dict[str, Any]]:
    """Return the cases that `benchmark_cases.yaml` lists for a purpose."""
    cases = {case["id"]: case for case in offline.cases()}
    return [cases[name] for name in offline.read(Path(__file__).with_name("benchmark_cases.yaml"))[purpose]]


def timed_requests(count: int) -> list[str]:
    """Return some everyday requests for the test house."""
    return [case["say"] for case in chosen("timed")][:count]


def lived_in(count: int) -> list[dict[str, Any]]:
    """Return automations for the test house: the reference answers of cases that are not timed."""
    found = chosen("existing")
    assert len(found) >= count
    return [{"id": f"a{n}", "alias": c["say"][:60].strip(), **c["reference"]} for n, c in enumerate(found[:count])]


def crowded_house(size: int) -> dict[str, Any]:
    """Return a house whose added things are called just "Lamp" or "Motion". Those of one room in five have no area."""
    spec = house_of(size)
    rooms = {room: n for n, room in enumerate(spec["floors"]["Extension"])}
    for entity in spec["entities"].values():
        if (room := entity.get("area")) in rooms:
            name = entity["name"].removeprefix(f"{room} ")
            entity["name"] = "Light" if name == "Ceiling Light" and rooms[room] % 2 else name
            if rooms[room] % 5 == 4:
                del entity["area"]
    return spec


def crowd_of_automations(spec: dict[str, Any], count: int) -> list[dict[str, Any]]:
    """Return automations for a crowded house: on rooms, on single things, on every light, and many on the porch's."""
    chance, found = random.Random(0), lived_in(100)
    rooms = [room for n, room in enumerate(spec["floors"]["Extension"]) if n % 5 != 4]
    for n in range(len(found), count):
        room = chance.choice(rooms)
        key, verb, clock = slugify(room), chance.choice(("on", "off")), f"{n % 24:02}:{n % 60:02}"
        cause, trigger = chance.choice(
            [
                (f"at {clock}", {"trigger": "time", "at": f"{clock}:00"}),
                ("at sunset", {"trigger": "sun", "event": "sunset", "offset": f"00:{n % 60:02}:00"}),
                ("with motion", {"trigger": "state", "entity_id": f"binary_sensor.{key}_motion", "to": verb}),
                ("with the window", {"trigger": "state", "entity_id": f"binary_sensor.{key}_window", "to": "on"}),
                ("when warm", {"trigger": "numeric_state", "entity_id": f"sensor.{key}_temperature", "above": 75}),
                ("with the porch", {"trigger": "state", "entity_id": "light.porch", "to": verb, "for": n % 3 * 60}),
            ]
        )
        effect, domain, target = chance.choice(
            [
                *[("Porch light", "light", {"entity_id": "light.porch"})] * 2,
                *[(f"{room} lights", "light", {"area_id": key})] * 2,
                (f"{room} lamp", "light", {"entity_id": f"light.{key}_lamp"}),
                (f"{room} fan", "fan", {"entity_id": f"fan.{key}_fan"}),
                ("Wing lights", "light", {"area_id": [slugify(own) for own in chance.sample(rooms, 8)]}),
            ]
            if n % 100
            else [("Every light", "light", {"entity_id": "all"})]
        )
        conditions = [
            {"condition": "time", "weekday": ["sat", "sun"]},
            {"condition": "sun", "after": "sunset"},
            {"condition": "state", "entity_id": f"switch.{key}_plug", "state": "on"},
        ]
        then = [{"delay": 300}, {"action": "persistent_notification.create", "data": {"message": f"Check the {room}"}}]
        found.append(
            {
                "id": f"a{n}",
                "alias": f"{effect} {verb} {cause}",
                "triggers": [trigger],
                "conditions": chance.sample(conditions, n % 3),
                "actions": [{"action": f"{domain}.turn_{verb}", "target": target}, *then * (n % 7 == 0)],
            }
        )
    return found
