"""What the steps of resolving one reading share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from ..model.ambiguity import Ambiguity, Severity, Topic, Wants
from ..model.clause import Clause
from ..model.home import Home, Speaker, Thing
from ..model.plan import Ids
from ..tagging.index import Index, Search


@dataclass(slots=True)
class Scope:
    """One list of clauses, being resolved for one speaker."""

    search: Search
    speaker: Speaker
    clauses: Sequence[Clause]
    asked_at: datetime
    """What "in 20 minutes" and "tomorrow" count from."""
    earlier: Sequence[Clause] = ()
    """The conversation's latest plain command, which "it" may refer to."""
    grounded: dict[tuple[int, str], Ids] = field(default_factory=dict)
    ambiguities: dict[tuple[int, str, str], Ambiguity] = field(default_factory=dict)
    referred_to: set[int] = field(default_factory=set)
    features: list[str] = field(default_factory=list)

    @property
    def index(self) -> Index:
        """Return the home's index."""
        return self.search.index

    @property
    def home(self) -> Home:
        """Return the home."""
        return self.search.index.home

    def thing(self, entity_id: str) -> Thing:
        """Return a thing by its id."""
        return self.home.things[entity_id]

    def visible(self, ids: Sequence[str]) -> list[str]:
        """Return those that the speaker may name."""
        allowed = self.speaker.may_name
        return [entity_id for entity_id in ids if allowed is None or allowed(self.thing(entity_id))]

    def note(
        self,
        severity: Severity,
        code: str,
        wants: Wants,
        clause: Clause | None,
        slot: str = "",
        *,
        words: str = "",
        about: Sequence[str] = (),
        candidates: Sequence[str] = (),
        choices: Sequence[str] = (),
        detail: str = "",
    ) -> None:
        """Record something that is open, or was assumed."""
        found = Ambiguity(
            code,
            _topic(wants, clause),
            severity,
            wants,
            -1 if clause is None else clause.id,
            slot,
            words,
            tuple(about),
            tuple(candidates),
            tuple(choices),
            detail,
        )
        self.ambiguities.setdefault(found.key, found)

    def problem(self, code: str, clause: Clause, words: str = "", about: Sequence[str] = (), detail: str = "") -> None:
        """Record that a clause cannot be used as it stands, and must be said another way or dropped."""
        self.features.append("plan_problem")
        self.note(
            "critical", code, "rephrase", clause, "clause", words=words or clause.said, about=about, detail=detail
        )


def _topic(wants: Wants, clause: Clause | None) -> Topic:
    if wants in ("entity", "yes_no"):
        return "device"
    if wants in ("time", "duration") or (clause is not None and clause.role == "time"):
        return "timing"
    if wants == "trigger" or wants == "action":
        return wants
    if clause is None or wants == "rephrase":
        return "intent"
    return "action" if clause.acts else "condition" if clause.mark in ("only", "unless", "while") else "trigger"
