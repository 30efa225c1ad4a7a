"""Finds the likeliest ways to mark a turn, among those that the labels allow."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import product

import numpy as np

from ..encoder.matrix import Floats
from ..model import marks
from ..model.marks import Marked, Part, Slot
from ..model.span import Stretch
from .hints import REPLYING, hints_for
from .network import ReadingNetwork, Rows
from .outputs import OUTSIDE, relations, tag_of

MOST_WORDS = 130
"""Bounds the cost of a turn. It has learned from none that is longer."""
_MOST_MARKINGS = 8
_MOST_CUTS = 3
_BEAM = 8
_NAMED = 4.0
_SPOKEN_OF = 4.0
"""Added to the logit of a kind that the turn names, for a clause that names no thing."""
_LEAST_SHARE = 0.02
"""An alternative that is less likely than this, beside the best, is not followed."""
type _Run = tuple[int, int, int]
"""The first word, the word after the last, and the number of a role or slot."""
type _Key = tuple[str, int, int]
type _Options = list[tuple[float, int]]


def _shares(logits: Floats) -> Floats:
    shares: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares


def _likely(shares: Floats) -> _Options:
    numbers = np.flatnonzero(shares >= _LEAST_SHARE * shares.max())
    return sorted(zip(shares[numbers].tolist(), numbers.tolist(), strict=True), reverse=True)


def _either(logit: float) -> _Options:
    share = 0.5 + 0.5 * math.tanh(logit / 2)
    return sorted([(share, 1), (1 - share, 0)], reverse=True)


def _runs(logits: Floats) -> list[tuple[float, tuple[_Run, ...]]]:
    """Return the likeliest ways to cut the words into runs. A run goes on only as what it began as."""
    beam: list[tuple[float, tuple[_Run, ...]]] = [(1.0, ())]
    for n, shares in enumerate(_shares(logits)):
        # Whatever is likely to go on may begin, so that some way is always open.
        tags = {tag for _, tag in _likely(shares)}
        tags |= {tag - 1 for tag in tags if tag and tag % 2 == 0}
        grown = []
        for share, runs in beam:
            grown += [(share * float(shares[OUTSIDE]), runs)]
            grown += [(share * float(shares[tag]), (*runs, (n, n + 1, tag // 2))) for tag in tags if tag % 2]
            if runs and runs[-1][1] == n:
                first, _, number = runs[-1]
                grown.append((share * float(shares[2 * number + 2]), (*runs[:-1], (first, n + 1, number))))
        beam = nlargest(_BEAM, grown)
        total = sum(share for share, _ in grown)
        beam = [(share / total, runs) for share, runs in beam]
    return [(share, runs) for share, runs in beam if share >= _LEAST_SHARE * beam[0][0]]


def _keep_whole(names: Sequence[Stretch], words: Sequence[Stretch], roles: Floats, slots: Floats) -> None:
    """Make it likelier that each name is one thing, in one clause."""
    begins, goes_on = (tag_of(marks.SLOTS.index("thing"), first) for first in (True, False))
    for start, end in names:
        first, *rest = (n for n, word in enumerate(words) if start <= word[0] < end)
        slots[first, [begins, goes_on]] += _NAMED / 2
        slots[rest, goes_on] += _NAMED
        roles[rest, 1::2] -= _NAMED


@dataclass(frozen=True, slots=True)
class _Cut:
    """One way to cut a turn into clauses and slots, with what each of them may be."""

    parts: Sequence[_Run]
    slots: Sequence[_Run]
    options: Mapping[_Key, _Options]

    def choices(self) -> Iterator[tuple[float, dict[_Key, int]]]:
        """Yield the probability of the likeliest choices, and then that with each one change to them."""
        share = math.prod(own[0][0] for own in self.options.values())
        yield share, {}
        for key, (first, *others) in self.options.items():
            likely = (other for other in others if other[0] >= _LEAST_SHARE * first[0])
            yield from ((share * other / first[0], {key: number}) for other, number in likely)

    def marked(self, text: str, change: Mapping[_Key, int], probability: float) -> Marked:
        """Return the marks that the likeliest choices make, with a change to them."""
        chosen = {key: change.get(key, own[0][1]) for key, own in self.options.items()}
        words, parts, slots = marks.words_in(text), [], []
        flags = [
            frozenset(flag for m, flag in enumerate(marks.FLAGS) if chosen["flags", n, m])
            for n in range(len(self.parts))
        ]
        actions = [
            n for n, run in enumerate(self.parts) if marks.ROLES[run[2]] in marks.ACTING and "cont" not in flags[n]
        ]
        for n, (first, last, role) in enumerate(self.parts):
            linked = {count: chosen["link", n, m] for count, m in enumerate(actions, 1) if ("link", n, m) in chosen}
            governs = frozenset(count for count, on in linked.items() if on) if not all(linked.values()) else None
            what, kind = marks.CLASSES[chosen["what", n, 0]], (None, *marks.KINDS)[chosen["about", n, 0]]
            parts.append(
                Part(marks.ROLES[role], what, words[first][0], words[last - 1][1], flags[n], kind, governs or None)
            )
        for n, (first, last, name) in enumerate(self.slots):
            kind = marks.KINDS[chosen["kind", n, 0]] if ("kind", n, 0) in chosen else None
            quantity = marks.QUANTITIES[chosen.get(("quantity", n, 0), 0)]
            slots.append(Slot(marks.SLOTS[name], words[first][0], words[last - 1][1], kind, quantity))
        return Marked(text, marks.SORTS[chosen["sort", 0, 0]], tuple(parts), tuple(slots), probability)


class Marker:
    """Only read once it is made. Its work blocks, and any thread may ask for it."""

    def __init__(self, network: ReadingNetwork) -> None:
        """Mark turns with a network."""
        self._network = network
        self._allowed = {role: np.isin(marks.CLASSES, marks.classes_of(role)) for role in marks.ROLES}

    def _of_parts(
        self, text: str, words: Rows, runs: Sequence[_Run], things: Mapping[int, int]
    ) -> dict[_Key, _Options]:
        """Return what each clause may be. `things` has the likeliest kind of each thing, by its first word."""
        parts, roles = words.pooled([run[:2] for run in runs]), [marks.ROLES[role] for _, _, role in runs]
        whats, abouts, flags = (self._network.logits(head, parts) for head in ("what", "about", "flags"))
        abouts[:, [kind + 1 for kind in things.values()]] += _SPOKEN_OF
        options: dict[_Key, _Options] = {}
        for n, (first, last, _) in enumerate(runs):
            options["what", n, 0] = _likely(_shares(np.where(self._allowed[roles[n]], whats[n], -np.inf)))
            needs = marks.CLASSES[options["what", n, 0][0][1]] in marks.ABOUT_A_THING
            unnamed = needs and not any(first <= word < last for word in things)
            options["about", n, 0] = _likely(_shares(abouts[n])) if unnamed else [(1, 0)]
            options |= {("flags", n, m): _either(logit) for m, logit in enumerate(flags[n].tolist())}
        whole = [n for n in range(len(runs)) if not options["flags", n, marks.FLAGS.index("cont")][0][1]]
        actions, places = [n for n in whole if roles[n] in marks.ACTING], marks.words_in(text)
        placed = [
            (role, places[first][0], places[last - 1][1]) for role, (first, last, _) in zip(roles, runs, strict=True)
        ]
        # A lone trigger can only be for every action.
        lone = [n for n in whole if roles[n] == "when"]
        governing = [n for n in whole if roles[n] in marks.GOVERNING and [n] != lone and len(actions) > 1]
        pairs = [(n, m, *relations(text, placed, n, m)) for n, m in product(governing, actions) if roles[m] != "else"]
        logits = self._network.links(parts, pairs).tolist() if pairs else []
        return options | {("link", pair[0], pair[1]): _either(logit) for pair, logit in zip(pairs, logits, strict=True)}

    def _of_slots(self, words: Rows, runs: Sequence[_Run]) -> dict[_Key, _Options]:
        numbers = [n for n, run in enumerate(runs) if marks.SLOTS[run[2]] == "thing"]
        things = words.pooled([runs[n][:2] for n in numbers])
        return {
            (head, n, 0): _likely(shares)
            for head in ("kind", "quantity")
            for n, shares in zip(numbers, _shares(self._network.logits(head, things)), strict=True)
        }

    def __call__(self, text: str, language: str, replying: bool, names: Sequence[Stretch] = ()) -> list[Marked]:
        """Return the likeliest markings, the best first. What their probabilities leave of 1 is "none of these"."""
        spelled, network = [text[start:end] for start, end in marks.words_in(text)], self._network
        if not 0 < len(spelled) <= MOST_WORDS:
            return []
        words = network.read(spelled, [own + [REPLYING] * replying for own in hints_for(text, language)])
        sorts = network.logits("sort", words.pooled([(0, len(spelled))]))[0]
        sorts[marks.SORTS.index("reply")] -= 0 if replying else np.inf
        sort: dict[_Key, _Options] = {("sort", 0, 0): _likely(_shares(sorts))}
        tags = network.logits("role", words), network.logits("slot", words)
        _keep_whole(names, marks.words_in(text), *tags)
        roles, slots = (_runs(own)[:_MOST_CUTS] for own in tags)
        of_slots = [(share, runs, self._of_slots(words, runs)) for share, runs in slots]
        _, named, kinds = of_slots[0]
        things = {run[0]: kinds["kind", n, 0][0][1] for n, run in enumerate(named) if ("kind", n, 0) in kinds}
        of_parts = [(share, runs, self._of_parts(text, words, runs, things)) for share, runs in roles]
        found = [
            (first * second * share, cut, change)
            for (first, parts, own), (second, named, others) in product(of_parts, of_slots)
            for cut in [_Cut(parts, named, sort | own | others)]
            for share, change in cut.choices()
        ]
        best = nlargest(_MOST_MARKINGS, found, key=lambda own: own[0])
        return [cut.marked(text, change, share) for share, cut, change in best]
