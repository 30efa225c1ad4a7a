"""Which class plays a line of a home file."""

from typing import Any

from agenda import Calendar, TodoList
from appliances import Camera, MappedVacuum, Number, Satellite, Timestamp, Update
from devices import KINDS, Device
from forecasts import Forecaster
from phones import Messenger
from players import Jukebox
from prices import Price

# Set up only in the homes that have them.
EXTRA: dict[str, type[Device]] = {
    "assist_satellite": Satellite,
    "calendar": Calendar,
    "camera": Camera,
    "number": Number,
    "todo": TodoList,
    "update": Update,
}
EVERY = KINDS | EXTRA | {"notify": Messenger}


def domain_of(entity_id: str) -> str:
    return entity_id.partition(".")[0]


def is_device(entity_id: str, spec: dict[str, Any]) -> bool:
    return domain_of(entity_id) in EVERY and spec.keys().isdisjoint(("members", "sets"))


def kind_of(entity_id: str, spec: dict[str, Any]) -> type[Device]:
    match domain_of(entity_id), spec:
        case "media_player", {"sources": _} | {"library": _} | {"platform": "music_assistant"}:
            return Jukebox
        case "sensor", {"prices": _}:
            return Price
        case "sensor", {"class": "timestamp"}:
            return Timestamp
        case "vacuum", {"rooms": _}:
            return MappedVacuum
        case "weather", {"forecasts": _}:
            return Forecaster
    return EVERY[domain_of(entity_id)]
