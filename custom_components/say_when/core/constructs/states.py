"""How things stand, as a trigger or a condition."""

from dataclasses import replace

from ..grounding.pools import option_meaning
from ..grounding.quantities import in_unit
from ..grounding.scope import Scope
from ..grounding.statuses import has_statuses, status_said, warning_state
from ..grounding.targets import things_of
from ..model.home import Thing
from ..model.kinds import kinds
from ..model.meaning import Leaf
from ..model.plan import AnyOf, At, ByHand, Counted, Exceeds, Fact, Ids, Is, Level, Window, negate
from ..model.reports import option_named, words_in
from ..model.values import VAGUE, Amount
from .construct import HELD, NEGATED, THING, WHEN_OR_IF, Construct, Field, Sense, declare, flag
from .presses import press_of

_IDLE_WATTS = Amount(10, "W")
_IDLE_SECONDS = 180
_RESTING = ("close", "off", "lock", "clear", "stop", "finish", "disarm")
_STOPPED = ("finish", "idle", "off", "stop", "pause", "error", "offline")


def sense_of(facts: list[Fact], moment: bool) -> Sense:
    """Return the sense in which any of some facts sets things off, or satisfies a check."""
    triggers = tuple(
        At(f.start) if isinstance(f, Window) else f for f in facts if isinstance(f, Is | Level | Exceeds | Window)
    )
    return Sense(triggers, facts[0] if len(facts) == 1 else AnyOf(tuple(facts)) if facts else None, moment)


def held_for(scope: Scope, leaf: Leaf, things: Ids) -> int:
    """Return how long a state must have lasted, noting it if that was left vague."""
    if leaf.duration == VAGUE or (leaf.duration is None and "left" in leaf.flags):
        scope.count("plan_gap", leaf)
        scope.note("critical", "how_long_state", "duration", leaf, "duration", words=leaf.said, about=things)
    return max(leaf.duration or 0, 0)


def _status(scope: Scope, leaf: Leaf, thing: Thing) -> Is | None:
    """Read "done" or "running" from a sensor's own options."""
    meanings = {option: option_meaning(scope.index, option) for option in thing.options}
    stopped = tuple(option for option, meaning in meanings.items() if meaning in _STOPPED)
    own = tuple(option for option, meaning in meanings.items() if meaning == leaf.verb)
    if leaf.verb in ("start", "run", "on"):
        working = tuple(option for option in thing.options if option not in stopped)
        return Is((thing.id,), "option", working) if working and stopped else None
    if leaf.verb in ("finish", "stop", "off"):
        finished = tuple(option for option, meaning in meanings.items() if meaning == "finish")
        # A washer is "ready" before it runs and a sauna afterwards, so that counts only if nothing says more.
        named = tuple(option for option in stopped if words_in(option) in leaf.said.casefold().split())
        own = own or finished or named or tuple(o for o in stopped if meanings[o] in ("idle", "off", "stop"))
    return Is((thing.id,), "option", own) if own else None


def _climate_state(leaf: Leaf, thing: Thing) -> str | None:
    """Tell a thermostat that is set to heat from one that is heating, if it reports the difference."""
    if leaf.option in thing.kind.states:
        return leaf.option
    verb, named = leaf.verb, {term.concept for term in leaf.ref.terms} if leaf.ref else set()
    work = "heat" if "heating" in named else "cool" if "cooling" in named else None
    if verb in ("on", "start", "run") and work and {"heat", "cool"} <= set(thing.options):
        verb = work
    if "hvac_action" in thing.can and leaf.verb != "on":
        verb = work if verb in ("start", "run") and work in thing.options else verb
        return f"{verb}_running" if verb in ("heat", "cool") else thing.kind.state_for(verb)
    return thing.kind.state_for(verb)


def state_of(scope: Scope, leaf: Leaf, thing: Thing) -> Is | Level | None:
    """Return the state of one thing that a leaf tells of, if it has such a state."""
    kind, ids, verb = thing.kind, (thing.id,), warning_state(leaf, thing) or leaf.verb
    if verb in ("offline", "online", "change"):
        return Is(ids, kind.senses.get(verb, verb))
    if kind.momentary:
        return press_of(scope, leaf, thing)
    if kind.id == "alarm" and leaf.option:
        return Is(ids, f"arm_{leaf.option}") if f"arm_{leaf.option}" in kind.states else None
    own = leaf.option and option_named(leaf.option, thing.options + thing.presets)
    if own and not (kind.id == "climate" and leaf.option in kind.states):
        return Is(ids, "option" if own in thing.options else "preset", (own,))
    if has_statuses(thing):
        said = status_said(leaf, thing)
        return (verb and _status(scope, leaf, thing)) or (Is(ids, "option", (said,)) if said else None)
    if kind.id == "sensor" and thing.device_class == "power":
        watts = in_unit(scope.home, _IDLE_WATTS, thing.unit)
        if verb in ("start", "run", "on"):
            return Level(ids, above=watts)
        scope.note("optional", "by_power", "choice", leaf, "power", about=ids)
        return Level(ids, below=watts, held=_IDLE_SECONDS)
    state = _climate_state(leaf, thing) if kind.id == "climate" else kind.state_for(verb)
    return Is(ids, state) if state else None


def _note_untold(scope: Scope, leaf: Leaf, thing: Thing, alone: bool) -> None:
    """Ask for a state that a thing does not have to be put another way, or offer those that it has."""
    if alone and has_statuses(thing):
        scope.count("plan_problem", leaf)
        scope.note(
            "critical",
            "which_status",
            "choice",
            leaf,
            "option",
            words=leaf.said,
            about=(thing.id,),
            choices=thing.options,
        )
    else:
        scope.problem("cannot_tell", leaf, about=(thing.id,))


