"""Offers two readings side by side, once the answers have made both of them whole."""

from dataclasses import replace

from ..dialogue import engine
from ..dialogue.answering import answer_all
from ..dialogue.rounds import advance, wording_for
from ..dialogue.state import Answer, Dialogue
from ..reading.ranking import Context


def _is_put_to_the_speaker(dialogue: Dialogue) -> bool:
    return [asked.about.code for asked in dialogue.questions] == ["weak"]


def _with_answers(dialogue: Dialogue, answers: tuple[Answer, ...], context: Context) -> Dialogue | None:
    """Return another reading's dialogue after the same answers, if it needs them all and no more."""
    dialogue, left = advance(dialogue, context), list(answers)
    while left and dialogue.questions and not _is_put_to_the_speaker(dialogue):
        own = replace(context, draft=dialogue.draft)
        taken = next((answer for answer in left if answer_all(answer.words, dialogue, own)), None)
        if taken is None or (after := engine.reply(replace(dialogue, round=0), taken.words, context)) is None:
            return None
        left.remove(taken)
        dialogue = after
    return dialogue if _is_put_to_the_speaker(dialogue) and not left else None


def offering_both(best: Dialogue, origins: tuple[Dialogue, ...], context: Context) -> Dialogue:
    """Return a dialogue that asks which of some whole readings is meant."""
    origins = tuple(replace(own, rivals=(), weak=False, runner_up=None, doubted=True) for own in origins)
    rivals = tuple(own.reading for own in origins if own.reading)
    asking = replace(best, rivals=rivals, origins=origins, runner_up=None, round=0, doubted=True)
    return advance(asking, context, best.reading if best.draft is None else None)


def beside_the_next_best(dialogue: Dialogue, context: Context) -> Dialogue:
    """Return a dialogue that offers its runner-up too, where it would only have asked whether it is right."""
    if not (_is_put_to_the_speaker(dialogue) and dialogue.runner_up and dialogue.reading):
        return dialogue
    other = _with_answers(dialogue.runner_up, dialogue.answers, context)
    if other is None or other.reading is None:
        return dialogue
    wording = wording_for(context)
    if wording.summary(other.reading.plan) == wording.summary(dialogue.reading.plan):
        return advance(replace(dialogue, rivals=(), runner_up=None), context, improved=True)
    return offering_both(dialogue, (dialogue, other), context)
