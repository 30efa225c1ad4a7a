"""The frames whose words are opaque: a message to send or speak, and a phrase to listen for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ..language.script import first_applied
from ..model.clause import Clause
from ..model.mention import Ref
from ..model.span import Span, at, quote
from ..model.values import Amount
from ..tagging.index import Search
from .segments import Frame, segments

LIFTED = ("time", "cooldown", "single", "which", "report", "reverse", "earliest", "latest")
_AROUND = (
    "ask", "modal", "filler", "det", "prep", "be", "have", "aux", "again", "also", "only", "back", "automatic",
    "automation", "phone", "via", "it", "do", "keep", "repeat", "brief", "always", "instead", "one", "otherwise",
    "place",
)  # fmt: skip
_ACTS = ("do", "tell", "send", "mark")
_SAID_ONCE = ({"at", "in", "by"}, {"days", "day", "date"})
"""The kinds of time of which a rule has one, unless "and" joins another."""


@dataclass(slots=True)
class _Head:
    """What the words around a message's body have said so far."""

    channel: str | None = None
    sends: bool = False
    weak: bool = True
    people: list[str] = field(default_factory=list)
    speaker: list[Span] = field(default_factory=list)
    lifted: list[Span] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    delay: int | None = None
    times: int | None = None
    open: bool = True
    """Whether a body can begin here: only straight after the verb, a recipient, a speaker or a time."""

    def copy(self) -> _Head:
        return replace(self, people=[*self.people], speaker=[*self.speaker], lifted=[*self.lifted], flags={*self.flags})

    @property
    def complete(self) -> bool:
        addressed = self.sends and bool(self.people) and not self.speaker
        return (
            self.channel is not None
            and (not self.weak or self.sends or "ask" in self.flags or ("verb" in self.flags and bool(self.people)))
        ) or addressed


def _joins_recipients(spans: Sequence[Span], position: int) -> bool:
    following = at(spans, position + 2 if at(spans, position + 1).has("via", "also") else position + 1)
    listed = following.has("who", "person") or (following.has("owner") and "phone" in at(spans, position + 2))
    return (
        spans[position].get("joint") in ("and", "comma")
        and listed
        and at(spans, position - 1).has("who", "person", "phone")
    )


def _absorb(head: _Head, spans: Sequence[Span], position: int) -> bool:
    """Take one more span into the head, if it can be part of one."""
    span, before = spans[position], at(spans, position - 1)
    previous = at(spans, position - 2) if "det" in before else before
    placed = previous.has("via") or (head.speaker and head.speaker[-1] is before) or head.channel is None
    named = head.channel is not None and not head.weak
    if named and ("opener" in before and span.has("do", "verb", "send", "tell", "be") and "noun" not in span):
        return False
    if named and span.has("who", "person") and head.people and not before.has("joint", "via", "instead", "also"):
        return False
    if named and head.people and "ask" in span and len(span.words) > 1:
        return False
    if span.get("mark") == "despite":
        return False
    if "saying" in span and (named or head.sends):
        return False
    polite = span.has("ask", "also", "again") and len(span.words) == 1 and "noun" not in span
    head.open = (
        span.has(*LIFTED, "tell", "who", "person", "phone", "place")
        or (head.open and polite)
        or (span.has("send") and not named)
    )
    if span.has(*LIFTED):
        head.lifted.append(span)
    elif "tell" in span and not (head.channel and not head.weak and "noun" in span and placed):
        head.channel = "speak" if head.channel == "speak" else span.get("tell")
        head.weak &= "weak" in span
        head.people += [span.get("who")] if "who" in span else []
        head.sends |= "send" in span
        head.flags |= {flag for flag in ("remind", "nag") if flag in span}
        head.flags |= (
            {"verb"} if span.get("form") in ("base", "third") and "det" not in before and not head.people else set()
        )
    elif "who" in span or (
        "person" in span
        and not ("noun" in at(spans, position + 1) and "possessive" in span and "phone" not in at(spans, position + 1))
    ):
        head.people.append(span.get("who") or span.get("person"))
    elif "phone" in span:
        head.people += [before.get("owner")] if "owner" in before else []
        head.flags.add("phone")
    elif "all" in span and "us" in head.people:
        head.people, head.open = ["everyone"], True
    elif "send" in span and (head.channel is None or span.get("form") == "past"):
        head.sends = True
    elif (
        span.has("noun", "id", "everything", "anywhere")
        and placed
        and not ("do" in span and position == 0)
        and not (head.people and head.channel is None and not head.sends)
    ):
        head.speaker.append(span)
        head.open = True
    elif "delay" in span:
        head.delay = span.get("delay")
    elif "count" in span and head.channel:
        head.times = span.get("count")
    elif _joins_recipients(spans, position) or (span.has(*_AROUND) and not span.has("mark", "joint")):
        head.flags |= {flag for flag in ("ask", "again", "keep", "repeat", "instead", "also") if flag in span}
        head.speaker += [span] if span.has("place") or ("all" in span and "noun" in at(spans, position + 1)) else []
    else:
        return False
    return True


