"""What Home Assistant has noted of the past: traces, the recorder's history, and errors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from .configs import Path
from .moments import Almanac

BY_ITSELF, BY_USER, BY_CHAIN = 0, 1, 2
"""What a change's context shows: nothing, a user, or some other change that led to it."""
_IN_TRACES = {"triggers": "trigger", "conditions": "condition", "actions": "action"}


@dataclass(frozen=True, slots=True)
class Run:
    """What the trace of one run shows."""

    at: datetime
    outcome: str
    """One of ran, condition, busy and error."""
    trigger: int | None = None
    steps: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The last result of each step and condition that it reached, with its time under `at`."""
    error: str = ""
    failed_at: str = ""
    context: str = ""
    cause: str = ""
    """The context of the change that set it off."""
    outdated: bool = False
    """Whether the automation has been changed since, so that its paths mean nothing now."""


def in_trace(path: Path) -> str:
    """Return how a trace names a step. There, each of the steps that go side by side is a sequence."""
    steps = [_IN_TRACES.get(str(path[0]), path[0]), *path[1:]]
    ends = [n for n in range(2, len(steps)) if steps[n - 1] == "parallel" and steps[n + 1 : n + 2] != ["sequence"]]
    for position in reversed(ends):
        steps[position + 1 : position + 1] = ["sequence", 0]
    return "/".join(map(str, steps))


@dataclass(frozen=True, slots=True)
class Series:
    """An entity's changes of state, or an automation's runs, the earliest first."""

    times: NDArray[np.float64]
    codes: NDArray[np.uint32]
    names: Sequence[str]
    """The state, or the automation, that each code stands for."""
    contexts: NDArray[np.uint64]
    by: NDArray[np.uint8]

    def having(self, *names: str) -> NDArray[np.bool_]:
        """Return which rows have one of some states."""
        return np.isin(self.codes, [n for n, own in enumerate(self.names) if own in names])

    def last(self, position: int = -1) -> str:
        """Return the state of a row."""
        return self.names[int(self.codes[position])]


class Records(Protocol):
    """Each method blocks, and raises once nobody waits for it any longer."""

    now: datetime
    almanac: Almanac

    def runs(self, automation_id: str, /) -> list[Run]:
        """Return an automation's traced runs, the latest first."""

    def run_in(self, context: str) -> tuple[str, Run] | None:
        """Return the automation whose run has a context, and that run."""

    def changed_by(self, entity_id: str) -> tuple[str, str | None]:
        """Return the context of an entity's last update, and the name of the user behind it."""

    def load_error(self, automation_id: str, /) -> str:
        """Return why Home Assistant has rejected an automation."""

    def pause(self, automation_id: str, /) -> tuple[datetime | None, datetime | None]:
        """Return when a timed pause begins, if it has not yet, and when it ends."""

    def began(self) -> datetime | None:
        """Return from when there is history, if there is any."""

    def history(self, entity_id: str, start: datetime, end: datetime, most: int) -> Series | None:
        """Return an entity's latest changes in some stretch. None if it has none on record."""

    def fired(self, start: datetime, end: datetime, most: int) -> Series | None:
        """Return the latest runs of all automations in some stretch."""
