"""Turns a clause about how things stand into a trigger or a condition."""

from dataclasses import dataclass, replace

from ..grounding.lookup import named_area, narrow
from ..grounding.people import whereabouts
from ..grounding.pools import option_meaning, pool_of
from ..grounding.quantities import in_unit, measure_of
from ..grounding.scope import Scope
from ..grounding.targets import about_daylight, ground, things_of
from ..model.clause import Clause, Ref
from ..model.home import Thing
from ..model.plan import AnyOf, At, Exceeds, Fact, Ids, Is, Level, Phrase, Startup, Trigger, Window, negate
from ..model.reports import COUNTED_PRESS, PRESS_COUNTS, event_types_for, words_in
from ..model.values import SUNRISE, SUNSET, VAGUE, Amount

LOW_BATTERY = 20
_IDLE_WATTS = Amount(10, "W")
_IDLE_SECONDS = 180
# What raises each measure, and what lowers it.
_RAISE = {
    "temperature": {"heating", "heater", "blanket", "fireplace"},
    "humidity": {"humidifier"},
    "battery": {"ev_charger", "switch"},
    "moisture": {"sprinkler"},
    "illuminance": {"light", "lamp"},
}
_LOWER = {"temperature": {"cooling", "fan"}, "humidity": {"dehumidifier", "fan", "extractor"}}
_RESTING = ("close", "off", "lock", "clear", "stop", "finish", "disarm")
_STOPPED = ("finish", "idle", "off", "stop", "pause", "error", "offline")


@dataclass(frozen=True, slots=True)
class Sense:
    """A clause as something to wait for, and as something to check."""

    clause: Clause
    triggers: tuple[Trigger, ...] = ()
    fact: Fact | None = None
    moment: bool = False
    """Whether it is worded as happening rather than as being so."""


def sense_of(clause: Clause, facts: list[Fact], moment: bool) -> Sense:
    """Return the sense in which any of some facts sets things off, or satisfies a check."""
    triggers = tuple(
        At(f.start) if isinstance(f, Window) else f for f in facts if isinstance(f, Is | Level | Exceeds | Window)
    )
    return Sense(clause, triggers, facts[0] if len(facts) == 1 else AnyOf(tuple(facts)) if facts else None, moment)


def held_for(scope: Scope, clause: Clause, things: Ids) -> int:
    """Return how long a state must have lasted, noting it if that was left vague."""
    if clause.duration == VAGUE or (clause.duration is None and "left" in clause.flags):
        scope.features.append("plan_gap")
        scope.note("critical", "how_long_state", "duration", clause, "duration", words=clause.said, about=things)
    return max(clause.duration or 0, 0)


def _press(clause: Clause, thing: Thing) -> Is | None:
    """Return the event types for a way of pressing; none stands for any."""
    style = clause.option or "single"
    if clause.option in thing.options:
        return Is((thing.id,), "press", (clause.option,))
    offered = thing.options if thing.domain == "event" else ()
    if found := event_types_for(style, offered):
        return Is((thing.id,), "press", found if clause.option or len(offered) > 1 else ())
    if style in PRESS_COUNTS and COUNTED_PRESS in offered:
        return Is((thing.id,), "press", (COUNTED_PRESS,), presses=PRESS_COUNTS[style])
    return Is((thing.id,), "press") if clause.option is None or (style == "single" and len(offered) < 2) else None


def _status(scope: Scope, clause: Clause, thing: Thing) -> Is | None:
    """Read "done" or "running" from a sensor's own options."""
    meanings = {option: option_meaning(scope.index, option) for option in thing.options}
    stopped = tuple(option for option, meaning in meanings.items() if meaning in _STOPPED)
    own = tuple(option for option, meaning in meanings.items() if meaning == clause.verb)
    if clause.verb in ("start", "run", "on"):
        working = tuple(option for option in thing.options if option not in stopped)
        return Is((thing.id,), "option", working) if working else None
    if clause.verb in ("finish", "stop", "off"):
        finished = tuple(option for option, meaning in meanings.items() if meaning == "finish")
        # A washer is "ready" before it runs and a sauna afterwards, so that counts only if nothing says more.
        named = tuple(option for option in stopped if words_in(option) in clause.said.casefold().split())
        own = own or finished or named or tuple(o for o in stopped if meanings[o] in ("idle", "off", "stop"))
    return Is((thing.id,), "option", own) if own else None


