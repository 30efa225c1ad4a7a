"""Answers an inquiry, or begins the dialogue that a follow-up asks for."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from ..checkup.findings import findings_in
from ..checkup.survey import Finding, Survey
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Existing, Topic
from ..suggestions.drafting import fixing, taking_up
from ..suggestions.finding import Suggestion, suggestions_in
from ..upkeep.engine import begun_as
from ..upkeep.finding import naming
from ..upkeep.sentence import Sentence
from . import controls, standing, timetable
from .answer import Answer, in_turns
from .offers import as_told, checked_up, meant_among
from .periods import period_in
from .why import why
from .why_not import why_not

_MOST_TOLD = 3


@dataclass(slots=True)
class Consultation:
    """One turn's questions to the records. What it finds is kept for the follow-ups."""

    survey: Survey
    dismissed: Container[str]
    findings: Sequence[Finding] | None = None
    suggestions: Sequence[Suggestion] | None = None
    dismisses: tuple[str, ...] = ()
    """What the speaker has asked never to hear of again."""

    def found(self) -> Sequence[Finding]:
        """Return the findings, checking now unless that has been done."""
        if self.findings is None:
            self.findings = findings_in(self.survey, self.dismissed)
        return self.findings

    def suggested(self) -> Sequence[Suggestion]:
        """Return the suggestions, searching now unless that has been done."""
        if self.suggestions is None:
            self.suggestions = suggestions_in(self.survey, self.dismissed)
        return self.suggestions


def _of_each(survey: Survey, entries: Sequence[Existing], tell: Callable[[Existing], str]) -> Answer:
    return Answer([tell(entry) for entry in entries[:_MOST_TOLD]], entries[:_MOST_TOLD])


def _why(survey: Survey, upkeep: UpkeepRequest, entries: Sequence[Existing], sentence: Sentence) -> Answer:
    cue = next(iter(sentence.find("why")), None)
    outcomes = controls.outcomes_in(sentence, upkeep.things, sentence.segment(cue.start) if cue else None)
    outcomes = outcomes or controls.outcomes_in(sentence, upkeep.things)
    period, denied = period_in(sentence, ahead=False), any(span.has("not", "never") for span in sentence.spans)
    if upkeep.kind == "why":
        return why(survey, entries, upkeep.things, outcomes if len(outcomes) == 1 else (), period)
    # "Why is it still on?" asks why it was not turned off.
    if not denied and any("still" in span for span in sentence.spans):
        outcomes = {
            {"on": "off", "off": "on", "open": "closed", "unlocked": "locked"}.get(own, "open") for own in outcomes
        }
    return why_not(survey, entries, upkeep.things, outcomes if len(outcomes) == 1 else (), period)


def _answer(consultation: Consultation, upkeep: UpkeepRequest, sentence: Sentence) -> Answer:
    survey, kind = consultation.survey, upkeep.kind
    entries = [survey.by_id[own] for own in upkeep.targets if own in survey.by_id]
    past, coming = period_in(sentence, ahead=False), period_in(sentence, ahead=True)
    lengths = [timedelta(seconds=item.value) for item in sentence.items if item.kind == "length"]
    lengths += [survey.now - past.start] if past else []

    def last_ran(entry: Existing) -> str:
        told = timetable.last_ran(survey, entry, past)
        missed = past and not timetable.times_run(survey, entry, past) and len(entries) == 1
        return " ".join([told, *(why_not(survey, [entry], (), (), past).sentences if missed else ())])

    answers: dict[str, Callable[[], Answer]] = {
        "list": lambda: standing.listed(survey, entries),
        "explain": lambda: standing.explained(survey, entries[0]) if entries else standing.listed(survey, ()),
        "paused": lambda: standing.paused(survey, entries),
        "never_run": lambda: standing.never_run(survey, entries),
        "unused": lambda: standing.unused(survey, entries, next(iter(lengths), None)),
        "status": lambda: _of_each(survey, entries, lambda entry: standing.status_of(survey, entry)),
        "last_run": lambda: _of_each(survey, entries, last_ran),
        "next_run": lambda: _of_each(survey, entries, lambda entry: timetable.next_due(survey, entry, coming)),
        "ran": lambda: timetable.ran(survey, entries, past),
        "upcoming": lambda: timetable.upcoming(survey, entries, coming),
        "controls": lambda: controls.controlling(survey, entries, upkeep.things, sentence),
        "uses": lambda: controls.using(survey, entries, upkeep.things, sentence),
        "why": lambda: _why(survey, upkeep, entries, sentence),
        "why_not": lambda: _why(survey, upkeep, entries, sentence),
    }
    return answers[kind]() if kind in answers else checked_up(survey, consultation.found(), kind, entries)


def _said(dialogue: Dialogue, speech: str) -> Dialogue:
    return replace(dialogue, status="answered", speech=speech)


def _blank(dialogue: Dialogue) -> Dialogue:
    return Dialogue(dialogue.request, dialogue.asked_at, dialogue.settings)


