"""Finds the phrases that a reader has made nothing of, by reading the turn again without each."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from ..model.effort import TooMuchWorkError
from ..model.span import Span, Stretch, at, blanked
from ..reading.ranking import Context
from ..tagging.tagger import taggings_of

_VALUES = ("time", "dur", "delay", "amount", "color")


def _opens_phrase(before: Span, span: Span, after: Span) -> bool:
    if before.has("joint", "mark", "because"):
        return False
    denies = span.has("not", "never") and not before.has("be", "have", "aux", "do", "modal", "ask")
    # Dictation has no commas: "78 it is dark outside".
    states = span.has("it", "who", "person") and after.has("be", "modal") and not before.has("prep", "do", "ask")
    return span.has("joint", "mark", "because") or denies or states or (span.has(*_VALUES) and before.has(*_VALUES))


def _breaks(span: Span) -> bool:
    """Return whether a word begins a new thought, and does not go on with the last."""
    return span.get("joint") not in (None, "and", "or") or "instead" in span


def phrases_of(text: str, context: Context) -> list[Stretch]:
    """Cut a text before joining words, denials and new subjects, and between one value and the next."""
    spans = sorted(taggings_of(text, context.search)[0].spans, key=lambda span: span.start)
    starts = {span.start for n, span in enumerate(spans) if n and _opens_phrase(spans[n - 1], span, at(spans, n + 1))}
    return list(pairwise(sorted({0, *starts, len(text)})))


def idle_in(text: str, read: Callable[[str], object], context: Context) -> tuple[Stretch, ...]:
    """Return the stretches without which a text is read the same."""
    phrases, idle = phrases_of(text, context), list[Stretch]()
    breaks = {s.start for s in taggings_of(text, context.search)[0].spans if _breaks(s)}
    # What there is no time to try is still held against the result word by word.
    with suppress(TooMuchWorkError), context.search.effort.spare():
        whole = read(text) if len(phrases) > 1 else None
        for start, end in reversed(phrases) if len(phrases) > 1 else ():
            rest = blanked(text, (start, end), *idle)
            if any(map(str.isalnum, rest)) and read(rest) == whole:
                joined = idle and idle[0][0] == end and end not in breaks
                idle[: bool(joined)] = [(start, idle[0][1] if joined else end)]
    return tuple(idle)
