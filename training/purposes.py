"""Fits the model that tells what a sentence wants of the home's automations, for each language."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from custom_components.say_when.core.language.pack import Pack, languages, load_pack
from custom_components.say_when.core.tagging.tokens import tokenize
from custom_components.say_when.core.upkeep.purposes import BUCKETS, OTHER, PURPOSES, SCALE, buckets_of, weights_path

from .brackets import parsed

HERE = Path(__file__).parent
_ROUNDS, _RATE, _DROPPED, _HELD_OUT = 14, 0.4, 0.25, 10
_CAUTION = 10.0
"""What each feature starts with in Adagrad: the more, the less a rare one can weigh."""
_MOST_REQUESTS = 6000
_SHARED = ("explain", "why", "why_not")
"""The sorts of the learned reader's sentences that are purposes too. Its `list` is several of them."""
type Example = tuple[list[int], int]


def _labelled(code: str) -> Iterator[tuple[str, str]]:
    for path in sorted((HERE / "purpose_sentences").glob(f"{code}*.txt")):
        label = OTHER
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            if line.startswith("## "):
                label = line[3:]
            else:
                yield line, label


def _language_of(text: str, packs: list[Pack]) -> str:
    return max(packs, key=lambda pack: sum(token.words[-1] in pack.dictionary for token in tokenize(text, pack))).code


def _of_the_reader(code: str) -> list[tuple[str, str]]:
    """Return the learned reader's first turns, nearly all of which are for something else."""
    packs = [load_pack(own) for own in languages()]
    lines = (
        line for path in sorted((HERE / "sentences").glob("*.txt")) for line in path.read_text("utf-8").splitlines()
    )
    turns = [own for line in lines if line.strip() and (own := parsed(line)).sort not in ("reply", "list")]
    turns = [own for own in turns if _language_of(own.text, packs) == code]
    requests = [own for own in turns if own.sort == "request"]
    kept = [own for own in turns if own.sort != "request"] + random.sample(requests, min(len(requests), _MOST_REQUESTS))
    return [(own.text, own.sort if own.sort in _SHARED else OTHER) for own in kept]


def fitted(examples: list[Example]) -> NDArray[np.float32]:
    """Return the weights of a softmax regression, by Adagrad with dropout, averaged over the later rounds."""
    weights, squares = (
        np.zeros((BUCKETS, len(PURPOSES)), np.float32),
        np.full((BUCKETS, len(PURPOSES)), _CAUTION, np.float32),
    )
    chance = np.random.default_rng(0)
    total = np.zeros_like(weights)
    for round_ in range(_ROUNDS):
        for position in chance.permutation(len(examples)):
            rows, label = np.array(examples[position][0]), examples[position][1]
            rows = rows[chance.random(len(rows)) > _DROPPED]
            scores = weights[rows].sum(axis=0) / (1 - _DROPPED)
            slope = np.exp(scores - scores.max())
            slope /= slope.sum()
            slope[label] -= 1
            squares[rows] += slope**2
            weights[rows] -= _RATE * slope / np.sqrt(squares[rows])
        total += weights * (round_ >= _ROUNDS // 2)
    return (total / (_ROUNDS - _ROUNDS // 2)).astype(np.float32)


def main() -> None:
    """Score each language on a tenth of its sentences, and then fit it to all."""
    for code in languages():
        random.seed(0)
        pack = load_pack(code)
        own, others = (
            [(buckets_of(text, pack), PURPOSES.index(label)) for text, label in texts]
            for texts in (_labelled(code), _of_the_reader(code))
        )
        # Its own sentences are few beside the reader's, so each counts twice.
        trial = fitted([e for group in (own, own, others) for n, e in enumerate(group) if n % _HELD_OUT])
        for name, group in (("own", own), ("the reader's", others)):
            right = [trial[rows].sum(axis=0).argmax() == label for rows, label in group[::_HELD_OUT]]
            print(f"{code}: {np.mean(right):.1%} right of {len(right)} held out from {name} sentences")
        weights = np.clip(np.round(fitted([*own, *own, *others]) * SCALE), -127, 127).astype(np.int8)
        save_file({"weights": weights}, weights_path(code))


if __name__ == "__main__":
    main()
