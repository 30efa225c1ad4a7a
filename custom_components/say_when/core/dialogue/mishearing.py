"""Guesses what a speech engine misheard, so that it can be asked about: "port light" for "porch light"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from ..language.pack import load_pack
from ..model.ambiguity import Ambiguity
from ..model.span import Span
from ..reading.ranking import Context, Reading
from ..tagging.index import Index
from ..tagging.tokens import key_of, tokenize
from .engine import readings_of
from .state import Dialogue, Option, Question

_alike = Levenshtein.normalized_similarity
MISHEARD = Ambiguity("misheard", "intent", "critical", "yes_no")
_LEAST_ALIKE, _SURE = 0.5, 0.7
_IN_A_NAME, _BESIDE_ITS_NAME = 0.05, 0.2
_MOST_TRIED = 5
_MOST_SLIPS = 2
_GAPS = ("trigger", "action", "rephrase")
_LOST = ("missing", "no_")


@dataclass(frozen=True, slots=True, order=True)
class _Swap:
    """Another word for a stretch of the text."""

    likelihood: float
    start: int
    end: int
    word: str

    def applied(self, text: str) -> str:
        return text[: self.start] + self.word + text[self.end :]


@cache
def _telling_sounds(code: str) -> dict[str, str]:
    """Return the sound of each word for a device, a time of day or an order."""
    pack = load_pack(code)

    def tells(word: str) -> bool:
        tags = pack.phrases.get((word,), {})
        return (word,) in pack.nouns or "sun" in tags or (tags.get("form") == "base" and "particle" not in tags)

    return {word: pack.script.sound(word) for word in filter(tells, pack.spellings)}


@lru_cache(maxsize=1)
def _name_sounds(words: tuple[str, ...], code: str) -> dict[str, str]:
    return {word: load_pack(code).script.sound(word) for word in words}


def _lost(reading: Reading | None) -> int:
    """Return how much of a request found no meaning."""
    if reading is None:
        return _MOST_SLIPS
    gaps = sum(a.wants in _GAPS or a.code == "what" or a.code.startswith(_LOST) for a in reading.ambiguities)
    return gaps + sum(bool(clause.ignored and not clause.leftover) for clause in reading.clauses)


def _is_unknown(token: Span, index: Index) -> bool:
    key = key_of(token, index.pack)
    return not ({key, token.words[0]} & index.pack.vocabulary or key in index.by_word)


def _swaps(text: str, index: Index) -> Iterator[_Swap]:
    """Yield the words that sound like an unknown one, or like it and its neighbour."""
    pack, tokens = index.pack, tokenize(text, index.pack)
    keys = [key_of(token, pack) for token in tokens]
    sounds = _telling_sounds(pack.code) | _name_sounds(tuple(index.spellings), pack.code)
    for first, end in ((n, n + size) for size in (1, 2) for n in range(len(tokens) - size + 1)):
        run = tokens[first:end]
        unknown = any(_is_unknown(token, index) for token in run)
        if not all("word" in token for token in run) or not (unknown or len(run) == 1):
            continue
        beside = [index.with_word(key) for key in (*keys[:first][-1:], *keys[end : end + 1])]
        if not unknown and any(not index.with_word(keys[first]).isdisjoint(things) for things in beside):
            continue  # it is part of a name as it is
        said = "".join(token.words[0] for token in run)
        for _, alike, word in process.extract(
            pack.script.sound(said), sounds, scorer=_alike, score_cutoff=_LEAST_ALIKE, limit=None
        ):
            named = index.with_word(word)
            likelihood = (2 * alike + _alike(said, word)) / 3 + _IN_A_NAME * bool(named)
            likelihood += _BESIDE_ITS_NAME * any(not named.isdisjoint(things) for things in beside)
            # A word that means something gives way only to one that completes a name: "moving night".
            pairs = ((*keys[:first][-1:], word), (word, *keys[end : end + 1]))
            if (
                (unknown or any(len(pair) > 1 and pair in index.by_name for pair in pairs))
                and likelihood >= _SURE
                and word not in keys[first:end]
            ):
                yield _Swap(likelihood, run[0].start, run[-1].end, word)


def _mended(text: str, reading: Reading | None, context: Context) -> tuple[_Swap, Reading] | None:
    """Return the likeliest swap that leaves less of the request without a meaning."""
    for swap in sorted(_swaps(text, context.search.index), reverse=True)[:_MOST_TRIED]:
        better = next(iter(readings_of(swap.applied(text), context)), None)
        if better is not None and _lost(better) < _lost(reading):
            return swap, better
    return None


def _in_context(text: str, swap: _Swap) -> str:
    """Return a new word with its neighbours, by which the speaker will know it."""
    before, after = text[: swap.start].split()[-1:], text[swap.end :].split(" ")[1:2]
    return " ".join([*before, swap.word, *after]).strip(" .,!?")


def second_guessed(dialogue: Dialogue, context: Context) -> Dialogue:
    """Return a new dialogue that asks "Did you say …?", if words that sound alike make sense of a spoken request."""
    text, reading, heard = dialogue.request, dialogue.reading, list[str]()
    if not context.speaker.aloud or dialogue.status == "passed_on" or not (dialogue.found and _lost(reading)):
        return dialogue
    while _lost(reading) and len(heard) < _MOST_SLIPS and (found := _mended(text, reading, context)):
        heard.append(_in_context(text, found[0]))
        text, reading = found[0].applied(text), found[1]
    if _lost(reading):
        return dialogue
    say = context.search.index.pack.say
    options = (Option(say("labels.yes"), value="yes"), Option(say("labels.no"), value="no"))
    asked = Question("q1", MISHEARD, say("ask.misheard", words=", ".join(heard)) + "?", options)
    return replace(
        dialogue, status="asking", round=1, questions=(asked,), speech=asked.text, closing=asked.text, unheard=text
    )
