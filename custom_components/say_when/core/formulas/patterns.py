"""Marks the stretches of a request that fit one of a language's formulas."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ..language.pack import load_pack
from ..model import marks
from ..model.marks import Marked, Part, Slot
from ..model.span import blanked
from ..tagging.index import Index

INNER = "act"
"""The slot for words that the parser is to read: what a button does, or what is asked about."""
_QUOTED = re.compile(r'["“„][^"“”]*["“”]')
_HEAD = re.compile(r"(\w+):(\w+)([.\w]*)(?:@(\w+))?")


@cache
def _compiled(language: str) -> list[tuple[Part, re.Pattern[str]]]:
    table = load_pack(language).formulas
    found = []
    for row in table["formulas"]:
        head, text = next(iter(row.items()))
        for name, pattern in reversed(table["macros"].items()):
            text = text.replace(name, f"(?:{pattern})")
        text = re.sub(r"«(\w+)(?: (.*?))?»", lambda slot: f"(?P<{slot[1]}>{slot[2] or '[^,;]+?'})", text)
        parts = _HEAD.fullmatch(head)
        assert parts is not None
        part = Part(parts[1], parts[2], 0, 0, frozenset(filter(None, parts[3].split("."))), parts[4])
        found.append((part, re.compile(rf"(?<!\w)(?:{text})(?!\w)", re.IGNORECASE)))
    return found


def _slots(found: re.Match[str], index: Index) -> Iterator[Slot]:
    for group, words in found.groupdict().items():
        name = group.rstrip("0123456789")
        if words and name in marks.KINDS:
            yield Slot("thing", *found.span(group), name, "many" if index.pack.is_plural(words) else "one")
        elif words:
            yield Slot(name, *found.span(group))


def _is_a_message(text: str, start: int, index: Index) -> bool:
    """Return whether some words are quoted, or are what someone is to be told."""
    quoted = any(found.start() < start < found.end() for found in _QUOTED.finditer(text))
    return quoted or any(
        not text[own.end() : start].strip(" ,:") for own in index.pack.signs["dictated"].finditer(text, 0, start)
    )


def marked_in(text: str, index: Index) -> Marked:
    """Return a request with a clause for each formula in it. An earlier formula has the first say."""
    parts, slots, left = list[Part](), list[Slot](), text
    for part, pattern in _compiled(index.pack.code):
        while found := next(
            (own for own in pattern.finditer(left) if not _is_a_message(text, own.start(), index)), None
        ):
            parts.append(replace(part, start=found.start(), end=found.end()))
            slots += _slots(found, index)
            # A comma ends a slot, so no later formula reaches across what has been taken.
            left = blanked(left, found.span())
            left = f"{left[: found.start()]},{left[found.start() + 1 :]}"
    return Marked(text, "request", *(tuple(sorted(own, key=lambda mark: mark.start)) for own in (parts, slots)))  # type: ignore[arg-type]
