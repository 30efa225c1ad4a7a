"""Begins an ordinary dialogue from a suggestion or a finding."""

from collections.abc import Sequence
from dataclasses import replace

from ..account.contents import contents_of
from ..account.ledger import Account
from ..bridge.revisions import clauses_of
from ..checkup.survey import Finding
from ..dialogue.rounds import advance
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue
from ..model.change import Change
from ..notation.mentions import Spoken
from ..notation.reader import read_turn
from ..reading.confidence import Score
from ..reading.ranking import Context, resolve
from ..upkeep.read_backs import proposal
from .finding import Suggestion


def _opening(dialogue: Dialogue, lead: str) -> Dialogue:
    return replace(dialogue, speech=f"{lead} {dialogue.speech}".strip())


def _changing(blank: Dialogue, change: Change, catalogue: Catalogue, context: Context) -> Dialogue:
    targets = tuple(own.entity_id for own in change.each)
    upkeep = UpkeepRequest("edit", blank.request, targets=targets, chosen=change.entity_id, purposed=True)
    return proposal(replace(blank, upkeep=upkeep, score=Score(1.0)), change, catalogue, context)


def fixing(findings: Sequence[Finding], blank: Dialogue, catalogue: Catalogue, context: Context) -> Dialogue:
    """Propose the fixes of some findings as one change. An automation takes one fix at a time."""
    fixes = {own.fix.entity_id: own for own in reversed(findings) if own.fix}
    chosen = [own for own in findings if own in fixes.values()]
    change = Change.together([own.fix for own in chosen if own.fix])
    say = context.search.index.pack.say
    each = [(own.fix.name, say("answers.i_can", remedy=own.remedy)) for own in chosen if own.fix]
    lead = " ".join(say("upkeep.about_one", name=name, words=words) if each[1:] else words for name, words in each)
    return _opening(_changing(blank, change, catalogue, context), lead)


def taking_up(suggestion: Suggestion, blank: Dialogue, catalogue: Catalogue, context: Context) -> Dialogue:
    """Propose what is suggested, after its evidence. The history stands in for words, so the account asks for none."""
    if suggestion.change:
        return _opening(_changing(blank, suggestion.change, catalogue, context), suggestion.text)
    meaning = read_turn(suggestion.meaning, Spoken(context.search)).meaning
    assert meaning is not None
    reading = resolve(clauses_of(meaning), replace(context, draft=meaning))
    account = Account().granting(contents_of(reading.plan, context.search.index.home))
    draft = replace(blank, request=suggestion.request, draft=meaning, clauses=clauses_of(meaning), account=account)
    return _opening(advance(draft, context), suggestion.text)
