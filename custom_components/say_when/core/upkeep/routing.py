"""Decides whether a sentence is an upkeep request about existing automations, and about which.

A request is for a new automation. It is a change only if its words say so, and point at one that is there.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from ..constructs.timings import of_kind
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from ..model.span import Span, at, stretches_of
from .asking import Asker, RefusedError, UnansweredError
from .choosing import is_value
from .draft import Draft
from .editing import edited
from .finding import LEAST_UNNAMED, MARGIN, MOST_OFFERED, SURELY, Finder, closest, naming
from .inquiries import undo_in
from .intents import leads_with, new_name, nouns_in, whole_verb
from .overlap import doing_what_is_banned, overlapping
from .sentence import Sentence
from .values import values_in

_ASKS, _WORKS = 1.5, 2.0
_MOST_TRIED = 4
_SAYING = ("amend", "ceasing", "stopping", "rename", "delete", "pause", "resume")
"""The cues that speak of something that is already there."""
_HINTING = ("standing", "strip", "only", "add", "shift", "regardless", "anytime", "swap", "negative")
"""Those that a new request may hold as well."""


def _can_edit(entry: Existing, sentence: Sentence) -> float:
    """Return how well a sentence works as a change to an automation."""
    try:
        return _WORKS if edited(entry, sentence.whole, Asker(sentence.context, []), may_ask=False) else 0
    except UnansweredError as open_:
        return 0.5 if open_.question.about.wants == "rephrase" else _ASKS
    except RefusedError:
        return 1.0


def _is_whole(fresh: Dialogue) -> bool:
    """Return whether a sentence says both when and what, however much of that was understood."""
    when = of_kind(fresh.clauses, "at", "in", "every", "window") or any(
        clause.role in ("state", "unknown") and clause.mark in ("when", "if", "after", "while")
        for clause in fresh.clauses
    )
    complete = fresh.reading is not None and not any(
        a.wants in ("trigger", "action", "rephrase") for a in fresh.reading.ambiguities
    )
    return fresh.status != "passed_on" and any(clause.acts for clause in fresh.clauses) and bool(when or complete)


def _saying_so(sentence: Sentence, fresh: Dialogue) -> list[Span]:
    """Return the words that ask for a change. Those that the reading as a new request has a use for do not."""
    things = fresh.reading.things if fresh.reading else {}
    clauses = [clause for clause in fresh.clauses if not clause.leftover]
    told = [clause.text or "" for clause in clauses]
    told += [clause.said for clause in clauses if clause.role == "state" and clause.mark in ("when", "if")]
    orders = [c.said for c in clauses if c.role == "message" or (c.role == "action" and c.verb and things.get(c.id))]
    used = list(stretches_of(sentence.whole, told))
    used += [(span.start, span.end) for span in sentence.spans if "automation" in span and "ask" in span]
    for start, end in stretches_of(sentence.whole, orders):
        verbs = [(span.start, span.end) for span in sentence.between(start, end) if span.has("verb", "tell")]
        used += [] if sentence.find("comparative", within=sentence.segment(start)) else verbs  # "push it back"
    return [
        cue
        for cue in sentence.find(*_SAYING)
        if "switching" not in cue and (cue.has("swap", "stopping") or not any(a <= cue.start < b for a, b in used))
    ]


def _speaks_of_one(sentence: Sentence, fresh: Dialogue) -> bool:
    """Return whether "the alert" or "that one" stands for an automation, or "the part where" for some of one."""
    own = stretches_of(sentence.whole, (c.said for c in fresh.clauses if c.role == "message"))
    for cue in nouns_in(sentence, "told", "one"):
        before = reversed(sentence.between(sentence.segment(cue.start)[0], cue.start))
        phrase = takewhile(lambda span: not span.has("be", "mark", "who", "joint"), before)
        dets = (sentence.pack.phrases.get((word,), {}) for span in phrase for word in span.words)
        # After "notify me", or with its words in quotes, the message is the one that is being asked for.
        worded = "quote" in at(sentence.between(cue.end, len(sentence.text)), 0)
        new = "told" in cue and _is_whole(fresh) and (worded or any(end <= cue.start for _, end in own))
        if not new and any("det" in tags and "any" not in tags for tags in dets):
            return True
    # In a whole request, "I forget the filter" is no order to take a filter out.
    strips = [cue for cue in sentence.find("strip") if not _is_whole(fresh) or leads_with(sentence, [cue])]
    segments = {sentence.segment(cue.start) for cue in (*strips, *sentence.find("out"))}
    return any(sentence.segment(cue.start) in segments for cue in sentence.find("piece"))


def _contrasts(sentence: Sentence, entry: Existing) -> bool:
    """Return whether a sentence sets something new against how an automation is: "instead", "not 7", "earlier"."""
    draft = Draft(entry, sentence, Asker(sentence.context, []))
    marked = [
        i
        for i in (*values_in(draft), *draft.items("thing"))
        if ((cue := sentence.leading(i, "old")) and ("source" not in cue or sentence.find("amend", "swap")))
        or (i.kind != "thing" and sentence.find("excess"))
    ]
    old = any(
        any(is_value(draft, i, slot) for slot in draft.slots())
        if i.kind != "thing"
        else draft.present(i) and "bare" in (sentence.leading(i, "old") or i.span)
        for i in marked
    )
    return old or any(cue.has("swap") and "amend" in cue for cue in sentence.cues)


def _with_latest(sentence: Sentence, ranked: Sequence[tuple[float, Existing]], catalogue: Catalogue) -> Existing | None:
    """Return the automation that the conversation was last about, if that is what "it" is."""
    latest = next((entry for entry in catalogue.visible if entry.entity_id == catalogue.latest), None)
    unrivalled = not ranked or ranked[0][0] < LEAST_UNNAMED or ranked[0][1] is latest
    cued = sentence.find("amend", "delete", "pause", "resume", "rename", "only", "add", "edit")
    # "The holiday bit" is a part of it too, if it has such a part.
    points = any("it" in span for span in sentence.spans) or (
        sentence.find("piece") and ranked and ranked[0][1] is latest
    )
    return latest if unrivalled and cued and points else None


def _names_several(sentence: Sentence, ranked: Sequence[tuple[float, Existing]]) -> bool:
    """Return whether a sentence is about more than one automation, so that doing it to one would be half the job."""
    rest = Sentence(sentence.whole, sentence.context, naming(sentence.whole, ranked[0][1], sentence.context))
    segments = {rest.segment(cue.start) for cue in rest.find("delete", "pause", "resume")}
    joined = any(span.get("joint") == "and" for segment in segments for span in rest.between(*segment))
    second = Finder(rest).ranked([entry for _, entry in ranked[1:]]) if joined and rest.named else []
    both = len(ranked) > 1 and any(rest.find("both", within=segment) for segment in segments)
    plural = (both or nouns_in(sentence, "plural")) and not rest.find("one", "other")
    return bool(plural) or any(score >= SURELY for score, _ in second) or (joined and _calls_two(sentence, ranked))


def _calls_two(sentence: Sentence, ranked: Sequence[tuple[float, Existing]]) -> bool:
    """Return whether the words on each side of an "and" all begin as in the name of another automation."""
    cuts = [0, *(span.start for span in sentence.spans if span.get("joint") == "and"), len(sentence.text)]
    sides = [Finder(Sentence(sentence.text[a:b], sentence.context)) for a, b in pairwise(cuts)]
    called = [
        {
            e
            for _, e in ranked
            if side.content and all(word[:3] in {own[:3] for own in side.called(e)} for word in side.content)
        }
        for side in sides
    ]
    return all(called) and not set.intersection(*called)


def _for_later(sentence: Sentence, entry: Existing, score: float, works: float) -> bool:
    """Return whether what reads as a command for now is a change. "Stop the sprinklers" and "make it blue" are not."""
    standing = any("standing" in cue and not cue.has("stopping", "bare") for cue in sentence.cues)
    amends = leads_with(sentence, sentence.find("amend"))
    after = (s for cue in sentence.find("stopping") for s in sentence.between(cue.end, len(sentence.text))[:1])
    lasting = (
        standing
        or any(span.get("form") == "ing" for span in after)
        or (not sentence.context.earlier and _contrasts(sentence, entry))
        or (amends and score >= SURELY and sentence.find("one"))
    )
    valued = any(cue.get("slot") in ("point", "length", "limit", "days") for cue in sentence.cues)
    return bool((lasting and works) or (valued and (amends or standing or works == _WORKS)))


def _shares_things(fresh: Dialogue, entry: Existing) -> bool | None:
    """Return whether an automation has what a sentence would act on, or else watch. None if it names nothing."""
    found = dict(fresh.reading.things) if fresh.reading else {}
    for about in fresh.reading.open("critical") if fresh.reading else ():
        if about.code == "missing":
            return False
        found |= {about.node: about.candidates} if about.code == "which" else {}
    acted = {i for clause in fresh.clauses if clause.role == "action" for i in found.get(clause.id, ())}
    named = acted or {i for things in found.values() for i in things}
    return not named.isdisjoint(entry.acts_on if acted else entry.things) if named else None


class _Router:
    """Weighs one sentence as a change, against what it comes to as a new request."""

    def __init__(self, sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> None:
        self.sentence, self.fresh, self.catalogue, self.text = sentence, fresh, catalogue, sentence.whole
        self.whole, self.renaming = _is_whole(fresh), new_name(sentence)
        self.understood = (
            self.whole
            and fresh.reading is not None
            and not any(
                about.wants == "rephrase" or about.code == "what" or about.code.startswith(("missing", "no_"))
                for about in fresh.reading.ambiguities
            )
        )
        self.noun = any(not (self.understood and "vague" in cue) for cue in nouns_in(sentence, "noun"))
        self.cues = _saying_so(sentence, fresh)
        self.hints = [cue for cue in sentence.find(*_HINTING) if "switching" not in cue]
        self.hints += sentence.find("out") if sentence.find("lifted") else []
        # The "not" of "7, not 8" sets one value against another. That of "hasn't" does not.
        self.denies = any(self.text[c.start : c.end].casefold() == " ".join(c.words) for c in sentence.find("bare"))
        self.finder = Finder(Sentence(self.text[: self.renaming[0]], sentence.context) if self.renaming else sentence)
        self.told = bool(self.cues or self.hints or sentence.find("edit", "piece")) and _speaks_of_one(sentence, fresh)
        self.named = any(map(self._is_named, [e for e in catalogue.visible if self.finder.names(e)][:_MOST_TRIED]))

    def _is_named(self, entry: Existing) -> bool:
        """Return whether a name is said as one. "Turn the porch light on" only happens to hold "Porch light on"."""
        if self.finder.marks(entry) or self.cues or self.renaming:
            return True
        if self.understood and self.fresh.reading and not self.fresh.reading.open("critical"):
            passed = " ".join(clause.said for clause in self.fresh.clauses if clause.role == "aside").casefold()
            return bool(self.hints) and (entry.name.casefold() in passed or not _shares_things(self.fresh, entry))
        rest = len(self.finder.keys) > len(entry.name.split())
        return rest and bool(self.hints or (self.fresh.status != "passed_on" and _can_edit(entry, self.sentence)))

    def _unnamed_kind(self, entry: Existing, score: float, works: float) -> str | None:
        """Return edit or edit_or_new, if a sentence that speaks of no automation is about one all the same."""
        sentence, shares, sure = self.sentence, _shares_things(self.fresh, entry), score >= SURELY
        if self.fresh.status == "passed_on":
            return "edit" if _for_later(sentence, entry, score, works) else None
        if shares is False and self.understood and not (self.fresh.reading and self.fresh.reading.open("critical")):
            return "edit" if works and self.cues and _contrasts(sentence, entry) else None
        orders = any("ceasing" in cue for cue in self.cues) or leads_with(
            sentence, [c for c in self.cues if c.has("amend", "stopping")]
        )
        if (works and (self.cues or self.denies) and _contrasts(sentence, entry)) or (
            orders and works >= _ASKS and (sure or shares is not False)
        ):
            return "edit"
        if shares is False and (self.whole or not sentence.find("add", "swap")):
            return "edit_or_new" if works >= _ASKS and orders else None
        if self.cues and not self.whole:
            return "edit"
        # With no word that asks for a change, it must at least be about the same things.
        if works < _ASKS or not (self.cues or (not self.understood and (shares or (sure and not self.whole)))):
            return None
        if self.hints and not self.whole and not any(c.mark in ("when", "if") for c in self.fresh.clauses):
            return "edit"
        return "edit_or_new" if (self.cues and shares) or sure or (self.hints and not self.whole) else None

    def _unfound(self) -> UpkeepRequest | None:
        """Return the upkeep request of a sentence that speaks of an automation, when none fits."""
        if not self.noun or (self.whole and not leads_with(self.sentence, self.cues)):
            return None
        others = [] if self.finder.described else self.catalogue.visible[:MOST_OFFERED]
        verb = whole_verb(self.text, others[0], self.sentence) if others else None
        kind = f"{verb}_many" if verb and nouns_in(self.sentence, "plural") else verb or "edit"
        return UpkeepRequest(kind, self.text, targets=tuple(entry.entity_id for entry in others), unsure=True)

    def _of_the_whole(self, ranked: Sequence[tuple[float, Existing]]) -> UpkeepRequest | None:
        """Return the upkeep request if it is to rename, delete, pause or resume."""
        sentence, text = self.sentence, self.text
        if self.renaming and (self.noun or self.named or "weak" not in sentence.find("rename")[0]):
            return UpkeepRequest("rename", text, targets=closest(ranked))
        verb = whole_verb(text, ranked[0][1], sentence)
        lasting = (
            bool(self.cues)
            and not self.understood
            and (
                self.fresh.status != "passed_on" and not self.whole
                if verb == "pause"
                else verb == "delete"
                and bool(sentence.find("standing", "amend") or (ranked[0][0] >= SURELY and len(sentence.segments) > 2))
            )
        )
        # A sentence that says when and what ends an automation only if it speaks of one: "bin day", "drop its volume".
        told = self.told and (not self.whole or leads_with(sentence, self.cues))
        if verb is None or not (self.noun or self.named or told or (lasting and not self.whole)):
            return None
        # In "keep that one and delete the other", the words fit best the one that is to stay.
        targets = closest(ranked, 4 * MARGIN)[::-1] if sentence.find("other") else closest(ranked, 1.5 * MARGIN)
        return UpkeepRequest(f"{verb}_many" if _names_several(sentence, ranked) else verb, text, targets=targets)

    def upkeep(self) -> UpkeepRequest | None:
        """Return the change that is asked for. No automation is looked at unless some word may ask for one."""
        sentence, catalogue = self.sentence, self.catalogue
        may_ask = self.denies or (not self.understood and (self.hints or sentence.find("edit")))
        if not (self.noun or self.renaming or self.cues or self.told or self.named or may_ask):
            return None
        ranked = self.finder.ranked([entry for entry in catalogue.visible if self.finder.describes(entry)])
        if not (self.named or self.understood) and (latest := _with_latest(sentence, ranked, catalogue)):
            ranked, self.named = [(LEAST_UNNAMED, latest)], True
        if not ranked:
            return self._unfound()
        if found := self._of_the_whole(ranked):
            return found
        near = [(fit, entry) for fit, entry in ranked[:_MOST_TRIED] if fit > ranked[0][0] - _WORKS - MARGIN]
        tried = [(fit, _can_edit(entry, sentence), entry) for fit, entry in near if self.noun or fit >= LEAST_UNNAMED]
        if not tried:
            return None
        score, works, entry = max(tried, key=lambda found: found[0] + found[1])
        spoken_of = self.noun or ((self.named or self.told) and (self.cues or works >= _ASKS or not self.understood))
        kind = "edit" if spoken_of else self._unnamed_kind(entry, score, works)
        return (
            UpkeepRequest(kind, self.text, targets=closest([(fit + can, own) for fit, can, own in tried]))
            if kind
            else None
        )


def upkeep_in(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the upkeep request that a sentence is. `fresh` is what it comes to as a new request."""
    if found := undo_in(sentence, catalogue):
        return found
    return _Router(sentence, fresh, catalogue).upkeep() or overlap_in(sentence, fresh, catalogue)


def overlap_in(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the offer to change an automation, if a new request would do its job a second time."""
    if not fresh.is_open or fresh.reading is None or fresh.reading.open("critical"):
        return None
    # "It should come on at 9" may as well be said of the one that comes on at 7.
    alike = overlapping(fresh.reading.plan, catalogue.visible, loosely=bool(sentence.find("standing", "lately")))
    alike = alike or doing_what_is_banned(fresh.reading, catalogue.visible, sentence.context.search.index.home)
    targets = tuple(entry.entity_id for entry in alike[:MOST_OFFERED])
    return UpkeepRequest("edit_or_new", sentence.whole, targets=targets) if alike else None
