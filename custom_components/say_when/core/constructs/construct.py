"""How a construct is declared: its name, its fields, and what it becomes in a plan."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import Fact, Rule, Trigger
from .timeline import Timeline

type Sort = Literal[
    "flag", "word", "text", "number", "thing", "people", "color", "amounts", "duration", "time", "weekdays",
    "monthdays", "dates", "rules", "triggers", "conditions", "steps", "times", "remarks",
]  # fmt: skip
PLACES = ("rules", "triggers", "conditions", "steps", "times", "remarks")
"""The sorts of field that hold nodes."""


@dataclass(frozen=True, slots=True)
class Field:
    """One named part of a construct, as the notation has it."""

    name: str
    sort: Sort
    doc: str = ""
    slot: str = ""
    """Where a leaf keeps it: a slot, "timing." and a slot of that, or "flags". With none, it is kept by its name."""
    means: Any = True
    """What the slot holds when a flag is set."""
    words: Callable[[], Iterable[str]] | tuple[str, ...] = ()
    """What a word may be."""
    required: bool = False

    @property
    def choices(self) -> tuple[str, ...]:
        """Return what a word may be."""
        return tuple(self.words()) if callable(self.words) else self.words


def flag(name: str, doc: str = "", kept_as: str = "") -> Field:
    """Return a field that is one of a leaf's flags."""
    return Field(name, "flag", doc, "flags", kept_as or name)


@dataclass(frozen=True, slots=True)
class Sense:
    """A node as something to wait for, and as something to check."""

    triggers: tuple[Trigger, ...] = ()
    fact: Fact | None = None
    moment: bool = False
    """Whether it happens, rather than being so."""
    guards: tuple[Fact, ...] = ()
    """What must hold as well when one of the triggers fires."""


@dataclass(frozen=True, slots=True)
class Situation:
    """A state of affairs, with what begins and ends it. With no facts, it is always."""

    facts: tuple[Fact, ...] = ()
    begins: tuple[Trigger, ...] = ()
    ends: tuple[Trigger, ...] = ()


@dataclass(frozen=True, slots=True)
class Construct:
    """A kind of node. One with no way to be lowered in a place is answered there as not supported yet."""

    head: str
    doc: str
    """What it means, for people and language models that write the notation."""
    stands_in: tuple[Sort, ...]
    fields: tuple[Field, ...] = ()
    leaf: Leaf | None = None
    """The leaf whose slots its fields fill. With none, it is a group."""
    sense: Callable[[Scope, Any], Sense] | None = None
    lay: Callable[[Scope, Any, Timeline], None] | None = None
    rules: Callable[[Scope, Any], list[Rule]] | None = None
    keeps: Callable[[Scope, Any, Situation], list[Rule]] | None = None
    """The rules for what goes on for as long as a situation does."""
    derives: bool = False
    """Whether the values in its plan are worked out from those that were said."""


CONSTRUCTS: dict[str, Construct] = {}
WHEN_OR_IF: tuple[Sort, ...] = ("triggers", "conditions")
THING = Field("thing", "thing", slot="ref")
NEGATED = Field("negated", "flag", slot="negated")
HELD = Field("held", "duration", "how long it has been so without a break", "duration")


def declare(*constructs: Construct) -> None:
    """Make constructs known to the notation, the prompt and the lowering."""
    CONSTRUCTS.update((construct.head, construct) for construct in constructs)
