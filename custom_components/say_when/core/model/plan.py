"""The plan: the one typed form from which questions, words and YAML are all made."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from .home import Thing
from .making import Called, Filled
from .outlook import Cheapest, Forecast
from .places import Matching, Place
from .values import DAY, WEEK, Clock, MonthDay, Point, roughly

type Ids = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Is:
    """Things are in a state of their kind, or have one of their own options."""

    things: Ids
    state: str
    options: tuple[str, ...] = ()
    negated: bool = False
    every: bool = False
    held: int = 0
    presses: int = 0
    """How many presses in a row, where the event type does not say."""


@dataclass(frozen=True, slots=True)
class Level:
    """A reading is above or below a value, between two, or with `negated` not so."""

    things: Ids
    above: float | None = None
    below: float | None = None
    inclusive: bool = False
    attribute: str | None = None
    negated: bool = False
    held: int = 0


@dataclass(frozen=True, slots=True)
class Exceeds:
    """One sensor reads more than another."""

    higher: str
    lower: str
    margin: float = 0
    negated: bool = False
    held: int = 0


@dataclass(frozen=True, slots=True)
class Located:
    """Any, or every one, of some people is in a zone, or with `negated` out of it."""

    people: Ids
    zone: str
    negated: bool = False
    every: bool = False
    held: int = 0
    first: bool = False
    """As a trigger, only the first of them to arrive counts."""


@dataclass(frozen=True, slots=True)
class Window:
    """A stretch of the day, which may cross midnight."""

    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Weekdays:
    """Some days of the week, from Monday as 0."""

    days: frozenset[int]


@dataclass(frozen=True, slots=True)
class Season:
    """Stretches of every year, both ends included."""

    spans: tuple[tuple[MonthDay, MonthDay], ...]


@dataclass(frozen=True, slots=True)
class MonthDays:
    """Days of every month; -1 is the last, and -2 the one before."""

    days: frozenset[int]


@dataclass(frozen=True, slots=True)
class Dates:
    """A stretch of the calendar that does not come again."""

    first: date
    last: date
    nights: bool = False
    """Counted from noon to noon, so that "tonight" runs past midnight."""
    not_before: datetime | None = None
    """The very moment that is meant, in UTC, where the clocks go back and show its time twice."""


@dataclass(frozen=True, slots=True)
class Recurring:
    """Every so many days or weeks, counted from a day."""

    since: date
    every: int
    unit: int = 1
    """The days that it holds for each time: 1, or 7."""


@dataclass(frozen=True, slots=True)
class ByHand:
    """Some thing was last changed by a person, as far as that can be told from an automation's doing."""

    things: Ids
    state: str | None = None
    within: int = 0


@dataclass(frozen=True, slots=True)
class Tapped:
    """A button of the notification that this run has sent is tapped, or has just been."""

    label: str


@dataclass(frozen=True, slots=True)
class NotYet:
    """Something has not happened since midnight."""

    fact: Is


@dataclass(frozen=True, slots=True)
class Rested:
    """The automation has not run for some seconds; with none given, not yet today."""

    seconds: int | None = None


@dataclass(frozen=True, slots=True)
class AnyOf:
    """At least one of several facts holds."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Not:
    """Some facts do not all hold."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class At:
    """A time of day."""

    point: Point
    spread: int = 0
    """Up to how much later, by chance. In a finished plan that is a `Wait`."""


@dataclass(frozen=True, slots=True)
class Scheduled:
    """The time that a helper or a sensor holds, moved by some seconds."""

    things: Ids
    offset: int = 0


@dataclass(frozen=True, slots=True)
class Counted:
    """Something has happened some times: within some seconds, since midnight for DAY, or at all for 0."""

    source: Is
    times: int
    within: int = 0


@dataclass(frozen=True, slots=True)
class Swing:
    """A reading has risen, or with a negative amount fallen, by so much within some seconds."""

    things: Ids
    by: float
    within: int


@dataclass(frozen=True, slots=True)
class Every:
    """A steady beat, counted from midnight."""

    seconds: int


@dataclass(frozen=True, slots=True)
class Startup:
    """Home Assistant has started."""


@dataclass(frozen=True, slots=True)
class Now:
    """The automation has just been saved."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Someone says these words to Assist."""

    text: str


@dataclass(frozen=True, slots=True)
class Kept:
    """A trigger, condition or action of an existing automation, exactly as it is written."""

    source: str
    """Its config, as JSON."""
    things: Ids = ()
    like: tuple[Any, ...] = field(default=(), compare=False)
    """What it amounts to, as far as that is understood."""
    whole: bool = field(default=False, compare=False)
    """Whether `like` leaves nothing out."""


