"""The parts of a plan that look ahead: forecasts and prices."""

from collections.abc import Container
from dataclasses import dataclass

from .values import DAY

SLOT = 900
"""The seconds for which a price holds, at the least."""


MEASURES = {
    "temperature": "temperature", "wind_speed": "wind_speed", "humidity": "humidity", "uv": "uv_index",
    "chance": "precipitation_probability", "precipitation": "precipitation",
}  # fmt: skip
"""Where a row of a forecast has each measure."""
PRICE_SOURCES = ("raw_today", "prices_today", "rates", "nordpool", "tibber")
"""The attributes and integrations that give a day's prices."""


def rows_for(offered: Container[str], span: str | int) -> str | None:
    """Return the type of forecast that tells most about a span, of those that there are."""
    order = ("daily", "twice_daily", "hourly") if span in ("today", "tomorrow") else ("hourly", "twice_daily", "daily")
    return next((rows for rows in order if rows in offered), None)


@dataclass(frozen=True, slots=True)
class Forecast:
    """Some weather, or a reading past a value, is forecast."""

    weather: str
    rows: str
    """The type of forecast that is asked for: hourly, daily or twice_daily."""
    span: str | int
    """Today, tonight, tomorrow, or so many hours from now."""
    subject: str
    """A state of the weather, or a measure."""
    above: float | None = None
    below: float | None = None
    """Both bounds are inclusive."""


@dataclass(frozen=True, slots=True)
class Cheapest:
    """The cheapest hours of a stretch of the day. As a fact they are under way; as a trigger they begin, or end."""

    sensor: str
    seconds: int
    start: int = 0
    end: int = DAY
    together: bool = False
    """Whether they must follow on one another."""
    edge: str = ""
    """As a trigger, "begin" or "end"."""
