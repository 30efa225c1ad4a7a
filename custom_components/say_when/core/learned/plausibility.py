"""Holds marks against what the language's own words say. The network can overlook a word that the lists know well."""

from collections.abc import Iterator, Sequence

from ..model import marks
from .clauses import Said

_OPPOSITE = {"on": "off", "open": "close", "lock": "unlock", "arm": "disarm"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_AFFIRMING = ("on", "open", "detect", "is", "home", "play", "start", "arm", "plug", "online", "rain", "above")
_ONLY_A_NAME = {"noun", "word", "plural", "room_name"}
_CONTRADICTED, _UNPLACED = 0.15, 0.6


def _doubts(said: Said) -> Iterator[float]:
    what, role, spans = said.part.what, said.part.role, said.wording()
    if what == "time" and not any("time" in span for span in said.spans(said.words)):
        yield _CONTRADICTED
    if what == "time" and any("level" in span for span in said.spans(said.words)):
        yield _CONTRADICTED  # a time has no use for the "halfway" of "close it halfway before sunset"
    if what == "is" and not said.option:
        yield _CONTRADICTED
    if what == "set" and not said.named("value", "color", "option", "by") and any(map(str.isdigit, said.unslotted)):
        yield _CONTRADICTED
    verbs = {span.get("verb") for span in spans}
    denied = any(span.has("not", "never", "without") or span.get("who") == "nobody" for span in spans)
    if role in ("when", "while", "if", "until") and denied and what in _AFFIRMING and "not" not in said.part.flags:
        yield _CONTRADICTED
    if (
        role == "do"
        and denied
        and what in (*marks.ABOUT_A_THING, "wait", "follow", "other")
        and said.part.flags.isdisjoint(("tap", "fade"))
    ):
        yield _CONTRADICTED
    if _OPPOSITE.get(what) in verbs - {None} and not denied and (what not in verbs or role == "do"):
        yield _CONTRADICTED if what not in verbs else _UNPLACED
    if (
        role == "do"
        and what in ("on", "off")
        and spans
        and all(span.has("do", "joint") and "verb" not in span for span in spans)
    ):
        yield _CONTRADICTED  # "turn the lamp" has been cut off from its "and the fan on"
    if what in ("notify", "ask") and not said.named("text") and verbs & {"lock", "unlock", "arm", "disarm"}:
        yield _UNPLACED  # an action has been taken for part of a message
    sends = any(span.has("tell", "send") for span in spans)
    if what in marks.MESSAGES and ("flash" in verbs or (not sends and any("measure" in span for span in spans))):
        yield _CONTRADICTED
    if (
        role == "do"
        and what in marks.VERBS
        and "tap" not in said.part.flags
        and not said.search.index.pack.signs["ask"].search(said.words)
        and any("tell" in span and "weak" not in span for span in spans)
    ):
        yield _CONTRADICTED
    if (what in marks.ABOUT_A_THING or what in marks.WHEREABOUTS) and said.part.flags.isdisjoint(
        ("tap", "hand", "ahead")
    ):
        yield from (_UNPLACED for span in spans if "noun" in span and span.tags.keys() <= _ONLY_A_NAME)


def plausibility(clauses: Sequence[Said]) -> float:
    """Return what the probability of some clauses is multiplied by."""
    share = 1.0
    for said in clauses:
        share *= min(_doubts(said), default=1)
    return share
