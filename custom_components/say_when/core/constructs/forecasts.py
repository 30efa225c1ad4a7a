"""The weather to come."""

from ..grounding.quantities import in_unit, measure_of
from ..grounding.scope import Scope
from ..model.kinds import kinds
from ..model.meaning import Leaf
from ..model.outlook import MEASURES, Forecast, rows_for
from ..model.plan import At, Every, Trigger, clock_at, negate
from ..model.values import DAY, HOUR, Amount
from .construct import NEGATED, WHEN_OR_IF, Construct, Field, Sense, declare

_FREEZING = Amount(0, "°C")
_SOON = 12
"""The hours ahead that count where none were said."""
_LOOKED_AT = {"today": 7 * HOUR, "tonight": 18 * HOUR, "tomorrow": 18 * HOUR}


def _bounded(scope: Scope, leaf: Leaf, weather: str, rows: str, span: str | int) -> Forecast | None:
    amount = leaf.amounts[0] if leaf.amounts else _FREEZING if leaf.verb == "frost" else None
    measure = "temperature" if leaf.verb == "frost" else measure_of(scope.index, leaf) or "temperature"
    if leaf.verb not in (None, "frost") and amount:
        measure = "chance" if amount.unit in (None, "%") else "precipitation"
    if measure not in MEASURES or leaf.compare in ("between", "outside", "exactly"):
        scope.problem("cannot_tell", leaf, about=(weather,))
        return None
    below = leaf.compare in ("below", "at_most") or leaf.verb == "frost"
    unit = (
        scope.home.temperature_unit
        if measure == "temperature"
        else scope.thing(weather).unit
        if measure == "wind_speed"
        else None
    )
    if amount is None or (value := in_unit(scope.home, amount, unit)) is None:
        scope.note("critical", "how_below" if below else "how_above", "number", leaf, "amounts", words=leaf.said)
        return None
    # A forecast's bounds are inclusive, and it gives a tenth at the finest.
    value = round(value + {"above": 0.01, "below": -0.01}.get(leaf.compare or "", 0), 2)
    return Forecast(weather, rows, span, measure, *((None, value) if below else (value, None)))


def _looked_at(scope: Scope, leaf: Leaf, span: str | int) -> Trigger:
    """Return when a forecast is looked at, where nothing else sets a rule off: once for each stretch that it covers."""
    if said := leaf.get("looked_at"):
        return At(said)
    part = "morning" if span == "today" else "evening"
    scope.note("optional", "when_to_look", "time", leaf, "looked_at", words=leaf.said, detail=part)
    if isinstance(span, str):
        return clock_at(_LOOKED_AT[span])
    return Every(HOUR * max(hours for hours in range(1, min(span, 12) + 1) if DAY % (hours * HOUR) == 0))


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    unsaid = "tonight" if leaf.verb == "frost" else _SOON if "checked" in leaf.flags else "today"
    span = leaf.get("span") or (
        max(round(leaf.duration / HOUR), 1) if (leaf.duration or 0) > 0 and leaf.duration else unsaid
    )
    stations = scope.visible(scope.index.of_domain("weather"))
    weather, rows = next(((i, own) for i in stations if (own := rows_for(scope.thing(i).can, span))), ("", ""))
    if not weather:
        scope.problem("no_forecast", leaf)
        return Sense()
    if leaf.verb in kinds()["weather"].states and not leaf.amounts:
        fact: Forecast | None = Forecast(weather, rows, span, str(leaf.verb))
    else:
        fact = _bounded(scope, leaf, weather, rows, span)
    if fact is None:
        return Sense()
    check = negate(fact) if leaf.negated else fact
    return (
        Sense((), check) if "checked" in leaf.flags else Sense((_looked_at(scope, leaf, span),), check, True, (check,))
    )


declare(
    Construct(
        "forecast",
        "Weather that is to come, or a reading that is forecast. With a percentage, rain is its chance.",
        WHEN_OR_IF,
        (
            Field(
                "is_", "word", slot="verb", words=("rain", "snow", "sunny", "cloudy", "fog", "storm", "hail", "frost")
            ),
            Field("measure", "word", slot="measure", words=("temperature", "wind_speed", "humidity", "uv")),
            Field("compare", "word", slot="compare", words=("above", "below", "at_least", "at_most")),
            Field("values", "amounts", slot="amounts"),
            Field("span", "word", words=tuple(_LOOKED_AT)),
            Field("within", "duration", "in place of `span`", "duration"),
            Field("looked_at", "time", "only ever repeat what the draft has"),
            NEGATED,
        ),
        Leaf("state"),
        sense=_sense,
        derives=True,
    )
)