def _climate_state(clause: Clause, thing: Thing) -> str | None:
    """Tell a thermostat that is set to heat from one that is heating, if it reports the difference."""
    if clause.option in thing.kind.states:
        return clause.option
    verb, named = clause.verb, {term.concept for term in clause.ref.terms} if clause.ref else set()
    work = "heat" if "heating" in named else "cool" if "cooling" in named else None
    if verb in ("on", "start", "run") and work and {"heat", "cool"} <= set(thing.options):
        verb = work
    if "hvac_action" in thing.can and clause.verb != "on":
        verb = work if verb in ("start", "run") and work in thing.options else verb
        return f"{verb}_running" if verb in ("heat", "cool") else thing.kind.state_for(verb)
    return thing.kind.state_for(verb)


def _state_of(scope: Scope, clause: Clause, thing: Thing) -> Is | Level | None:
    kind, ids, verb = thing.kind, (thing.id,), clause.verb
    if verb in ("offline", "online", "change"):
        return Is(ids, kind.senses.get(verb, verb))
    if kind.momentary:
        return _press(clause, thing)
    if kind.id == "alarm" and clause.option:
        return Is(ids, f"arm_{clause.option}") if f"arm_{clause.option}" in kind.states else None
    own = [o for o in thing.options + thing.presets if o.casefold() == (clause.option or "").casefold()]
    if own and not (kind.id == "climate" and clause.option in kind.states):
        return Is(ids, "option" if own[0] in thing.options else "preset", (own[0],))
    if kind.id == "sensor" and thing.options:
        return _status(scope, clause, thing)
    if kind.id == "sensor" and thing.device_class == "power":
        watts = in_unit(scope.home, _IDLE_WATTS, thing.unit)
        if verb in ("start", "run", "on"):
            return Level(ids, above=watts)
        scope.note("optional", "by_power", "choice", clause, "power", about=ids)
        return Level(ids, below=watts, held=_IDLE_SECONDS)
    state = _climate_state(clause, thing) if kind.id == "climate" else kind.state_for(verb)
    return Is(ids, state) if state else None


def _device(scope: Scope, clause: Clause) -> Sense:
    things = things_of(scope, clause)
    held = held_for(scope, clause, things)
    alike: dict[tuple[object, ...], Is | Level] = {}
    for entity_id in things:
        thing = scope.thing(entity_id)
        if (fact := _state_of(scope, clause, thing)) is None:
            scope.problem("cannot_tell", clause, about=(entity_id,))
            return Sense(clause)
        if clause.negated and not thing.kind.momentary:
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
        quantity = clause.ref.quantity if clause.ref else "one"
        resting = isinstance(fact, Is) and (fact.state in _RESTING or fact.negated)
        every = quantity == "all" or (
            resting and (clause.negated or not (quantity == "any" or (clause.ref and clause.ref.article)))
        )
        facts.append(
            replace(fact, every=every and len(things) > 1 and "not_all" not in clause.flags)
            if isinstance(fact, Is)
            else fact
        )
    kinds = {scope.thing(entity_id).kind for entity_id in things}
    happens = any(kind.momentary for kind in kinds) or bool(held) or clause.verb == "finish"
    happens |= not clause.negated and any(kind.id == "motion" or kind.urgent for kind in kinds)
    happens |= not things and clause.duration is not None
    sense = sense_of(
        clause, facts, happens or ("moment" in clause.flags and (not clause.negated or "ceases" in clause.flags))
    )
    if len(facts) > 1 and any(isinstance(fact, Is) and fact.every for fact in facts):
        return replace(sense, fact=negate(AnyOf(tuple(map(negate, facts)))))
    return sense


