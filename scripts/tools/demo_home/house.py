"""The home file, and where its people can be."""

from pathlib import Path

import yaml
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import slugify

DOMAIN = "demo_home"
# scripts/demo copies the home file and devices.py beside this file.
HOUSE = yaml.safe_load(Path(__file__).with_name("house.yaml").read_text(encoding="utf-8"))


def tracker_of(person: str) -> str:
    """Return the entity that tells where a person's phone is."""
    return f"device_tracker.{slugify(HOUSE['people'][person]['phone'])}"


def coordinates_of(hass: HomeAssistant, place: str) -> str:
    """Return "latitude,longitude" for home, away or a zone."""
    if (key := slugify(place.removeprefix("zone."))) in ("away", "not_home"):
        return f"{hass.config.latitude - 1},{hass.config.longitude}"
    if (zone := hass.states.get(f"zone.{key}")) is None:
        places = ", ".join(sorted(zone.object_id for zone in hass.states.async_all("zone")))
        raise ServiceValidationError(f"The demo has no place called {place}. It has {places} and away.")
    return f"{zone.attributes['latitude']},{zone.attributes['longitude']}"
