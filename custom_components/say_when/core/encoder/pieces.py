"""Cuts text into the pieces that the encoder knows."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer, Truncation

from .release import TOKENIZER

MOST_TOKENS = 64
"""Bounds the cost of a text. Names and mentions are far shorter."""
_MOST_IN_A_WORD = 6


class Pieces:
    """Only read once it is made, so threads can share it."""

    def __init__(self, folder: Path) -> None:
        """Read the tokenizer in a folder."""
        tokenizer = Tokenizer.from_str((folder / TOKENIZER).read_text(encoding="utf-8"))
        tokenizer.padding, tokenizer.truncation = None, Truncation(MOST_TOKENS)
        self._tokenizer = tokenizer.compile()

    def of_text(self, text: str) -> list[int]:
        """Return the pieces of a text, between those for its start and its end."""
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        return self._tokenizer.encode(text.encode(errors="ignore").decode(), encode_special_tokens=True).ids

    def of_words(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """Return the same for some words, and where each word's first piece is. Every word has one."""
        start, blank, end = self.of_text("_")
        pieces, firsts = [start], []
        for word in words:
            firsts.append(len(pieces))
            pieces += self.of_text(word)[1:-1][:_MOST_IN_A_WORD] or [blank]
        return [*pieces, end], firsts
