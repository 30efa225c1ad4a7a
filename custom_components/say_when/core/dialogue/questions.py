"""Puts ambiguities into words: as questions, and as the assumptions that are read back."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.making import INPUT
from ..model.values import NOON, Clock
from ..output.words import Wording
from .state import Option, Question

_MOST_SPOKEN = 4
_MOST_OFFERED = 12
_OF_A_DEVICE = ("which_status", "which_setting", "which_button", "which_automation", "which_blueprint", "input")
"""The questions whose choices are a device's own words."""


def _within(text: str) -> str:
    """Return the start of a sentence as it is written within one."""
    return text[0].lower() + text[1:] if text[1].islower() else text


def _fields(about: Ambiguity, wording: Wording) -> dict[str, str]:
    low, high = (*about.choices, "", "")[:2]
    fields = {
        "words": re.sub(r'^"([^"]*)"$', r"\1", about.words),
        "detail": wording.term(about.detail),
        "low": low,
        "high": high,
    }
    fields |= {"things": wording.names(about.about), "candidates": wording.names(about.candidates[:1])}
    if about.code == "half":
        fields |= {half: wording.point(Clock(int(about.detail) + shift)) for half, shift in (("am", 0), ("pm", NOON))}
    if about.code == "once":
        fields["repeat"] = _within(wording.pack.say(f"labels.{high}"))
    return fields


def _options(about: Ambiguity, wording: Wording) -> tuple[Option, ...]:
    say = wording.pack.say
    if about.wants == "yes_no":
        return Option(say("labels.yes"), about.candidates, "yes"), Option(say("labels.no"), value="no")
    if about.code == "half":
        return tuple(Option(_fields(about, wording)[half]) for half in ("am", "pm"))
    if about.code in _OF_A_DEVICE and about.wants == "choice":
        return tuple(Option(choice.replace("_", " ")) for choice in about.choices[:_MOST_OFFERED])
    if about.wants == "choice":
        return tuple(Option(say(f"labels.{choice}"), value=choice) for choice in about.choices)
    options = [Option(wording.label(entity_id), (entity_id,)) for entity_id in about.candidates[:_MOST_OFFERED]]
    if about.code == "tracker":
        options[0] = Option(say("ask.tracker_label", name=options[0].label), options[0].things)
    if about.code == "all":
        options.append(Option(say("ask.all_label", words=about.words), about.candidates, "all"))
    return tuple(options)


def _spoken_options(about: Ambiguity, options: Sequence[Option], wording: Wording) -> list[str]:
    """Return a few options by what tells them apart: their rooms, if nothing else does."""
    things = [wording.home.things[entity_id] for entity_id in about.candidates]
    rooms = [
        wording.home.areas[thing.area].names[0] for thing in things if thing.area and thing.area in wording.home.areas
    ]
    if about.code == "tracker":
        return [options[0].label, *map(wording.name, about.candidates[1:_MOST_SPOKEN])]
    if len({thing.name for thing in things}) == 1 and len(set(rooms)) == len(things) > 1:
        names = [wording.pack.say("ask.in_room", room=room) for room in rooms]
    else:
        names = [wording.name(thing.id) for thing in things[: _MOST_SPOKEN + 1]]
    if len(things) > _MOST_SPOKEN:
        names = [*names[: _MOST_SPOKEN - 1], *([] if about.code == "all" else [wording.pack.say("ask.more")])]
    return names + ([wording.pack.say("ask.all_spoken")] if about.code == "all" else [])


def _which(about: Ambiguity, clause: Clause | None) -> str:
    """Return the question for a thing that was given no words."""
    if about.slot == "picture":
        return "which_camera"
    if clause and clause.role == "message" and about.slot != "other":
        return "which_speaker" if clause.verb == "speak" else "which_notifier"
    sensed = clause and clause.role in ("state", "message") and clause.verb != "press"
    return "which_sensor" if sensed else "which_one"


def _key(about: Ambiguity, clause: Clause | None) -> str:
    if about.wants == "yes_no" and about.candidates:
        return "unnamed" if about.code == "unnamed" else "missing_one"
    if about.code == "action_for" and not about.words:
        return "action"
    if about.code in ("which", "all") and not about.words:
        return _which(about, clause)
    if (
        about.code == "which"
        and clause
        and clause.role == "state"
        and clause.ref
        and len(clause.ref.terms) == 1
        and clause.ref.terms[0].concept in ("motion", "presence", "temperature", "humidity")
    ):
        return "which_sensor"
    return f"{about.code}_of" if about.code in ("how_above", "how_below") and len(about.about) == 1 else about.code


def problem_text(about: Ambiguity, wording: Wording) -> str:
    """Return the sentence that says what cannot be done."""
    return wording.sentence(wording.pack.say(f"problem.{about.code}", **_fields(about, wording))).replace('.".', '".')


def question(about: Ambiguity, number: int, clauses: Sequence[Clause], wording: Wording) -> Question:
    """Return an ambiguity as a question."""
    likely = replace(about, candidates=about.candidates[: about.offered or None])
    say, options = wording.pack.say, _options(likely, wording)
    if about.wants == "rephrase":
        return Question(f"q{number}", about, say("ask.rephrase", problem=problem_text(about, wording)) + "?")
    clause = next((clause for clause in clauses if clause.id == about.node), None)
    text = say(f"ask.{_key(about, clause)}", **_fields(about, wording))
    if about.wants == "entity" and about.candidates and about.code not in ("what", "missing_name"):
        text = say(
            "ask.options", question=text, options=wording.pack.listed(_spoken_options(likely, options, wording), "or")
        )
    elif about.code in _OF_A_DEVICE and about.wants == "choice":
        labels = [option.label for option in options]
        labels = labels if len(labels) <= _MOST_SPOKEN else [*labels[: _MOST_SPOKEN - 1], say("ask.more")]
        text = say("ask.options", question=text, options=wording.pack.listed(labels, "or"))
    asked = Question(f"q{number}", about, text + "?", options)
    return (
        replace(asked, text=say("ask.or_press", question=asked.text))
        if asked.may_be_pressed(clauses) and about.wants != "yes_no"
        else asked
    )


def assumption(about: Ambiguity, number: int, wording: Wording, habit: str | None = None) -> Question:
    """Return a default, or a habit in words, that was taken instead of asking."""
    return Question(
        f"a{number}",
        about,
        wording.pack.say("assume.habit", habit=habit)
        if habit
        else wording.pack.say(f"assume.{about.code}", **_fields(about, wording)),
        _options(about, wording),
    )


def choose(open_: Sequence[Ambiguity]) -> list[Ambiguity]:
    """Return the one or two to ask now. Two go together only if their answers cannot be confused."""
    first = open_[0]
    if first.slot.startswith(INPUT):
        return [first]
    if first.wants in ("rephrase", "yes_no", "choice") or first.code.startswith(("missing", "no_")):
        return [first]
    for other in open_[1:]:
        waits = first.wants == "entity" and other.node == first.node and other.wants == "action"
        if (
            other.wants not in (first.wants, "rephrase", "yes_no", "choice")
            and not waits
            and not other.code.startswith(("missing", "no_"))
        ):
            return [first, other]
    return [first]


def spoken(questions: Sequence[Question], wording: Wording) -> str:
    """Return one or two questions as one utterance."""
    if len(questions) == 1:
        return questions[0].text
    if [q.about.code for q in questions] == ["trigger", "action"]:
        return wording.pack.say("ask.both") + "?"
    return wording.pack.say("ask.two", first=questions[0].text, second=_within(questions[1].text))
