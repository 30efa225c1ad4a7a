"""The plan: the one typed form from which questions, words and YAML are all made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any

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
    """Days of every month; -1 is the last."""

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
CALENDAR = (Weekdays, Season, MonthDays, Dates)

type Fact = Lasting | Window | Weekdays | Season | MonthDays | Dates | NotYet | Rested | AnyOf | Not | Kept
type Trigger = Lasting | At | Every | Startup | Now | Phrase | Kept
type Value = float | str | tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Do:
    """Give things of one kind a command, settings, or both."""

    things: Ids
    command: str | None
    settings: tuple[tuple[str, Value], ...] = ()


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


@dataclass(frozen=True, slots=True)
class Wait:
    """Let time pass."""

    seconds: int


@dataclass(frozen=True, slots=True)
class WaitFor:
    """Wait until one of some triggers fires."""

    triggers: tuple[Trigger, ...]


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


type Step = Do | Flash | Tell | Wait | WaitFor | Remember | Restore | Branch | Repeat | Kept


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
        return Dates(fact.first + timedelta(days=1), fact.last + timedelta(days=1), fact.nights)
    if isinstance(fact, Season):
        ends = (date(2024, *last) + timedelta(days=1) for _, last in fact.spans)
        return Season(tuple((first, (end.month, end.day)) for (first, _), end in zip(fact.spans, ends, strict=True)))
    if isinstance(fact, MonthDays):
        return MonthDays(frozenset(1 if day == -1 else day + 1 for day in fact.days))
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
