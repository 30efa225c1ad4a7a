"""The states and settings that a check can name, and whether they are as it says."""

import re
from typing import Any

from homeassistant.core import State
from homeassistant.util import color
from homeassistant.util import dt as dt_util
from mismatch import Mismatch
from moments import seconds

# Name in a check: (state attribute, scale, tolerance).
MEASURES = {
    "brightness": ("brightness", 100 / 255, 1.5),
    "kelvin": ("color_temp_kelvin", 1, 600),
    "temperature": ("temperature", 1, 0.6),
    "humidity": ("humidity", 1, 0.5),
    "position": ("current_position", 1, 0.5),
    "volume": ("volume_level", 100, 0.5),
    "speed": ("percentage", 1, 1.5),
}
WORDS = {"preset": "preset_mode", "muted": "is_volume_muted", "source": "source"}
WATCHED = [attribute for attribute, _, _ in MEASURES.values()] + [*WORDS.values(), "hs_color", "finishes_at"]
NUMBER = re.compile(r"-?\d+(\.\d+)?")


def looks(state: State) -> list[Any]:
    return [state.state, *map(state.attributes.get, WATCHED)]


def hue_of(name: str) -> tuple[float, float]:
    return color.color_RGB_to_hs(*color.color_name_to_rgb(name))


def _within(got: float, wanted: str, margin: float = 0) -> bool:
    """Whether it is in a range such as "30..50", "..50" or "30.."."""
    low, high = wanted.split("..")
    return float(low or "-inf") - margin <= got <= float(high or "inf") + margin


def _is(got: str, wanted: str) -> bool:
    if NUMBER.fullmatch(got) and ".." in wanted:
        return _within(float(got), wanted)
    if NUMBER.fullmatch(got) and NUMBER.fullmatch(wanted):
        return abs(float(got) - float(wanted)) < 1e-6
    return got in (wanted, f"{wanted}:00")


def expect_value(state: State, measure: str, wanted: str) -> None:
    if not measure:
        got, fits = state.state, any(_is(state.state, one) for one in wanted.split("|"))
    elif measure in WORDS:
        got = state.attributes.get(WORDS[measure])
        fits = str(got).lower() == wanted.lower()
    elif measure == "color":
        got = state.attributes.get("hs_color")
        hue, _ = hue_of(wanted)
        fits = state.attributes.get("color_mode") == "hs" and abs((got[0] - hue + 180) % 360 - 180) < 25 and got[1] > 15
    elif measure == "remaining":
        end = state.attributes.get("finishes_at")
        got = end and round((dt_util.parse_datetime(end) - dt_util.now()).total_seconds())
        fits = got is not None and abs(got - seconds(wanted)) <= 10
    else:
        attribute, scale, tolerance = MEASURES[measure]
        got = None if (raw := state.attributes.get(attribute)) is None else round(raw * scale, 1)
        if ".." in wanted:
            fits = got is not None and _within(got, wanted, 0.5 if measure == "brightness" else 0)
        else:
            if measure == "temperature" and float(wanted) < 45:
                tolerance /= 2  # Celsius, where half a degree counts
            fits = got is not None and abs(got - float(wanted)) <= tolerance
    if not fits:
        raise Mismatch(f"{state.entity_id} {measure or 'state'} is {got}, not {wanted}")
