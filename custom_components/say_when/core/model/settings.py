"""The thresholds, penalties and weights that the options can change."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field's name is also its key in the integration's options."""

    threshold: float = 0.85
    max_rounds: int = 3
    relaxation: float = 0.0
    critical_penalty: float = 0.7
    important_penalty: float = 0.85
    optional_penalty: float = 0.95
    history_weight: float = 0.2
    critical_weight: float = 0.4
    important_weight: float = 0.2
    quality_weight: float = 0.15
    validation_weight: float = 0.05
    min_probability: float = 0.7
    min_margin: float = 0.5
    max_entropy: float = 1.0
    risky_min_probability: float = 0.9
    risky_min_margin: float = 0.85
    risky_max_entropy: float = 0.5
