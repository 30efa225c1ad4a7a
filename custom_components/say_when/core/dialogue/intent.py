"""Tells a request for an automation from a plain command or question, which must go to another agent."""

from collections.abc import Sequence
from typing import Literal

from ..model.span import Span, at
from ..reading.ranking import Reading

type Intent = Literal["automation", "plain", "doubtful", "existing"]
_SIGNS = (
    "mark",
    "dur",
    "delay",
    "automation",
    "automatic",
    "remind",
    "cooldown",
    "follow",
    "never",
    "always",
    "keep",
    "repeats",
    "later",
    "after",
    "before",
)
_ASKS = ("question", "be", "aux", "have")


def is_question(spans: Sequence[Span]) -> bool:
    """Return whether a sentence asks about something, rather than for it."""
    words = [span for span in spans if not span.has("filler", "joint")]
    first, second = at(words, 0), at(words, 1)
    if first.get("mark") == "when":
        return second.has("be", "aux") or ("do" in second and at(words, 2).has("who"))
    asks = first.has(*_ASKS) and not (first.has("do") and not second.has("who"))
    return (
        asks or (first.has("do") and second.has("who") and "ask" not in first and first.words == ("do",))
    ) and not first.has("ask", "never")


def _about_existing(spans: Sequence[Span]) -> bool:
    """Return whether it speaks of an automation that is already there: "the porch light automation"."""
    for position, span in enumerate(spans):
        if "existing" in span:
            return True
        if "automation_noun" in span:
            dets = [s for s in spans[max(0, position - 5) : position] if "det" in s]
            if dets and "article" not in dets[-1] and not at(spans, position + 1).has("colon"):
                return True
    return False


def intent_of(taggings: Sequence[Sequence[Span]], reading: Reading | None) -> Intent:
    """Decide what a sentence is for. Acting now cannot be taken back, so any sign of "later" keeps it here."""
    spans = taggings[0]
    if _about_existing(spans) and not is_question(spans):
        return "existing"
    clauses = reading.clauses if reading else ()
    acts = [clause for clause in clauses if clause.acts]
    if is_question(spans) and not any(c.role == "message" or c.flags & {"verb_first"} for c in acts):
        return "plain"
    if any("timer" in span for span in spans) and not any("mark" in span for span in spans):
        return "plain"
    # A word that is part of a name in one tagging, such as "night" in "night stand", is no sign.
    signs = min(([s for s in tagging if s.has("time", *_SIGNS) and "noun" not in s] for tagging in taggings), key=len)
    read = any(
        c.role in ("time", "wait", "option") or c.mark or c.duration or c.delay or c.flags & {"automatic", "automation"}
        for c in clauses
    )
    vague = all("time" in span and span.get("time").kind in ("part", "day") for span in signs)
    if (
        signs
        and vague
        and not acts
        and not any(span.has("verb", "do", "tell", "amount", "send", "color") for span in spans)
    ):
        return "plain"  # "good night", "the weather tomorrow"
    if signs or read:
        claimed = all("bare" in span for span in signs) and not read
        return "doubtful" if claimed else "automation"
    if acts and any(
        (clause.role == "state" and "fragment" not in clause.flags) or "led" in clause.flags or clause.joint == "arrow"
        for clause in clauses
    ):
        return "automation"
    if acts and any(clause.role == "state" for clause in clauses):
        return (
            "automation"
            if reading and not any(a.wants == "rephrase" or a.code == "missing" for a in reading.ambiguities)
            else "doubtful"
        )
    if any("causes" in clause.flags for clause in acts):
        return "automation" if len(acts) > 1 else "doubtful"
    if len(acts) > 1 and any(clause.role == "message" for clause in acts):
        return "doubtful"
    # The other agent would drop what it cannot place, and act: "open the garage in ten", "… at Christmas".
    devices = [c for c in clauses if c.role == "action" and c.verb not in (None, "play", "up", "down")]
    puzzling = any(c.leftover or c.ignored or c.role == "state" for c in clauses) or (
        reading is not None and any(a.code.startswith(("missing", "cannot", "lacks")) for a in reading.ambiguities)
    )
    timely = any(
        span.has("unclear")
        or (
            "time_like" in span
            and at(spans, n + 1).has("det", "noun", "unknown", "weather", "num", "who")
            and not at(spans, n - 1).has("do")
        )
        for n, span in enumerate(spans)
    )
    return (
        "doubtful"
        if devices
        and ((puzzling and timely) or any(span.get("lead_in") == "while" and "particle" not in span for span in spans))
        else "plain"
    )
