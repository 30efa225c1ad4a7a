"""Weather with forecasts. A case sets hours, and every type of forecast is made from those, so they agree."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from devices import Weather
from homeassistant.components import weather
from homeassistant.util import dt as dt_util
from moments import DAYS, seconds

HOUR = timedelta(hours=1)
WET = {"rainy", "pouring", "lightning-rainy", "snowy", "snowy-rainy", "hail"}
# The hours of the day at which a period has its low, or its high.
PEAKS = {"low": {23, 0, 1, 2, 3, 4, 5}, "high": {13, 14, 15, 16}}
NOW = {"temperature": "native_temperature", "humidity": "humidity", "wind": "native_wind_speed"}


def _hours(start: datetime, first: int, end: int) -> list[datetime]:
    return [start + n * HOUR for n in range(first, end)]


def _this_hour() -> datetime:
    return dt_util.now().replace(minute=0, second=0, microsecond=0)


def _period(name: str, whole_day: bool) -> list[datetime]:
    now, midnight = dt_util.now(), dt_util.start_of_local_day()
    if name.startswith("in "):
        return [(now + timedelta(seconds=seconds(name[3:]))).replace(minute=0, second=0, microsecond=0)]
    if name == "tonight":
        return _hours(midnight, -4, 6) if now.hour < 5 else _hours(midnight, 20, 30)
    ahead = (DAYS.index(name) - now.weekday()) % 7 if name in DAYS else ["today", "tomorrow"].index(name)
    return _hours(midnight + timedelta(days=ahead), 0 if whole_day else 8, 24)


class Forecaster(Weather):
    def equip(self) -> None:
        super().equip()
        self.imperial = self.spec.get("unit") == "°F"
        self.told: dict[datetime, dict[str, Any]] = defaultdict(dict)
        features = sum(weather.WeatherEntityFeature[f"FORECAST_{kind.upper()}"] for kind in self.spec["forecasts"])
        self.write(
            supported_features=weather.WeatherEntityFeature(features),
            native_precipitation_unit="in" if self.imperial else "mm",
            native_wind_speed_unit="mph" if self.imperial else "km/h",
            native_wind_speed=8,
        )

    def adjust(self, setting: str, value: str) -> None:
        """Set "tonight", "tomorrow.high", "in 2h.chance" and the like, or the present temperature."""
        if setting in NOW:
            self.write(**{NOW[setting]: float(value)})
            return
        name, _, field = setting.partition(".")
        hours = _period(name, whole_day=field in PEAKS)
        if field not in ("", "chance", "rain", "wind", *PEAKS):
            raise ValueError(f"a forecast has no {field}")
        peaks = [hour for hour in hours if hour.hour in PEAKS.get(field, ())] or hours
        for hour in hours:
            if field in PEAKS:
                bounded = (max if field == "low" else min)(float(value), self._hour(hour)["native_temperature"])
                self.told[hour]["temperature"] = float(value) if hour in peaks else bounded
            elif field:
                self.told[hour][field] = float(value) / (len(hours) if field == "rain" else 1)
            else:
                self.told[hour] = {k: v for k, v in self.told[hour].items() if k not in ("chance", "rain")}
                self.told[hour]["condition"] = value

    def _hour(self, hour: datetime) -> dict[str, Any]:
        told = self.told.get(hour, {})
        likely = told.get("chance", 0) >= 50 or told.get("rain", 0) > 0
        condition = told.get("condition", "rainy" if likely else "cloudy")
        mild = 16 - min(abs(hour.hour - 15), 12) / 2
        shower = 0.06 if self.imperial else 1.5
        return {
            "condition": condition,
            "native_temperature": told.get("temperature", mild * 1.8 + 32 if self.imperial else mild),
            "precipitation_probability": int(told.get("chance", 90 if condition in WET else 0)),
            "native_precipitation": told.get("rain", shower if condition in WET else 0),
            "native_wind_speed": told.get("wind", 8),
        }

    def _row(self, stamp: datetime, hours: list[datetime], warmth: Any = max) -> dict[str, Any]:
        rows = [self._hour(hour) for hour in hours]
        conditions = [row["condition"] for row in rows]
        return {
            "datetime": dt_util.as_utc(stamp).isoformat(),
            "condition": max(conditions, key=lambda c: (c in WET, c != "cloudy", conditions.count(c))),
            "native_temperature": warmth(row["native_temperature"] for row in rows),
            "precipitation_probability": max(row["precipitation_probability"] for row in rows),
            "native_precipitation": sum(row["native_precipitation"] for row in rows),
            "native_wind_speed": max(row["native_wind_speed"] for row in rows),
        }

    async def async_forecast_hourly(self) -> list[Any]:
        return [self._row(hour, [hour]) for hour in _hours(_this_hour(), 0, 48)]

    async def async_forecast_daily(self) -> list[Any]:
        days = [_hours(dt_util.start_of_local_day(), 24 * n, 24 * n + 24) for n in range(7)]
        return [
            self._row(day[12], day) | {"native_templow": min(self._hour(hour)["native_temperature"] for hour in day)}
            for day in days
        ]

    async def async_forecast_twice_daily(self) -> list[Any]:
        first = _this_hour() - (dt_util.now().hour - 6) % 12 * HOUR
        starts = [first + 12 * n * HOUR for n in range(14)]
        return [
            self._row(start, _hours(start, 0, 12), max if start.hour == 6 else min) | {"is_daytime": start.hour == 6}
            for start in starts
        ]
