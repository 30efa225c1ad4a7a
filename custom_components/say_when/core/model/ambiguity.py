"""What a request leaves open."""

from dataclasses import dataclass
from typing import Literal

type Severity = Literal["critical", "important", "optional"]
type Topic = Literal["device", "trigger", "action", "timing", "condition", "intent"]
type Wants = Literal[
    "entity", "time", "duration", "number", "color", "text",
    "trigger", "action", "choice", "yes_no", "rephrase",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Ambiguity:
    """One hole in a plan: asked about, or filled with a guess that is read back."""

    code: str
    """Names its wording in the language's replies."""
    type: Topic
    severity: Severity
    wants: Wants
    node: int = -1
    """The id of the leaf that it is about."""
    slot: str = ""
    """The slot of that leaf that an answer fills."""
    words: str = ""
    """The user's own words that it is about."""
    about: tuple[str, ...] = ()
    """Entity ids that it is about, or that were guessed."""
    candidates: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    detail: str = ""
    habit: str = ""
    """The id of the habit that answered it."""
    offered: int = 0
    """How many of the candidates are likely enough to be offered, if not all."""

    @property
    def key(self) -> tuple[int, str, str]:
        """Return what identifies it from one turn to the next."""
        return self.node, self.slot, self.wants
