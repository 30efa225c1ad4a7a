"""Finds an automation or a blueprint by its name."""

from rapidfuzz import fuzz

from ..language.pack import Pack
from ..tagging.tokens import name_keys

_SAME_WORD = 80


def best_named(pack: Pack, words: str, names: dict[str, str]) -> list[str]:
    """Return the keys of the names that have most of some words, if that is at least half."""
    said = [
        key
        for key in name_keys(words, pack)
        if pack.phrases.get((key,), {}).keys().isdisjoint(("det", "prep", "automation_noun"))
    ]
    scores = {}
    for key, name in names.items():
        own = name_keys(name, pack)
        found = sum(
            any(
                fuzz.ratio(word, other) >= _SAME_WORD or pack.nouns.get((word,), 0) == pack.nouns.get((other,))
                for other in own
            )
            for word in said
        )
        scores[key] = (found, name.casefold() == words.casefold())
    best = max(scores.values(), default=(0, False))
    return [key for key, score in scores.items() if score == best and 2 * best[0] > len(said)]
