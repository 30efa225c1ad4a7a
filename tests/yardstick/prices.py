"""Electricity prices, in the shapes that five integrations give them. A home has one market behind all of them."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

import probatio
from devices import Device
from homeassistant import core
from homeassistant.components import sensor
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_point_in_time
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.util import dt as dt_util

DAY = timedelta(days=1)
LEVELS = {"cheap": 0.1, "dear": 0.6}
USUAL = 0.3
PUBLISHED_AT = 13
AREA = "NL"
type Slot = tuple[datetime, datetime, float]


@dataclass
class Market:
    spans: dict[tuple[date | None, str], str] = field(default_factory=lambda: {(None, "cheap"): "02:00-05:00"})
    """The hours at each level, on one date or on all others."""
    sensors: list[Any] = field(default_factory=list)

    def _price(self, start: datetime) -> float:
        clock, level = f"{start:%H:%M}", USUAL
        for name, price in LEVELS.items():
            spans = self.spans.get((start.date(), name), self.spans.get((None, name), "none"))
            for first, end in (span.strip().split("-") for span in spans.split("+") if span != "none"):
                if first <= clock < end if first < end else not end <= clock < first:
                    level = price
        # It rises a little through the day, so that no two prices tie.
        return round(level + (start.hour * 60 + start.minute) / 150_000, 4)

    def slots(self, day: date, minutes: int) -> list[Slot]:
        """A day's prices, or none if they are not out yet."""
        now, step = dt_util.now(), timedelta(minutes=minutes)
        if day > now.date() + DAY * (now.hour >= PUBLISHED_AT):
            return []
        first, end = (dt_util.as_utc(dt_util.start_of_local_day(d)) for d in (day, day + DAY))
        edges = [dt_util.as_local(first + n * step) for n in range((end - first) // step + 1)]
        return [(edges[n], edges[n + 1], self._price(edges[n])) for n in range(len(edges) - 1)]


class Price(Device, sensor.SensorEntity):
    """Its state is the price now. A value that is put lasts until the next price begins."""

    observed = False
    initial = str(USUAL)

    def equip(self) -> None:
        self.write(native_unit_of_measurement=self.spec["unit"])
        self.minutes = self.spec.get("minutes", 60)

    def attributes_for(self, value: str) -> dict[str, Any]:
        return {"native_value": float(value)}

    async def async_added_to_hass(self) -> None:
        self.market = self.hass.data.setdefault(__name__, Market())
        self.market.sensors.append(self)
        if self.spec["prices"] == "nordpool":
            self._offer_nordpool()
        elif self.spec["prices"] == "tibber":
            self._offer_tibber()
        self._tick(dt_util.now())

    def adjust(self, setting: str, value: str) -> None:
        """Set the hours that are "cheap" or "dear": every day, or as in "tomorrow.cheap"."""
        day, _, level = setting.rpartition(".")
        if level not in LEVELS:
            raise ValueError(f"prices are cheap or dear, not {level}")
        on = dt_util.now().date() + DAY * ["today", "tomorrow"].index(day) if day else None
        self.market.spans[on, level] = value
        for price in self.market.sensors:
            price.publish()

    @core.callback
    def _tick(self, _: datetime) -> None:
        async_track_point_in_time(self.hass, core.HassJob(self._tick, cancel_on_shutdown=True), self.publish())

    def publish(self) -> datetime:
        """Show the present price and those that are known; return when the next one begins."""
        now = dt_util.now()
        today, tomorrow = (self.market.slots(now.date() + n * DAY, self.minutes) for n in (0, 1))
        _, end, price = next(slot for slot in today if slot[1].timestamp() > now.timestamp())
        self.write(native_value=price, extra_state_attributes=self._attributes(today, tomorrow))
        return end

    def _attributes(self, today: list[Slot], tomorrow: list[Slot]) -> dict[str, Any]:
        days = {"today": today, "tomorrow": tomorrow}
        match self.spec["prices"]:
            case "raw_today":
                raw = {f"raw_{d}": [{"start": s, "end": e, "value": p} for s, e, p in rows] for d, rows in days.items()}
                return (
                    raw | {d: [p for _, _, p in rows] for d, rows in days.items()} | {"tomorrow_valid": bool(tomorrow)}
                )
            case "prices_today":
                return {f"prices_{d}": [{"time": str(s), "price": p} for s, _, p in rows] for d, rows in days.items()}
            case "rates":
                return {"rates": [{"start": s, "end": e, "value_incl_vat": p} for s, e, p in today + tomorrow]}
            case "nordpool" | "tibber":
                return {}
        raise ValueError(f"no such shape of prices: {self.spec['prices']}")

    def _offer_nordpool(self) -> None:
        @core.callback
        def prices(call: core.ServiceCall) -> dict[str, Any]:
            entry = async_get_config_entry(self.hass, "nordpool", call.data["config_entry"])
            rows = [
                {
                    "start": dt_util.as_utc(s).isoformat(),
                    "end": dt_util.as_utc(e).isoformat(),
                    "price": round(p * 1e3, 2),
                }
                for s, e, p in self.market.slots(call.data["date"], call.data.get("resolution", self.minutes))
            ]
            return {area.upper(): rows for area in call.data.get("areas") or entry.data["areas"]}

        fields = {
            probatio.Required("config_entry"): cv.string,
            probatio.Required("date"): cv.date,
            probatio.Optional("areas"): probatio.All(cv.ensure_list, [cv.string]),
            probatio.Optional("currency"): cv.string,
        }
        indices = fields | {
            probatio.Optional("resolution", default=60): probatio.All(probatio.Coerce(int), probatio.In((15, 30, 60)))
        }
        for action, schema in (("get_prices_for_date", fields), ("get_price_indices_for_date", indices)):
            self.hass.services.async_register(
                "nordpool", action, prices, probatio.Schema(schema), core.SupportsResponse.ONLY
            )

    def _offer_tibber(self) -> None:
        @core.callback
        def prices(call: core.ServiceCall) -> dict[str, Any]:
            midnight = dt_util.start_of_local_day()
            start, end = (
                dt_util.as_local(dt_util.parse_datetime(call.data[key], raise_on_error=True))
                if key in call.data
                else at
                for key, at in (("start", midnight), ("end", midnight + DAY))
            )
            end = end if start < end else start + DAY
            known = (slot for n in (0, 1) for slot in self.market.slots(midnight.date() + n * DAY, self.minutes))
            rows = [
                {"start_time": s.isoformat(timespec="milliseconds"), "price": p}
                for s, _, p in known
                if start <= s < end
            ]
            return {"prices": {self.spec.get("device", "Home"): rows}}

        schema = probatio.Schema({probatio.Optional("start"): str, probatio.Optional("end"): str})
        self.hass.services.async_register("tibber", "get_prices", prices, schema, core.SupportsResponse.ONLY)
