"""Weighs the evidence for each thing that a mention may mean, where its words alone do not settle it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..model.home import Thing
from ..model.meaning import Leaf
from ..model.mention import Ref, Term
from ..model.plan import Ids
from ..tagging.index import NONE, Found, Index
from ..tagging.tokens import name_keys
from .lookup import Matches, nearest, once_each
from .pools import Pool
from .scope import Scope

_KIND, _WORD, _PLACE, _START_OF_WORD, _LIKENESS, _SIDE_ENTITY = 2.0, 1.5, 1.0, 1.0, 3.0, -2.0
_CLEAR_LEAD = 1.0
_LEAST_LIKENESS = 0.3
_MOST_WEIGHED = 400


@dataclass(frozen=True, slots=True)
class Candidate:
    """A thing, and how much speaks for it."""

    id: str
    score: float
    unfit: tuple[Term, ...]
    """The words of the mention that it does not bear out."""


def _is_something_else(thing: Thing) -> bool:
    """Return whether a thing that bears an appliance's name only lies beside it, as its leak sensor does."""
    return thing.secondary or thing.kind.urgent or thing.device_class == "battery"


def of_kind_expected(index: Index, kind: str | None, usable: Found) -> Found:
    """Return the usable things that are of some kind, or named for it; with none, those of a near kind."""
    if kind is None:
        return NONE
    own = (index.of_nature(kind) | index.by_implication.get(kind, NONE)) & usable
    named = index.by_concept.get(kind, NONE) & usable if not own or kind in index.pack.groups["appliances"] else NONE
    named = {entity_id for entity_id in named if not _is_something_else(index.home.things[entity_id])}
    return own | named or index.of_nature(*index.pack.near.get(kind, ())) & usable


def expecting(index: Index, pool: Pool, ref: Ref, measured: bool) -> Pool:
    """Return a pool in which the things of the kind that was expected come first, and are meant if none is named."""
    expected = of_kind_expected(index, ref.kind, pool.usable)
    if measured and ref.kind not in index.pack.groups["measures"]:
        expected |= index.by_concept.get(ref.kind or "", NONE) & pool.usable  # a thermostat's own sensor reads for it
    if not expected:
        return Pool(pool.tiers) if ref.kind else pool
    # One TV is the TV itself, rather than a switch that is called after it.
    born = (
        index.of_kinds(kind for kind in index.by_kind if ref.kind in kind.concepts) if ref.quantity == "one" else NONE
    )
    tiers = [tier & expected for tier in pool.tiers]
    if born:
        # In a room that has none of its own, a plug that is called a fan is the fan.
        served = {None, *map(index.area_of.get, born)}
        born = born | {
            i for i in expected & index.of_nature(ref.kind or "") - born if index.area_of.get(i) not in served
        }
    tiers = [*(tier & born for tier in tiers[:1] if ref.kind in index.pack.groups["appliances"] and ref.named), *tiers]
    return Pool((*tiers, *pool.tiers), next(tier & expected for tier in pool.tiers if tier & expected))


def _is_for_another(index: Index, term: Term, entity_id: str) -> bool:
    """Return whether a name ends as a term does, but serves something else: a bike's charger, not a car's."""
    *serves, head = term.words
    name = next(iter(index.names[entity_id]), ())
    other = set(name) - set(term.words) - index.area_words
    return tuple(serves) in index.pack.nouns and head in name and bool(other) and set(serves).isdisjoint(name)


def belies(scope: Scope, ref: Ref, found: Matches) -> bool:
    """Return whether the things that a mention's words fit are plainly not what it was expected to be."""
    if ref.kind is None or found.exact:
        return False
    if all(_is_for_another(scope.index, term, i) for term in ref.terms[-1:] for i in found.things) and ref.terms:
        return True
    if of_kind_expected(scope.index, ref.kind, set(found.things)):
        return False
    things = map(scope.thing, found.things)
    return all(_is_something_else(thing) or (ref.kind == "sensor" and thing.kind.commands) for thing in things)


def _begins(index: Index, term: Term, entity_id: str) -> bool:
    """Return whether a term and a word of a thing's name begin alike: "W" for "West", "tampered" for "tamper"."""
    said = term.words[0]
    names = index.names[entity_id][0]
    return len(term.words) == 1 and any(w.startswith(said) or (len(w) > 3 and said.startswith(w)) for w in names)


