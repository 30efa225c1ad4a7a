"""Builders that settle what a word is by where it stands, and put spans in the order that the frames expect."""

from dataclasses import replace

from ..model.meaning import ALL_BUT
from ..model.span import Span
from .builders import Arguments, Captures, Tags, builder

type Spans = list[Span] | None


def _with(found: Captures, name: str, new: Span | None) -> list[Span]:
    """Return the run with a captured span replaced by another, or by none."""
    return [kept for span in found.run if (kept := new if span is found[name] else span)]


@builder
def _order(found: Captures, arguments: Arguments) -> Spans:
    """Put captures and further words in a new order. What is not named is left out."""
    spans: list[Span] = []
    for name in reversed(list(arguments)):
        if name in found.runs:
            spans[:0] = found.runs[name]
        else:
            # A new word stands for the run that it replaces, or else takes up no text.
            start = spans[0].start if spans else found.run[0].start
            end = start if any(found.runs.values()) else found.run[-1].end
            word = (found.pack.script.plain(name),)
            tags = {"joint": "comma", "comma": True} if name == "," else found.pack.phrases[word]
            spans.insert(0, Span(start, end, word, tags))
    return spans


@builder
def _retag(found: Captures, arguments: Arguments) -> Spans:
    """Give the span that is captured as `it` other tags."""
    tags = {**arguments, "word": True}
    return None if found["it"].tags == tags else _with(found, "it", replace(found["it"], tags=tags))


@builder
def _amend(found: Captures, arguments: Arguments) -> Spans:
    """Add tags to the span that is captured as `it`, and take away those that are written with a minus."""
    tags = {tag: value for tag, value in found["it"].tags.items() if f"-{tag}" not in arguments}
    tags |= {tag: value for tag, value in arguments.items() if not tag.startswith("-")}
    return None if found["it"].tags == tags else _with(found, "it", replace(found["it"], tags=tags))


@builder
def _pass_over(found: Captures, _: Arguments) -> Spans:
    """Make the spans from `first` to the end of the run one word that means nothing but in a message."""
    kept = list(found.run[: found.run.index(found["first"])])
    words = tuple(word for span in found.run[len(kept) :] for word in span.words)
    return [*kept, Span(found["first"].start, found.run[-1].end, words, {"passed": True})]


@builder
def _all_but(found: Captures, _: Arguments) -> Tags:
    """Make one word of "everyone except" and the person `p`."""
    return {"who": f"{ALL_BUT}{found['p'].get('person')}", "all": True}


@builder
def _rejoin(found: Captures, arguments: Arguments) -> Spans:
    """Make one word of the verb `v` and its prefix `p`, unless the prefix says as much on its own."""
    verb, prefix = found["v"], found["p"]
    word = prefix.words[-1] + verb.words[0]
    tags = found.pack.phrases.get((word,))
    if tags is None or ("always" not in arguments and "particle" in prefix and tags.get("verb") == prefix.get("verb")):
        return None
    whole = Span(min(verb.start, prefix.start), max(verb.end, prefix.end), (word,), {**tags, "word": True})
    return [span for span in _with(found, "v", whole) if span is not prefix]
