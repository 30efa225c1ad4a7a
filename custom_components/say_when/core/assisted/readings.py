"""Checks a model's reading of a request against the request itself, and makes a dialogue of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from ..account.omissions import Omission
from ..dialogue import engine
from ..dialogue.answers import next_id, spans_of
from ..dialogue.rounds import advance
from ..dialogue.state import Dialogue
from ..grounding.lookup import narrow
from ..model.clause import Clause
from ..model.home import Thing
from ..model.values import HOUR, Clock
from ..reading.ranking import Context
from ..tagging.tokens import name_keys
from ..upkeep.sentence import Sentence

ROLES = ("when", "only_if", "do", "small_talk")
_MOST_THINGS = 60
_MOST_PARTS = 12
_NEVER_IDLE = ("not", "never", "num", "amount", "time", "dur", "delay", "mark", "tell", "color", "id")
_OPPOSITES = (
    {"on", "off"},
    {"open", "close"},
    {"lock", "unlock"},
    {"arrive", "leave"},
    {"above", "below"},
    {"arm", "disarm"},
)
_CODE = re.compile(r"[{}\[\]<>\n]|\b[a-z_]{3,}\.[a-z_][a-z0-9_]+")


class UnsoundError(Exception):
    """What the model gave does not stand up."""


@dataclass(frozen=True, slots=True)
class Part:
    """Some of the request's own words, and the same in plain English."""

    role: str
    words: str
    meaning: str


def needs_help(dialogue: Dialogue) -> bool:
    """Return whether our own reading is doubtful, or has left words out. What only the user knows, no model does."""
    if dialogue.upkeep or dialogue.status not in ("asking", "declined") or (not dialogue.found and dialogue.is_open):
        return False
    lost = any(c.role in ("aside", "unknown") for c in dialogue.clauses) and any(
        q.about.wants in ("trigger", "action") for q in dialogue.questions
    )
    return dialogue.doubted or lost or (dialogue.status == "declined" and not dialogue.clauses)


def relevant_things(text: str, context: Context) -> list[Thing]:
    """Return the things that a request's words point to most."""
    index, search = context.search.index, context.search
    reaches = [search.reach(span.get("noun")) for span in spans_of(text, context) if "noun" in span]
    for word in {key for key in name_keys(text, index.pack) if len(key) > 3 and key not in index.pack.vocabulary}:
        near = process.extract(word, index.spellings, scorer=fuzz.ratio, score_cutoff=80, limit=2)
        reaches += [index.with_word(found) for found, _, _ in near]
    scores: dict[str, float] = {}
    for reach in reaches:
        for entity_id in reach - index.secondary:
            scores[entity_id] = scores.get(entity_id, 0) + 1 / len(reach)
    may_name = context.speaker.may_name or bool
    ranked = (index.home.things[i] for i in sorted(scores, key=lambda i: (-scores[i], i))[:_MOST_THINGS])
    return [thing for thing in ranked if may_name(thing)]


def _digits(text: str) -> set[float]:
    """Return the numbers that are written in figures, with an hour counting the same in either half of the day."""
    numbers = {float(found.replace(",", ".")) for found in re.findall(r"\d+(?:[.,]\d(?!\d))?", text)}
    return {number % 12 if number <= 24 and number == int(number) else number for number in numbers} - {0}


def _values(sentence: Sentence) -> set[object]:
    def plain(value: object) -> object:
        bare = getattr(value, "value", value)
        return float(bare.seconds / HOUR % 12) if isinstance(bare, Clock) else bare

    return {
        plain(item.value)
        for item in sentence.items
        if item.kind in ("point", "length", "amount", "days", "color", "window")
    }


def _senses(sentence: Sentence) -> set[str]:
    return {
        sense
        for span in sentence.spans
        for sense in (span.get("verb"), span.get("compare"))
        if sense and "noun" not in span
    }


def _things(sentence: Sentence) -> list[set[str]]:
    search = sentence.context.search
    refs = (item.value for item in sentence.items if item.kind == "thing")
    return [found for ref in refs if (found := set(narrow(search, ref, search.index.home.things.keys()).things))]


def _check_known(part: Part, context: Context) -> None:
    """Hold a part against whatever can be made of its words here: no value, sense or device may differ."""
    said, meant = Sentence(part.words, context), Sentence(part.meaning, context)
    negated = [
        any(s.has("not", "never") or s.get("mark") == "unless" or s.get("who") == "nobody" for s in own.spans)
        for own in (said, meant)
    ]
    ours, theirs = _senses(said), _senses(meant)
    turned = any(len(pair & ours) == 1 and pair - ours <= theirs for pair in _OPPOSITES)
    chosen = _things(meant)
    picked = any(len(options) > 1 and any(own < options for own in chosen) for options in _things(said))
    added = len(chosen) > max(1, len(_things(said))) + sum("joint" in span for span in said.spans)
    if _values(said) != _values(meant) or negated[0] != negated[1] or turned or picked or added:
        raise UnsoundError(part.meaning)


