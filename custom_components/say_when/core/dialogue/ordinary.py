"""Ordinary commands and questions: they go to the other agent, and never into a draft unasked."""

from dataclasses import dataclass, replace

from ..account.sources import sort_of
from ..language.pack import Pack
from ..model.ambiguity import Ambiguity
from ..model.span import Span, at
from ..parsing.parser import parse
from ..reading.ranking import Context
from ..tagging.tagger import taggings_of
from .answering import option_for
from .drafts import spans_of
from .intent import intent_of
from .remarks import command_in, without_leads
from .state import Dialogue, Option, Question

_NOW_OR_DRAFT = Ambiguity("now_or_draft", "intent", "critical", "choice", choices=("now", "automation"))
_LONG = 7
_BARE = ("noun", "person", "id", "det", "one", "ord", "prep", "locative", "filler", "ask", "joint", "only", "not")


@dataclass(frozen=True, slots=True)
class Match:
    """Home Assistant's own agent knows a sentence word for word, and would act on it at once."""

    only_asks: bool = False
    free_text: tuple[str, ...] = ()
    """What it takes whatever the words: a message, a title, an item for a list."""
    custom: bool = False
    """Whether it is a sentence trigger of the home's own."""


def _is_for_later(span: Span, pack: Pack) -> bool:
    """Return whether words say when. A part of the day may be in a title, unless it is led in: "at bedtime"."""
    if (timing := span.get("time")) is None:
        return span.has("mark", "dur", "delay")
    return timing.kind != "part" or bool(timing.repeats) or "prep" in pack.phrases.get(span.words[:1], {})


def is_for_now(match: Match, context: Context) -> bool:
    """Return whether a match leaves no room for a time or a condition, as "play jazz when I get home" does."""
    pack = context.search.index.pack
    return not any(_is_for_later(span, pack) for text in match.free_text for span in spans_of(text, context))


def may_be_command(text: str, context: Context) -> bool:
    """Return whether the other agent's templates are worth trying: not for a long sentence that says when."""

    def says_when(span: Span) -> bool:
        timing = span.get("time")
        # German says "if" by word order too, and asks a question by the same order.
        marked = span.get("mark") in ("when", "if") and span.words[0] in text.casefold()
        return marked or (timing is not None and timing.kind == "at" and "bare" not in span)

    taggings = taggings_of(text, context.search)
    return len(text.split()) < _LONG or not all(any(map(says_when, tagging.spans)) for tagging in taggings)


def is_bare_answer(text: str, match: Match | None, context: Context) -> bool:
    """Return whether a turn is only a name or a value. The other agent takes a name as an order to turn that on."""
    spans = spans_of(text, context)
    values = [span for span in spans if "time" in span or sort_of(span)]
    named = any(span.has("noun", "id", "one", "all") for span in spans if span not in values)
    switches = any("particle" in span and not at(spans, n + 1).has("det", "noun") for n, span in enumerate(spans))
    if (match and match.custom) or named == bool(values) or switches or "verb" in spans[0]:
        return False
    return all(span in values or span.has(*_BARE) for span in spans)


def _is_plain_order(text: str, context: Context) -> bool:
    """Return whether a turn is an order for now in our own reading, with no word that ties it to a draft."""
    spans = spans_of(text, context)
    tied = without_leads(text, context.search.index.pack, "soften", "refuse", "agree", "remove", "take", "reword").leads
    if (
        tied
        or not spans
        or "joint" in spans[0]
        or any(s.has("also", "instead", "again", "not", "only", "modal") for s in spans)
    ):
        return False
    if intent_of([spans], None) != "plain":
        return False
    clauses = next((found.clauses for found in parse(text, context.search)), ())
    orders = [c for c in clauses if c.role == "action" and "ordered" in c.flags and c.ref and c.ref.named]
    return bool(orders) and len(orders) == len(clauses)


def _speaks_of_draft(text: str, dialogue: Dialogue, own: frozenset[str], context: Context) -> bool:
    """Return whether an order is an answer, or gives a new value to a thing that the draft has."""
    if any(asked.about.wants in ("action", "text", "rephrase") for asked in dialogue.questions):
        return True
    spans = spans_of(text, context)
    offered = {entity_id for asked in dialogue.questions for entity_id in asked.about.candidates}
    terms = tuple(span.get("noun") for span in spans if "noun" in span and not span.has("verb", "do", "setting"))
    named = context.search.matching(terms)
    return not named.isdisjoint(offered) or (not named.isdisjoint(own) and any(map(sort_of, spans)))


def _resumed(dialogue: Dialogue, command: str, context: Context) -> Dialogue:
    """Hand a turn over, and go back to the draft."""
    again = dialogue.closing if dialogue.status == "proposed" else " ".join(asked.text for asked in dialogue.questions)
    return replace(dialogue, handed_over=command, speech=context.search.index.pack.say("reply.resumed", question=again))


def interrupted(
    dialogue: Dialogue, text: str, match: Match | None, own: frozenset[str], context: Context
) -> Dialogue | None:
    """Return the dialogue after a command or a question that has nothing to do with it; None for any other turn."""
    say = context.search.index.pack.say
    if command_in(text, context.search.index.pack) or any(option_for(text, q, context) for q in dialogue.questions):
        return None
    if match and match.only_asks and not any(asked.about.wants == "text" for asked in dialogue.questions):
        return _resumed(dialogue, text, context)
    orders = (match and is_for_now(match, context)) or _is_plain_order(text, context)
    if not orders or is_bare_answer(text, match, context) or _speaks_of_draft(text, dialogue, own, context):
        return None
    options = (Option(say("labels.now"), value="now"), Option(say("labels.in_draft"), value="automation"))
    asked = Question("q1", replace(_NOW_OR_DRAFT, words=text), say("ask.now_or_draft") + "?", options)
    return replace(
        dialogue, status="asking", questions=(asked,), speech=asked.text, closing=asked.text, suspended=dialogue
    )


def settled(dialogue: Dialogue, text: str, context: Context) -> tuple[Dialogue, str | None]:
    """Take the reply to "Now, or as part of the automation?". Also returns what is left for the draft to read."""
    asked, draft = dialogue.questions[0], dialogue.suspended
    assert draft is not None
    option, command = option_for(text, asked, context), command_in(text, context.search.index.pack)
    if option is not None:
        return (
            (_resumed(draft, asked.about.words, context), None) if option.value == "now" else (draft, asked.about.words)
        )
    if command in ("yes", "decide"):
        return replace(dialogue, speech=asked.text), None
    return (_resumed(draft, "", context), None) if command == "no" else (draft, text)
