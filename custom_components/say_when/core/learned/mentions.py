"""The things and people that a clause is about."""

import string
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..grounding.lookup import named_area, words_of
from ..grounding.remotes import labels_in
from ..model.marks import ACTING, COMPARISONS, CROWDS, Slot
from ..model.meaning import ALL_BUT
from ..model.mention import Ref
from ..model.span import Span
from ..notation.mentions import Spoken, kinds_of_thing
from ..tagging.tokens import name_keys
from .clauses import Said

_EXPECTED = {"device": None, "setpoint": "thermostat", "production": "power", "elevation": None, "azimuth": None}
"""The kinds of the labels that are no concept of their own."""
_UNDONE_BY = {"close": ("open",), "lock": ("unlock",), "reset": ("up", "down")}


def _is_another_word(said: Said, first: Slot, second: Slot) -> bool:
    slashed = said.text[first.end : second.start].strip() == "/"
    return slashed and first.kind == second.kind and " " in said.quoted(first) and " " not in said.quoted(second)


def _has_pronoun(said: Said) -> bool:
    return any("it" in span and "det" not in span for span in said.wording())


class Mentions:
    """Finds them for each clause of one turn."""

    def __init__(self, clauses: Sequence[Said], loose: Said) -> None:
        """Take the turn's clauses, and the slots outside them."""
        self._clauses, self._loose, self._spoken = clauses, loose, Spoken(loose.search)
        self._kinds = kinds_of_thing(loose.search.index.pack)
        heading = loose.text[: clauses[0].part.start].strip() if clauses else ""
        placed = name_keys(heading, loose.search.index.pack) in loose.search.index.areas
        self._heading = heading.strip(string.punctuation + " ") if placed else None
        """A room of this home that stands before all else."""

    def ref(self, said: Said, words: str, kind: str | None, quantity: str = "one") -> Ref:
        """Return a mention, with the place and the exceptions that its clause gives."""
        spans = said.spans(words)
        first = next((span for span in spans if "noun" in span or not span.has("det", "all", "any", "prep")), None)
        words = (
            words
            if kind == "button" and labels_in(words, said.search.index.pack)
            else words[first.start :]
            if first
            else ""
        )
        owner = "me" if any(span.get("owner") == "me" for span in spans) else None
        the_room = any("det" in a and "noun" in b and b.get("noun").concept == "room" for a, b in pairwise(spans))
        where = next((span.get("place") for span in spans if "place" in span), None)
        where = "here" if said.named("here") or the_room else where
        if where == "there" and (room := self._last_room(said)):
            words, where = f"{words} {room}", None
        without = [self._spoken.thing(said.quoted(slot)) for slot in said.named("except")]
        kind = _EXPECTED.get(kind or "", kind)
        # German has no word for a lamp that is not also one for a light.
        kind = "light" if kind and kind not in self._kinds else kind
        ref = self._spoken.thing(words, kind=kind, which=quantity, where=where, owner=owner, without=without)
        if kind == "doorbell" and said.search.matching(ref.terms).isdisjoint(said.search.index.of_nature(kind)):
            ref = replace(ref, terms=tuple(term for term in ref.terms if term.concept != "door"))  # "rings at the door"
        if quantity != "a":
            return ref
        # Of "a specified door", the words that no name has only say that it is a certain one.
        terms = tuple(term for term in ref.terms if term.concept or said.search.reach(term))
        return replace(ref, terms=terms, said=" ".join(words_of(terms))) if terms != ref.terms else ref

    @staticmethod
    def _last_room(said: Said) -> str | None:
        """Return the words for the room that was last spoken of before a clause."""
        spans = reversed(said.spans(said.text[: said.part.start]))
        rooms = (span for span in spans if "noun" in span and named_area(said.search.index, (span.get("noun"),)))
        return next((said.text[span.start : span.end] for span in rooms), None)

    def _bare(self, said: Said, words: str) -> str:
        return self.ref(said, words, None).said

    def _titled(self, said: Said, ref: Ref) -> Ref:
        """Return a mention in the place that a title gives, if it has none of its own and there is such a thing."""
        title, search = self._loose.whole("room") or self._heading, said.search
        if not title or named_area(search.index, ref.terms):
            return ref
        terms = tuple(dict.fromkeys((*self._spoken.thing(title).terms, *ref.terms)))
        found = search.matching(terms)
        fits = found & search.index.of_nature(ref.kind) if ref.kind and not ref.terms else found
        return replace(ref, terms=terms, said=f"{title} {ref.said}".strip()) if fits else ref

    def _own(self, said: Said, slot: Slot, kind: str | None = None) -> list[Ref]:
        rooms = [said.quoted(room) for room in said.named("room")] if said is not self._loose else []
        things = said.named("thing")
        if len(things) > 1 and rooms:
            nearest = min(said.named("room"), key=lambda room: abs(room.start - slot.end))
            placed = named_area(said.search.index, self._spoken.thing(said.quoted(slot)).terms)
            rooms = [] if placed else [said.quoted(nearest)]
        each = [f"{said.quoted(slot)} {self._bare(said, room)}" for room in rooms] or [said.quoted(slot)]
        return [self._titled(said, self.ref(said, words, kind or slot.kind, slot.quantity)) for words in each]

    def _earlier(self, said: Said) -> list[Ref]:
        """Return what a clause with no thing of its own goes on about."""
        part = said.part
        named = [(other, slot) for other in (*self._clauses, self._loose) for slot in other.named("thing")]
        named.sort(key=lambda own: (own[1].start > part.start, abs(own[1].start - part.start)))
        implies = said.search.index.pack.implies
        alike = [(other, slot) for other, slot in named if slot.kind == part.kind] or [
            (other, slot)
            for other, slot in named
            if all("light" in (kind, *implies.get(kind or "", ())) for kind in (part.kind, slot.kind))
        ]
        refers = any("it" in span for span in said.spans(said.words)) and part.what not in COMPARISONS
        # With no word of its own for a thing, a clause goes on about the one before, whatever kind it was taken for.
        telling = any(span.has("noun", "unknown", "hint", "measure", "vague") for span in said.wording())
        refers |= not telling and part.what not in (*COMPARISONS, "detect", "clear") and not said.option
        # "And shuts it again" is about what was opened, and only a counter or a timer is reset.
        undone = [own for own in named if own[0].part.is_action and own[0].part.what in _UNDONE_BY.get(part.what, ())]
        if part.is_action and refers and undone and not any(own in undone for own in alike):
            return self._own(*undone[0])
        before = [own for own in named if own[0].part.is_action and own[1].start < part.start]
        if part.is_action and before and all(slot.start > part.start for _, slot in alike) and _has_pronoun(said):
            return self._own(*before[0])  # "it" is not what has yet to be named
        if not (found := alike or (named if refers else [])):
            return []
        other, slot = found[0]
        both_act = part.role in ACTING and other.part.role in ACTING
        slots = other.named("thing") if both_act else [slot]
        return [ref for own in slots for ref in self._own(other, own, part.kind if own is slot else None)]

    @staticmethod
    def _naming(said: Said) -> list[Span]:
        """Return the words of a clause, outside its slots, that can only be part of a name."""
        return [
            span for span in said.wording() if "noun" in span and not span.has("verb", "do", "time", "setting", "home")
        ]

    def _narrowed(self, said: Said, ref: Ref) -> Ref:
        """Return a mention with the words of its clause that pick out a part of it: "the fan is oscillating"."""
        # Which button of a remote is meant is for its labels to tell.
        for span in (
            self._naming(said) if len(said.named("thing")) == 1 and not said.option and ref.kind != "button" else ()
        ):
            terms = tuple(dict.fromkeys((*ref.terms, span.get("noun"))))
            if terms != ref.terms and said.search.matching(terms):
                ref = replace(ref, terms=terms, said=f"{ref.said} {said.unslotted[span.start : span.end]}")
        return ref

    def _of_owner(self, said: Said, ref: Ref) -> Ref:
        """Return "the batteries" as those of the one thing that the turn is about, if it has any."""
        owners = self._loose.named("thing")
        if len(owners) != 1 or said.part.role in ACTING:
            return ref
        owner = self.ref(self._loose, said.quoted(owners[0]), None)
        if ref.kind == owners[0].kind == "button":
            # "Hall remote: button 1 …, the top one …"
            labels = labels_in(ref.said, said.search.index.pack)
            if all(term.concept == "button" or term.soft or term.words[0] in labels for term in ref.terms) or not any(
                term.concept not in (None, "button") for term in ref.terms
            ):
                return replace(ref, terms=(*owner.terms, *ref.terms), said=f"{owner.said} {ref.said}")
        if len(ref.terms) != 1:
            return ref
        terms = tuple(dict.fromkeys((*owner.terms, *ref.terms)))
        return replace(ref, terms=terms, said=f"{owner.said} {ref.said}") if said.search.matching(terms) else ref

    def _as_one(self, said: Said, slots: Sequence[Slot]) -> Ref | None:
        """Return two things that are no list as one, if the home has such: "the level measured by the gas sensor"."""
        if len(slots) != 2 or said.part.role in ACTING:
            return None
        first, second = slots
        between = said.spans(said.text[first.end : second.start])
        ref = self.ref(said, f"{said.quoted(first)} {self._bare(said, said.quoted(second))}", first.kind)
        return ref if not any("joint" in span for span in between) and said.search.matching(ref.terms) else None

    def _alternatives(self, said: Said, ref: Ref) -> list[Ref]:
        """Return those of "curtain/shade" that the home has, if nothing is both."""
        if " " in ref.said or "/" not in ref.said or said.search.matching(ref.terms):
            return [ref]
        each = (replace(ref, terms=self.ref(said, word, None).terms, said=word) for word in ref.said.split("/"))
        return [own for own in each if own.terms and said.search.matching(own.terms)] or [ref]

    def _to_be_made(self, said: Said) -> Ref | None:
        """Return "a new counter" by the name that it is given, or else by what it counts."""
        fresh, goes_on = said.search.index.pack.signs["fresh"], said.part.kind == "counter" and not said.named("thing")
        words = said.text if goes_on else said.words
        pairs = [(a, b) for a, b in pairwise(said.spans(words)) if "noun" in b and b.get("noun").concept == "counter"]
        if not (said.part.is_action and pairs and fresh.fullmatch(" ".join(pairs[-1][0].words))):
            return None
        sort = words[pairs[-1][1].start : pairs[-1][1].end]
        counted = (
            self._bare(own, own.quoted(s))
            for own in self._clauses
            if not own.part.is_action
            for s in own.named("thing")
        )
        named = (slot for own in self._clauses for slot in own.named("thing") if slot.kind == "counter")
        own = (said.quoted(slot).partition(sort)[2].split(maxsplit=1)[1:] for slot in named)
        name = said.whole("name") or self._loose.whole("name") or "".join(next(filter(None, own), ()))
        ref = self.ref(said, name or f"{next(counted, '')} {sort}".strip(), "counter")
        # With nothing to call it by, it is still none of those that are there.
        return replace(ref, refused=tuple(said.search.index.of_domain("counter"))) if ref.said == sort else ref

    def named_apart(self, said: Said) -> Ref | None:
        """Return the speaker or satellite that a clause names outside its slots, if the home has it."""
        words = [said.unslotted[span.start : span.end] for span in said.wording() if span.has("noun", "unknown")]
        ref, index = self.ref(said, " ".join(own for own in words if own.istitle()), None), said.search.index
        return ref if ref.terms and said.search.matching(ref.terms) & index.of_nature("speaker", "satellite") else None

    def in_the_background(self) -> list[Ref]:
        """Return the things that stand in no clause."""
        return [self.ref(self._loose, self._loose.quoted(slot), slot.kind) for slot in self._loose.named("thing")]

    def things(self, said: Said) -> list[Ref]:
        """Return each thing that a clause is about. There is always one, if only a kind."""
        if new := self._to_be_made(said):
            return [new]
        if slots := said.named("thing"):
            if one := self._as_one(said, slots):
                return [one]
            # "The kitchen shades/blinds" has two words for one thing.
            slots[1:] = [b for a, b in pairwise(slots) if not _is_another_word(said, a, b)]
            refs = (own for slot in slots for ref in self._own(said, slot) for own in self._alternatives(said, ref))
            return [self._narrowed(said, self._of_owner(said, ref)) for ref in refs]
        if rooms := said.named("room"):
            return [self.ref(said, said.quoted(room), said.part.kind) for room in rooms]
        if said.part.what == "ring" and said.part.role not in ACTING and said.part.kind in (None, "doorbell"):
            return self._earlier(said) if "doorbell" in self.kinds_outside(said, loose=True) else [Ref(kind="doorbell")]
        if not said.named("here") and (earlier := self._earlier(said)):
            return earlier
        # The network has found no thing, so words that the home's names have must tell.
        words = (
            [said.unslotted[span.start : span.end] for span in self._naming(said)]
            if said.part.kind in (None, "device", "sensor")
            else []
        )
        there = any(span.get("place") == "there" for span in said.wording()) and self._last_room(said)
        return [self._titled(said, self.ref(said, " ".join([*words, there or ""]).strip(), said.part.kind))]

    def people(self, said: Said) -> tuple[str, ...]:
        """Return the people that a clause names."""
        if excepted := said.named("except"):
            return (ALL_BUT + self._person(said, excepted[0]),)
        slots = said.named("who", *CROWDS)
        return tuple(dict.fromkeys(self._person(said, slot) if slot.name == "who" else slot.name for slot in slots))

    def _person(self, said: Said, slot: Slot) -> str:
        known = [span.get("person") for span in said.spans(said.quoted(slot)) if "person" in span]
        if not known and all(span.has("who", "it", "det") for span in said.spans(said.quoted(slot))):
            known = [span.get("person") for span in reversed(said.spans(said.text[: slot.start])) if "person" in span]
        return str(known[0]) if known else self._spoken.person(self._bare(said, said.quoted(slot)) or said.quoted(slot))

    def kinds_outside(self, said: Said, loose: bool = False) -> set[str | None]:
        """Return the kinds of thing that the other clauses are about, and with `loose` the words outside them."""
        return {
            slot.kind
            for own in (*self._clauses, *[self._loose] * loose)
            if own is not said
            for slot in own.named("thing")
        }

    def earlier_people(self, said: Said) -> tuple[str, ...]:
        """Return the people of the nearest clause before that names any, and is of the same side."""
        before = (own for own in reversed(self._clauses) if own.part.start < said.part.start)
        alike = (own for own in before if (own.part.role in ACTING) == (said.part.role in ACTING))
        return next(filter(None, map(self.people, alike)), ())