class Messages:
    """Finds every way in which a message can begin at a position."""

    def __init__(self, text: str, spans: Sequence[Span], search: Search) -> None:
        """Work on one tagging of the text."""
        self.text, self.spans, self.search = text, spans, search

    def _ref(self, spans: Sequence[Span]) -> Ref | None:
        return next(segments(self.text, spans, self.search)).ref() if spans else None

    def _frame(self, head: _Head, body: Sequence[Span], opened: bool, features: list[str]) -> Frame:
        ref = self._ref(head.speaker)
        kinds = self.search.kinds(ref.terms) if ref else ()
        on_player = any(kind.id in ("player", "tv", "satellite") for kind in kinds) or bool(ref and ref.picked)
        spoken = head.channel == "speak" and not (head.people and not ref and (head.sends or "phone" in head.flags))
        spoken |= on_player and not (
            head.people and not any(t.concept in ("speaker", "tv") for t in (ref.terms if ref else ()))
        )
        if ref and ref.named and not on_player:
            features = [*features, "ungrounded" if spoken else "message_stray_name"]
        clause = Clause(
            "message",
            verb="speak" if spoken else "push",
            ref=ref if spoken else None,
            people=tuple(dict.fromkeys(head.people)),
            delay=head.delay,
            flags=frozenset(head.flags - {"ask", "verb", "phone"} | ({"unnamed"} if head.channel is None else set())),
            leftover=ref.said if ref and ref.named and not spoken else None,
        )
        if head.times:
            clause = replace(clause, amounts=(Amount(head.times, "times"),))
        if body:
            clause = self._with_body(clause, body, opened, "verb" in head.flags)
        features = [*features, *(["message_stranger"] if "stranger" in clause.flags else [])]
        return Frame(clause, ("message" if head.channel else "message_noun", *features))

    def _with_body(self, clause: Clause, body: Sequence[Span], opened: bool, transitive: bool) -> Clause:
        if len(body) == 1 and "quote" in body[0]:
            return replace(clause, text=body[0].get("quote"))
        said = quote(self.text, body)
        if not opened:
            if all(span.has("noun", "det", "prep", "filler", "be", "it", "question") for span in body):
                other = self._ref(body)
                measures = self.search.index.pack.groups["measures"]
                if other and any(term.concept in measures for term in other.terms) and "be" not in body[-2:][0]:
                    return replace(clause, other=other)
            if "question" in body[0]:
                return replace(clause, leftover=said)
            if clause.verb == "push" and transitive and not clause.people and not body[0].has("prep"):
                return replace(clause, flags=clause.flags | {"stranger"}, leftover=None, ignored=(), option=said)
        literal = any(span.has("saying", "colon") for span in self.spans[: self.spans.index(body[0])][-2:])
        reported = first_applied(self.search.index.pack.script.reported, said).strip()
        return replace(clause, text=said if literal else reported)

    def _swallowed(self, head: _Head, first: int, position: int, literal: bool) -> list[str]:
        """Return the features for taking one more span into a body."""
        span, following = self.spans[position], at(self.spans, position + 1)
        if "mark" in span and "noun" not in span:
            personal = any("personal" in s for s in self.spans[position + 1 : position + 3])
            return ["body_connective_personal" if personal or literal else "body_connective"]
        if span.has(*LIFTED) or "delay" in span:
            return ["body_word" if _is_told(self.spans, first, position) else "body_time"]
        if span.get("joint") in ("and", "then") and following.has("verb", "do", "tell", "send"):
            return [
                "body_action_reminder"
                if "remind" in head.flags
                or (
                    literal
                    and "comma" not in at(self.spans, position - 1)
                    and not any("noun" in s and "phone" not in s for s in self.spans[position + 2 : position + 6])
                )
                else "body_action"
            ]
        if "joint" in span:
            return ["body_comma"]
        if span.get("form") == "past" and "send" in span and following.has("via"):
            return ["body_speaker"]
        if "via" in span and any(
            s.has("phone") or (s.has("noun") and s.get("noun").concept in ("speaker", "satellite"))
            for s in self.spans[position + 1 : position + 5]
        ):
            return ["body_speaker"]
        return ["body_reason"] if "because" in span else ["body_word"]

    def _names_speaker(self, head: _Head, position: int) -> bool:
        """Return whether what stands here says where to speak, rather than what."""
        span = at(self.spans, position)
        if "it" in span and at(self.spans, position + 1).has("via", "mark", "joint", "unclear"):
            return True
        ahead = [
            s.get("noun")
            for s in takewhile(lambda s: s.has("noun", "det"), self.spans[position + ("via" in span) :])
            if "noun" in s
        ]
        before = (
            [s.get("noun") for s in head.speaker if "noun" in s] if at(self.spans, position - 1) in head.speaker else []
        )
        terms = (*before, *ahead[:1]) if before else tuple(ahead) if "via" in span else ()
        return bool(ahead and terms) and any(
            kind.id in ("player", "tv", "satellite") for kind in self.search.kinds(terms)
        )

    def _bodies(self, head: _Head, start: int) -> Iterator[tuple[int, Frame, list[Span]]]:
        spans, first = self.spans, start
        while at(spans, first).has("comma", "colon", "dash", "saying") or (
            first == start and "opener" in at(spans, first)
        ):
            first += 1
        opener = spans[start:first]
        quoted = "quote" in at(spans, first)
        stated = any(s.has("saying", "colon") for s in opener) or (
            _said_before(spans, first, first) and any("opener" in s and "soft" not in s for s in opener)
        )
        if first == len(spans) or (not quoted and not stated and at(spans, first).has("mark", "joint", *LIFTED)):
            return
        if not opener and (
            (
                at(spans, first).has("via", "filler", "ask", "also", "again")
                and len(spans[first].words) < 2 + ("ask" not in spans[first]) * 9
                and "personal" not in spans[first]
                and not at(spans, first).has("det")
                and head.channel != "speak"
            )
            or self._names_speaker(head, first)
        ):
            return
        if (
            opener
            and opener[0].has("via")
            and any("phone" in s or "person" in s for s in spans[first : first + 2])
            and not at(spans, first).has("verb", "do", "tell")
        ):
            return
        if (
            opener
            and not any(s.has("saying", "colon") for s in opener)
            and at(spans, first).has("who")
            and opener[0].has("prep")
            and not at(spans, first + 1).has("be", "verb", "modal", "ask")
        ):
            return
        if (
            not quoted
            and opener
            and all(s.has("comma", "dash") for s in opener)
            and not any("quote" in s for s in spans[first : first + 8])
        ):
            return
        literal = any(span.has("saying", "colon") for span in opener)
        features = [] if opener or quoted or head.channel == "speak" else ["body_unopened"]
        features += ["body_about"] if opener and "lead_in" in opener[0] and "remind" not in head.flags else []
        features += ["body_reminder"] if "remind" in head.flags or head.channel == "speak" or literal or quoted else []
        # In 'tell the kids "bedtime"' only the quotation is the message.
        inner = next((n for n in range(first + 1, min(first + 4, len(spans))) if "quote" in spans[n]), None)
        if (
            inner is not None
            and not quoted
            and all(
                s.has("det", "noun", "unknown", "filler", "opener", "tell", "colon", "comma")
                for s in spans[first:inner]
            )
            and (opener or head.people or any("via" in s for s in spans[inner + 1 : inner + 2]))
        ):
            first, quoted = inner, True
        later = next((n for n in range(first + 1, min(first + 8, len(spans))) if "quote" in spans[n]), None)
        if (
            later
            and not quoted
            and "colon" in spans[later - 1]
            and not any(s.has("mark", "time", "particle") for s in spans[first:later])
        ):
            first, quoted, features = later, True, ["body_reminder", *["body_comma"] * 2]
        for end in range(first + 1, first + 2 if quoted else len(spans) + 1):
            if spans[end - 1].get("joint") == "stop":
                return
            features += self._swallowed(head, first, end - 1, literal)
            if spans[end - 1].has("joint", "modal") or (not quoted and not _may_end(at(spans, end))):
                continue
            if not quoted and any("colon" in span for span in opener) and at(spans, end).has("filler", "ask"):
                continue  # after a colon every word is the message's
            if not quoted and _is_told(spans, first, end):
                continue
            body, opened = spans[first:end], bool(opener) or quoted
            yield end, self._frame(head, body, opened, features), head.lifted
            tail = head.copy()
            for position in range(end, len(spans)):
                if _said_before(spans, first, position):
                    break
                if (
                    position == end and not (quoted or spans[end].has("via", "filler", "ask", "modal", "send", *LIFTED))
                ) or not _absorb(tail, spans, position):
                    break
                if not spans[position].has("det", "prep", "joint"):
                    yield position + 1, self._frame(tail, body, opened, features), tail.lifted[:]

    def starting_at(self, start: int) -> Iterator[tuple[int, Frame, list[Span]]]:
        """Yield where each reading ends, its frame, and the times and options said within it."""
        head = _Head()
        for position in range(start, len(self.spans)):
            if not _absorb(head, self.spans, position):
                return
            self.search.effort.spend(1)
            quoted = at(self.spans, position + 1).has("quote", "saying")
            if head.channel is None and position + 1 < len(self.spans) and _joins_recipients(self.spans, position + 1):
                continue  # "send Sam and me …" is one message
            if head.complete or (head.sends and "quote" in at(self.spans, position + 1)):
                if not (quoted or self.spans[position].has("det", "joint")) or "it" in self.spans[position]:
                    yield position + 1, self._frame(head, (), False, []), head.lifted[:]
                if quoted or (head.open and (head.channel is not None or at(self.spans, position + 1).has("colon"))):
                    yield from self._bodies(head.copy(), position + 1)

    def phrases_at(self, start: int) -> Iterator[tuple[int, Frame, list[Span]]]:
        """Yield the readings of "I say good night" as a trigger."""
        spans, first = self.spans, start + 2
        if not ("who" in at(spans, start) and at(spans, start + 1).get("tell") == "speak"):
            return
        first += at(spans, first).has("comma", "colon")
        for end in range(first + 1, len(spans) + 1):
            if spans[end - 1].has("joint", "mark"):
                return
            text = spans[first].get("quote") or quote(self.text, spans[first:end])
            features = ("phrase", *["body_word"] * (end - first))
            yield end, Frame(Clause("state", verb="phrase", text=text, flags=frozenset({"moment"})), features), []
            if "quote" in spans[first]:
                return


