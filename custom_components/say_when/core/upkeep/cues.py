"""Finds the words with which people speak of automations that they already have."""

from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..language.pack import Pack, Words, load_pack
from ..model.span import NOTHING, Span, at
from ..tagging.tokens import tokenize

_LONGEST_CUE = 6


_VERBS = ("delete", "strip", "pause", "resume", "edit", "keep", "rename", "undo", "negative")


_NOUNS = (
    "noun",
    "told",
    "piece",
    "condition",
    "trigger",
    "slot",
    "last_change",
    "message",
    "comparative",
    "shift",
    "of",
    "like",
)


def _spelled(word: str, pack: Pack) -> str:
    """Mend a slip in one of the longer cue words: "automaiton", "instaed"."""
    word = pack.misspellings.get(word, word)
    if len(word) < 5 or word in pack.dictionary or word in pack.vocabulary or (word,) in pack.cues:
        return word
    near = process.extractOne(
        word, [w[0] for w in pack.cues if len(w) == 1], scorer=OSA.distance, score_cutoff=1 + (len(word) > 8)
    )
    return near[0] if near else word


def _rejoin(tokens: list[Span], words: list[Words], pack: Pack) -> None:
    """Give a verb the prefix that ends its clause, where the two make a cue: "setz sie aus"."""
    start = 0
    for end, token in enumerate(tokens):
        following = at(tokens, end + 1)
        if "joint" in token:
            start = end + 1
        elif "prefix" in pack.cues.get(words[end], {}) and (following is NOTHING or "joint" in following):
            for position in range(start, end):
                if (whole := (words[end][0] + words[position][0],)) in pack.cues:
                    words[position] = whole
                    break


def cues_in(text: str, pack: Pack) -> tuple[Span, ...]:
    """Return the cue phrases of a text, the longest winning."""
    return _cues(text, pack.code)


def signals_in(text: str, pack: Pack) -> tuple[Span, ...]:
    """Return the phrases that mark a question or an order for several, the longest winning."""
    return _signals(text, pack.code)


@lru_cache(maxsize=16)
def _signals(text: str, language: str) -> tuple[Span, ...]:
    pack = load_pack(language)
    tokens, found, position = tokenize(text, pack), [], 0
    while position < len(tokens):
        ends = range(min(len(tokens), position + _LONGEST_CUE), position, -1)
        phrases = ((end, tuple(word for own in tokens[position:end] for word in own.words)) for end in ends)
        end, phrase = next((own for own in phrases if own[1] in pack.signals), (position + 1, ()))
        found += [Span(tokens[position].start, tokens[end - 1].end, phrase, pack.signals[phrase])] if phrase else []
        position = end
    return tuple(found)


@lru_cache(maxsize=16)
def _cues(text: str, language: str) -> tuple[Span, ...]:
    pack = load_pack(language)
    tokens, found, position = tokenize(text, pack), [], 0
    words = [tuple(_spelled(word, pack) for word in token.words) for token in tokens]
    _rejoin(tokens, words, pack)
    while position < len(tokens):
        for end in range(min(len(tokens), position + _LONGEST_CUE), position, -1):
            phrase = tuple(word for own in words[position:end] for word in own)
            if phrase in pack.cues:
                adjoins = position and tokens[position].start - tokens[position - 1].end < 3
                before = pack.phrases.get(words[position - 1], {}) if adjoins else {}
                # After "the" it is no verb: "the trash reminder", "the bins".
                named = "det" in before and "it" not in before and not pack.cues[phrase].keys().isdisjoint(_VERBS)
                named |= "rubbish" in pack.cues[phrase] and "told" in pack.cues.get(
                    words[end] if end < len(words) else (), {}
                )
                tags = {tag: value for tag, value in pack.cues[phrase].items() if not named or tag in _NOUNS}
                found += [Span(tokens[position].start, tokens[end - 1].end, phrase, tags)] if tags else []
                position = end - 1
                break
        position += 1
    return tuple(found)
