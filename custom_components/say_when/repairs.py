"""Lets an administrator approve or reject a draft from Repairs."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry

from .adapters.checks import SaveError
from .const import DOMAIN


class ApprovalFlow(RepairsFlow):
    """Shows what was asked for, with a choice of saving or rejecting it."""

    def __init__(self, session_id: str) -> None:
        """Decide on one draft."""
        self._session_id = session_id

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Offer the choice."""
        issue = issue_registry.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        placeholders = issue.translation_placeholders if issue else None
        return self.async_show_menu(
            step_id="init", menu_options=["approve", "reject"], description_placeholders=placeholders
        )

    async def _async_decide(self, approve: bool) -> RepairsFlowResult:
        entries = self.hass.config_entries.async_loaded_entries(DOMAIN)
        if not entries or self._session_id not in entries[0].runtime_data.approvals.drafts:
            return self.async_abort(reason="gone")
        try:
            await entries[0].runtime_data.async_decide(self._session_id, approve)
        except SaveError as error:
            return self.async_abort(reason="not_saved", description_placeholders={"error": str(error)})
        return self.async_create_entry(data={})

    async def async_step_approve(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Save the draft."""
        return await self._async_decide(approve=True)

    async def async_step_reject(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Drop the draft."""
        return await self._async_decide(approve=False)


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None) -> RepairsFlow:
    """Return the flow for a draft that awaits approval."""
    return ApprovalFlow(str((data or {}).get("session_id")))
