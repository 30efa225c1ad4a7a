"""The cheapest hours of a price."""

from ..grounding.scope import Scope
from ..grounding.targets import one_of
from ..model.meaning import Leaf
from ..model.outlook import PRICE_SOURCES, Cheapest
from ..model.plan import negate
from ..model.values import DAY, HOUR, Clock
from .construct import NEGATED, THING, WHEN_OR_IF, Construct, Field, Sense, declare, flag


def runs_a_programme(scope: Scope) -> bool:
    """Return whether a request starts something that must not be broken off, such as a dishwasher."""
    named = {
        own
        for leaf in scope.leaves
        if leaf.acts and leaf.ref
        for own in (leaf.ref.kind, *(t.concept for t in leaf.ref.terms))
    }
    return not scope.index.pack.groups["programmed"].isdisjoint(named)


def _stretch(scope: Scope, leaf: Leaf) -> tuple[int, int]:
    """Return the seconds of the day between which prices count. Only one day's can be compared."""
    points = leaf.get("start"), leaf.get("end")
    if any(point and not isinstance(point, Clock) for point in points):
        scope.problem("not_supported", leaf)
    start, end = (point.seconds if isinstance(point, Clock) else 0 for point in points)
    if start >= (end or DAY):
        scope.note("optional", "from_midnight", "choice", leaf, "start")
        return 0, end
    return start, end or DAY


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    prices = {i for i in scope.index.of_domain("sensor") if not scope.thing(i).can.isdisjoint(PRICE_SOURCES)}
    if not prices:
        scope.problem("no_prices", leaf)
        return Sense()
    sensor, (start, end) = one_of(scope, leaf, "ref", prices), _stretch(scope, leaf)
    switches = any(own.role == "action" for own in scope.leaves) and not runs_a_programme(scope)
    seconds = max(leaf.duration or 0, 0) or (0 if switches else HOUR)
    if not 0 < seconds < end - start:
        scope.note("critical", "how_many_hours", "duration", leaf, "duration", words=leaf.said)
    elif (leaf.duration or 0) <= 0:
        scope.note("optional", "how_many_hours", "duration", leaf, "duration", words=leaf.said)
    if sensor is None or not seconds:
        return Sense()
    hours = (sensor, seconds, start, end, "in_a_row" in leaf.flags or not switches)
    fact = Cheapest(*hours)
    return Sense((Cheapest(*hours, "end" if leaf.negated else "begin"),), negate(fact) if leaf.negated else fact)


declare(
    Construct(
        "cheapest",
        "The cheapest hours of a day's prices. What they start is stopped when they are over.",
        WHEN_OR_IF,
        (
            THING,
            Field("length", "duration", slot="duration"),
            Field("start", "time", "only prices from then on count"),
            Field("end", "time", "only prices up to then count; overnight is up to 7 am"),
            flag("in_a_row"),
            NEGATED,
        ),
        Leaf("state"),
        sense=_sense,
        derives=True,
    )
)
