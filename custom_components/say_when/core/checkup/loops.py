"""Automations that set each other off without end. Each change is played through, to see whether it comes to rest."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..existing.catalogue import Existing
from ..existing.configs import ids_in, kind_of, listed, seconds_in
from ..existing.effects import TOGGLES, VARIES
from ..model.plan import Fact, Is, Kept, Level, Rested, atoms
from ..narration.naming import raw_state
from .reactions import Reaction
from .survey import Finding, Survey

_SLOWEST = 60
"""A cycle with longer waits than this many seconds is meant: a pump that runs and rests."""
_ROUNDS = 6
_MOST_STEPS = 400
_FLIPPED = {"on": "off", "off": "on", "open": "closed", "closed": "open"}
_RUN = "run"


@dataclass(frozen=True, slots=True)
class _Listener:
    """A reaction, and the states of what it watches that set it off. With none, any does."""

    reaction: Reaction
    states: tuple[str, ...]


def _watched(survey: Survey, own: Reaction) -> Iterator[tuple[str, tuple[str, ...]]]:
    node, source = own.trigger, own.source
    kind = kind_of(node, "triggers")
    if kind == "event":
        yield from ((f"event {sort}", ()) for sort in listed(node.get("event_type")) if not node.get("event_data"))
    elif kind == "state" and "attribute" not in node and (seconds_in(node.get("for") or 0) or 0) <= _SLOWEST:
        to, origins = (tuple(map(raw_state, listed(node.get(key)))) for key in ("to", "from"))
        ids = source.things if isinstance(source, Is) else ids_in(node.get("entity_id"))
        yield from ((entity_id, to or tuple(_FLIPPED.get(raw, "") for raw in origins)) for entity_id in ids)
    elif isinstance(source, Is) and source.held <= _SLOWEST and not source.negated and "attribute" not in node:
        states = survey.home.things[source.things[0]].kind.states
        if source.state in states:
            yield (
                source.things[0],
                ()
                if source.state == "change"
                else survey.home.things[source.things[0]].kind.raw_states(source.state) or ("",),
            )


def _signal(own: Reaction) -> tuple[str, str | None]:
    effect = own.effect
    return (f"event {effect.outcome}", VARIES) if effect.action == "event" else (effect.thing, effect.outcome)


def _allows(survey: Survey, fact: Fact, states: Mapping[str, str]) -> bool:
    """Return whether a condition lets a round go on. One that is not understood, or counts, may be what ends it."""
    if any(
        isinstance(own, Kept | Rested) or (isinstance(own, Level) and own.things[0] in states) for own in atoms([fact])
    ):
        return False
    if not isinstance(fact, Is) or len(fact.things) > 1 or fact.things[0] not in states:
        return True
    kind = survey.home.things[fact.things[0]].kind
    wanted = fact.options or (kind.raw_states(fact.state) if fact.state in kind.states else ())
    return (states[fact.things[0]] in wanted) != fact.negated


def _played(survey: Survey, listeners: Mapping[str, Sequence[_Listener]], signal: str, state: str) -> list[Reaction]:
    """Return the reactions that come again and again once something has changed, if any do."""
    states, waiting, counts = {signal: state}, deque([(signal, state)]), Counter[Reaction]()
    for _ in range(_MOST_STEPS):
        if not waiting:
            return []
        signal, state = waiting.popleft()
        due = [
            own.reaction for own in listeners.get(signal, ()) if (state in own.states if own.states else state != _RUN)
        ]
        for own in [own for own in due if all(_allows(survey, fact, states) for fact in own.facts)]:
            thing, outcome = _signal(own)
            new = _FLIPPED.get(states.get(thing, "off"), VARIES) if outcome == TOGGLES else outcome
            if new is not None and (new in (VARIES, _RUN) or states.get(thing) != new):
                states[thing] = new
                waiting.append((thing, new))
                counts[own] += 1
                if counts[own] > _ROUNDS:
                    return [own for own, count in counts.items() if count >= _ROUNDS - 1]
    return []


def _in_cycles(listeners: dict[str, list[_Listener]]) -> dict[str, list[_Listener]]:
    """Return only the listeners that something is set off by, and that set off something."""
    while True:
        made = {_signal(own.reaction)[0] for each in listeners.values() for own in each}
        kept = {
            signal: own
            for signal, each in listeners.items()
            if signal in made and (own := [o for o in each if _signal(o.reaction)[0] in listeners])
        }
        if sum(map(len, kept.values())) == sum(map(len, listeners.values())):
            return kept
        listeners = kept


def loops(survey: Survey, reactions: Mapping[Existing, Sequence[Reaction]]) -> Iterator[Finding]:
    """Yield each set of automations that never comes to rest."""
    listeners: dict[str, list[_Listener]] = defaultdict(list)
    for entry, each in reactions.items():
        for own in (own for own in each if own.effect.waited <= _SLOWEST and own.effect.outcome):
            for signal, states in (*_watched(survey, own), (entry.entity_id, (_RUN,))):
                listeners[signal].append(_Listener(own, states))
    cycling, told = _in_cycles(listeners), set[Existing]()
    for signal, state in dict.fromkeys(
        (signal, state) for signal, each in cycling.items() for own in each for state in own.states or ("on",)
    ):
        endless = _played(survey, cycling, signal, state)
        entries = [entry for entry in reactions if any(own.entry is entry for own in endless)]
        if entries and told.isdisjoint(entries):
            told.update(entries)
            things = tuple(
                dict.fromkeys(own.effect.thing for own in endless if own.effect.thing and own.effect.outcome != _RUN)
            )
            through = survey.pack.listed([survey.narrator(entries[0]).entity(own) for own in things])
            text = survey.say(
                f"finding.loop{'_alone' * (len(entries) == 1)}",
                names=survey.names(entries),
                through=survey.words("finding.through", things=through) if through else "",
            )
            yield Finding(
                "loop", tuple(entry.entity_id for entry in entries), text, *survey.pausing(entries[-1]), things
            )
