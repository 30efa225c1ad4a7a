"""Refuses an order that has words which would limit it, and which it has no use for."""

from collections.abc import Iterable

from ..model.span import Stretch
from .asking import RefusedError
from .sentence import Sentence

_TIMES = ("point", "length", "date", "days", "window", "range", "part")


def denials(sentence: Sentence, within: Stretch) -> list[int]:
    """Return where each "not" is, apart from that of "but not", which spares one."""
    sparing = [(own.start, own.end) for own in sentence.find("sparing")]
    spans = [span for span in sentence.between(*within) if span.has("not", "never")] + sentence.find(
        "opposite", within=within
    )
    return [span.start for span in spans if not any(a <= span.start < b for a, b in sparing)]


def times(sentence: Sentence, within: Stretch) -> list[int]:
    """Return where each time is."""
    return [item.start for item in sentence.items if item.kind in _TIMES and within[0] <= item.start < within[1]]


def conditions(sentence: Sentence, within: Stretch) -> list[int]:
    """Return where each condition begins."""
    return [span.start for span in sentence.between(*within) if span.get("mark") not in (None, "until")]


def words_from(sentence: Sentence, start: int) -> str:
    """Return the words from a position to the end of their clause."""
    return sentence.whole[start : sentence.segment(start)[1]].strip(" ,.!?")


def refuse_any(sentence: Sentence, starts: Iterable[int]) -> None:
    """Raise if there are such words."""
    if (start := min(starts, default=None)) is not None:
        raise RefusedError(sentence.pack.say("upkeep.cannot_limit", words=words_from(sentence, start)))
