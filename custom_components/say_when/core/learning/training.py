"""Moves the ranker's weights toward the readings that people have confirmed."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..reading.ranking import Reading

_STEPS, _RATE = 300, 0.05
_PULL = 0.3
"""How strongly each weight is drawn back to the one that is shipped."""


@dataclass(frozen=True, slots=True)
class Example:
    """A request's rival readings as counts of features, which is right, and how much that matters."""

    rivals: Sequence[Counter[str]]
    right: int
    weight: float


def example(readings: Sequence[Reading], shape: str, weight: float) -> Example | None:
    """Return what can be learned from a request, if the right reading is among those that are found."""
    right = next((n for n, reading in enumerate(readings) if reading.shape == shape), None)
    rivals = [*(Counter(reading.features) for reading in readings), Counter(["not_understood"])]
    return None if right is None else Example(rivals, right, weight)


def fit(examples: Sequence[Example], shipped: Mapping[str, float]) -> dict[str, float]:
    """Return how far to move each weight, by gradient ascent on the likelihood of the right readings."""
    moved: dict[str, float] = defaultdict(float)
    scale: dict[str, float] = {}
    for _ in range(_STEPS):
        gradient = {name: -_PULL * value for name, value in moved.items()}
        for found in examples:
            scores = [sum(n * (shipped[name] + moved[name]) for name, n in rival.items()) for rival in found.rivals]
            odds = [math.exp(score - max(scores)) for score in scores]
            for position, rival in enumerate(found.rivals):
                error = found.weight * ((position == found.right) - odds[position] / sum(odds))
                for name, count in rival.items() if abs(error) > 1e-4 else ():
                    gradient[name] = gradient.get(name, 0) + error * count
        for name, slope in gradient.items():
            scale[name] = max(scale.get(name, 1), abs(slope))
            moved[name] += _RATE * slope / scale[name]
    return {name: round(value, 2) for name, value in moved.items() if abs(value) >= 0.01}
