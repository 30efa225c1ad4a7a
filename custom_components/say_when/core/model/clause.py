"""A request cut into clauses, before anything is looked up in the home."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from .values import Amount, Timing

ALL_BUT = "all but "
"""Put before a person, among a clause's people, it means everyone else."""


@dataclass(frozen=True, slots=True)
class Term:
    """A word or fixed phrase within a mention."""

    words: tuple[str, ...]
    concept: str | None = None
    soft: bool = False
    """May go unmatched, as "room" in "the kids room"."""


@dataclass(frozen=True, slots=True)
class Ref:
    """How a request refers to things."""

    terms: tuple[Term, ...] = ()
    said: str = ""
    quantity: Literal["one", "many", "any", "all"] = "one"
    pronoun: bool = False
    place: Literal["here", "there"] | None = None
    owner: str | None = None
    without: tuple[Ref, ...] = ()
    picked: tuple[str, ...] = ()
    """Entity ids that were spelled out or chosen in an answer; they outrank the terms."""
    among: tuple[str, ...] = ()
    """What an answer narrowed it down to."""
    refused: tuple[str, ...] = ()
    """What was suggested and turned down."""
    respelled: bool = False
    article: bool = False
    """Said with "a": any of them as a trigger, but only one as a target."""

    @property
    def named(self) -> bool:
        """Return whether it says anything about which thing is meant."""
        return bool(self.picked) or any(not term.soft for term in self.terms)


type Role = Literal["state", "action", "message", "time", "wait", "option", "topic", "aside", "unknown"]


@dataclass(frozen=True, slots=True)
class Clause:
    """One frame, filled from a run of spans. Answers and corrections edit these."""

    role: Role
    id: int = 0
    said: str = ""
    joint: str | None = None
    """What ties it to the clause before: and, or, but, then, otherwise, comma, arrow or stop."""
    mark: str | None = None
    """What subordinates it: when, if, only, unless, while, until, after, before or except."""
    ref: Ref | None = None
    other: Ref | None = None
    """What it is compared with, follows, or reports."""
    verb: str | None = None
    hint: str | None = None
    """The concept that the verb implies: "mow" is said of a mower."""
    negated: bool = False
    compare: str | None = None
    measure: str | None = None
    amounts: tuple[Amount, ...] = ()
    color: str | None = None
    option: str | None = None
    """A mode, a preset, a choice of a select, or a way of pressing."""
    duration: int | None = None
    delay: int | None = None
    people: tuple[str, ...] = ()
    """Person entity ids, or me, us, someone, nobody, everyone."""
    speaker: str | None = None
    """Who "I" is, where that had to be asked."""
    tracker: str | None = None
    """What tells that someone is home, where there is a choice."""
    text: str | None = None
    timing: Timing | None = None
    flags: frozenset[str] = frozenset()
    ignored: tuple[str, ...] = ()
    """Words that were passed over as harmless; the read-back admits them."""
    leftover: str | None = None
    """Words that could change the meaning and were not understood."""

    def filled(self, slot: str, value: Any) -> Clause:
        """Return the clause with the field that an ambiguity names filled in."""
        return replace(self, **{slot: value})

    @property
    def acts(self) -> bool:
        """Return whether it belongs among the things to do."""
        return self.role in ("action", "message", "wait")
