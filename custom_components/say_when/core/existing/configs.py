"""The many ways in which an automation's config can be written, read as one."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..model.home import Home
from ..model.places import Place
from ..model.plan import Ids
from ..model.values import DAY, HOUR
from .directory import Directory

type Config = dict[str, Any]
type Path = tuple[str | int, ...]

PLACE_KEYS = ("area_id", "floor_id", "label_id", "device_id")
"""The keys by which a step reaches entities without naming them."""
SECTIONS = ("triggers", "conditions", "actions")
CONDITION_LISTS = ("conditions", "if", "while", "until", "and", "or", "not")
ACTION_LISTS = ("sequence", "then", "else", "default", "parallel")
DATA_KEYS = ("data", "data_template")
SEAL = "⟦[a-p]{12}⟧"
"""The pattern of what stands in a config for a secret."""
_LISTS = (*CONDITION_LISTS, *ACTION_LISTS, "choose", "wait_for_trigger")
_UNITS = {"days": DAY, "hours": HOUR, "minutes": 60, "seconds": 1, "milliseconds": 0.001}
_ALL = ("all", None)
_TEMPLATE = re.compile(r"\{[{%]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_ENTITY = re.compile(r"\b[a-z_]+\.[a-z0-9_]+")


def listed(value: Any) -> list[Any]:
    """Return a value that may be one or several as a list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def plain(value: Any) -> Any:
    """Return a deep copy that is made of built-in types."""
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value if value is None or type(value) in (bool, int, float) else str(value)


def _nested(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    # Home Assistant renames `service` in the config that it has loaded, so that cannot tell how it is written.
    return {
        "action" if key == "service" else key: [_nested(item) for item in listed(value)]
        if key in _LISTS
        else _nested(value)
        if key == "repeat"
        else value
        for key, value in node.items()
    }


def section_key(config: Mapping[str, Any], section: str) -> str:
    """Return the key under which an automation has its triggers, conditions or actions: today's, or the legacy one."""
    keys = (section, section[:-1]) if section[:-1] not in config else (section[:-1],)
    legacy = not config.keys() & set(SECTIONS) and section not in config
    return keys[-1] if legacy else keys[0]


def tidy(config: Mapping[str, Any]) -> Config:
    """Return a copy in which whatever can hold several triggers, conditions or actions is a list."""
    keys = {section_key(config, section) for section in SECTIONS}
    return {
        key: [_nested(item) for item in listed(value)] if key in keys else value for key, value in plain(config).items()
    }


def at(config: Any, path: Path) -> Any:
    """Return what is at a path."""
    for step in path:
        config = config[step]
    return config


def is_template(value: Any) -> bool:
    """Return whether a value is worked out as the automation runs."""
    return any(map(is_template, value.values())) if isinstance(value, dict) else bool(_TEMPLATE.search(str(value)))


def number_in(value: Any) -> float | None:
    """Return a value as a number, unless it is a template, an entity or missing."""
    return float(value) if _NUMBER.fullmatch(str(value)) else None


def seconds_in(value: Any) -> int | None:
    """Return a length of time, a time of day or an offset in seconds, if it is a fixed one."""
    if isinstance(value, dict):
        counts = [(number_in(count), _UNITS.get(unit)) for unit, count in value.items()]
        fixed = [count * size for count, size in counts if count is not None and size]
        return round(sum(fixed)) if len(fixed) == len(counts) else None
    if clock := re.fullmatch(r"([+-]?)(\d+):(\d+)(?::(\d+))?", str(value)):
        return (-1 if clock[1] == "-" else 1) * (int(clock[2]) * HOUR + int(clock[3]) * 60 + int(clock[4] or 0))
    return None if (count := number_in(value)) is None else round(count)


def kind_of(node: Mapping[str, Any], section: str) -> str:
    """Return what sort of trigger or condition something is, or which action it calls."""
    keys = {"triggers": ("trigger", "platform"), "conditions": ("condition",), "actions": ("action",)}
    return str(next((node[key] for key in keys[section] if key in node), ""))


def data_of(node: Mapping[str, Any]) -> Config:
    """Return the data of an action, without its targets."""
    found = {k: v for key in DATA_KEYS if isinstance(node.get(key), dict) for k, v in node[key].items()}
    return {key: value for key, value in found.items() if key not in ("entity_id", "area_id", "device_id")}


def holders(node: Config) -> list[Config]:
    """Return the mappings in which a trigger, condition or action can name its entities."""
    return [held for held in (node, *(node.get(key) for key in ("target", *DATA_KEYS))) if isinstance(held, dict)]


def ids_in(value: Any) -> list[str]:
    """Return the ids in a list, or in a text that separates them by commas."""
    if value is None:
        return []
    if is_template(value):
        return [str(value)]
    return [part.strip() for item in listed(value) for part in str(item).split(",")]


@dataclass(frozen=True, slots=True)
class Names:
    """Finds the things that a config means."""

    home: Home
    entity_id_of: Callable[[str], str | None]
    """Returns the entity id for the registry's own id, which device triggers and actions use."""
    name_of: Callable[[str], str] = str
    """Returns what an automation is called."""
    directory: Directory = field(default_factory=Directory)
    _placed: dict[str | None, dict[tuple[str, str | None], list[tuple[int, str]]]] = field(
        default_factory=dict, compare=False, repr=False
    )

    def _of_domain(self, domain: str | None) -> Mapping[tuple[str, str | None], list[tuple[int, str]]]:
        """Return a domain's things, numbered in the home's order: all of them, and those of each area and device."""
        if domain not in self._placed:
            found: dict[tuple[str, str | None], list[tuple[int, str]]] = {}
            for own in enumerate(entity_id for entity_id in self.home.things if entity_id.startswith(f"{domain}.")):
                thing = self.home.things[own[1]]
                for place in (_ALL, *(() if thing.secondary else (("area", thing.area), ("device", thing.device)))):
                    found.setdefault(place, []).append(own)
            self._placed[domain] = found
        return self._placed[domain]

    def targets(self, node: Config, domain: str | None = None) -> Ids | None:
        """Return the things that a node is aimed at, or None unless each is known."""
        found: list[str] = []
        for held in holders(node):
            found += [self.entity_id_of(i) or i for i in ids_in(held.get("entity_id"))]
            for place in (Place(sort, tuple(ids_in(held.get(f"{sort}_id")))) for sort in ("floor", "label")):
                if place.ids and not (there := list(place.targets(self.home, domain))):
                    return None
                found += there if place.ids else []
            places: list[tuple[str, str | None]] = [("area", area) for area in ids_in(held.get("area_id"))]
            places += [("device", device) for device in ids_in(held.get("device_id")) if held is not node]
            places = [_ALL] if found == ["all"] or (places and found[:1] == ["all"]) else places
            if places:
                placed = self._of_domain(domain)
                found += [entity_id for _, entity_id in sorted(own for key in places for own in placed.get(key, ()))]
        found = [entity_id for entity_id in dict.fromkeys(found) if entity_id != "all"]
        return tuple(found) if found and all(entity_id in self.home.things for entity_id in found) else None

    def anywhere(self, node: Any) -> Ids:
        """Return every thing that is named within something, templates included."""
        named = (self.entity_id_of(text) or text for text in _texts(node))
        return tuple(dict.fromkeys(i for text in named for i in _ENTITY.findall(text) if i in self.home.things))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value
