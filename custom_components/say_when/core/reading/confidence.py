"""The confidence score: how complete a request is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from ..model.ambiguity import Severity
from ..model.clause import Clause
from ..model.settings import Settings

_MOST_FROM_HISTORY = 0.2
_MOST_FROM_VALIDATION = 0.2
_LEAST_SIMILARITY = 0.75
_SELF_NAMED = ("forecast", "cheapest", "sun_position", "report", "simulate_presence")
"""The constructs that say what they are about without a mention."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """Everything that the score is made from."""

    mentions: int
    words: int
    open: Sequence[Severity] = ()
    critical_answered: float = 0
    """The share of the latest round's critical questions that were answered."""
    important_answered: float = 0
    qualities: Sequence[float] = ()
    validated: int = 0
    similarity: float = 0
    success: float = 0


@dataclass(slots=True)
class Score:
    """A score, and each step that led to it."""

    value: float = 0
    breakdown: list[dict[str, str | float]] = field(default_factory=list)

    def step(self, name: str, value: float) -> None:
        """Move the score, and record that if it changed."""
        value = min(1.0, max(0.0, value))
        if value != self.value:
            self.breakdown.append({"step": name, "effect": round(value - self.value, 3), "score": round(value, 3)})
        self.value = value

    def boost(self, name: str, share: float) -> None:
        """Close a share of the gap to certainty."""
        self.step(name, self.value + (1 - self.value) * share)


def score(evidence: Evidence, settings: Settings) -> Score:
    """Apply the formula."""
    result = Score()
    result.step("base", min(0.9, 0.5 + 0.1 * evidence.mentions))
    if evidence.similarity > _LEAST_SIMILARITY:
        gain = min(_MOST_FROM_HISTORY, evidence.similarity * evidence.success * settings.history_weight)
        result.step("history", result.value + gain)
    for severity in evidence.open:
        result.step(f"open_{severity}", result.value * getattr(settings, f"{severity}_penalty"))
    result.step("length", result.value * (0.85 if evidence.words < 5 else 0.95 if evidence.words < 8 else 1))
    result.boost("critical_answered", settings.critical_weight * evidence.critical_answered)
    result.boost("important_answered", settings.important_weight * evidence.important_answered)
    quality = fmean(evidence.qualities) if evidence.qualities else 0
    result.boost("answer_quality", settings.quality_weight * (1 if quality > 0.8 else 2 / 3 if quality > 0.6 else 0))
    result.boost("validated", min(_MOST_FROM_VALIDATION, settings.validation_weight * evidence.validated))
    return result


def as_complete(evidence: Evidence, qualities: Sequence[float], settings: Settings) -> Score:
    """Score a request with nothing left to ask, each mention counting as a validated answer."""
    return score(
        Evidence(
            evidence.mentions,
            evidence.words,
            evidence.open,
            1,
            1,
            qualities,
            len(qualities),
            evidence.similarity,
            evidence.success,
        ),
        settings,
    )


def mentions_in(clauses: Sequence[Clause]) -> list[float]:
    """Return the quality of the match of each room, thing, person, time and value that is named."""
    found: list[float] = []
    for clause in clauses:
        if clause.role in ("aside", "unknown"):
            continue
        for ref in (clause.ref, clause.other):
            if ref is not None:
                count = min(2, sum(not term.soft for term in ref.terms)) or 1
                found += [0.8 if ref.respelled else 1.0] * count
        values = (clause.timing, clause.people, clause.text, clause.color, clause.option, *clause.amounts)
        extras = (
            *(value for _, value in clause.more if clause.head != "saved"),
            "at_home" in clause.flags,
            clause.head in _SELF_NAMED,
        )
        implied = clause.hint == "weather" or (clause.hint is not None and clause.ref is None)
        lengths = ((clause.duration or 0) > 0, (clause.delay or 0) > 0, implied)
        found += [1.0] * sum(map(bool, (*values, *extras, *lengths)))
    return found
