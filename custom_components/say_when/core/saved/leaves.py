"""Finds the leaf that says a trigger, a fact or a step of a plan."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..constructs.canonical import canonical
from ..constructs.construct import CONSTRUCTS
from ..constructs.lowering import checks, lay_out, sense
from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import (
    At,
    By,
    Do,
    Every,
    Exceeds,
    Flash,
    Ids,
    Is,
    Level,
    Located,
    MonthDays,
    Phrase,
    Rested,
    Rooms,
    Rule,
    Season,
    Startup,
    Tell,
    Wait,
    Weekdays,
    Window,
)
from ..model.reports import press_style
from ..model.values import Amount, Timing
from ..output.facts import HOME
from ..output.triggers import trigger
from ..output.words import Wording
from ..reading.ranking import Context


def _leaf(head: str, **slots: Any) -> Leaf:
    blank = CONSTRUCTS[head].leaf
    assert blank is not None
    return replace(blank, head=head, **slots)


def _ref(wording: Wording, things: Ids, every: bool = True) -> Ref:
    names = wording.pack.listed([wording.home.things[entity_id].name for entity_id in things])
    return Ref(said=names, picked=things, quantity="one" if len(things) == 1 else "all" if every else "any")


def _states(wording: Wording, fact: Is) -> Iterator[Leaf]:
    ref = _ref(wording, fact.things, fact.every)
    leaf = _leaf("state", ref=ref, negated=fact.negated, duration=fact.held or None)
    verb, _, mode = fact.state.partition("_")
    if fact.options:
        leaf = replace(leaf, verb="press" if verb == "press" else None)
        yield from (replace(leaf, option=option) for option in (press_style(fact.options[0]), fact.options[0]))
    else:
        yield from (replace(leaf, verb=verb, option=option) for option in (None, mode))


def _level(wording: Wording, fact: Level) -> Leaf:
    sides = ("at_least", "at_most") if fact.inclusive else ("above", "below")
    given = [(side, value) for side, value in zip(sides, (fact.above, fact.below), strict=True) if value is not None]
    readings = wording.home.things[fact.things[0]].kind.readings
    return _leaf(
        "level",
        ref=_ref(wording, fact.things, every=False),
        compare=given[0][0] if len(given) == 1 else "between",
        measure=next((measure for measure, attribute in readings.items() if attribute == fact.attribute), None),
        amounts=tuple(Amount(value) for _, value in given),
        duration=fact.held or None,
    )


def _presence(wording: Wording, fact: Located) -> Leaf:
    return _leaf(
        "presence",
        people=fact.people,
        ref=None if fact.zone == HOME else _ref(wording, (fact.zone,)),
        verb="leave" if fact.negated else None,
        duration=fact.held or None,
        flags=frozenset({"both"} if fact.every else ()),
    )


def _command(wording: Wording, step: Do) -> Iterator[Leaf]:
    leaf, kind = _leaf("do", ref=_ref(wording, step.things)), wording.home.things[step.things[0]].kind
    for name, value in step.settings:
        if isinstance(value, Rooms) or name == "duration":
            return
        if isinstance(value, By):
            moved = replace(leaf, verb="up" if value.amount > 0 else "down", measure=name)
            yield replace(moved, amounts=(Amount(abs(value.amount), kind.settings[name].unit),)).flagged("by")
            return
        if name in ("media", "source"):
            leaf = leaf.filled("media", value)
        elif isinstance(value, tuple):
            leaf = replace(leaf, color=next((own for own, rgb in wording.home.colors.items() if rgb == value), None))
        elif isinstance(value, str):
            leaf = replace(leaf, option=value)
        elif name == "transition":
            leaf = replace(leaf, duration=round(value)).flagged("gradual")
        else:
            leaf = replace(leaf, amounts=(*leaf.amounts, Amount(value, kind.settings[name].unit or None)))
    verb, _, mode = (step.command or "").partition("_")
    leaf = replace(leaf, verb=verb or None, option=leaf.option or mode or None)
    yield leaf
    yield from (replace(leaf, measure=name) for name, _ in step.settings)


def _timed(part: object) -> Iterator[Leaf]:
    match part:
        case At(point):
            yield _leaf("at", timing=Timing("at", point))
        case Window(start, end):
            yield _leaf("between", timing=Timing("window", start, end))
        case Weekdays(days):
            yield _leaf("weekdays", timing=Timing("days", days=days))
        case MonthDays(days):
            yield _leaf("month_days", timing=Timing("monthdays", days=days))
        case Season(spans):
            yield _leaf("season", timing=Timing("season", spans=spans))
        case Every(seconds):
            yield _leaf("every", timing=Timing("every", count=seconds))
        case Rested(seconds):
            yield _leaf("at_most", duration=seconds)
        case Wait(seconds, spread):
            yield _leaf("wait", duration=seconds or None).filled("up_to", seconds + spread if spread else None)


def _candidates(wording: Wording, part: object) -> Iterator[Leaf]:
    match part:
        case Is():
            yield from _states(wording, part)
        case Level():
            yield _level(wording, part)
        case Exceeds(higher, lower, margin, negated, held):
            leaf = _leaf("level", ref=_ref(wording, (higher,)), other=_ref(wording, (lower,)), compare="above")
            yield replace(leaf, amounts=(Amount(margin),) if margin else (), negated=negated, duration=held or None)
        case Located():
            yield _presence(wording, part)
        case Startup():
            yield _leaf("startup")
        case Phrase(text):
            yield _leaf("phrase", text=text)
        case Do():
            yield from _command(wording, part)
        case Flash(things):
            yield _leaf("flash", ref=_ref(wording, things)).flagged("brief")
        case Tell(to, True, text):
            yield _leaf("announce", ref=_ref(wording, to), text=text)
        case Tell(to, False, text):
            # It has its buttons from what follows it, and is as urgent as it was saved.
            flags = {"urgent" if part.urgent else "calm", *(["clears"] if part.tagged else [])}
            leaf = _leaf("notify", people=to, text=text, flags=frozenset(flags)).filled("title", part.title)
            yield leaf.filled("picture", _ref(wording, (part.picture,)) if part.picture else None)
        case _:
            yield from _timed(part)


def _says(leaf: Leaf, part: Any, section: str, context: Context) -> bool:
    """Return whether a leaf lowers to a part and to nothing else, with nothing to ask or to assume."""
    scope = Scope(context.search, context.speaker, [leaf], context.asked_at)
    if section == "triggers":
        found, wanted = Rule(sense(scope, leaf).triggers, (), ()), Rule((part,), (), ())
        # What needs a condition beside it is not the same as a trigger that is saved without one.
        if any(trigger(scope.home, source)[1] for source in found.triggers):
            return False
    elif section == "conditions":
        found, wanted = Rule((), checks(scope, [leaf]), ()), Rule((), (part,), ())
    else:
        found, wanted = Rule((), (), lay_out(scope, [leaf])), Rule((), (), (part,))
    return not scope.ambiguities and canonical(scope.home, found) == canonical(scope.home, wanted)


def leaf_for(part: object, section: str, wording: Wording, context: Context) -> Leaf | None:
    """Return the leaf that means exactly a part, if there is one."""
    return next((leaf for leaf in _candidates(wording, part) if _says(leaf, part, section, context)), None)
