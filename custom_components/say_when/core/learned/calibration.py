"""Turns the network's share for a meaning into how often such a meaning is right."""

import math

SLOPE, OFFSET = 0.61, -0.18
"""As `scripts/train --calibrate` prints them for the shipped weights."""
TRUST = {"en": 1.0, "de": 0.3}
"""How much its reading weighs against the rules', in each language that it has learned."""
_NEAREST_TO_SURE = 1e-4


def log_odds(share: float) -> float:
    """Return the log odds of a share."""
    share = min(max(share, _NEAREST_TO_SURE), 1 - _NEAREST_TO_SURE)
    return math.log(share / (1 - share))


def calibrated(share: float) -> float:
    """Return the probability that a meaning is right. What it leaves of 1 is another meaning, or none of them."""
    return 1 / (1 + math.exp(-SLOPE * log_odds(share) - OFFSET))