def _darkness(scope: Scope, clause: Clause) -> Sense:
    dark = (clause.compare == "below") != clause.negated
    scope.note("optional", "dark" if dark else "daylight", "choice", clause, "dark")
    return sense_of(clause, [Window(SUNSET, SUNRISE) if dark else Window(SUNRISE, SUNSET)], "moment" in clause.flags)


def _direction(scope: Scope, clause: Clause, measure: str | None) -> str:
    """Return from which side a value is reached, by what is then done."""
    first = next((c for c in scope.clauses if c.compare in ("above", "below") and c.amounts), None)
    if first is not None and first.id < clause.id and not (clause.ref and clause.ref.named and clause.ref != first.ref):
        # "On above 60 and off at 50": the second value is reached on the way back.
        step = clause.amounts[0].value - first.amounts[0].value
        return "at_most" if step < 0 or (step == 0 and first.compare == "above") else "at_least"
    actions = [other for other in scope.clauses if other.role == "action"]
    action = min(actions, key=lambda other: abs(other.id - clause.id - 0.1), default=None)
    named = {term.concept for other in actions if other.ref for term in other.ref.terms} | {
        other.hint for other in actions
    }
    raises, lowers = _RAISE.get(measure or "", set()), _LOWER.get(measure or "", set())
    stops = (action is not None and action.verb in ("off", "stop", "close")) != (clause.mark == "until")
    if not named.isdisjoint(raises):
        return "at_least" if stops else "at_most"
    if not named.isdisjoint(lowers):
        return "at_most" if stops else "at_least"
    value = clause.amounts[0].value
    low = (measure in ("battery", "moisture") and value < 50) or (
        measure == "temperature" and value <= (35 if scope.home.temperature_unit == "°F" and value > 31 else 3)
    )
    return "at_most" if low else "at_least"


def _level(scope: Scope, clause: Clause) -> Sense:
    things, measure = things_of(scope, clause), measure_of(scope.index, clause)
    held, amounts = held_for(scope, clause, things), clause.amounts
    moment = "moment" in clause.flags or bool(held)
    if things and all(scope.thing(entity_id).kind.id == "low_battery" for entity_id in things):
        return sense_of(clause, [Is(things, "on", held=held)], moment)
    if not amounts and measure == "battery" and clause.compare == "below":
        amounts = (Amount(LOW_BATTERY, "%"),)
        scope.note("important", "low_battery", "number", clause, "amounts", about=things, detail=str(LOW_BATTERY))
    if not amounts:
        scope.features.append("plan_gap")
        scope.note("critical", f"how_{clause.compare}", "number", clause, "amounts", words=clause.said, about=things)
        return Sense(clause, moment=moment)
    compare = _direction(scope, clause, measure) if clause.compare == "reach" else clause.compare
    alike: dict[Level, list[str]] = {}
    for thing in map(scope.thing, things):
        attribute = thing.kind.readings.get(measure or "")
        unit = (scope.home.temperature_unit if measure == "temperature" else None) if attribute else thing.unit
        values = sorted(v for amount in amounts if (v := in_unit(scope.home, amount, unit)) is not None)
        if len(values) < len(amounts) or (unit == "%" and not 0 <= values[-1] <= 100):
            scope.features.append("plan_problem")
            scope.note(
                "critical",
                "odd_number",
                "number",
                clause,
                "amounts",
                words=clause.said,
                about=(thing.id,),
                detail=unit or "",
            )
            return Sense(clause, moment=moment)
        level = Level(
            (),
            above=None if compare in ("below", "at_most") else values[0],
            below=None if compare in ("above", "at_least") else values[-1],
            inclusive=compare not in ("above", "below"),
            attribute=attribute,
            negated=(compare == "outside") != clause.negated,
            held=held,
        )
        alike.setdefault(level, []).append(thing.id)
    return sense_of(clause, [replace(level, things=tuple(ids)) for level, ids in alike.items()], moment)


