"""What has been learned in a home. This is also the stored form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

NICKNAME = "name|"
"""How the key of a habit begins if it is a name for a thing."""


@dataclass(slots=True)
class Habit:
    """An answer that someone gives to a question."""

    id: str
    owner: str
    language: str
    key: str
    """Tells the question from others."""
    words: str
    answer: str
    """In words that can be given as the answer again; empty if `things` is the answer."""
    things: list[str] = field(default_factory=list)
    about: list[str] = field(default_factory=list)
    """The things that it holds for: "too cold" differs between the nursery and the freezer."""
    count: float = 1

    @property
    def settled(self) -> bool:
        """Return whether it is assumed rather than asked."""
        return self.count > 1


@dataclass(slots=True)
class Case:
    """A past request, and what came of it."""

    id: str
    owner: str
    language: str
    asked_at: str
    request: str
    enriched_request: str
    person: str | None = None
    area: str | None = None
    meaning: dict[str, float] = field(default_factory=dict)
    success: float = 0
    summary: str | None = None
    automation: str | None = None
    shape: str = ""
    """The right reading, if that is known."""
    weight: float = 0
    """How hard retraining pulls toward that reading."""
    review: str | None = None
    """Why it awaits review."""
    reviewed: bool = False
    meant: str | None = None
    """The request in a reviewer's words."""


@dataclass(slots=True)
class Memory:
    """Everything that is kept."""

    habits: list[Habit] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    turns: list[dict[str, Any]] = field(default_factory=list)
    usage: dict[str, float] = field(default_factory=dict)
    weights: dict[str, dict[str, float]] = field(default_factory=dict)
    """For each language, how far each of the ranker's weights has moved."""
    counts: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Recall:
    """The part of a memory that may answer for one speaker."""

    habits: Sequence[Habit] = ()
    cases: Sequence[Case] = ()
    usage: Mapping[str, float] = field(default_factory=dict)