def _lead(spans: Sequence[Span], first: int) -> list[Span]:
    return [*takewhile(lambda span: span.get("joint") != "stop", reversed(spans[:first]))]


def _said_before(spans: Sequence[Span], first: int, position: int) -> bool:
    """Return whether the request had a time like this one before its message began."""
    timing = at(spans, position).get("time")
    said = {span.get("time").kind for span in _lead(spans, first) if "time" in span}
    return timing is not None and any(timing.kind in alike and said & alike for alike in _SAID_ONCE)


def _is_told(spans: Sequence[Span], first: int, position: int) -> bool:
    """Return whether a time is part of the message that begins at `first`: "at 7 say that the bus is at 7:20"."""
    timing, before = at(spans, position).get("time"), at(spans, position - 1)
    rest = takewhile(lambda span: "joint" not in span, spans[position + 1 :])
    if timing is None or any(s.has("joint") for s in spans[first:position]) or any(s.has(*_ACTS) for s in rest):
        return False
    set_off = any(
        span.get("mark") == "when" or ("time" in span and span.get("time").kind in _SAID_ONCE[0])
        for span in _lead(spans, first)
    )
    verbatim = "colon" in at(spans, first - 1) and not timing.repeats
    return _said_before(spans, first, position) or (set_off and ("be" in before or verbatim))


def _may_end(following: Span) -> bool:
    """Return whether an unquoted body can stop before a span."""
    return not following.tags or following.has(
        "joint", "mark", "via", "because", "after", "ask", "filler", "delay", "modal", "send", *LIFTED
    )
