"""Something to be done to automations that are already there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

type ChangeKind = Literal["change", "delete", "pause", "resume", "undo", "redo", "copy", "run", "several"]


@dataclass(frozen=True, slots=True)
class Change:
    """It is made of plain data, so that it can wait for approval in a store."""

    kind: ChangeKind
    entity_id: str
    name: str
    before: dict[str, Any] | None = None
    """The config that was read back. If it has changed since, nothing is done."""
    after: dict[str, Any] | None = None
    """What it becomes; for a copy, what the copy is."""
    start: str | None = None
    """When a pause begins, if not at once."""
    until: str | None = None
    undoes: str = ""
    """For an undo or a redo, the kind of change that is taken back or made again."""
    record: str = ""
    """For an undo or a redo, the id of that change."""
    parts: tuple[Change, ...] = ()
    """Of several, each one. They are made together, and undone together."""
    trigger: str | None = None
    """For a run, the id of the trigger that it is to act as if set off by."""

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Change:
        """Return one from its stored form."""
        return cls(**{**stored, "parts": tuple(map(cls.of, stored.get("parts", ())))})

    @classmethod
    def together(cls, changes: Sequence[Change]) -> Change:
        """Return some changes, each to another automation, as one."""
        parts = tuple(part for change in changes for part in change.each)
        return parts[0] if len(parts) == 1 else cls("several", parts[0].entity_id, parts[0].name, parts=parts)

    @property
    def each(self) -> tuple[Change, ...]:
        """Return the changes to single automations that it is made of."""
        return self.parts if self.kind == "several" else (self,)

    @property
    def deed(self) -> ChangeKind:
        """Return its kind. Several of one kind have that kind, and a mixture is a change."""
        kinds = {part.kind for part in self.each}
        return kinds.pop() if len(kinds) == 1 else "change"