def _candidate(scope: Scope, ref: Ref, entity_id: str, expected: Found, alike: float) -> Candidate:
    index, unfit = scope.index, []
    score = _KIND * (entity_id in expected) + _SIDE_ENTITY * (entity_id in index.secondary) + _LIKENESS * alike
    for term in (term for term in ref.terms if not term.soft):
        if entity_id in (reach := scope.search.reach(term)):
            score += (_PLACE if index.is_place(term) else _WORD) + 1 / (len(reach) + 1)
        elif index.names[entity_id] and term.concept is None and _begins(index, term, entity_id):
            score += _START_OF_WORD
        elif not (term.concept == ref.kind and entity_id in expected):
            unfit.append(term)
    return Candidate(entity_id, score, tuple(unfit))


def weighed(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool) -> list[Candidate]:
    """Return the things that anything speaks for, the likeliest first."""
    index, usable = scope.index, pool.usable
    expected = of_kind_expected(index, ref.kind, usable)
    named = set(nearest(scope.search, ref, pool.implied or usable))
    ids = named | expected if len(expected) <= _MOST_WEIGHED else named
    # With no word to go by, only the encoder can tell which of all that could do this is meant.
    others = sorted(usable - index.secondary)[:_MOST_WEIGHED] if not ids and index.likeness else []
    alike = index.likeness(ref.said or leaf.said, [*ids, *others]) if index.likeness else {}
    ids |= {entity_id for entity_id in others if alike.get(entity_id, 0) >= _LEAST_LIKENESS}
    seen = (i for i in scope.visible(once_each(index, ids, leaf.role == "state")) if i not in ref.refused)
    found = (_candidate(scope, ref, entity_id, expected, alike.get(entity_id, 0)) for entity_id in seen)
    return sorted(found, key=lambda candidate: -candidate.score)


def borne_out(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool) -> Matches:
    """Return the things that bear out every word of a mention, by their names, their kind or a word's beginning."""
    ranked = weighed(scope, leaf, ref, pool) if ref.kind else []
    return Matches(tuple(own.id for own in ranked if not own.unfit and own.id not in scope.index.secondary))


def clear_winner(scope: Scope, ref: Ref, ranked: Sequence[Candidate]) -> str | None:
    """Return the thing that is well ahead, is of the kind expected, and that no known word speaks against."""
    if not ranked or ref.kind is None or ref.quantity != "one":
        return None
    best, rival = ranked[0], ranked[1].score if len(ranked) > 1 else 0
    telling = [term for term in ref.terms if not term.soft and term.concept != ref.kind and term not in best.unfit]
    # That it is the only one of its kind is no evidence for a name that it does not have.
    against = any(term.concept or scope.search.reach(term) for term in best.unfit) or (best.unfit and not telling)
    expected = of_kind_expected(scope.index, ref.kind, {best.id})
    return best.id if expected and not against and best.score - rival >= _CLEAR_LEAD else None


def by_likeness(scope: Scope, leaf: Leaf, things: Sequence[str]) -> list[str]:
    """Return things in the order in which they are best offered."""
    likeness = scope.index.likeness
    alike = likeness(leaf.said, things) if likeness and leaf.said and len(things) > 3 else {}
    return sorted(things, key=lambda entity_id: -alike.get(entity_id, 0))


def without_siblings(scope: Scope, leaf: Leaf, things: Ids) -> Ids | None:
    """Return one sensor of each sort for each device, or None if nothing tells which of several is meant."""
    index, devices = scope.index, defaultdict(list)
    for thing in map(scope.thing, things):
        devices[thing.device or thing.id].append(thing)
    # "One of them" picks none.
    spoken, tags = index.pack.script.plain(leaf.said).split(), index.pack.phrases
    telling = (
        a
        for a, b in pairwise([*spoken, ""])
        if not ("one" in tags.get((a,), {}) and tags.get((b,), {}).keys() & {"prep", "det"})
    )
    said, kept = set(name_keys(" ".join(telling), index.pack)), set[str]()
    for siblings in devices.values():
        classed = [thing for thing in siblings if thing.device_class or thing.kind.commands] or siblings
        words = {thing.id: {word for name in index.names[thing.id] for word in name} for thing in classed}
        shared = set.intersection(*words.values())
        best = [thing for thing in classed if (words[thing.id] - shared) & said] or classed
        if len({(thing.kind, thing.device_class) for thing in best}) < len(best):
            return None
        kept.update(thing.id for thing in best)
    return tuple(entity_id for entity_id in things if entity_id in kept)
