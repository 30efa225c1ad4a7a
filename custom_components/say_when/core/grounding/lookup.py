"""Narrows the things that a mention's words fit to those that it most plausibly means."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..model.mention import Ref, Term
from ..tagging.index import NONE, Found, Index, Search, concepts_in

_MOST_TO_COMPARE = 60


@dataclass(frozen=True, slots=True)
class Matches:
    """The things that fit a mention."""

    things: tuple[str, ...] = ()
    exact: bool = False
    """Their whole name was said."""
    stretched: tuple[Term, ...] = ()
    """Words that only fit as the near kin of what is there."""


def words_of(terms: Sequence[Term]) -> tuple[str, ...]:
    """Return a mention's words."""
    return tuple(word for term in terms for word in term.words)


def _keep(found: Found, preferred: Found, too: Found = NONE) -> Found:
    return (found & preferred) | (found & too) or found


def _exact(index: Index, ref: Ref, found: Found) -> Found:
    """Return those whose whole name is within the mention, the longest name winning."""
    terms = [term for term in ref.terms if not term.soft]
    generic = len(terms) == 1 and terms[0].concept is not None and terms[0].concept not in index.pack.groups["places"]
    generic = generic and (
        terms[0].words in index.pack.general or found.isdisjoint(index.by_name.get(terms[0].words, ()))
    )
    if ref.quantity in ("all", "any") or (generic and len(terms[0].words) == 1) or len(found) > _MOST_TO_COMPARE:
        return (
            NONE if ref.quantity in ("all", "any") or generic else found & index.by_name.get(words_of(ref.terms), NONE)
        )
    said = set(words_of(ref.terms))
    concepts = {term.concept for term in ref.terms} | {"sensor", "room"}
    sizes: dict[str, tuple[int, bool]] = {}
    for entity_id in found:
        agrees = index.pack.is_plural(index.home.things[entity_id].name) == (ref.quantity == "many")
        for name in index.names[entity_id]:
            specific = (
                len(name) > 1 or name not in index.pack.nouns or name in index.areas or name == words_of(ref.terms)
            )
            covered = all(word in said or index.pack.nouns.get((word,), "") in concepts for word in name)
            group = bool(index.home.things[entity_id].members)
            if specific and covered and (agrees or (ref.quantity == "one" and not group)):
                sizes[entity_id] = max(sizes.get(entity_id, (0, False)), (len(said.intersection(name)), agrees))
    longest = max(sizes.values(), default=None)
    return {entity_id for entity_id, size in sizes.items() if size == longest}


def named_area(index: Index, terms: Sequence[Term]) -> str | None:
    """Return the room whose whole name is within a mention."""
    words = words_of(terms)
    runs = (words[n : n + size] for size in range(len(words), 0, -1) for n in range(len(words) - size + 1))
    return next((index.areas[run] for run in runs if run in index.areas), None)


def once_each(index: Index, found: Found, sensing: bool = False) -> tuple[str, ...]:
    """Count each device once: a group gives way to its members, and a switch to the light that wraps it."""
    things = index.home.things
    ids = set(found)
    for entity_id in found:
        thing = things[entity_id]
        members = [m for m in thing.members if m in things and things[m].domain == thing.domain]
        if members and len(found) > 1 and "run" not in thing.kind.commands:
            ids = (ids - {entity_id}) | (set() if not found.isdisjoint(members) and sensing else set(members))
    best: dict[tuple[object, ...], list[str]] = {}
    for entity_id in sorted(ids):
        best.setdefault((things[entity_id].name.casefold(), index.area_of.get(entity_id)), []).append(entity_id)
    kept: list[str] = []
    for twins in best.values():
        if len(twins) == 1:
            kept += twins
            continue
        rank = {t: (things[t].domain == "switch", sensing and things[t].domain != "binary_sensor") for t in twins}
        first = min(rank.values())
        kept += [twin for twin in twins if rank[twin] == first]
    return tuple(sorted(kept, key=lambda entity_id: (things[entity_id].name.casefold(), entity_id)))


def narrow(search: Search, ref: Ref, usable: Found, sensing: bool = False) -> Matches:
    """Return the usable things that best fit a mention's words."""
    if not (found := frozenset(search.matching(ref.terms) & usable)):
        return Matches()
    # Many readings of a sentence, and many automations, come down to the same things.
    return search.once(("narrow", ref, found, sensing), partial(_narrowed, search, ref, found, sensing))


