"""An answer, and how a long one is told a part at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..checkup.survey import Survey
from ..existing.catalogue import Existing

_MOST_WORDS, _MOST_SPOKEN = 260, 70


@dataclass(frozen=True, slots=True)
class Answer:
    """Some sentences, and what they are about."""

    sentences: Sequence[str]
    about: Sequence[Existing] = ()
    detail: str = ""
    more: Sequence[str] = ()
    """What is only told if more is asked for."""
    closing: str = ""
    offers: Sequence[str] = ()


def in_turns(survey: Survey, answer: Answer) -> list[str]:
    """Return an answer as turns, each of which is short enough to take in."""
    most, turns = _MOST_SPOKEN if survey.context.speaker.aloud else _MOST_WORDS, [""]
    for sentence in filter(None, answer.sentences):
        if turns[-1] and len(f"{turns[-1]} {sentence}".split()) > most:
            turns.append("")
        turns[-1] = f"{turns[-1]} {sentence}".strip()
    turns += answer.more
    return [
        " ".join(filter(None, (own, survey.say("there_is_more") * (n < len(turns)), answer.closing)))
        for n, own in enumerate(turns, 1)
    ]


def listing(survey: Survey, key: str, items: Sequence[str]) -> list[str]:
    """Return a count and a list, as sentences that are short enough to end a turn on."""
    size = 6 if survey.context.speaker.aloud else 25
    first, *others = [survey.pack.listed(items[start : start + size]) for start in range(0, len(items), size)] or [""]
    form = "none" if not items else "one" if len(items) == 1 else "many"
    return [
        survey.say(f"{key}.{form}", count=len(items), names=first),
        *(survey.say("also", names=own) for own in others),
    ]
