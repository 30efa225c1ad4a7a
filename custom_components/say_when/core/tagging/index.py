"""The words of a home, indexed so that a mention finds its things by set operations."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any, cast

from ..language.pack import Pack, Words
from ..model.effort import Effort
from ..model.home import Home, Thing
from ..model.kinds import Kind
from ..model.marks import Marking
from ..model.mention import Term
from .compounds import parts_of
from .tokens import name_keys

type Found = AbstractSet[str]
NONE: Found = frozenset()
_SENSING = ("sensor", "motion")


def concepts_in(keys: Words, pack: Pack) -> Iterator[tuple[str, int]]:
    """Yield the concept of each everyday name within some words, and where it ends."""
    for start in range(len(keys)):
        for end in range(start + 1, len(keys) + 1):
            if not pack.begins_something(keys[start:end]):
                break
            if concept := pack.nouns.get(keys[start:end]):
                yield concept, end


class Index:
    """Built once per snapshot, off the event loop, and only read afterwards."""

    def __init__(self, home: Home, pack: Pack) -> None:
        """Index every thing of a home."""
        self.home, self.pack = home, pack
        self.by_word: dict[str, set[str]] = defaultdict(set)
        self.by_concept: dict[str, set[str]] = defaultdict(set)
        self.by_implication: dict[str, set[str]] = defaultdict(set)
        self.by_nature: dict[str, set[str]] = defaultdict(set)
        """Things by what they are, as against what their name mentions."""
        self.by_kind: dict[Kind, set[str]] = defaultdict(set)
        self.by_area: dict[str, set[str]] = defaultdict(set)
        self.by_name: dict[Words, set[str]] = defaultdict(set)
        self.by_option: dict[Words, dict[str, str]] = defaultdict(dict)
        self.names: dict[str, tuple[Words, ...]] = {}
        self.area_of: dict[str, str] = {}
        self.numbered: set[tuple[str, str]] = set()
        """Neighbouring words of names, where one is a number."""
        self.people: dict[str, str] = {}
        """People by first name. A name that several share stands for itself, and is asked about."""
        self.full_names: dict[Words, str] = {}
        self.secondary: set[str] = set()
        self.groups: list[str] = [t.id for t in home.things.values() if t.members and "run" not in t.kind.commands]
        self.compounds: dict[str, Words] = {}
        """The compounds in names, and the parts of each."""
        self.nicknames: Mapping[Words, str] = {}
        self.likeness: Callable[[str, Collection[str]], Mapping[str, float]] | None = None
        """With an encoder, the cosine of some words with each of some things. It blocks, and may leave some out."""
        self.marker: Marking | None = None
        """With an encoder, the learned reader's. It blocks."""
        self._keys = cache(lambda name: name_keys(name, pack))
        self.areas = {self._keys(name): area.id for area in home.areas.values() for name in area.names}
        self.area_words = {word for keys in self.areas for word in keys}
        # Rooms, floors and many names are shared, so each text is read once, for all the things that have it.
        having: dict[Words, list[str]] = defaultdict(list)
        natures: dict[Hashable, set[str]] = {}
        for thing in home.things.values():
            for keys in self._add(thing):
                having[keys].append(thing.id)
            self._add_nature(thing, natures)
        for keys, ids in having.items():
            self._add_words(ids, keys)
        self._keys.cache_clear()
        self.longest_name = max(map(len, (*self.by_name, *self.areas)), default=1)
        self.spellings = sorted(word for word in self.by_word if word.isalpha())

    def personal(self, nicknames: Mapping[Words, str], weights: Mapping[str, float]) -> Index:
        """Return the index with one speaker's names for things, and with the ranker's weights moved."""
        own = copy(self)
        # A name that the home has come to use means what it says.
        own.nicknames = {
            keys: entity_id
            for keys, entity_id in nicknames.items()
            if entity_id in self.names and not set(self.with_word(keys[0])).intersection(*map(self.with_word, keys))
        }
        own.pack = replace(self.pack, weights={name: w + weights.get(name, 0) for name, w in self.pack.weights.items()})
        return own

    def _room_in_name(self, keys: Words) -> str | None:
        runs = (keys[n : n + size] for size in range(len(keys), 0, -1) for n in range(len(keys) - size + 1))
        return next((self.areas[run] for run in runs if run in self.areas), None)

    def _add(self, thing: Thing) -> tuple[Words, ...]:
        """Index a thing by its names, kind and place. Returns the texts whose words it is to be found by."""
        names = tuple(keys for name in (thing.name, *thing.aliases) if (keys := self._keys(name)))
        self.names[thing.id] = names
        self.by_kind[thing.kind].add(thing.id)
        if thing.secondary:
            self.secondary.add(thing.id)
        for word in re.findall(r"\w+", self.pack.script.plain(thing.name)) if self.pack.script.compounds else ():
            if word not in self.compounds and len(parts := parts_of(word, self.pack)) > 1:
                self.compounds[word] = parts
        if thing.domain == "person":
            self.full_names |= dict.fromkeys(names, thing.id)
            for first, *_ in names:
                shared = self.people.get(first, thing.id) != thing.id
                self.people[first] = self.full_names.get((first,), first) if shared else thing.id
        texts = [*thing.labels, thing.device_name or ""]
        if thing.owner and thing.owner in self.home.things:
            texts.append(self.home.things[thing.owner].name)
            self.by_concept["phone"].add(thing.id)
        area_id = thing.area or (self._room_in_name(names[0]) if names and thing.domain != "zone" else None)
        if area := self.home.areas.get(area_id or ""):
            self.area_of[thing.id] = area.id
            self.by_area[area.id].add(thing.id)
            texts += [*area.names, *area.floor_names, *area.labels]
        for keys in names:
            self.by_name[keys].add(thing.id)
        if thing.kind.id in ("select", "sensor", "event") and not (thing.secondary and thing.kind.id == "select"):
            for option in thing.options:
                self.by_option[self._keys(option)][thing.id] = option
        return (*names, *map(self._keys, texts))

    def _add_words(self, ids: Sequence[str], keys: Words) -> None:
        for key in keys:
            self.by_word[key].update(ids)
        self.numbered.update(pair for pair in pairwise(keys) if pair[0][0].isdigit() or pair[1][0].isdigit())
        for concept, _ in concepts_in(keys, self.pack):
            self.by_concept[concept].update(ids)
            for implied in self.pack.implies.get(concept, ()):
                self.by_implication[implied].update(ids)

    def _add_nature(self, thing: Thing, known: dict[Hashable, set[str]]) -> None:
        names = self.names[thing.id]
        sort = (names, thing.domain, thing.kind, thing.device_class, thing.options, thing.secondary)
        if sort not in known:
            known[sort] = {c for own in self._nature(thing, names) for c in (own, *self.pack.implies.get(own, ()))}
        for concept in known[sort]:
            self.by_nature[concept].add(thing.id)

    def _nature(self, thing: Thing, names: Sequence[Words]) -> set[str]:
        """Work out what a thing is, from its kind and from the last noun of its name."""
        nature, groups = set(thing.kind.concepts), self.pack.groups
        if thing.kind.id == "sensor" and thing.device_class:
            nature.add("price" if thing.device_class == "monetary" else thing.device_class)
        if thing.kind.id == "climate":
            nature |= {concept for mode, concept in (("heat", "heating"), ("cool", "cooling")) if mode in thing.options}
        wanted = groups["measures"] if thing.kind.id == "sensor" and not thing.device_class else groups["appliances"]
        if thing.kind.id == "sensor" and thing.device_class:
            return nature
        for keys in names:
            longest = {end: concept for concept, end in reversed(list(concepts_in(keys, self.pack)))}
            found = [(concept, end) for end, concept in longest.items() if concept in wanted]
            if not found or thing.secondary:
                continue
            last = max(end for _, end in found)
            heads = {concept for concept, end in found if end == last}
            if thing.kind.id == "switch" and any(c in _SENSING and end > last for end, c in longest.items()):
                continue  # the switch of a light's motion sensor is no light
            if thing.kind.id in ("switch", "sensor", "valve"):
                nature |= heads
            elif thing.kind.commands:
                nature |= {c for c in heads if not thing.kind.concepts.isdisjoint(self.pack.implies.get(c, ()))}
        named = {concept for keys in names for concept, _ in concepts_in(keys, self.pack)}
        if thing.domain == "cover":
            # What its owners call a blind is one, whatever its class.
            nature |= {c for c in named if not thing.kind.concepts.isdisjoint(self.pack.near.get(c, ()))} & groups[
                "screens"
            ]
        if thing.domain == "binary_sensor":
            opens = "open" in thing.kind.states
            nature |= named & (
                {"door", "window", "gate"} if opens else {"motion"} if "motion" in named else {"doorbell"}
            )
        return nature

    def with_word(self, word: str) -> Found:
        """Return the things whose names, place or labels hold a word."""
        return self.by_word.get(word, NONE)

    def is_place(self, term: Term) -> bool:
        """Return whether a term is a room or another place."""
        return term.concept in self.pack.groups["places"] or term.words in self.areas

    def of_nature(self, *concepts: str) -> Found:
        """Return the things that are any of some concepts."""
        return set[str]().union(*(self.by_nature.get(concept, NONE) for concept in concepts))

    def of_kinds(self, kinds: Iterable[Kind]) -> Found:
        """Return the things of some kinds."""
        return set[str]().union(*(self.by_kind[kind] for kind in kinds))

    def of_domain(self, *domains: str) -> list[str]:
        """Return the things of some kinds, by the kinds' ids, in a steady order."""
        return sorted(self.of_kinds(kind for kind in self.by_kind if kind.id in domains))

    def tiers(self, term: Term) -> tuple[Found, Found, Found]:
        """Return what a term matches: as said, by a synonym, and for want of anything better."""
        literal: Found = self.with_word(term.words[0]) if term.words else NONE
        for word in term.words[1:]:
            literal = literal & self.with_word(word)
        if term.concept is None:
            return literal, NONE, NONE
        concept = term.concept
        synonyms = self.by_concept.get(concept, NONE) | self.by_implication.get(concept, NONE)
        near = set[str]().union(
            *(self.by_nature.get(c, NONE) | self.by_concept.get(c, NONE) for c in self.pack.near.get(concept, ()))
        )
        if concept == "inside":
            near = self.names.keys() - self.by_concept.get("outside", NONE) - self.by_implication.get("outside", NONE)
            near -= self.by_nature.get("outside", NONE)
        if concept == "bedroom":
            near.difference_update(*(self.by_concept.get(c, NONE) for c in self.pack.groups["not_bedrooms"]))
        return literal | self.by_nature.get(concept, NONE), synonyms, near


class Search:
    """Looks things up for one turn, remembering what it found."""

    def __init__(self, index: Index) -> None:
        """Start with nothing remembered."""
        self.index = index
        self.effort = Effort()
        self.tiers = cache(index.tiers)
        self.reach = cache(self._reach)
        self.matching = cache(self._matching)
        self.kinds = cache(self._kinds)
        self._results: dict[Hashable, Any] = {}

    def once[T](self, key: Hashable, work: Callable[[], T]) -> T:
        """Return the result of some work, which is done at most once a turn."""
        if key not in self._results:
            self._results[key] = work()
        return cast("T", self._results[key])

    def _reach(self, term: Term) -> Found:
        said, synonyms, near = self.tiers(term)
        return said | synonyms | near

    def _matching(self, terms: tuple[Term, ...]) -> Found:
        """Return the things that every term fits."""
        sets = sorted(map(self.reach, [term for term in terms if not term.soft] or terms), key=len)
        found = sets[0] if sets else NONE
        for other in sets[1:]:
            found = found & other
        return found

    def _kinds(self, terms: tuple[Term, ...]) -> tuple[Kind, ...]:
        found = self.matching(terms)
        return tuple(kind for kind, things in self.index.by_kind.items() if not things.isdisjoint(found))
