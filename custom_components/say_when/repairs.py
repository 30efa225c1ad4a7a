"""Lets an administrator decide on a draft, give an automation its safer form, or get the encoder, from Repairs."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry

from .adapters.readers.encoder import ISSUE as ENCODER_ISSUE
from .adapters.saving.checks import SaveError
from .adapters.sessions.permissions import Caller
from .const import DOMAIN
from .core.model.change import Change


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


class SaferFormFlow(RepairsFlow):
    """Shows an automation as it is and as it would be, and changes it once that is confirmed."""

    def __init__(self, automation_id: str) -> None:
        """Mend one automation."""
        self._automation_id = automation_id
        self._change: Change | None = None

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show the change."""
        entries = self.hass.config_entries.async_loaded_entries(DOMAIN)
        if not entries or not (offer := await entries[0].runtime_data.safer_forms.async_offer(self._automation_id)):
            return self.async_abort(reason="gone")
        self._change, shown = offer
        return self.async_show_form(step_id="confirm", description_placeholders=shown)

    async def async_step_confirm(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Make the change that was shown, unless the automation has been changed since."""
        if not (entries := self.hass.config_entries.async_loaded_entries(DOMAIN)):
            return self.async_abort(reason="gone")
        try:
            await entries[0].runtime_data.changes.async_apply(self._change, Caller().key)
        except SaveError as error:
            return self.async_abort(reason="not_saved", description_placeholders={"error": str(error)})
        return self.async_create_entry(data={})


class EncoderFlow(RepairsFlow):
    """Asks whether to download the encoder, in a Home Assistant that installs nothing by itself."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Say what would be downloaded."""
        return self.async_show_form(step_id="confirm")

    async def async_step_confirm(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Start the download. Finishing the flow would delete the repair, which must stay if the download fails."""
        for entry in self.hass.config_entries.async_loaded_entries(DOMAIN):
            entry.runtime_data.encoder.async_download_anyway()
        return self.async_abort(reason="started")


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None) -> RepairsFlow:
    """Return the flow for the encoder, for an automation with a safer form, or for a draft that awaits approval."""
    if issue_id == ENCODER_ISSUE:
        return EncoderFlow()
    data = data or {}
    return (
        SaferFormFlow(data["automation_id"]) if "automation_id" in data else ApprovalFlow(str(data.get("session_id")))
    )
