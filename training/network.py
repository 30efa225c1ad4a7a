"""The reader's network in PyTorch. `core/learned/marker.py` is the same in numpy."""

from __future__ import annotations

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

_DENSE = (
    "attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense",
    "intermediate.dense", "output.dense",
)  # fmt: skip
_MEMORY = 192
_HIDDEN = 256
_PAIRED = 128


class Reader(nn.Module):
    """Low-rank adapters in the encoder, a recurrent layer over the words, and a head for each kind of mark."""

    def __init__(
        self, encoder: Path, sizes: dict[str, int], hints: int, relations: int, layers: int, rank: int
    ) -> None:
        """Start with adapters that change nothing."""
        super().__init__()
        self.base, self.config = (
            load_file(encoder / "model.safetensors"),
            json.loads((encoder / "config.json").read_text()),
        )
        self.layers, width = layers, self.config["hidden_size"]
        self.down, self.up = nn.ParameterDict(), nn.ParameterDict()
        for name in (f"encoder.layer.{n}.{dense}" for n in range(layers if rank else 0) for dense in _DENSE):
            rows, columns = self.base[f"{name}.weight"].shape
            self.down[name.replace(".", "/")] = torch.randn(rank, columns) / columns**0.5
            self.up[name.replace(".", "/")] = torch.zeros(rows, rank)
        self.hints = nn.Parameter(torch.randn(hints, width) / 20)
        self.ahead, self.back = (nn.LSTM(width, _MEMORY, batch_first=True) for _ in range(2))
        self.word = nn.Linear(width + 2 * _MEMORY, _HIDDEN)
        self.part = nn.Linear(pooled := 2 * (width + _HIDDEN), _PAIRED)
        self.pair, self.apart = nn.Linear(3 * _PAIRED, _PAIRED), nn.Parameter(torch.randn(relations, _PAIRED) / 4)
        inputs = {"role": _HIDDEN, "slot": _HIDDEN, "link": _PAIRED}
        self.heads = nn.ModuleDict(
            {n: nn.Linear(inputs.get(n, pooled), size) for n, size in (sizes | {"link": 1}).items()}
        )
        direct = {name: torch.zeros(hints, sizes[name]) for name in ("what", "flags", "about", "kind", "role", "slot")}
        self.direct = nn.ParameterDict(direct | {"link": torch.zeros(relations, 1)})
        nn.init.constant_(self.heads["flags"].bias, -5)

    def take(self, weights: dict[str, Tensor], their_hints: list[str], hints: dict[str, int]) -> None:
        """Go on from earlier weights."""
        shared = [(hints[hint], n) for n, hint in enumerate(their_hints) if hint in hints]
        ours, theirs = map(list, zip(*shared, strict=True))
        for name, own in self.state_dict().items():
            if name == "hints" or (name.startswith("direct") and name != "direct.link"):
                own[ours] = weights[name][theirs].float()
            else:
                own[:] = weights[name]

    def _dense(self, name: str, x: Tensor) -> Tensor:
        product, key = (
            functional.linear(x, self.base[f"{name}.weight"], self.base[f"{name}.bias"]),
            name.replace(".", "/"),
        )
        return torch.addmm(product, x @ self.down[key].T, self.up[key].T) if key in self.down else product

    def _normed(self, name: str, x: Tensor) -> Tensor:
        weight, bias = self.base[f"{name}.LayerNorm.weight"], self.base[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(x, weight.shape, weight, bias, self.config["layer_norm_eps"])

    def _dropped(self, x: Tensor, share: float = 0.1) -> Tensor:
        return x * (torch.rand_like(x) > share) / (1 - share) if self.training else x

    def _encoded(self, pieces: Tensor, added: Tensor) -> Tensor:
        x = self.base["embeddings.word_embeddings.weight"][pieces]
        x = x + self.base["embeddings.position_embeddings.weight"][: pieces.shape[1]]
        x = self._normed("embeddings", x + self.base["embeddings.token_type_embeddings.weight"][0]) + added
        x, seen = self._dropped(x.flatten(0, 1)), (pieces > 0)[:, None, None, :]
        for layer in (f"encoder.layer.{n}" for n in range(self.layers)):
            query, key, value = (
                self._dense(f"{layer}.{name}", x)
                .view(*pieces.shape, self.config["num_attention_heads"], -1)
                .transpose(1, 2)
                for name in _DENSE[:3]
            )
            mixed = functional.scaled_dot_product_attention(query, key, value, seen).transpose(1, 2).reshape(x.shape)
            x = self._normed(f"{layer}.attention.output", x + self._dense(f"{layer}.attention.output.dense", mixed))
            inner = functional.gelu(self._dense(f"{layer}.intermediate.dense", x))
            x = self._normed(f"{layer}.output", x + self._dropped(self._dense(f"{layer}.output.dense", inner)))
        return x.view(*pieces.shape, -1)

    @staticmethod
    def _inside(words: Tensor, spans: Tensor) -> Tensor:
        """Return the words of each span. A short one repeats its last, which leaves its maximum as it is."""
        longest = int((spans[:, 2] - spans[:, 1]).max()) if len(spans) else 1
        positions = torch.minimum(spans[:, 1:2] + torch.arange(longest), spans[:, 2:3] - 1)
        rows = (spans[:, :1] * words.shape[1] + positions).flatten()
        return words.flatten(0, 1).index_select(0, rows).view(*positions.shape, words.shape[-1])

    def _pooled(self, words: Tensor, spans: Tensor) -> Tensor:
        own, lengths = self._inside(words, spans), spans[:, 2:3] - spans[:, 1:2]
        both = [(own.sum(1) - (own.shape[1] - lengths) * own[:, -1]) / lengths, own.max(1).values]
        return self._dropped(torch.cat(both, -1))

    def forward(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        """Return the logits of each output, for the clauses and things that the labels give."""
        pieces, firsts = batch["pieces"], batch["firsts"]
        rows, lengths = torch.arange(len(pieces))[:, None], (firsts > 0).sum(1, keepdim=True)
        hinted = batch["hints"] @ self.hints
        added = torch.zeros(*pieces.shape, hinted.shape[-1]).index_put((rows, firsts), hinted, accumulate=True)
        states = self._encoded(pieces, added)[rows, firsts] + hinted
        states = self._dropped(functional.layer_norm(states, states.shape[-1:]))
        turned = (lengths - 1 - torch.arange(firsts.shape[1])) % firsts.shape[1]
        around = [states, self.ahead(states)[0], self.back(states[rows, turned])[0][rows, turned]]
        hidden = self._dropped(functional.gelu(self.word(torch.cat(around, -1))))
        words, links = torch.cat([states, hidden], -1), batch["links"]
        turn = self._pooled(words, torch.cat([rows, torch.zeros_like(rows), lengths], 1))
        parts, things = self._pooled(words, batch["parts"]), self._pooled(words, batch["things"])
        first, second = self.part(parts).tanh()[links[:, :2].T]
        apart = self.apart[links[:, 3:]].sum(1)
        pairs = functional.gelu(self.pair(torch.cat([first, second, first * second], -1)) + apart)
        sources = {"sort": turn, "role": hidden.flatten(0, 1), "slot": hidden.flatten(0, 1), "link": pairs}
        sources |= {"what": parts, "flags": parts, "about": parts, "kind": things, "quantity": things}
        found = {name: self.heads[name](source) for name, source in sources.items()}
        hints = batch["hints"]
        in_parts, in_things = (self._inside(hints, batch[name]).amax(1) for name in ("parts", "things"))
        shown = dict.fromkeys(("role", "slot"), hints.flatten(0, 1)) | dict.fromkeys(
            ("what", "flags", "about"), in_parts
        )
        for name, own in (shown | {"kind": in_things}).items():
            found[name] = found[name] + own @ self.direct[name]
        return found | {"link": found["link"] + self.direct["link"][links[:, 3:]].sum(1)}