type Lasting = Is | Level | Exceeds | Located
type Days = Weekdays | Season | MonthDays | Dates | Recurring
CALENDAR = (Weekdays, Season, MonthDays, Dates, Recurring)
UNRECORDED = (Forecast, Cheapest, Matching, ByHand, Tapped)
"""The facts that the states of a plan's things do not tell."""
type Unrecorded = Forecast | Cheapest | Matching | ByHand | Tapped
type Fact = Lasting | Window | Days | NotYet | Rested | AnyOf | Not | Unrecorded | Kept
type Gate = Counted | Swing
"""A trigger that a run has to see through. As it is read from a config, it is that run's first step."""
type Occasion = At | Every | Scheduled | Startup | Now | Phrase | Tapped
type Trigger = Lasting | Occasion | Gate | Cheapest | Called | Filled | Kept


@dataclass(frozen=True, slots=True)
class By:
    """A setting's change from what it is."""

    amount: float


@dataclass(frozen=True, slots=True)
class Rooms:
    """Areas, as a setting."""

    ids: Ids


type Value = float | str | tuple[int, int, int] | By | Rooms
ERRANDS = ("media", "source", "rooms", "item", "done", "duration")
"""The settings that say what is to be played, cleaned, listed or timed. Nothing is "set to" them."""


@dataclass(frozen=True, slots=True)
class Do:
    """Give things of one kind a command, settings, or both."""

    things: Ids
    command: str | None
    settings: tuple[tuple[str, Value], ...] = ()
    place: Place | None = field(default=None, compare=False)
    """What it is aimed at, where the things were said to be all that is there."""


@dataclass(frozen=True, slots=True)
class Govern:
    """Run another automation, or switch it on or off."""

    automation: str
    command: str
    name: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Flash:
    """Blink lights and leave them as they were."""

    things: Ids
    seconds: int | None = None
    times: int | None = None
    color: tuple[int, int, int] | None = None


@dataclass(frozen=True, slots=True)
class Tell:
    """Send words to people's phones, or speak them on players."""

    to: Ids
    spoken: bool = False
    text: str | None = None
    """The user's own words; without them the message is written from the trigger."""
    reports: Ids = ()
    """Things whose reading is given."""
    names_cause: bool = False
    listing: Matching | None = None
    outlook: str | None = None
    """The weather entity whose forecast for today is given."""
    title: str | None = None
    urgent: bool = False
    picture: str | None = None
    buttons: tuple[str, ...] = ()
    tagged: bool = False
    """Whether it can be withdrawn."""
    withdrawn: bool = False
    """Whether it is no message, and takes the tagged one away."""

    @property
    def needs_app(self) -> bool:
        """Return whether it has more than a message and a title, which only the companion app can show."""
        return bool(self.urgent or self.picture or self.buttons or self.tagged or self.withdrawn)


@dataclass(frozen=True, slots=True)
class Wait:
    """Let time pass."""

    seconds: int
    spread: int = 0
    """Up to how much longer, by chance."""


@dataclass(frozen=True, slots=True)
class WaitFor:
    """Wait until one of some triggers fires, or with a timeout at most so long."""

    triggers: tuple[Trigger, ...]
    timeout: int = 0


@dataclass(frozen=True, slots=True)
class Remember:
    """Note how things stand, for a later `Restore`."""

    things: Ids


@dataclass(frozen=True, slots=True)
class Restore:
    """Put things back as they were remembered."""

    things: Ids


@dataclass(frozen=True, slots=True)
class Branch:
    """Take some steps only if some facts hold."""

    facts: tuple[Fact, ...]
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class Repeat:
    """Take some steps again and again, while some facts hold or a number of times."""

    steps: tuple[Step, ...]
    seconds: int
    facts: tuple[Fact, ...] = ()
    times: int | None = None
    stops: tuple[Trigger, ...] = ()
    """What ends it, if it happens between two rounds."""


type Step = Do | Govern | Flash | Tell | Wait | WaitFor | Remember | Restore | Branch | Repeat | Gate | Kept


