"""Where a dialogue stands."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.plan import Plan
from ..model.settings import Settings
from ..resolve.confidence import Score
from ..resolve.ranking import Reading

type Status = Literal[
    "asking", "proposed", "agreed", "saved", "awaiting_approval", "answered", "declined", "cancelled", "passed_on"
]


@dataclass(frozen=True, slots=True)
class Option:
    """One answer that is offered."""

    label: str
    things: tuple[str, ...] = ()
    value: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """An ambiguity in words."""

    id: str
    about: Ambiguity
    text: str
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    """An answer or correction that was taken."""

    words: str
    quality: float
    key: tuple[int, str, str]


@dataclass(frozen=True, slots=True)
class Lesson:
    """A question or guess that the user has settled."""

    about: Ambiguity
    holder: int
    """The clause that holds the answer."""
    firm: bool
    """Whether once is enough to learn it."""


@dataclass(frozen=True, slots=True)
class Dialogue:
    """The state between two turns. Status `agreed` asks the caller to save, and `passed_on` to hand over."""

    request: str
    asked_at: datetime
    settings: Settings
    status: Status = "asking"
    speech: str = ""
    clauses: tuple[Clause, ...] = ()
    earlier: tuple[Clause, ...] = ()
    reading: Reading | None = None
    rivals: tuple[Reading, ...] = ()
    """The readings to choose between, while it is doubtful which is meant."""
    probability: float = 1.0
    round: int = 0
    questions: tuple[Question, ...] = ()
    assumptions: tuple[Question, ...] = ()
    answers: tuple[Answer, ...] = ()
    shares: tuple[float, float] = (0, 0)
    """The shares of the latest round's critical and important questions that were answered."""
    go_ahead: bool = False
    score: Score | None = None
    summary: str | None = None
    wants_yaml: bool = False
    stalls: int = 0
    """Replies in a row that changed nothing."""
    lessons: tuple[Lesson, ...] = ()
    found: tuple[tuple[str, Plan], ...] = ()
    """The shape and plan of each reading of the request, the likeliest first."""
    shape: str = ""
    """The reading that is being followed; empty once it has been corrected."""
    doubted: bool = False
    """Whether it had to ask what was meant, or did not understand."""

    @property
    def is_open(self) -> bool:
        """Return whether a reply is awaited."""
        return self.status in ("asking", "proposed")

    @property
    def confidence(self) -> float:
        """Return the score so far."""
        return self.score.value if self.score else 0.0

    @property
    def enriched_request(self) -> str:
        """Return the request with the answers worked in."""
        return self.request + (f" ({'; '.join(answer.words for answer in self.answers)})" if self.answers else "")