def device_sense(scope: Scope, leaf: Leaf) -> Sense:
    """Return the state that some things must be in, or come into."""
    things = things_of(scope, leaf)
    held = held_for(scope, leaf, things)
    alike: dict[tuple[object, ...], Is | Level] = {}
    for entity_id in things:
        thing = scope.thing(entity_id)
        if (fact := state_of(scope, leaf, thing)) is None:
            _note_untold(scope, leaf, thing, alone=len(things) == 1)
            return Sense()
        if leaf.negated and not thing.kind.momentary:
            opposite = (
                thing.kind.states[fact.state].opposite
                if isinstance(fact, Is) and fact.state in thing.kind.states
                else None
            )
            fact = (
                replace(fact, state=opposite)
                if isinstance(fact, Is) and opposite and thing.kind.id not in ("player", "tv")
                else replace(fact, negated=True)
            )
        key = (thing.kind, fact if getattr(fact, "presses", 0) else replace(fact, things=()))
        alike[key] = replace(
            fact, things=(*alike[key].things, entity_id) if key in alike else (entity_id,), held=held or fact.held
        )
    facts: list[Fact] = []
    for fact in alike.values():
        quantity = leaf.ref.quantity if leaf.ref else "one"
        resting = isinstance(fact, Is) and (fact.state in _RESTING or fact.negated)
        every = quantity == "all" or (
            resting and (leaf.negated or not (quantity == "any" or (leaf.ref and leaf.ref.article)))
        )
        facts.append(
            replace(fact, every=every and len(things) > 1 and "not_all" not in leaf.flags)
            if isinstance(fact, Is)
            else fact
        )
    kinds = {scope.thing(entity_id).kind for entity_id in things}
    happens = any(kind.momentary for kind in kinds) or bool(held) or leaf.verb == "finish"
    happens |= not leaf.negated and any(kind.id == "motion" or kind.urgent for kind in kinds)
    happens |= not things and leaf.duration is not None
    sense = sense_of(facts, happens or ("moment" in leaf.flags and (not leaf.negated or "ceases" in leaf.flags)))
    if len(facts) > 1 and any(isinstance(fact, Is) and fact.every for fact in facts):
        return replace(sense, fact=negate(AnyOf(tuple(map(negate, facts)))))
    return sense


def _counted(scope: Scope, leaf: Leaf) -> Sense:
    """Return the trigger for something that has happened some times. Its `held` is the time that those may take."""
    found, times = device_sense(scope, replace(leaf, duration=None)), int(leaf.get("count"))
    within = held_for(scope, leaf, ())
    sources = [source for source in found.triggers if isinstance(source, Is)]
    if len(found.triggers) > 1 or len(sources) < len(found.triggers) or leaf.negated:
        scope.problem("not_supported", leaf)
    return Sense(tuple(Counted(source, times, within) for source in sources), moment=True)


def _by_hand(scope: Scope, leaf: Leaf) -> Sense:
    """Return a change that a person made. With no length, it counts until the thing is switched off again."""
    found = device_sense(scope, replace(leaf, duration=None, negated=False))
    if not isinstance(fact := found.fact, Is) or scope.thing(fact.things[0]).kind.momentary:
        return found
    states = scope.thing(fact.things[0]).kind.states
    if "checked" not in leaf.flags:
        return replace(found, guards=(ByHand(fact.things),))
    resting = fact.state in _RESTING or "on" not in states
    within = held_for(scope, replace(leaf, duration=leaf.duration or (VAGUE if resting else None)), fact.things)
    own = ByHand(fact.things, fact.state if fact.state != "change" else None if within else "on", within)
    return Sense((), negate(own) if leaf.negated else own)


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    if (leaf.get("count") or 0) > 1:
        return _counted(scope, leaf)
    if "by_hand" in leaf.flags:
        return _by_hand(scope, leaf)
    found = device_sense(scope, leaf)
    if not leaf.delay:
        return found
    events = [t for t in found.triggers if isinstance(t, Is) and scope.thing(t.things[0]).kind.id == "calendar"]
    if len(events) < len(found.triggers):
        scope.problem("foresee", leaf)
        return found
    return replace(found, triggers=tuple(replace(event, held=-leaf.delay) for event in events))


def _states() -> list[str]:
    found = {word for kind in kinds().values() if kind.id != "weather" for word in (*kind.states, *kind.senses)}
    return sorted(word for word in found if not word.startswith("arm_") and not word.endswith("_running"))


declare(
    Construct(
        "state",
        "A thing is in a state, or comes into it. Sensors of motion, leaks, smoke and sound: detect or clear. "
        "An appliance: start or finish. Any change at all: change. "
        "Any other yes-or-no sensor (charging, tamper, full) is on or off, with that word among the thing's words.",
        WHEN_OR_IF,
        (
            Field("is_", "word", "left out with an option", "verb", words=_states),
            THING,
            Field(
                "option",
                "text",
                "a mode or status by its name: Away, rinse, cool; with press: single, double, triple, hold or release",
                "option",
            ),
            HELD,
            NEGATED,
            Field("ahead", "duration", "this long before a calendar event", "delay"),
            Field("count", "number", "it has happened this many times; `held` is then the time within which"),
            flag("by_hand", "done by a person; as a condition, `held` is for how long that counts"),
            Field("button", "text", "only ever repeat what the draft has"),
        ),
        Leaf("state"),
        sense=_sense,
    )
)