def check_part(part: Part, context: Context, known: bool) -> None:
    """Raise unless a meaning is plain words that add no value or message of their own."""
    quotes = re.findall(r'"([^"]*)"', part.meaning)
    invented = any(quote.casefold() not in part.words.casefold() for quote in quotes)
    bare = re.sub(r'"[^"]*"', "", part.meaning)
    if _CODE.search(bare) or invented or len(part.meaning) > 60 + 3 * len(part.words):
        raise UnsoundError(part.meaning)
    if known:
        _check_known(part, context)
    elif _digits(part.words) - _digits(part.meaning) or (
        _digits(part.words) and _digits(part.meaning) - _digits(part.words)
    ):
        raise UnsoundError(part.meaning)


def _unused(request: str, parts: Sequence[Part]) -> list[str]:
    """Return the stretches of a request that no part has come from."""
    rest = " ".join(request.split())
    for part in sorted(parts, key=lambda own: -len(own.words)):
        words = re.escape(" ".join(part.words.split()).strip(".,!?"))
        rest, found = re.subn(rf"(?<!\w){words}(?!\w)", "\n", rest, count=1, flags=re.IGNORECASE)
        if not (found and words):
            raise UnsoundError(part.words)
    return [words for stretch in rest.split("\n") if (words := stretch.strip(" .,;:!?-"))]


def _is_idle(words: str, context: Context, known: bool, admitted: bool) -> bool:
    """Return whether some words can be passed over. Those that the model has not even mentioned must be filler."""
    spans = spans_of(words, context)
    if not known:
        return not _digits(words) and (admitted or len(words) <= 3)
    if admitted:
        return not any(span.has(*_NEVER_IDLE) for span in spans) and not any(
            len(found) == 1 for found in _things(Sentence(words, context))
        )
    return all(
        span.has("filler", "ask", "automation") or span.get("joint") in ("and", "then", "comma", "stop")
        for span in spans
    )


def assisted(own: Dialogue, parts: Sequence[Part], context: Context, known: bool) -> Dialogue:
    """Return the dialogue that a model's reading begins. `known` says that the request is in the context's language."""
    pack = context.search.index.pack
    used = [part for part in parts if part.role != "small_talk"]
    if not 0 < len(used) <= _MOST_PARTS:
        raise UnsoundError(own.request)
    for part in used:
        check_part(part, context, known)
    idle = [part.words for part in parts if part not in used]
    left = [w for w in _unused(own.request, parts) if not _is_idle(w, context, known, admitted=False)]
    left += [words for words in idle if not _is_idle(words, context, known, admitted=True)]
    phrases = []
    for part in used:
        marked = any(span.has("mark", "time") for span in spans_of(part.meaning, context)[:1])
        phrases.append(
            part.meaning.strip(" .")
            if marked or part.role == "do"
            else pack.say(f"assisted.{part.role}", words=part.meaning.strip(" ."))
        )
    theirs = engine.start(", ".join(phrases), context, own.settings)
    if (
        theirs.doubted
        or theirs.reading is None
        or not theirs.is_open
        or any(c.role == "aside" or c.ignored for c in theirs.clauses)
    ):
        raise UnsoundError(theirs.request)
    _check_whole(own, theirs)
    first = next_id(theirs.clauses)
    extra = [Clause("unknown", first + n, words, leftover=words) for n, words in enumerate(left)]
    passed = (Omission(words, limits=False) for words in idle if words not in left)
    account = replace(theirs.account, omissions=(*theirs.account.omissions, *passed))
    clauses = (*theirs.clauses, *extra)
    return advance(
        replace(own, clauses=clauses, account=account, rivals=(), round=0, score=None, shape="", helped=True), context
    )


def _check_whole(own: Dialogue, theirs: Dialogue) -> None:
    """Raise if a reading loses a thing that was plainly named, or is none of those that we could not choose between."""
    assert theirs.reading is not None
    found, kept = ({i for ids in r.things.values() for i in ids} if r else set() for r in (own.reading, theirs.reading))
    texts = (clause.text for clause in theirs.clauses if clause.text)
    invented = any(text.casefold() not in own.request.casefold() for text in texts)
    open_ = {i for about in theirs.reading.ambiguities for i in about.candidates}
    if (
        invented
        or found - kept - open_
        or (len(own.rivals) > 1 and all(r.plan != theirs.reading.plan for r in own.rivals))
    ):
        raise UnsoundError(theirs.request)
