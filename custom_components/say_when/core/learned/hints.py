"""What the network is told of each word besides its spelling: its shape, and the language's own tags for it.

The tags are the same in every language, so what is learned of "heating" also serves "Heizung". No home has a part in
them, since the sentences that it learns from have none.
"""

from functools import cache

from ..language.pack import load_pack
from ..model.home import Home
from ..model.marks import words_in
from ..model.span import Span
from ..tagging.index import Index
from ..tagging.tagger import tag

REPLYING = "replying"
_WITH_VALUE = ("verb", "mark", "compare", "who", "hint", "joint", "form", "unit", "measure", "weather", "vague")


@cache
def homeless_index(language: str) -> Index:
    """Return the index of a home with nothing in it."""
    return Index(Home({}, {}, lambda value, _, __: value), load_pack(language))


def _shape(word: str) -> str:
    return "upper" if word.isupper() and len(word) > 1 else "title" if word.istitle() else "plain"


def _of_span(span: Span) -> list[str]:
    hints = [*span.tags, *(f"{name}={span.get(name)}" for name in _WITH_VALUE if isinstance(span.get(name), str))]
    hints += [f"noun={span.get('noun').concept}"] if "noun" in span else []
    return hints + ([f"time={span.get('time').kind}"] if "time" in span else [])


def hints_for(text: str, language: str) -> list[list[str]]:
    """Return the hints for each word."""
    spans = tag(text, homeless_index(language))[0].spans
    hints = []
    for start, end in words_in(text):
        own = [span for span in spans if span.start < end and span.end > start]
        found = {hint for span in own for hint in _of_span(span)}
        found |= {"inside" for span in own if span.start < start}
        found |= {"attached"} if text[start - 1 : start].strip() else set()
        hints.append(sorted({f"shape={_shape(text[start:end])}", *found}))
    return hints
