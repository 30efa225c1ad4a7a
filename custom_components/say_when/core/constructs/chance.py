"""Times that are left to chance."""

from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import At, Rule, Trigger, Wait
from ..model.values import DAY, Clock, Point, moved, roughly

_GIVE_OR_TAKE = 900


def by_chance(scope: Scope, leaf: Leaf, start: Point) -> At:
    """Return a time from one up to a leaf's `random_until`, or around it."""
    if (end := leaf.get("random_until")) is None:
        if (leaf.duration or 0) <= 0:
            scope.note("optional", "how_random", "duration", leaf, "duration", words=leaf.said)
        either_way = max(leaf.duration or 0, 0) or _GIVE_OR_TAKE
        return At(moved(start, -either_way), 2 * either_way)
    if getattr(start, "event", None) != getattr(end, "event", None):
        scope.problem("not_supported", leaf)
    end = end.first_after(roughly(start)) if isinstance(end, Clock) else end
    return At(start, (roughly(end) - roughly(start)) % DAY)


def left_to_chance(rule: Rule) -> list[Rule]:
    """Return a rule with each such time as a fixed one and a wait."""
    spreads: dict[int, list[Trigger]] = {}
    for source in rule.triggers:
        spread = source.spread if isinstance(source, At) else 0
        spreads.setdefault(spread, []).append(At(source.point) if isinstance(source, At) else source)
    each = (
        replace(rule, triggers=tuple(triggers), steps=(Wait(0, spread), *rule.steps) if spread else rule.steps)
        for spread, triggers in spreads.items()
    )
    return list(each) or [rule]
