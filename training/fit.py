"""Fits the reader's own weights on top of the encoder, which stays as it is. It needs PyTorch, and not the project."""

from __future__ import annotations

import argparse
import hashlib
import json
import random
import time
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from network import Reader
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

Example = dict[str, Any]
_PIECES_A_BATCH = 640
_MASK = 103
_OWN_RATE = 1.3e-3
_DIRECT_SHARE = 12
"""The direct weights have few inputs at a time, and must grow large."""


def _padded(rows: list[list[int]], blank: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [blank] * (width - len(row)) for row in rows])


def batch_of(examples: list[Example], hints: dict[str, int], flags: int, noisy: bool) -> dict[str, Tensor]:
    """Return some examples as tensors. With noise, some words lose their spelling and others their hints."""
    pieces, firsts = _padded([e["pieces"] for e in examples], 0), _padded([e["firsts"] for e in examples], 0)
    shown = [
        (n, m, hints[hint])
        for n, e in enumerate(examples)
        for m, word in enumerate(e["hints"])
        for known in [not noisy or random.random() > 0.08]
        for hint in word
        if hint in hints and (known or hint == "replying")
    ]
    hinted = torch.zeros(*firsts.shape, len(hints))
    hinted[torch.tensor(shown, dtype=torch.long).reshape(-1, 3).unbind(1)] = 1
    parts = [(n, *part) for n, e in enumerate(examples) for part in e["parts"]]
    before = [sum(len(e["parts"]) for e in examples[:n]) for n in range(len(examples))]
    links = [(a + before[n], b + before[n], *rest) for n, e in enumerate(examples) for a, b, *rest in e["links"]]
    flagged = torch.zeros(len(parts), flags)
    for n, part in enumerate(parts):
        flagged[n, part[5]] = 1
    hidden = (torch.rand(pieces.shape) < 0.03 * noisy) & (pieces > _MASK)
    return {
        "pieces": pieces.masked_fill(hidden, _MASK),
        "firsts": firsts,
        "hints": hinted,
        "sort": torch.tensor([e["sort"] for e in examples]),
        "role": _padded([e["role"] for e in examples], -100),
        "slot": _padded([e["slot"] for e in examples], -100),
        "parts": torch.tensor([part[:5] for part in parts], dtype=torch.long).reshape(-1, 5),
        "flags": flagged,
        "things": torch.tensor([(n, *t) for n, e in enumerate(examples) for t in e["things"]]).long().reshape(-1, 5),
        "links": torch.tensor(links, dtype=torch.long).reshape(-1, 9),
    }


def _wanted(batch: dict[str, Tensor]) -> dict[str, tuple[Tensor, Tensor]]:
    """Return, for each output, the right answers and the example that each belongs to."""
    parts, things, links = batch["parts"], batch["things"], batch["links"]
    each = torch.arange(len(batch["sort"]))
    words = each.repeat_interleave(batch["role"].shape[1])
    return {
        "sort": (batch["sort"], each),
        "role": (batch["role"].flatten(), words),
        "slot": (batch["slot"].flatten(), words),
        "what": (parts[:, 3], parts[:, 0]),
        "about": (parts[:, 4], parts[:, 0]),
        "flags": (batch["flags"], parts[:, 0]),
        "kind": (things[:, 3], things[:, 0]),
        "quantity": (things[:, 4], things[:, 0]),
        "link": (links[:, 2:3].float(), parts[links[:, 0], 0]),
    }


def _loss(found: dict[str, Tensor], batch: dict[str, Tensor]) -> Tensor:
    total = torch.zeros(())
    for name, (wanted, _) in _wanted(batch).items():
        if wanted.is_floating_point():
            total += 2 * functional.binary_cross_entropy_with_logits(found[name], wanted, reduction="sum")
        else:
            weight = 0.5 if name in ("role", "slot", "quantity") else 1
            total += weight * functional.cross_entropy(found[name], wanted, reduction="sum")
    return total / 32


def _batches(examples: list[Example]) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda e: len(e["pieces"]) + 2 * random.random()):
        if (len(batches[-1]) + 1) * len(example["pieces"]) > _PIECES_A_BATCH:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return batches


def _agreement(reader: Reader, examples: list[Example], hints: dict[str, int], flags: int) -> str:
    """Return the share of sentences in which each output is right throughout."""
    reader.eval()
    right: Counter[str] = Counter()
    for some in _batches(examples):
        batch, faulty = batch_of(some, hints, flags, noisy=False), set()
        with torch.no_grad():
            found = reader(batch)
        for name, (wanted, owners) in _wanted(batch).items():
            many = wanted.is_floating_point()
            off = ((found[name] > 0) != wanted).any(-1) if many else (found[name].argmax(-1) != wanted) & (wanted >= 0)
            right[name] += len(some) - len(own := set(owners[off].tolist()))
            faulty |= own
        right["all"] += len(some) - len(faulty)
    reader.train()
    return " ".join(f"{name} {count / len(examples):.1%}" for name, count in right.items())


def main() -> None:
    """Train, and write the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("examples", "encoder", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--share", type=float, default=1, help="each epoch, train on this share of the sentences")
    parser.add_argument("--layers", type=int, default=4, help="use this many of the encoder's layers")
    parser.add_argument("--rank", type=int, default=32, help="of the adapters; 0 leaves them out")
    parser.add_argument("--no-hints", action="store_true")
    parser.add_argument("--start", type=Path, help="go on from these weights")
    parser.add_argument("--keep", type=float, default=0, help="average in this share of the weights that it began with")
    parser.add_argument("--rate", type=float, default=_OWN_RATE)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    data = json.loads(args.examples.read_text())
    hints = {hint: n for n, hint in enumerate(["replying"] if args.no_hints else data["hints"])}
    reader = Reader(args.encoder, data["sizes"], len(hints), data["relations"], args.layers, args.rank)
    if args.start:
        with safe_open(args.start, "pt") as file:
            reader.take(load_file(args.start), json.loads(file.metadata()["hints"]), hints)
    first = {name: own.detach().clone() for name, own in reader.named_parameters()}
    groups = [
        {"params": [own], "most": args.rate * (_DIRECT_SHARE if name.startswith("direct") else 1)}
        for name, own in reader.named_parameters()
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    began, flags = time.monotonic(), data["sizes"]["flags"]
    for epoch in range(args.epochs):
        sentences = random.sample(data["train"], round(args.share * len(data["train"])))
        batches = _batches([forms[0] if random.random() < 0.4 else random.choice(forms) for forms in sentences])
        for n, some in enumerate(batches):
            done = (epoch + n / len(batches)) / args.epochs
            for group in optimizer.param_groups:
                group["lr"] = group["most"] * min(done / 0.04 + 0.01, 1, (1 - done) / 0.7)
            batch = batch_of(some, hints, flags, noisy=True)
            _loss(reader(batch), batch).backward()
            torch.nn.utils.clip_grad_norm_(reader.parameters(), 5)
            optimizer.step()
            optimizer.zero_grad()
        minutes = (time.monotonic() - began) / 60
        print(f"epoch {epoch + 1}, {minutes:.1f} min: {_agreement(reader, data['test'], hints, flags)}", flush=True)
    weights = {
        name: own.detach().lerp(first[name], args.keep).half().contiguous() for name, own in reader.named_parameters()
    }
    encoder = hashlib.sha256((args.encoder / "model.safetensors").read_bytes()).hexdigest()
    save_file(weights, args.out, {"hints": json.dumps(list(hints)), "layers": str(args.layers), "encoder": encoder})


if __name__ == "__main__":
    main()
