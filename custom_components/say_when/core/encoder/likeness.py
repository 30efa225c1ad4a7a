"""How alike some words are to the things of one snapshot of the home."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import islice

from ..model.home import Home
from .descriptions import description_of
from .vectors import Vectors, key_of

MOST_MADE_IN_A_CALL = 8
_WORDS_REMEMBERED = 64
"""The readings of a turn ask about the same few mentions again and again."""


class Likeness:
    """Costs nothing to make. Its methods block, and any thread may call them."""

    def __init__(self, home: Home, vectors: Vectors) -> None:
        """Compare words with the things of a home."""
        self._home, self._vectors = home, vectors
        self._keys: dict[str, bytes] = {}
        self._vector_of = lru_cache(_WORDS_REMEMBERED)(lambda words: vectors.encoder.encode([words])[0])

    def _text(self, entity_id: str) -> str:
        return description_of(self._home.things[entity_id], self._home)

    def _key(self, entity_id: str) -> bytes:
        if entity_id not in self._keys:
            self._keys[entity_id] = key_of(self._text(entity_id))
        return self._keys[entity_id]

    def __call__(self, words: str, entity_ids: Collection[str]) -> Mapping[str, float]:
        """Return the cosine of some words with each thing, but for unknown ones and those with no vector yet."""
        known = [entity_id for entity_id in entity_ids if entity_id in self._home.things]
        if not known:
            return {}
        keys = [self._key(entity_id) for entity_id in known]
        lacking = {key: entity_id for key, entity_id in zip(keys, known, strict=True) if key not in self._vectors}
        if lacking:
            self._vectors.add([self._text(entity_id) for entity_id in islice(lacking.values(), MOST_MADE_IN_A_CALL)])
        cosines = self._vectors.cosines(self._vector_of(words), keys)
        return {entity_id: cosine for entity_id, cosine in zip(known, cosines, strict=True) if cosine is not None}

    def survey(self) -> tuple[set[bytes], list[str]]:
        """Return the keys that the home uses, and the descriptions with no vector, those of main things first."""
        things = sorted(self._home.things.values(), key=lambda thing: thing.secondary)
        lacking = dict.fromkeys(self._text(thing.id) for thing in things if self._key(thing.id) not in self._vectors)
        return {self._key(thing.id) for thing in things}, list(lacking)
