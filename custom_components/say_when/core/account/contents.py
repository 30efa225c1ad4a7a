"""What a plan holds, as a flat set that words can be held against."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import accumulate
from typing import Any

from ..model.home import Home
from ..model.making import Filled
from ..model.meaning import Leaf
from ..model.outlook import Cheapest, Forecast
from ..model.places import Matching
from ..model.plan import (
    CALENDAR,
    Branch,
    By,
    Dates,
    Do,
    Every,
    Exceeds,
    Flash,
    Is,
    Kept,
    Level,
    Located,
    NotYet,
    Phrase,
    Plan,
    Repeat,
    Rested,
    Restore,
    Rooms,
    Rule,
    Tell,
    Wait,
    Weekdays,
    walk,
)
from ..model.reports import button_of
from ..model.values import Amount, Clock, Sun

type Item = tuple[str, Any]
"""A sort, and a value: thing, verb, clock, sun, length, number, color, option, day, text, or has for a construct."""
type Contents = frozenset[Item]
_CONSTRUCTS: dict[type, str] = {
    Located: "presence", Tell: "message", Rested: "limit", Restore: "restore", Repeat: "repeat", NotYet: "calendar",
} | dict.fromkeys(CALENDAR, "calendar")  # fmt: skip


def of_sort(contents: Iterable[Item], sort: str) -> set[Any]:
    """Return the values of one sort."""
    return {value for own, value in contents if own == sort}


def _each(sort: str, values: Iterable[object]) -> Iterator[Item]:
    return ((sort, value) for value in values if value is not None)


def _verbs(name: str, others: Mapping[str, str]) -> Iterator[Item]:
    return _each("verb", (name, *(verb for verb, meaning in others.items() if meaning == name)))


def _command(step: Do, home: Home) -> Iterator[Item]:
    kind = home.things[step.things[0]].kind
    yield from _verbs(step.command or kind.command_for("on") or kind.command_for("open") or "on", kind.verbs)
    if step.command and (state := kind.commands[step.command].state):
        yield from (("verb", state), ("option", step.command.removeprefix(f"{state}_")))
    for name, value in step.settings:
        yield "has", name
        yield from _each("verb", ("open", "close") if name == "position" else ())
        if isinstance(value, By | Rooms):
            continue
        if isinstance(value, tuple | str):
            yield ("color", value) if isinstance(value, tuple) else ("option", value.casefold())
        else:
            yield from (("length" if name in ("transition", "duration") else "number", value), ("has", "level"))


def _state(fact: Is, home: Home) -> Iterator[Item]:
    kind = home.things[fact.things[0]].kind
    status = kind.states.get(fact.state)
    # "Isn't closed" is kept as "is open".
    for state in filter(None, (fact.state, status.opposite if status else None)):
        yield from _verbs(state, kind.senses)
    verb, _, mode = fact.state.partition("_")
    yield from (("verb", verb), *_each("option", (*map(str.casefold, fact.options), mode or verb)))


def _own(part: object, home: Home) -> Iterator[Item]:
    """Yield what one part holds, apart from the parts within it."""
    match part:
        case Clock(seconds):
            yield "clock", seconds
        case Sun(event, offset):
            yield from (("sun", event), ("length", abs(offset)))
        case Do():
            yield from _command(part, home)
        case Is():
            yield from _state(part, home)
            buttons = map(button_of, part.options if part.state == "press" else ())
            yield from _each("number", [int(own) for own in buttons if own.isdecimal()])
        case Level(_, above, below):
            yield from _each("number", (above, below))
        case Exceeds(higher, lower, margin):
            yield from (("thing", higher), ("thing", lower), ("number", margin or None))
        case Located(people, zone):
            yield from _each("thing", (*people, zone))
        case Dates(first, last):
            yield from _each("date", (first.day, last.day))
        case Weekdays(days):
            yield from _each("day", days)
        case Rule(steps=steps):
            # "A for 5 minutes and B for 20" waits 5 and then 15.
            waits = [step.seconds for step in walk(steps) if isinstance(step, Wait)]
            yield from (("sum", total) for n in range(len(waits)) for total in accumulate(waits[n:]))
        case _:
            yield from _of_a_step(part, home)


def _of_a_step(part: object, home: Home) -> Iterator[Item]:
    match part:
        case Flash(_, seconds, times, color):
            yield from (("verb", "flash"), ("length", seconds), ("number", times), ("color", color))
        case Tell(to, _, text, reports):
            yield from (*_each("thing", (*to, *reports, part.picture, part.outlook)), ("text", text))
        case Cheapest(thing) | Forecast(thing):
            yield "thing", thing
        case Filled(_, inputs):
            yield from _each("thing", (i for _, value in inputs if isinstance(value, tuple) for i in value))
        case Phrase(text):
            yield from (("text", text), ("has", "message"))
        case Wait(seconds) | Every(seconds) | Rested(seconds):
            yield "length", seconds
        case Repeat(_, seconds, _, times):
            yield from (("length", seconds), ("number", times))
        case Branch(otherwise=(_, *_)) | Plan(rules=(_, _, *_)):
            yield "has", "alternative"
        case Kept(source, _, like):
            yield from (("source", source), *_within(like, home))


def _within(part: object, home: Home) -> Iterator[Item]:
    if isinstance(part, tuple):
        for member in part:
            yield from _within(member, home)
    elif is_dataclass(part):
        things = () if isinstance(part, Matching) else getattr(part, "things", ())
        if isinstance(part, Do | Is) and not (things and things[0] in home.things):
            return
        yield from (*_own(part, home), *_each("thing", things), ("has", _CONSTRUCTS.get(type(part))))
        yield "length", abs(getattr(part, "held", 0))
        yield from _within(tuple(getattr(part, own.name) for own in fields(part) if own.compare), home)


def values_in(leaf: Leaf) -> Iterator[Item]:
    """Yield the values of a leaf from which its part of the plan is worked out."""
    held = [leaf.duration, leaf.delay, leaf.text, *leaf.amounts, *(value for _, value in leaf.more)]
    for value in (*held, *((leaf.timing.start,) if leaf.timing else ())):
        match value:
            case Amount(number):
                yield from _each("number", (number, abs(number)))
            case int() | float():
                yield from (("length", value), ("number", value), ("number", value - 1))
            case Clock(seconds):
                yield "clock", seconds
            case Sun(event, offset):
                yield from (("sun", event), ("length", abs(offset)))
            case (Amount(number),):
                yield "number", number
            case str():
                yield "text", value


def contents_of(plan: Plan, home: Home) -> Contents:
    """Return everything that a plan holds."""
    found = {item for item in _within(plan, home) if item[1] is not None and item != ("length", 0)}
    return frozenset(found | ({("has", "once")} if plan.once else set()))
