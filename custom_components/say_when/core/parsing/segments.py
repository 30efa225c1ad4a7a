"""The spans of one clause: the things that it mentions, and the words around them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from ..model.clause import Clause
from ..model.mention import Ref, Term
from ..model.span import Span, at, quote
from ..model.values import Amount
from ..tagging.index import Search

_OTHER_USES = (
    "verb", "do", "become", "tell", "option", "color", "level", "setting", "away",
    "vague", "back", "compare", "white", "reads", "weather", "follow", "mark", "sun",
)  # fmt: skip
_HARMLESS = (
    "det", "prep", "filler", "be", "have", "aux", "there", "also", "only", "again", "back", "still", "ask", "modal",
    "automatic", "automation", "one", "it", "do", "become", "reads", "check", "stay", "shade", "different", "anywhere",
    "place", "always", "lead_in", "locative", "joint", "instead", "repeats", "send", "otherwise", "passed",
)  # fmt: skip
_MOST_OPEN_CHOICES = 3


@dataclass(frozen=True, slots=True)
class Frame:
    """One way to read a run of spans, and the evidence for it."""

    clause: Clause
    features: tuple[str, ...]


class Segment:
    """The spans of one clause, with each word that has two uses settled one way."""

    def __init__(self, text: str, spans: Sequence[Span], nouns: frozenset[int], search: Search) -> None:
        """Sort the spans into names and other words."""
        search.effort.spend(2 * len(spans) + 8)
        self.text, self.spans, self.search = text, spans, search
        self.nouns = nouns | self._strange_names(nouns)
        self.used = set(self.nouns)
        self._refs: dict[range, Ref | None] = {}
        self.by_tag: dict[str, list[int]] = {}
        for position, span in enumerate(spans):
            if position not in self.nouns:
                for tag in span.tags:
                    self.by_tag.setdefault(tag, []).append(position)

    def unused(self) -> Segment:
        """Return it for another frame to read, with only its names counted as understood."""
        self.used = set(self.nouns)
        return self

    def _strange_names(self, nouns: frozenset[int]) -> set[int]:
        """Find unknown words that stand where a name would: they name something that the home lacks."""
        found: set[int] = set()
        for position in reversed(range(len(self.spans))):
            if "unknown" not in self.spans[position]:
                continue
            before, earlier = at(self.spans, position - 1), at(self.spans, position - 2)
            placed = "det" in before and (not nouns or "locative" in earlier)
            placed |= (
                not nouns
                and at(self.spans, position + 1).has("particle", "be", "become", "verb")
                and not any("it" in s for s in self.spans)
            )
            # "Start Gerald": a verb's only object, and no word of the language.
            placed |= (
                not nouns
                and before.has("verb", "do", "particle")
                and (
                    self.text[self.spans[position].start].isupper()
                    or self.spans[position].words[0] not in self.search.index.pack.dictionary
                )
                and not any(s.has("it", "id", "everything") for s in self.spans)
            )
            if position + 1 in nouns | found or position - 1 in nouns or placed:
                found.add(position)
        return found

    def find(self, *tags: str) -> list[int]:
        """Return where the words with any of some tags stand."""
        if len(tags) == 1:
            return self.by_tag.get(tags[0], [])
        if self.by_tag.keys().isdisjoint(tags):
            return []
        return sorted({position for tag in tags for position in self.by_tag.get(tag, ())})

    def take(self, tag: str) -> list[Span]:
        """Return the unused words with a tag, and count them as understood."""
        positions = [position for position in self.find(tag) if position not in self.used]
        self.used.update(positions)
        return [self.spans[position] for position in positions]

    def flags(self, *tags: str) -> set[str]:
        """Return which of some tags are present, and count those words as understood."""
        self.used.update(self.find(*tags))
        return {tag for tag in tags if tag in self.by_tag}

    def at(self, position: int) -> Span:
        """Return the span at a position, or an empty one."""
        return at(self.spans, position)

    def said(self) -> str:
        """Return the user's own words for the whole clause."""
        return quote(self.text, self.spans)

    def is_quantity(self, position: int) -> bool:
        """Return whether a number stands here, as against the "one" of "the hall one"."""
        span = self.at(position)
        counts = position not in self.nouns and span.has("num", "amount", "range") and "one" not in span
        return counts and not self._is_length(position)

    def _is_length(self, position: int) -> bool:
        """Return whether a number says how long and lacks its unit, as in "on for 5". "Set it for 70" gives a level."""
        lasts = "num" in self.at(position) and {"purpose", "time_like"} <= self.at(position - 1).tags.keys()
        return lasts and bool(self.find("verb") or not self.find("do"))

    def amounts(self) -> list[Amount]:
        """Return the quantities, and count them as understood."""
        found: list[Amount] = []
        for position in self.find("num", "amount", "range"):
            if self.is_quantity(position) and position not in self.used:
                span = self.spans[position]
                found += span.get("range") or [span.get("amount") or Amount(span.get("num"))]
                self.used.add(position)
        return found

    def particles(self) -> list[int]:
        """Return where "on", "off" and the like stand, leaving out those used as prepositions."""
        found = []
        for position in self.find("particle"):
            span, following = self.spans[position], self.at(position + 1)
            self.used.add(position)
            after_verb = position - 1 not in self.nouns and self.at(position - 1).has("do", "back", "again", "keep")
            if position == 0 and not self.nouns:
                found.append(position)
                continue
            governs = following.has("det", "option", "choice", "person") or position + 1 in self.nouns
            governs |= "verb" in following and "particle" not in following and span.get("verb") == "on"
            if not (span.has("locative", "prep") and governs and not after_verb) or "all" in following:
                found.append(position)
        return found

    def parts(self) -> int:
        """Return in how many separate places things are named, leaving aside "in the kitchen" and the like."""
        starts = [position for position in sorted(self.nouns) if position - 1 not in self.nouns]
        tied = (self.at(n - 2 if "det" in self.at(n - 1) else n - 1).has("locative", "prep") for n in starts[1:])
        return len(starts) - sum(tied)

    def ref(self, start: int = 0, end: int | None = None) -> Ref | None:
        """Return what the spans in a range refer to."""
        positions = range(start, len(self.spans) if end is None else end)
        self.used.update(position for position in self.find("id", "everything") if position in positions)
        if positions not in self._refs:
            self._refs[positions] = self._ref(positions)
        return self._refs[positions]

    def _ref(self, positions: range) -> Ref | None:
        nouns = [position for position in positions if position in self.nouns]
        others = [self.spans[position] for position in positions if position not in self.nouns]
        picked = tuple(span.get("id") for span in others if "id" in span)
        place = next((span.get("place") for span in others if "place" in span), None)
        pronoun = any("it" in self.spans[n] and n + 1 not in self.nouns for n in positions if n not in self.nouns)
        everything = any("everything" in span for span in others)
        if not (nouns or picked or place or pronoun or everything):
            return None
        terms = tuple(self.spans[n].get("noun") or Term(self.spans[n].words) for n in nouns)
        leading = [self.at(n - 1) for n in nouns if n - 1 not in self.nouns]
        first = leading[0] if leading else self.at(-1)
        anywhere = any("anywhere" in span for span in others)
        return Ref(
            terms=tuple(dict.fromkeys(terms)),
            said=quote(self.text, self.spans[nouns[0] : nouns[-1] + 1]) if nouns else "",
            quantity="all" if everything or any("all" in span for span in leading)
            else "any" if anywhere or "any" in first
            else "many" if any("plural" in self.spans[n] and n + 1 not in self.nouns for n in nouns)
            else "one",
            pronoun=not (nouns or picked) and (pronoun or "its" in first),
            place=place,
            owner=next((span.get("owner") for span in leading if "owner" in span), None),
            picked=picked,
            respelled=any("respelled" in self.spans[n] for n in nouns),
            article="article" in first and not anywhere,
        )  # fmt: skip

    def remainder(self, strict: bool) -> tuple[tuple[str, ...], str | None, list[str]]:
        """Return the words that may be passed over, those that may not, and the features for both."""
        ignored: list[Span] = []
        blocked: list[Span] = []
        for position, span in enumerate(self.spans):
            if position in self.used or (
                span.has(*_HARMLESS)
                and "unclear" not in span
                and not ("compare" in span and self.is_quantity(position + 1))
            ):
                continue
            before = self.at(position - 2 if "det" in self.at(position - 1) else position - 1)
            benefits = "purpose" in before and "det" in self.at(position - 1)
            mild = (
                span.has("unknown", "aside", "brief") and "unclear" not in span and not self.is_quantity(position - 1)
            )
            (ignored if mild and (benefits or not (strict or "temporal" in before)) else blocked).append(span)
        # With nothing named, an unknown word is probably what the clause is about.
        if blocked or len(ignored) > bool(self.nouns):
            spans = sorted(blocked + ignored, key=lambda span: span.start)
            return (), quote(self.text, spans), ["leftover", *["unknown_word"] * len(spans)]
        return tuple(quote(self.text, [span]) for span in ignored), None, ["unknown_word"] * len(ignored)

    def grounding(self, ref: Ref | None) -> list[str]:
        """Return the features that say how well a mention fits the home."""
        if ref is None or not ref.terms or ref.picked:
            return ["scattered_name"] * 3 if ref and len(ref.picked) + bool(ref.terms) > 1 else []
        extra = self.parts() - 1
        if self.search.matching(ref.terms):
            return ["scattered_name"] * extra
        return ["ungrounded", *["ungrounded_parts"] * extra]


