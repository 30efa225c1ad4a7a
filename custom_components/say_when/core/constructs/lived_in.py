"""Looking lived in, by switching lights at random."""

from dataclasses import replace

from ..grounding.people import HOME, everyone
from ..grounding.pools import Pool
from ..grounding.scope import Scope
from ..grounding.targets import ground
from ..model.meaning import Leaf
from ..model.plan import At, Branch, Do, Every, Ids, Located, Rule, Wait, Window
from ..model.values import HOUR, SUNSET, Clock
from .construct import THING, Construct, Situation, declare

_EVENING = Window(SUNSET, Clock(23 * HOUR))
_ROUND = 1800


def _simulate(scope: Scope, leaf: Leaf, situation: Situation) -> list[Rule]:
    own = [other for other in scope.leaves if other.head == leaf.head]
    if leaf.id != own[0].id:
        return []
    index = scope.index
    usable, lights = (
        index.of_kinds(kind for kind in index.by_kind if "shuffle" in kind.commands),
        index.of_nature("light"),
    )
    things: Ids = ()
    for other in own:
        if other.ref and other.ref.named:
            ref = (
                replace(other.ref, quantity="all")
                if other.ref.quantity == "many"
                or not any(t.concept not in index.pack.groups["places"] for t in other.ref.terms)
                else other.ref
            )
            things += ground(
                scope,
                Leaf("action", other.id, other.said, "do", verb="on"),
                ref,
                Pool((lights & usable, usable), lights),
                "ref",
            )
        else:
            scope.note(
                "critical",
                "which_lights",
                "entity",
                other,
                "ref",
                candidates=scope.visible(sorted(lights - index.secondary)),
            )
    hours = next((fact for fact in situation.facts if isinstance(fact, Window)), None)
    facts = tuple(fact for fact in situation.facts if fact is not hours)
    if not facts and everyone(scope):
        facts = (Located(everyone(scope), HOME, negated=True, every=len(everyone(scope)) > 1),)
    if hours is None:
        scope.note("optional", "evenings", "choice", leaf, "hours")
    things, hours = tuple(dict.fromkeys(things)), hours or _EVENING
    kinds = dict.fromkeys(scope.thing(entity_id).kind for entity_id in things)
    off = tuple(Do(tuple(i for i in things if scope.thing(i).kind is kind), "off") for kind in kinds)
    still = (Branch(facts, (Do(things, "shuffle"),)),) if facts else (Do(things, "shuffle"),)
    flicking = Rule((Every(_ROUND),), (hours, *facts), (Wait(0, _ROUND - 60), *still))
    return [flicking, Rule((At(hours.end),), facts, off)] if things else []


declare(
    Construct(
        "simulate_presence",
        "Switch lights by chance, to look lived in.",
        ("rules",),
        (THING,),
        Leaf("action"),
        keeps=_simulate,
        derives=True,
    )
)