def _versus(scope: Scope, clause: Clause, other: Ref) -> Sense:
    first = things_of(scope, clause)
    second = ground(scope, clause, other, pool_of(scope.index, clause), "other")
    if len(first) != 1 or len(second) != 1:
        return Sense(clause)
    if (
        first == second
        or any(scope.thing(ids[0]).kind.readings for ids in (first, second))
        or scope.thing(first[0]).unit != scope.thing(second[0]).unit
    ):
        scope.problem("cannot_tell", clause, about=first)
        return Sense(clause)
    higher, lower = (first[0], second[0]) if clause.compare in ("above", "at_least") else (second[0], first[0])
    margin = clause.amounts[0].value if clause.amounts else 0
    fact = Exceeds(higher, lower, margin, clause.negated, held_for(scope, clause, first))
    return sense_of(clause, [fact], "moment" in clause.flags)


def _weather(scope: Scope, clause: Clause) -> Sense:
    stations = scope.visible(scope.index.of_domain("weather"))
    gauges = [
        i
        for i in scope.index.of_domain("leak", "binary")
        if clause.verb == "rain"
        and scope.index.names[i]
        and any(scope.index.pack.phrases.get((w,), {}).get("weather") == "rain" for w in scope.index.names[i][0])
    ]
    held = held_for(scope, clause, ())
    moment = "moment" in clause.flags or bool(held)
    if "not_now" in clause.flags and not held:
        scope.problem("weather_now", clause)
    if gauges and (not stations or (clause.ref and clause.ref.terms and clause.ref.terms[-1].concept == "sensor")):
        return sense_of(
            clause,
            [Is((gauges[0],), scope.thing(gauges[0]).kind.default or "on", negated=clause.negated, held=held)],
            moment,
        )
    if not stations:
        scope.problem("no_weather", clause)
        return Sense(clause)
    if clause.ref and any(not t.soft and t.concept not in ("weather", "outside") for t in clause.ref.terms):
        scope.problem("not_understood", clause)
    return sense_of(clause, [Is((stations[0],), clause.verb or "", negated=clause.negated, held=held)], moment)


def read_sense(scope: Scope, clause: Clause) -> Sense:
    """Return what a state clause means in this home."""
    if clause.verb == "startup":
        return Sense(clause, (Startup(),), moment=True)
    if clause.verb == "phrase":
        return Sense(clause, (Phrase(clause.text or ""),), moment=True)
    if clause.hint == "weather":
        return _weather(scope, clause)
    modes = (
        narrow(scope.search, clause.ref, set(scope.index.of_domain("toggle"))).things
        if clause.people and clause.ref and clause.ref.terms
        else ()
    )
    terms = clause.ref.terms if clause.ref else ()
    if (
        len(modes) == 1
        and not named_area(scope.index, terms)
        and scope.search.matching(terms).isdisjoint(scope.index.of_domain("zone"))
    ):
        return sense_of(
            clause, [Is(modes, "off" if clause.negated else "on")], "moment" in clause.flags
        )  # "we are on vacation"
    if clause.people:
        located, room = whereabouts(scope, clause)
        if room is None:
            held = held_for(scope, clause, ())
            facts = tuple(replace(fact, held=held) for fact in located)
            return Sense(clause, facts, facts[0] if facts else None, "moment" in clause.flags or bool(held))
        return _device(scope, room)
    if clause.other is not None:
        return _versus(scope, clause, clause.other)
    if not clause.compare:
        return _device(scope, clause)
    if about_daylight(scope, clause):
        return _darkness(scope, clause)
    if (
        not clause.amounts
        and clause.measure == "wind_speed"
        and not scope.index.of_nature("wind_speed") - scope.index.of_nature("weather")
    ):
        return _weather(scope, replace(clause, verb="windy", ref=None))
    return _level(scope, clause)
