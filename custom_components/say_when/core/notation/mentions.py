"""Reads the things, people and texts of the notation, which must be the speaker's own words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from rapidfuzz import fuzz, process

from ..grounding.lookup import words_of
from ..language.pack import Pack
from ..model.kinds import kinds
from ..model.meaning import ALL_BUT
from ..model.mention import Ref, Term
from ..model.values import Amount
from ..tagging.index import Search
from ..tagging.tagger import taggings_of
from ..tagging.tokens import name_keys
from .values import NotationError, as_list

_SAME_WORD = 80
_CROWDS = ("me", "us", "everyone", "someone", "nobody", "first", "others", "them")
_QUANTITIES: Mapping[str, Literal["one", "many", "any", "all"]] = {
    "one": "one", "many": "many", "any": "any", "all": "all", "a": "one",
}  # fmt: skip
_GLUE = (
    "det",
    "prep",
    "joint",
    "it",
    "be",
    "who",
    "all",
    "any",
    "place",
    "everything",
    "anywhere",
    "filler",
    "locative",
)


def _terms(words: str, search: Search) -> list[Term]:
    """Return the terms of some words, taken as a name wherever they can be."""
    spans = max(taggings_of(words, search), key=lambda tagging: sum("noun" in s for s in tagging.spans)).spans
    named = (span for span in spans if "noun" in span or not span.has(*_GLUE))
    keys = (span.get("noun") or Term(name_keys(words[span.start : span.end], search.index.pack)) for span in named)
    # "The house" rules out nothing, and few names have it.
    return [
        replace(term, soft=True) if "home" in search.index.pack.phrases.get(term.words, {}) else term
        for term in dict.fromkeys(keys)
        if term.words
    ]


@dataclass(slots=True)
class Spoken:
    """What the speaker has said in a dialogue, and the things that they have chosen."""

    search: Search
    text: str | None = None
    """With none, any words are taken as theirs."""
    chosen: frozenset[str] = frozenset()

    def has(self, words: str) -> bool:
        """Return whether some words were said, more or less."""
        said, words = (self.text or words).casefold(), words.casefold()
        return len(words) <= len(said) + 3 and fuzz.partial_ratio(words, said) >= _SAME_WORD

    def has_exactly(self, text: str) -> bool:
        """Return whether a message was said word for word."""
        said, words = (" ".join(re.findall(r"\w+", own.casefold())) for own in (self.text or text, text))
        return f" {words} " in f" {said} " or text in (self.text or text)

    def has_words_of(self, quotation: str) -> bool:
        """Return whether most words of a quotation were said. One may join words that stood apart."""
        said, words = (re.findall(r"\w+", text.casefold()) for text in (self.text or quotation, quotation))
        return 4 * sum(word in said for word in words) >= 3 * len(words) or self.has(quotation)

    def _chose(self, entity_id: str) -> bool:
        return self.text is None or entity_id in self.chosen or entity_id in self.text

    def _gave(self, term: Term) -> bool:
        if self.text is None:
            return True
        said = self.search.once(("terms", self.text), partial(_terms, self.text, self.search))
        keys = name_keys(self.text, self.search.index.pack)
        return any(own.words == term.words or (term.concept and own.concept == term.concept) for own in said) or all(
            process.extractOne(word, keys, scorer=fuzz.ratio, score_cutoff=_SAME_WORD) for word in term.words
        )

    def thing(self, words: Any = "", **given: Any) -> Ref:
        """Return a mention. Words that the speaker did not use are dropped: they would be a guess at the device."""
        kind, which, where, owner = (given.pop(name, None) for name in ("kind", "which", "where", "owner"))
        chosen, without = (tuple(as_list(given.pop(name, []))) for name in ("chosen", "without"))
        if given or not isinstance(words, str) or not all(isinstance(ref, Ref) for ref in without):
            raise NotationError("thing() takes words, kind, which, where, owner and without")
        if (
            which not in (None, *_QUANTITIES)
            or where not in (None, "here", "there")
            or owner not in (None, "me", "them")
        ):
            raise NotationError(f"{which or where or owner!r} is not one of thing()'s choices")
        if kind not in (None, *kinds_of_thing(self.search.index.pack)):
            raise NotationError(f"{kind!r} is no kind of thing")
        if not all(isinstance(i, str) and i in self.search.index.home.things and self._chose(i) for i in chosen):
            raise NotationError("`chosen` can only repeat what the draft has")
        terms = _terms(words, self.search) if words.strip() else []
        own = tuple(filter(self._gave, terms))
        said = words if len(own) == len(terms) else " ".join(words_of(own))
        spelled = tuple(
            s.get("id") for s in taggings_of(words, self.search)[0].spans if "id" in s and self.has(s.get("id"))
        )
        return Ref(
            own, said, _QUANTITIES[which or "one"], not (own or kind), where, owner, without, chosen or spelled,
            article=which == "a", kind=kind,
        )  # fmt: skip

    def in_known_unit(self, amount: Amount) -> Amount:
        """Return an amount with its unit as the language's words name it: "lux" is lx, and "p" a cent."""
        spans = taggings_of(f"1 {amount.unit}", self.search)[0].spans if amount.unit else []
        known = spans[0].get("amount") if len(spans) == 1 else None
        return replace(amount, unit=known.unit) if known and known.value == 1 else amount

    def person(self, raw: object) -> str:
        """Return a person's entity id, a word for several, or a name that is then asked about."""
        if not isinstance(raw, str) or not raw.strip():
            raise NotationError(f"{raw!r} is no person")
        index = self.search.index
        if raw.startswith(ALL_BUT):
            return ALL_BUT + self.person(raw.removeprefix(ALL_BUT))
        if raw in _CROWDS or (raw in index.home.people and (self.text is None or raw in self.chosen)):
            return raw
        keys = name_keys(raw, index.pack)
        if not any(map(self.has, keys)):
            raise NotationError(f"the speaker did not name {raw!r}; give their own words for the person")
        return index.full_names.get(keys) or (index.people.get(keys[0], raw) if len(keys) == 1 else raw)


def kinds_of_thing(pack: Pack) -> list[str]:
    """Return the concepts that a mention can be expected to be."""
    own = {concept for kind in kinds().values() for concept in kind.concepts}
    return sorted((own | {"zone"} | pack.groups["appliances"] | pack.groups["measures"]) - {"outside"})
