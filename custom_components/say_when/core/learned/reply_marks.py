"""The likeliest marks of a later turn, and which of them answer the open questions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..dialogue.drafts import spans_of
from ..dialogue.state import Dialogue
from ..model import marks
from ..model.marks import Marked, Part, Slot
from ..model.span import blanked
from ..reading.ranking import Context
from .clauses import Said, clauses_in, loose_in, standing_text
from .reading import markings_of

_LEAST_PROBABILITY = 0.2
_FEWEST_IN_A_REASON = 4
_POINTING = ("oops", "old", "about", "name")
_ANSWERS_ONLY = {"text": ("text",), "color": ("color", "number"), "by": ()}
"""Slots that answer only some sorts of question. After any other, they are said of the draft."""


def _gist(said: Said) -> object:
    """Return what is equal between clauses that differ only in where they end, or in the kind of a thing.

    The draft tells what kind of thing is meant, so doubt about that does not count.
    """
    part, telling = said.part, (span for span in said.wording() if span.has("time", "not", "never"))
    slots = tuple((slot.name, said.quoted(slot)) for slot in said.slots)
    return part.role, part.what, part.flags, slots, tuple(span.words for span in telling)


def _lifting(part: Part, text: str, context: Context) -> Part:
    """Return a condition such as "not just on weekdays" as one that is taken away. It sets no other."""
    # Each word is tagged alone, since the grammar gives up on the two together.
    words = text[part.start : part.end].split() if part.role in ("if", "unless") else []
    spans = [span for word in words for span in spans_of(word, context)]
    lifts = any("not" in first and "only" in second for first, second in pairwise(spans))
    return replace(part, role="if", flags=part.flags - {"also"} | {"drop"}) if lifts else part


def marks_of(text: str, context: Context, replying: bool) -> Marked | None:
    """Return the marks of a turn, if it is surely one that edits, with the probability of all that say the same."""
    markings = markings_of(text, context.search, replying)
    if not markings or markings[0].sort not in ("reply", "change"):
        return None
    merged: dict[object, Marked] = {}
    for own in (own for own in markings if own.sort in ("reply", "change")):
        gist = tuple(map(_gist, (*clauses_in(own, context.search), loose_in(own, context.search))))
        same = merged.get(gist)
        merged[gist] = replace(same, probability=same.probability + own.probability) if same else own
    best = max(merged.values(), key=lambda own: own.probability)
    parts = tuple(_lifting(part, text, context) for part in best.parts)
    return replace(best, parts=parts) if best.probability >= _LEAST_PROBABILITY else None


def has_chatter(marked: Marked) -> bool:
    """Return whether a reply holds what the rules mistake for more of the answer: a reason, or a second thought."""
    used: Sequence[Part | Slot] = [*marked.parts, *(slot for slot in marked.slots if slot.name != "oops")]
    reasons = len(blanked(marked.text, *((own.start, own.end) for own in used)).split()) >= _FEWEST_IN_A_REASON
    return reasons or ". " in marked.text or any(slot.name == "oops" for slot in marked.slots)


def _with_unit(answer: str, marked: Marked, context: Context) -> str:
    """Return a bare number with the unit of the one that it corrects: "ten minutes, no, twelve"."""
    if [span.has("num") for span in spans_of(answer, context)] != [True]:
        return answer
    withdrawn = " ".join(marked.text[slot.start : slot.end] for slot in marked.slots if slot.name == "oops")
    valued = [withdrawn[span.start : span.end] for span in spans_of(withdrawn, context) if span.has("dur", "amount")]
    return f"{answer} {valued[-1].rpartition(' ')[2].lstrip('0123456789.,')}" if valued else answer


def answer_in(marked: Marked, before: Dialogue, context: Context) -> tuple[str, Marked]:
    """Return the words of a reply that answer the open questions, and the rest of it."""
    asked = [own.about for own in before.questions if own.about.wants not in ("trigger", "action")]
    if not asked:
        return "", marked

    def is_answer(part: Part) -> bool:
        wanted = (about for about in asked if about.wants == "time")
        return part.what == "time" and any(part.role != "if" or about.slot == "stretch" for about in wanted)

    def may_answer(slot: Slot) -> bool:
        sorts = ("entity", "choice") if slot.name in ("who", *marks.CROWDS) else _ANSWERS_ONLY.get(slot.name)
        return slot.name not in _POINTING and (sorts is None or any(about.wants in sorts for about in asked))

    parts, loose = list(filter(is_answer, marked.parts))[:1], list(filter(may_answer, marked.loose))
    # A question takes one value. In "over 24, on low" the second is for the draft.
    values, wanted = [s for s in loose if s.name == "value"], sum(about.wants == "number" for about in asked)
    if wanted and not any(about.code == "which_range" for about in asked):
        loose = [slot for slot in loose if slot not in values[wanted:]]
    text = standing_text(marked)
    pieces = sorted([(p.start, p.end) for p in parts] + [(_with_side(s, text, context), s.end) for s in loose])
    rest = replace(
        marked,
        parts=tuple(part for part in marked.parts if part not in parts),
        slots=tuple(slot for slot in marked.slots if slot not in loose),
    )
    answer = " and ".join(" ".join(text[start:end].split()) for start, end in pieces)
    return _with_unit(answer, marked, context), rest


def _with_side(slot: Slot, text: str, context: Context) -> int:
    """Return where a slot begins, with the word before a number that says which side of it: "above 45"."""
    before = spans_of(text[: slot.start], context)[-1:] if slot.name == "value" and text[: slot.start].strip() else []
    return next((span.start for span in before if "compare" in span), slot.start)
