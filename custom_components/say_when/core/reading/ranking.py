"""Resolves each parse, merges equal plans, and gives each its probability."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from ..bridge.assembly import arranged
from ..bridge.faults import review_outcome
from ..bridge.revisions import revised
from ..constructs.automations import lowered
from ..grounding.risks import risks_of
from ..grounding.scope import Scope
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.home import Speaker
from ..model.meaning import Group
from ..model.memory import Recall
from ..model.plan import Ids, Plan
from ..model.settings import Settings
from ..parsing.parser import Parse
from ..tagging.index import Search

_CONSEQUENCES = ("cannot_undo", "endless", "contradiction", "nothing_to_restore", "two_moments", "clash")
"""Problems that may only follow from a hole elsewhere, and go when that is filled."""
_STEPS_A_CLAUSE = 15
_ORDER = {"critical": 0, "important": 1, "optional": 2}


@dataclass(frozen=True, slots=True)
class Context:
    """What a request is read against."""

    search: Search
    speaker: Speaker
    asked_at: datetime
    earlier: tuple[Clause, ...] = ()
    recall: Recall = field(default_factory=Recall)
    draft: Group | None = None
    """The meaning so far, unless it is what the bridge makes of the clauses."""


@dataclass(frozen=True, slots=True)
class Reading:
    """One meaning of a request, and what it comes to in the home."""

    clauses: tuple[Clause, ...]
    meaning: Group
    plan: Plan
    ambiguities: tuple[Ambiguity, ...]
    risky: bool
    things: Mapping[int, Ids]
    """What each clause was taken to be about, by its id."""
    features: tuple[str, ...] = ()
    probability: float = 1.0

    def open(self, *severities: str) -> list[Ambiguity]:
        """Return the ambiguities of some severities."""
        return [found for found in self.ambiguities if found.severity in severities]

    @property
    def identity(self) -> object:
        """Return what is equal between readings that mean the same."""
        return self.plan, tuple((a.wants, a.candidates) for a in self.open("critical"))

    @property
    def shape(self) -> str:
        """Return how the words were read, in a form that outlasts changes to the home."""
        return "|".join(
            f"{c.role}:{c.mark or ''}:{c.verb or ''}:{c.ref.said if c.ref else ''}:{c.said}" for c in self.clauses
        )


def in_order(ambiguities: Iterable[Ambiguity]) -> tuple[Ambiguity, ...]:
    """Return ambiguities in the order in which they are asked about."""
    return tuple(
        sorted(
            ambiguities,
            key=lambda a: (
                _ORDER[a.severity],
                a.wants != "rephrase",
                a.wants != "entity",
                a.wants == "action",
                a.node,
            ),
        )
    )


def resolve(clauses: Sequence[Clause], context: Context) -> Reading:
    """Make a meaning of some clauses, or of the draft as they leave it, and lower that in the home as it is now."""
    context.search.effort.spend(_STEPS_A_CLAUSE * len(clauses) + len(clauses) ** 2)
    scope = Scope(context.search, context.speaker, clauses, context.asked_at, context.earlier)
    if context.draft is None:
        meaning, taken = arranged(scope, clauses)
        plan = lowered(scope, meaning)
        review_outcome(scope, taken)
    else:
        meaning = revised(context.draft, clauses)
        plan = lowered(scope, meaning)
    ambiguities = in_order(scope.ambiguities.values())
    if any(a.severity == "critical" and a.code not in _CONSEQUENCES for a in ambiguities):
        ambiguities = tuple(a for a in ambiguities if a.code not in _CONSEQUENCES)
    things = {clause: ids for (clause, _), ids in scope.grounded.items()}
    features = tuple(feature for feature, _ in scope.features)
    return Reading(tuple(clauses), meaning, plan, ambiguities, bool(risks_of(scope.index, plan)), things, features)


def rank(parses: Sequence[Parse], context: Context) -> list[Reading]:
    """Return the distinct readings, the likeliest first. What their probabilities leave of 1 is "not understood"."""
    weights = context.search.index.pack.weights
    merged: dict[object, tuple[float, Reading]] = {}
    for parse in parses:
        reading = resolve(parse.clauses, context)
        score = parse.score + sum(weights[feature] for feature in reading.features)
        key = reading.identity
        if key not in merged or score > merged[key][0]:
            merged[key] = (score, replace(reading, features=parse.features + reading.features))
    if not merged:
        return []
    best = max(score for score, _ in merged.values())
    total = sum(math.exp(score - best) for score, _ in merged.values()) + math.exp(
        min(weights["not_understood"] - best, 50)
    )
    ranked = sorted(merged.values(), key=lambda entry: -entry[0])
    return [replace(reading, probability=math.exp(score - best) / total) for score, reading in ranked]


def is_doubtful(probabilities: Sequence[float], risky: bool, settings: Settings) -> bool:
    """Apply the probability, margin and entropy gates to a distribution that may sum to less than 1."""
    outcomes = sorted((*probabilities, max(0.0, 1 - sum(probabilities))), reverse=True)
    top = probabilities[0] if probabilities else 0.0
    margin = top - (outcomes[1] if len(outcomes) > 1 and top == outcomes[0] else outcomes[0])
    entropy = -sum(p * math.log2(p) for p in outcomes if p > 0)
    if risky:
        return (
            top < settings.risky_min_probability
            or margin < settings.risky_min_margin
            or entropy > settings.risky_max_entropy
        )
    return top < settings.min_probability or margin < settings.min_margin or entropy > settings.max_entropy
