"""The forward pass of a BERT encoder, in numpy."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from threadpoolctl import threadpool_limits

from .matrix import Floats, Matrix
from .release import CONFIG, WEIGHTS

_WORDS = "embeddings.word_embeddings.weight"
_DENSE = ("query.weight", "key.weight", "value.weight", "dense.weight")
_UNSEEN = np.float32(-1e9)
type Adapters = Mapping[str, tuple[Matrix, Matrix]]


@dataclass(frozen=True, slots=True)
class Tuning:
    """What fits one pass to another task, while the encoder's own weights stay as they are."""

    layers: int
    adapters: Adapters
    """For a dense layer, two thin matrices whose product is added to its own."""
    added: Floats
    """What is added to each token's embedding."""


def _rows(path: Path, name: str, rows: slice) -> Floats:
    """Open the file anew each time, as the pages that have been read count as resident until it is closed."""
    with safe_open(path, "numpy") as file:
        found: Floats = file.get_slice(name)[rows]
    return found


def gelu(x: Floats) -> Floats:
    """Use the form with tanh, as numpy has no error function. Each step is in place, since x is large."""
    gate = x * x
    gate *= 0.044715
    gate += 1
    gate *= x
    gate *= math.sqrt(2 / math.pi)
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate


class Network:
    """Only read once it is made, so threads can share it."""

    def __init__(self, folder: Path) -> None:
        """Read the weights. They do not stay mapped: overwriting a mapped file would kill the process."""
        # BLAS's threads spin while they wait for each other, which makes a pass ten times slower on a busy machine.
        threadpool_limits(1, "blas")
        config = json.loads((folder / CONFIG).read_bytes())
        self.width: int = config["hidden_size"]
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        self._matrices: dict[str, Matrix] = {}
        self._weights: dict[str, Floats] = {}
        with safe_open(folder / WEIGHTS, "numpy", backend="pread") as file:
            for name in file.offset_keys():
                if name == _WORDS or (name.startswith("encoder") and name.endswith(_DENSE)):
                    read = partial(_rows, folder / WEIGHTS, name)
                    self._matrices[name] = Matrix(file.get_slice(name).get_shape(), read)
                elif not name.startswith("pooler"):
                    self._weights[name] = file.get_tensor(name)

    def _dense(self, name: str, x: Floats, adapters: Adapters) -> Floats:
        product = self._matrices[f"{name}.weight"].applied_to(x)
        product += self._weights[f"{name}.bias"]
        if name in adapters:
            down, up = adapters[name]
            product += up.applied_to(down.applied_to(x))
        return product

    def _normed(self, name: str, x: Floats) -> Floats:
        """Work in place."""
        x -= x.mean(axis=-1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=-1, keepdims=True) + self._epsilon)
        x *= self._weights[f"{name}.LayerNorm.weight"]
        x += self._weights[f"{name}.LayerNorm.bias"]
        return x

    def _attended(self, name: str, x: Floats, present: NDArray[np.bool_], adapters: Adapters) -> Floats:
        query, key, value = (
            self._dense(f"{name}.{part}", x, adapters).reshape(*present.shape, self._heads, -1).transpose(0, 2, 1, 3)
            for part in ("query", "key", "value")
        )
        scores = query @ key.transpose(0, 1, 3, 2) / math.sqrt(query.shape[-1])
        scores = np.where(present[:, None, None, :], scores, _UNSEEN)
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Floats = (shares / shares.sum(axis=-1, keepdims=True)) @ value
        return mixed.transpose(0, 2, 1, 3).reshape(x.shape)

    def states(self, tokens: NDArray[np.intp], present: NDArray[np.bool_], tuning: Tuning | None = None) -> Floats:
        """Return the last layer's state for each token of some padded texts."""
        x, adapters = self._matrices[_WORDS].rows(tokens), tuning.adapters if tuning else {}
        x += self._weights["embeddings.position_embeddings.weight"][: tokens.shape[1]]
        x += self._weights["embeddings.token_type_embeddings.weight"][0]
        # With all the tokens in one matrix, each dense layer is one multiplication.
        x = self._normed("embeddings", x.reshape(-1, self.width))
        x += tuning.added if tuning else 0
        for layer in (f"encoder.layer.{n}" for n in range(tuning.layers if tuning else self._layers)):
            attended = self._attended(f"{layer}.attention.self", x, present, adapters)
            attended = self._dense(f"{layer}.attention.output.dense", attended, adapters)
            x = self._normed(f"{layer}.attention.output", x + attended)
            inner = gelu(self._dense(f"{layer}.intermediate.dense", x, adapters))
            x = self._normed(f"{layer}.output", x + self._dense(f"{layer}.output.dense", inner, adapters))
        return x.reshape(*tokens.shape, self.width)
