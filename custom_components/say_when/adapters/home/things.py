"""Describes one entity in the core's terms."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from homeassistant.components.alarm_control_panel import AlarmControlPanelEntityFeature as Alarm
from homeassistant.components.climate import ClimateEntityFeature as Climate
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.fan import FanEntityFeature as Fan
from homeassistant.components.lawn_mower import LawnMowerEntityFeature as Mower
from homeassistant.components.light import LightEntityFeature as Light
from homeassistant.components.light import brightness_supported, color_supported, color_temp_supported
from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Player
from homeassistant.components.siren import SirenEntityFeature as Siren
from homeassistant.components.todo import TodoListEntityFeature as Todo
from homeassistant.components.vacuum import VacuumEntityFeature as Vacuum
from homeassistant.components.valve import ValveEntityFeature as Valve
from homeassistant.components.water_heater import WaterHeaterEntityFeature as Boiler
from homeassistant.components.weather import WeatherEntityFeature as Weather
from homeassistant.core import State
from homeassistant.helpers.device_registry import AnyDeviceEntry
from homeassistant.helpers.entity_registry import RegistryEntry

from ...core.model.home import Thing
from ...core.model.kinds import kind_of
from ...core.model.outlook import PRICE_SOURCES

# The feature flag behind each ability that kinds.yaml needs.
_FEATURES: dict[str, dict[str, int]] = {
    "light": {"flash": Light.FLASH, "transition": Light.TRANSITION},
    "fan": {"speed": Fan.SET_SPEED, "turn_on": Fan.TURN_ON, "turn_off": Fan.TURN_OFF},
    "siren": {"turn_on": Siren.TURN_ON, "turn_off": Siren.TURN_OFF},
    "climate": {"turn_on": Climate.TURN_ON, "turn_off": Climate.TURN_OFF, "temperature": Climate.TARGET_TEMPERATURE},
    "water_heater": {"turn_on": Boiler.ON_OFF, "turn_off": Boiler.ON_OFF, "temperature": Boiler.TARGET_TEMPERATURE},
    "vacuum": {
        "start": Vacuum.START,
        "stop": Vacuum.STOP,
        "pause": Vacuum.PAUSE,
        "dock": Vacuum.RETURN_HOME,
        "clean_area": Vacuum.CLEAN_AREA,
    },
    "camera": {"turn_on": 1},  # its own module cannot be imported without its picture libraries
    "todo": {"add": Todo.CREATE_TODO_ITEM, "update": Todo.UPDATE_TODO_ITEM},
    "weather": {
        "daily": Weather.FORECAST_DAILY,
        "hourly": Weather.FORECAST_HOURLY,
        "twice_daily": Weather.FORECAST_TWICE_DAILY,
    },
    "lawn_mower": {"start": Mower.START_MOWING, "pause": Mower.PAUSE, "dock": Mower.DOCK},
    "cover": {"open": Cover.OPEN, "close": Cover.CLOSE, "stop": Cover.STOP, "position": Cover.SET_POSITION},
    "valve": {"open": Valve.OPEN, "close": Valve.CLOSE, "position": Valve.SET_POSITION},
    "media_player": {
        "turn_on": Player.TURN_ON,
        "turn_off": Player.TURN_OFF,
        "play": Player.PLAY,
        "play_media": Player.PLAY_MEDIA,
        "pause": Player.PAUSE,
        "stop": Player.STOP,
        "mute": Player.VOLUME_MUTE,
        "volume": Player.VOLUME_SET,
        "next": Player.NEXT_TRACK,
        "previous": Player.PREVIOUS_TRACK,
        "search": Player.SEARCH_MEDIA,
    },
    "alarm_control_panel": {
        "arm_away": Alarm.ARM_AWAY,
        "arm_home": Alarm.ARM_HOME,
        "arm_night": Alarm.ARM_NIGHT,
        "arm_vacation": Alarm.ARM_VACATION,
        "trigger": Alarm.TRIGGER,
    },
}
_OPTIONS = ("options", "event_types", "hvac_modes")
_PRESETS = ("preset_modes", "available_modes", "operation_list", "source_list")
_LIMITS = (("min_temp", "max_temp"), ("min_humidity", "max_humidity"), ("min", "max"))
DESCRIBING = (
    "friendly_name", "device_class", "supported_features", "supported_color_modes", "unit_of_measurement",
    "device_trackers", "user_id", "entity_id", *_OPTIONS, *_PRESETS,
)  # fmt: skip
"""The attributes whose change makes a snapshot stale."""
REPORTED = ("hvac_action", *PRICE_SOURCES[:3])
"""The attributes that not every device of a kind has. Having one counts as an ability."""


def _abilities(state: State) -> frozenset[str]:
    features = state.attributes.get("supported_features") or 0
    can = {name for name, flag in _FEATURES.get(state.domain, {}).items() if features & flag}
    if state.domain == "light":
        modes = state.attributes.get("supported_color_modes")
        tests = {"brightness": brightness_supported, "color": color_supported, "white": color_temp_supported}
        can |= {name for name, supported in tests.items() if supported(modes)}
    can |= {name for name in REPORTED if name in state.attributes}
    if state.domain == "alarm_control_panel" and state.attributes.get("code_arm_required"):
        can -= {name for name in can if name.startswith("arm_")}  # a code is never written into an automation
    return frozenset(can)


def _through_integration(state: State, entry: RegistryEntry | None) -> set[str]:
    """Return the integration whose own actions search for a player, or give a sensor's prices."""
    if entry is None or entry.platform not in ("music_assistant", *PRICE_SOURCES):
        return set()
    # Their other sensors hold the day's highest, lowest or next price.
    others = entry.translation_key not in (None, "current_price", "electricity_price")
    price = "/" in str(state.attributes.get("unit_of_measurement")) and not others
    return {entry.platform} if price or state.domain == "media_player" else set()


