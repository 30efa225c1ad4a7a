"""Chooses between what the rules and the learned reader make of a first turn, and asks when neither is sure."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..dialogue import engine
from ..dialogue.rounds import advance, wording_for
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue
from ..model.ambiguity import Ambiguity
from ..notation.reader import Turn
from ..reading.ranking import Context, is_doubtful
from ..turns.doubt import doubts_request
from ..turns.taking import begun_by, drafted, offering_a_change
from .calibration import TRUST, calibrated
from .reading import first_turns, markings_of
from .replies import UNREAD, read_change

LEARNED = "learned"
"""The shape of a reading that is not the rules'."""
_MOST_GROUNDED = 3
_FLAWED = 0.1
"""What a reading's weight is multiplied by for each part of it that makes no sense in the home."""
_HOLLOW = 0.25
"""The same for each question that it must ask, and that a sound reading by the rules need not."""
_STRAINED = 0.4
"""The same for the rules' reading if it passed over words, and again if the request is long."""
_ORDERED, _UNORDERED = 3.5, 0.85
"""And if it is sound and all in plain orders, which the rules seldom misread; and if not."""
_LONG = 30
_AGREES = 0.4
"""The rules stand unquestioned if the network gives their reading this much, beside its best other one."""
_RIVAL = 0.05
"""From this much, beside the best reading, another is offered with it."""
_SURELY = 0.95
"""How likely the sort of a turn must be to overrule the rules."""
_NEXT_TO_NOTHING = 1e-12
_LOST = ("missing", "missing_name", "what", "no_sensor", "no_place", "no_person", "no_such_person")


def _is_senseless(about: Ambiguity) -> bool:
    return about.code in _LOST or about.wants == "rephrase"


def _flaws(dialogue: Dialogue) -> int:
    if dialogue.reading is None or not dialogue.is_open:
        return 3
    return sum(map(_is_senseless, dialogue.reading.open("critical"))) + bool(dialogue.account.doubts)


def _holes(dialogue: Dialogue) -> int:
    return len(dialogue.reading.open("critical")) if dialogue.reading else 0


def _is_long(dialogue: Dialogue) -> bool:
    return len(dialogue.request.split()) >= _LONG


def _outcome(dialogue: Dialogue) -> object:
    """Return what is equal between readings that the speaker could not tell apart."""
    reading = dialogue.reading
    return reading and (reading.plan, tuple(sorted(about.wants for about in reading.open("critical"))))


@dataclass(frozen=True, slots=True)
class _Candidate:
    dialogue: Dialogue
    share: float
    trust: float = 1

    @property
    def weight(self) -> float:
        return self.share * _FLAWED ** _flaws(self.dialogue) * self.trust

    @property
    def is_whole(self) -> bool:
        return not (_holes(self.dialogue) or _flaws(self.dialogue))


def _of_rules(ruled: Dialogue) -> _Candidate:
    strained = ruled.account.omissions or any(clause.leftover or clause.ignored for clause in ruled.clauses)
    strains = bool(strained and not _flaws(ruled)) + _is_long(ruled)
    acts = [clause for clause in ruled.clauses if clause.acts]
    orders = all(("ordered" in own.flags or own.role != "action") and "never" not in own.flags for own in acts)
    return _Candidate(
        ruled,
        ruled.probability,
        _ORDERED if acts and orders and not (strains or _flaws(ruled)) else _UNORDERED * _STRAINED**strains,
    )


def _grounded(turns: Sequence[tuple[float, Turn]], ruled: Dialogue, context: Context) -> list[_Candidate]:
    """Return the likeliest meanings as they come out in the home, those with one outcome as one."""
    found: dict[object, _Candidate] = {}
    for share, turn in turns[:_MOST_GROUNDED]:
        if turn.meaning is None or share < _FLAWED * max((own.weight for own in found.values()), default=0):
            continue
        with suppress(*UNREAD):
            dialogue = replace(drafted(turn, ruled, context), shape=LEARNED)
            same = found.get(key := _outcome(dialogue))
            holes = 0 if _flaws(ruled) else max(0, _holes(dialogue) - _holes(ruled))
            trust = TRUST[context.search.index.pack.code] * _HOLLOW**holes
            found[key] = replace(same, share=same.share + share) if same else _Candidate(dialogue, share, trust)
            if key == _outcome(ruled):
                break
    return list(found.values())


def _was_confirmed(dialogue: Dialogue, context: Context) -> bool:
    """Return whether these very words have been read this way before, and that was saved or marked as right."""
    alike = (case for case in context.recall.cases if case.request.casefold() == dialogue.request.casefold())
    ruled = dialogue.shape != LEARNED
    return any(
        case.review != "reported" and (case.shape == dialogue.shape if ruled else case.summary == dialogue.summary)
        for case in alike
        if case.shape
    )


def _again(dialogue: Dialogue, context: Context) -> Dialogue:
    """Take a new dialogue's first step again, now that it is doubted."""
    ruled = dialogue.reading if dialogue.draft is None else None
    return advance(replace(dialogue, round=0, doubted=True), context, ruled)


