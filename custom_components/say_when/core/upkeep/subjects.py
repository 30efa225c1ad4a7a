"""Finds what a sentence with a known purpose is about: which automations, and which things."""

from collections.abc import Sequence
from dataclasses import replace

from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from ..existing.effects import mentions_in, watched_by
from ..model.span import at, blanked
from .copying import split_at_destination
from .draft import things_meant
from .finding import LEAST_UNNAMED, MARGIN, MOST_OFFERED, SURELY, Finder, closest
from .intents import nouns_in
from .orders import points_back
from .selecting import of_a_kind
from .sentence import Item, Sentence

OF_ONE = ("explain", "status", "last_run", "next_run")
"""The inquiries about one automation."""
OF_ALL = ("list", "paused", "broken", "clashing", "checkup", "unused", "never_run", "ran", "upcoming")
_OF_THINGS = ("controls", "uses", "why", "why_not")
_FOLLOWING = {
    "which_condition": ("why", "why_not", "last_run", "ran", "explain", "which_condition"),
    "fix": ("checkup", "broken", "clashing", "why_not", "why", "last_run"), "accept": ("suggest",),
    "dismiss": ("suggest", "checkup", "broken", "clashing"),
}  # fmt: skip
"""The follow-ups, and what each can follow."""
QUESTIONS = (*OF_ONE, *OF_ALL, *_OF_THINGS)
ANSWERED = (*QUESTIONS, *_FOLLOWING, "more", "suggest")
_VALUES = ("point", "length", "amount", "days", "window", "color")
_ORDERS = ("pause_many", "resume_many", "delete_many", "swap", "copy", "run")
_SAID_BY = {"pause_many": ("pause", "stopping", "off"), "resume_many": ("resume",), "delete_many": ("delete",)}
type Ranked = list[tuple[float, Existing]]


