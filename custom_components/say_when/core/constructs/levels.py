"""Readings: above or below a value, or another reading."""

from dataclasses import replace

from ..grounding.pools import pool_of
from ..grounding.quantities import difference_in, in_unit, measure_of
from ..grounding.scope import Scope
from ..grounding.statuses import may_be_about_status
from ..grounding.targets import about_daylight, ground, things_of
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Exceeds, Is, Level, Swing, Window, jointly
from ..model.values import SUNRISE, SUNSET, VAGUE, Amount
from .construct import HELD, NEGATED, THING, WHEN_OR_IF, Construct, Field, Sense, declare, flag
from .states import device_sense, held_for, sense_of
from .weather import weather_sense

LOW_BATTERY = 20
_QUICKLY = 300
# What raises each measure, and what lowers it.
RAISERS = {
    "temperature": {"heating", "heater", "blanket", "fireplace"},
    "humidity": {"humidifier"},
    "battery": {"ev_charger", "switch"},
    "moisture": {"sprinkler"},
    "illuminance": {"light", "lamp"},
}
LOWERERS = {
    "temperature": {"cooling", "fan"},
    "humidity": {"dehumidifier", "fan", "extractor"},
    "carbon_dioxide": {"extractor"},
}


def _darkness(scope: Scope, leaf: Leaf) -> Sense:
    dark = (leaf.compare == "below") != leaf.negated
    scope.note("optional", "dark" if dark else "daylight", "choice", leaf, "dark")
    return sense_of([Window(SUNSET, SUNRISE) if dark else Window(SUNRISE, SUNSET)], "moment" in leaf.flags)


def _direction(scope: Scope, leaf: Leaf, measure: str | None) -> str:
    """Return from which side a value is reached, by what is then done."""
    first = next((c for c in scope.leaves if c.compare in ("above", "below") and c.amounts), None)
    if first is not None and first.id < leaf.id and not (leaf.ref and leaf.ref.named and leaf.ref != first.ref):
        # "On above 60 and off at 50": the second value is reached on the way back.
        step = leaf.amounts[0].value - first.amounts[0].value
        return "at_most" if step < 0 or (step == 0 and first.compare == "above") else "at_least"
    actions = [other for other in scope.leaves if other.role == "action"]
    action = min(actions, key=lambda other: abs(other.id - leaf.id - 0.1), default=None)
    named = {term.concept for other in actions if other.ref for term in other.ref.terms} | {
        other.hint for other in actions
    }
    raises, lowers = RAISERS.get(measure or "", set()), LOWERERS.get(measure or "", set())
    stops = (action is not None and action.verb in ("off", "stop", "close")) != ("until" in leaf.flags)
    if not named.isdisjoint(raises):
        return "at_least" if stops else "at_most"
    if not named.isdisjoint(lowers):
        return "at_most" if stops else "at_least"
    value = leaf.amounts[0].value
    low = (measure in ("battery", "moisture") and value < 50) or (
        measure == "temperature" and value <= (35 if scope.home.temperature_unit == "°F" and value > 31 else 3)
    )
    return "at_most" if low else "at_least"


_ASKING = {
    "above": "how_above", "at_least": "how_above", "below": "how_below", "at_most": "how_below",
    "between": "which_range", "outside": "which_range",
}  # fmt: skip


def _level(scope: Scope, leaf: Leaf) -> Sense:
    things, measure = things_of(scope, leaf), measure_of(scope.index, leaf)
    if things and all(may_be_about_status(leaf, scope.thing(entity_id)) for entity_id in things):
        return device_sense(scope, leaf)
    held, amounts = held_for(scope, leaf, things), leaf.amounts
    moment = "moment" in leaf.flags or bool(held)
    if things and all(scope.thing(entity_id).kind.id == "low_battery" for entity_id in things):
        return sense_of([Is(things, "on", held=held)], moment)
    if not amounts and measure == "battery" and leaf.compare == "below":
        amounts = (Amount(LOW_BATTERY, "%"),)
        scope.note("important", "low_battery", "number", leaf, "amounts", about=things, detail=str(LOW_BATTERY))
    if not amounts:
        scope.count("plan_gap", leaf)
        code = _ASKING.get(leaf.compare or "", "how_much")
        scope.note("critical", code, "number", leaf, "amounts", words=leaf.said, about=things)
        return Sense(moment=moment)
    compare = _direction(scope, leaf, measure) if leaf.compare == "reach" else leaf.compare
    alike: dict[Level, list[str]] = {}
    for thing in map(scope.thing, things):
        attribute = thing.kind.readings.get(measure or "")
        unit = (scope.home.temperature_unit if "temperature" in attribute else None) if attribute else thing.unit
        values = sorted(v for amount in amounts if (v := in_unit(scope.home, amount, unit)) is not None)
        if len(values) < len(amounts) or (unit == "%" and not 0 <= values[-1] <= 100):
            scope.count("plan_problem", leaf)
            scope.note(
                "critical",
                "odd_number",
                "number",
                leaf,
                "amounts",
                words=leaf.said,
                about=(thing.id,),
                detail=unit or "",
            )
            return Sense(moment=moment)
        level = Level(
            (),
            above=None if compare in ("below", "at_most") else values[0],
            below=None if compare in ("above", "at_least") else values[-1],
            inclusive=compare not in ("above", "below"),
            attribute=attribute,
            negated=(compare == "outside") != leaf.negated,
            held=held,
        )
        alike.setdefault(level, []).append(thing.id)
    if leaf.ref and leaf.ref.quantity == "all" and len(things) > 1:
        each = tuple(replace(level, things=(entity_id,)) for level, ids in alike.items() for entity_id in ids)
        return Sense(each, jointly(each), moment, each)
    return sense_of([replace(level, things=tuple(ids)) for level, ids in alike.items()], moment)


