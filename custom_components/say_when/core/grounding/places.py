"""Tells when a mention means all that is in an area, on a floor or under a label."""

from collections.abc import Iterator, Sequence

from ..model.mention import Ref, Term
from ..model.places import EVERYWHERE, Place
from ..model.plan import Do
from ..tagging.index import concepts_in
from ..tagging.tokens import name_keys
from .risks import hazardous
from .scope import Scope

_WHOLE_DOMAINS = ("light", "fan")
"""Whatever is added to these later is harmless. A switch or a cover may be anything."""


def _places(scope: Scope) -> Iterator[tuple[Place, str]]:
    home = scope.home
    yield from ((Place("area", (area.id,)), name) for area in home.areas.values() for name in area.names)
    floors = {(area.floor, name) for area in home.areas.values() for name in area.floor_names}
    yield from ((Place("floor", (floor,)), name) for floor, name in sorted(floors, key=str) if floor)
    yield from ((Place("label", (label,)), name) for label, name in home.labels.items())


def place_named(scope: Scope, terms: Sequence[Term]) -> Place | None:
    """Return the place that some words name, and nothing else. No words at all mean the whole home."""
    pack = scope.index.pack
    words, concepts = (
        {word for term in terms for word in term.words},
        {term.concept for term in terms if not term.soft},
    )
    if not concepts:
        return EVERYWHERE
    telling = {word for term in terms if not term.soft for word in term.words}
    names = scope.search.once((_places,), lambda: [(place, name_keys(name, pack)) for place, name in _places(scope)])
    literal = [place for place, keys in names if telling <= set(keys) <= words]
    akin = [p for p, keys in names if any({c} == concepts and end == len(keys) for c, end in concepts_in(keys, pack))]
    return next(iter(literal), None) or (akin[0] if len(set(akin)) == 1 else None)


def place_of(scope: Scope, ref: Ref | None, step: Do) -> Place | None:
    """Return what a step can be aimed at, so that it takes in what is put there later."""
    limited = scope.speaker.may_name or scope.speaker.may_control
    if ref is None or ref.picked or ref.among or ref.without or ref.place or limited or step.command == "toggle":
        return None
    if ref.quantity == "one" and len(step.things) == 1:
        return None
    first, pack = scope.thing(step.things[0]), scope.index.pack
    general = [
        t for t in ref.terms if t.concept in first.kind.concepts or (t.words in pack.general and t.concept == "light")
    ]
    place = place_named(scope, [term for term in ref.terms if term not in general])
    if place is None or (place == EVERYWHERE and ref.quantity != "all"):
        return None
    shuts = step.command == "close" and first.domain == "cover" and place.sort != "all"
    safe = first.domain in _WHOLE_DOMAINS or shuts or place.sort == "label"
    there = [scope.thing(entity_id) for entity_id in place.targets(scope.home, first.domain)]
    reached = {entity_id for thing in there for entity_id in thing.members or (thing.id,)}
    harmless = not any(hazardous(scope.index, entity_id) for entity_id in step.things)
    return place if safe and harmless and reached and reached <= set(step.things) else None
