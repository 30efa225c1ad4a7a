"""Forecasts in templates. Home Assistant gives one only to an action, so it is fetched before it is looked at."""

from itertools import product
from typing import Any

from ..model.home import Home
from ..model.kinds import kinds
from ..model.outlook import MEASURES, Forecast
from .patterns import Pattern, is_same

FETCH = "weather.get_forecasts"
_ANY_ROW = Pattern(
    """{% for row in «rows»_forecast['«weather»'].forecast if («span») and («test») %}
{{ true if loop.first }}
{% endfor %}"""
)
_TIME = "as_local(as_datetime(row.datetime))"
_HOURS = Pattern(_TIME + " <= now() + timedelta(hours=«hours»)")
_DAYS = Pattern(_TIME + ".date() <= (now() + timedelta(hours=«hours»)).date()")
_BOUND = Pattern("«value» | float(«none») «side» «limit»")
_FAR = 9999


def fetch(weather: str, rows: str) -> dict[str, Any]:
    """Return the action that fetches a forecast."""
    target = {"entity_id": weather}
    return {"action": FETCH, "target": target, "data": {"type": rows}, "response_variable": f"{rows}_forecast"}


def _span(fact: Forecast) -> str:
    if isinstance(fact.span, int):
        return (_DAYS if fact.rows == "daily" else _HOURS).filled(hours=fact.span)
    if fact.span == "tonight" and fact.rows != "daily":
        morning = "08:00" if fact.rows == "hourly" else "05:00"
        return f"today_at('17:00') <= {_TIME} <= today_at('{morning}') + timedelta(days=1)"
    # A day's low is that of its small hours.
    later = fact.span == "tomorrow" or (fact.span == "tonight" and fact.below is not None)
    return f"{_TIME}.date() == {'(now() + timedelta(days=1))' if later else 'now()'}.date()"


def _test(fact: Forecast) -> str:
    if fact.subject not in MEASURES:
        return f"row.condition in {list(kinds()['weather'].states[fact.subject].values)}"
    value = f"row.get('{MEASURES[fact.subject]}')"
    if fact.above is not None:
        return _BOUND.filled(value=value, none=-_FAR, side=">=", limit=f"{fact.above:g}")
    value = "row.get('templow', row.get('temperature'))" if fact.subject == "temperature" else value
    return _BOUND.filled(value=value, none=_FAR, side="<=", limit=f"{fact.below:g}")


def is_forecast(fact: Forecast) -> str:
    """Return the template for a forecast's holding."""
    return _ANY_ROW.filled(rows=fact.rows, weather=fact.weather, span=_span(fact), test=_test(fact))


def forecast_in(home: Home, text: object) -> Forecast | None:
    """Return the forecast that a template is about, if it is written as here."""
    if not (found := _ANY_ROW.read(text)) or found["weather"] not in home.things:
        return None
    hours, bound = _DAYS.read(found["span"]) or _HOURS.read(found["span"]), _BOUND.read(found["test"])
    spans: list[str | int] = (
        [int(hours["hours"])] if hours and hours["hours"].isdecimal() else ["today", "tonight", "tomorrow"]
    )
    limit = float(bound["limit"]) if bound else None
    sides = [(limit, None), (None, limit)] if bound else [(None, None)]
    subjects = MEASURES if bound else kinds()["weather"].states
    each = (
        Forecast(found["weather"], found["rows"], span, subject, *side)
        for span, subject, side in product(spans, subjects, sides)
    )
    return next((fact for fact in each if is_same(is_forecast(fact), text)), None)
