"""Finds the times among some leaves."""

from collections.abc import Sequence

from ..model.meaning import Leaf
from ..model.values import Timing

_HEADS = {
    "window": "between", "after": "after", "before": "before", "part": "part_of_day", "days": "weekdays", "day": "day",
    "date": "date", "season": "season", "monthdays": "month_days", "in": "from_now", "every": "every",
}  # fmt: skip


def timing_of(leaf: Leaf) -> Timing:
    """Return a leaf's timing, or one of no kind that matters."""
    return leaf.timing or Timing("invalid")


def of_kind[T: Leaf](leaves: Sequence[T], *kinds: str) -> list[T]:
    """Return the time leaves of some kinds."""
    return [leaf for leaf in leaves if leaf.timing is not None and leaf.timing.kind in kinds]


def head_for(timing: Timing) -> str:
    """Return the construct that holds a timing."""
    return _HEADS.get(timing.kind, "at")
