"""Offers the automations made here the safeguards that they lack. Nothing is rewritten unasked."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from weakref import WeakKeyDictionary

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry

from ...const import DOMAIN
from ...core.existing.catalogue import Existing
from ...core.existing.configs import Config
from ...core.existing.unguarded import has_own_id
from ...core.model.change import Change
from ...core.output.automation import as_yaml
from ...core.reading.ranking import Context
from ...core.upkeep.safeguarding import safer_form
from ..stores.approvals import as_text
from .library import Library
from .missing_parts import async_clear_issues
from .seals import worded

ISSUE = "safer_form"
_AT_A_TIME = 20


def _as_code(config: Config, context: Context) -> str:
    text = worded(as_yaml(config), context.search.index.pack)
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", text)])))
    return f"{fence}yaml\n{text}{fence}"


class SaferForms:
    """Keeps a repair for each automation that has a safer form."""

    def __init__(self, hass: HomeAssistant, library: Library, context: Callable[[], Awaitable[Context]]) -> None:
        """Look at nothing yet."""
        self._hass, self._library, self._context = hass, library, context
        self._forms = WeakKeyDictionary[Existing, Config | None]()

    async def _async_weak(self, context: Context) -> dict[str, tuple[Existing, Config]]:
        entries = [e for e in await self._library.async_get() if has_own_id(e.config)]
        new = [entry for entry in entries if entry not in self._forms]
        for start in range(0, len(new), _AT_A_TIME):
            some = new[start : start + _AT_A_TIME]
            forms = await self._hass.async_add_executor_job(list, map(partial(safer_form, context=context), some))
            self._forms.update(zip(some, forms, strict=True))
        return {str(entry.config["id"]): (entry, form) for entry in entries if (form := self._forms[entry])}

    async def async_look(self) -> None:
        """Raise the repairs that are called for, and delete the rest."""
        weak = await self._async_weak(await self._context())
        for automation_id, (entry, _) in weak.items():
            issue_registry.async_create_issue(
                self._hass, DOMAIN, f"{ISSUE}_{automation_id}", data={"automation_id": automation_id}, is_fixable=True,
                severity=issue_registry.IssueSeverity.WARNING, translation_key=ISSUE,
                translation_placeholders={"name": as_text(entry.name)},
            )  # fmt: skip
        async_clear_issues(self._hass, lambda own: own.startswith(ISSUE) and own.removeprefix(f"{ISSUE}_") not in weak)

    async def async_offer(self, automation_id: str) -> tuple[Change, dict[str, str]] | None:
        """Return the change to an automation's safer form, and the words that show it, if it still has one."""
        context = await self._context()
        if (found := (await self._async_weak(context)).get(automation_id)) is None:
            return None
        entry, form = found
        shown = {
            "name": as_text(entry.name),
            "before": _as_code(entry.config, context),
            "after": _as_code(form, context),
        }
        return Change("change", entry.entity_id, entry.name, entry.config, form), shown
