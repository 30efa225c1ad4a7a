"""The cheapest hours in templates. They are worked out afresh each quarter of an hour, so a restart loses none."""

from typing import Any

from ..model.home import Home, Thing
from ..model.outlook import SLOT, Cheapest
from .patterns import Pattern, is_same

_SOURCES = {
    "raw_today": ("state_attr('{}', 'raw_today') or []", "start", "value"),
    "prices_today": ("state_attr('{}', 'prices_today') or []", "time", "price"),
    "rates": ("state_attr('{}', 'rates') or []", "start", "value_incl_vat | default(row.value_inc_vat)"),
    "nordpool": ("prices.values() | first | default([])", "start", "price"),
    "tibber": ("prices.prices.values() | first | default([])", "start_time", "price"),
}
"""By a sensor's attribute or integration: today's rows, and the keys of a row's start and price."""
FETCHES = ("nordpool.get_prices_for_date", "tibber.get_prices")
_RANKED = Pattern(
    """{# The cheapest hours of «sensor» #}
{% set day = namespace(starts=[], prices=[], sums=[]) %}
{% for row in «rows» if today_at() + timedelta(seconds=«start») <= as_datetime(row.«time») < today_at() + timedelta(seconds=«end») %}
  {% set day.starts = day.starts + [as_timestamp(row.«time»)] %}
  {% set day.prices = day.prices + [row.«price» | float(9999)] %}
{% endfor %}
{% set slot = day.starts[1] - day.starts[0] if day.starts | count > 1 else 3600 %}
{% set needed = («seconds» / slot) | round(0, 'ceil') | int %}
«chosen»
{% set cheap = chosen | select('le', as_timestamp(now())) | select('gt', as_timestamp(now()) - slot) | list != [] %}
«answer»"""  # noqa: E501
)
_ANY = "{% set chosen = (zip(day.prices, day.starts) | sort | map('last') | list)[:needed] %}"
_IN_A_ROW = """{% for first in range(day.prices | count - needed + 1) %}
  {% set day.sums = day.sums + [day.prices[first:first + needed] | sum] %}
{% endfor %}
{% set chosen = day.starts[day.sums.index(day.sums | min) if day.sums else 0:][:needed] %}"""
_WAS = (
    f"{{% set then = as_timestamp(now()) - {SLOT} %}}\n"
    "{% set was = chosen | select('le', then) | select('gt', then - slot) | list != [] %}\n"
)
_ANSWERS = {
    "": "{{ cheap }}",
    "begin": _WAS + "{{ cheap and not was }}",
    "end": _WAS + "{{ cheap if (now().hour, now().minute) == (23, 59) else was and not cheap }}",
}


def source_of(thing: Thing) -> str | None:
    """Return where a sensor has the day's prices, if anywhere."""
    return next((source for source in _SOURCES if source in thing.can), None)


def fetch(home: Home, sensor: str) -> dict[str, Any] | None:
    """Return the action that fetches a sensor's prices, unless it holds them itself."""
    thing = home.things[sensor]
    if source_of(thing) == "nordpool":
        entry, *areas = thing.handles
        data = {"config_entry": entry, "date": "{{ now().date() }}"} | ({"areas": areas} if areas else {})
        return {"action": FETCHES[0], "data": data, "response_variable": "prices"}
    return {"action": FETCHES[1], "response_variable": "prices"} if source_of(thing) == "tibber" else None


def is_cheapest(home: Home, fact: Cheapest) -> str:
    """Return the template for the cheapest hours' being under way, or for their edge."""
    rows, time, price = _SOURCES[source_of(home.things[fact.sensor]) or "raw_today"]
    answer = _ANSWERS[fact.edge]
    return _RANKED.filled(
        sensor=fact.sensor, rows=f"({rows.format(fact.sensor)})", time=time, price=price, start=fact.start,
        end=fact.end, seconds=fact.seconds, chosen=_IN_A_ROW if fact.together else _ANY, answer=answer,
    )  # fmt: skip


def cheapest_in(home: Home, text: object) -> Cheapest | None:
    """Return the hours that a template is about, if it is written as here."""
    found = _RANKED.read(text)
    if not found or found["sensor"] not in home.things:
        return None
    seconds, start, end = (int(found[key]) if found[key].isdecimal() else 0 for key in ("seconds", "start", "end"))
    each = (Cheapest(found["sensor"], seconds, start, end, row, edge) for row in (False, True) for edge in _ANSWERS)
    return next((fact for fact in each if is_same(is_cheapest(home, fact), text)), None)