def _margin(scope: Scope, leaf: Leaf, unit: str | None) -> float:
    """Return by how much one reading must exceed another, in their unit."""
    if not leaf.amounts:
        if "by_some" in leaf.flags:
            scope.note("critical", "by_how_much", "number", leaf, "amounts", words=leaf.said)
        return 0
    if (margin := difference_in(scope.home, leaf.amounts[0], unit)) is None:
        scope.problem("cannot_tell", leaf, about=things_of(scope, leaf))
    return margin or 0


def _swing(scope: Scope, leaf: Leaf) -> Sense:
    """Return a rise or a fall by some amount within some time."""
    things = things_of(scope, leaf)
    if not leaf.amounts:
        scope.note("critical", "by_how_much", "number", leaf, "amounts", words=leaf.said)
    if (within := leaf.duration or VAGUE) == VAGUE:
        within = _QUICKLY
        scope.note("optional", "how_fast", "duration", leaf, "duration", words=leaf.said)
    if unable := [entity_id for entity_id in things if scope.thing(entity_id).kind.readings]:
        scope.problem("cannot_tell", leaf, about=unable[:1])
    sign = -1 if leaf.compare in ("below", "at_most") else 1
    each = (Swing((i,), sign * abs(_margin(scope, leaf, scope.thing(i).unit)), within) for i in things)
    return Sense(tuple(each), moment=True)


def _versus(scope: Scope, leaf: Leaf, other: Ref) -> Sense:
    first = things_of(scope, leaf)
    second = ground(scope, leaf, other, pool_of(scope.index, leaf), "other")
    if len(first) != 1 or len(second) != 1:
        return Sense()
    if (
        first == second
        or any(scope.thing(ids[0]).kind.readings for ids in (first, second))
        or scope.thing(first[0]).unit != scope.thing(second[0]).unit
    ):
        scope.problem("cannot_tell", leaf, about=first)
        return Sense()
    higher, lower = (first[0], second[0]) if leaf.compare in ("above", "at_least") else (second[0], first[0])
    margin = _margin(scope, leaf, scope.thing(higher).unit)
    fact = Exceeds(higher, lower, margin, leaf.negated, held_for(scope, leaf, first))
    return sense_of([fact], "moment" in leaf.flags)


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    if "or_setpoint" in leaf.flags:
        scope.note("critical", "which_reading", "choice", leaf, "measure", choices=("setpoint", "temperature"))
        return Sense()
    if "by" in leaf.flags:
        return _swing(scope, leaf)
    if leaf.other is not None:
        return _versus(scope, leaf, leaf.other)
    if about_daylight(scope, leaf):
        return _darkness(scope, leaf)
    gauges = scope.index.of_nature("wind_speed") - scope.index.of_nature("weather")
    if not leaf.amounts and leaf.measure == "wind_speed" and not gauges:
        return weather_sense(scope, replace(leaf, verb="windy", ref=None))
    return _level(scope, leaf)


COMPARISONS = ("above", "below", "at_least", "at_most", "between", "outside", "exactly", "reach")
_MEASURES = (
    "temperature", "setpoint", "humidity", "moisture", "illuminance", "battery", "power", "energy", "production",
    "price", "carbon_monoxide", "carbon_dioxide", "pm25", "air", "volatile_organic_compounds", "wind_speed",
    "pressure", "uv",
)  # fmt: skip
declare(
    Construct(
        "level",
        'A reading. With no values they are asked for. "Dark" is illuminance below, and "light" above, with no values. '
        "For `air`, worse is above.",
        WHEN_OR_IF,
        (
            Field("compare", "word", "reach: when the side is not said", "compare", words=COMPARISONS, required=True),
            Field("measure", "word", slot="measure", words=_MEASURES),
            replace(THING, doc="the sensor, device or room, if any is named"),
            Field("values", "amounts", slot="amounts"),
            Field("than", "thing", "another reading; `values` is then the difference", "other"),
            flag("or_setpoint", '"the thermostat goes above 75" may mean what it is set to, or what it reads'),
            flag("by_some", "it must differ from `than` by an amount that they have not given"),
            HELD,
            NEGATED,
            flag("by", "`values` is a rise (above) or a fall (below), and `held` the time within which"),
        ),
        Leaf("state"),
        sense=_sense,
    )
)
