"""Reads and writes the bracket labels of LABELS.md. As a program, it checks files of them."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from custom_components.say_when.core.model import marks
from custom_components.say_when.core.model.marks import Marked, Part, Slot

_SIGNS = dict(zip(("", "+", "*", "?", "!"), marks.QUANTITIES, strict=True))
_PIECE = re.compile(r"([{\[])(\S*) ?|([}\]])|([^{}\[\]]+)")
_HEAD = re.compile(r"(\w+):(\w+)((?:\.\w+)*)(?:@(\w+))?(?:>(\d+(?:,\d+)*))?")
_NEED_A_THING = marks.ABOUT_A_THING - {"restore"}


class LabelError(ValueError):
    """A line breaks a rule of the labels."""


def _among(name: str, names: tuple[str, ...], what: str) -> str:
    if name not in names:
        raise LabelError(f"{name!r} is no {what}")
    return name


def _part(head: str, start: int) -> Part:
    if not (found := _HEAD.fullmatch(head)):
        raise LabelError(f"{head!r} is not role:class.flags@kind>actions")
    role, what, flags, kind, governs = found.groups()
    return Part(
        _among(role, marks.ROLES, "role"),
        _among(what, marks.classes_of(role), f"class of {role}"),
        start,
        start,
        frozenset(_among(flag, marks.FLAGS, "flag") for flag in flags.split(".")[1:]),
        kind and _among(kind, marks.KINDS, "kind"),
        frozenset(map(int, governs.split(","))) if governs else None,
    )


def _slot(head: str, start: int) -> Slot:
    name = head.rstrip("+*?!")
    if name in marks.KINDS and head[len(name) :] in _SIGNS:
        return Slot("thing", start, start, name, _SIGNS[head[len(name) :]])
    return Slot(_among(head, marks.SLOTS[1:], "slot or kind"), start, start)


def _check(marked: Marked) -> None:
    words = marks.words_in(marked.text)
    starts, ends = {start for start, _ in words}, {end for _, end in words}
    everything: list[Part | Slot] = [*marked.parts, *marked.slots]
    if any(own.start not in starts or own.end not in ends or own.end <= own.start for own in everything):
        raise LabelError("a bracket is empty, splits a word or has a space at its edge")
    if marked.sort != "request":
        return
    actions, whens = sum(part.is_action for part in marked.parts), [p for p in marked.parts if p.role == "when"]
    if not marked.parts or any(not 0 < n <= actions for part in marked.parts for n in part.governs or ()):
        raise LabelError("it has no clause, or > names an action that is not there")
    if actions > 1 and any(p.governs for p in whens) and not all(p.governs or "cont" in p.flags for p in whens):
        raise LabelError("if one `when` lists its actions, all do")
    split = {(part.role, part.what) for part in marked.parts if "cont" in part.flags}
    for part in marked.parts:
        named = part.kind or any(slot.name == "thing" and part.holds(slot) for slot in marked.slots)
        if part.what in _NEED_A_THING and not named and (part.role, part.what) not in split:
            raise LabelError(f"{part.role}:{part.what} needs a thing or @kind")


def parsed(line: str) -> Marked:
    """Return the turn that a line labels, or raise LabelError."""
    sort, text = "request", ""
    if line.startswith("="):
        sort, _, line = line[1:].partition(" ")
    parts: list[Part] = []
    slots: list[Slot] = []
    opened = ""
    for opening, head, closing, words in _PIECE.findall(line.strip()):
        text += words
        if opening and opened + opening in ("{", "[", "{["):
            opened += opening
            parts.append(_part(head, len(text))) if opening == "{" else slots.append(_slot(head, len(text)))
        elif opened[-1:] + closing == "{}":
            opened, parts[-1] = opened[:-1], replace(parts[-1], end=len(text))
        elif opened[-1:] + closing == "[]":
            opened, slots[-1] = opened[:-1], replace(slots[-1], end=len(text))
        elif not words:
            raise LabelError("brackets nest or do not match")
    if opened:
        raise LabelError("a bracket is not closed")
    _check(marked := Marked(text, _among(sort, marks.SORTS, "sort"), tuple(parts), tuple(slots)))
    return marked


def bracketed(marked: Marked) -> str:
    """Return a turn as a line of labels."""
    signs = {quantity: sign for sign, quantity in _SIGNS.items()}
    inserts = []
    for part in marked.parts:
        head = f"{part.role}:{part.what}" + "".join(f".{flag}" for flag in sorted(part.flags))
        head += f"@{part.kind}" * bool(part.kind)
        head += f">{','.join(map(str, sorted(part.governs)))}" if part.governs else ""
        inserts += [(part.start, 2, f"{{{head} "), (part.end, 1, "}")]
    for slot in marked.slots:
        inserts += [(slot.start, 3, f"[{slot.kind or slot.name}{signs[slot.quantity]} "), (slot.end, 0, "]")]
    text = marked.text
    for position, _, insert in sorted(inserts, reverse=True):
        text = text[:position] + insert + text[position:]
    return f"={marked.sort} " * (marked.sort != "request") + text


def main(paths: list[str]) -> int:
    """Print each faulty line of some files."""
    faults = 0
    for path in paths:
        lines = Path(path).read_text(encoding="utf-8").splitlines()
        for number, line in enumerate(lines, 1):
            try:
                parsed(line)
            except LabelError as error:
                faults += 1
                print(f"{path}:{number}: {error}: {line}")
        print(f"{path}: {len(lines)} lines")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
