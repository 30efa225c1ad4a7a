"""The first half of the account: the words of a turn that nothing in the result comes from."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ..language.pack import Pack
from ..language.script import fold
from ..model.span import NOTHING, Span, Stretch, at, blanked, stretches_of
from ..tagging.tagger import taggings_of
from .contents import of_sort
from .sources import Sources, sort_of

# The closed list: words that hold a sentence together or make it polite, and name nothing that could be lost.
_FUNCTION = (
    "det", "prep", "locative", "joint", "mark", "be", "have", "aux", "modal", "it", "one", "there", "place", "who",
    "do", "become", "keep", "stay", "left", "reads", "send", "check", "follow", "wait", "compare", "setting", "back",
    "home", "phone", "filler", "ask", "automation", "automatic",
)  # fmt: skip
_COURTESY = ("filler", "ask", "automation", "joint", "it", "be", "det", "prep", "do", "one", "personal", "also")
_NAME_LENGTH = 4
_LIMITING = ("only", "unless", "except")


@dataclass(frozen=True, slots=True)
class Heard:
    """One turn, and what its reader says of it."""

    text: str
    idle: tuple[Stretch, ...] = ()
    """What it made nothing of."""
    steering: tuple[Stretch, ...] = ()
    """What only says what is to be done with the rest: "change", "sorry", an automation's name."""
    settled: tuple[Stretch, ...] = ()
    """What has been put to the speaker in a question."""
    pointing: int = 0
    """Up to here, words that changed nothing may only say what is meant, or what is wrong with it."""
    sourced: tuple[Stretch, ...] = ()
    """What nodes say that they came from. Of these words only values and people must be found in the result."""
    background: tuple[Stretch, ...] = ()
    """What it took for background. That is read back if it might limit the rule, and else passed over."""


@dataclass(frozen=True, slots=True)
class Omission:
    """Words that were left out."""

    words: str
    limits: bool
    """Whether they might limit the rule, so that it is not enough to say so."""


def _within(span: Span, stretches: Sequence[Stretch]) -> bool:
    return any(start <= span.start and span.end <= end for start, end in stretches)


def _in_its_place(spans: Sequence[Span], position: int, pack: Pack) -> Span:
    """Return a span with only the senses that it has where it stands: "be out", "lock the door", "the last motion"."""
    span, before, after = (at(spans, position + step) for step in (0, -1, 1))
    if span.has("home", "away") and before.has("be", "ask"):
        return replace(span, tags={"away": True} | ({"option": span.get("option")} if "option" in span else {}))
    if "form" in span and span.has("stay", "do") and "noun" in after and before.has("det", "after"):
        return replace(span, tags={"unclear": True} | ({"noun": span.get("noun")} if "noun" in span else {}))
    if "noun" not in span:
        return span
    acts = "verb" in span and "hint" not in span and "det" in after and "noun" not in before
    near = spans[max(0, position - 2) : position + 3]
    tended = span.get("noun").concept in pack.groups["tended"] and any("hint" in s and s is not span for s in near)
    return replace(span, tags={tag: v for tag, v in span.tags.items() if tag != "noun"}) if acts or tended else span


