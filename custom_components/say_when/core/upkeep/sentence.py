"""A sentence about an existing automation: its cues, its segments, and the things and values that it names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

from ..model.mention import Ref, Term
from ..model.span import NOTHING, Span, at, blanked
from ..model.values import Amount, Timing
from ..reading.ranking import Context
from ..tagging.tagger import taggings_of
from .cues import cues_in, signals_in

_SLIGHT = ("det", "prep", "filler", "joint", "be", "it")
_REQUESTING = ("edit", "add", "swap", "strip", "delete", "only", "pause", "shift")


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """A thing, a person or a value that is named."""

    kind: str
    """One of thing, person, tell, point, window, part, days, length, amount and color."""
    start: int
    end: int
    value: Any
    span: Span = NOTHING


def _value(span: Span) -> Item | None:
    timing: Timing | None = span.get("time")
    found: tuple[str, Any] | None = None
    if timing is not None and timing.kind in ("in", "every"):
        found = "length", timing.count
    elif timing is not None and timing.kind == "days":
        found = "days", timing.days
    elif timing is not None and timing.start is not None:
        found = ("window", timing) if timing.end is not None else ("point", timing.start)
    elif timing is not None:
        found = "part" if timing.kind == "part" else "date", timing
    elif seconds := span.get("dur") or span.get("delay") or span.get("lead") or span.get("held"):
        found = ("length", seconds) if seconds > 0 else None
    elif "range" in span:
        found = "range", span.get("range")
    elif span.has("amount", "num") and "one" not in span:
        found = "amount", span.get("amount") or Amount(span.get("num"))
    elif "color" in span:
        found = "color", span.get("color") if isinstance(span.get("color"), str) else "".join(span.words)
    elif "white" in span and "vague" not in span:
        found = "amount", Amount(float(span.get("white")), "K")
    elif "level" in span:
        found = "amount", Amount(float(span.get("level")), "level")
    return Item(found[0], span.start, span.end, found[1], span) if found else None


def _literal_runs(spans: Sequence[Span]) -> list[list[Span]]:
    return [list(run) for literal, run in groupby(spans, lambda span: "literal" in span) if literal]


class Sentence:
    """Stretches that have been dealt with are blanked out, so that every offset stays the same."""

    def __init__(self, text: str, context: Context, named: Sequence[tuple[int, int]] = ()) -> None:
        """Read a text, in which some stretches only say which automation is meant."""
        self.whole, self.context, self.named = text, context, list(named)
        self.text = blanked(text, *named)
        self.pack = context.search.index.pack
        cues = [*cues_in(self.text, self.pack), *(Span(a, b, (), {"noun": True, "name": True}) for a, b in named)]
        self.cues = sorted(cues, key=lambda cue: cue.start)

    @cached_property
    def signals(self) -> tuple[Span, ...]:
        """Return its phrases that mark a question, or an order for several."""
        return signals_in(self.text, self.pack)

    @cached_property
    def spans(self) -> list[Span]:
        """Return its tagging. What is old and what is new are tagged apart: "at 5 instead of 3"."""
        cuts = {0, len(self.text), *(edge for stretch in self.named for edge in stretch)}
        cuts |= {cue.start for cue in self.cues if cue.has("old") and not cue.has("former", "bare")}
        return [span for start, end in pairwise(sorted(cuts)) for span in self.spans_in(start, end)]

    def spans_in(self, start: int, end: int) -> list[Span]:
        """Return the tagging of one stretch on its own."""
        plain, *others = taggings_of(" " * start + self.text[start:end], self.context.search)
        # Words that make up the whole name of something here are that name: "the sliding door".
        named = (
            t
            for t in reversed(others)
            if all(self._is_name(run) for run in _literal_runs(t.spans)) and not any("choice" in s for s in t.spans)
        )
        return next(named, plain).spans

    def _is_name(self, run: Sequence[Span]) -> bool:
        words = tuple(word for span in run for word in span.get("noun").words)
        return len(words) > 1 and words in self.context.search.index.by_name

    @cached_property
    def segments(self) -> list[tuple[int, int]]:
        """Return where each run between punctuation, "but" and "so" starts and ends."""
        cuts = {
            s.start for s in self.spans if s.get("joint") in ("comma", "stop", "arrow", "but", "so") or "because" in s
        }
        cuts |= {
            cue.start
            for cue in self.cues
            if "reason" in cue or ("keep" in cue and "after" not in cue and self.last_before(cue.start).get("joint"))
        }
        # "Keep this one and delete that one".
        joints = (
            self.last_before(cue.start)
            for cue in self.find("delete", "pause")
            if self.find("keep", within=(0, cue.start))
        )
        cuts |= {joint.start for joint in joints if joint.get("joint") == "and"}
        # Dictation has no commas: "take Friday off I'm at home now".
        cuts |= {
            c.start
            for c in self.find("restart")
            if not self.last_before(c.start).has(
                "mark", "joint", "it", "ask", "not", "question", "prep", "filler", "because", "be"
            )
        }
        return list(pairwise(sorted({0, len(self.text)} | cuts)))

    def segment(self, position: int) -> tuple[int, int]:
        """Return the segment that a position is in."""
        return next(((a, b) for a, b in self.segments if a <= position < b), (0, len(self.text)))

    def find(self, *tags: str, within: tuple[int, int] | None = None) -> list[Span]:
        """Return the cues and signals with any of some tags."""
        start, end = within or (0, len(self.text))
        return [cue for cue in (*self.cues, *self.signals) if cue.has(*tags) and start <= cue.start < end]

    def before(self, position: int) -> list[Span]:
        """Return the spans that end by a position."""
        return [span for span in self.spans if span.end <= position]

    def last_before(self, position: int) -> Span:
        """Return the span just before a position, or an empty one."""
        return next(reversed(self.before(position)), NOTHING)

    def between(self, start: int, end: int) -> list[Span]:
        """Return the spans that lie in a stretch."""
        return [span for span in self.spans if start <= span.start and span.end <= end]

    def is_near(self, end: int, start: int, *also: str) -> bool:
        """Return whether nothing but small words lies between two positions."""
        return end <= start and all(
            s.has(*_SLIGHT, *also) and s.get("joint") != "stop" for s in self.between(end, start)
        )

    def leading(self, item: Item, *tags: str, also: Sequence[str] = ()) -> Span | None:
        """Return the cue with one of some tags that stands just before an item, or at its start."""
        cues = (cue for cue in reversed(self.find(*tags)) if cue.start <= item.start)
        return next((cue for cue in cues if self.is_near(min(cue.end, item.start), item.start, *also)), None)

    def governing(self, position: int, *tags: str) -> Span | None:
        """Return the nearest cue with one of some tags that comes before a position in its segment."""
        return next(
            (c for c in reversed(self.find(*tags, within=(self.segment(position)[0], position))) if c.end <= position),
            None,
        )

    def trailing(self, item: Item, *tags: str) -> Span | None:
        """Return the cue with one of some tags that stands just after an item, or at its end."""
        cues = (cue for cue in self.find(*tags, within=self.segment(item.start)) if cue.end >= item.end)
        return next((cue for cue in cues if self.is_near(item.end, max(cue.start, item.end))), None)

    def asks(self, position: int) -> bool:
        """Return whether the segment at a position asks for something, as against giving a reason."""
        segment = self.segment(position)
        if self.keeps(position) or self._tells_a_story(segment):
            return False
        terse = all(
            s.has(*_SLIGHT, "noun", "person", "automatic", "not", "setting", "particle", "compare") or _value(s)
            for s in self.between(*segment)
        )
        # What is joined on by "and" asks as much as what it is joined to.
        spans = self.between(*segment)
        joined = any(s.get("joint") in ("and", "then") for s in spans[:2]) and not self.find("reason", within=segment)
        # "Change it so it runs at 7" gives the change as its purpose.
        purpose = any(s.get("joint") == "so" or "because" in s for s in spans[:2]) and not any(
            "who" in s for s in spans[:3]
        )
        joined |= (
            purpose
            and bool(self.find("edit", within=self.segment(segment[0] - 1)))
            and not any(i.kind in ("point", "length", "amount") for i in self.items if i.start < segment[0])
        )
        # "It's on Thursdays now, not Tuesdays" gives what is new before what is old.
        contrasted = any(
            "former" not in cue and self.is_near(segment[1], cue.start)
            for cue in self.find("old", within=(segment[1], len(self.text)))
        ) and bool(self.find("lately", within=segment))
        return (
            terse
            or contrasted
            or any(
                not self._is_infinitive(cue)
                for cue in self.find(*_REQUESTING, "noun", "told", "lifted", within=segment)
            )
            or (joined and segment[0] > 0 and self.asks(segment[0] - 1))
        )

    def _is_infinitive(self, cue: Span) -> bool:
        """Return whether a light verb only goes on from another: "it takes weeks to get here"."""
        return (
            cue.tags.keys() == {"edit"}
            and "purpose" in self.last_before(cue.start)
            and not self.last_before(cue.start).has("ask", "modal")
        )

    def _tells_a_story(self, segment: tuple[int, int]) -> bool:
        """Return whether a segment only says how things are for someone: "we're never upstairs that early"."""
        spans = [span for span in self.between(*segment) if not span.has("joint", "filler", "because", "since")]
        personal = (
            at(spans, 0).has("who", "person", "aside")
            and "possessive" not in spans[0]
            and at(spans, 1).has("be", "aux", "do", "tell", "keep", "not", "never", "have", "verb", "become", "unknown")
        )
        wishes = self.find("noun", "told", "delete", "swap", "add", "only", within=segment) or any(
            s.has("ask", "modal") for s in spans
        )
        opened = self.find("restart", within=(segment[0], spans[0].end)) if spans else []
        personal |= any("who" in self.pack.phrases.get(cue.words[:1], {}) for cue in opened)
        wonders = bool(spans and self.find("why", within=(segment[0], spans[0].end)))
        # "The shop opens later, so the alarm automation can be at 7."
        following = self.segment(segment[1]) if segment[1] < len(self.text) else segment
        explains = (
            following != segment
            and any(span.get("joint") == "so" for span in self.between(*following)[:1])
            and bool(self.find("noun", within=following))
            and not self.find("noun", "told", within=segment)
            and not any(span.has("it", "ask") for span in spans)
            and not any(cue.has("edit") and "negative" not in cue for cue in self.find("edit", within=segment))
        )
        return (wonders or explains or (personal and not wishes)) and len(self.segments) > 1

    def keeps(self, position: int) -> bool:
        """Return whether the segment at a position says what is to stay as it is."""
        segment = self.segment(position)
        kept = [cue for cue in self.find("keep", within=segment) if cue.start <= position or "after" in cue]
        # "When I leave" keeps nothing.
        kept = [
            cue
            for cue in kept
            if not self.last_before(cue.start).has("who", "person")
            and not ("lifted" in cue and self.is_near(cue.end, segment[1]))
        ]
        # "Leave it on for an hour" gives a new value.
        rest = self.between(kept[0].end, segment[1]) if kept else []
        lasts = any(s.get("verb") in ("on", "open", "run") or "led_by_on" in s for s in rest) and any(
            s.has("dur", "time", "amount") for s in rest
        )
        return bool(kept) and not lasts and not self.find("out", "swap", "shift", within=(kept[0].start, segment[1]))

    def _mentions(self, run: Sequence[Span]) -> Iterator[Item]:
        """Split a run of nouns into the longest stretches that each fit something."""
        start = 0
        while start < len(run):
            ends = (
                e
                for e in range(len(run), start, -1)
                if self.context.search.matching(tuple(s.get("noun") for s in run[start:e] if "noun" in s))
            )
            end = next(ends, start + 1)
            terms: tuple[Term, ...] = tuple(span.get("noun") for span in run[start:end] if "noun" in span)
            if not all(term.soft for term in terms) or len(terms) > 1:
                last = next(span for span in reversed(run[start:end]) if "noun" in span)
                ref = Ref(terms, self.text[run[start].start : last.end], "many" if "plural" in last else "one")
                yield Item("thing", run[start].start, last.end, ref, last)
            start = end

    def _is_noun(self, position: int) -> bool:
        span, before, after = (at(self.spans, position + step) for step in (0, -1, 1))
        if "noun" not in span or ("person" in span and not (after.has("noun") and not after.has("phone", "tell"))):
            return False
        if any(cue.start <= span.start < cue.end for cue in self.find("noun", "told", "slot")) and not before.has(
            "noun"
        ):
            return span.get("noun").concept in self.pack.groups["measures"]
        if (
            "det" not in before
            and "det" in self.pack.phrases.get(after.words[:1], {})
            and self.find("edit", "list", within=(span.start, span.end))
        ):
            return False  # "cover the back door too"
        acts = span.has("verb", "do", "tell") and "det" not in before and after.has("det", "it", "who", "to")
        acts |= (
            before.has("only", "modal", "it", "who")
            and not before.has("det")
            and not after.has("noun")
            and "plural" in span
        )
        acts |= span.has("verb", "do") and before.has("modal", "it") and "particle" in after  # "have it switch off"
        acts |= "amount" in before and not after.has("noun")  # "at 65% humidity" is one value
        return not acts and not (span.has("back", "away", "home", "level", "phone") and not after.has("noun"))

    def _counts(self, position: int) -> bool:
        """Return whether a number only says how many there are: "two things", "there are two automations"."""
        span, before, after = (at(self.spans, position + step) for step in (0, -1, 1))
        opens = before is NOTHING or before.has("joint", "be", "have", "there")
        plural = any(
            word != self.pack.singular(word) for s in self.spans[position + 1 : position + 4] for word in s.words
        )
        return "num" in span and not span.words[0].isdigit() and opens and plural and not after.has("joint", "prep")

    @cached_property
    def items(self) -> list[Item]:
        """Return what is named, in order."""
        found: list[Item] = []
        run: list[Span] = []
        for position, span in enumerate([*self.spans, NOTHING]):
            numbered = (
                run and "num" in span and (run[-1].words[-1], span.words[-1]) in self.context.search.index.numbered
            )
            inside = (
                run
                and span.has("locative")
                and "particle" not in span
                and any(
                    self._is_noun(position + n)
                    and self.context.search.index.is_place(at(self.spans, position + n).get("noun"))
                    for n in (1, 2)
                )
            )
            if self._is_noun(position) or inside or (run and "det" in span and "locative" in run[-1]):
                run.append(span)
                continue
            if numbered:
                run.append(Span(span.start, span.end, span.words, {"noun": Term(span.words)}))
                continue
            found += self._mentions(run)
            run = []
            if "id" in span:
                found.append(
                    Item("thing", span.start, span.end, Ref(said=span.get("id"), picked=(span.get("id"),)), span)
                )
            elif "tell" in span and "weak" not in span:
                found.append(Item("tell", span.start, span.end, span.get("tell"), span))
            elif span.has("person", "who"):
                found.append(Item("person", span.start, span.end, span.get("person") or span.get("who"), span))
            elif (value := _value(span)) and not self._counts(position):
                found.append(value)
        return found

    def halves(self, item: Item) -> tuple[Item, Item] | None:
        """Return the two ends of "from 7 to 8" or "Monday to Friday" as values of their own."""
        links = [c for c in self.find("to") if item.start < c.start < item.end]
        if not links:
            return None
        sides = (self.spans_in(item.start, links[0].start), self.spans_in(links[0].end, item.end))
        first, second = (next((value for span in spans if (value := _value(span))), None) for spans in sides)
        return (first, second) if first and second else None


def tidied(text: str) -> str:
    """Return a stretch of a sentence without the quotes, punctuation and spaces around it."""
    return re.sub(r"^[\s\"'“”‘’„:,=-]+|[\s\"'“”‘’,]+$", "", text)  # noqa: RUF001
