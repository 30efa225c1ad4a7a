"""Turns texts into vectors whose dot products are their cosines."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer, Truncation

from .matrix import Floats
from .network import Network
from .release import TOKENIZER

MOST_TOKENS = 64
"""Bounds the cost of a text. Names and mentions are far shorter."""
_TOKENS_A_PASS = 128
"""Bounds the memory of a pass, which the allocator then keeps for each thread that has made one."""


class SentenceEncoder:
    """Only read once it is made, so threads can share it."""

    def __init__(self, folder: Path) -> None:
        """Read the model in a folder."""
        tokenizer = Tokenizer.from_str((folder / TOKENIZER).read_text(encoding="utf-8"))
        tokenizer.padding, tokenizer.truncation = None, Truncation(MOST_TOKENS)
        self._tokenizer, self._network = tokenizer.compile(), Network(folder)
        self.width = self._network.width

    def _tokens(self, text: str) -> list[int]:
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        return self._tokenizer.encode(text.encode(errors="ignore").decode(), encode_special_tokens=True).ids

    def encode(self, texts: Sequence[str]) -> Floats:
        """Return a vector of unit length for each of one or more texts."""
        rows = [self._tokens(text) for text in texts]
        together = _TOKENS_A_PASS // max(map(len, rows))
        return np.concatenate([self._pooled(some) for some in batched(rows, together, strict=False)])

    def _pooled(self, rows: Sequence[list[int]]) -> Floats:
        lengths = np.array([len(row) for row in rows])
        present = np.arange(lengths.max()) < lengths[:, None]
        tokens = np.zeros(present.shape, np.intp)
        tokens[present] = np.concatenate(rows)
        vectors: Floats = (self._network.states(tokens, present) * present[:, :, None]).sum(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
