"""Finds the times among some leaves."""

from collections.abc import Sequence

from ..model.meaning import Leaf
from ..model.values import Timing


def timing_of(leaf: Leaf) -> Timing:
    """Return a leaf's timing, or one of no kind that matters."""
    return leaf.timing or Timing("invalid")


def of_kind[T: Leaf](leaves: Sequence[T], *kinds: str) -> list[T]:
    """Return the time leaves of some kinds."""
    return [leaf for leaf in leaves if leaf.timing is not None and leaf.timing.kind in kinds]
