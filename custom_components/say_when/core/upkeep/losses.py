"""Carries a dialogue on after a thing or an automation that it is about has left the home."""

import re
from collections.abc import Container, Set
from dataclasses import replace

from ..dialogue import engine
from ..dialogue.answering import option_for
from ..dialogue.remarks import command_in
from ..dialogue.rounds import advance
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue
from ..model.clause import Clause
from ..model.home import Home
from ..model.mention import Ref
from ..reading.ranking import Context
from .engine import worked_out_afresh

_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+")


def _named_in(part: object, among: Container[str]) -> frozenset[str]:
    return frozenset(entity_id for entity_id in _ID.findall(repr(part)) if entity_id in among)


def subjects_of(dialogue: Dialogue, home: Home, catalogue: Catalogue, earlier: Set[str]) -> frozenset[str]:
    """Return the things and automations that a dialogue's draft, change or open questions are about."""
    dialogue = dialogue.suspended or dialogue
    parts = [dialogue.clauses, dialogue.questions, dialogue.change and [own.after for own in dialogue.change.each]]
    readings = [(reading.plan, reading.things) for reading in (dialogue.reading, *dialogue.rivals) if reading]
    targets = set(dialogue.upkeep.targets if dialogue.upkeep and dialogue.is_open and not dialogue.change else ())
    chosen_from = ({entry.entity_id, *entry.things} for entry in catalogue.entries if entry.entity_id in targets)
    # An upkeep request reads its replies again at each turn, so the options of its earlier questions still count.
    replayed = earlier if targets and dialogue.upkeep and dialogue.upkeep.replies else ()
    return _named_in([parts, readings, replayed], home.things).union(*chosen_from)


def gone_among(subjects: Set[str], home: Home, catalogue: Catalogue) -> Set[str]:
    """Return those of a dialogue's subjects that are no longer there."""
    return {i for i in subjects if i not in home.things} - {entry.entity_id for entry in catalogue.entries}


def _ref_without(ref: Ref | None, gone: Set[str]) -> Ref | None:
    if ref is None:
        return None
    picked, among, refused = (tuple(i for i in ids if i not in gone) for ids in (ref.picked, ref.among, ref.refused))
    return replace(ref, picked=picked, among=among, refused=refused)


def _without(clauses: tuple[Clause, ...], gone: Set[str]) -> tuple[Clause, ...]:
    return tuple(replace(c, ref=_ref_without(c.ref, gone), other=_ref_without(c.other, gone)) for c in clauses)


def _grounded_again(dialogue: Dialogue, gone: Set[str], context: Context, catalogue: Catalogue) -> Dialogue:
    """Return the next step in the home as it is now. Having to ask again costs no round."""
    dialogue = replace(dialogue.suspended or dialogue, round=0, stalls=0, go_ahead=False, handed_over="")
    if dialogue.upkeep:
        return worked_out_afresh(dialogue, dialogue.upkeep, context, catalogue)
    clauses = _without(dialogue.clauses, gone)
    # A clause that lost its person would be about the speaker, and a doubt is between readings of the whole request.
    if _named_in(clauses, gone) or any(asked.about.type == "intent" and asked.options for asked in dialogue.questions):
        return engine.start(dialogue.request, context, dialogue.settings)
    lessons = tuple(lesson for lesson in dialogue.lessons if not _named_in(lesson, gone))
    return advance(replace(dialogue, clauses=clauses, lessons=lessons, questions=()), context)


def after_loss(
    dialogue: Dialogue, text: str, gone: Set[str], context: Context, catalogue: Catalogue
) -> tuple[Dialogue, str | None]:
    """Return a dialogue that is about only what is there, and the turn that it is still to take, if any.

    What was said of the home as it was is no answer now, unless it is an option that is still on offer.
    """
    pack, again = context.search.index.pack, _grounded_again(dialogue, gone, context, catalogue)
    if again.is_open:
        if command_in(text, pack) == "cancel" or engine.is_request(text, context):
            return again, text
        chosen = option_for(text, dialogue.questions[0], context) if len(dialogue.questions) == 1 else None
        offered = (option for asked in again.questions for option in asked.options if option.things)
        if same := next((option for option in offered if chosen and option.things == chosen.things), None):
            return again, same.label
    lead = pack.say("reply.changed" if all(i.startswith("automation.") for i in gone) else "reply.gone")
    return replace(again, speech=f"{lead} {again.speech}"), None
