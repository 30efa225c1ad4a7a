"""Bounds the work of one turn. It is counted and not timed, so that a slow machine reads what a fast one does."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_STEPS = 45_000
"""A step is about the work of trying one word in one clause."""
_SPARE_STEPS = 10_000
_BEFORE_BREAKS, _BETWEEN_BREAKS = 2000, 80


class TooMuchWorkError(Exception):
    """A turn has more ways to be read than can be tried."""


class Effort:
    """The steps that are left. There is no end to them but within `bounded`."""

    def __init__(self) -> None:
        """Start with no bound."""
        self._left: float = math.inf
        self._spare: float = _SPARE_STEPS
        self._until_break = _BEFORE_BREAKS

    def spend(self, steps: int) -> None:
        """Count some work, and raise if that was more than is left."""
        self._left -= steps
        self._until_break -= steps
        if self._until_break < 0:
            self._until_break = _BETWEEN_BREAKS
            time.sleep(0)  # lets the event loop have the interpreter now, where it would wait 5 ms each time
        if self._left < 0:
            raise TooMuchWorkError

    @contextmanager
    def bounded(self) -> Iterator[None]:
        """Count the work of one turn."""
        self._left, self._spare = _MOST_STEPS, _SPARE_STEPS
        try:
            yield
        finally:
            self._left = math.inf

    @contextmanager
    def spare(self) -> Iterator[None]:
        """Count work that the turn can do without against an allowance of its own."""
        left, self._left = self._left, self._spare
        try:
            yield
        finally:
            self._left, self._spare = left, self._left
