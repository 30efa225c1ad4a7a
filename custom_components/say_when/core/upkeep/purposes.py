"""Tells what a sentence wants of the home's automations, by a linear model of its words that needs no encoder."""

import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from ..language.pack import FOLDER, Pack
from ..model.span import Span
from ..tagging.tokens import tokenize
from .cues import cues_in, signals_in

OTHER = "other"
PURPOSES = (
    OTHER, "list", "paused", "broken", "clashing", "checkup", "unused", "never_run", "status", "last_run", "ran",
    "upcoming", "next_run", "controls", "uses", "explain", "why_not", "why", "which_condition", "more", "fix",
    "suggest", "accept", "dismiss", "pause_many", "resume_many", "delete_many", "swap", "copy", "run", "redo",
)  # fmt: skip
BUCKETS = 1 << 15
SCALE = 32
"""The weights are stored as bytes, in steps of one over this."""
_STEM = 5
_MOST_WORDS = 60
_SORTS = ("det", "be", "aux", "modal", "question", "not", "mark", "it", "who", "verb", "prep")


def weights_path(language: str) -> Path:
    """Return where a language's weights are."""
    return FOLDER / language / "purposes.safetensors"


def _sort(token: Span, pack: Pack) -> str:
    """Return what a token stands for in a pattern: any device for a device, and any number for a number."""
    if token.has("num", "clock_text", "quote", "id", "ord"):
        return next(f"<{tag}>" for tag in ("num", "clock_text", "quote", "id", "ord") if tag in token)
    word = token.words[-1]
    if "noun" in pack.cues.get((word,), {}):
        return "<rules>" if "plural" in pack.cues[(word,)] else "<rule>"
    if (pack.singular(word),) in pack.nouns and not pack.phrases.get((word,), {}).keys() & set(_SORTS):
        return "<thing>"
    return word if token.get("joint") or (word,) in pack.phrases or (word,) in pack.cues else "<word>"


def _features(text: str, pack: Pack) -> Iterator[str]:
    tokens = [token for token in tokenize(text, pack) if token.get("joint") != "stop"][:_MOST_WORDS]
    words = ["^", *(" ".join(token.words) for token in tokens), "$"]
    sorts = ["^"]
    for own in (*(_sort(token, pack) for token in tokens), "$"):
        sorts += [own] if not (own in ("<thing>", "<word>") and sorts[-1] in ("<thing>", "<word>")) else []
    yield from ("", f"length {min(len(tokens) // 3, 6)}")
    yield from (f"stem {word[:_STEM]}" for word in words[1:-1])
    for row, sizes in ((words, (1, 2)), (sorts, (2, 3))):
        yield from (f"{sizes} {row[n : n + size]}" for size in sizes for n in range(len(row) - size + 1))
    yield from (f"cue {tag}" for cue in (*cues_in(text, pack), *signals_in(text, pack)) for tag in cue.tags)


def buckets_of(text: str, pack: Pack) -> list[int]:
    """Return the rows of the weights that a sentence adds up."""
    return sorted({zlib.crc32(feature.encode()) % BUCKETS for feature in _features(text, pack)})


@cache
def _weights(language: str) -> NDArray[np.int8]:
    return load_file(weights_path(language))["weights"]


def purposes_of(text: str, pack: Pack) -> dict[str, float]:
    """Return how likely each purpose is, the likeliest first. The first call reads a file."""
    scores = _weights(pack.code)[buckets_of(text, pack)].sum(axis=0, dtype=np.float32) / SCALE
    odds = np.exp(scores - scores.max())
    return dict(sorted(zip(PURPOSES, map(float, odds / odds.sum()), strict=True), key=lambda pair: -pair[1]))
