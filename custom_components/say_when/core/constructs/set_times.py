"""Times that a helper, an alarm clock or a schedule holds."""

from ..grounding.scope import Scope
from ..grounding.targets import one_of
from ..model.meaning import Leaf
from ..model.plan import Is, Scheduled
from .construct import NEGATED, THING, WHEN_OR_IF, Construct, Field, Sense, declare, flag
from .states import held_for


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    stamps = (i for i in scope.index.of_domain("sensor") if scope.thing(i).device_class == "timestamp")
    usable = {*scope.index.of_domain("clock", "schedule", "calendar"), *stamps}
    if not usable:
        scope.problem("no_clock", leaf)
    if not usable or (holder := one_of(scope, leaf, "ref", usable)) is None:
        return Sense(moment=True)
    kind, offset = scope.thing(holder).kind, held_for(scope, leaf, ()) * (-1 if "before" in leaf.flags else 1)
    if kind.default is None:
        return Sense((Scheduled((holder,), offset),), moment=True)
    if offset < 0 and kind.id == "schedule":
        scope.problem("foresee", leaf)
    over = leaf.negated != ("until" in leaf.flags)
    fact = Is((holder,), str(kind.states[kind.default].opposite) if over else kind.default, held=offset)
    return Sense((fact,), fact)


declare(
    Construct(
        "set_time",
        "The time that a named helper or alarm clock holds, or the hours of a schedule.",
        WHEN_OR_IF,
        (THING, Field("offset", "duration", "how long after it", "duration"), flag("before"), NEGATED),
        Leaf("state"),
        sense=_sense,
        derives=True,
    )
)
