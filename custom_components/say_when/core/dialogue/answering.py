"""Takes a reply as the answer to the open questions, with whatever more it says."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..account.phrases import phrases_of
from ..account.sources import sort_of
from ..model.ambiguity import Ambiguity
from ..model.home import NO_ENTITY
from ..model.mention import Ref
from ..model.reports import button_of
from ..model.span import Span
from ..reading.ranking import Context, resolve
from .accounting import outcome_of
from .answers import answer
from .corrections import Corrector
from .drafts import Clauses, drop_part, edited, spans_of
from .picking import position_in
from .remarks import command_in, without_leads
from .state import Answer, Dialogue, Option, Question
from .values import open_threshold_named, with_number

PICKED, TYPED = 0.9, 0.85
_MOST_SPLITS = 8
_WHOLE = ("text", "trigger", "action", "rephrase")
"""The answers that can be any number of phrases."""


def _unpunctuated(text: str) -> list[str]:
    return [word.strip('",.!?') for word in text.casefold().split()]


def option_for(text: str, question: Question, context: Context) -> Option | None:
    """Return the option that a reply names by its label, its id or its place."""
    plain = text.strip(' .!?"').casefold()
    command = command_in(text, context.search.index.pack)
    for number, option in enumerate(question.options, 1):
        if plain in (option.label.casefold().strip('"'), f"o{number}") or (option.value and option.value == command):
            return option
    # Speech has no quotation marks, and its commas fall anywhere.
    if len(spoken := [own for own in question.options if _unpunctuated(own.label) == _unpunctuated(plain)]) == 1:
        return spoken[0]
    if question.about.wants in ("entity", "choice") or question.about.code == "half":
        numbered = any(word.isdigit() for option in question.options for word in option.label.split())
        count = sum(option.value != "no" for option in question.options)  # "the last one" is not "none of these"
        position = None if numbered and plain.isdigit() else position_in(text, count, context)
        return (
            None
            if position is None
            or (question.about.code == "half" and not any("ord" in s for s in spans_of(text, context)))
            else question.options[position]
        )
    return None


def _refuses_a_value(spans: Sequence[Span]) -> bool:
    """Return whether some words only say what a value is not: "not 5 minutes"."""
    words = [span for span in spans if not span.has("joint", "filler", "det")]
    return len(words) == 2 and words[0].has("not", "instead") and sort_of(words[1]) is not None


def _with_rider(text: str, clauses: Clauses, about: Ambiguity, context: Context) -> Clauses | None:
    """Work in what follows an answer, if it is worded as a limit, an addition or a second thought."""
    spans = spans_of(text, context)
    words = [span for span in spans if span.get("joint") not in ("comma", "stop")]
    corrects = without_leads(text, context.search.index.pack, "soften", "refuse").leads
    valued = all(span.has("time", "prep", "joint") or sort_of(span) for span in words)
    if not words or _refuses_a_value(spans) or not (corrects or valued or words[0].has("mark", "joint", "only", "not")):
        return None
    if about.wants == "number" and (other := open_threshold_named(text, clauses, context)):
        return with_number(text, about, other, clauses, context)
    return Corrector(resolve(clauses, context), [about.key], context).revise(text[words[0].start :])


def _answer_and_more(text: str, about: Ambiguity, clauses: Clauses, context: Context) -> Clauses | None:
    """Read the first phrases as the answer, and the rest as a remark on the draft."""
    phrases = phrases_of(text, context)
    clausal = (
        n
        for n, (a, b) in enumerate(phrases)
        if n and any(s.has("mark", "be", "modal") for s in spans_of(text[a:b], context))
    )
    reach = next(clausal, len(phrases))
    # The longest run that answers, then the shortest that answers the same.
    sizes = (*range(reach, 0, -1), *range(reach + 1, len(phrases) + 1))
    tried = ((size, answer(text[: phrases[size - 1][1]], about, clauses, context)) for size in sizes)
    size, done = next(((size, done) for size, done in tried if done), (0, None))
    if done is None:
        return None
    while size > 1 and outcome_of(answer(text[: phrases[size - 2][1]], about, clauses, context), context) == outcome_of(
        done, context
    ):
        size -= 1
    end = phrases[size - 1][1]
    refused = _refuses_a_value(spans_of(text[:end], context))
    return _with_rider(text[end:], done, about, context) or (None if refused else done)


def answer_one(text: str, question: Question, clauses: Clauses, context: Context) -> tuple[Clauses, Answer] | None:
    """Return the clauses with one question answered, or None if a reply does not answer it."""
    about, option = question.about, option_for(text, question, context)
    command = command_in(text, context.search.index.pack)
    if command == "ignore" or (about.wants == "rephrase" and command == "yes"):
        return drop_part(about, clauses), Answer("", PICKED, about.key)
    if about.wants == "yes_no" and option is not None and option.value == "no":
        clause = next(c for c in clauses if c.id == about.node)
        ref = clause.get(about.slot) or Ref()
        refused = replace(ref, refused=(*ref.refused, *(about.candidates or (about.code,))))
        return edited(clauses, clause, clause.filled(about.slot, refused)), Answer("", PICKED, about.key)
    if command is not None and option is None and command not in ("all", "once", "daily") and about.wants != "text":
        return None
    words = " , ".join(option.things) if option and option.things else option.label if option else text
    done = (answer if option or about.wants in _WHOLE else _answer_and_more)(words, about, clauses, context)
    if done is None:
        return None
    picked = [i for c in done if c.id == about.node and c.ref and about.slot == "ref" for i in c.ref.picked]
    return done, Answer(
        ", ".join(_in_words(own, context) for own in picked)
        or (option.label if option and re.fullmatch(r"o\d+", text.strip()) else text.strip()),
        PICKED if option or picked else TYPED,
        about.key,
    )


def _in_words(entity_id: str, context: Context) -> str:
    """Return a thing as it is noted beside the request: by its entity id, if it really has one."""
    thing = context.search.index.home.things.get(entity_id)
    return thing.name if thing and thing.domain == NO_ENTITY else entity_id


def _splits(text: str, context: Context) -> list[tuple[str, str]]:
    """Return the ways to cut a reply in two, the most clearly marked first."""
    spans = spans_of(text, context)
    cuts = []
    for position, span in enumerate(spans[1:], 1):
        before = spans[position - 1]
        if "joint" in span:
            continue
        strength = sum("joint" in s for s in spans[max(0, position - 2) : position]) if "joint" in before else 0
        end = next(s.end for s in reversed(spans[:position]) if "joint" not in s or s is spans[0])
        if strength or span.has("time", "dur", "amount", "color", "mark", "prep", "do", "verb"):
            cuts.append((strength, position, text[:end], text[span.start :]))
    return [(first, second) for _, _, first, second in sorted(cuts, reverse=True)]


def by_pressing(dialogue: Dialogue, context: Context) -> tuple[Clauses, list[Answer]] | None:
    """Take the button that has just been pressed as the answer to which one is meant."""
    asked = next((own for own in dialogue.questions if own.may_be_pressed(dialogue.clauses)), None)
    if (
        asked is None
        or (pressed := context.speaker.pressed) is None
        or pressed[0] not in context.search.index.home.things
    ):
        return None
    old = next(clause for clause in dialogue.clauses if clause.id == asked.about.node)
    new = replace(old, ref=replace(old.ref or Ref(), picked=pressed[:1], among=())).filled(
        "button", button_of(pressed[1]) or None
    )
    return edited(dialogue.clauses, old, new), [Answer(_in_words(pressed[0], context), PICKED, asked.about.key)]


def answer_all(text: str, dialogue: Dialogue, context: Context) -> tuple[Clauses, list[Answer]] | None:
    """Read a reply as the answer to both questions, or else to one."""
    questions, clauses = dialogue.questions, dialogue.clauses
    splits = _splits(text, context)[:_MOST_SPLITS] if len(questions) == 2 else []
    for first, second in splits:
        for order in (questions, questions[::-1]):
            if (one := answer_one(first, order[0], clauses, context)) and (
                two := answer_one(second, order[1], one[0], context)
            ):
                return two[0], [one[1], two[1]]
    shrugs = [(a, b) for a, b in splits if "decide" in {command_in(part, context.search.index.pack) for part in (a, b)}]
    for part in (*(shrugs[0] if shrugs else ()), text):
        for question in questions:
            if found := answer_one(part, question, clauses, context):
                return found[0], [found[1]]
    return None
