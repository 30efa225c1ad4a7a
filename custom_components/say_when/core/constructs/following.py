"""One thing that follows another."""

from dataclasses import replace

from ..grounding.pools import Pool
from ..grounding.scope import Scope
from ..grounding.targets import ground, things_of
from ..model.meaning import Leaf
from ..model.plan import Do, Is, Rule
from .construct import THING, Construct, Field, declare
from .halves import second_half


def _rules(scope: Scope, leaf: Leaf) -> list[Rule]:
    leader = leaf.other
    switching = scope.index.of_kinds(
        frozenset(k for k in scope.index.by_kind if k.states.keys() & {"on", "open", "lock", "detect"})
    )
    if leader is None:
        scope.problem("not_understood", leaf)
        return []
    sources = ground(scope, replace(leaf, role="state", verb=None), leader, Pool((switching,)), "other")
    targets = things_of(scope, leaf)
    if not sources or not targets:
        return []
    kind = scope.thing(sources[0]).kind
    state = next(name for name in ("on", "open", "lock", "detect") if name in kind.states)
    steps = []
    for target in targets:
        own = scope.thing(target).kind
        if (command := own.command_for(state) or own.command_for("on") or own.command_for("open")) is None:
            scope.problem("cannot_do", leaf, about=(target,))
            return []
        steps.append(Do((target,), command))
    first = Rule((Is(sources, state),), (), tuple(steps))
    return [first, *second_half(scope, leaf, first)]


declare(
    Construct(
        "follow",
        "A thing is switched on and off with another.",
        ("rules",),
        (THING, Field("leader", "thing", slot="other", required=True)),
        Leaf("action", verb="follow"),
        rules=_rules,
    )
)
