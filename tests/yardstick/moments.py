"""Reads the durations and moments of a case."""

import re
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_next
from homeassistant.util import dt as dt_util

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def seconds(text: str) -> int:
    """Read "90s", "5m" or "1h30m"."""
    if not re.fullmatch(r"(\d+[smhd])+", text):
        raise ValueError(f"not a duration: {text}")
    return sum(int(n) * {"s": 1, "m": 60, "h": 3600, "d": 86400}[u] for n, u in re.findall(r"(\d+)(\D)", text))


def moment(hass: HomeAssistant, text: str) -> datetime:
    """The next "22:00", "sat 09:00", "2027-05-01 09:00", "sunset" or "sunrise-30m"."""
    now = dt_util.now()
    if sun := re.fullmatch(r"(sunrise|sunset)(?:([+-])(\w+))?", text):
        offset = timedelta(seconds=seconds(sun[3] or "0s") * (-1 if sun[2] == "-" else 1))
        return get_astral_event_next(hass, sun[1], offset=offset)
    if text[:4].isdigit():
        return datetime.fromisoformat(text).replace(tzinfo=now.tzinfo)
    day, _, clock = text.rpartition(" ")
    hour, minute = map(int, clock.split(":"))
    then = now.replace(hour=hour, minute=minute, second=0, microsecond=0)
    while then <= now or (day and then.weekday() != DAYS.index(day)):
        then += timedelta(days=1)
    return then
