"""A marked turn as clauses, whose values the strict grammars read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..model.marks import ACTING, Marked, Part, Slot
from ..model.span import Span, blanked
from ..model.values import DAY, VAGUE, Amount
from ..tagging.index import Search
from ..tagging.tagger import taggings_of
from ..tagging.tokens import name_keys

QUOTES = " \"'“”„"


@dataclass(frozen=True, slots=True)
class Said:
    """A clause with its slots. One that was interrupted is whole again."""

    part: Part
    slots: tuple[Slot, ...]
    words: str
    text: str
    """The whole turn, less what was taken back."""
    search: Search

    def named(self, *names: str) -> list[Slot]:
        """Return its slots of some names."""
        return [slot for slot in self.slots if slot.name in names]

    def quoted(self, slot: Slot) -> str:
        """Return a slot's words."""
        return self.text[slot.start : slot.end]

    def whole(self, name: str) -> str | None:
        """Return the words of all its slots of one name."""
        slots = self.named(name)
        if name == "text" and slots and self.part.holds(slots[0]) and self.part.holds(slots[-1]):
            return self.text[slots[0].start : slots[-1].end]  # a message has no gaps
        return " ".join(map(self.quoted, slots)) or None

    @property
    def message(self) -> str | None:
        """Return the words of its message, without quotation marks."""
        if not (words := self.whole("text")):
            return None
        if "which" in self.part.flags and any("question" in span for span in self.spans(words.split()[0])):
            return None  # "saying where it was" only describes the message
        first, last = self.named("text")[0], self.named("text")[-1]
        if self.part.what == "announce":
            # Nobody is addressed, so in "announce somebody is at the gate" the first word is the message's.
            led = (own for own in self.named("someone") if not self.text[own.end : first.start].strip())
            words = next((f"{self.quoted(own)} {words}" for own in led), words)
        words += self.last_word_after(last)
        asks = any("ask" in span for span in self.spans(self.text)[:1])
        return words.rstrip("?" * asks).strip(QUOTES) or None

    def last_word_after(self, slot: Slot) -> str:
        """Return the "on" of "shoes and coats on", if it was left outside a slot and ends the clause."""
        rest = self.text[slot.end : self.part.end] if self.part.holds(slot) else ""
        more = [span for span in self.spans(rest) if "ask" not in span]
        return rest[: more[-1].end] if more and all("particle" in span for span in more) else ""

    def spans(self, words: str) -> list[Span]:
        """Return what the grammars make of some words."""
        return taggings_of(words, self.search)[0].spans if words.strip() else []

    def spans_in(self, *names: str) -> list[Span]:
        """Return what the grammars make of its slots of some names."""
        return [span for slot in self.named(*names) for span in self.spans(self.quoted(slot))]

    def wording(self) -> list[Span]:
        """Return what the grammars make of its words that are in no slot."""
        return self.spans(self.unslotted)

    @property
    def unslotted(self) -> str:
        """Return its words, with spaces for those in slots."""
        return blanked(self.text, *((slot.start, slot.end) for slot in self.slots))[self.part.start : self.part.end]

    @property
    def option(self) -> str | None:
        """Return the mode or status that it names. One that a thing of the home has needs no slot."""
        index = self.search.index
        of_a_mode = self.part.kind == "mode" and self.part.what in ("on", "off", "change")
        if (
            self.named("option")
            or not (of_a_mode or self.part.what in ("is", "set", "on"))
            or self.named("value", "color")
        ):
            return self.whole("option")
        words = (
            self.unslotted[span.start : span.end]
            for span in self.wording()
            if ("verb" not in span if of_a_mode else self.part.what != "on" or "unknown" in span)
        )
        each = (*words, *(word for word in self.unslotted.split()[1:] if of_a_mode and word.istitle()))
        return next((own for own in each if name_keys(own, index.pack) in index.by_option), None)

    def length(self, name: str) -> int | None:
        """Return the seconds in a slot. One that gives none is vague, and is asked about."""
        spans = self.spans_in(name)
        if numbers := [span for span in spans if "num" in span]:
            # A word stands between the number and its unit: "three quiet minutes".
            spans = [*spans, *self.spans(f"{numbers[0].get('num'):g} {(self.whole(name) or '').split()[-1]}")]
        for span in spans:
            lengths = (span.get(tag) for tag in ("dur", "delay", "cooldown", "held", "lead"))
            if isinstance(length := next(filter(None, lengths), None), int) and length != VAGUE:
                return length
            if "time" in span and (span.get("time").kind in ("in", "every") or span.get("time").stride):
                return int(span.get("time").stride * DAY or span.get("time").count)
        return VAGUE if self.named(name) else None

    def amounts(self, *names: str, levels: bool = False) -> tuple[Amount, ...]:
        """Return the numbers in some slots. With `levels`, "half" and "warm white" are numbers too."""
        return tuple(amount for span in self.spans_in(*names) for amount in _amounts(span, levels))