class Subjects:
    """What one sentence may be about."""

    def __init__(self, sentence: Sentence, catalogue: Catalogue) -> None:
        """Score the automations against it."""
        self.sentence, self.catalogue, self.context, self.text = sentence, catalogue, sentence.context, sentence.whole
        self.finder = Finder(sentence)
        self.ranked: Ranked = self.finder.ranked(catalogue.visible)
        self.named = any(self.finder.names(entry) for _, entry in self.ranked)
        self.spoken_of = self.named or bool(sentence.find("noun", "told", "one"))
        cue = next(iter(sentence.find("why")), None)
        asked = (cue.start, sentence.segment(cue.start)[1]) if cue else (0, len(self.text))
        # Those of the question itself come before those of the story around it.
        mentions = [item for item in sentence.items if item.kind == "thing"]
        self.mentions = sorted(mentions, key=lambda item: not asked[0] <= item.start < asked[1])
        self.pronoun = any("it" in span for span in sentence.spans) or not self.finder.content

    def request(
        self, kind: str, targets: Sequence[str] = (), things: Sequence[str] = (), unsure: bool = False
    ) -> UpkeepRequest:
        """Return it as a request of some kind."""
        return UpkeepRequest(
            kind, self.text, targets=tuple(targets), things=tuple(things), unsure=unsure, purposed=True
        )

    def _just_spoken_of(self) -> tuple[str, ...]:
        """Return what "it" is, unless the sentence says more of another."""
        topic = (self.catalogue.latest,) if self.catalogue.latest else self.catalogue.topic.automations
        best = self.ranked[0][0] if self.ranked else 0
        return (
            topic
            if self.pronoun and not self.named and not (self.mentions and best >= LEAST_UNNAMED) and best < SURELY
            else ()
        )

    def one(self, kind: str) -> UpkeepRequest | None:
        """Return a request about one automation."""
        if topic := self._just_spoken_of():
            return self.request(kind, topic)
        if self.ranked and (self.spoken_of or self.ranked[0][0] >= LEAST_UNNAMED):
            return self.request(kind, closest(self.ranked))
        if nouns_in(self.sentence, "noun"):
            others = [] if self.finder.content else self.catalogue.visible[:MOST_OFFERED]
            return self.request(kind, [entry.entity_id for entry in others], unsure=True)
        return None

    def _singles_one_out(self) -> bool:
        return bool(self.ranked) and self.spoken_of and (bool(self.finder.described) or self.ranked[0][0] >= SURELY)

    def of_all(self, kind: str) -> UpkeepRequest | None:
        """Return a request about every automation, or those of a kind."""
        visible = self.catalogue.visible
        if (
            kind in ("checkup", "broken")
            and not self.sentence.find("plural", "clashing")
            and (self.named or self._just_spoken_of() or self._singles_one_out())
        ):
            return (own := self.one(kind)) and replace(own, unsure=False)
        if kind == "list" and not self.sentence.find("noun", "told", "one") and not self.mentions:
            return None
        said = [(item.start, item.end) for item in self.sentence.items if item.kind != "thing"]
        steering = [(cue.start, cue.end) for cue in self.sentence.cues if cue.has("pause", "resume", "list", "off")]
        # "Any of them knackered?" holds no word that picks some out.
        things = " ".join(self.text[item.start : item.end] for item, matching in self.finder.mentions if matching)
        words = blanked(self.text, *said, *steering) if kind == "list" else things
        some = of_a_kind(words, visible, self.context) if words else None
        found = [*some.entries, *some.mixed] if some else visible
        return self.request(
            kind,
            [entry.entity_id for entry in (found if len(found) > (kind == "clashing") or kind == "list" else visible)],
        )

    def _meant(self, item: Item, among: set[str]) -> tuple[str, ...]:
        things = self.context.search.index.home.things
        own = among & things.keys()
        found = things_meant(item.value, own, self.context)
        everywhere = things_meant(item.value, things.keys(), self.context) if found else ()
        # "The desk lamp" is not whichever lamp some automation happens to have.
        return (
            found
            if not everywhere
            or set(found) & set(everywhere)
            or len(everywhere) > 1
            or things[found[0]].name.startswith(things[everywhere[0]].name)
            else ()
        )

    def of_things(self, kind: str) -> UpkeepRequest | None:
        """Return a request about what is done to some things, or what goes by them."""
        acted = {entry: {own.thing for own in entry.effects if own.thing} for entry in self.catalogue.visible}
        reading = (
            {e: {*watched_by(e.config, e.names), *mentions_in(e.names, e.config)} | acted[e] for e in acted}
            if kind == "uses"
            else acted
        )
        among, home = set[str]().union(*reading.values()), self.context.search.index.home
        things = next(filter(None, (self._meant(item, among) for item in self.mentions)), ())
        if not self.mentions and self.pronoun and self.catalogue.topic.things and not self.named:
            things = self.catalogue.topic.things
        known = next(
            filter(None, (things_meant(item.value, home.things.keys(), self.context) for item in self.mentions)), ()
        )
        touching = [entry for entry, own in reading.items() if not own.isdisjoint(things)]
        if kind.startswith("why"):
            return self._why(kind, things, touching, known)
        if not things and self.ranked and self.ranked[0][0] >= LEAST_UNNAMED and (self.named or not known):
            return self.request("explain" if self.named else "list", closest(self.ranked))
        if not (things or known or nouns_in(self.sentence, "noun")):
            return None
        return self.request(kind, [entry.entity_id for entry in touching], things or known)

    def _only_remarks_deny(self) -> bool:
        """Return whether every "not" is in a remark that follows: "why is the fan running I didn't turn it on"."""
        spans, first = self.sentence.spans, self.mentions[0].end if self.mentions else len(self.text)
        remark = next((span.start for span in spans if "who" in span and span.start >= first), None)
        denials = [span.start for span in spans if span.has("not", "never", "still")]
        return (
            remark is not None
            and bool(denials)
            and denials[0] > remark
            and any(cue.end <= first for cue in self.sentence.find("why"))
        )

    def _why(
        self, kind: str, things: Sequence[str], touching: Sequence[Existing], known: Sequence[str]
    ) -> UpkeepRequest | None:
        kind = "why" if self._only_remarks_deny() else kind
        told = bool(self.sentence.find("told")) or any(item.kind == "tell" for item in self.sentence.items)
        if not things and (topic := self._just_spoken_of()):
            return self.request(kind, topic)
        best = closest(self.ranked) if self.ranked and self.ranked[0][0] >= LEAST_UNNAMED else ()
        if told and (
            telling := [own for own in self.ranked if any(e.tells for e in own[1].effects) and own[0] >= LEAST_UNNAMED]
        ):
            return self.request(kind, closest(telling))
        asks_of_one = self.named or bool(nouns_in(self.sentence, "noun", "one") and self.finder.described)
        if best and (asks_of_one or not (touching or (known and kind == "why" and not self.spoken_of))):
            own = [entry for entry in touching if entry.entity_id in best]
            return self.request(kind, best, things if own else ())
        if not (touching or known):
            return None
        scores = {entry: score for score, entry in self.ranked}
        ordered = sorted(touching, key=lambda entry: -scores.get(entry, 0))
        if kind == "why_not" and ordered:
            ordered = [entry for entry in ordered if scores.get(entry, 0) >= scores.get(ordered[0], 0) - 3 * MARGIN]
        return self.request(kind, [entry.entity_id for entry in ordered], things or known)

    def order(self, kind: str, fresh: Dialogue) -> UpkeepRequest | None:
        """Return an order for several automations, or to copy or run one."""
        sentence = self.sentence
        if kind == "swap":
            return (
                self.request(kind)
                if sentence.find("everywhere", "plural")
                or not (self.named or self.finder.described or self._just_spoken_of())
                else None
            )
        if kind == "copy":
            # "Copy Kit in" adds a recipient.
            after = [sentence.between(own.end, len(self.text)) for own in sentence.find("copy_verb")]
            if any(at(own, 0).has("person", "who") and at(own, 1).has("prep", "particle") for own in after):
                return None
            if not sentence.find("copying", "like") or (
                self.context.earlier and not self.named and fresh.is_open and not self.spoken_of
            ):
                return None
            source = Subjects(Sentence(self.text[: split_at_destination(sentence)], self.context), self.catalogue)
            source.pronoun = not source.mentions and not source.named
            found = source.one(kind) or self.one(kind)
            return found and replace(found, text=self.text)
        if kind == "run":
            return (
                self.one(kind)
                if self.spoken_of
                or self._just_spoken_of()
                or (self.ranked and self.ranked[0][0] >= SURELY and fresh.status != "passed_on")
                or sentence.find("trigger")
                else None
            )
        # The model tells several from one. What is to be done to them must be said, and not within a name.
        names = [own for _, entry in self.ranked if self.finder.names(entry) for own in self.finder.where_said(entry)]
        sentence = Sentence(self.text, self.context, sorted(names))
        if not (
            sentence.find(*_SAID_BY[kind])
            or (kind == "resume_many" and any(s.has("back", "again") or s.get("verb") == "on" for s in sentence.spans))
        ):
            return None
        those = points_back(sentence, (0, len(self.text))) and self.catalogue.topic.automations
        several = (
            those
            or sentence.find("plural", "both", "touching")
            or any(s.has("all", "everything") or s.get("joint") == "and" for s in sentence.spans)
        )
        several = several or any(
            cue.words[-1] != sentence.pack.singular(cue.words[-1]) for cue in sentence.find("one", "told")
        )
        about_them = (
            those
            or self.spoken_of
            or (sentence.find("touching", "pause", "delete", "resume") and fresh.status != "passed_on")
        )
        singles_out = (sentence.find("only") and sentence.find("one")) or (
            sentence.find("one")
            and any("num" in span and "one" not in span for span in sentence.spans)
            and not self.named
        )
        return self.request(kind) if several and (about_them or sentence.find("touching")) and not singles_out else None

    def following(self, kind: str) -> UpkeepRequest | None:
        """Return a follow-up, if there is something for it to follow."""
        topic = self.catalogue.topic
        if kind == "more":
            return self.request(kind, topic.automations) if topic.kind else None
        if kind == "fix" and any(
            item.kind in _VALUES and getattr(item.value, "unit", True) for item in self.sentence.items
        ):
            return None  # it says for itself what to change
        if topic.kind in _FOLLOWING[kind]:
            return self.request(kind, topic.automations, topic.things)
        if kind == "fix" and self.spoken_of:
            return self.request(kind, closest(self.ranked) if self.finder.content else ())
        return self.one("why_not") if kind == "which_condition" and self.spoken_of else None

    def for_purpose(self, kind: str, fresh: Dialogue) -> UpkeepRequest | None:
        """Return the request that it is, if it has some purpose and the home has what that needs."""
        # "What time does the pump shut off" is about the pump, whichever automations there are.
        of_a_thing = kind in ("explain", "next_run") and not (self.spoken_of or self._just_spoken_of())
        of_a_thing = of_a_thing and any(
            span.has("verb", "particle") and "noun" not in span for span in self.sentence.spans
        )
        if of_a_thing and (found := self.of_things("controls")) and found.things and len(found.targets) > 1:
            return found
        if kind in OF_ONE:
            found = self.one(kind)
            return found if found and (self.spoken_of or kind != "status" or not self.mentions) else None
        if kind in OF_ALL:
            # To hear of every fault does less harm than to be told that there is none of one sort.
            if kind == "clashing" and not self.sentence.find("clashing"):
                return None if self.mentions else self.of_all("checkup")
            return self.of_all("checkup" if kind == "list" and self.sentence.find("faulty") else kind)
        if kind in _OF_THINGS:
            return self.of_things(kind)
        if kind in _ORDERS:
            return self.order(kind, fresh)
        if kind == "redo":
            return self.request(kind) if self.catalogue.redoable or self.sentence.find("redoing") else None
        return self.request(kind) if kind == "suggest" else self.following(kind)
