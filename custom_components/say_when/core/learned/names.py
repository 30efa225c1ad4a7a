"""Finds the names of the home's things in a turn, which the network has never seen and might cut in two."""

from ..model.marks import words_in
from ..model.span import Stretch
from ..tagging.index import Index
from ..tagging.tokens import name_keys

_UNNAMED = ("person", "zone", "sun")


def names_in(text: str, index: Index) -> list[Stretch]:
    """Return where whole names of several words stand, the longest where they overlap."""
    keyed = [(start, end, keys) for start, end in words_in(text) if (keys := name_keys(text[start:end], index.pack))]
    found: list[Stretch] = []
    for n, (start, _, _) in enumerate(keyed):
        if found and start < found[-1][1]:
            continue
        for last in range(min(len(keyed), n + index.longest_name), n + 1, -1):
            things = index.by_name.get(tuple(key for _, _, keys in keyed[n:last] for key in keys), ())
            if any(index.home.things[entity_id].domain not in _UNNAMED for entity_id in things):
                found.append((start, keyed[last - 1][1]))
                break
    return found
