"""The sun's height and direction."""

import re

from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import Level
from .construct import NEGATED, WHEN_OR_IF, Construct, Field, Sense, declare
from .levels import COMPARISONS
from .states import sense_of

_EIGHTH = 45


def _facing(scope: Scope, leaf: Leaf) -> tuple[float, float] | None:
    """Return the azimuths between which the sun is in a named direction. "South-west" is narrower than "west"."""
    said = re.sub(r"[\W_]", "", (leaf.option or "").lower())
    fitting = [(len(name), n) for n, name in enumerate(scope.index.pack.entry("bearings")) if name in said]
    if not fitting:
        return None
    eighths = max(fitting)[1]
    half = _EIGHTH / (1 + eighths % 2)
    return (eighths * _EIGHTH - half) % 360, eighths * _EIGHTH + half


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    suns, values = tuple(scope.index.of_domain("sun")), sorted(amount.value for amount in leaf.amounts)
    compare, measure = leaf.compare, leaf.measure or "elevation"
    if not values and (facing := _facing(scope, leaf)):
        values, compare, measure = sorted(facing), "between" if facing[0] < facing[1] else "outside", "azimuth"
    if not suns:
        scope.problem("no_sun", leaf)
    elif not values or not -90 <= values[0] <= values[-1] <= (90 if measure == "elevation" else 360):
        scope.note("critical", f"which_{measure}", "number", leaf, "amounts", words=leaf.said)
    else:
        above, below = compare not in ("below", "at_most"), compare in ("below", "at_most", "between", "outside")
        outside = (compare == "outside") != leaf.negated
        level = Level(suns, values[0] if above else None, values[-1] if below else None, False, measure, outside)
        return sense_of([level], "moment" in leaf.flags)
    return Sense()


declare(
    Construct(
        "sun_position",
        "The sun's height or direction, in degrees. Below the horizon is negative.",
        WHEN_OR_IF,
        (
            Field("measure", "word", slot="measure", words=("elevation", "azimuth")),
            Field("compare", "word", slot="compare", words=COMPARISONS),
            Field("values", "amounts", slot="amounts"),
            Field("facing", "text", "a direction by name, in place of values", "option"),
            NEGATED,
        ),
        Leaf("state"),
        sense=_sense,
        derives=True,
    )
)
