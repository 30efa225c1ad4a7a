"""Asks which thing is meant, and offers the likeliest where none fits."""

from collections.abc import Sequence

from ..model.ambiguity import Wants
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Ids
from .abilities import is_risky
from .evidence import by_likeness, clear_winner, weighed
from .lookup import narrow, once_each
from .mentions import is_place
from .pools import Pool, pool_of
from .scope import Scope


def ask_which(scope: Scope, leaf: Leaf, ref: Ref, things: Sequence[str], slot: str) -> Ids:
    """Ask which of several things is meant."""
    scope.count("plan_ambiguous", leaf)
    # A room's presence sensor tells of motion too, and the other way round.
    watchers = scope.index.of_domain("motion", "occupancy") if leaf.role == "state" else []
    kin = scope.visible([i for i in watchers if i not in things]) if set(things) <= set(watchers) else []
    # "Which inside do you mean" would be no question.
    words = "" if ref.kind and (not ref.named or is_place(scope, ref)) else ref.said
    candidates = [*by_likeness(scope, leaf, things), *kin]
    scope.note("critical", "which", "entity", leaf, slot, words=words, candidates=candidates, offered=len(things))
    return ()


def all_usable(scope: Scope, pool: Pool) -> list[str]:
    """Return every main thing that could do the job."""
    return scope.visible(once_each(scope.index, pool.usable - scope.index.secondary))


def offer_nearest(scope: Scope, leaf: Leaf, ref: Ref, slot: str, near: Sequence[str], code: str = "missing") -> Ids:
    """Say that nothing fits, and offer what comes closest."""
    scope.count("plan_missing", leaf)
    near = [entity_id for entity_id in scope.visible(near) if entity_id not in ref.refused]
    strange = any(t.concept is None and not t.soft and not scope.search.reach(t) for t in ref.terms)
    if not near and (ref.refused or strange or ref.kind):
        code = "what" if ref.refused else "missing_name"
        near = [i for i in all_usable(scope, pool_of(scope.index, leaf)) if i not in ref.refused]
    wants: Wants = "yes_no" if len(near) == 1 else "entity"
    scope.note("critical", code, wants, leaf, slot, words=ref.said or leaf.said, candidates=near)
    return ()


def by_evidence(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool, slot: str) -> Ids:
    """Go by all the evidence for a mention whose words fit nothing usable, which may be missing or unable."""
    anything = scope.visible(narrow(scope.search, ref, scope.home.things.keys()).things)
    if anything and not is_place(scope, ref) and not (ref.kind and pool.implied):
        scope.problem("cannot_do" if leaf.acts else "cannot_tell", leaf, about=anything[:1])
        return ()
    heating = pool.implied & pool.usable & scope.index.of_nature("thermostat")
    if anything and leaf.acts and len(heating) > 1:
        # A room with no thermostat of its own is served by one elsewhere.
        return offer_nearest(scope, leaf, ref, slot, sorted(heating), "missing_there")
    ranked = weighed(scope, leaf, ref, pool)
    offered = [candidate.id for candidate in ranked]
    if (best := clear_winner(scope, ref, ranked)) and not (leaf.acts and is_risky(scope, leaf, scope.thing(best))):
        scope.note("optional", "respelled", "entity", leaf, slot, words=ref.said, about=(best,), candidates=offered)
        return (best,)
    return offer_nearest(scope, leaf, ref, slot, offered)