def _suggesting(
    consultation: Consultation, dialogue: Dialogue, offers: Sequence[str] | None, lead: str = ""
) -> tuple[Dialogue, Topic]:
    """Propose the first of some suggestions, or with none given, of all."""
    survey = consultation.survey
    if not survey.admin:
        return _said(dialogue, survey.say("suggest.admin_only")), Topic()
    by_id = {own.id: own for own in consultation.suggested()}
    left = [
        by_id[own]
        for own in (by_id if offers is None else offers)
        if own in by_id and own not in consultation.dismisses
    ]
    if not left:
        key = "no_more" if offers is not None else "none" if survey.records.began() else "no_history"
        return _said(dialogue, f"{lead} {survey.say(f'suggest.{key}')}".strip()), Topic()
    draft = taking_up(left[0], _blank(dialogue), survey.catalogue, survey.context)
    count = survey.say("suggest.count", count=len(left)) if offers is None and left[1:] else ""
    return replace(draft, speech=" ".join(filter(None, (lead, count, draft.speech)))), Topic(
        "suggest", offers=tuple(own.id for own in left)
    )


def _fix(
    consultation: Consultation, dialogue: Dialogue, upkeep: UpkeepRequest, sentence: Sentence
) -> tuple[Dialogue, Topic]:
    survey, topic = consultation.survey, consultation.survey.catalogue.topic
    by_id = {own.id: own for own in consultation.found()}
    offered = [by_id[own] for own in topic.offers if own in by_id]
    offered = offered or [
        own for own in by_id.values() if not upkeep.targets or set(upkeep.targets) & set(own.automations)
    ]
    meant = meant_among(sentence, offered, every=True) or meant_among(sentence, list(by_id.values()), every=False)
    if not offered and upkeep.kind == "fix" and upkeep.targets:
        # Nothing is broken, so it is not doing what its owner wants.
        edit = UpkeepRequest("edit", upkeep.text, targets=upkeep.targets)
        if begun := begun_as(edit, dialogue, survey.context, survey.catalogue):
            return begun, topic
    if not meant:
        return _said(dialogue, survey.say("fix_which" if offered else "nothing_to_fix")), topic
    if upkeep.kind == "dismiss":
        consultation.dismisses = tuple(own.id for own in meant) if survey.admin else ()
        return _said(dialogue, survey.say("dismissed" if survey.admin else "may_not_dismiss")), topic
    meant = [as_told(survey, meant[0], sentence)] if len(meant) == 1 else meant
    return fixing(meant, _blank(dialogue), survey.catalogue, survey.context), topic


def _follow_up(
    consultation: Consultation, dialogue: Dialogue, upkeep: UpkeepRequest, sentence: Sentence
) -> tuple[Dialogue, Topic]:
    survey, topic = consultation.survey, consultation.survey.catalogue.topic
    if topic.kind == "suggest" and survey.admin:
        offered = [own for own in consultation.suggested() if own.id in topic.offers]
        first = [own.id for own in meant_among(sentence, offered, every=False)][:1] or list(topic.offers[:1])
        if upkeep.kind == "accept":
            return _suggesting(consultation, dialogue, [*first, *(own for own in topic.offers if own not in first)])
        consultation.dismisses = tuple(first) if upkeep.kind == "dismiss" else ()
        rest = topic.offers if consultation.dismisses else topic.offers[1:]
        return _suggesting(consultation, dialogue, rest, survey.say("dismissed") * bool(consultation.dismisses))
    if upkeep.kind in ("fix", "dismiss"):
        return _fix(consultation, dialogue, upkeep, sentence)
    if upkeep.kind == "more" and topic.more:
        return _said(dialogue, topic.more[0]), replace(topic, more=topic.more[1:])
    entries = [survey.by_id[own] for own in topic.automations if own in survey.by_id]
    if upkeep.kind == "which_condition" and topic.detail:
        return _said(dialogue, topic.detail), topic
    if upkeep.kind == "which_condition" and topic.kind in ("last_run", "why_not") and entries:
        return _said(dialogue, " ".join(why_not(survey, entries, topic.things, (), None).sentences)), topic
    if len(entries) == 1 and (topic.kind != "explain" or upkeep.kind == "which_condition"):
        return _said(dialogue, " ".join(standing.explained(survey, entries[0]).sentences)), replace(
            topic, kind="explain"
        )
    return _said(dialogue, survey.say("that_is_all")), topic


def answered(consultation: Consultation, dialogue: Dialogue) -> tuple[Dialogue, Topic]:
    """Return an inquiry with its answer, and what the next turn can go on from. It blocks."""
    survey, upkeep = consultation.survey, dialogue.upkeep
    assert upkeep is not None
    entry = survey.by_id.get(upkeep.targets[0]) if len(upkeep.targets) == 1 else None
    # "Good morning" in a name is no time of day.
    named = naming(upkeep.text, entry, survey.context) if entry and not upkeep.things else ()
    sentence = Sentence(upkeep.text, survey.context, named if upkeep.kind != "fix" else ())
    if upkeep.kind == "suggest":
        return _suggesting(consultation, dialogue, None)
    if upkeep.kind in ("more", "which_condition", "fix", "accept", "dismiss"):
        return _follow_up(consultation, dialogue, upkeep, sentence)
    answer = _answer(consultation, upkeep, sentence)
    speech, *more = in_turns(survey, answer)
    about = tuple(own.entity_id for own in answer.about)
    return _said(dialogue, speech), Topic(
        upkeep.kind, about, upkeep.things, tuple(more), answer.detail, tuple(answer.offers)
    )