def _doubting(best: Dialogue, ranked: Sequence[_Candidate], context: Context) -> Dialogue:
    """Offer the two best readings if both are whole, and else put the best to the speaker once it is."""
    whole: dict[str, Dialogue] = {}
    for own in ranked:
        if own.is_whole and own.dialogue.reading and own.weight >= _RIVAL * ranked[0].weight:
            summary = wording_for(context).summary(own.dialogue.reading.plan)
            whole.setdefault(summary, replace(own.dialogue, rivals=(), doubted=True))
    if not ranked[0].is_whole or len(whole) < 2:
        return _again(replace(best, weak=True, rivals=()), context)
    origins = tuple(whole.values())[:2]
    return _again(replace(best, rivals=tuple(own.reading for own in origins if own.reading), origins=origins), context)


def _chosen(ruled: Dialogue, learned: Sequence[_Candidate], context: Context) -> Dialogue:
    """Return the dialogue of the weightiest reading, which asks about that if the gates find it doubtful."""
    others = [own for own in learned if _outcome(own.dialogue) != _outcome(ruled)]
    agreed = sum(own.weight for own in learned if own not in others)
    if not others or (agreed >= _AGREES * max(own.weight for own in others) and not _flaws(ruled)):
        return ruled
    rules = _of_rules(ruled)
    ranked = sorted((rules, *others), key=lambda own: -own.weight)
    if known := next((own.dialogue for own in ranked if _was_confirmed(own.dialogue, context)), None):
        return known
    best, reading = ranked[0], ranked[0].dialogue.reading
    if reading is None or not best.dialogue.is_open:
        return best.dialogue
    # The network's share already leaves room for its own other readings.
    rivalry = sum(own.weight for own in others) if best is rules else rules.weight
    alone = ruled.probability if best is rules else calibrated(best.share)
    dialogue = replace(best.dialogue, probability=alone * best.weight / (best.weight + rivalry + _NEXT_TO_NOTHING))
    if not is_doubtful([dialogue.probability], reading.risky, ruled.settings):
        return dialogue
    return _doubting(dialogue, ranked, context)


def _as_request(own: Dialogue, turns: Sequence[tuple[float, Turn]], context: Context, catalogue: Catalogue) -> Dialogue:
    """Return the dialogue of a turn that the network takes for a new request."""
    offers = own.upkeep is not None and own.upkeep.kind == "edit_or_new"
    otherwise = own.status == "passed_on" or (own.upkeep is not None and not offers)
    if own.upkeep and not (offers or own.upkeep.unsure or not own.is_open or (_is_long(own) and own.account.doubts)):
        return own
    with context.search.effort.bounded():
        ruled = engine.start(own.request, context, own.settings) if offers or otherwise else own
    learned = _grounded(turns, ruled, context)
    with context.search.effort.bounded():
        chosen = _chosen(ruled, learned, context)
    if chosen is own or offers or (otherwise and (_flaws(chosen) or not learned)):
        return replace(own, upkeep=replace(own.upkeep, instead=chosen)) if own.upkeep else own
    if own.status == "passed_on" and chosen.doubted:
        return own
    return offering_a_change(chosen, context, catalogue)


def _may_be_misread(own: Dialogue, context: Context) -> bool:
    """Return whether the rules are unsure, or have looked for saved automations and found none."""
    if own.is_open and own.reading and own.upkeep is None:
        # Where not even a certain reading by the network would raise a doubt, it is not asked.
        weight = _of_rules(own).weight
        if not is_doubtful([own.probability * weight / (weight + 1)], own.reading.risky, own.settings):
            return False
    return doubts_request(own, context) or (own.status == "answered" and not (own.upkeep and own.upkeep.targets))


def read_first(own: Dialogue, context: Context, catalogue: Catalogue, may_pass_on: bool) -> Dialogue:
    """Return the dialogue that a first turn begins, of which the rules have made `own`."""
    if context.search.index.marker is None or len(own.request) >= engine.MAX_CHARACTERS or own.unheard:
        return own
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            markings = markings_of(own.request, context.search, False) if _may_be_misread(own, context) else ()
            turns = first_turns(markings, context.search)
        if not turns:
            return own
        requested = sum(m.probability for m in markings if m.sort == "request") / sum(m.probability for m in markings)
        if requested >= (_SURELY if own.upkeep or own.status == "passed_on" else 1 / 2):
            return _as_request(own, turns, context, catalogue)
        if turns[0][1].meaning is None:
            # The rules' own account of a saved automation stands, and so does a request that they have read whole.
            lost = own.upkeep is None and own.status != "passed_on" and _flaws(own)
            if lost and catalogue.visible and requested < 1 - _SURELY:
                own = begun_by(turns[0][1], own, context, catalogue, may_pass_on)
            return read_change(own, None, own.request, context, catalogue) or own
    return own
