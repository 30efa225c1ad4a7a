"""The reader's network in numpy. `training/network.py` is the same in PyTorch."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open

from ..encoder.matrix import Floats, Matrix
from ..encoder.network import Tuning, gelu
from ..encoder.release import Release
from ..encoder.sentences import SentenceEncoder

WEIGHTS = Path(__file__).with_name("weights.safetensors")
_WHOLE = ("apart", "direct.link", "ahead.weight_hh_l0", "back.weight_hh_l0")
"""The matrices that are kept as floats."""


@dataclass(frozen=True, slots=True)
class Rows:
    """A state for each word, or for each run of words, and which hints it has."""

    states: Floats
    hints: Floats

    def pooled(self, runs: Sequence[tuple[int, int]]) -> Rows:
        """Return a row for each of some runs."""
        states = np.empty((len(runs), 2, self.states.shape[1]), np.float32)
        hints = np.empty((len(runs), self.hints.shape[1]), np.float32)
        for n, (first, last) in enumerate(runs):
            states[n] = self.states[first:last].mean(axis=0), self.states[first:last].max(axis=0)
            hints[n] = self.hints[first:last].max(axis=0)
        return Rows(states.reshape(len(runs), 2 * self.states.shape[1]), hints)


def _matrix(rows: Floats) -> Matrix:
    return Matrix(rows.shape, lambda block: rows[block].astype(np.float32))


def was_fitted_on(release: Release, path: Path = WEIGHTS) -> bool:
    """Return whether our weights belong to an encoder. On top of any other they would give nonsense."""
    with safe_open(path, "numpy") as file:
        return file.metadata()["encoder"] in {own.sha256 for own in release.files}


class ReadingNetwork:
    """Only read once it is made, so threads can share it."""

    def __init__(self, encoder: SentenceEncoder, path: Path = WEIGHTS) -> None:
        """Read our own weights, which were fitted on top of this encoder."""
        self._encoder = encoder
        self._matrices: dict[str, Matrix] = {}
        self._weights: dict[str, Floats] = {}
        with safe_open(path, "numpy", backend="pread") as file:
            self._hints = {hint: n for n, hint in enumerate(json.loads(file.metadata()["hints"]))}
            self._layers = int(file.metadata()["layers"])
            for name in file.offset_keys():
                tensor = file.get_tensor(name)
                if tensor.ndim == 1 or name in _WHOLE:
                    self._weights[name] = tensor.astype(np.float32)
                else:
                    self._matrices[name] = _matrix(tensor.T if name.startswith(("hints", "direct")) else tensor)
        adapted = (name.removeprefix("down.") for name in self._matrices if name.startswith("down."))
        self._adapters = {
            n.replace("/", "."): (self._matrices[f"down.{n}"], self._matrices[f"up.{n}"]) for n in adapted
        }

    def _dense(self, name: str, x: Floats) -> Floats:
        return self._matrices[f"{name}.weight"].applied_to(x) + self._weights[f"{name}.bias"]

    def _remembered(self, name: str, states: Floats) -> Floats:
        """Return the states of an LSTM."""
        inputs = self._matrices[f"{name}.weight_ih_l0"].applied_to(states)
        inputs += self._weights[f"{name}.bias_ih_l0"] + self._weights[f"{name}.bias_hh_l0"]
        recurrent = self._weights[f"{name}.weight_hh_l0"]
        found = np.zeros((len(states) + 1, recurrent.shape[1]), np.float32)
        cell = found[0]
        for n, own in enumerate(inputs):
            gates = (own + recurrent @ found[n]).reshape(4, -1)
            taken, kept, _, shown = 0.5 + 0.5 * np.tanh(0.5 * gates)
            cell = kept * cell + taken * np.tanh(gates[2])
            found[n + 1] = shown * np.tanh(cell)
        return found[1:]

    def read(self, words: Sequence[str], hints: Sequence[Sequence[str]]) -> Rows:
        """Return a row for each word."""
        pieces, firsts = self._encoder.pieces.of_words(words)
        shown = np.zeros((len(words), len(self._hints)), np.float32)
        for n, own in enumerate(hints):
            shown[n, [self._hints[hint] for hint in own if hint in self._hints]] = 1
        added = np.zeros((len(pieces), self._encoder.width), np.float32)
        added[firsts] = self._matrices["hints"].applied_to(shown)
        tuning = Tuning(self._layers, self._adapters, added)
        encoded = self._encoder.network.states(np.array([pieces]), np.ones((1, len(pieces)), np.bool_), tuning)
        states = (encoded[0] + added)[firsts]
        states -= states.mean(axis=1, keepdims=True)
        states /= np.sqrt(states.var(axis=1, keepdims=True) + 1e-5)
        around = [states, self._remembered("ahead", states), self._remembered("back", states[::-1])[::-1]]
        return Rows(np.hstack([states, gelu(self._dense("word", np.hstack(around)))]), shown)

    def logits(self, head: str, rows: Rows) -> Floats:
        """Return what one head makes of some rows. Those for roles and slots take words, and the others runs."""
        found = self._dense(f"heads.{head}", rows.states[:, self._encoder.width * (head in ("role", "slot")) :])
        direct = self._matrices.get(f"direct.{head}")
        return found + direct.applied_to(rows.hints) if direct else found

    def links(self, parts: Rows, pairs: Sequence[Sequence[int]]) -> Floats:
        """Return a logit for each pair: a clause, an action that it may govern, and the numbers of their relations."""
        numbers, each = np.array(pairs), np.tanh(self._dense("part", parts.states))
        one, other, relations = each[numbers[:, 0]], each[numbers[:, 1]], numbers[:, 2:]
        both = self._dense("pair", np.hstack([one, other, one * other])) + self._weights["apart"][relations].sum(axis=1)
        found: Floats = self._dense("heads.link", gelu(both)) + self._weights["direct.link"][relations].sum(axis=1)
        return found[:, 0]
