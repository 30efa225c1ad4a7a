"""Holds marks against the few words that all but settle a construct. The network knows these less well than the rest."""

import re
from dataclasses import replace

from ..language.pack import Pack
from ..model import marks
from ..model.marks import Marked, Part, Slot
from ..model.span import blanked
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
    marked = _with_name(marked, pack)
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
