"""Holds the dialogues for every way in: Assist, the actions and Repairs."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from datetime import datetime
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ..const import AUTOMATION_ID_PREFIX, CONF_EXPOSED_ONLY, DOMAIN, EVENT_SESSION
from ..core.dialogue import engine
from ..core.dialogue.rounds import wording_for
from ..core.dialogue.state import Dialogue
from ..core.model.clause import Clause
from ..core.model.home import Speaker
from ..core.model.plan import deadline
from ..core.model.settings import Settings
from ..core.output.automation import as_yaml, automation
from ..core.resolve.ranking import Context
from ..core.tagging.index import Search
from .approvals import Approvals, Draft
from .checks import SaveError, async_check
from .clashes import async_clashes, falls_in_skipped_hour
from .home_index import HomeIndex
from .permissions import Caller, async_may_save, may_name
from .saving import Saver
from .sessions import Session, Sessions

LANGUAGE = "en"
type Turn = Callable[[Dialogue, Context], Dialogue | None]


def invalid(key: str, **placeholders: str) -> ServiceValidationError:
    """Return a translated error about a caller's input."""
    return ServiceValidationError(translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders)


class Desk:
    """One for the config entry."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Read the options."""
        self.hass, self.options = hass, entry.options
        known = {f.name: type(f.default)(entry.options[f.name]) for f in fields(Settings) if f.name in entry.options}  # type: ignore[misc]
        self.settings = Settings(**known)
        self.index = HomeIndex(hass, LANGUAGE, bool(entry.options.get(CONF_EXPOSED_ONLY)))
        self.sessions, self.saver, self.approvals = Sessions(), Saver(hass), Approvals(hass)
        # One thread thinks at a time: many would starve the event loop of the interpreter.
        self._thinking = asyncio.Lock()

    async def _async_context(self, caller: Caller, asked_at: datetime | None, earlier: tuple[Clause, ...]) -> Context:
        index, now = await self.index.async_get(), dt_util.now()
        user = caller.user.id if caller.user and not caller.voice else None
        people = self.hass.states.async_all("person") if user else []
        person = next((state.entity_id for state in people if state.attributes.get("user_id") == user), None)
        return Context(
            Search(index), Speaker(now, person, caller.area, may_name(caller, self.options)), asked_at or now, earlier
        )

    async def _async_think[T](self, work: Callable[[], T]) -> T:
        async with self._thinking:
            return await self.hass.async_add_executor_job(work)

    def _announce(self, session_id: str, status: str, **more: object) -> None:
        self.hass.bus.async_fire(EVENT_SESSION, {"session_id": session_id, "status": status, **more})

    async def _async_draft(self, session: Session, dialogue: Dialogue, context: Context) -> Dialogue:
        """Write out and check what a proposal would save."""
        assert dialogue.reading is not None
        pack = context.search.index.pack
        automation_id = AUTOMATION_ID_PREFIX + session.id.lower()
        config = automation(
            dialogue.reading.plan, wording_for(context, brief=False), automation_id, dialogue.enriched_request
        )
        try:
            await async_check(self.hass, config)
        except SaveError as error:
            return replace(dialogue, status="declined", speech=pack.say("reply.declined", reason=f"{error}."))
        session.config, session.yaml = config, as_yaml(config)
        cautions = {"duplicate": pack.say("reply.duplicate")} if self.saver.async_twin_of(config) else {}
        for code, name in async_clashes(self.hass, config):
            # Only administrators may see the automations.
            other = f'"{name}"' if session.caller.is_admin else pack.say("reply.another_automation")
            cautions.setdefault(code, pack.say(f"reply.{code}", other=other))
        if falls_in_skipped_hour(config):
            cautions["clock_change"] = pack.say("reply.clock_change")
        risky = {"risky": pack.say("reply.risky")} if dialogue.reading.risky else {}
        session.warnings = [{"code": code, "text": text} for code, text in (risky | cautions).items()]
        question = pack.say("reply.propose")
        if not cautions or not dialogue.speech.endswith(question):
            return dialogue
        return replace(
            dialogue, speech=dialogue.speech.removesuffix(question) + " ".join([*cautions.values(), question])
        )

    async def _async_keep(self, session: Session, dialogue: Dialogue, caller: Caller, context: Context) -> Dialogue:
        """Save what was agreed to, or leave it for an administrator."""
        reading = dialogue.reading
        assert reading is not None
        assert session.config is not None
        say = context.search.index.pack.say
        try:
            if async_may_save(self.hass, caller, reading.plan, reading.risky, self.options):
                # A caller that hangs up must not leave the file written and the automation not loaded.
                session.automations = [await asyncio.shield(self.saver.async_save(session.config))]
                return replace(dialogue, status="saved", speech=say("reply.saved"))
            dialogue = replace(dialogue, status="awaiting_approval", speech=say("reply.awaiting_approval"))
            name = caller.user.name if caller.user and not caller.voice else None
            due = deadline(reading.plan, context.speaker.now)
            public = replace(session, dialogue=dialogue).as_dict()
            await self.approvals.async_add(
                session.id,
                Draft(
                    owner=session.caller.key,
                    asked_by=name or say("reply.a_voice"),
                    session=public,
                    config=session.config,
                    due=due.isoformat() if due else None,
                ),
            )
        except SaveError as error:
            session.failed = True
            return replace(dialogue, status="proposed", speech=say("reply.failed", reason=error))
        return dialogue

    async def _async_settle(
        self, session: Session, dialogue: Dialogue, caller: Caller, context: Context, new: bool = False
    ) -> None:
        """Carry out what a new state calls for, and make it the session's."""
        before, session.failed = None if new else session.dialogue.status, False
        if dialogue.status == "asking":
            session.config, session.yaml, session.warnings = None, None, []
        elif dialogue.status == "proposed" and (new or dialogue.reading is not session.dialogue.reading):
            dialogue = await self._async_draft(session, dialogue, context)
        elif dialogue.status == "agreed":
            dialogue = await self._async_keep(session, dialogue, caller, context)
        session.dialogue, session.touched = dialogue, dt_util.utcnow()
        if dialogue.status != before:
            self._announce(session.id, dialogue.status, automations=list(session.automations))

    async def async_begin(
        self,
        caller: Caller,
        text: str,
        language: str | None = None,
        *,
        settings: Settings | None = None,
        conversation_id: str | None = None,
        earlier: tuple[Clause, ...] = (),
    ) -> Session:
        """Start a session. In a conversation, a plain command or question ends it as `passed_on`."""
        context = await self._async_context(caller, None, earlier)
        settings = settings or self.settings
        if (language or LANGUAGE).replace("_", "-").partition("-")[0].lower() == LANGUAGE:
            dialogue = await self._async_think(
                lambda: engine.start(text, context, settings, conversation_id is not None)
            )
        else:
            speech = context.search.index.pack.say("reply.language")
            dialogue = Dialogue(text[: engine.MAX_CHARACTERS], context.asked_at, settings, "declined", speech)
        session = Session(caller, dialogue, conversation_id)
        self.sessions.add(session)
        async with session.lock:
            await self._async_settle(session, dialogue, caller, context, new=True)
        return session

    async def async_turn(self, session: Session, caller: Caller, turn: Turn) -> bool:
        """Take a turn in a session. False means that the turn was a new request, and the session is cancelled."""
        async with session.lock:
            dialogue = session.dialogue
            if not dialogue.is_open:
                return True  # the turn before this one ended it: "yes" twice saves once
            # What may be named stays as it was for whoever began, even if an administrator takes over.
            context = await self._async_context(session.caller, dialogue.asked_at, dialogue.earlier)
            if session.expired:
                after: Dialogue | None = replace(
                    engine.cancel(dialogue, context), speech=context.search.index.pack.say("reply.expired")
                )
            else:
                after = await self._async_think(lambda: turn(dialogue, context))
            await self._async_settle(session, after or engine.cancel(dialogue, context), caller, context)
            return after is not None

    def find(self, session_id: str, caller: Caller) -> Session | None:
        """Return a session that a caller may see, by its id or its conversation's."""
        session = self.sessions.by_id.get(session_id) or self.sessions.latest(session_id, caller.key)
        session = session or (self.sessions.latest(session_id, None) if caller.is_admin else None)
        return session if session and _may_see(caller, session.caller.key) else None

    def waiting(self, session_id: str, caller: Caller) -> Draft | None:
        """Return a draft awaiting approval that a caller may see."""
        draft = self.approvals.drafts.get(session_id)
        return draft if draft and _may_see(caller, draft["owner"]) else None

    async def async_decide(self, session_id: str, approve: bool) -> Mapping[str, Any]:
        """Save or reject a draft that awaits approval; return its session."""
        draft = self.approvals.drafts[session_id]
        if approve and (due := draft["due"]) and datetime.fromisoformat(due) <= dt_util.now():
            raise SaveError("overdue")
        automations = [await asyncio.shield(self.saver.async_save(draft["config"]))] if approve else []
        await self.approvals.async_remove(session_id)
        status = "saved" if approve else "cancelled"
        speech = (await self.index.async_get()).pack.say(f"reply.{status}")
        if session := self.sessions.by_id.get(session_id):
            session.automations = automations
            session.dialogue = replace(session.dialogue, status="saved" if approve else "cancelled", speech=speech)
        self._announce(session_id, status, automations=automations)
        return {**draft["session"], "status": status, "speech": speech, "automations": automations}


def _may_see(caller: Caller, owner: str) -> bool:
    relayed = caller.user is not None and owner.startswith(f"voice:{caller.user.id}:")
    return caller.is_admin or caller.key == owner or relayed
