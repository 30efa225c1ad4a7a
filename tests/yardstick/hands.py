"""The left of the arrow: what people and the world do."""

import re
from collections.abc import Callable
from typing import Any

import zigbee_stick
from configuration import HELPERS, stable_id
from home import Home
from homeassistant.core import Context
from homeassistant.util import dt as dt_util
from kinds import domain_of
from mismatch import Mismatch
from moments import moment, seconds
from values import hue_of
from watch import Watch

TAP = re.compile(r'tap (\S+) (\d+|yes|no|"[^"]*")((?: earlier)*)')
FOREIGN_TAP = re.compile(r'tap (\S+) foreign(?: "(.+)")?')
SUN = re.compile(r"at (elevation|azimuth) ?([<>]) ?(-?[\d.]+)")
TIMER = {"active": "start", "paused": "pause", "idle": "cancel", "finished": "finish"}
# For a domain's setting, what to write to the device.
SETTINGS: dict[str, Callable[[str], dict[str, Any]]] = {
    "light.brightness": lambda v: {"is_on": True, "brightness": round(float(v) * 2.55)},
    "light.kelvin": lambda v: {"is_on": True, "color_mode": "color_temp", "color_temp_kelvin": int(v)},
    "light.color": lambda v: {"is_on": True, "color_mode": "hs", "hs_color": hue_of(v)},
    "climate.temperature": lambda v: {"target_temperature": float(v)},
    "climate.current": lambda v: {"current_temperature": float(v)},
    "climate.preset": lambda v: {"preset_mode": v},
    "humidifier.humidity": lambda v: {"target_humidity": int(v)},
    "cover.position": lambda v: {"is_closed": int(v) == 0, "current_cover_position": int(v)},
    "fan.speed": lambda v: {"percentage": int(v)},
    "media_player.volume": lambda v: {"volume_level": float(v) / 100},
    "media_player.muted": lambda v: {"is_volume_muted": v == "true"},
    "media_player.source": lambda v: {"source": v},
    "weather.temperature": lambda v: {"native_temperature": float(v)},
    "weather.humidity": lambda v: {"humidity": float(v)},
}


def _helper_action(domain: str, value: str) -> tuple[str, dict[str, Any]]:
    match domain:
        case "input_boolean" | "automation":
            return f"turn_{value}", {}
        case "input_select":
            return "select_option", {"option": value}
        case "input_datetime":
            return "set_datetime", {"time": value}
        case "timer":
            return (TIMER[value], {}) if value in TIMER else ("start", {"duration": seconds(value)})
    return "set_value", {"value": value}


class Hands:
    def __init__(self, home: Home, watch: Watch) -> None:
        self.home, self.hass, self.watch = home, home.hass, watch

    async def step(self, text: str) -> None:
        verb, _, rest = text.partition(" ")
        if verb == "wait":
            await self.hass.loop.wind(seconds(rest))
        elif sun := SUN.fullmatch(text):
            await self._await_sun(sun[1], 1 if sun[2] == ">" else -1, float(sun[3]))
        elif verb == "at":
            await self.hass.loop.wind((moment(self.hass, rest) - dt_util.now()).total_seconds())
        elif verb == "add":
            await self.home.add_later(rest)
        elif verb == "activate":
            await self._activate(rest)
        elif tap := FOREIGN_TAP.fullmatch(text):
            self.home.inboxes[tap[1]].send_back(tap[2] or "SOMETHING_ELSE")
        elif tap := TAP.fullmatch(text):
            self.home.inboxes[tap[1]].tap(tap[2], len(tap[3].split()))
        elif text:
            subject, value = map(str.strip, text.split("="))
            domain, name, *setting = subject.split(".")
            # A context of its own: an entity would otherwise keep an automation's for five seconds.
            self.watch.hand = Context()
            try:
                await self._put(f"{domain}.{name}", ".".join(setting), value)
            finally:
                self.watch.hand = None

    async def _await_sun(self, attribute: str, sign: int, limit: float) -> None:
        """Pass time until `sun.sun` next crosses the limit."""
        was_past = True
        for _ in range(25 * 60):
            past = (self.hass.states.get("sun.sun").attributes[attribute] - limit) * sign > 0
            if past and not was_past:
                return
            was_past = past
            await self.hass.loop.wind(60)
        raise ValueError(f"the sun's {attribute} does not cross {limit} within a day")

    async def _activate(self, entity_id: str) -> None:
        self.home.state_of(entity_id)
        context = Context(user_id=self.home.owner_id)
        await self.hass.services.async_call(domain_of(entity_id), "turn_on", {"entity_id": entity_id}, False, context)
        await self.hass.loop.settle()
        own = [h for h in self.home.happened if (h.verb, h.subject) == ("runs", entity_id)]
        if own:
            self.home.happened.remove(own[-1])

    async def _put(self, entity_id: str, setting: str, value: str) -> None:
        domain, context = domain_of(entity_id), self.watch.hand
        if entity_id in self.home.spec.get("remotes", ()):
            zigbee_stick.press(self.hass, stable_id(entity_id), value)
            return
        state = self.home.state_of(entity_id)
        if domain == "person":
            self.home.tracker(entity_id).put(self.home.place(value))
        elif domain == "schedule":
            self.hass.states.async_set(entity_id, value, state.attributes, context=context)
        elif domain in (*HELPERS, "automation"):
            action, data = _helper_action(domain, value)
            await self.hass.services.async_call(domain, action, {"entity_id": entity_id, **data}, True, context)
        elif device := self.home.devices.get(entity_id):
            device.async_set_context(context)
            if not setting:
                device.put(value)
            elif attributes := SETTINGS.get(f"{domain}.{setting}"):
                device.write(**attributes(value))
            else:
                device.adjust(setting, value)
        elif members := self.home.spec["entities"].get(entity_id, {}).get("members"):
            for member in members:
                await self._put(member, setting, value)
        else:
            raise Mismatch(f"{entity_id} cannot be set")