def _handles(state: State, entry: RegistryEntry | None, device: AnyDeviceEntry | None) -> tuple[str, ...]:
    if state.domain == "notify":
        return (f"entity:{state.entity_id}",)
    if entry and state.domain == "vacuum":
        mapped = entry.options["vacuum"].get("area_mapping", {}) if "vacuum" in entry.options else {}
        return tuple(area for area, segments in mapped.items() if segments)
    if entry and entry.platform == "nordpool" and entry.config_entry_id:
        return entry.config_entry_id, *(
            own for domain, own in (device.identifiers if device else ()) if domain == "nordpool"
        )
    return (str(state.attributes["tag_id"]),) if "tag_id" in state.attributes else ()


def _listed(attributes: Mapping[str, Any], *names: str) -> tuple[str, ...]:
    values = next((value for name in names if isinstance(value := attributes.get(name), list | tuple)), ())
    return tuple(map(str, values))


def _limits(attributes: Mapping[str, Any]) -> tuple[float, float] | None:
    pairs = ((attributes.get(low), attributes.get(high)) for low, high in _LIMITS)
    return next(((a, b) for a, b in pairs if isinstance(a, int | float) and isinstance(b, int | float)), None)


@lru_cache(256)
def _shared(abilities: frozenset[str]) -> frozenset[str]:
    """Return the one copy of a set of abilities. Thousands of things have few of them between them."""
    return abilities


def describe(
    state: State,
    entry: RegistryEntry | None,
    device: AnyDeviceEntry | None,
    area: str | None,
    labels: Mapping[str, str],
) -> Thing | None:
    """Return an entity as a thing, if requests can be about it."""
    attributes = state.attributes
    device_class = attributes.get("device_class") and str(attributes["device_class"])
    if (kind := kind_of(state.domain, device_class)) is None or attributes.get("restored"):
        return None
    if (state.domain == "notify" and entry and entry.platform == "mobile_app") or attributes.get("has_time") is False:
        return None  # a phone is reached through its person, and a bare date is no time
    aliases = [alias for alias in entry.aliases if isinstance(alias, str)] if entry else []
    # The name without the device's in front is the one that people say.
    own = entry and (entry.name or entry.original_name)
    aliases += [own] if own and own != state.name and " " in own else []
    label_ids = (entry.labels if entry else set()) | (device.labels if device else set())
    return Thing(
        id=state.entity_id,
        name=str(state.name),
        kind=kind,
        device_class=device_class,
        aliases=tuple(aliases),
        area=area,
        device=device.id if device else None,
        device_name=(device.name_by_user or device.name) if device else None,
        labels=tuple(labels[label] for label in sorted(label_ids) if label in labels),
        can=_shared(_abilities(state) | _through_integration(state, entry)),
        unit=attributes.get("unit_of_measurement") or attributes.get("wind_speed_unit"),
        options=_listed(attributes, *_OPTIONS),
        presets=_listed(attributes, *_PRESETS),
        limits=_limits(attributes),
        members=_listed(attributes, "entity_id"),
        secondary=bool(entry and (entry.entity_category or entry.hidden_by)),
        handles=_handles(state, entry, device),
    )
