"""Chooses between what the rules and the learned reader make of a first turn, and asks when neither is sure."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..dialogue import engine
from ..dialogue.drafts import spans_of
from ..dialogue.intent import is_question
from ..dialogue.rounds import advance, wording_for
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue
from ..notation.reader import Turn
from ..reading.ranking import Context, is_doubtful
from ..turns.doubt import doubts_request
from ..turns.taking import begun_by, offering_a_change
from ..upkeep.finding import naming
from .calibration import calibrated
from .reading import first_turns, markings_of
from .replies import UNREAD, read_change
from .rivalry import offering_both
from .weighing import LEARNED, Candidate, beside, of_network, of_rules

_AGREES = 0.4
"""The rules stand unquestioned if the network gives their reading this much, beside its best other one."""
_RIVAL = 0.05
"""From this much, beside the best reading, another is offered with it."""
_LOST_RIVAL = 0.4
"""A reading that makes no sense in the home cannot win, but this much of it still casts doubt on the rules."""
_SHORT_COMMAND = 6
_SURELY = 0.95
"""How likely the sort of a turn must be to overrule the rules."""
_PERHAPS = 0.2
"""The same where the rules have not found which saved automation is meant."""
_ABOUT_OTHERS = ("other_automation", "called", "blueprint")
"""The constructs whose words sound like a plain command, or like a request about a saved automation."""
_NEXT_TO_NOTHING = 1e-12


def _was_confirmed(dialogue: Dialogue, context: Context) -> bool:
    """Return whether these very words have been read this way before, and that was saved or marked as right."""
    alike = (case for case in context.recall.cases if case.request.casefold() == dialogue.request.casefold())
    ruled = dialogue.shape != LEARNED
    return any(
        case.review != "reported" and (case.shape == dialogue.shape if ruled else case.summary == dialogue.summary)
        for case in alike
        if case.shape
    )


def _doubting(best: Dialogue, ranked: Sequence[Candidate], context: Context) -> Dialogue:
    """Offer the two best readings if both are whole. Else put the best to the speaker once it is, and then the next."""
    rivals = [own for own in ranked if not own.flaws and own.weight >= _RIVAL * ranked[0].weight]
    whole: dict[str, Dialogue] = {}
    for own in rivals:
        if own.is_whole and own.dialogue.reading:
            summary = wording_for(context).summary(own.dialogue.reading.plan)
            whole.setdefault(summary, own.dialogue)
    if ranked[0].is_whole and len(whole) > 1:
        return offering_both(best, tuple(whole.values())[:2], context)
    others = (own.dialogue for own in rivals if own is not ranked[0])
    weak, *rest = (replace(own, weak=True, rivals=(), doubted=True, round=0) for own in (best, *others))
    return advance(
        replace(weak, runner_up=next(iter(rest), None)), context, best.reading if best.draft is None else None
    )


def _chosen(rules: Candidate, learned: Sequence[Candidate], context: Context) -> tuple[Dialogue, Candidate]:
    """Return the weightiest reading, and its dialogue, which asks about it if the gates find it doubtful."""
    others = [own for own in learned if own.outcome != rules.outcome]
    agreed = sum(own.weight for own in learned if own.outcome == rules.outcome)
    most = max((own.weight for own in others), default=0)
    if not others or (agreed >= _AGREES * most and rules.weight >= most and not rules.flaws):
        return rules.dialogue, rules
    ranked = sorted((rules, *others), key=lambda own: -own.weight)
    if known := next((own for own in ranked if _was_confirmed(own.dialogue, context)), None):
        return known.dialogue, known
    best, reading = ranked[0], ranked[0].dialogue.reading
    if reading is None or not best.dialogue.is_open:
        return best.dialogue, best
    # The network's share already leaves room for its own other readings.
    rivalry = (
        sum(max(own.weight, _LOST_RIVAL * own.share * own.trust) for own in others) if best is rules else rules.weight
    )
    alone = rules.share if best is rules else calibrated(best.share)
    dialogue = replace(best.dialogue, probability=alone * best.weight / (best.weight + rivalry + _NEXT_TO_NOTHING))
    if not is_doubtful([dialogue.probability], reading.risky, dialogue.settings):
        return dialogue, best
    return _doubting(dialogue, ranked, context), best


def _is_about_other_things(best: Candidate, upkeep: UpkeepRequest, context: Context, catalogue: Catalogue) -> bool:
    """Return whether a reading has nothing to do with the automations that the rules would change."""
    readings = [own.reading for own in (best.dialogue, best.ahead) if own.reading]
    acted = {i for own in readings for leaf in own.clauses if leaf.acts for i in own.things.get(leaf.id, ())}
    things = {i for own in readings for ids in own.things.values() for i in ids}
    things |= {i for own in readings for about in own.open("critical") for i in about.candidates}
    things = {entity_id for entity_id in things if not entity_id.startswith("person.")}
    targets = [entry for entry in catalogue.visible if entry.entity_id in upkeep.targets]
    unrelated = not any(things & entry.things or naming(upkeep.text, entry, context) for entry in targets)
    return bool(targets and things) and unrelated and (bool(acted) or not best.flaws) and not upkeep.unsure


def _stands_alone(best: Candidate, own: Dialogue, context: Context) -> bool:
    """Return whether a reading is a whole request of a sort that the rules take for a command or for a change."""
    reading = best.ahead.reading
    if reading is None or best.flaws or any(about.wants in ("trigger", "action") for about in reading.open("critical")):
        return False
    pressed = any(clause.verb == "press" and not clause.acts for clause in reading.clauses)
    refers = any("automation" in span for span in spans_of(best.dialogue.request, context))
    strained = own.upkeep is not None and best.is_whole and any(q.about.wants == "rephrase" for q in own.questions)
    return bool(best.constructs or pressed or strained) and not refers


def _as_request(
    own: Dialogue, turns: Sequence[tuple[float, Turn]], sure: bool, context: Context, catalogue: Catalogue
) -> Dialogue:
    """Return the dialogue of a turn that the network takes for a new request."""
    otherwise = own.status == "passed_on" or own.upkeep is not None
    with context.search.effort.bounded():
        rules = of_rules(engine.start(own.request, context, own.settings) if otherwise else own, context)
    learned = of_network(turns, rules, context)
    with context.search.effort.bounded():
        chosen, best = _chosen(beside(rules, learned), learned, context)
    if chosen is own:
        return own
    if sure and any(clause.head in _ABOUT_OTHERS for clause in chosen.clauses):
        return chosen
    if otherwise and _stands_alone(best, own, context):
        return offering_a_change(chosen, context, catalogue)
    if own.upkeep:
        # The network cannot see the saved automations, so it takes many a change for a new request.
        guessed = (own.upkeep.unsure or not own.is_open) and not best.flaws
        if not (learned and ((sure and guessed) or _is_about_other_things(best, own.upkeep, context, catalogue))):
            return replace(own, upkeep=replace(own.upkeep, instead=chosen))
    elif otherwise and (best.flaws or chosen.doubted or not learned):
        return own
    return offering_a_change(chosen, context, catalogue)


def _is_adrift(own: Dialogue) -> bool:
    """Return whether the rules would change a saved automation, and do not know which."""
    return own.upkeep is not None and own.upkeep.kind.startswith(("edit", "rename")) and len(own.upkeep.targets) != 1


def _may_be_misread(own: Dialogue, context: Context) -> bool:
    """Return whether the rules are unsure, or have looked for saved automations and found none."""
    spans = spans_of(own.request, context)
    # "Turn that automation off when …" is a new one, and nobody else can save a scene.
    makes = (
        any("mark" in span or "time" in span for span in spans)
        if own.upkeep or own.status == "declined"
        else own.status == "passed_on"
        and not is_question(spans)
        and (len(spans) > _SHORT_COMMAND or any("unknown" in span for span in spans))
    )
    return (
        makes
        or _is_adrift(own)
        or doubts_request(own, context)
        or (own.status == "answered" and not (own.upkeep and own.upkeep.targets))
    )


def read_first(own: Dialogue, context: Context, catalogue: Catalogue, may_pass_on: bool) -> Dialogue:
    """Return the dialogue that a first turn begins, of which the rules have made `own`."""
    if (
        context.search.index.marker is None
        or len(own.request) >= engine.MAX_CHARACTERS
        or own.unheard
        or own.is_purposed
    ):
        return own
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            markings = markings_of(own.request, context.search, False) if _may_be_misread(own, context) else ()
            turns = first_turns(markings, context.search)
        if not turns:
            return own
        requested = sum(m.probability for m in markings if m.sort == "request") / sum(m.probability for m in markings)
        if requested >= (_SURELY if own.status == "passed_on" else _PERHAPS if _is_adrift(own) else 1 / 2):
            return _as_request(own, turns, requested >= _SURELY, context, catalogue)
        if turns[0][1].meaning is None:
            # The rules' own account of a saved automation stands, and so does a request that they have read whole.
            with context.search.effort.bounded():
                lost = own.upkeep is None and own.status != "passed_on" and of_rules(own, context).flaws
            if lost and catalogue.visible and requested < 1 - _SURELY:
                own = begun_by(turns[0][1], own, context, catalogue, may_pass_on)
            return read_change(own, None, own.request, context, catalogue) or own
    return own
