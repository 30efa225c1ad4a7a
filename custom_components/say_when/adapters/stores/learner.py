"""Learns from sessions as they go, and from what becomes of their automations."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...const import CONF_LEARNING, SIGNAL_COUNTS
from ...core.dialogue.habits import described, taught
from ...core.dialogue.rounds import wording_for
from ...core.dialogue.state import Dialogue
from ...core.learning import keeping
from ...core.model.memory import NICKNAME, Case, Habit, Memory, Recall
from ...core.reading.ranking import Context
from ...core.reading.similarity import meaning_of
from ..sessions.session import Session
from .store import Kept

SOON = timedelta(days=1)
"""How soon an automation must go for that to count against it."""
_SAVED, _CORRECTED, _REGRETTED = 0.9, 0.7, 0.2
_USER_WEIGHT = 0.1
_WRITE_SECONDS, _USAGE_WRITE_SECONDS = 5, 3600
_USED = (
    "light.", "switch.", "fan.", "cover.", "lock.", "climate.", "media_player.", "vacuum.", "lawn_mower.", "valve.",
    "humidifier.", "scene.", "script.", "button.", "input_boolean.", "event.", "binary_sensor.",
)  # fmt: skip


@callback
def _is_use(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    if old is None or new is None or old.state == new.state or not data["entity_id"].startswith(_USED):
        return False
    return {old.state, new.state}.isdisjoint((STATE_UNAVAILABLE, STATE_UNKNOWN))


class Learner:
    """Holds the memory. With learning off it only counts dialogues."""

    def __init__(self, hass: HomeAssistant, options: Mapping[str, Any]) -> None:
        """Start empty, until loaded."""
        self._hass, self.enabled = hass, bool(options.get(CONF_LEARNING, True))
        self.store = Kept(hass, "memory", Memory)

    @property
    def memory(self) -> Memory:
        """Return what is kept."""
        return self.store.data

    @callback
    def async_follow(self, entry: ConfigEntry) -> None:
        """Follow use and renaming for as long as an entry is loaded."""
        listen = self._hass.bus.async_listen
        entry.async_on_unload(listen(entity_registry.EVENT_ENTITY_REGISTRY_UPDATED, self._registry_changed))
        if self.enabled:
            entry.async_on_unload(listen(EVENT_STATE_CHANGED, self._used, _is_use))
        entry.async_on_unload(self.store.async_flush)

    @callback
    def _used(self, event: Event[EventStateChangedData]) -> None:
        keeping.count_use(self.memory, event.data["entity_id"])
        self.store.async_save_within(_USAGE_WRITE_SECONDS)

    @callback
    def _registry_changed(self, event: Event[entity_registry.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data["action"] == "update" and "old_entity_id" in data:
            keeping.follow_rename(self.memory, data["old_entity_id"], data["entity_id"])
            self.async_changed()
        elif data["action"] == "remove" and data["entity_id"].startswith("automation."):
            self.async_gone(data["entity_id"], regretted=True)

    @callback
    def async_changed(self) -> None:
        """Have the memory written soon."""
        self.store.async_save_within(_WRITE_SECONDS)

    @callback
    def async_gone(self, entity_id: str, regretted: bool) -> None:
        """Note that an automation has gone; if that was soon after it was saved, it was probably not wanted."""
        for case in (case for case in self.memory.cases if case.automation == entity_id):
            case.automation = ""
            if regretted and self.enabled and dt_util.now() - datetime.fromisoformat(case.asked_at) < SOON:
                case.success, case.review, case.shape = _REGRETTED, "undone", ""
            self.async_changed()

    def recall(self, owner: str, language: str) -> tuple[Recall, Mapping[str, float]]:
        """Return what may answer for a speaker, and how far the ranker's weights have moved."""
        if not self.enabled:
            return Recall(), {}
        return keeping.recall_for(self.memory, owner, language), self.memory.weights.get(language, {})

    @callback
    def async_count(self, **counts: int) -> None:
        """Add to what the sensors show."""
        for name, count in counts.items():
            self.memory.counts[name] = self.memory.counts.get(name, 0) + count
        self.async_changed()
        async_dispatcher_send(self._hass, SIGNAL_COUNTS)

    @callback
    def async_turn_taken(self, session: Session, before: Dialogue | None, said: str, context: Context) -> bool:
        """Learn from a turn. Returns whether it showed that the ranker had preferred the wrong reading."""
        dialogue = session.dialogue
        if dialogue.status in ("passed_on", "answered"):
            return False
        if dialogue.status == "asking" and (before is None or dialogue.questions is not before.questions):
            session.asked += len(dialogue.questions)
        if before is None:
            self.async_count(dialogues=1)
        if not self.enabled:
            return False
        self._log(session, before, said)
        self._learn_habits(session, context)
        return not dialogue.is_open and self._keep_case(session, context)

    def _log(self, session: Session, before: Dialogue | None, said: str) -> None:
        dialogue = session.dialogue
        turn = {
            "at": dt_util.now().isoformat(timespec="seconds"),
            "session_id": session.id,
            "owner": session.caller.key,
            "said": said,
            "status": dialogue.status,
            "open": [f"{a.severity} {a.code}" for a in dialogue.reading.ambiguities] if dialogue.reading else [],
            "asked": [question.text for question in dialogue.questions],
            "answered": [answer.words for answer in dialogue.answers[len(before.answers) if before else 0 :]],
            "score_before": round(before.confidence, 3) if before else None,
            "score_after": round(dialogue.confidence, 3),
        }
        self.memory.turns = [*self.memory.turns[1 - keeping.MOST_TURNS :], turn]
        self.async_changed()

    def _learn_habits(self, session: Session, context: Context) -> None:
        """Learn a name as soon as it is given, and other answers once they have been agreed to."""
        dialogue = session.dialogue
        agreed = dialogue.status in ("saved", "awaiting_approval")
        assumed = [found.about.habit for found in dialogue.assumptions if found.about.habit]
        session.habits |= set(assumed)
        if not dialogue.is_open:
            keeping.weigh(self.memory, assumed, agreed)
        for habit, candidates in taught(dialogue, context, wording_for(context)):
            if agreed or (dialogue.is_open and habit.key.startswith(NICKNAME)):
                owned = replace(habit, id=ulid_now(), owner=session.caller.key)
                session.habits |= {kept.id} if (kept := keeping.learn(self.memory, owned, candidates)) else set()

    def _keep_case(self, session: Session, context: Context) -> bool:
        dialogue, reading = session.dialogue, session.dialogue.reading
        if not dialogue.found and reading is None:
            return False
        agreed = dialogue.status in ("saved", "awaiting_approval")
        corrected = bool(dialogue.found) and not dialogue.shape
        # A correction that arrives at another of the readings shows which was right.
        shape = dialogue.shape or next((s for s, plan in dialogue.found if reading and plan == reading.plan), "")
        overruled = agreed and shape in [own for own, _ in dialogue.found[1:]]
        doubt = "doubtful" if dialogue.doubted else None
        case = Case(
            session.id,
            session.caller.key,
            context.search.index.pack.code,
            dialogue.asked_at.isoformat(),
            dialogue.request,
            dialogue.enriched_request,
            context.speaker.person,
            context.speaker.area,
            meaning_of(reading, context.search.index) if reading else {},
            summary=dialogue.summary,
        )
        if agreed:
            case.success, case.shape = _CORRECTED if corrected else _SAVED, shape
            case.review, case.weight = "corrected" if corrected else doubt, _USER_WEIGHT if overruled else 0
            case.automation = next(iter(session.automations), "")
        else:
            case.review = "rephrased" if session.rephrased else doubt or "abandoned"
        keeping.keep(self.memory, case)
        return overruled

    @callback
    def async_rate(self, case: Case, good: bool) -> None:
        """Take someone's word for whether a request came out as they meant it."""
        case.success = float(good)
        case.review, case.shape = (None, case.shape) if good else ("reported", "")
        self.async_changed()

    async def async_forget(self, owner: str | None, about: Callable[[str], bool] | None) -> list[Habit]:
        """Erase what was learned from one speaker or all, about some words or altogether."""
        habits = keeping.forget(self.memory, owner, about)
        await self.store.async_save()
        return habits

    async def async_answer(self, command: str, words: str, owner: str, last: Session | None, context: Context) -> str:
        """Carry out "forget that" and the like, for the speaker alone; return the reply."""
        wording = wording_for(context)
        say, case = wording.pack.say, next((c for c in self.memory.cases if last and c.id == last.id), None)
        if command == "thanks":
            return say("reply.welcome")
        if command == "complain":
            if case:
                self.async_rate(case, good=False)
            return say("reply.noted" if case else "reply.nothing_learned")
        if command == "forget_all":
            await self.async_forget(owner, None)
            return say("reply.forgot_all")
        if command == "forget":
            habits = await self.async_forget(owner, keeping.mentions(words, wording.pack))
        else:
            habits = [habit for habit in self.memory.habits if last and habit.id in last.habits]
            keeping.erase(self.memory, {last.id, *last.habits} if last else set())
            await self.store.async_save()
        if habits:
            return say("reply.forgot", habits=wording.pack.listed([described(habit, wording) for habit in habits[:3]]))
        return say("reply.forgot_request" if case and command == "forget_that" else "reply.nothing_learned")
