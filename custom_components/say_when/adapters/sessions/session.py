"""The sessions that are open or have just ended, and their public form."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...const import DOMAIN
from ...core.dialogue.state import Dialogue, Question
from ...core.existing.catalogue import Topic
from ...core.language.pack import DEFAULT_LANGUAGE
from ...core.model.change import Change
from .permissions import Caller
from .present import Offer
from .presses import PressWatch

MAX_OPEN = 200
MAX_OPEN_EACH = 50
MAX_KEPT = 500
IDLE = timedelta(minutes=10)
_KEPT = timedelta(hours=1)


def _question(question: Question) -> dict[str, Any]:
    about = question.about
    return {
        "id": question.id,
        "type": about.type,
        "severity": about.severity,
        "wants": about.wants,
        "text": question.text,
        "options": [{"id": f"o{n}", "label": option.label} for n, option in enumerate(question.options, 1)],
        "candidates": list(about.candidates),
    }


def _change(change: Change) -> dict[str, Any]:
    parts = [{"kind": part.kind, "entity_id": part.entity_id} for part in change.parts]
    return {"kind": change.deed, "entity_id": change.entity_id} | ({"parts": parts} if parts else {})


@dataclass(slots=True)
class Session:
    """One dialogue, and what has come of it."""

    caller: Caller
    dialogue: Dialogue
    conversation_id: str | None = None
    id: str = field(default_factory=ulid_now)
    touched: datetime = field(default_factory=dt_util.utcnow)
    config: dict[str, Any] | None = None
    yaml: str | None = None
    warnings: list[dict[str, str]] = field(default_factory=list)
    automations: list[str] = field(default_factory=list)
    replay: dict[str, Any] | None = None
    risky: bool = False
    offer: Offer | None = None
    failed: bool = False
    """Whether the latest turn was a save that did not succeed."""
    language: str = DEFAULT_LANGUAGE
    spoken: str = DEFAULT_LANGUAGE
    """The user's language, which differs from `language` if a model stands in for one that we lack."""
    proposed_in: str | None = None
    """The user's turn in which a model was given the proposal. It cannot have been heard before the next."""
    asked: int = 0
    """How many questions it has asked."""
    habits: set[str] = field(default_factory=set)
    """The ids of the habits that it has taught or relied on."""
    rephrased: bool = False
    """Whether another request took its place."""
    lapsed: bool = False
    """Whether it ended for want of a reply."""
    record: str | None = None
    """The id of the journal's latest record of its automation, as of saving."""
    subjects: frozenset[str] = frozenset()
    """The things and automations that it was about at its latest turn."""
    topic: Topic = field(default_factory=Topic)
    """What its answer was about, for the next turn to go on from."""
    presses: PressWatch | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def expired(self) -> bool:
        """Return whether it has waited too long for a reply."""
        return self.dialogue.is_open and dt_util.utcnow() - self.touched > IDLE

    @property
    def subject(self) -> str | None:
        """Return the one automation that it has saved or told about."""
        about = self.automations or self.topic.automations
        return about[0] if len(about) == 1 else None

    def as_dict(self) -> dict[str, Any]:
        """Return the session as the actions give it."""
        dialogue = self.dialogue
        return {
            "session_id": self.id,
            "status": dialogue.status,
            "speech": dialogue.speech,
            "confidence": round(dialogue.confidence, 3),
            "threshold": dialogue.settings.threshold,
            "breakdown": list(dialogue.score.breakdown) if dialogue.score else [],
            "probability": round(dialogue.probability, 3),
            "round": dialogue.round,
            "request": dialogue.request,
            "enriched_request": dialogue.enriched_request,
            "questions": [_question(question) for question in dialogue.questions],
            "assumptions": [_question(assumption) for assumption in dialogue.assumptions],
            "summary": dialogue.summary,
            "yaml": self.yaml,
            "warnings": list(self.warnings),
            "replay": self.replay,
            "automations": list(self.automations),
            "assisted": dialogue.helped,
            "change": dialogue.change and _change(dialogue.change),
        }


class Sessions:
    """A bounded set of sessions, oldest first."""

    def __init__(self) -> None:
        """Start with none."""
        self.by_id: dict[str, Session] = {}
        self._since = dt_util.utcnow()

    def add(self, session: Session) -> None:
        """Keep a session, forgetting old ones; refuse one that would be open if too many are."""
        now, caller = dt_util.utcnow(), session.caller
        waiting = [s for s in self.by_id.values() if s.dialogue.is_open and not s.expired]
        # Counted by user: a caller can give any satellite's id.
        own = sum(s.caller.user is caller.user and s.caller.is_admin == caller.is_admin for s in waiting)
        if session.dialogue.is_open and (own >= MAX_OPEN_EACH or (len(waiting) >= MAX_OPEN and not caller.is_admin)):
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="too_many_sessions")
        for old in [s for s in self.by_id.values() if not s.dialogue.is_open or s.expired]:
            if len(self.by_id) < MAX_KEPT and now - old.touched < _KEPT:
                break
            del self.by_id[old.id]
        self.by_id[session.id] = session

    def latest(self, conversation_id: str | None, key: str | None) -> Session | None:
        """Return a conversation's latest session: that of one caller, or with no key anyone's."""
        sessions = reversed(self.by_id.values()) if conversation_id else ()
        return next((s for s in sessions if s.conversation_id == conversation_id and key in (None, s.caller.key)), None)

    def last_of(self, key: str) -> Session | None:
        """Return a caller's latest session about an automation, in any conversation."""
        own = (session for session in reversed(self.by_id.values()) if session.caller.key == key)
        return next((session for session in own if session.dialogue.status not in ("answered", "passed_on")), None)

    def may_await(self, key: str, conversation_id: str) -> bool:
        """Return whether a caller may think that a question of ours is open, when none is in this conversation."""
        last = next((session for session in reversed(self.by_id.values()) if session.caller.key == key), None)
        if last is None:
            return dt_util.utcnow() - self._since < IDLE  # sessions do not outlast a restart
        # Home Assistant gives an idle conversation a new id sooner than a draft expires.
        elsewhere = last.dialogue.is_open and last.conversation_id not in (None, conversation_id)
        return (last.lapsed or elsewhere) and dt_util.utcnow() - last.touched < _KEPT
