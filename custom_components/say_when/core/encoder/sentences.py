"""Turns texts into vectors whose dot products are their cosines."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import numpy as np

from .matrix import Floats
from .network import Network
from .pieces import Pieces

_TOKENS_A_PASS = 128
"""Bounds the memory of a pass, which the allocator then keeps for each thread that has made one."""


class SentenceEncoder:
    """Only read once it is made, so threads can share it."""

    def __init__(self, folder: Path) -> None:
        """Read the model in a folder."""
        self.pieces, self.network = Pieces(folder), Network(folder)
        self.width = self.network.width

    def encode(self, texts: Sequence[str]) -> Floats:
        """Return a vector of unit length for each of one or more texts."""
        rows = [self.pieces.of_text(text) for text in texts]
        together = _TOKENS_A_PASS // max(map(len, rows))
        return np.concatenate([self._pooled(some) for some in batched(rows, together, strict=False)])

    def _pooled(self, rows: Sequence[list[int]]) -> Floats:
        lengths = np.array([len(row) for row in rows])
        present = np.arange(lengths.max()) < lengths[:, None]
        tokens = np.zeros(present.shape, np.intp)
        tokens[present] = np.concatenate(rows)
        vectors: Floats = (self.network.states(tokens, present) * present[:, :, None]).sum(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
