"""Holds the dialogues for every way in: Assist, the actions, the panel and Repairs."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...const import CONF_EXPOSED_ONLY, DOMAIN, EVENT_SESSION
from ...core.dialogue import engine
from ...core.dialogue.afterwords import afterword_in
from ...core.dialogue.ordinary import Match
from ...core.dialogue.remarks import command_in
from ...core.dialogue.state import Dialogue
from ...core.existing.catalogue import Catalogue
from ...core.formulas.turns import read_formulas
from ...core.language.pack import DEFAULT_LANGUAGE, languages
from ...core.learned.replies import read_later
from ...core.learned.turns import read_first
from ...core.learning.keeping import nicknames_in
from ...core.model.home import Speaker
from ...core.model.settings import Settings
from ...core.reading.ranking import Context
from ...core.tagging.index import Search
from ...core.upkeep import engine as turns
from ...core.upkeep.inquiries import passes_over
from ...core.upkeep.losses import after_loss, gone_among, subjects_of
from ..home.index import HomeIndex
from ..readers.encoder import Encoder
from ..readers.language_model import LanguageModel
from ..saving.checks import invalid
from ..saving.counts import async_follow_counts
from ..saving.housekeeping import async_keep_house
from ..saving.interruptions import async_follow_runs
from ..saving.safer_forms import SaferForms
from ..saving.seals import with_seals_worded
from ..stores.approvals import Draft
from ..stores.learner import Learner
from ..stores.resealing import async_reseal
from ..stores.reviews import Reviews
from .assistance import Assistance
from .doctor import Doctor
from .permissions import Caller, may_control, may_name
from .presses import PressWatch
from .proposals import Proposals
from .session import IDLE, Session, Sessions
from .shelf import async_make_helper, async_shelf
from .traffic import Traffic, admitted

_BRIEF = 80
"""The length of text up to which a turn does not wait for longer ones: it may be an ordinary command."""
type Turn = Callable[[Dialogue, str, Context, Catalogue], Dialogue | None]


class Dialogues:
    """One for the config entry."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Read the options."""
        self.hass, self.entry, self.options = hass, entry, entry.options
        known = {f.name: type(f.default)(entry.options[f.name]) for f in fields(Settings) if f.name in entry.options}  # type: ignore[misc]
        self.settings = Settings(**known)
        self.languages: tuple[str, ...] = ()
        self.index = HomeIndex(hass, bool(entry.options.get(CONF_EXPOSED_ONLY)))
        self.sessions, self.proposals = Sessions(), Proposals(hass, entry.options, self.index)
        self.approvals, self.changes = self.proposals.approvals, self.proposals.changes
        self.learner = Learner(hass, entry.options)
        self.model = LanguageModel(hass, entry.options, self.index)
        self.encoder = Encoder(hass, entry, self.index)
        self.assistance = Assistance(hass, self.index, self.model)
        self.reviews = Reviews(hass, self.index, self.learner)
        self.traffic = Traffic()
        self.doctor = Doctor(hass, self.changes)
        self.safer_forms = SaferForms(hass, self.proposals.library, self._async_own_context)

    async def async_open(self) -> None:
        """Read the stores and the home, and follow them for as long as the entry is loaded."""
        self.languages = await self.hass.async_add_executor_job(languages)
        await self.approvals.store.async_load()
        await self.learner.store.async_load()
        self.learner.async_follow(self.entry)
        self.index.async_follow(self.entry)
        await self.changes.store.async_load()
        await self.doctor.store.async_load()
        await self.changes.saver.async_make_backups_private()
        async_keep_house(self.hass, self.entry, self.changes, self.proposals.library, self.learner)
        async_follow_runs(self.hass, self.entry, self.index, self.proposals.library, self.changes)
        async_follow_counts(self.hass, self.entry, self.index, self.proposals.library)
        context = await self._async_own_context()
        await async_reseal(self.hass, self.approvals, self.learner.store, self.proposals.library, context)
        self.approvals.async_show_all()
        self.encoder.async_open()

    async def async_close(self) -> None:
        """Let what is under way finish, even a save whose caller has hung up."""
        self.index.lookback.async_close()
        self.doctor.async_close()
        for presses in filter(None, (session.presses for session in self.sessions.by_id.values())):
            presses.async_stop()
        await self.traffic.async_close()
        async with self.changes.saver.lock:
            await self.changes.store.async_flush()

    async def async_erase(self) -> None:
        """Delete the stores."""
        await self.approvals.store.async_erase()
        await self.learner.store.async_erase()
        await self.changes.store.async_erase()
        await self.doctor.store.async_erase()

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
        speaker = Speaker(now, person, caller.area, may_name(caller, self.options), may_control(caller), caller.voice)
        asked_at, earlier = (dialogue.asked_at, dialogue.earlier) if dialogue else (now, ())
        return Context(Search(index), speaker, asked_at, earlier, recall, dialogue.draft if dialogue else None)

    async def _async_own_context(self) -> Context:
        return await self.async_context(Caller(), self.language_of(self.hass.config.language) or DEFAULT_LANGUAGE)

    def _announce(self, session_id: str, status: str, **more: object) -> None:
        self.hass.bus.async_fire(EVENT_SESSION, {"session_id": session_id, "status": status, **more})

    async def _async_watch_presses(self, session: Session, context: Context) -> None:
        """Listen to the remotes for as long as pressing one would answer the question."""
        if session.presses:
            session.presses.async_stop()
        dialogue, index, session.presses = session.dialogue, context.search.index, None
        if dialogue.status == "asking" and any(asked.may_be_pressed(dialogue.clauses) for asked in dialogue.questions):
            remotes = (index.home.things[entity_id] for entity_id in index.of_domain("event"))
            session.presses = PressWatch(self.hass)
            await session.presses.async_start(list(filter(context.speaker.may_name, remotes)))

    async def _async_shelved(
        self, context: Context, caller: Caller, catalogue: Catalogue, presses: PressWatch | None = None
    ) -> Context:
        shelf, pressed = await async_shelf(self.hass, caller, catalogue), presses.latest if presses else None
        return replace(context, speaker=replace(context.speaker, shelf=shelf, pressed=pressed))

    async def _async_make_helper(self, session: Session, caller: Caller, said: str) -> None:
        """Make the helper that was offered, if the offer is taken. The request's words then find it."""
        offered = (asked.about for asked in session.dialogue.questions if asked.about.code.startswith("no_helper"))
        if (about := next(offered, None)) and caller.is_admin and not session.expired:
            pack = (await self.index.async_get(session.language)).pack
            if said.strip() == "o1" or command_in(said, pack) == "yes":
                await async_make_helper(self.hass, about.detail, about.words)

    async def _async_settle(
        self,
        session: Session,
        dialogue: Dialogue,
        caller: Caller,
        setting: tuple[Context, Catalogue],
        said: str,
        new: bool = False,
    ) -> None:
        """Carry out what a new state calls for, and make it the session's."""
        before, session.failed, (context, catalogue) = None if new else session.dialogue, False, setting
        if dialogue.status == "answered" and dialogue.upkeep:
            dialogue, session.topic = await self.doctor.async_answer(dialogue, session.caller, context, catalogue)
        fresh = before is None or dialogue.reading is not before.reading or dialogue.change is not before.change
        fresh = fresh or (before is not None and (before.status, dialogue.status) == ("asking", "proposed"))
        if dialogue.status == "asking" or (dialogue.status == "proposed" and fresh):
            session.config, session.yaml, session.warnings, session.replay, session.risky = None, None, [], None, False
            session.offer = None
        if dialogue.status == "asking" and fresh:
            dialogue = await self.proposals.async_with_hint(session, dialogue, context)
            dialogue = await self.model.async_word(dialogue, context, session.spoken)
        elif dialogue.status == "proposed" and fresh:
            dialogue = await self.proposals.async_prepare(session, dialogue, context, catalogue)
            if dialogue.is_open and session.spoken != session.language:
                dialogue = dialogue.noting(context.search.index.pack.say("assisted.say_ok"))
        elif dialogue.status == "agreed":
            dialogue = await self.proposals.async_keep(session, dialogue, caller, context)
            if dialogue.status == "saved" and session.offer and session.offer.taken:
                outcome = await self.proposals.async_take_offer(session, context, self.entry)
                dialogue = replace(dialogue, speech=f"{dialogue.speech} {outcome}")
        dialogue = with_seals_worded(dialogue, context.search.index.pack)
        session.dialogue, session.touched = dialogue, dt_util.utcnow()
        await self._async_watch_presses(session, context)
        session.subjects = subjects_of(dialogue, context.search.index.home, catalogue, session.subjects)
        if self.learner.async_turn_taken(session, before, said, context):
            self.entry.async_create_background_task(self.hass, self.reviews.async_retrain(session.language), DOMAIN)
        if dialogue.status == "saved":
            self.learner.async_count(saved=1, questions=session.asked)
        if before is None or dialogue.status != before.status:
            self._announce(session.id, dialogue.status, automations=list(session.automations))

    @admitted
    async def async_begin(
        self,
        caller: Caller,
        text: str,
        language: str | None = None,
        *,
        settings: Settings | None = None,
        conversation_id: str | None = None,
        context: Context | None = None,
        matched: bool = False,
        after: Session | None = None,
    ) -> Session:
        """Start a session. In a conversation, a plain command or question ends it as `passed_on`.

        It can refer to what was said in the conversation's latest session, or in the one that it comes `after`.
        """
        for abandoned in [session for session in self.sessions.by_id.values() if session.expired]:
            await self.async_cancel(abandoned)
        code, last = self.language_of(language), after or self.sessions.latest(conversation_id, caller.key)
        context = context or await self.async_context(caller, code or DEFAULT_LANGUAGE)
        last = last if last and dt_util.utcnow() - last.touched < IDLE else None
        # Without its tree, a model's reading would be arranged by guesswork.
        if last and last.dialogue.status in ("passed_on", "saved") and last.dialogue.draft is None:
            context = replace(context, earlier=last.dialogue.clauses)
        catalogue = await self.proposals.async_catalogue(caller, *((last.subject, last.topic) if last else ()))
        context = await self._async_shelved(context, caller, catalogue)
        dialogue = Dialogue(text[: engine.MAX_CHARACTERS], context.asked_at, settings or self.settings)
        if code is None:
            dialogue = replace(dialogue, status="declined", speech=context.search.index.pack.say("reply.language"))
        elif last and self.proposals.stands(last) and _takes_offer(last, dialogue.request, context):
            speech = await self.proposals.async_take_offer(last, context, self.entry)
            dialogue = replace(dialogue, status="answered", speech=speech)
        elif afterword := afterword_in(dialogue.request, context):
            speech = await self.learner.async_answer(*afterword, caller.key, self.sessions.last_of(caller.key), context)
            dialogue = replace(dialogue, status="answered", speech=speech)
        else:
            in_assist = conversation_id is not None
            start = partial(turns.start, text, context, catalogue, dialogue.settings, in_assist, matched)
            dialogue = await self.index.async_think(
                lambda: read_first(read_formulas(start(), context, catalogue), context, catalogue, in_assist),
                brief=len(text) <= _BRIEF,
            )
        # A model that has passed the request on has had its say.
        if self.model.entity_id and len(text) <= engine.MAX_CHARACTERS and not (caller.by_model and code):
            dialogue = await self.assistance.async_first_turn(
                dialogue, caller, (context, catalogue), code is not None, conversation_id is not None
            )
        session = Session(
            caller, dialogue, conversation_id, language=code or DEFAULT_LANGUAGE, spoken=code or str(language)
        )
        self.sessions.add(session)
        async with session.lock:
            await self._async_settle(session, dialogue, caller, (context, catalogue), dialogue.request, new=True)
        return session

    @admitted
    async def async_begin_with(self, caller: Caller, dialogue: Dialogue, language: str) -> Session:
        """Start a session from a draft that no words have made: a fix, or a suggestion."""
        context, catalogue = (
            await self.async_context(caller, language, dialogue),
            await self.proposals.async_catalogue(caller),
        )
        self.sessions.add(session := Session(caller, dialogue, None, language=language, spoken=language))
        async with session.lock:
            await self._async_settle(session, dialogue, caller, (context, catalogue), dialogue.request, new=True)
        return session

    @admitted
    async def _async_turn(self, session: Session, caller: Caller, turn: Turn | None, said: str = "") -> bool:
        """Take a turn, or with none, cancel."""
        async with session.lock:
            dialogue = session.dialogue
            if not dialogue.is_open:
                return True  # the turn before this one ended it: "yes" twice saves once
            await self._async_make_helper(session, caller, said)
            # What may be named stays as it was for whoever began, even if an administrator takes over.
            context = await self.async_context(session.caller, session.language, dialogue)
            catalogue = await self.proposals.async_catalogue(session.caller)
            context = await self._async_shelved(context, session.caller, catalogue, session.presses)
            text: str | None = said
            if gone := gone_among(session.subjects, context.search.index.home, catalogue):
                dialogue, text = await self.index.async_think(
                    partial(after_loss, dialogue, said, gone, context, catalogue)
                )
            after: Dialogue | None = dialogue
            if session.expired:
                session.lapsed = True
                after = replace(engine.cancel(dialogue, context), speech=context.search.index.pack.say("reply.expired"))
            elif turn is None:
                after = engine.cancel(dialogue, context)
            elif text is not None:
                after = await self.index.async_think(partial(turn, dialogue, text, context, catalogue))
                if self.model.entity_id and text and not (caller.by_model or (after and after.status == "agreed")):
                    after = await self.assistance.async_later_turn(session, dialogue, after, text, (context, catalogue))
            session.rephrased = after is None
            await self._async_settle(
                session, after or engine.cancel(dialogue, context), caller, (context, catalogue), said
            )
            return after is not None

    @admitted
    async def async_reply(
        self,
        session: Session,
        caller: Caller,
        text: str,
        answers: Mapping[str, str] | None = None,
        *,
        may_pass_on: bool = False,
        match: Match | None = None,
    ) -> bool:
        """Take the user's next turn. False means that it was a new request, and the session is cancelled."""

        def turn(dialogue: Dialogue, words: str, context: Context, catalogue: Catalogue) -> Dialogue | None:
            if words != text[: engine.MAX_CHARACTERS]:
                return turns.reply(dialogue, words, context, catalogue)  # the option that was meant, by its label
            if session.offer and dialogue.status == "proposed" and _takes_offer(session, words, context):
                session.offer.taken = True
                return turns.agree(dialogue, context)
            if session.topic.kind == "suggest" and passes_over(words, context):
                return None
            instead = dialogue.rival and command_in(words, context.search.index.pack, ("instead",))
            if instead and session.config and (taken := turns.take_place(dialogue, session.config, context, catalogue)):
                return taken
            own = turns.reply(dialogue, text, context, catalogue, answers, may_pass_on=may_pass_on, match=match)
            return own if answers else read_later(dialogue, own, text, context, catalogue)

        return await self._async_turn(session, caller, turn, text[: engine.MAX_CHARACTERS])

    async def async_agree(self, session: Session, caller: Caller) -> None:
        """Say yes to a proposal."""
        await self._async_turn(session, caller, lambda dialogue, _, context, __: turns.agree(dialogue, context))

    async def async_cancel(self, session: Session) -> None:
        """End a session with nothing saved."""
        await self._async_turn(session, session.caller, None)

    def keep_passed_on(self, session: Session) -> Session:
        """Keep the session of an ordinary command, which the next turn may refer to."""
        self.sessions.add(session)
        self._announce(session.id, session.dialogue.status, automations=[])
        return session

    def find(self, session_id: str, caller: Caller) -> Session | None:
        """Return a session that a caller may see, by its id or its conversation's."""
        session = self.sessions.by_id.get(session_id) or self.sessions.latest(session_id, caller.key)
        session = session or (self.sessions.latest(session_id, None) if caller.is_admin else None)
        return session if session and _may_see(caller, session.caller.key) else None

    def waiting(self, session_id: str, caller: Caller) -> Draft | None:
        """Return a draft awaiting approval that a caller may see."""
        draft = self.approvals.drafts.get(session_id)
        return draft if draft and _may_see(caller, draft["owner"]) else None

    @admitted
    async def async_decide(self, session_id: str, approve: bool, approver: Caller | None = None) -> dict[str, Any]:
        """Save or reject a draft that awaits approval; return its session."""
        draft = self.approvals.drafts[session_id]
        automations = await self.proposals.async_approve(draft, approver or Caller()) if approve else []
        await self.approvals.async_remove(session_id)
        status = "saved" if approve else "cancelled"
        created = approve and "change" not in draft
        reply = self.proposals.outcome_of(draft["config"]) if created else f"reply.{status}"
        speech = (await self.index.async_get()).pack.say(reply)
        if session := self.sessions.by_id.get(session_id):
            self.proposals.note_saved(session, automations)
            session.dialogue = replace(session.dialogue, status="saved" if approve else "cancelled", speech=speech)
        self.learner.async_count(saved=approve, questions=session.asked if session and approve else 0)
        self._announce(session_id, status, automations=automations)
        return {**draft["session"], "status": status, "speech": speech, "automations": automations}


def _takes_offer(session: Session, text: str, context: Context) -> bool:
    commands = ("at_once", "yes", *([session.dialogue.change.deed] if session.dialogue.change else []))
    return session.offer is not None and command_in(text, context.search.index.pack, commands) == "at_once"


def _may_see(caller: Caller, owner: str) -> bool:
    relayed = caller.user is not None and owner.startswith(f"voice:{caller.user.id}:")
    return caller.is_admin or caller.key == owner or relayed
