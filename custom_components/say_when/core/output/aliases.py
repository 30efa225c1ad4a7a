"""Names for automations: short, whole, and unlike the others."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import count

from ..model.plan import (
    Branch,
    Do,
    Flash,
    Is,
    Level,
    Plan,
    Remember,
    Repeat,
    Rooms,
    Rule,
    Step,
    Tapped,
    Tell,
    Wait,
    WaitFor,
    walk,
)
from .words import Wording

_SHORT = 60
_CUT_AT = 100
"""Where the first release cut an alias off."""


def _first_step(rule: Rule) -> Step:
    steps = [step for step in walk(rule.steps) if not isinstance(step, Branch | Repeat)]
    acts = (step for step in steps if not isinstance(step, Remember | Wait | WaitFor))
    first = next(acts, next(iter(steps), Remember(())))
    # A level that a fade only starts from says little.
    fades = (own for own in acts if isinstance(own, Do) and "transition" in dict(own.settings))
    return next((own for own in fades if isinstance(first, Do) and own.things == first.things), first)


def _what(wording: Wording, step: Step, most: int) -> str:
    if isinstance(step, Do) and step.place:
        return wording.do(step, wording.placed(step))
    if isinstance(step, Do) and step.command in ("next", "previous", "shuffle") and len(step.things) > most:
        domain = step.things[0].partition(".")[0]
        return wording.do(step, wording.pack.entry(f"report.sorts.{domain}"))
    if isinstance(step, Do | Flash) and len(step.things) > most:
        return wording.steps([replace(step, things=step.things[:1])]) + wording.pack.say("step.and_more")
    return wording.steps([step])


def _joined(wording: Wording, what: str, when: str) -> str:
    return wording.sentence(wording.pack.say("when.title", steps=what, when=when)).removesuffix(".")


def _shortenings(wording: Wording, rule: Rule) -> Iterator[str]:
    """Yield names for a rule, each of which leaves out more than the one before."""
    wording, step, source = wording.terse(), _first_step(rule), rule.triggers[0]
    if isinstance(step, Tell):
        told = (own for own in walk(rule.steps) if isinstance(own, Tell) and replace(own, to=step.to) == step)
        step = replace(step, to=tuple(dict.fromkeys(to for own in told for to in own.to)))
        step = Tell(step.to, step.spoken, step.text, step.reports, listing=step.listing, outlook=step.outlook)
    asked = next(
        (
            own.then[0]
            for own in rule.steps
            if isinstance(own, Branch) and own.facts == (Tapped(wording.pack.say("labels.yes")),)
        ),
        None,
    )
    if asked:
        yield _joined(
            wording, wording.pack.say("step.offer", step=_what(wording, asked, 1)), wording.triggers([source])
        )
        return
    yield _joined(wording, _what(wording, step, 2), wording.triggers(rule.triggers[:2]))
    when = wording.triggers([source])
    if isinstance(source, Is | Level) and len(source.things) > 1:
        several = wording.pack.say("name.or_another", name=wording.name(source.things[0]))
        when = wording.pack.say("when.fact", fact=wording.fact(source, True, several))
    yield _joined(wording, _what(wording, step, 1), when)
    if isinstance(step, Tell):
        yield _joined(wording, wording.steps([Tell(step.to, step.spoken, listing=step.listing)]), when)
    elif isinstance(step, Do) and (
        own := [s for s in step.settings if isinstance(s[1], str | Rooms) or s[0] == "duration"]
    ):
        yield _joined(wording, wording.do(Do(step.things[:1], None, tuple(own[:1]))), when)
    elif isinstance(step, Do) and step.settings and "transition" not in dict(step.settings):
        name = wording.names(step.things[:1])
        yield _joined(wording, wording.pack.say("step.adjust", name=name), when)


def _names(wording: Wording, plan: Plan) -> Iterator[str]:
    """Yield the best name, and then ways to tell it from a namesake."""
    rule = plan.rules[0]
    each = list(_shortenings(wording, rule))
    yield (best := next((own for own in each if len(own) <= _SHORT), min(each, key=len)))
    terse = wording.terse()
    details = [*terse.times(rule.conditions)[:1], *(terse.fact(fact) for fact in rule.conditions[:1])]
    yield from (f"{best} ({detail})" for detail in details[:1] if len(detail) < _SHORT // 2)
    yield from (f"{best} ({number})" for number in count(2))


def alias_for(wording: Wording, plan: Plan, taken: Container[str] = ()) -> str:
    """Return a name for a plan that no other automation has."""
    return next(name for name in _names(wording, plan) if name not in taken)


def is_given_here(alias: str, wording: Wording, plan: Plan) -> bool:
    """Return whether an alias was written for a plan, by this or an earlier release, and not chosen by a person."""
    if not plan.rules or not (rule := plan.rules[0]).triggers:
        return False
    step = _first_step(rule)
    first = _what(wording, replace(step, place=None) if isinstance(step, Do) else step, 2)
    long = _joined(wording, first, wording.triggers(rule.triggers[:2]))
    earlier = long if len(long) <= _CUT_AT else long[: _CUT_AT - 1].rsplit(" ", 1)[0] + "…"
    stems = (alias, alias.rpartition(" (")[0]) if alias.endswith(")") else (alias,)
    return alias == earlier or not set(stems).isdisjoint(_shortenings(wording, rule))
