"""The vectors of descriptions, kept in a byte for each dimension, in memory and in one file."""

import hashlib
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from pathlib import Path

import numpy as np

from .matrix import Floats, in_steps
from .sentences import SentenceEncoder

_KEY_SIZE = 12
_LAYOUT = b"1"
"""Change this when a text's record would differ, and older files are no longer read."""
_SEAL_SIZE = hashlib.sha256().digest_size
_ROWS_AT_A_TIME = 128
SPARE = 1000
"""How many unused vectors a small home keeps, for things that are only away for a while."""


def key_of(text: str) -> bytes:
    """Return what a text's vector is kept under. The file then holds no names."""
    return hashlib.blake2b(text.encode(errors="ignore"), digest_size=_KEY_SIZE).digest()


class Vectors:
    """Any thread may add and compare at any time, with no lock to wait for. Only one may trim and save."""

    def __init__(self, encoder: SentenceEncoder, path: Path, stamp: bytes) -> None:
        """Start with what a file holds, unless it is damaged or was made by a model with another stamp."""
        self.encoder, self._path, self._stamp = encoder, path, stamp
        self._layout = np.dtype([("scale", "<f4"), ("steps", "i1", encoder.width)])
        self._records = self._read()
        self.unsaved = 0

    def __contains__(self, key: bytes) -> bool:
        """Return whether a vector has been made."""
        return key in self._records

    def _seal(self, parts: Iterable[bytes | memoryview]) -> bytes:
        seal = hashlib.sha256(_LAYOUT + self._stamp)
        for part in parts:
            seal.update(part)
        return seal.digest()

    def _read(self) -> dict[bytes, bytes]:
        try:
            data = self._path.read_bytes()
        except OSError:
            return {}
        if data[:_SEAL_SIZE] != self._seal([memoryview(data)[_SEAL_SIZE:]]):
            return {}
        size = _KEY_SIZE + self._layout.itemsize
        return {data[n : n + _KEY_SIZE]: data[n + _KEY_SIZE : n + size] for n in range(_SEAL_SIZE, len(data), size)}

    def save(self) -> None:
        """Replace the file in one step."""
        self.unsaved = 0
        parts = [part for pair in self._records.copy().items() for part in pair]
        partial = self._path.with_suffix(".part")
        with partial.open("wb") as stream:
            stream.writelines((self._seal(parts), *parts))
        partial.replace(self._path)

    def add(self, texts: Sequence[str]) -> None:
        """Make the vectors of one or more texts."""
        vectors = self.encoder.encode(texts)
        records = np.empty(len(texts), self._layout)
        records["steps"], records["scale"] = in_steps(vectors)
        self._records.update({key_of(text): record.tobytes() for text, record in zip(texts, records, strict=True)})
        self.unsaved += len(texts)

    def trim(self, used: AbstractSet[bytes]) -> None:
        """Drop the oldest unused vectors, once they outnumber both the used ones and `SPARE`."""
        unused = [key for key in self._records.copy() if key not in used]
        for key in unused[: -max(SPARE, len(used))]:
            del self._records[key]
            self.unsaved += 1

    def cosines(self, vector: Floats, keys: Sequence[bytes]) -> list[float | None]:
        """Return the cosine of a unit vector with that of each key, or None where there is none."""
        found: list[float | None] = []
        for start in range(0, len(keys), _ROWS_AT_A_TIME):
            kept = [self._records.get(key) for key in keys[start : start + _ROWS_AT_A_TIME]]
            records = np.frombuffer(b"".join(filter(None, kept)), self._layout)
            cosines = iter((records["steps"].astype(np.float32) @ vector * records["scale"]).tolist())
            found += [next(cosines) if record else None for record in kept]
        return found