def _uses(spans: Sequence[Span], position: int) -> tuple[bool, ...]:
    """Return whether a span is a noun: yes, no, or either."""
    span, before, after = spans[position], at(spans, position - 1), at(spans, position + 1)
    if "noun" not in span:
        return (False,)
    if "person" in span:
        owns = "noun" in after and not after.has("phone", "home", "tell", "verb", "away", "back")
        owns |= "noun" in after and "noun" in at(spans, position + 2) and "possessive" in span
        return (True, False) if ("noun" in after or ("possessive" in span and not after.tags)) and not owns else (owns,)
    if not span.has(*_OTHER_USES) or ("det" in before and not before.has("it", "everything")):
        return (True,)
    if "back" in span and not after.has("noun"):
        return (False,)
    if "do" in span and (
        before.has("modal", "ask", "it", "who") or ((position == 0 or "purpose" in before) and "particle" in after)
    ):
        return (False,)
    if "hint" in span and not span.has("vague", "option"):
        # "Light", "heat" and "water" are verbs only where nothing else is, or where they take an object.
        switched = any(other.get("verb") in ("on", "off") and "particle" in other for other in spans)
        if (switched and "det" not in after) or (span.get("hint") == "light" and not after.has("det", "it", "rising")):
            return (True,)
    return (False,) if span.has("verb", "do") and after.has("det", "it") and "noun" not in before else (True, False)


def segments(text: str, spans: Sequence[Span], search: Search) -> Iterator[Segment]:
    """Yield a segment for each way to settle the words that are both nouns and something else."""
    uses = [_uses(spans, position) for position in range(len(spans))]
    for position in [n for n, use in enumerate(uses) if len(use) > 1][_MOST_OPEN_CHOICES:]:
        uses[position] = (True,)
    for choice in product(*uses):
        yield Segment(text, spans, frozenset(n for n, is_noun in enumerate(choice) if is_noun), search)
