"""Leaves that know the words that they came from."""

from dataclasses import replace
from typing import Any

from ..constructs.construct import CONSTRUCTS
from ..model.meaning import Leaf
from .clauses import Said

MEASURES = next(own.choices for own in CONSTRUCTS["level"].fields if own.name == "measure")
COMPARE = {"atleast": "at_least", "atmost": "at_most"}


def leaf(head: str, said: Said, **slots: Any) -> Leaf:
    """Return a leaf of some construct. Until the tree is whole, its id is where its words begin."""
    blank = CONSTRUCTS[head].leaf
    assert blank is not None
    found = replace(blank, head=head, id=said.part.start, said=said.words)
    for slot, value in slots.items():
        found = found.filled(slot, value)
    return found


def flags_of(**flags: object) -> frozenset[str]:
    """Return the names of those that are set."""
    return frozenset(name for name, on in flags.items() if on)
