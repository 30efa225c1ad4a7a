"""Drafts that await an administrator. They survive a restart, and each is shown under Repairs."""

import re
from typing import Any, NotRequired, TypedDict

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.storage import Store

from ..const import DOMAIN, SIGNAL_COUNTS
from .checks import SaveError

MAX_WAITING = 50
_VERSION = 1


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


def as_text(words: str) -> str:
    """Keep a user's words from being read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>#|~!&:])", r"\\\1", " ".join(words.split()))


class Approvals:
    """The stored drafts, by session id."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start empty, until loaded."""
        self._hass = hass
        self._store: Store[dict[str, dict[str, Draft]]] = Store(
            hass, _VERSION, f"{DOMAIN}.approvals", atomic_writes=True
        )
        self.drafts: dict[str, Draft] = {}

    async def async_load(self) -> None:
        """Read the drafts, and show each."""
        self.drafts = (await self._store.async_load() or {}).get("drafts", {})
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
        await self._store.async_save({"drafts": self.drafts})
        self._show(session_id)
        async_dispatcher_send(self._hass, SIGNAL_COUNTS)

    async def async_remove(self, session_id: str) -> None:
        """Forget a draft that has been approved or rejected."""
        if self.drafts.pop(session_id, None) is not None:
            await self._store.async_save({"drafts": self.drafts})
            issue_registry.async_delete_issue(self._hass, DOMAIN, f"approval_{session_id}")
            async_dispatcher_send(self._hass, SIGNAL_COUNTS)

    async def async_erase(self) -> None:
        """Delete the store."""
        await self._store.async_remove()
