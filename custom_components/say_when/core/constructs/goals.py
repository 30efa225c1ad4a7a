"""Holding a reading within a range."""

from dataclasses import replace

from ..grounding.mentions import is_place
from ..grounding.pools import Pool, for_state
from ..grounding.quantities import in_unit, measure_of
from ..grounding.scope import Scope
from ..grounding.targets import ground
from ..model.home import Thing
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Do, Ids, Level, Rule, Window
from .construct import THING, Construct, Field, Situation, declare, flag
from .levels import LOWERERS, RAISERS
from .lowering import LASTING

_BANDS = {"°C": 1, "°F": 2, "%": 5}
"""How far a reading goes back before a device stops, where one value was said. For other units it is a tenth."""


def _devices(scope: Scope, leaf: Leaf, sensor: Thing, measure: str) -> dict[bool, Ids]:
    """Return what raises a reading, under True, and what lowers it. Unless named, it is what the sensor's room has."""
    index, named = (
        scope.index,
        [own.other for own in scope.leaves if own.head == leaf.head and own.ref == leaf.ref and own.other],
    )
    switchable = index.of_kinds(kind for kind in index.by_kind if kind.command_for("on") and kind.command_for("off"))
    sides = {up: index.of_nature(*(RAISERS if up else LOWERERS).get(measure, ())) & switchable for up in (True, False)}
    if wanted := leaf.compare in ("above", "at_least", "below", "at_most") and len(leaf.amounts) == 1:
        sides = {up: found for up, found in sides.items() if up == (leaf.compare in ("above", "at_least"))}
    acting = Leaf("action", leaf.id, leaf.said, "do", verb="on")
    if leaf.other:
        found = ground(scope, acting, leaf.other, Pool((switchable,)), "other")
        cools = leaf.other.kind in LOWERERS.get(measure, ()) or (
            found and found[0] not in sides.get(True, ()) and found[0] in sides.get(False, ())
        )
        return {next(iter(sides)) if wanted else not cools: found} if found else {}
    near = {
        up: tuple(scope.visible(sorted(found & index.by_area.get(index.area_of.get(sensor.id, ""), set()))))
        for up, found in sides.items()
    }
    if not named and all(len(found) < 2 for found in near.values()) and any(near.values()):
        # A fan is no air conditioner, so it is only used where nothing else is there.
        found_near = {
            up: ids
            for up, ids in near.items()
            if ids and (up or not near.get(True) or scope.thing(ids[0]).kind.id != "fan")
        }
        scope.note(
            "optional",
            "by_room",
            "entity",
            leaf,
            "other",
            about=[i for ids in found_near.values() for i in ids],
            candidates=sorted(set().union(*sides.values())),
        )
        return found_near
    candidates = scope.visible(
        sorted(set[str]().union(*near.values()) or set[str]().union(*sides.values()) or switchable)
    )
    scope.note("critical", "with_what", "entity", leaf, "other", candidates=candidates)
    return {}


def _start(scope: Scope, things: Ids, up: bool, aim: float, measure: str) -> Do:
    """Return the step that sets a device to work. A thermostat must be set past where it is stopped."""
    thing, mode = scope.thing(things[0]), "heat" if up else "cool"
    if thing.kind.id == "climate" and measure == "temperature" and mode in thing.options:
        return Do(things, None, (("mode", mode), ("temperature", aim)))
    return Do(things, thing.kind.command_for("on"))


def _keep(scope: Scope, leaf: Leaf, situation: Situation) -> list[Rule]:
    if "either_way" in leaf.flags and len(leaf.amounts) == 2:
        middle, leeway = leaf.amounts
        leaf = replace(
            leaf, amounts=tuple(replace(middle, value=middle.value + side * leeway.value) for side in (-1, 1))
        )
    if leaf.other and not (leaf.ref and leaf.ref.named):
        # With no word for where, it is where the device is.
        place = tuple(term for term in leaf.other.terms if scope.index.is_place(term))
        leaf = replace(leaf, ref=replace(leaf.ref or Ref(), terms=place)) if place else leaf
    reading = Leaf(
        "state", leaf.id, leaf.said, "level", leaf.ref, compare="above", measure=leaf.measure, amounts=leaf.amounts
    )
    ref = leaf.ref or Ref()
    no_heat = any(amount.unit == "%" for amount in leaf.amounts) or (ref.kind == "sensor" and not is_place(scope, ref))
    reading = replace(reading, measure=measure_of(scope.index, reading) or (None if no_heat else "temperature"))
    measure, sensors = (
        str(reading.measure),
        ground(scope, reading, leaf.ref or Ref(), for_state(scope.index, reading), "ref"),
    )
    if not leaf.amounts:
        scope.note("critical", "which_range", "number", leaf, "amounts", words=leaf.said)
    if len(sensors) != 1 or not leaf.amounts:
        if sensors[1:]:
            scope.note("critical", "which", "entity", leaf, "ref", candidates=sensors)
        return []
    sensor = scope.thing(sensors[0])
    attribute = sensor.kind.readings.get(measure)
    unit = (scope.home.temperature_unit if measure == "temperature" else "%") if attribute else sensor.unit
    values = sorted(value for amount in leaf.amounts if (value := in_unit(scope.home, amount, unit)) is not None)
    if len(values) < len(leaf.amounts):
        scope.problem("cannot_tell", leaf, about=sensors)
        return []
    low, high, rules = values[0], values[-1], []
    if low == high:
        band = _BANDS.get(unit or "", abs(low) / 10)
        share = 0 if leaf.compare in ("above", "at_least") else 1 if leaf.compare in ("below", "at_most") else 1 / 2
        low, high = low - share * band, high + (1 - share) * band
        scope.note("optional", "dead_band", "choice", leaf, "band")
    devices = _devices(scope, leaf, sensor, measure)
    both = len(devices) > 1 or sum(own.head == leaf.head and own.ref == leaf.ref for own in scope.leaves) > 1
    for up, things in devices.items():
        # Two devices stop in the middle, so that neither sets the other off.
        aim = (low + high) / 2 if both else high if up else low
        begin = Level(sensors, None if up else high, low if up else None, attribute=attribute)
        end = Level(sensors, aim if up else None, None if up else aim, inclusive=True, attribute=attribute)
        checked = (begin, *situation.facts) if situation.begins else situation.facts
        rules.append(
            Rule((begin, *situation.begins), checked, (_start(scope, things, up, aim + (1 if up else -1), measure),))
        )
        stop = (Do(things, scope.thing(things[0]).kind.command_for("off")),)
        # Outside its situation, the device is someone else's to switch.
        lasting = tuple(fact for fact in situation.facts if situation.ends and isinstance(fact, (Window, *LASTING)))
        rules += [Rule((end,), lasting, stop), *([Rule(situation.ends, (), stop)] if situation.ends else [])]
    return rules


declare(
    Construct(
        "keep_within",
        "Hold a reading between two values, near one, or above or below one, by switching a device.",
        ("rules",),
        (
            replace(THING, doc="the sensor or room"),
            Field("measure", "word", slot="measure", words=tuple(RAISERS | LOWERERS)),
            Field("values", "amounts", slot="amounts"),
            Field("compare", "word", slot="compare", words=("above", "below")),
            flag("either_way", "the second value is how far the reading may stray from the first"),
            Field("by", "thing", "the device; for two, one of these for each", "other"),
        ),
        Leaf("action"),
        keeps=_keep,
        derives=True,
    )
)
