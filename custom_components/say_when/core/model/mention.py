"""How a speaker refers to things."""

from dataclasses import dataclass
from typing import Literal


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
    kind: str | None = None
    """The concept that its reader expects it to be, whatever it was called: "muggy" is about humidity."""

    @property
    def named(self) -> bool:
        """Return whether it says anything about which thing is meant."""
        return bool(self.picked) or any(not term.soft for term in self.terms)
