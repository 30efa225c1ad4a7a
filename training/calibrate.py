"""Scores some weights on the held-out sentences, and fits their probabilities on one half and checks them on the other.

A sentence counts as right if the reader's likeliest meaning is exactly the one that its labels make.
"""

import argparse
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from custom_components.say_when.core.encoder.sentences import SentenceEncoder
from custom_components.say_when.core.learned.calibration import log_odds
from custom_components.say_when.core.learned.hints import homeless_index
from custom_components.say_when.core.learned.marker import Marker
from custom_components.say_when.core.learned.network import WEIGHTS, ReadingNetwork
from custom_components.say_when.core.learned.reading import first_turn, first_turns, gist_of
from custom_components.say_when.core.tagging.index import Search

from .examples import ENCODER, sentences

_LONG = 25
_BANDS = (0, 0.3, 0.5, 0.7, 0.9, 1)


def _probabilities(weights: NDArray[np.float64], odds: NDArray[np.float64]) -> NDArray[np.float64]:
    found: NDArray[np.float64] = 1 / (1 + np.exp(-odds * weights[0] - weights[1]))
    return found


def _fitted(odds: NDArray[np.float64], right: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the slope and offset of a logistic regression, by Newton's method."""
    inputs, weights = np.stack([odds, np.ones_like(odds)], axis=1), np.zeros(2)
    for _ in range(20):
        found = _probabilities(weights, odds)
        weights += np.linalg.solve(inputs.T * (found * (1 - found)) @ inputs, inputs.T @ (right - found))
    return weights


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, nargs="?", default=WEIGHTS)
    marker = Marker(ReadingNetwork(SentenceEncoder(ENCODER), parser.parse_args().weights))
    scored, groups = [], defaultdict(list)
    for language, labelled in sentences(held_out=True):
        search = Search(homeless_index(language))
        if labelled.sort != "request" or not (meant := first_turn(labelled, search)):
            continue
        turns = first_turns(marker(labelled.text, language, False), search)
        hit = bool(turns) and gist_of(turns[0][1]) == gist_of(meant)
        scored.append((log_odds(turns[0][0] if turns else 0), hit))
        groups[language, "long" if len(labelled.text.split()) >= _LONG else "short"].append(hit)
    for (language, length), hits in sorted(groups.items()):
        print(f"{language}, {length}: {np.mean(hits):.0%} of {len(hits)} right")
    odds, right = np.array(scored).T
    weights = _fitted(odds[::2], right[::2])
    found, right = _probabilities(weights, odds[1::2]), right[1::2]
    print(f"SLOPE, OFFSET = {weights[0]:.2f}, {weights[1]:.2f}; Brier score {np.mean((found - right) ** 2):.3f}")
    for low, high in pairwise(_BANDS):
        if (band := (found > low) & (found <= high)).any():
            print(f"{low} to {high}: {band.sum()} sentences, {found[band].mean():.2f}, {right[band].mean():.0%} right")


if __name__ == "__main__":
    main()
