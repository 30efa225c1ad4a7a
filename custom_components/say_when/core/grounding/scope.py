"""What the steps of resolving one reading share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from ..model.ambiguity import Ambiguity, Severity, Topic, Wants
from ..model.home import Home, Speaker, Thing
from ..model.meaning import Leaf
from ..model.plan import Fact, Ids, Rule, Trigger
from ..model.values import Point
from ..tagging.index import Index, Search


@dataclass(slots=True)
class Scope:
    """One meaning, being grounded and lowered for one speaker."""

    search: Search
    speaker: Speaker
    leaves: Sequence[Leaf]
    asked_at: datetime
    """What "in 20 minutes" and "tomorrow" count from."""
    earlier: Sequence[Leaf] = ()
    """The conversation's latest plain command, which "it" may refer to."""
    grounded: dict[tuple[int, str], Ids] = field(default_factory=dict)
    ambiguities: dict[tuple[int, str, str], Ambiguity] = field(default_factory=dict)
    referred_to: set[int] = field(default_factory=set)
    features: dict[tuple[str, int], None] = field(default_factory=dict)
    """What speaks against this reading, and the leaf that each is about."""
    once: bool | None = None
    """Whether the automation is said to run just once, or every time, if either was said."""
    times: Sequence[Leaf] = ()
    """The times of the rule that is being lowered."""
    causes: tuple[Trigger, ...] = ()
    """Its triggers."""
    guards: tuple[Fact, ...] = ()
    """What must hold when one of them fires."""
    rules: list[Rule] = field(default_factory=list)
    """The rules before it."""
    days: tuple[Point | None, list[Fact]] | None = None
    """The time of the latest rule that had days of its own, and the conditions for those."""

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

    @property
    def has_holes(self) -> bool:
        """Return whether something must be asked."""
        return any(about.severity == "critical" for about in self.ambiguities.values())

    def count(self, feature: str, leaf: Leaf | None) -> None:
        """Record something that makes this reading less likely."""
        self.features[feature, -1 if leaf is None else leaf.id] = None

    def note(
        self,
        severity: Severity,
        code: str,
        wants: Wants,
        leaf: Leaf | None,
        slot: str = "",
        *,
        words: str = "",
        about: Sequence[str] = (),
        candidates: Sequence[str] = (),
        choices: Sequence[str] = (),
        detail: str = "",
        offered: int = 0,
    ) -> None:
        """Record something that is open, or was assumed."""
        found = Ambiguity(
            code,
            _topic(wants, leaf),
            severity,
            wants,
            -1 if leaf is None else leaf.id,
            slot,
            words,
            tuple(about),
            tuple(candidates),
            tuple(choices),
            detail,
            offered=offered,
        )
        self.ambiguities.setdefault(found.key, found)

    def problem(self, code: str, leaf: Leaf, words: str = "", about: Sequence[str] = (), detail: str = "") -> None:
        """Record that a leaf cannot be used as it stands, and must be said another way or dropped."""
        self.count("plan_problem", leaf)
        self.note("critical", code, "rephrase", leaf, "clause", words=words or leaf.said, about=about, detail=detail)


def _topic(wants: Wants, leaf: Leaf | None) -> Topic:
    if wants in ("entity", "yes_no"):
        return "device"
    if wants in ("time", "duration") or (leaf is not None and leaf.role == "time"):
        return "timing"
    if wants == "trigger" or wants == "action":
        return wants
    if leaf is None or wants == "rephrase":
        return "intent"
    return "action" if leaf.acts else "condition" if "checked" in leaf.flags else "trigger"