def _without_extras(index: Index, found: Found) -> Found:
    """Drop a device's sensors that have no class, where the same words fit one that has."""
    things = [index.home.things[entity_id] for entity_id in found]
    classed = {thing.device for thing in things if thing.device and thing.device_class}
    return {thing.id for thing in things if thing.device_class or thing.kind.commands or thing.device not in classed}


def is_a_brand(term: Term, index: Index) -> bool:
    """Return whether a word for a kind of thing is no word of the language: "Sonos", "Roomba"."""
    return term.concept is not None and len(term.words) == 1 and term.words[0] not in index.pack.dictionary


def _main_ones(index: Index, ref: Ref, found: Found) -> Found:
    """Let settings and diagnostics lose to the rest, unless one is called by its whole name."""
    if any(term.concept == "battery" for term in ref.terms) or ref.kind == "battery":
        return found
    whole = found & index.by_name.get(words_of(ref.terms), NONE)
    return whole if whole and whole <= index.secondary and len(ref.terms) > 1 else (found - index.secondary) or found


def _narrowed(search: Search, ref: Ref, found: Found, sensing: bool) -> Matches:
    index, several, found = search.index, ref.quantity != "one", _main_ones(search.index, ref, found)
    stretched = []
    # The last word says what the thing is, so it has the first say.
    for term in reversed(ref.terms):
        said, synonyms, _ = search.tiers(term)
        implied = index.by_implication.get(term.concept or "", NONE) if several else NONE
        if term.soft:
            continue
        if found.isdisjoint(said) and found.isdisjoint(synonyms):
            stretched.append(term)
        elif term.concept in ("motion", "presence") and several:
            continue
        found = _keep(_keep(found, said, synonyms), said, implied)
        # "The Ecobee" is a word for any thermostat, but means the one of that name if there is one.
        mixed, general = term.concept in index.pack.groups["mixed"], term.words in index.pack.general
        if (mixed and not (general and several)) or (ref.kind and is_a_brand(term, index) and not general):
            found = _keep(found, index.with_word(term.words[-1]))
    if sensing and len(found) <= _MOST_TO_COMPARE:
        found = _without_extras(index, found)
    whole = _exact(index, ref, found)
    if whole and len(found) > 1:
        found = whole
    for term in reversed(ref.terms):
        if term.concept not in index.pack.groups["places"] or term is ref.terms[-1]:
            found = _keep(found, index.by_nature.get(term.concept or "", NONE)) if term.concept != "sensor" else found
    if area := named_area(index, ref.terms):
        found = _keep(found, index.by_area.get(area, NONE))
    naming = [term for term in ref.terms if not term.soft and not index.is_place(term)]
    if len(naming) > 1 and len({term.concept for term in naming}) == 1:
        # "Blackout" and "shade" each mean any blind; together they mean the one that is called that.
        found = _keep(found, set(found).intersection(*map(index.with_word, words_of(naming))))
    if sensing and not several and 1 < len(found) <= _MOST_TO_COMPARE:
        # "Outside" is the outside temperature rather than that of the pool, which merely is outside.
        for term in ref.terms:
            own = {
                i
                for i in found
                if index.home.things[i].kind.id == "sensor"
                and any(term.concept in dict(concepts_in(name, index.pack)) for name in index.names[i])
            }
            found = own if term.concept == "outside" and own else found
    for term in ref.terms:
        found = _keep(found, search.tiers(term)[0]) if term.soft and term.concept != "sensor" and not several else found
    return Matches(once_each(index, found, sensing), bool(whole), tuple(stretched))


def nearest(search: Search, ref: Ref, usable: Found) -> tuple[str, ...]:
    """Return the usable things that fit most of a mention that nothing fits whole."""
    index = search.index
    scores: dict[str, float] = {}
    terms = [term for term in ref.terms if not term.soft]
    for term in terms:
        place = index.is_place(term)
        reach = search.reach(term) & usable
        weight = (1 if place else 1.5) + 1 / (len(reach) + 1)
        for entity_id in reach - index.secondary or reach:
            scores[entity_id] = scores.get(entity_id, 0) + weight
    best = max(scores.values(), default=0)
    return once_each(index, {entity_id for entity_id, score in scores.items() if score == best})
