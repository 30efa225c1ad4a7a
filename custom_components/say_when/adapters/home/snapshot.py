"""Takes a snapshot of the home: quickly on the event loop, with the rest of the work off it."""

import asyncio
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from homeassistant.components import script
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry, label_registry
from homeassistant.util import unit_conversion
from homeassistant.util.color import COLORS

from ...const import DOMAIN
from ...core.model.home import Area, Home, Thing, Voice
from .entityless import async_notifiers, async_remotes
from .phones import Phones
from .things import describe
from .voices import async_voices

ASSISTANT = "conversation"
_AT_A_TIME = 200
# A script that takes such an action, or one chosen by a template, may aim it at what it does not name.
_UNCHECKED = re.compile(
    r"""['"](?:action|service|type)['"]: ['"](?:lock\.(?:unlock|open)|\w+\.alarm_disarm"""
    r"""|(?:cover|valve)\.(?:open|toggle|set)|automation\.trigger|unlock|disarm|open|\{"""
    r"""|(?:switch|homeassistant)\.(?:turn_on|toggle)'[^}]*(?:area|device|floor|label)_id)"""
)
_CONVERTERS = (
    unit_conversion.TemperatureConverter,
    unit_conversion.PowerConverter,
    unit_conversion.EnergyConverter,
    unit_conversion.SpeedConverter,
    unit_conversion.DistanceConverter,
    unit_conversion.VolumeConverter,
    unit_conversion.PressureConverter,
    unit_conversion.DataRateConverter,
    unit_conversion.ElectricCurrentConverter,
    unit_conversion.ElectricPotentialConverter,
)


def convert(value: float, source: str, target: str) -> float | None:
    """Convert between two units, or return None if they measure different things."""
    if source.replace("µ", "μ") == target.replace("µ", "μ"):
        return value
    converter = next((c for c in _CONVERTERS if source in c.VALID_UNITS and target in c.VALID_UNITS), None)
    return converter.convert(value, source, target) if converter else None


@dataclass(frozen=True, slots=True)
class Capture:
    """References to Home Assistant's own immutable records, which a thread can safely read."""

    states: list[State]
    entries: Mapping[str, entity_registry.RegistryEntry]
    devices: Mapping[str, device_registry.AnyDeviceEntry]
    placed: Mapping[str, str | None]
    areas: dict[str, Area]
    labels: dict[str, str]
    phones: dict[str, tuple[set[str], tuple[str, ...]]]
    """For each person, the devices that are their phones and the ways to notify them."""
    notifiers: dict[str, str]
    voices: dict[str, Voice]
    scripts: dict[str, tuple[list[str], object]]
    """For each script, the entities that it names, and its config."""
    unexposed: set[str]
    temperature_unit: str
    southern: bool
    floors: dict[str, str]
    apple: frozenset[str]
    entityless: list[Thing]


@callback
def _scripts(hass: HomeAssistant) -> dict[str, tuple[list[str], object]]:
    entities = hass.data[script.DOMAIN].entities if script.DOMAIN in hass.data else ()
    return {e.entity_id: (script.entities_in_script(hass, e.entity_id), e.raw_config) for e in entities}


def _with_script(thing: Thing, named: list[str], config: object) -> Thing:
    called = re.findall(r"'(script\.\w+)'", text := str(config))
    unchecked = {"unchecked"} if _UNCHECKED.search(text) else set()
    return replace(thing, members=tuple(sorted({*named, *called})), can=thing.can | unchecked)


async def async_capture(hass: HomeAssistant, with_exposure: bool) -> Capture:
    """Gather what a snapshot is made from, yielding to the event loop as it goes."""
    floors, entities, devices = (
        floor_registry.async_get(hass),
        entity_registry.async_get(hass),
        device_registry.async_get(hass),
    )
    labels = {label.label_id: label.name for label in label_registry.async_get(hass).async_list_labels()}
    areas = {}
    for area in area_registry.async_get(hass).async_list_areas():
        floor = floors.async_get_floor(area.floor_id) if area.floor_id else None
        floor_names = (floor.name, *sorted(floor.aliases)) if floor else ()
        tags = tuple(labels[label] for label in sorted(area.labels) if label in labels)
        areas[area.id] = Area(area.id, (area.name, *sorted(area.aliases)), floor_names, tags, area.floor_id)
    states, entries, owners, unexposed = hass.states.async_all(), {}, {}, set()
    placed: dict[str, str | None] = {}
    working: set[str] = set()
    for count, state in enumerate(states, 1):
        if entry := entities.async_get(state.entity_id):
            entries[state.entity_id], placed[state.entity_id] = entry, entry.area_id
            if entry.device_id and (device := devices.async_get(entry.device_id)):
                owners[state.entity_id] = device
                if not entry.entity_category and state.attributes.get("device_class") != "battery":
                    working.add(device.id)
                placed[state.entity_id] = entry.area_id or device_registry.async_get_effective_area_id(hass, device)
        if with_exposure and not async_should_expose(hass, ASSISTANT, state.entity_id):
            unexposed.add(state.entity_id)
        if count % _AT_A_TIME == 0:
            await asyncio.sleep(0)
    phones = Phones(hass)
    return Capture(
        states,
        entries,
        owners,
        placed,
        areas,
        labels,
        {person.entity_id: phones.async_of(person) for person in hass.states.async_all("person")},
        phones.notifiers,
        async_voices(hass),
        _scripts(hass),
        unexposed,
        hass.config.units.temperature_unit,
        hass.config.latitude < 0,
        {floor.floor_id: floor.name for floor in floors.async_list_floors()},
        phones.apple,
        [*async_notifiers(hass), *await async_remotes(hass, working)],
    )


def build_home(capture: Capture) -> Home:
    """Make the snapshot. This is slow in a large home: run it in a thread."""
    owners = {device: person for person, (devices, _) in capture.phones.items() for device in devices}
    things = {thing.id: thing for thing in capture.entityless}
    for state in capture.states:
        entity_id = state.entity_id
        thing = describe(
            state,
            capture.entries.get(entity_id),
            capture.devices.get(entity_id),
            capture.placed.get(entity_id),
            capture.labels,
        )
        entry = capture.entries.get(entity_id)
        if thing is None or (entry and entry.platform == DOMAIN) or entity_id.startswith("scene.say_when_"):
            continue
        if entity_id in capture.phones:
            thing = replace(thing, handles=capture.phones[entity_id][1])
        elif entity_id in capture.scripts:
            thing = _with_script(thing, *capture.scripts[entity_id])
        if thing.device in owners or entity_id in capture.unexposed:
            thing = replace(thing, owner=owners.get(thing.device or ""), exposed=entity_id not in capture.unexposed)
        things[entity_id] = thing
    counts = Counter((thing.domain, thing.name) for thing in things.values())
    in_use = {label for own in things.values() for label in own.labels}
    in_use |= {label for area in capture.areas.values() for label in area.labels}
    return Home(
        things,
        capture.areas,
        convert,
        capture.temperature_unit,
        capture.southern,
        voices=capture.voices,
        notifiers=capture.notifiers,
        apple=capture.apple,
        floors=capture.floors,
        labels={key: name for key, name in capture.labels.items() if name in in_use},
        people=frozenset(capture.phones),
        shared_names=frozenset(name for (_, name), count in counts.items() if count > 1),
        colors={name: (rgb.r, rgb.g, rgb.b) for name, rgb in COLORS.items()},
    )
