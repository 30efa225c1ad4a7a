"""Automations that tell the same thing opposite things at the same moment, or do the same job."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import combinations

from ..existing.catalogue import Existing
from ..existing.clashes import can_run
from ..existing.effects import TOGGLES, VARIES
from ..existing.pruning import without_entity
from ..model.change import Change
from ..model.plan import AnyOf, Fact, Is, Kept, Not, Startup
from ..model.values import DAY
from .reactions import Reaction
from .survey import Finding, Survey

_MOST_ALIKE = 12
"""Of more automations than this that meet at one moment, only the first are compared."""


def _can_meet(survey: Survey, first: Reaction, second: Reaction) -> bool:
    """Return whether two can happen together. A condition that is not understood may be what keeps them apart."""
    differing = (first.facts - second.facts, second.facts - first.facts)
    if all(differing) and any(isinstance(fact, Kept | Not | AnyOf) for own in differing for fact in own):
        return False
    facts: list[Fact] = [fact for fact in first.facts | second.facts if not isinstance(fact, Kept)]
    for a, b in combinations((fact for fact in facts if isinstance(fact, Is) and not fact.negated), 2):
        if a.things == b.things and (a.state != b.state or (a.options and set(a.options).isdisjoint(b.options))):
            return False
    return not facts or can_run(survey.at(survey.now), [first.source or Startup()], facts)


def _opposed(first: Reaction, second: Reaction) -> bool:
    outcomes = {first.effect.outcome, second.effect.outcome}
    if not first.effect.thing or VARIES in outcomes or TOGGLES in outcomes:
        return False
    differs = any(
        second.settings.get(key, value) != value and "{" not in value for key, value in first.settings.items()
    )
    return differs or (len(outcomes) > 1 and None not in outcomes)


def _same(first: Reaction, second: Reaction) -> bool:
    acts = first.effect.outcome is not None or first.effect.action == second.effect.action
    return acts and first.effect.outcome == second.effect.outcome and first.settings.items() <= second.settings.items()


def _meetings(reactions: Mapping[Existing, Sequence[Reaction]]) -> Iterator[tuple[Reaction, Reaction]]:
    """Yield the pairs from different automations that deal with one thing at one moment."""
    met: dict[Hashable, dict[Hashable, Reaction]] = defaultdict(dict)
    for own in (own for each in reactions.values() for own in each if own.effect.waited < DAY):
        # "All off, and then the night light on" is one wish: the last word counts.
        met[own.occasion, own.effect.waited, own.subject][own.entry, own.facts] = own
    for each in met.values():
        yield from (
            pair for pair in combinations(list(each.values())[:_MOST_ALIKE], 2) if pair[0].entry is not pair[1].entry
        )


def _giving_way(survey: Survey, own: Reaction) -> tuple[Change, str]:
    """Return the fix by which one automation leaves a thing to the other."""
    entry, effect = own.entry, own.effect
    if (
        effect.thing
        and not effect.via
        and (config := without_entity(entry.config, effect.thing, entry.names, [effect.path]))
    ):
        thing = survey.narrator(entry).entity(effect.thing)
        return survey.changing(entry, config), survey.words("remedy.leave", thing=thing, name=entry.name)
    return survey.pausing(entry)


def _fight(survey: Survey, first: Reaction, second: Reaction) -> Finding:
    narrator, thing = survey.narrator(first.entry), first.effect.thing
    ways = [narrator.adjective(thing, [own.effect.outcome or ""]) for own in (first, second)]
    key = (
        "finding.fight"
        if ways[0] != ways[1] and first.effect.outcome and second.effect.outcome
        else "finding.fight_values"
    )
    text = survey.say(
        key,
        name=first.entry.name,
        other=second.entry.name,
        thing=narrator.entity(thing),
        when=narrator.when([first.trigger]),
        first=ways[0],
        second=ways[1],
    )
    # One that is aimed at the very thing is easier to change than one that reaches it through something.
    yielding = first if second.effect.via and not first.effect.via else second
    return Finding(
        "fight", (first.entry.entity_id, second.entry.entity_id), text, *_giving_way(survey, yielding), (thing,)
    )


def _job(own: Reaction) -> Hashable:
    return own.occasion, own.effect.waited, own.subject, own.effect.outcome


def _repetition(
    reactions: Mapping[Existing, Sequence[Reaction]], alike: Sequence[tuple[Reaction, Reaction]], side: int
) -> tuple[bool, bool]:
    """Return whether one of a pair does nothing that the other does not: on their occasion, and on any."""
    own, other = alike[0][side], alike[0][1 - side]
    jobs = {_job(pair[side]) for pair in alike}
    # When a wait of unknown length ends cannot be compared, so it is enough that the other does the same at all.
    deeds = {(r.subject, r.effect.outcome) for r in reactions[other.entry]}
    jobs |= {_job(r) for r in reactions[own.entry] if r.effect.waited >= DAY and (r.subject, r.effect.outcome) in deeds}
    # Two messages on different conditions are two messages, even if they can coincide.
    needless = all(pair[1 - side].facts <= pair[side].facts for pair in alike)
    left = [r for r in reactions[own.entry] if _job(r) not in jobs]
    return needless and all(r.occasion != own.occasion for r in left), not left


def clashes(survey: Survey, reactions: Mapping[Existing, Sequence[Reaction]]) -> Iterator[Finding]:
    """Yield each pair that fights, and each of which one does nothing at some moment that the other does not."""
    fought: set[tuple[Existing, Existing]] = set()
    shared: dict[tuple[Existing, Existing], list[tuple[Reaction, Reaction]]] = defaultdict(list)
    for first, second in _meetings(reactions):
        pair = first.entry, second.entry
        if pair in fought:
            continue
        if _opposed(first, second) and _can_meet(survey, first, second):
            fought.add(pair)
            yield _fight(survey, first, second)
        elif (_same(first, second) or _same(second, first)) and _can_meet(survey, first, second):
            shared[pair].append((first, second))
    told: set[Existing] = set()
    for pair, alike in ((pair, alike) for pair, alike in shared.items() if pair not in fought):
        sides = [(own, *_repetition(reactions, alike, own)) for own in (1, 0)]
        for side, repeats, wholly in sorted(sides, key=lambda own: not own[2]):
            own, other = alike[0][side], alike[0][1 - side]
            # To take out a step that serves another trigger too would do away with more than the repetition.
            alone = all(r.occasion == own.occasion for r in reactions[own.entry] if r.effect.path == own.effect.path)
            if repeats and (wholly or alone) and own.entry not in told:
                told.add(own.entry)
                when = survey.narrator(own.entry).when([own.trigger])
                text = survey.say("finding.overlap", name=own.entry.name, other=other.entry.name, when=when)
                fix = survey.pausing(own.entry) if wholly else _giving_way(survey, own)
                yield Finding("overlap", (pair[0].entity_id, pair[1].entity_id), text, *fix)
                break
