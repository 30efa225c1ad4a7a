"""A stretch of the request with what is known about it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

type Stretch = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Span:
    """Words and their tags. A span with several tags is read one way or another by the frames."""

    start: int
    end: int
    words: tuple[str, ...]
    tags: Mapping[str, Any]

    def __contains__(self, tag: str) -> bool:
        """Return whether it has a tag."""
        return tag in self.tags

    def get(self, tag: str) -> Any:
        """Return a tag's value, or None."""
        return self.tags.get(tag)

    def has(self, *tags: str) -> bool:
        """Return whether it has any of some tags."""
        return not self.tags.keys().isdisjoint(tags)


NOTHING = Span(0, 0, (), {})


def at(spans: Sequence[Span], position: int) -> Span:
    """Return the span at a position, or an empty one past either end."""
    return spans[position] if 0 <= position < len(spans) else NOTHING


def quote(text: str, spans: Sequence[Span]) -> str:
    """Return the user's own words for a run of spans."""
    return text[min(span.start for span in spans) : max(span.end for span in spans)].strip() if spans else ""


def blanked(text: str, *stretches: Stretch) -> str:
    """Return a text with some stretches turned into spaces."""
    for start, end in stretches:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def stretches_of(text: str, quotations: Iterable[str]) -> tuple[Stretch, ...]:
    """Return where some words stand in a text."""
    return tuple((start, start + len(words)) for words in quotations if words and (start := text.find(words)) >= 0)