def _amounts(span: Span, levels: bool) -> Iterator[Amount]:
    if "range" in span:
        yield from span.get("range")
    elif span.has("amount", "bare"):
        yield span.get("amount") or span.get("bare")
    elif span.has("num", "count"):
        yield Amount(float(span.get("num" if "num" in span else "count")), "times" if "count" in span else None)
    elif "freezing" in span:
        yield Amount(0, "°C")
    elif levels and span.has("white", "level"):
        yield Amount(float(span.get(unit := "white" if "white" in span else "level")), unit)


def standing_text(marked: Marked) -> str:
    """Return a turn with spaces for the words that were taken back."""
    return blanked(marked.text, *((slot.start, slot.end) for slot in marked.slots if slot.name == "oops"))


def _continues(part: Part, earlier: Part) -> bool:
    return "cont" in part.flags and (part.role in ACTING) == (earlier.role in ACTING)


def _times_within(said: Said) -> Iterator[Said]:
    """Yield a clause for each time that stands in another clause, and in no slot: no time is ever mere wording."""
    part = said.part
    if (
        part.what in ("time", "sometime", "other", "cheapest", "cooldown", "helper", "save", "blueprint")
        or part.role == "note"
    ):
        return
    for span in said.wording():
        timing, start = span.get("time"), part.start + span.start
        if timing and ("ahead" in part.flags or part.what == "frost") and timing.kind in ("day", "part", "in"):
            continue  # it is what the forecast is about
        if timing and not (span.has("bare", "noun") or timing.kind == "invalid" or "today" in part.flags):
            role = "unless" if part.role == "unless" else "when" if timing.kind in ("at", "in", "every") else "if"
            own = Part(role, "time", start, part.start + span.end, governs=part.governs)
            yield Said(own, (), said.unslotted[span.start : span.end], said.text, said.search)


def _with_plain_lengths(said: Said) -> Said:
    """Return an action whose one length is a delay if its words say so: "after 5 minutes" is never how long."""
    if said.part.role != "do" or "before" in said.part.flags or not said.named("for") or said.named("after"):
        return said
    spans = said.spans(said.words)
    if not any("delay" in span for span in spans) or any("dur" in span for span in spans):
        return said
    return replace(said, slots=tuple(replace(own, name="after") if own.name == "for" else own for own in said.slots))


def clauses_in(marked: Marked, search: Search) -> list[Said]:
    """Return the clauses, in the order in which they begin."""
    text, found = standing_text(marked), list[Said]()
    for part in marked.parts:
        words = " ".join(text[part.start : part.end].split())
        own = Said(part, tuple(s for s in marked.slots if part.holds(s) and s.name != "oops"), words, text, search)
        fitting = [n for n, said in enumerate(found) if _continues(part, said.part)]
        if (n := max(fitting, key=lambda n: (found[n].part.what == part.what, n), default=None)) is None:
            found += [own] if words else []
            continue
        if not own.slots and part.flags == {"cont"} and any(span.has("noun", "measure") for span in own.wording()):
            # It speaks of something, and its marks would add nothing.
            found.append(replace(own, part=Part("note", "unclear", part.start, part.end)))
            continue
        first = found[n]
        # A German verb's last word says what it does: "mach … aus".
        switches = {first.part.what, part.what} <= {"on", "off", "open", "close", "up", "down"}
        settled = any(span.get("verb") in ("run", "start") for span in first.wording())
        if switches and settled and part.what == "off" != first.part.what:
            found.append(replace(own, part=Part("note", "reverse", part.start, part.end)))  # "off the rest of the time"
            continue
        what = part.what if switches or (first.part.what, part.what) == ("notify", "report") else first.part.what
        whole = replace(
            first.part, what=what, flags=first.part.flags | part.flags - {"cont"}, kind=first.part.kind or part.kind
        )
        found[n] = replace(first, part=whole, slots=first.slots + own.slots, words=f"{first.words} {words}")
    found = list(map(_with_plain_lengths, found))
    return sorted((*found, *(time for said in found for time in _times_within(said))), key=lambda said: said.part.start)


def loose_in(marked: Marked, search: Search) -> Said:
    """Return the slots that stand in no clause, as a clause."""
    slots = tuple(slot for slot in marked.loose if slot.name != "oops")
    text = standing_text(marked)
    return Said(Part("note", "other", 0, 0), slots, " ".join(text[s.start : s.end] for s in slots), text, search)
