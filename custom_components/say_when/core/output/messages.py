"""The words of a notification. The user's own stay text; otherwise they are written from the trigger."""

import re
from dataclasses import replace

from ..model.home import Thing
from ..model.outlook import Forecast, rows_for
from ..model.plan import (
    AnyOf,
    Branch,
    Counted,
    Do,
    Exceeds,
    Fact,
    Is,
    Level,
    Located,
    NotYet,
    Rule,
    Swing,
    Tapped,
    Tell,
    Trigger,
    walk,
)
from ..model.reports import status_meaning
from .facts import raw_states
from .listings import matching_names
from .triggers import is_running_down
from .words import Wording

# Stands in for a template while the words around it are made safe.
_HOLE = "\x00"
_CAUSE = "{{ trigger.to_state.name }}"
_CAUSE_ROOM = (
    "{{ ' (' ~ area_name(trigger.entity_id) ~ ')'"
    " if (area_name(trigger.entity_id) or '') not in trigger.to_state.name }}"
)
_EVENT = "{{ trigger.calendar_event.summary }}"
_CAUSE_STATE = (
    "{{ states(trigger.entity_id, with_unit=True) if trigger.to_state.state is is_number"
    " else state_translated(trigger.entity_id) }}"
)


def literal(text: str) -> str:
    """Return text that Home Assistant will not evaluate as a template."""
    return text.replace("{", "{{ '{' }}") if re.search(r"\{[{%#]", text) else text


def _filled(text: str, *templates: str) -> str:
    # Beside a template even a lone brace could open one.
    pieces = [piece.replace("{", "{{ '{' }}") if templates else literal(piece) for piece in text.split(_HOLE)]
    return "".join(piece + template for piece, template in zip(pieces, (*templates, ""), strict=True))


def _reading(entity: str, attribute: str | None = None) -> str:
    value = f"state_attr({entity}, '{attribute}')" if attribute else f"states({entity}, with_unit=True)"
    return f"{{{{ {value} }}}}"


def _in_plain_words(wording: Wording, source: Trigger) -> str | None:
    """Return the news of a trigger as a person would put it, where that is not how the trigger is said."""
    if not isinstance(source, Is | Level) or source.negated:
        return None
    say, thing = wording.pack.say, wording.home.things[source.things[0]]
    if isinstance(source, Is) and thing.kind.id == "calendar":
        key = "soon" if source.held < 0 else "begins" if source.state == "start" else "ends"
        return _filled(say(f"message.{key}", event=_HOLE, length=wording.length(abs(source.held))), _EVENT)
    if isinstance(source, Is) and source.state == "detect" and thing.kind.id == "motion" and not source.held:
        rooms = {wording.home.things[entity_id].area for entity_id in source.things}
        if len(source.things) > 1:
            return _filled(say("message.motion", name=_HOLE), _CAUSE + _CAUSE_ROOM * bool(rooms - {None}))
        room = area.names[0] if (area := wording.home.areas.get(thing.area or "")) else ""
        return literal(
            say("message.motion", name=thing.name + f" ({room})" * (room.casefold() not in thing.name.casefold()))
        )
    if len(source.things) > 1:
        return None
    if isinstance(source, Is) and source.state == "press" and thing.kind.id == "doorbell":
        return literal(say("message.rang", name=wording.name(thing.id)))
    if isinstance(source, Is) and source.state == "change" and thing.kind.id != "weather":
        return _filled(wording.sentence(say("message.now", name=wording.name(thing.id), value=_HOLE)), _value_of(thing))
    statuses = source.options if isinstance(source, Is) and source.state == "option" else ()
    done = statuses and all(status_meaning(own) == "finish" for own in statuses)
    if (
        done
        or (isinstance(source, Level) and is_running_down(wording.home, source))
        or getattr(source, "state", "") == "finish"
    ):
        return literal(
            wording.sentence(wording.agreeing(thing.id, say("message.finished", name=_appliance(wording, thing))))
        )
    return None


def _appliance(wording: Wording, thing: Thing) -> str:
    """Return the name of what a sensor tells of: the washer, for "Washer Power"."""
    *first, last = thing.name.split()
    concept = wording.pack.nouns.get((wording.pack.script.plain(last),))
    own = replace(thing, name=" ".join(first)) if first and concept in ("power", "generic") else thing
    return Wording(wording.pack, replace(wording.home, things={own.id: own}), wording.today).name(own.id)


def _value_of(thing: Thing) -> str:
    if attribute := thing.kind.readings.get("temperature"):
        return _reading(f"'{thing.id}'", attribute)
    numeric = thing.kind.id in ("sensor", "number", "counter") and not thing.options
    return _reading(f"'{thing.id}'") if numeric else f"{{{{ state_translated('{thing.id}') }}}}"


def _outlook(wording: Wording, weather: str) -> str:
    row = f"{rows_for(wording.home.things[weather].can, 'today')}_forecast['{weather}'].forecast[0]"
    sky = f"{{{{ {wording.pack.entry('message.skies')}.get({row}.condition, {row}.condition) }}}}"
    return _filled(
        wording.pack.say("message.outlook", sky=_HOLE, high=_HOLE + wording.home.temperature_unit),
        sky,
        f"{{{{ {row}.temperature }}}}",
    )


