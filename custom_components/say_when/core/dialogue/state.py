"""Where a dialogue stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

from ..account.ledger import Account
from ..model.ambiguity import Ambiguity
from ..model.change import Change
from ..model.clause import Clause
from ..model.home import NO_ENTITY
from ..model.meaning import Group
from ..model.plan import Plan
from ..model.settings import Settings
from ..reading.confidence import Score
from ..reading.ranking import Reading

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

    def may_be_pressed(self, clauses: Sequence[Clause]) -> bool:
        """Return whether it asks which button is meant, so that pressing one answers it."""
        about = self.about
        buttons = about.slot == "button" or (
            about.slot == "ref" and any(i.startswith(("event.", NO_ENTITY)) for i in about.candidates)
        )
        return buttons and any(c.id == about.node and c.role == "state" and c.verb == "press" for c in clauses)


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
class UpkeepRequest:
    """A request about automations that are already there."""

    kind: str
    text: str
    replies: tuple[str, ...] = ()
    """The answers to its questions so far. It is worked out afresh from these at each turn."""
    targets: tuple[str, ...] = ()
    base: dict[str, Any] | None = None
    """The config that an earlier remark left, which this one goes on from."""
    things: tuple[str, ...] = ()
    """What an inquiry is about."""
    unsure: bool = False
    """Whether nothing that was said points to any of the targets."""
    chosen: str | None = None
    """The target that it has turned out to be about."""
    seen: dict[str, Any] | None = None
    """That one's config, as it was when it was made the dialogue's draft."""
    purposed: bool = False
    """Whether its purpose is plain from its words, so that no other reader need look at it."""
    instead: Dialogue | None = None
    """What a model made of the same words as a new request, should that be wanted after all."""


@dataclass(frozen=True, slots=True)
class Dialogue:
    """The state between two turns. Status `agreed` asks the caller to save, and `passed_on` to hand over."""

    request: str
    asked_at: datetime
    settings: Settings
    status: Status = "asking"
    speech: str = ""
    clauses: tuple[Clause, ...] = ()
    draft: Group | None = None
    """The meaning, once a reader has given it whole. The clauses are then only its leaves, for the parser to edit."""
    earlier: tuple[Clause, ...] = ()
    reading: Reading | None = None
    rivals: tuple[Reading, ...] = ()
    """The readings to choose between, while it is doubtful which is meant."""
    origins: tuple[Dialogue, ...] = ()
    """Where the rivals are of different readers, the dialogue that each would begin."""
    weak: bool = False
    """Whether its reading is to be put to the speaker before it is proposed, once it has no holes."""
    runner_up: Dialogue | None = None
    """The dialogue of the next best reading, should the speaker turn a weak one down."""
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
    helped: bool = False
    """Whether a language model had a part in reading it."""
    upkeep: UpkeepRequest | None = None
    change: Change | None = None
    closing: str = ""
    """The question with which the speech ends."""
    unheard: str = ""
    """The request as it may have been said, while the speaker is asked about that."""
    rival: str | None = None
    """An existing automation that the proposal could take the place of."""
    account: Account = field(default_factory=Account)
    suspended: Dialogue | None = None
    """The dialogue as it stood, while the speaker is asked whether a command was meant for it."""
    handed_over: str = ""
    """What the other agent is to answer before this goes on."""

    def noting(self, *sentences: str) -> Dialogue:
        """Return it with more said before its closing question."""
        if not sentences or not self.speech.endswith(self.closing):
            return self
        return replace(
            self, speech=" ".join([self.speech.removesuffix(self.closing).strip(), *sentences, self.closing]).strip()
        )

    @property
    def is_open(self) -> bool:
        """Return whether a reply is awaited."""
        return self.status in ("asking", "proposed")

    @property
    def is_purposed(self) -> bool:
        """Return whether it is plainly about existing automations."""
        return self.upkeep is not None and self.upkeep.purposed

    @property
    def confidence(self) -> float:
        """Return the score so far."""
        return self.score.value if self.score else 0.0

    @property
    def enriched_request(self) -> str:
        """Return the request with the answers worked in."""
        return self.request + (f" ({'; '.join(answer.words for answer in self.answers)})" if self.answers else "")
