"""What the parts of a template stand for. None of it is ever rendered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .claims import Claim
from .naming import Subject


@dataclass(frozen=True, slots=True)
class Known:
    """A value that is the same at every run."""

    value: Any


@dataclass(frozen=True, slots=True)
class Noun:
    """A value that can only be named."""

    words: str
    unit: str | None = None
    sum_of: str = ""
    """The operator, if it is a calculation."""
    among: range | None = None


@dataclass(frozen=True, slots=True)
class Entity:
    """An entity's id or state object, or with `part` its state or its attributes."""

    subject: Subject
    part: str = "object"
    before: bool = False
    """Whether it is as it was before the change that set the automation off."""


@dataclass(frozen=True, slots=True)
class Data:
    """Something within an event, a message or a result."""

    source: str
    path: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Instant:
    """A moment, moved by some seconds: now, the last midnight, or one that has to be named."""

    base: str
    offset: float = 0


NOW, MIDNIGHT = "now", "midnight"


@dataclass(frozen=True, slots=True)
class Elapsed:
    """The time from one moment to another, in units of some seconds."""

    since: Instant
    until: Instant
    unit: float = 1
    whole: bool = False
    """Whether it is rounded down."""


@dataclass(frozen=True, slots=True)
class Periodic:
    """Something that depends only on a part of the calendar, with its value at each."""

    part: str
    values: tuple[Any, ...]
    words: str


@dataclass(frozen=True, slots=True)
class Several:
    """Some entities or items, narrowed down by what is so of each."""

    words: str
    like: str = ""
    tests: tuple[Claim, ...] = ()
    shown: str = ""
    """The attribute that is taken of each."""
    counted: bool = False
    order: tuple[str, bool] | None = None
    """What it is sorted by, and whether the highest comes first."""


@dataclass(frozen=True, slots=True)
class Choice:
    """One value if something is so, and else another."""

    claim: Claim
    then: Term
    otherwise: Term


@dataclass(frozen=True, slots=True)
class OneOf:
    """One of a few values, each of which stands for something else: the id of the trigger that fired."""

    words: str
    is_among: Callable[[Sequence[Any]], Claim]


@dataclass(frozen=True, slots=True)
class Text:
    """Words with values worked in."""

    parts: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Items:
    """A list that is written out, of which not all is known."""

    items: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Holder:
    """Something whose attributes are looked up by name, such as `trigger` or a namespace."""

    look_up: Callable[[str], Term]
    present: Claim | None = None
    fields: Mapping[str, Term] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Unread:
    """A variable that could not be read. That only matters where it is used."""


type Term = (
    Known | Noun | Entity | Data | Instant | Elapsed | Periodic | Several | Choice | OneOf | Text | Items
    | Holder | Claim | Unread
)  # fmt: skip
