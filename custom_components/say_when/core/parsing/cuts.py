"""Searches the ways to cut a tagging into clauses, and keeps the best few."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..model.clause import Clause
from ..model.span import Span, at, quote
from ..tagging.index import Search
from .actions import read_action
from .asides import read_asides
from .links import Link, read_link, transition
from .messages import LIFTED, Messages
from .segments import Frame, segments
from .states import read_state
from .timings import lift, read_timing

_BEAM = 8
_WIDTH = 12.0
"""How far behind the best a path may fall and still be followed."""
_LEAD = 7.0
"""How far behind one that has come further."""
_LONGEST_CLAUSE = 18
_STEPS_A_SEGMENT = 10


@dataclass(frozen=True, slots=True)
class Path:
    """Clauses that cover the spans up to some position."""

    score: float
    clauses: tuple[Clause, ...] = ()
    features: tuple[str, ...] = ()
    last: Clause | None = None
    """The latest clause that sets the scene for the next: times and asides do not."""
    in_when: bool = False


@dataclass(frozen=True, slots=True)
class _Cut:
    end: int
    host: Clause
    clauses: tuple[Clause, ...]
    features: tuple[str, ...]
    score: float


class Cutter:
    """A beam search over one tagging."""

    def __init__(self, text: str, spans: Sequence[Span], search: Search) -> None:
        """Work on one tagging of the text."""
        self.text, self.spans, self.search = text, spans, search
        self.weights = search.index.pack.weights
        self.messages = Messages(text, spans, search)
        self._frames_of: dict[object, tuple[Frame | None, ...]] = {}

    def _weigh(self, features: Sequence[str]) -> float:
        return sum(self.weights[feature] for feature in features)

    def _cut_features(self, end: int) -> list[str]:
        """Return the evidence for a clause ending here."""
        last, following = self.spans[end - 1], at(self.spans, end)
        if not following.tags or following.has("joint", "mark", "because"):
            return []
        features = ["cut_bare"]
        verb = following.has("do", "tell", "send", "ask", "modal", "wait") or (
            "verb" in following and "form" in following
        )
        if (
            last.has("noun", "unknown")
            and following.has("noun", "unknown")
            and not (verb and (at(self.spans, end + 1).has("det", "it", "who") or "do" in following))
        ):
            features.append("cut_in_name")
        elif (
            verb
            and "noun"
            not in following.tags.keys() - ({"noun"} if at(self.spans, end + 1).has("det", "it", "who") else set())
            and not last.has("do", "ask", "modal", "be", "become", "have", "not")
        ):
            features.append("cut_before_verb")
        if last.has("det", "prep", "be", "modal", "ask", "not", "compare", "do", "wait") and not last.has(
            "it", "particle", "noun", "amount", "range", "time", "everything"
        ):
            features.append("cut_after_function_word")
        if last.has("particle") and last.has("locative") and "det" in following:
            features.append("cut_after_preposition")
        if following.has("particle", "prep", "be", "dur", "amount", "num", "compare", "color") and not following.has(
            "time", "noun"
        ):
            features.append("cut_before_particle")
        return features

    def _denies_telling(self, position: int) -> bool:
        """Return whether a word rules a message out. "Don't send it at night" only limits one."""
        before, span, verb, target = (at(self.spans, position + step) for step in (-1, 0, 1, 2))
        denies = "not" in span and ("without" in span or "do" in before)
        return denies and ("tell" in verb or ("send" in verb and "it" not in target))

    def _can_end(self, end: int) -> bool:
        """Rule out cuts that would only move a time or a filler from one clause to the next, or lose a denial."""
        following = at(self.spans, end)
        if self._denies_telling(end - 1):
            return False
        movable = following.tags.keys() <= {"filler", "word", "personal"} or following.has(*LIFTED)
        return not (following.tags and (movable or self.spans[end - 1].tags.keys() & {"det", "it"} == {"det"}))

    def _frames(self, link: Link) -> Iterator[tuple[int, Frame, list[Span]]]:
        spans, start = self.spans, link.end
        yield from self.messages.starting_at(start)
        if link.mark is not None:
            yield from self.messages.phrases_at(start)
        for end, frame in read_asides(self.text, spans, start, link.joint, link.mark, self.search):
            yield end, frame, []
        if link.mark is None and self._denies_telling(start + 1):
            return  # no frame holds a message that is not to be sent
        for end in range(start + 1, min(len(spans), start + _LONGEST_CLAUSE) + 1):
            last = spans[end - 1]
            inner = last.get("joint") == "arrow" and not at(spans, end).has("noun", "det", "do", "tell")
            if end > start + 1 and (
                ("joint" in last and not inner)
                or (
                    "mark" in last
                    and "noun" not in last
                    and not ("once" in last and not at(spans, end).has("det", "it", "who", "noun", "person", "there"))
                )
            ):
                return
            if "joint" in last or not self._can_end(end):
                continue
            lifted = [span for span in spans[start:end] if span.has(*LIFTED)]
            rest = [span for span in spans[start:end] if not span.has(*LIFTED)]
            closed = not at(spans, end).tags or at(spans, end).has("joint", "mark", "because", "since")
            timing = read_timing(spans[start:end], rest) if lifted or closed else None
            frame_is_time = timing is not None and bool(lifted)
            if timing is not None:
                yield end, timing, lifted
            for kept, moved in _claims(spans[start:end], rest, lifted):
                action, state = self._read(kept)
                for best in filter(None, (action, None if frame_is_time else state)):
                    yield end, _claimed(best, kept, rest), moved

    def _read(self, spans: list[Span]) -> tuple[Frame | None, ...]:
        """Return the best action and the best state in some spans. Runs that differ by a time leave the same ones."""
        key = tuple((span.start, span.end, *span.tags) for span in spans)
        if key not in self._frames_of:
            ways = list(segments(self.text, spans, self.search))
            found = (
                [frame for segment in ways if (frame := read(segment.unused()))] for read in (read_action, read_state)
            )
            self._frames_of[key] = tuple(max(own, key=lambda f: self._weigh(f.features), default=None) for own in found)
        return self._frames_of[key]

    def _cuts(self, link: Link) -> list[_Cut]:
        cuts = []
        for end, frame, lifted in self._frames(link):
            self.search.effort.spend(_STEPS_A_SEGMENT + end - link.end)
            run = self.spans[link.end : end]
            host = link.apply(frame.clause, run, quote(self.text, self.spans[link.words_from : end]))
            if host.role == "message" and any("urgent" in span for span in self.spans[link.words_from : end]):
                host = host.flagged("urgent")
            features = ("segment", *frame.features, *self._cut_features(end))
            cuts.append(_Cut(end, host, lift(self.text, host, run, lifted), features, self._weigh(features)))
        return cuts

    def paths(self, features: tuple[str, ...]) -> list[Path]:
        """Return the best ways to cover every span."""
        size = len(self.spans)
        beams: list[list[Path]] = [[] for _ in range(size + 1)]
        beams[0].append(Path(self._weigh(features), features=features))
        leads = [-math.inf] * (size + 1)
        for position in range(size):
            ahead = max(leads[position + 1 :])
            beam = [path for path in _pruned(beams[position]) if path.score >= ahead - _LEAD]
            link = read_link(self.spans, position) if beam else None
            if link is None:
                continue
            if link.end == size:
                beams[size] += [
                    replace(path, clauses=link.closing(self.text, self.spans, path.clauses)) for path in beam
                ]
                continue
            for cut in self._cuts(link):
                for path in beam:
                    if (step := transition(path.last, path.in_when, cut.host)) is None:
                        continue
                    extra, in_when = step
                    score = path.score + cut.score + self._weigh(extra)
                    leads[cut.end] = max(leads[cut.end], score)
                    beams[cut.end].append(
                        Path(
                            score,
                            path.clauses + cut.clauses,
                            path.features + cut.features + extra,
                            cut.host if cut.host.role in ("state", "action", "message", "wait") else path.last,
                            in_when,
                        )
                    )
        return beams[size]


def _claims(run: Sequence[Span], rest: list[Span], lifted: list[Span]) -> Iterator[tuple[list[Span], list[Span]]]:
    """Yield the spans that a frame keeps and those lifted out: "at 18" may be a setting rather than a time."""
    if rest:
        yield rest, lifted
    for span in lifted if rest else ():
        if "led_by_on" in span and at(run, run.index(span) - 1).has("noun", "do"):
            on = Span(span.start, span.start, span.words[:1], {"verb": "on", "particle": True})
            yield [on if s is span else s for s in run if s is span or not s.has(*LIFTED)], lifted
        if span.has("bare", "range", "option"):
            tags = (
                {"amount": span.get("bare")} if "bare" in span else {k: v for k, v in span.tags.items() if k != "time"}
            )
            claimed = replace(span, tags=tags | ({"compare": "between"} if "range" in span else {}))
            kept = [claimed if s is span else s for s in run if s is span or not s.has(*LIFTED)]
            yield kept, [s for s in lifted if s is not span]


def _claimed(frame: Frame, kept: Sequence[Span], rest: Sequence[Span]) -> Frame:
    """Weigh the taking of a time as something else. Few say "at 23" of the clock."""
    taken = next((span for span in kept if span not in rest), None)
    if taken is None:
        return frame
    high = "amount" in taken and taken.get("amount").value > 12 and frame.clause.verb in (None, "heat", "cool", "dim")
    return replace(frame, features=(*frame.features, "high_hour_as_value" if high else "time_as_value"))


def _pruned(paths: list[Path]) -> list[Path]:
    paths.sort(key=lambda path: -path.score)
    return [path for path in paths[:_BEAM] if path.score >= paths[0].score - _WIDTH]
