"""A matrix of weights in a byte each, which is a quarter of the memory."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
_BLOCK = 1 << 16
"""How many weights are floats at a time. The allocator keeps what each thread has once needed."""


def in_steps(rows: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Return each row in whole steps, and the size of its step."""
    scales = np.maximum(np.abs(rows).max(axis=1), np.finfo(np.float32).eps) / 127
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


class Matrix:
    """Only read once it is made."""

    def __init__(self, shape: Sequence[int], read: Callable[[slice], Floats]) -> None:
        """Read the rows, a block at a time."""
        height, width = shape
        self._steps, self._scales = np.empty((height, width), np.int8), np.empty(height, np.float32)
        rows = max(1, _BLOCK // width)
        self._blocks = [slice(start, min(start + rows, height)) for start in range(0, height, rows)]
        for block in self._blocks:
            self._steps[block], self._scales[block] = in_steps(read(block))

    def rows(self, numbers: NDArray[np.intp]) -> Floats:
        """Return the row of each number."""
        rows = self._steps[numbers].astype(np.float32)
        rows *= self._scales[numbers, None]
        return rows

    def applied_to(self, x: Floats) -> Floats:
        """Return the dot product of each row of x with each of its own."""
        # With few rows in x, BLAS is a third faster this way round.
        product = np.empty((len(self._steps), len(x)), np.float32)
        for block in self._blocks:
            np.matmul(self._steps[block].astype(np.float32), x.T, out=product[block])
        return np.multiply(product.T, self._scales, order="C")
