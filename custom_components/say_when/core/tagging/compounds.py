"""Splits a compound noun into the words that it is made of, so that it matches however a home spells the name."""

from collections.abc import Iterator
from dataclasses import replace

from ..language.pack import Pack, Words
from ..model.span import Span

_SHORTEST = 3
_LONGEST_WORD = 48


def _is_noun(word: str, pack: Pack) -> bool:
    return (pack.singular(word),) in pack.nouns


def _is_word(word: str, pack: Pack) -> bool:
    return _is_noun(word, pack) or not pack.dictionary.isdisjoint((word, pack.singular(word)))


def parts_of(word: str, pack: Pack) -> Words:
    """Return a compound's parts, of which at least one is an everyday name; any other word comes back whole."""
    if len(word) > _LONGEST_WORD or _is_noun(word, pack):
        return (word,)
    cuts = [(word[:n], word[n:]) for n in range(_SHORTEST, len(word) - _SHORTEST + 1)]
    headed = [(front, head) for front, head in cuts if _is_noun(head, pack)]
    led = [(front, head) for front, head in reversed(cuts) if _is_noun(front, pack) and len(head) > _SHORTEST]
    # A word that no dictionary has may be a slip, so its other part need not be a word.
    novel = word not in pack.dictionary
    likeliest = (
        *(cut for cut in headed if _is_noun(cut[0], pack)),
        *(cut for cut in headed if _is_word(cut[0], pack)),
        *(cut for cut in led if _is_word(cut[1], pack)),
        *(cut for cut in headed if novel and len(cut[1]) > _SHORTEST),
        *(cut for cut in led if novel and len(cut[0]) > _SHORTEST),
    )
    return (*parts_of(likeliest[0][0], pack), likeliest[0][1]) if likeliest else (word,)


def in_pieces(token: Span, parts: Words) -> Iterator[Span]:
    """Yield a token for each part of a compound. Each stands for the whole word's text."""
    if len(parts) == 1:
        yield token
        return
    own = {tag: value for tag, value in token.tags.items() if tag != "continues"}
    for number, part in enumerate(parts):
        yield replace(token, words=(part,), tags=own | {"piece": True} | ({"continues": True} if number else {}))
