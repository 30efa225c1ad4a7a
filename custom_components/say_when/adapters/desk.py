"""Holds the dialogues for every way in: Assist, the actions, the panel and Repairs."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from datetime import datetime
from functools import partial
from typing import Any

from homeassistant.components.automation import EVENT_AUTOMATION_RELOADED
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import AUTOMATION_ID_PREFIX, CONF_EXPOSED_ONLY, DOMAIN, EVENT_SESSION
from ..core.dialogue import engine
from ..core.dialogue.afterwords import afterword_in
from ..core.dialogue.remarks import command_in
from ..core.dialogue.rounds import wording_for
from ..core.dialogue.state import Dialogue
from ..core.language.pack import DEFAULT_LANGUAGE, languages
from ..core.learning.keeping import nicknames_in
from ..core.model.home import Speaker
from ..core.model.plan import deadline
from ..core.model.settings import Settings
from ..core.output.automation import as_yaml, automation
from ..core.resolve.ranking import Context
from ..core.tagging.index import Search
from .approvals import Approvals, Draft
from .checks import SaveError, async_check, invalid
from .clashes import async_clashes, falls_in_skipped_hour
from .home_index import HomeIndex
from .learner import Learner
from .permissions import Caller, async_may_save, may_control, may_name
from .reviews import Reviews
from .saving import Saver
from .sessions import IDLE, Session, Sessions

type Turn = Callable[[Dialogue, Context], Dialogue | None]


class Desk:
    """One for the config entry."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Read the options."""
        self.hass, self.entry, self.options = hass, entry, entry.options
        known = {f.name: type(f.default)(entry.options[f.name]) for f in fields(Settings) if f.name in entry.options}  # type: ignore[misc]
        self.settings = Settings(**known)
        self.languages: tuple[str, ...] = ()
        self.index = HomeIndex(hass, bool(entry.options.get(CONF_EXPOSED_ONLY)))
        self.sessions, self.saver, self.approvals = Sessions(), Saver(hass), Approvals(hass)
        self.learner = Learner(hass, entry.options)
        self.reviews = Reviews(hass, self.index, self.learner)

    async def async_open(self) -> None:
        """Read the stores and the home, and follow them for as long as the entry is loaded."""
        self.languages = await self.hass.async_add_executor_job(languages)
        await self.approvals.async_load()
        await self.learner.store.async_load()
        self.learner.async_follow(self.entry)
        self.index.async_follow(self.entry)
        self.entry.async_on_unload(
            self.hass.bus.async_listen(EVENT_AUTOMATION_RELOADED, self.saver.async_mend_after_editor)
        )
        await self.index.async_get(self.language_of(self.hass.config.language))

    async def async_erase(self) -> None:
        """Delete the stores."""
        await self.approvals.async_erase()
        await self.learner.store.async_erase()

    def language_of(self, tag: str | None) -> str | None:
        """Return which of our languages a tag such as "en-GB" means, if any. No tag means English."""
        code = (tag or DEFAULT_LANGUAGE).replace("_", "-").partition("-")[0].lower()
        return code if code in self.languages else None

    def known_language(self, tag: str | None) -> str:
        """Return which of our languages a tag means, or raise."""
        if (code := self.language_of(tag)) is None:
            raise invalid("unknown_language", language=str(tag))
        return code

    async def async_name_of(self, owner: str) -> str:
        """Return the name of the user or satellite behind a caller's key."""
        _, user_id, satellite = (*owner.split(":", 2), "")[:3]
        user, state = await self.hass.auth.async_get_user(user_id), self.hass.states.get(satellite)
        return (state.name if state else user and user.name) or satellite

    async def async_context(self, caller: Caller, language: str, dialogue: Dialogue | None = None) -> Context:
        """Return what a caller's next turn is read against."""
        recall, weights = self.learner.recall(caller.key, language)
        index, now = (
            (await self.index.async_get(language)).personal(nicknames_in(recall.habits), weights),
            dt_util.now(),
        )
        user = caller.user.id if caller.user and not caller.voice else None
        people = self.hass.states.async_all("person") if user else []
        person = next((state.entity_id for state in people if state.attributes.get("user_id") == user), None)
        speaker = Speaker(now, person, caller.area, may_name(caller, self.options), may_control(caller))
        asked_at, earlier = (dialogue.asked_at, dialogue.earlier) if dialogue else (now, ())
        return Context(Search(index), speaker, asked_at, earlier, recall)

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
        self, session: Session, dialogue: Dialogue, caller: Caller, context: Context, said: str, new: bool = False
    ) -> None:
        """Carry out what a new state calls for, and make it the session's."""
        before, session.failed = None if new else session.dialogue, False
        if dialogue.status == "asking":
            session.config, session.yaml, session.warnings = None, None, []
        elif dialogue.status == "proposed" and (new or dialogue.reading is not session.dialogue.reading):
            dialogue = await self._async_draft(session, dialogue, context)
        elif dialogue.status == "agreed":
            dialogue = await self._async_keep(session, dialogue, caller, context)
        session.dialogue, session.touched = dialogue, dt_util.utcnow()
        if self.learner.async_turn_taken(session, before, said, context):
            self.entry.async_create_background_task(self.hass, self.reviews.async_retrain(session.language), DOMAIN)
        if dialogue.status == "saved":
            self.learner.async_count(saved=1, questions=session.asked)
        if before is None or dialogue.status != before.status:
            self._announce(session.id, dialogue.status, automations=list(session.automations))

    async def async_begin(
        self,
        caller: Caller,
        text: str,
        language: str | None = None,
        *,
        settings: Settings | None = None,
        conversation_id: str | None = None,
    ) -> Session:
        """Start a session. In a conversation, a plain command or question ends it as `passed_on`."""
        for abandoned in [session for session in self.sessions.by_id.values() if session.expired]:
            await self.async_cancel(abandoned)
        code, last = self.language_of(language), self.sessions.latest(conversation_id, caller.key)
        context = await self.async_context(caller, code or DEFAULT_LANGUAGE)
        if last and dt_util.utcnow() - last.touched < IDLE and last.dialogue.status in ("passed_on", "saved"):
            context = replace(context, earlier=last.dialogue.clauses)
        dialogue = Dialogue(text[: engine.MAX_CHARACTERS], context.asked_at, settings or self.settings)
        if code is None:
            dialogue = replace(dialogue, status="declined", speech=context.search.index.pack.say("reply.language"))
        elif afterword := afterword_in(dialogue.request, context):
            speech = await self.learner.async_answer(*afterword, caller.key, self.sessions.last_of(caller.key), context)
            dialogue = replace(dialogue, status="answered", speech=speech)
        else:
            start = partial(engine.start, text, context, dialogue.settings, conversation_id is not None)
            dialogue = await self.index.async_think(start)
        session = Session(caller, dialogue, conversation_id, language=code or DEFAULT_LANGUAGE)
        self.sessions.add(session)
        async with session.lock:
            await self._async_settle(session, dialogue, caller, context, dialogue.request, new=True)
        return session

    async def _async_turn(self, session: Session, caller: Caller, turn: Turn, said: str = "") -> bool:
        async with session.lock:
            dialogue = session.dialogue
            if not dialogue.is_open:
                return True  # the turn before this one ended it: "yes" twice saves once
            # What may be named stays as it was for whoever began, even if an administrator takes over.
            context = await self.async_context(session.caller, session.language, dialogue)
            if session.expired:
                after: Dialogue | None = replace(
                    engine.cancel(dialogue, context), speech=context.search.index.pack.say("reply.expired")
                )
            else:
                after = await self.index.async_think(partial(turn, dialogue, context))
            session.rephrased = after is None
            await self._async_settle(session, after or engine.cancel(dialogue, context), caller, context, said)
            return after is not None

    async def async_reply(
        self, session: Session, caller: Caller, text: str, answers: Mapping[str, str] | None = None
    ) -> bool:
        """Take the user's next turn. False means that it was a new request, and the session is cancelled."""

        def turn(dialogue: Dialogue, context: Context) -> Dialogue | None:
            return engine.reply_by_id(dialogue, answers, context) if answers else engine.reply(dialogue, text, context)

        return await self._async_turn(session, caller, turn, text[: engine.MAX_CHARACTERS])

    async def async_agree(self, session: Session, caller: Caller) -> None:
        """Say yes to a proposal."""
        await self._async_turn(session, caller, engine.agree)

    async def async_cancel(self, session: Session) -> None:
        """End a session with nothing saved."""
        await self._async_turn(session, session.caller, engine.cancel)

    async def async_hear(self, caller: Caller, text: str, language: str | None, conversation_id: str) -> Session:
        """Take a turn in a conversation: a reply if one is awaited, and otherwise a new request."""
        session = self.sessions.latest(conversation_id, caller.key)
        pack = (await self.index.async_get(session.language if session else self.language_of(language))).pack
        agrees = command_in(text[: engine.MAX_CHARACTERS], pack) == "yes"
        if session and session.dialogue.is_open:
            late = session.expired and not agrees
            if await self.async_reply(session, caller, text) and not late:
                return session
        elif agrees and session and session.dialogue.status in ("saved", "awaiting_approval"):
            return session
        elif agrees and (session is None or session.dialogue.status != "passed_on"):
            nothing = Dialogue(text, dt_util.now(), self.settings, "answered", pack.say("reply.nothing_waiting"))
            return Session(caller, nothing, language=pack.code)
        return await self.async_begin(caller, text, language, conversation_id=conversation_id)

    def find(self, session_id: str, caller: Caller) -> Session | None:
        """Return a session that a caller may see, by its id or its conversation's."""
        session = self.sessions.by_id.get(session_id) or self.sessions.latest(session_id, caller.key)
        session = session or (self.sessions.latest(session_id, None) if caller.is_admin else None)
        return session if session and _may_see(caller, session.caller.key) else None

    def waiting(self, session_id: str, caller: Caller) -> Draft | None:
        """Return a draft awaiting approval that a caller may see."""
        draft = self.approvals.drafts.get(session_id)
        return draft if draft and _may_see(caller, draft["owner"]) else None

    async def async_decide(self, session_id: str, approve: bool) -> dict[str, Any]:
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
        self.learner.async_count(saved=approve, questions=session.asked if session and approve else 0)
        self._announce(session_id, status, automations=automations)
        return {**draft["session"], "status": status, "speech": speech, "automations": automations}


def _may_see(caller: Caller, owner: str) -> bool:
    relayed = caller.user is not None and owner.startswith(f"voice:{caller.user.id}:")
    return caller.is_admin or caller.key == owner or relayed
