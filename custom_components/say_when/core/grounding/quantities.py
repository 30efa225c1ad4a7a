"""Units: what a number measures, and its value in a thing's own unit."""

from ..model.home import Home, Thing
from ..model.meaning import Leaf
from ..model.values import Amount
from ..tagging.index import Index

_MEASURES = {
    "°": "temperature", "°C": "temperature", "°F": "temperature", "W": "power", "kW": "power", "lx": "illuminance",
    "mph": "wind_speed", "km/h": "wind_speed", "m/s": "wind_speed", "kn": "wind_speed",
    "cent": "price", "money": "price",
}  # fmt: skip
_SMALL_COINS = ("p", "c", "ct", "¢", "cent", "cents", "gbx", "øre", "öre")


def measured_by(amount: Amount) -> str | None:
    """Return what an amount's unit measures, if that is only one thing."""
    return _MEASURES.get(amount.unit or "")


def measure_of(index: Index, leaf: Leaf) -> str | None:
    """Return what a leaf's number measures, by its words or else by its unit."""
    if leaf.measure == "setpoint":
        return leaf.measure
    named = [t.concept for t in (leaf.ref.terms if leaf.ref else ()) if t.concept in index.pack.groups["measures"]]
    by_unit = next(filter(None, map(measured_by, leaf.amounts)), None)
    return by_unit or (named[-1] if named else leaf.measure)


def in_unit(home: Home, amount: Amount, unit: str | None) -> float | None:
    """Return an amount in a thing's unit, or None if it is another kind of quantity."""
    if amount.unit is None or unit is None or amount.unit == unit:
        return amount.value
    if amount.unit == "°":
        return amount.value if unit.startswith("°") else None
    if amount.unit in ("cent", "money"):
        if "/" not in unit and unit.isalpha() and len(unit) != 3:
            return None
        small = unit.partition("/")[0].strip().casefold() in _SMALL_COINS
        return round(amount.value * (100 if small else 1) / (100 if amount.unit == "cent" else 1), 6)
    converted = home.convert(amount.value, amount.unit, unit)
    return None if converted is None else round(converted, 2)


def difference_in(home: Home, amount: Amount, unit: str | None) -> float | None:
    """Return an amount that is a step from one reading to another, in a thing's unit."""
    top, zero = (in_unit(home, Amount(value, amount.unit), unit) for value in (amount.value, 0))
    return None if top is None or zero is None else round(top - zero, 2)


def suits(home: Home, amount: Amount, thing: Thing) -> bool:
    """Return whether a sensor's reading can be compared with an amount."""
    if amount.unit is not None and thing.unit is None:
        return thing.device_class is None
    return in_unit(home, amount, thing.unit) is not None
