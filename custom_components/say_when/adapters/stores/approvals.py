"""Drafts that await an administrator. They survive a restart, and each is shown under Repairs."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NotRequired, TypedDict

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ...const import DOMAIN, SIGNAL_COUNTS
from ...core.model.change import Change
from ..saving.checks import SaveError
from .store import Kept

MAX_WAITING = 50


class Draft(TypedDict):
    """What is stored of a draft."""

    owner: str
    asked_by: str
    session: dict[str, Any]
    config: dict[str, Any]
    due: str | None
    """When a one-off would have run, after which it cannot be approved."""
    change: NotRequired[dict[str, Any]]
    """For a draft about an existing automation, what is to be done to it."""
    sealed: NotRequired[bool]
    """Whether the change is known to hold seals in place of secrets."""


@dataclass(slots=True)
class Waiting:
    """All that is stored."""

    drafts: dict[str, Draft] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """Raise for a draft that could not be shown or approved."""
        for draft in self.drafts.values():
            if not isinstance(draft["session"]["summary"], str):
                raise TypeError("summary")
            if draft["due"]:
                datetime.fromisoformat(draft["due"])
            if "change" in draft:
                Change.of(draft["change"])


def as_text(words: str) -> str:
    """Keep a user's words from being read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>#|~!&:])", r"\\\1", " ".join(words.split()))


class Approvals:
    """The stored drafts, by session id."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start empty, until loaded."""
        self._hass = hass
        self.store = Kept(hass, "approvals", Waiting)

    @property
    def drafts(self) -> dict[str, Draft]:
        """Return what is kept."""
        return self.store.data.drafts

    @callback
    def async_show_all(self) -> None:
        """Show each draft that has been loaded."""
        for session_id in self.drafts:
            self._show(session_id)

    @callback
    def _show(self, session_id: str) -> None:
        draft = self.drafts[session_id]
        issue_registry.async_create_issue(
            self._hass,
            DOMAIN,
            f"approval_{session_id}",
            data={"session_id": session_id},
            is_fixable=True,
            severity=issue_registry.IssueSeverity.WARNING,
            translation_key="approval",
            translation_placeholders={
                "asked_by": as_text(draft["asked_by"]),
                "summary": as_text(draft["session"]["summary"]),
            },
        )

    async def async_add(self, session_id: str, draft: Draft) -> None:
        """Keep a draft."""
        if len(self.drafts) >= MAX_WAITING:
            raise SaveError("too_many_waiting", limit=MAX_WAITING)
        self.drafts[session_id] = draft
        await self.store.async_save()
        self._show(session_id)
        async_dispatcher_send(self._hass, SIGNAL_COUNTS)

    async def async_remove(self, session_id: str) -> None:
        """Forget a draft that has been approved or rejected."""
        if self.drafts.pop(session_id, None) is not None:
            await self.store.async_save()
            issue_registry.async_delete_issue(self._hass, DOMAIN, f"approval_{session_id}")
            async_dispatcher_send(self._hass, SIGNAL_COUNTS)
