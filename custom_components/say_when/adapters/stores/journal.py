"""What has been done to the automations, so that it can be taken back; who made which; and the pauses that end."""

import hashlib
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby, takewhile
from typing import Any

from ..saving.automations_file import Rewrite
from ..saving.entries import entries_in, is_literal, position_of, same, text_of, with_change, with_text, without
from ..saving.splice import UnusableFileError, add_item, decoded

MOST_RECORDS = 50


@dataclass(slots=True)
class Record:
    """One change."""

    id: str
    kind: str
    owner: str
    entity_id: str
    name: str
    automation_id: str | None = None
    position: int = 0
    old_text: str = ""
    """The entry as it was written before; empty if it was not there."""
    new_text: str = ""
    offset: int = 0
    removed: str = ""
    """The bytes that the change took out at `offset`, one character for each."""
    added: int = 0
    digest: str = ""
    """Of the file as the change left it."""
    pause: list[str | None] | None = None
    """The timed pause that a pause or a resumption replaced."""
    was_on: bool = True
    batch: str = ""
    """What the records of several changes that were made together have in common."""


@dataclass(slots=True)
class Journal:
    """All that is stored."""

    records: list[Record] = field(default_factory=list)
    makers: dict[str, str] = field(default_factory=dict)
    """For each automation id, the key of the caller who asked for it."""
    pauses: dict[str, list[str | None]] = field(default_factory=dict)
    """For each entity id, when its pause begins, if it has not yet, and when it ends."""
    undone: list[Record] = field(default_factory=list)
    """What each undo since the last change did. To take that back is to redo."""

    def __post_init__(self) -> None:
        """Raise for a pause whose times cannot be read."""
        for start, until in self.pauses.values():
            for moment in filter(None, (start, until)):
                datetime.fromisoformat(moment)

    def note(self, records: Sequence[Record]) -> None:
        """Add some changes that were made together, and forget the oldest."""
        kept = [record for batch in batches(self.records)[1 - MOST_RECORDS :] for record in batch]
        self.records = [*kept, *records]

    def replaced_by(self, record_id: str) -> dict[str, Any] | None:
        """Return the config that undoing a change would bring back, if it is written without tags."""
        text = next((record.old_text for record in self.records if record.id == record_id), "")
        return value if text and is_literal(value := _value(text)) else None


def batches(records: Sequence[Record]) -> list[list[Record]]:
    """Return records by the changes that were made together, in order."""
    return [list(batch) for _, batch in groupby(records, lambda record: record.batch or record.id)]


def reversal_of(record: Record, owner: str) -> Record:
    """Return the record of taking a change back, but for its bytes and how the automation was switched."""
    return replace(
        record,
        owner=owner,
        old_text=record.new_text,
        new_text=record.old_text,
        position=record.position if record.old_text else sys.maxsize,
    )


def _shared(first: bytes, second: bytes) -> int:
    return sum(takewhile(bool, map(int.__eq__, first, second)))


def note_bytes(record: Record, rewrite: Rewrite) -> None:
    """Note in a record which bytes of the file were changed."""
    before, after = rewrite.before or b"", rewrite.after
    start = len(before) if after.startswith(before) else _shared(before, after)
    tail = _shared(before[start:][::-1], after[start:][::-1])
    record.offset, record.added = start, len(after) - start - tail
    record.removed, record.digest = (
        before[start : len(before) - tail].decode("latin-1"),
        hashlib.sha256(after).hexdigest(),
    )


def _value(text: str) -> Any:
    return entries_in(text).value[0]


def changed(record: Record, content: bytes, old: dict[str, Any], new: dict[str, Any] | None) -> bytes:
    """Return the content with an entry changed or removed, and note its text in the record."""
    bom, text = decoded(content)
    root = entries_in(text)
    if (position := position_of(root, old)) is None or not same(root.value[position], old):
        raise UnusableFileError("changed_since")
    record.position, record.old_text = position, text_of(text, root, position)
    after = without(text, root, position) if new is None else with_change(text, root, position, old, new)
    record.new_text = "" if new is None else text_of(after, entries_in(after), position)
    return (bom + after).encode()


def undone(record: Record, content: bytes) -> bytes:
    """Return the content with a change taken back, unless its entry has been changed again."""
    if hashlib.sha256(content).hexdigest() == record.digest:
        return content[: record.offset] + record.removed.encode("latin-1") + content[record.offset + record.added :]
    bom, text = decoded(content)
    root = entries_in(text)
    # In a list that is written within brackets an entry is put back from its values, which a tag does not have.
    if root.items and not root.block and record.old_text and not is_literal(_value(record.old_text)):
        raise UnusableFileError("file_layout")
    if not record.new_text:
        if position_of(root, _value(record.old_text)) is not None:
            raise UnusableFileError("changed_since")
        if not root.block or record.position >= len(root.items):
            return add_item(content, textwrap.dedent(record.old_text.replace("\r\n", "\n")).rstrip("\n") + "\n")
        return (bom + with_text(text, root, record.position, record.old_text, replacing=False)).encode()
    new = _value(record.new_text)
    if (position := position_of(root, new)) is None or not same(root.value[position], new):
        raise UnusableFileError("changed_since")
    if not record.old_text:
        return (bom + without(text, root, position)).encode()
    if not root.block:
        return (bom + with_change(text, root, position, new, _value(record.old_text))).encode()
    return (bom + with_text(text, root, position, record.old_text, replacing=True)).encode()