@dataclass(frozen=True, slots=True)
class Rule:
    """When any trigger fires and every condition holds, take the steps."""

    triggers: tuple[Trigger, ...]
    conditions: tuple[Fact, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    """One automation: a rule, or the halves of one."""

    rules: tuple[Rule, ...]
    once: bool = False
    """Switches itself off after its last rule has run."""
    kept: str = "{}"
    """An existing automation's mode and other keys, as JSON."""


def walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    """Yield every step, nested ones too."""
    for step in steps:
        yield step
        if isinstance(step, Branch):
            yield from walk(step.then + step.otherwise)
        elif isinstance(step, Repeat):
            yield from walk(step.steps)


def all_steps(plan: Plan) -> Iterator[Step]:
    """Yield every step of every rule."""
    for rule in plan.rules:
        yield from walk(rule.steps)


def all_triggers(plan: Plan) -> Iterator[tuple[Rule, Trigger]]:
    """Yield every trigger, with its rule."""
    return ((rule, source) for rule in plan.rules for source in rule.triggers)


def as_caption(text: str) -> str:
    """Return a button's words without any sign that could end a string or begin a template."""
    return " ".join(re.sub(r"[^\w \N{RIGHT SINGLE QUOTATION MARK}%°,.!?-]", " ", text.replace("'", "\u2019")).split())


def atoms(facts: Sequence[Fact]) -> Iterator[Fact]:
    """Yield the facts that some are made of."""
    for fact in facts:
        yield from atoms(fact.facts) if isinstance(fact, AnyOf | Not) else (fact,)


def faded(thing: Thing, step: Do) -> tuple[str, float] | None:
    """Return the setting that a fade in steps would move, and where to."""
    name = next((name for name, setting in thing.kind.settings.items() if setting.held_in), "")
    end = dict(step.settings).get(name, {"on": 100, "open": 100, "off": 0, "close": 0}.get(step.command or ""))
    able = name and thing.kind.settings[name].needs in thing.can and "transition" in thing.kind.settings
    return (
        (name, end)
        if able and isinstance(end, int | float) and (thing.kind.id == "light" or step.command not in ("on", "off"))
        else None
    )


def can_fade(thing: Thing, step: Do) -> bool:
    """Return whether a thing can take a step gradually, by itself or in many small ones."""
    return "transition" in thing.can or faded(thing, step) is not None


def stands_alone(source: Trigger) -> bool:
    """Return whether a trigger needs a rule of its own, as it is partly made of that rule's steps."""
    return isinstance(source, Counted | Swing | Cheapest)


def made_by(plan: Plan) -> Called | Filled | None:
    """Return what a plan makes, if that is no plain automation."""
    return next((source for _, source in all_triggers(plan) if isinstance(source, Called | Filled)), None)


def negate(fact: Fact) -> Fact:
    """Return the fact that holds exactly when this one does not."""
    match fact:
        case Is(held=0) | Located(held=0):
            count = len(fact.things if isinstance(fact, Is) else fact.people)
            return replace(fact, negated=not fact.negated, every=count > 1 and not fact.every)
        case Level(held=0, things=(_,)) | Exceeds(held=0):
            return replace(fact, negated=not fact.negated)
        case Window(start, end) if type(start) is type(end):
            return Window(end, start)
        case Weekdays(days):
            return Weekdays(WEEK - days)
        case Not((only,)):
            return only
    return Not((fact,))


def jointly(facts: Sequence[Fact]) -> Fact:
    """Return the fact that holds exactly when all of these do."""
    return facts[0] if len(facts) == 1 else Not((Not(tuple(facts)),))


def next_day(fact: Fact) -> Fact:
    """Return a condition on days moved one day on, for the half of a rule that comes after midnight."""
    if isinstance(fact, Weekdays):
        return Weekdays(frozenset((day + 1) % 7 for day in fact.days))
    if isinstance(fact, Dates):
        return Dates(fact.first + timedelta(days=1), fact.last + timedelta(days=fact.last < date.max), fact.nights)
    if isinstance(fact, Season):
        ends = (date(2024, *last) + timedelta(days=1) for _, last in fact.spans)
        return Season(tuple((first, (end.month, end.day)) for (first, _), end in zip(fact.spans, ends, strict=True)))
    if isinstance(fact, MonthDays):
        return MonthDays(frozenset(1 if day == -1 else day + 1 for day in fact.days))
    if isinstance(fact, Recurring):
        return replace(fact, since=fact.since + timedelta(days=1))
    return fact


def clock_at(seconds: int) -> At:
    """Return the trigger for a time of day, wrapping at midnight."""
    return At(Clock(seconds % DAY))


def deadline(plan: Plan, now: datetime) -> datetime | None:
    """Return the moment after which a dated plan would never begin."""
    first = plan.rules[0]
    dates = next((fact for fact in first.conditions if isinstance(fact, Dates) and fact.last < date.max), None)
    if dates is None:
        return None
    if dates.not_before:
        return dates.not_before
    times = [roughly(t.point) if isinstance(t, At) and isinstance(t.point, Clock) else DAY for t in first.triggers]
    return datetime.combine(dates.last, time(), now.tzinfo) + timedelta(seconds=max(times))