class _Audit:
    """Goes through one tagging of one turn."""

    def __init__(
        self, heard: Heard, spans: Sequence[Span], sources: Sources, now: Sources, overruled: set[str]
    ) -> None:
        """Look in `sources` for what any draft so far has held, and in `now` for what the result holds."""
        self.heard, self.sources, self.now, self.overruled = heard, sources, now, overruled
        self.spans = [_in_its_place(spans, n, sources.index.pack) for n in range(len(spans))]
        self.found = [sources.of(span) for span in self.spans]
        quoted = stretches_of(heard.text, of_sort(now.contents, "text"))
        self.steers = [
            _within(span, (*heard.settled, *quoted))
            or (_within(span, heard.steering) and ("away" not in span or "particle" in span))
            for span in self.spans
        ]

    def _governor(self, position: int) -> Span:
        """Return the word that opens the phrase in which a span stands, or that denies it."""
        for span in reversed(self.spans[:position]):
            if span.has("not", "never", "instead", "mark") or span.get("joint") not in (None, "and", "or"):
                return span
        return NOTHING

    def _is_kept_out(self, position: int) -> bool:
        """Return whether something is absent as was asked: "not the lamp", of a result that has other lights."""
        span, governor = self.spans[position], self._governor(position)
        denied = governor.has("not", "never", "instead") or governor.get("mark") == "except"
        return denied and (self.now.lacks(span) or bool(self.found[position] and not self.now.of(span)))

    def _is_corrected(self, position: int) -> bool:
        """Return whether words gave way to later ones: the last word on a point stands."""
        later, sort = range(position + 1, len(self.spans)), sort_of(self.spans[position])
        if sort is None:
            return any("rather" in self.spans[n] for n in later[:_NAME_LENGTH])
        taken_back = any("rather" in self.spans[n] or self.steers[n] for n in later)
        return sort in self.overruled or (
            taken_back
            and any(self.found[n] and (sort_of(self.spans[n]) == sort or "num" in self.spans[n]) for n in later)
        )

    def _is_lost(self, position: int) -> bool:
        """Return whether a word should have left a trace in the result, and has not."""
        before, span = at(self.spans, position - 1), self.spans[position]
        if "phone" in span and self.sources.index.pack.phrases.get(before.words[-1:], {}).get("owner") == "me":
            return not (self.sources.reaches_speaker or self._governor(position).has("not", "instead"))
        if self.found[position] != set() or self.steers[position]:
            return False
        if _within(span, self.heard.sourced):
            valued = sort_of(span) and not span.has("noun", "level", "white")
            limiting = span.has("person", "partly") or ("away" in span and "particle" not in span)
            return bool(valued or limiting) and not (
                self.sources.has_figures(span) or self._is_corrected(position) or self._is_kept_out(position)
            )
        if (span.has(*_FUNCTION) and "partly" not in span) or ("particle" in span and "away" in span):
            return False
        waived = self._governor(position).get("mark") == "despite"
        return not (waived or self._is_kept_out(position) or self._is_corrected(position))

    def _is_harmless(self, positions: range) -> bool:
        """Return whether an idle stretch is only courtesy, a waiver, taken back, a met refusal or said before."""
        spans = [self.spans[n] for n in positions]
        words = [
            n
            for n in positions
            if not self.steers[n] and (self.found[n] is not None or not self.spans[n].has(*_COURTESY))
        ]
        named = [
            n
            for n in words
            if self.found[n] is not None and ("who" in self.spans[n] or not self.spans[n].has(*_FUNCTION))
        ]
        after = (span for span in self.spans[positions.stop :] if "rather" in span or not span.has("joint", "filler"))
        if not words or "rather" in next(after, NOTHING):
            return True
        if any(span.has("modal") or span.get("mark") in _LIMITING for span in spans):
            return False
        if spans[0].get("mark") == "despite" or ("not" in spans[0] and "only" in at(spans, 1)):
            return True
        if any(span.has("not", "never", "only") for span in spans):
            denied = [n for n in named if "who" not in self.spans[n]] or named
            unsent = (n for n in denied if "tell" in self.spans[n] and self.now.lacks(self.spans[n]))
            return bool(denied) and set(denied) == {*unsent, *filter(self._is_kept_out, denied)}
        states = any(span.has("be", "have", "mark", "aside", "keep", "do", "form") for span in spans)
        describes = spans[0].start < self.heard.pointing or (named and not states)
        return bool(describes) and not any(map(self._is_lost, words))

    def _may_limit(self, positions: range) -> bool:
        """Return whether a stretch that changed nothing could be more than background."""
        spans = [self.spans[n] for n in positions]
        lost = [self.spans[n] for n in positions if self._is_lost(n) and "unknown" not in self.spans[n]]
        if any(at(self.spans, positions.stop + n).get("joint") == "so" for n in (0, 1)):
            return False  # the reason for what follows
        opening = (at(self.spans, positions.start - 1), spans[0])
        if "purpose" in spans[0] or any(
            s.has("because", "since") or s.get("joint") in ("so", "otherwise") for s in opening
        ):
            return any(sort_of(span) not in (None, "clock") for span in lost)
        rules = any(span.has("mark", "only", "modal") and not span.has("aside", "ask") for span in spans)
        states = bool(lost) or any(span.has("home", "away") and "particle" not in span for span in spans)
        if spans[0].start < self.heard.pointing:
            demands = any(span.has("modal") or span.get("mark") in _LIMITING for span in spans)
            return states and (demands or spans[0].has("not", "never", "only") or "only" in spans[-1])
        if self.heard.pointing and any("weekly" in span and self.now.lacks(span) for span in spans):
            return True  # after a correction, a day on which it does not run
        narrates = any(span.has("aside", "past") and "moot" not in span for span in spans)
        return rules or (not narrates and (states or any(span.has("not", "never") for span in spans)))

    def _revises(self, positions: range) -> bool:
        """Return whether words after the request ask for what the result lacks: "make that 8", "it must be dark"."""
        spans = [self.spans[n] for n in positions]
        follows = any(end <= span.start for span in spans[:1] for _, end in self.heard.sourced)
        valued = any(self._is_lost(n) and sort_of(self.spans[n]) and "noun" not in self.spans[n] for n in positions)
        demands = any("modal" in span for span in spans) and not any(span.has("not", "never") for span in spans)
        known = any(
            self._is_lost(n) and self.spans[n].has("dark", "time", "person", "weather", "vague") for n in positions
        )
        return follows and ((valued and any(s.has("rather", "ask", "instead") for s in spans)) or (demands and known))

    def _names_a_limit(self, positions: range) -> bool:
        """Return whether lost words of a clause that was used are known ones, and more than its purpose: "for work"."""
        spans = [self.spans[n] for n in positions if "unknown" not in self.spans[n]]
        lead = next((span for span in reversed(self.spans[: positions.start]) if "det" not in span), NOTHING)
        purpose = "purpose" in lead and all("noun" in s and "person" not in s for s in spans)
        return bool(spans) and not purpose

    def _quote(self, positions: range) -> str:
        spans = [self.spans[n] for n in positions]
        return self.heard.text[min(span.start for span in spans) : max(span.end for span in spans)]

    def omissions(self) -> Iterator[Omission]:
        """Yield what was left out: each idle stretch whole, and other words one run at a time."""

        def idle_or_lost(position: int) -> Stretch | bool:
            idle = (
                stretch
                for stretch in (*self.heard.idle, *self.heard.background)
                if _within(self.spans[position], [stretch])
            )
            return next(idle, None) or self._is_lost(position)

        for kind, run in groupby(range(len(self.spans)), idle_or_lost):
            words = [n for n in run if self.spans[n].get("joint") is None]
            positions = range(words[0], words[-1] + 1) if words else range(0)
            if kind is True and positions:
                yield Omission(self._quote(positions), self._names_a_limit(positions))
            elif kind in self.heard.background:
                if self._revises(positions):
                    yield Omission(self._quote(positions), limits=True)
                elif not self._is_harmless(positions) and self._may_limit(positions):
                    yield Omission(self._quote(positions), limits=False)
            elif kind and not self._is_harmless(positions):
                yield Omission(self._quote(positions), self._may_limit(positions))


def _unread_signs(text: str, spans: Sequence[Span]) -> Iterator[Omission]:
    """Yield the signs of mathematics that no word stands for, such as that for "is not"."""
    unread = blanked(text, *((span.start, span.end) for span in spans))
    signs = (sign for sign, left in zip(text, unread, strict=True) if sign == left or fold(sign) != sign)
    return (
        Omission(sign, limits=True) for sign in signs if unicodedata.category(sign) == "Sm" and fold(sign) not in "|~-"
    )


def omissions_in(turns: Sequence[Heard], sources: Sources, now: Sources) -> list[Omission]:
    """Return what some turns leave out. Where words may be a name or not, either reading may account for them."""
    found: list[Omission] = []
    overruled: set[str] = set()
    for heard in reversed(turns):
        taggings = [tagging.spans for tagging in taggings_of(heard.text, sources.search)]
        audits = (list(_Audit(heard, spans, sources, now, overruled).omissions()) for spans in taggings)
        found[:0] = [
            *min(audits, key=lambda own: (len(own), sum(o.limits for o in own))),
            *_unread_signs(blanked(heard.text, *heard.sourced), taggings[0]),
        ]
        overruled = overruled | set(filter(None, map(sort_of, taggings[0])))
    return found