def _question(wording: Wording, rule: Rule, step: Tell) -> str | None:
    """Return what a message with a yes and a no asks."""
    agreed = (
        own.then for own in walk(rule.steps) if isinstance(own, Branch) and own.facts == (Tapped(step.buttons[0]),)
    )
    asks = step.buttons == tuple(wording.pack.say(f"labels.{own}") for own in ("yes", "no"))
    return literal(wording.pack.say("message.shall_i", steps=wording.steps(next(agreed, ())))) if asks else None


def _cause(wording: Wording, source: Trigger, shared: bool) -> str:
    """Return the news that a trigger has fired, naming whichever of its things set it off."""
    ids = source.people if isinstance(source, Located) else source.things if isinstance(source, Is | Level) else ()
    several = shared or (len(ids) > 1 and not getattr(source, "every", False) and not getattr(source, "first", False))
    if isinstance(source, Level) and not source.held:
        name = _HOLE if several else wording.names(ids)
        entity = "trigger.entity_id" if several else f"'{ids[0]}'"
        text = wording.pack.say("message.reading", name=name, value=_HOLE)
        return _filled(wording.sentence(text), *([_CAUSE] if several else []), _reading(entity, source.attribute))
    text = wording.sentence(wording.news(source, _HOLE if several and ids else None))
    return _filled(text, *[_CAUSE] * text.count(_HOLE))


def _finding(wording: Wording, fact: Fact) -> str:
    """Return the news that a condition holds, naming those of its things for which it does."""
    if (
        isinstance(fact, Is)
        and len(fact.things) > 1
        and not fact.every
        and fact.state in wording.home.things[fact.things[0]].kind.states
    ):
        states, outside = raw_states(wording.home, fact)
        which = f"{list(fact.things)} | {'reject' if outside else 'select'}('is_state', {states})"
        names = f"{{{{ {which} | map('state_attr', 'friendly_name') | join(', ') }}}}"
        return _filled(wording.sentence(wording.stating().fact(fact, name=_HOLE)), names)
    if isinstance(fact, Level) and len(fact.things) == 1:
        return _cause(wording, fact, shared=False)
    return literal(wording.sentence(wording.stating().fact(fact)))


def _automatic(wording: Wording, rule: Rule) -> str:
    news = _in_plain_words(wording, rule.triggers[0]) if len(rule.triggers) == 1 else None
    return news or as_first_worded(wording, rule)


def as_first_worded(wording: Wording, rule: Rule) -> str:
    """Return a rule's news in the words of its trigger, which is how the first release wrote all of them."""
    events = [t for t in rule.triggers if isinstance(t, Is | Level | Exceeds | Located)]
    findings = [f for f in rule.conditions if isinstance(f, Is | Level | Exceeds | Located | NotYet | AnyOf | Forecast)]
    if events and all(event in rule.conditions for event in events):
        return " ".join(_finding(wording, fact) for fact in findings)
    if len(events) == len(rule.triggers) == 1:
        moved = isinstance(events[0], Located) and [f for f in findings if not isinstance(f, Located)]
        return " ".join([_cause(wording, events[0], shared=False), *(_finding(wording, fact) for fact in moved or ())])
    if len(events) == len(rule.triggers) and not any(
        isinstance(event, Exceeds) or getattr(event, "every", False) for event in events
    ):
        text = wording.pack.say("message.reading", name=_HOLE, value=_HOLE)
        return _filled(wording.sentence(text), _CAUSE, _CAUSE_STATE)
    if findings:
        return " ".join(_finding(wording, fact) for fact in findings)
    if len(rule.triggers) == 1 and isinstance(gate := rule.triggers[0], Counted | Swing):
        stating, times = wording.stating(), getattr(gate, "times", 0)
        if isinstance(gate, Swing):
            return (
                _cause(wording, Level(gate.things), shared=False)
                + " "
                + wording.pack.say("message.rising" if gate.by > 0 else "message.falling")
            )
        return literal(wording.pack.say("message.counted", name=stating.names(gate.source.things, "or"), times=times))
    buttons = any(isinstance(step, Tell) and step.buttons for step in walk(rule.steps))
    if not buttons and (done := [step for step in walk(rule.steps) if isinstance(step, Do)]):
        return literal(wording.pack.say("message.done", steps=wording.steps(done)))
    return literal(wording.pack.say("message.fired", when=wording.triggers(rule.triggers)))


def message_for(wording: Wording, rule: Rule, step: Tell) -> str:
    """Return the message of a step, as text or as a template in which nothing of the user's is evaluated."""
    parts = []
    for entity_id in step.reports:
        text = wording.sentence(wording.pack.say("message.reading", name=wording.names((entity_id,)), value=_HOLE))
        parts.append(_filled(text, _value_of(wording.home.things[entity_id])))
    if step.listing:
        text = wording.matching(replace(step.listing, spared=(), only=()), "heading")
        parts.append(_filled(f"{text[:1].upper()}{text[1:]}: {_HOLE}", matching_names(step.listing)))
    parts += [_outlook(wording, step.outlook)] if step.outlook else []
    if step.buttons and not step.text and (question := _question(wording, rule, step)):
        events = all(isinstance(source, Is | Level) for source in rule.triggers)
        parts += [*([_automatic(wording, rule)] if events else []), question]
    elif step.names_cause or not (step.text or parts):
        parts.append(_automatic(wording, rule))
    if step.text:
        text = step.text.replace(_HOLE, "")
        parts.insert(0, text.replace("{", "{{ '{' }}") if parts else literal(text))
    return " ".join(parts)
