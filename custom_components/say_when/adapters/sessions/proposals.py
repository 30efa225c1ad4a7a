"""Makes a proposal ready to be heard, and carries it out once it has been agreed to."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_OFF
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...const import AUTOMATION_ID_PREFIX
from ...core.dialogue.rounds import decline, warning_of, wording_for
from ...core.dialogue.state import Dialogue
from ...core.existing.catalogue import Catalogue, Existing, Topic
from ...core.existing.guarded import guarded
from ...core.existing.plans import is_complete
from ...core.grounding.risks import harmful_in, risks_of
from ...core.model.change import Change, ChangeKind
from ...core.model.plan import Do, deadline, made_by
from ...core.output.automation import as_yaml, automation
from ...core.reading.ranking import Context
from ...core.upkeep.read_backs import proposal
from ..home.index import HomeIndex
from ..saving.changes import Changes, with_new_id
from ..saving.checks import SaveError, async_check, async_in_language
from ..saving.library import Library
from ..saving.made import async_written, domain_of, text_of
from ..saving.seals import worded
from ..stores.approvals import Approvals, Draft
from ..stores.journal import Record, batches
from .foresight import Cautions, Foresight
from .permissions import Caller, async_hidden, async_may_read, async_may_save, has_all_rights, is_own
from .present import Offer, Present
from .session import Session

_WRITTEN = ("change", "delete", "copy")


def _reversible(kind: ChangeKind, records: Sequence[Record], caller: Caller) -> list[Change]:
    """Return the undo, or the redo, of each set of changes that a caller may take back."""
    found = []
    for batch in batches(records):
        if caller.is_admin or is_own(caller, batch[0].owner):
            each = tuple(Change(kind, own.entity_id, own.name, undoes=own.kind, record=own.id) for own in batch)
            found.append(replace(each[-1], parts=each if each[1:] else ()))
    return found


class Proposals:
    """Stands between the dialogues and the automations."""

    def __init__(self, hass: HomeAssistant, options: Mapping[str, Any], index: HomeIndex) -> None:
        """Touch nothing yet."""
        self._hass, self._options, self._index = hass, options, index
        self.library, self.approvals = Library(hass, index), Approvals(hass)
        self.changes = Changes(hass, self.library)

    async def async_catalogue(self, caller: Caller, latest: str | None = None, topic: Topic | None = None) -> Catalogue:
        """Return the automations as a caller may know them."""
        entries, journal = await self.library.async_get(), self.changes.journal
        return Catalogue(
            entries,
            frozenset(
                state.entity_id for state in self._hass.states.async_all("automation") if state.state == STATE_OFF
            ),
            async_hidden(self._hass, caller, entries, journal.makers),
            latest,
            _reversible("undo", journal.records, caller),
            _reversible("redo", journal.undone, caller),
            topic or Topic(),
        )

    def _foresight(self, session: Session, context: Context) -> Foresight:
        return Foresight(self._hass, self._index, context, async_may_read(self._hass, session.caller))

    def _is_own(self, caller: Caller, change: Change) -> bool:
        return is_own(caller, self.changes.journal.makers.get(str((change.before or {}).get("id"))))

    async def _async_written_out(self, session: Session, dialogue: Dialogue, context: Context) -> Existing | None:
        """Check what would be saved, and give it to the session. Returns it, if it is something that will run."""
        if (change := dialogue.change) is None:
            assert dialogue.reading is not None
            key, wording = AUTOMATION_ID_PREFIX + session.id.lower(), wording_for(context, brief=False)
            aliases = {entry.name for entry in await self.library.async_get()}
            if made := made_by(dialogue.reading.plan):
                session.config = await async_written(
                    self._hass, dialogue.reading.plan, made, wording, key, dialogue.enriched_request, aliases
                )
                session.yaml, session.risky = text_of(session.config), dialogue.reading.risky
                return None
            config = automation(dialogue.reading.plan, wording, key, dialogue.enriched_request, aliases)
            harmful = harmful_in(context.search.index, dialogue.reading.plan)
            config = guarded(config, self.library.names(wording.home), wording, harmful)
            await async_check(self._hass, config)
            session.config, session.yaml, session.risky = config, as_yaml(config), dialogue.reading.risky
            return await self.library.async_draft(config)
        old, new = await self.changes.async_rehearse(change) if change.kind in _WRITTEN else ({}, None)
        # An entry may hold a code or a token in plain text.
        if new is not None and (session.caller.is_admin or self._is_own(session.caller, change)):
            session.yaml = await self.changes.async_in_yaml(old, with_new_id(new) if change.kind == "copy" else new)
        if (running := change.before if change.kind in ("resume", "run") else change.after) is None:
            return None
        draft = await self.library.async_draft(running, "" if change.kind == "copy" else change.entity_id)
        session.risky = bool(risks_of(context.search.index, draft.plan))
        return draft

    async def async_prepare(
        self, session: Session, dialogue: Dialogue, context: Context, catalogue: Catalogue
    ) -> Dialogue:
        """Return a proposal with its warnings and its replay, or declined if it could not be carried out."""
        wording, foresight = wording_for(context), self._foresight(session, context)
        if dialogue.change and dialogue.change.kind == "several":
            return await self._async_prepare_several(session, dialogue, context, catalogue)
        try:
            draft = await self._async_written_out(session, dialogue, context)
        except SaveError as error:
            return replace(decline(dialogue, f"{error}.", wording), change=None)
        change, present = dialogue.change, Present(self._hass, context, async_may_read(self._hass, session.caller))
        entry = next((entry for entry in catalogue.entries if change and entry.entity_id == change.entity_id), None)
        renamed = entry is not None and draft is not None and entry.config != draft.config and entry.plan == draft.plan
        if change and change.kind == "run":
            return await self._async_prepare_run(session, dialogue, draft, context)
        if draft and not renamed:
            present.async_consider_draft(draft)
        if change and entry and change.kind not in ("copy", "redo"):
            former = self.changes.journal.replaced_by(change.record) if change.undoes == "change" else None
            present.async_consider_change(change, entry, await self.library.async_draft(former) if former else draft)
        risky = {"risky": warning_of(draft.plan, context)} if draft and session.risky and not renamed else {}
        cautions, replayed = Cautions(), ""
        if draft:
            cautions = await foresight.async_cautions(draft, catalogue)
            plan = dialogue.reading.plan if dialogue.reading else draft.plan
            session.replay, replayed = await foresight.async_replay(plan, brief=session.caller.voice)
        warnings, session.offer = risky | cautions.texts | present.warnings, present.offer
        session.warnings = [{"code": code, "text": worded(text, wording.pack)} for code, text in warnings.items()]
        notes = [*(risky.values() if change else ()), *cautions.texts.values(), replayed, *present.warnings.values()]
        return replace(dialogue, rival=None if change else cautions.rival).noting(*filter(None, notes))

    async def _async_prepare_run(
        self, session: Session, dialogue: Dialogue, draft: Existing | None, context: Context
    ) -> Dialogue:
        """Decline a run that would need approval: it would then come at a moment that nobody chose."""
        if not await self._async_may(session.caller, session, dialogue, context):
            wording = wording_for(context)
            return replace(decline(dialogue, wording.pack.say("upkeep.may_not_run"), wording), change=None)
        if draft and session.risky:
            session.warnings = [{"code": "risky", "text": context.search.index.pack.say("upkeep.risky_now")}]
        return dialogue.noting(*(own["text"] for own in session.warnings))

    async def _async_prepare_several(
        self, session: Session, dialogue: Dialogue, context: Context, catalogue: Catalogue
    ) -> Dialogue:
        """Prepare each part as if it stood alone. One that cannot be made is left out, and that is said."""
        assert dialogue.change is not None
        say, entries = context.search.index.pack.say, {entry.entity_id: entry for entry in catalogue.entries}
        parts, notes, texts, stops, risky = list[Change](), list[str](), list[str](), list[Do](), False
        warnings = dict[str, str]()
        for part in dialogue.change.each:
            own = replace(session, yaml=None, risky=False)
            try:
                draft = await self._async_written_out(own, replace(dialogue, change=part), context)
            except SaveError as error:
                notes.append(
                    say(
                        "upkeep.left_as_is",
                        name=part.name,
                        reason=await async_in_language(self._hass, error, session.language),
                    )
                )
                continue
            present = Present(self._hass, context, async_may_read(self._hass, session.caller))
            present.async_consider_change(part, entries[part.entity_id], draft)
            said = present.warnings | ({"risky": warning_of(draft.plan, context)} if draft and own.risky else {})
            warnings |= {say("upkeep.about_one", name=part.name, words=text): code for code, text in said.items()}
            parts, texts, risky = [*parts, part], [*texts, own.yaml or ""], risky or own.risky
            stops += present.offer.stop if present.offer else []
        if not parts:
            return replace(decline(dialogue, " ".join(notes), wording_for(context)), change=None)
        session.yaml, session.risky, session.offer = "".join(texts) or None, risky, Offer(stop=stops) if stops else None
        session.warnings = [
            {"code": code, "text": worded(text, context.search.index.pack)} for text, code in warnings.items()
        ]
        dialogue = proposal(dialogue, Change.together(parts), catalogue, context) if notes else dialogue
        return dialogue.noting(*notes, *warnings)

    async def async_take_offer(self, session: Session, context: Context, entry: ConfigEntry) -> str:
        """Start what was offered beside a proposal that has been saved. Returns what there is to say."""
        offer, session.offer = session.offer, None
        saved = next((own for own in await self.library.async_get() if own.entity_id in session.automations), None)
        present = Present(self._hass, context, async_may_read(self._hass, session.caller))
        if offer is None or not present.is_still_open(offer, saved):
            return context.search.index.pack.say("reply.no_longer")
        entry.async_create_background_task(self._hass, present.async_carry_out(offer, saved), "act at once")
        return context.search.index.pack.say("reply.at_once")

    async def async_with_hint(self, session: Session, dialogue: Dialogue, context: Context) -> Dialogue:
        """Return a question with whatever history can say to help answer it."""
        hints = [await self._foresight(session, context).async_hint(asked) for asked in dialogue.questions]
        return dialogue.noting(*filter(None, hints))

    async def _async_could_harm(self, session: Session, change: Change | None) -> bool:
        """Return whether what would run afterwards is risky, or cannot be told not to be."""
        if change is None or change.kind in ("delete", "pause"):
            return session.risky
        if change.kind == "several":
            return any([await self._async_could_harm(session, part) for part in change.parts])
        if change.kind in ("undo", "redo"):
            harmless = ("create", "resume") if change.kind == "undo" else ("delete", "pause")
            return any(own.undoes not in harmless for own in change.parts or (change,))
        return session.risky or not is_complete(
            (await self.library.async_draft(change.after or change.before or {})).plan
        )

    async def _async_may(self, caller: Caller, session: Session, dialogue: Dialogue, context: Context) -> bool:
        """Return whether a caller's yes is enough."""
        if caller.by_model and await self._async_could_harm(session, dialogue.change):
            return False
        if (change := dialogue.change) is None:
            assert dialogue.reading is not None
            return async_may_save(self._hass, caller, dialogue.reading.plan, dialogue.reading.risky, self._options)
        if caller.is_admin:
            return True
        if change.kind == "several":
            return all(
                [await self._async_may(caller, session, replace(dialogue, change=own), context) for own in change.parts]
            )
        if change.kind in ("undo", "redo"):
            records = self.changes.journal.records if change.kind == "undo" else self.changes.journal.undone
            # Only what someone did on their own rights is theirs to take back.
            return any(record.id == change.record and is_own(caller, record.owner) for record in records)
        configs = (change.after,) if change.kind == "copy" else (change.before, change.after)
        plans = [(await self.library.async_draft(config)).plan for config in configs if config]
        index = context.search.index
        allowed = all(
            async_may_save(self._hass, caller, plan, bool(risks_of(index, plan)), self._options) for plan in plans
        )
        return allowed and (
            change.kind in ("copy", "run") or self._is_own(caller, change) or has_all_rights(caller, self._options)
        )

    async def _async_carry_out(self, config: Mapping[str, Any] | None, change: Change | None, owner: str) -> list[str]:
        # A caller that hangs up must not leave the file written and the automation not loaded.
        if change:
            return await asyncio.shield(self.changes.async_apply(change, owner))
        return [await asyncio.shield(self.changes.async_create(config or {}, owner))]

    def outcome_of(self, config: Mapping[str, Any]) -> str:
        """Return the reply to saving a new automation, which adds nothing if there is one like it."""
        return (
            "reply.saved" if domain_of(config) or self.changes.saver.entity_id(config["id"]) else "reply.already_there"
        )

    def _latest_record(self, session: Session) -> str | None:
        return next((r.id for r in reversed(self.changes.journal.records) if r.entity_id in session.automations), None)

    def stands(self, session: Session) -> bool:
        """Return whether a session has saved something that has not been undone, changed or deleted since."""
        there = session.dialogue.change or all(self._hass.states.get(entity_id) for entity_id in session.automations)
        return session.dialogue.status == "saved" and bool(there) and session.record == self._latest_record(session)

    def note_saved(self, session: Session, automations: list[str]) -> None:
        """Give a session what it has saved."""
        session.automations = automations
        session.record = self._latest_record(session)

    async def async_keep(self, session: Session, dialogue: Dialogue, caller: Caller, context: Context) -> Dialogue:
        """Save what was agreed to, or leave it for an administrator."""
        say, change = context.search.index.pack.say, dialogue.change
        try:
            if await self._async_may(caller, session, dialogue, context):
                self.note_saved(session, await self._async_carry_out(session.config, change, caller.key))
                done = f"upkeep.done.{change.deed}" if change else self.outcome_of(session.config or {})
                return replace(dialogue, status="saved", speech=say(done))
            dialogue = replace(dialogue, status="awaiting_approval", speech=say("reply.awaiting_approval"))
            due = deadline(dialogue.reading.plan, context.speaker.now) if dialogue.reading else None
            draft = Draft(
                owner=session.caller.key,
                asked_by=(caller.user.name if caller.user and not caller.voice else None) or say("reply.a_voice"),
                session=replace(session, dialogue=dialogue).as_dict(),
                config=session.config or {},
                due=due.isoformat() if due else change.each[0].until if change else None,
            )
            if change:
                draft |= {"change": asdict(change), "sealed": True}
            await self.approvals.async_add(session.id, draft)
        except SaveError as error:
            reason = await async_in_language(self._hass, error, session.language)
            if error.translation_key == "changed_since":
                return decline(dialogue, f"{reason}.", wording_for(context))
            session.failed = True
            return replace(dialogue, status="proposed", speech=say("reply.failed", reason=reason))
        return dialogue

    async def async_approve(self, draft: Draft, approver: Caller) -> list[str]:
        """Carry out a draft that has waited. It counts as the approver's work, so only they can change it at will."""
        if (due := draft["due"]) and datetime.fromisoformat(due) <= dt_util.now():
            raise SaveError("overdue")
        return await self._async_carry_out(
            draft["config"], Change.of(draft["change"]) if "change" in draft else None, approver.key
        )
