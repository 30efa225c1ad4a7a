"""The words of a notification. The user's own stay text; otherwise they are written from the trigger."""

import re

from ..model.plan import AnyOf, Do, Exceeds, Fact, Is, Level, Located, NotYet, Rule, Tell, Trigger, walk
from .facts import raw_states
from .words import Wording

# Stands in for a template while the words around it are made safe.
_HOLE = "\x00"
_CAUSE = "{{ trigger.to_state.name }}"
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
    events = [t for t in rule.triggers if isinstance(t, Is | Level | Exceeds | Located)]
    findings = [f for f in rule.conditions if isinstance(f, Is | Level | Exceeds | Located | NotYet | AnyOf)]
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
    if done := [step for step in walk(rule.steps) if isinstance(step, Do)]:
        return literal(wording.pack.say("message.done", steps=wording.steps(done)))
    return literal(wording.pack.say("message.fired", when=wording.triggers(rule.triggers)))


def message_for(wording: Wording, rule: Rule, step: Tell) -> str:
    """Return the message of a step, as text or as a template in which nothing of the user's is evaluated."""
    parts = []
    for entity_id in step.reports:
        text = wording.sentence(wording.pack.say("message.reading", name=wording.names((entity_id,)), value=_HOLE))
        parts.append(
            _filled(text, _reading(f"'{entity_id}'", wording.home.things[entity_id].kind.readings.get("temperature")))
        )
    if step.names_cause or not (step.text or parts):
        parts.append(_automatic(wording, rule))
    if step.text:
        text = step.text.replace(_HOLE, "")
        parts.insert(0, text.replace("{", "{{ '{' }}") if parts else literal(text))
    return " ".join(parts)
