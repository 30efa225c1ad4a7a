"""Answers why something did or did not happen, from the automations' traces."""

from dataclasses import replace

from homeassistant.core import HomeAssistant

from ...core.dialogue.rounds import wording_for
from ...core.dialogue.state import Dialogue
from ...core.existing.catalogue import Catalogue
from ...core.reading.ranking import Context
from ...core.upkeep.explanations import why
from ..home.past import async_runs


async def async_why(hass: HomeAssistant, dialogue: Dialogue, context: Context, catalogue: Catalogue) -> Dialogue:
    """Return a "why" inquiry with its answer."""
    upkeep, found = dialogue.upkeep, []
    assert upkeep is not None
    expected = upkeep.kind == "why_not"
    for entry in (entry for entry in catalogue.visible if entry.entity_id in upkeep.targets):
        runs = await async_runs(hass, entry, upkeep.things)
        latest = next((run for run in runs if expected or run.outcome == "ran"), None)
        found.append((entry, entry.entity_id in catalogue.off, latest))
    return replace(dialogue, speech=why(found, expected, wording_for(context))) if found else dialogue
