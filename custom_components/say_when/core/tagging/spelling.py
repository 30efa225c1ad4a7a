"""Mends typos. A real word is never changed, and neither is a number."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..model.span import Span, at
from .compounds import in_pieces
from .index import Index
from .tokens import key_of

_SHORTEST = 4
_LONG = 8


def _known(word: str, index: Index) -> bool:
    pack = index.pack
    return word in pack.vocabulary or any(pack.singular(word) in words for words in (index.by_word, pack.vocabulary))


def _nearest(word: str, index: Index, proper: bool) -> str | None:
    """Return the one known word that this is a slip for."""
    pools = (index.spellings,) if proper else (index.spellings, index.pack.spellings)
    found: dict[str, tuple[float, bool, bool, int]] = {}
    for rank, pool in enumerate(pools):
        for attempt in {word, index.pack.singular(word)} if rank == 0 else {word}:
            most = 2 if len(attempt) >= _LONG else 1
            for near, distance, _ in process.extract(attempt, pool, scorer=OSA.distance, score_cutoff=most, limit=8):
                swapped = sorted(near) == sorted(attempt)
                if len(word) < _SHORTEST and not (swapped or (len(near) > len(word) and near[0] == word[0])):
                    continue
                if near[0] == attempt[0] or swapped or (len(attempt) > _SHORTEST and distance == 1):
                    mended = near + word[len(attempt) :]
                    found.setdefault(mended, (distance, not swapped, len(near) <= len(attempt), rank))
    ranked = sorted(found, key=lambda near: (found[near], near))
    tied = {near[: len(word) - 1] for near in ranked if found[near] == found[ranked[0]]}
    return ranked[0] if len(tied) == 1 else None


def _unit(word: str, index: Index) -> str | None:
    """Return the unit that a word after a number is a slip for: "10 minuets" are no dances."""
    near = process.extract(word, index.pack.spellings, scorer=OSA.distance, score_cutoff=1, limit=8)
    units = (found for found, _, _ in near if index.pack.phrases.get((found,), {}).keys() & {"span", "unit"})
    return next(units, None) if len(word) >= _SHORTEST else None


def _is_name(word: str, index: Index) -> bool:
    return word in index.by_word or (word,) in index.pack.nouns or "setting" in index.pack.phrases.get((word,), {})


def _halves(word: str, index: Index) -> tuple[str, str] | None:
    """Split two words that were run together."""
    cuts = ((word[:n], word[n:]) for n in range(3, len(word) - 2))
    return next((cut for cut in cuts if all(_is_name(index.pack.singular(half), index) for half in cut)), None)


def _humps(text: str, token: Span, index: Index) -> list[Span]:
    """Split a name from a program at its capitals, if each part is a word: "setFanSpeed"."""
    parts = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])").finditer(text, token.start, token.end)
    humps = [Span(*part.span(), (part[0].lower(),), {"word": True}) for part in parts]
    words = [hump.words[0] for hump in humps]
    real = all(len(word) > 1 and (word in index.pack.dictionary or _known(word, index)) for word in words)
    return humps if real and "".join(words) == token.words[0] else []


def _nicknamed(tokens: list[Span], index: Index) -> list[Span]:
    """Return the tokens with each of the speaker's own names for a thing read as its id."""
    for name, entity_id in sorted(index.nicknames.items(), key=lambda entry: -len(entry[0])):
        keys = tuple(key_of(token, index.pack) for token in tokens)
        for start in reversed(range(len(keys))):
            if keys[start : start + len(name)] == name and "possessive" not in (last := tokens[start + len(name) - 1]):
                named = Span(tokens[start].start, last.end, (entity_id,), {"id": entity_id})
                tokens = [*tokens[:start], named, *tokens[start + len(name) :]]
    return tokens


def _recompounded(tokens: list[Span], index: Index) -> Iterator[Span]:
    """Yield the tokens, with a compound that has a slip in it split as the one that was meant."""
    for _, run in groupby(tokens, key=lambda token: token.start):
        pieces = list(run)
        word = "".join(piece.words[0] for piece in pieces)
        known = all("word" not in piece or _is_name(index.pack.singular(piece.words[0]), index) for piece in pieces)
        tags = {**pieces[-1].tags, "respelled": True}
        if known or len(word) < _LONG or word in index.pack.dictionary or word in index.pack.vocabulary:
            yield from pieces
        elif near := process.extractOne(word, list(index.compounds), scorer=OSA.distance, score_cutoff=1):
            yield from in_pieces(replace(pieces[-1], tags=tags), index.compounds[near[0]])
        elif "piece" in tags and (whole := _nearest(word, index, proper=False)):
            yield replace(
                pieces[-1], words=(whole,), tags={tag: tags[tag] for tag in tags.keys() - {"piece", "continues"}}
            )
        else:
            yield from pieces


def mend(text: str, tokens: list[Span], index: Index) -> Iterator[Span]:
    """Yield the tokens, with slips replaced by the words that were meant."""
    pack, skip = index.pack, False
    tokens = _nicknamed(list(_recompounded(tokens, index)) if pack.script.compounds else tokens, index)
    for position, token in enumerate(tokens):
        word, following = token.words[0], at(tokens, position + 1)
        if skip:
            skip = False
        elif "word" not in token:
            yield token
        elif "word" in following and len(word) > 2 and _joins(word, following.words[0], index):
            skip = True
            yield replace(following, start=token.start, words=(word + following.words[0],))
        elif pack.singular(word) not in (word, word[:-1]) and word[:-1] in index.by_word:
            yield replace(
                token, words=(word[:-1],), tags={**token.tags, "possessive": True}
            )  # "Kenzies", with no apostrophe
        elif word in pack.misspellings and word not in index.by_word:
            yield replace(token, words=(pack.misspellings[word],))
        elif _known(word, index):
            yield token
        elif len(humps := _humps(text, token, index)) > 1:
            yield from humps
        elif word not in pack.dictionary and (halves := _halves(word, index)):
            yield from (replace(token, words=(half,)) for half in halves)
        elif "num" in at(tokens, position - 1) and (unit := _unit(word, index)):
            yield replace(token, words=(unit,))
        elif word in pack.dictionary or len(word) < _SHORTEST - 1:
            yield token
        else:
            common = pack.script.capital_nouns and len(word) >= _LONG - 1
            near = _nearest(word, index, proper=position > 0 and text[token.start].isupper() and not common)
            yield replace(token, words=(near,), tags={**token.tags, "respelled": True}) if near else token


def _joins(first: str, second: str, index: Index) -> bool:
    """Return whether the home writes as one word what was said as two."""
    joined = index.pack.singular(first + second)
    apart = index.with_word(first) & index.with_word(index.pack.singular(second))
    return len(second) > 2 and joined in index.by_word and not apart
