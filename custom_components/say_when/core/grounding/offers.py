"""Asks which thing is meant, and offers the likeliest where none fits."""

from collections.abc import Sequence

from ..model.ambiguity import Wants
from ..model.making import HELPERS
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Ids
from ..tagging.index import NONE
from .abilities import is_risky
from .evidence import by_likeness, clear_winner, weighed
from .lookup import is_a_brand, narrow, once_each, words_of
from .mentions import is_place
from .pools import Pool, pool_of
from .scope import Scope
from .statuses import may_be_about_status

_MOST_ECHOED = 3


def _of_that_brand(scope: Scope, leaf: Leaf, ref: Ref, things: Sequence[str]) -> list[str]:
    """Return other usable things of a brand: "the Nest" is a word for a thermostat, but may be a smoke alarm."""
    brands = [term.words[0] for term in ref.terms if is_a_brand(term, scope.index)]
    named = scope.index.with_word(brands[0]) if len(brands) == len(ref.terms) == 1 else NONE
    if not named or not named.isdisjoint(things):
        return []
    return scope.visible(once_each(scope.index, named & pool_of(scope.index, leaf).usable))


def ask_which(scope: Scope, leaf: Leaf, ref: Ref, things: Sequence[str], slot: str) -> Ids:
    """Ask which of several things is meant."""
    scope.count("plan_ambiguous", leaf)
    # A room's presence sensor tells of motion too, and the other way round.
    watchers = scope.index.of_domain("motion", "occupancy") if leaf.role == "state" else []
    kin = scope.visible([i for i in watchers if i not in things]) if set(things) <= set(watchers) else []
    # "Which inside do you mean" would be no question, and nor would "which switches that do you mean".
    loose = len(ref.said.split()) > len(words_of(ref.terms)) or len(ref.terms) > _MOST_ECHOED
    words = "" if (loose and ref.terms) or (ref.kind and (not ref.named or is_place(scope, ref))) else ref.said
    things = [*_of_that_brand(scope, leaf, ref, things), *by_likeness(scope, leaf, things)]
    candidates = [*things, *kin]
    scope.note("critical", "which", "entity", leaf, slot, words=words, candidates=candidates, offered=len(things))
    return ()


def all_usable(scope: Scope, pool: Pool) -> list[str]:
    """Return every main thing that could do the job."""
    return scope.visible(once_each(scope.index, pool.usable - scope.index.secondary))


def _helper_for(scope: Scope, ref: Ref) -> str | None:
    """Return the domain of the helper that could be made for a mention, if nothing that is there bears its name."""
    sort = next((t.concept for t in ref.terms if t.concept in HELPERS), ref.kind)
    naming = [term for term in ref.terms if term.concept != sort and not term.soft]
    helpers = scope.index.of_nature(sort or "")
    # "The holiday mode lights" are lights.
    qualifies = any(term.concept == sort for term in ref.terms[:-1]) and ref.terms[-1].concept not in (
        sort,
        None,
        "switch",
    )
    if ref.refused or qualifies or not naming or HELPERS.get(sort or "") not in scope.speaker.shelf.helpers:
        return None
    return None if any(scope.search.reach(term) & helpers for term in naming) else HELPERS.get(sort or "")


def offer_nearest(scope: Scope, leaf: Leaf, ref: Ref, slot: str, near: Sequence[str], code: str = "missing") -> Ids:
    """Say that nothing fits, and offer what comes closest."""
    scope.count("plan_missing", leaf)
    near = [entity_id for entity_id in scope.visible(near) if entity_id not in ref.refused]
    strange = any(t.concept is None and not t.soft and not scope.search.reach(t) for t in ref.terms)
    if not near and (ref.refused or strange or ref.kind):
        code = "what" if ref.refused else "missing_name"
        near = [i for i in all_usable(scope, pool_of(scope.index, leaf)) if i not in ref.refused]
    if slot == "ref" and not (leaf.acts and (leaf.option or leaf.color)) and (helper := _helper_for(scope, ref)):
        scope.note("critical", f"no_helper.{helper}", "yes_no", leaf, slot, words=ref.said, detail=helper)
        return ()
    wants: Wants = "yes_no" if len(near) == 1 else "entity"
    scope.note("critical", code, wants, leaf, slot, words=ref.said or leaf.said, candidates=near)
    return ()


def by_evidence(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool, slot: str) -> Ids:
    """Go by all the evidence for a mention whose words fit nothing usable, which may be missing or unable."""
    anything = scope.visible(narrow(scope.search, ref, scope.home.things.keys()).things)
    if (
        not is_place(scope, ref)
        and len(listed := [i for i in anything if may_be_about_status(leaf, scope.thing(i))]) == 1
    ):
        return tuple(listed)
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
