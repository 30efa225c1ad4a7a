"""Something to be done to an automation that is already there."""

from dataclasses import dataclass
from typing import Any, Literal

type ChangeKind = Literal["change", "delete", "pause", "resume", "undo"]


@dataclass(frozen=True, slots=True)
class Change:
    """It is made of plain data, so that it can wait for approval in a store."""

    kind: ChangeKind
    entity_id: str
    name: str
    before: dict[str, Any] | None = None
    """The config that was read back. If it has changed since, nothing is done."""
    after: dict[str, Any] | None = None
    start: str | None = None
    """When a pause begins, if not at once."""
    until: str | None = None
    undoes: str = ""
    """For an undo, the kind of change that is taken back."""
    record: str = ""
    """For an undo, the id of that change."""
