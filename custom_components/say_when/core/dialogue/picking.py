"""Picks things from a short list by what an answer says: "the second one", "both", "all but the lamp"."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..grounding.lookup import is_a_brand
from ..model.mention import Term
from ..model.span import Span
from ..reading.ranking import Context
from ..tagging.spelling import mend
from ..tagging.tagger import taggings_of
from ..tagging.tokens import key_of, tokenize
from .remarks import command_in, without_leads

_GLUE = ("det", "prep", "joint", "particle", "be", "one", "only", "it", "who", "do", "ask", "also")


@dataclass(frozen=True, slots=True)
class Picked:
    """The things that an answer leaves."""

    things: tuple[str, ...]
    settled: bool = True
    """False if it only narrowed the list down."""


def _members_named(keys: tuple[str, ...], candidates: Sequence[str], context: Context) -> tuple[str, ...]:
    """Return the members of a group that is called by its whole name, where they are offered in its place."""
    index = context.search.index
    groups = (index.home.things[entity_id] for entity_id in index.by_name.get(keys, ()) if entity_id not in candidates)
    return next(
        (tuple(group.members) for group in groups if group.members and set(group.members) <= set(candidates)), ()
    )


def _fit(text: str, candidates: Sequence[str], context: Context) -> Picked | None:
    """Return the candidates that the words of one item fit."""
    index, search = context.search.index, context.search
    tokens = list(mend(text, tokenize(text, index.pack), index))
    if ids := [token.get("id") for token in tokens if "id" in token]:
        return Picked(tuple(ids)) if set(ids) <= set(candidates) else None
    spans = taggings_of(text, context.search)[0].spans
    numbered = any(
        any(word.isdigit() for name in index.names[c] for word in name) or not index.with_word("1").isdisjoint((c,))
        for c in candidates
    )
    keys = [
        key_of(token, index.pack)
        for position, token in enumerate(tokens)
        if not index.pack.phrases.get(token.words, {}).keys()
        & set(_GLUE)
        - (
            {"one"}
            if numbered and position and key_of(tokens[position - 1], index.pack) in {a for a, _ in index.numbered}
            else set()
        )
    ]
    if members := _members_named(tuple(keys), candidates, context):
        return Picked(members)
    left, heard = set(candidates), False
    covered: set[str] = set()
    terms = [
        span.get("noun")
        for span in spans
        if "noun" in span and not span.has("do") and (span.has("hint") or "verb" not in span)
    ]
    for term in (*terms, *(Term((key,)) for key in keys)):
        if covered.issuperset(term.words):
            continue
        # "The Sonos" is a word for any speaker, but among speakers it is the one of that name.
        called = [index.with_word(term.words[-1])] if is_a_brand(term, index) else []
        tiers = (*called, *search.tiers(term))
        if fits := next((left & tier for tier in tiers if not left.isdisjoint(tier)), None):
            left, heard = set(fits), True
            covered.update(term.words)
        elif term in terms and not term.soft and term.concept != "light" and (term.concept or not heard):
            return None
    if any("owner" in span or "mine" in span for span in spans) and context.speaker.person in index.names:
        own = left & index.with_word(index.names[str(context.speaker.person)][0][0])
        left, heard = own or left, heard or bool(own)
    if not heard:
        return None
    naming = [span for span in spans if "noun" not in span or not index.is_place(span.get("noun"))]  # not "upstairs"
    plural = any(span.has("all", "plural") or ("one" in span and "num" not in span) for span in naming)
    if len(left) > 1 and not plural:
        named = {c for c in left if any(set(name) <= set(keys) for name in index.names[c])}
        spelled = {c for c in left if any(set(name) >= covered for name in index.names[c])}
        left = named or spelled or left
    return Picked(tuple(c for c in candidates if c in left), settled=len(left) == 1 or plural)


def _items(text: str, spans: Sequence[Span]) -> list[str]:
    cuts = [span for span in spans if span.get("joint") in ("and", "comma", "or")]
    starts, ends = [0, *(cut.end for cut in cuts)], [*(cut.start for cut in cuts), len(text)]
    return [item for start, end in zip(starts, ends, strict=True) if (item := text[start:end].strip())]


def position_in(text: str, count: int, context: Context) -> int | None:
    """Return which of some options "the second one" or "number 2" means."""
    pack = context.search.index.pack
    if command_in(text, pack) == "last":
        return count - 1
    tokens = [
        t
        for t in tokenize(text, pack)
        if "ord" in t
        or (
            not pack.phrases.get(t.words, {}).keys() & {"det", "filler", "ask", "only", "option_word"}
            and not t.get("joint")
        )
    ]
    tokens = tokens[:-1] if len(tokens) == 2 and "one" in pack.phrases.get(tokens[1].words, {}) else tokens
    number = tokens[0].get("ord") or tokens[0].get("num") if len(tokens) == 1 else None
    return int(number) - 1 if number and 1 <= number <= count else None


def pick(text: str, candidates: Sequence[str], context: Context) -> Picked | None:
    """Return the candidates that an answer chooses, or None if it speaks of none."""
    index = context.search.index
    candidates = [entity_id for entity_id in candidates if entity_id in index.home.things]
    if command_in(text, index.pack) == "all":
        return Picked(tuple(candidates))
    # The last word stands: "the office one, sorry, the kitchen one".
    second_thoughts = [span for span in taggings_of(text, context.search)[0].spans[1:] if "rather" in span]
    if second_thoughts and (corrected := pick(text[second_thoughts[-1].end :], candidates, context)):
        return corrected
    remark = without_leads(text, index.pack, "soften", "everything_but")
    if "everything_but" in remark.leads:
        spared = pick(remark.text, candidates, context)
        rest = tuple(c for c in candidates if spared and c not in spared.things)
        every = any("all" in span for span in taggings_of(text, context.search)[0].spans)
        return Picked(rest, every or len(rest) == 1) if rest else None
    spans = taggings_of(remark.text, context.search)[-1].spans
    if refused := next((s for s in spans[1:] if s.has("not") or s.get("mark") == "except"), None):
        wanted = pick(remark.text[: refused.start], candidates, context)
        spared = pick(remark.text[refused.end :], candidates, context)
        rest = tuple(c for c in (wanted.things if wanted else ()) if not spared or c not in spared.things)
        return Picked(rest, len(rest) == 1 or bool(wanted and wanted.settled)) if rest else None
    items = [
        item
        for item in _items(remark.text, spans)
        if not all(s.has("filler", "ask", "also") for s in taggings_of(item, context.search)[0].spans)
    ]
    found: Sequence[Picked | None] = [_fit(item, candidates, context) for item in items]
    if len(items) > 1 and not all(found) and all(span.get("joint") != "and" for span in spans):
        found = [picked for picked in found if picked][-1:]  # "the reading lamp, that's the one we use"
    if not found or not all(found):
        return None
    chosen = {entity_id for picked in found if picked for entity_id in picked.things}
    return Picked(tuple(c for c in candidates if c in chosen), all(picked and picked.settled for picked in found))
