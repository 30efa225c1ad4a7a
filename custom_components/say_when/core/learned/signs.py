"""Holds marks against the few words that all but settle a construct. The network can overlook them."""

import re
from dataclasses import replace

from ..language.pack import Pack
from ..model import marks
from ..model.marks import Marked, Part, Slot
from ..model.mention import Term
from ..model.span import blanked
from ..notation.mentions import Spoken
from ..tagging.index import Search
from ..tagging.tagger import taggings_of
from .blanks import flags_of

_QUOTED = ("text", "title", "name", "media", "label")
_SENT = ("notify", "remind", "ask")
_IMPLIED = {
    "picture": _SENT,
    "urgent": _SENT,
    "fade": ("on", "off", "set", "up", "down"),
    "random": ("time", "wait"),
    "before": ("helper",),
    "hold": ("press",),
    "double": ("press",),
    "triple": ("press",),
}
"""The flags that their words imply, with the classes that can have them."""
_UNFOUNDED = 0.1
_TO_THE_END = re.compile(r"\s+([^,.;!?]+)")


def _own_words(marked: Marked, *slots: str) -> str:
    return blanked(marked.text, *((slot.start, slot.end) for slot in marked.slots if slot.name in slots))


def _flagged(marked: Marked, part: Part, pack: Pack) -> Part:
    words = _own_words(marked, *_QUOTED, "thing")[part.start : part.end]
    implied = {flag for flag, classes in _IMPLIED.items() if part.what in classes and pack.signs[flag].search(words)}
    if "fade" in implied and (part.role not in ("do", "else") or "before" in part.flags):
        implied.remove("fade")
    if not part.flags.isdisjoint(marks.PRESSES):
        implied -= set(marks.PRESSES)
    holds = any("hold" in own.flags for own in marked.parts)
    paced = holds and not any(slot.name == "for" and part.holds(slot) for slot in marked.slots)
    filmed = any(slot.kind == "camera" for slot in marked.slots) or pack.signs["picture"].search(marked.text)
    # What dims while a button is held takes as long as that.
    return replace(part, flags=(part.flags | implied) - flags_of(picture=not filmed, fade=paced))


def names_a_blueprint(text: str, search: Search) -> bool:
    """Return whether a turn speaks of a blueprint, and not of an automation that was made from one."""
    found = search.index.pack.signs["blueprint"].search(text)
    return bool(found) and not any("automation" in span for span in taggings_of(text, search)[0].spans)


def _slot_as_meant(marked: Marked, slot: Slot, search: Search) -> Slot:
    """Return a notifier that is someone's phone as that person, and a speaker that is a playlist as a title."""
    pack, words = search.index.pack, marked.text[slot.start : slot.end]
    if slot.kind == "notifier":
        spans = taggings_of(words, search)[0].spans
        if any("person" in span for span in spans) and any("phone" in span for span in spans):
            return Slot("who", slot.start, slot.end)
    if slot.kind == "speaker" and all(own.name != "media" for own in marked.slots):
        last = [*words.split()[-1:], *marked.text[slot.end :].split()[:1]]
        if (
            " " in words
            and not search.matching(_terms_of(words, search))
            and set(map(pack.script.plain, last)) & pack.groups["collections"]
        ):
            return Slot("media", slot.start, slot.end)
    return slot


def _terms_of(words: str, search: Search) -> tuple[Term, ...]:
    return Spoken(search).thing(words).terms


def _class_as_meant(marked: Marked, part: Part) -> Part:
    """Return a message that is put on a list as a list's item, and one that is only of updates as a report."""
    things = {(slot.kind, slot.quantity) for slot in marked.slots if part.holds(slot) and slot.kind}
    if part.is_action and part.what in marks.MESSAGES and {kind for kind, _ in things} == {"todo"}:
        return replace(part, what="list") if any(s.name == "text" and part.holds(s) for s in marked.slots) else part
    return replace(part, what="report") if part.what == "notify" and things == {("update", "all")} else part


def _with_name(marked: Marked, pack: Pack) -> Marked:
    """Give a scene or a script the name after "call it"."""
    made = next((part for part in marked.parts if part.what == "save"), None)
    found = pack.signs["naming"].search(marked.text)
    if made is None or found is None or not (name := _TO_THE_END.match(marked.text, found.end())):
        return marked
    parts = (replace(p, end=min(p.end, found.start())) for p in marked.parts if p.start < found.start() or p is made)
    if made.start >= found.start() or marked.text[name.end() :].strip(" .!?"):
        return marked
    slots = (slot for slot in marked.slots if slot.end <= found.start())
    naming = Part("do", "save", found.start(), name.end(), frozenset({"cont"}))
    return replace(marked, parts=(*parts, naming), slots=(*slots, Slot("name", *name.span(1))))


def as_signs_say(marked: Marked, search: Search) -> Marked:
    """Return a first turn's marks with the flags that their words imply."""
    pack = search.index.pack
    marked = _with_name(replace(marked, slots=tuple(_slot_as_meant(marked, s, search) for s in marked.slots)), pack)
    marked = replace(marked, parts=tuple(_class_as_meant(marked, part) for part in marked.parts))
    if all(part.what != "blueprint" for part in marked.parts) and names_a_blueprint(marked.text, search):
        return replace(marked, sort="request", parts=(Part("do", "blueprint", 0, len(marked.text)),))
    return replace(marked, parts=tuple(_flagged(marked, part, pack) for part in marked.parts))


def support_for(marked: Marked, pack: Pack) -> float:
    """Return what some marks' probability is multiplied by, for a construct without its words or the reverse."""
    words, labels = _own_words(marked, *_QUOTED), {own for part in marked.parts for own in (part.what, *part.flags)}
    lacking = [
        label for label in ("tap", "ask", "save") if label in labels and not pack.signs[label].search(marked.text)
    ]
    missed = "cheapest" not in labels and bool(pack.signs["cheapest"].search(words))
    idle = [part.what for part in marked.parts if part.is_action] == ["ask"]
    return float(_UNFOUNDED ** (len(lacking) + missed + idle))
