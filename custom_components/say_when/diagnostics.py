"""Diagnostics. Nothing that anyone said, and no name of a person, room or device, is in them."""

from collections import Counter
from typing import Any

from homeassistant.components.diagnostics import REDACTED
from homeassistant.core import HomeAssistant

from . import SayWhenEntry
from .adapters.sessions.session import Session
from .const import CONF_AGENT, CONF_AI_TASK, CONF_ENCODER_FOLDER

_LATEST = 20
_PERSONAL = (CONF_AGENT, CONF_AI_TASK, CONF_ENCODER_FOLDER)


def _outline(session: Session) -> dict[str, Any]:
    dialogue = session.dialogue
    return {
        "request": REDACTED,
        "status": dialogue.status,
        "voice": session.caller.voice,
        "round": dialogue.round,
        "probability": round(dialogue.probability, 3),
        "breakdown": dialogue.score.breakdown if dialogue.score else [],
        "clauses": [[clause.role, clause.mark, clause.verb] for clause in dialogue.clauses],
        "ambiguities": [[a.severity, a.code] for a in dialogue.reading.ambiguities] if dialogue.reading else [],
    }


async def async_get_config_entry_diagnostics(hass: HomeAssistant, entry: SayWhenEntry) -> dict[str, Any]:
    """Return the options, the size of the home, and an outline of the latest sessions."""
    dialogues = entry.runtime_data
    home = (await dialogues.index.async_get()).home
    return {
        "options": {key: REDACTED if key in _PERSONAL else value for key, value in entry.options.items()},
        "encoder": dialogues.encoder.stage,
        "things": dict(Counter(thing.kind.id for thing in home.things.values())),
        "areas": len(home.areas),
        "awaiting_approval": len(dialogues.approvals.drafts),
        "sessions": [_outline(session) for session in list(dialogues.sessions.by_id.values())[-_LATEST:]],
    }
