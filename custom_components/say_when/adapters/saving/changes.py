"""Adds, changes, deletes and pauses automations, and takes any of that back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from homeassistant.const import STATE_OFF
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry, label_registry, restore_state
from homeassistant.util import slugify
from homeassistant.util.ulid import ulid_now

from ...const import COPY_ID_PREFIX, LABEL
from ...core.existing.catalogue import Existing
from ...core.existing.clashes import repeats
from ...core.existing.configs import Config, tidy
from ...core.model.change import Change
from ...core.output.automation import as_yaml
from ..stores.journal import Journal, Record, batches, changed, note_bytes, reversal_of, undone
from ..stores.store import Kept
from .automations_file import Rewrite
from .blueprints import async_as_written
from .checks import SaveError, async_check, async_check_change
from .library import Library, async_automation
from .made import async_add, domain_of, text_of
from .pauses import Pauses
from .running import async_run_now
from .saver import Saver
from .seals import fits, has_seal
from .splice import UnusableFileError, add_item

_SWITCHES = ("pause", "resume")


def _only_id(records: Sequence[Record]) -> str | None:
    """Return the one automation to reload. With none, Home Assistant reloads whichever have changed."""
    return records[0].automation_id if len(records) == 1 else None


def with_new_id(copy: Mapping[str, Any]) -> dict[str, Any]:
    """Return a copy of an automation that is not taken for its original."""
    return {"id": f"{COPY_ID_PREFIX}{ulid_now().lower()}"} | {key: own for key, own in copy.items() if key != "id"}


class Changes:
    """Everything that is done to the automations goes through here, one thing at a time."""

    def __init__(self, hass: HomeAssistant, library: Library) -> None:
        """Start with an empty journal, until it is loaded."""
        self._hass, self._library = hass, library
        self.saver, self.store = Saver(hass), Kept(hass, "journal", Journal)
        self.pauses = Pauses(hass, self.store, self.saver.lock)
        self.is_rewriting = False
        """Whether a change or a deletion is being written, as against an undo."""

    @property
    def journal(self) -> Journal:
        """Return what has been done."""
        return self.store.data

    async def _async_note(self, *records: Record) -> None:
        journal = self.journal
        journal.note(records)
        journal.undone = []
        recorded = {own.automation_id for own in journal.records}
        journal.makers = {
            key: maker for key, maker in journal.makers.items() if key in recorded or self.saver.entity_id(key)
        }
        await self.store.async_save()

    @callback
    def _async_label(self, entity_id: str) -> None:
        labels, entities = label_registry.async_get(self._hass), entity_registry.async_get(self._hass)
        label = labels.async_get_label_by_name(LABEL) or labels.async_create(LABEL, icon="mdi:message-text-clock")
        entities.async_update_entity(entity_id, labels={*entities.entities[entity_id].labels, label.label_id})

    @callback
    def _async_forget_namesakes(self, alias: str) -> None:
        """Keep a new automation from being restored as a deleted one with its entity id was: switched off, and run."""
        # Home Assistant 2026.12 has no `last_states`: it restores by registry entry, and so does not mix them up.
        kept, stem = getattr(restore_state.async_get(self._hass), "last_states", {}), f"automation.{slugify(alias)}"
        for entity_id in [i for i in kept if i.startswith(stem) and self._hass.states.get(i) is None]:
            del kept[entity_id]

    async def async_twin_of(self, draft: Existing) -> str | None:
        """Return an automation that is switched on and already does what a draft would."""
        twins = (entry.entity_id for entry in await self._library.async_get() if repeats(draft, entry))
        return next((entity_id for entity_id in twins if not self._hass.states.is_state(entity_id, STATE_OFF)), None)

    async def async_create(self, config: Mapping[str, Any], owner: str) -> str:
        """Return the entity id of a new automation, once Home Assistant has loaded it."""
        async with self.saver.lock:
            if domain := domain_of(config):
                rewrite, entity_id = await async_add(self._hass, domain, dict(config))
                name, text = config.get("name") or config["alias"], text_of(dict(config))
                note_bytes(record := Record(ulid_now(), "create", owner, entity_id, name, new_text=text), rewrite)
                await self._async_note(record)
                return entity_id
            if "triggers" in config and (twin := await self.async_twin_of(await self._library.async_draft(config))):
                return twin
            await async_check(self._hass, config)
            return await self._async_add(config, owner)

    async def _async_add(self, config: Mapping[str, Any], owner: str) -> str:
        self._async_forget_namesakes(config["alias"])
        item, key = as_yaml(dict(config)), config["id"]
        rewrite, entity_id = await self.saver.async_write(
            partial(add_item, item=item), key, partial(self.saver.confirm_added, key)
        )

        def again(content: bytes) -> bytes:
            loaded = async_automation(self._hass, entity_id) is not None
            return add_item(content, item) if loaded and key.encode() not in content else content

        self.saver.watch(key, again)
        self._async_label(entity_id)
        record = Record(ulid_now(), "create", owner, entity_id, config["alias"], key, new_text=item)
        note_bytes(record, rewrite)
        self.journal.makers[key] = owner
        await self._async_note(record)
        return entity_id

    async def async_rehearse(self, change: Change) -> tuple[dict[str, Any], dict[str, Any] | None]:
        """Raise unless a change or a deletion can be made; return its entry as it is written, and as it would be."""
        sealed = (await self._library.async_sealed()).get(change.entity_id)
        entity = async_automation(self._hass, change.entity_id)
        if entity is None or sealed is None or tidy(sealed.config) != change.before:
            raise SaveError("changed_since")
        if change.after is not None:
            await async_check_change(self._hass, change.before or {}, change.after, sealed)
        if change.kind == "copy" and has_seal(change.after):
            raise SaveError("secret_moved")
        if change.kind == "copy" and entity.referenced_blueprint is None:
            return {}, change.after
        return await async_as_written(self._hass, self.saver, entity, change)

    async def async_in_yaml(self, old: dict[str, Any], new: dict[str, Any]) -> str | None:
        """Return an entry as a change would leave it. Only the file has the tags of its secrets."""
        if not has_seal(new):
            return as_yaml(new)
        with suppress(SaveError):
            await self.saver.async_read(partial(changed, record := Record("", "", "", "", ""), old=old, new=new))
            return record.new_text
        return None

    async def _async_rewrite(self, changes: Sequence[Change], records: Sequence[Record]) -> None:
        """Change or delete some entries in one write, which is taken back unless all of them load."""
        entries = [await self.async_rehearse(change) for change in changes]
        for record, (old, _) in zip(records, entries, strict=True):
            record.automation_id = None if old.get("id") is None else str(old["id"])

        def edit(content: bytes) -> bytes:
            for record, (old, new) in zip(records, entries, strict=True):
                before, content = content, changed(record, content, old, new)
                note_bytes(record, Rewrite(before, content))
            return content

        def confirm() -> None:
            for change, record in zip(changes, records, strict=True):
                if change.after is not None:
                    record.entity_id = self.saver.confirm_loaded(change.after)
                elif record.automation_id and async_automation(self._hass, change.entity_id):
                    raise SaveError("reload_failed", error=change.entity_id)

        await self.saver.async_write(edit, _only_id(records), confirm)
        for change, record, (old, new) in zip(changes, records, entries, strict=True):
            if record.automation_id:
                self.saver.watch(record.automation_id, partial(self._again, change, record.entity_id, old, new))
            if new is None:
                self._async_unregister(change.entity_id)

    def _again(self, change: Change, entity_id: str, old: Config, new: Config | None, content: bytes) -> bytes:
        """Return the file with a change made again, if the editor has written the old entry back without loading it."""
        entity = async_automation(self._hass, entity_id)
        with suppress(UnusableFileError):
            if fits(change.after, entity and tidy(entity.raw_config or {})):
                return changed(Record("", "", "", "", ""), content, old, new)
        return content

    @callback
    def _async_unregister(self, entity_id: str) -> None:
        self.journal.pauses.pop(entity_id, None)
        if entity_registry.async_get(self._hass).async_get(entity_id):
            entity_registry.async_get(self._hass).async_remove(entity_id)

    def _note_switch(self, record: Record) -> Record:
        record.was_on = not self._hass.states.is_state(record.entity_id, STATE_OFF)
        record.pause = self.journal.pauses.get(record.entity_id)
        return record

    async def _async_put_back(self, records: Sequence[Record], reversals: Sequence[Record]) -> None:
        """Give some entries of one file their earlier text."""
        domain = records[0].entity_id.partition(".")[0]

        def edit(content: bytes) -> bytes:
            for record, reversal in zip(records, reversals, strict=True):
                before, content = content, undone(record, content)
                note_bytes(reversal, Rewrite(before, content))
            return content

        def confirm() -> None:
            for record in (record for record in records if record.automation_id is not None):
                loaded = async_automation(self._hass, self.saver.entity_id(str(record.automation_id)) or "")
                if (loaded is not None) != bool(record.old_text):
                    raise SaveError("reload_failed", error=record.entity_id)

        saver = self.saver if domain == "automation" else Saver(self._hass, domain)
        await saver.async_write(edit, _only_id(records), confirm)
        for record, reversal in zip(records, reversals, strict=True):
            reversal.entity_id = self.saver.entity_id(record.automation_id or "") or record.entity_id
            if not record.old_text:
                self._async_unregister(reversal.entity_id)
            elif not record.new_text and async_automation(self._hass, reversal.entity_id):
                await self.pauses.async_set(reversal.entity_id, record.was_on, record.pause)
                if record.kind == "create":
                    self._async_label(reversal.entity_id)

    async def _async_reverse(self, change: Change, owner: str) -> list[str]:
        """Undo a change with all that were made together with it, or redo them."""
        journal, redoes = self.journal, change.kind == "redo"
        kept = journal.undone if redoes else journal.records
        records = next((own[::-1] for own in batches(kept) if change.record in {record.id for record in own}), None)
        if records is None:
            raise SaveError("changed_since")
        pairs = [(record, self._note_switch(reversal_of(record, owner))) for record in records]
        switched = [record for record in records if record.kind in _SWITCHES]
        if len(switched) == 1 == len(records) and async_automation(self._hass, records[0].entity_id) is None:
            raise SaveError("changed_since")
        if written := [pair for pair in pairs if pair[0].kind not in _SWITCHES]:
            await self._async_put_back([record for record, _ in written], [reversal for _, reversal in written])
        for record in (record for record in switched if async_automation(self._hass, record.entity_id)):
            await self.pauses.async_set(record.entity_id, record.was_on, record.pause)
        kept[:] = [record for record in kept if record not in records]
        reversals = [reversal for _, reversal in pairs]
        journal.note(reversals) if redoes else journal.undone.extend(reversals)
        await self.store.async_save()
        return [reversal.entity_id for reversal in reversed(reversals)]

    async def _async_switch(self, change: Change, record: Record) -> None:
        timed = [change.start, change.until] if change.until else None
        # Until a later pause begins, only what another pause had switched off is switched on.
        meanwhile = bool(change.start) and (record.was_on or bool(record.pause and not record.pause[0]))
        await self.pauses.async_set(change.entity_id, change.kind == "resume" or meanwhile, timed)

    async def _async_copy(self, change: Change, owner: str) -> str:
        _, copy = await self.async_rehearse(change)
        assert copy is not None
        return await self._async_add(with_new_id(copy), owner)

    async def async_apply(self, change: Change, owner: str) -> list[str]:
        """Make a change, or several; return the automations' entity ids."""
        async with self.saver.lock:
            if change.kind in ("undo", "redo"):
                return await self._async_reverse(change, owner)
            if change.kind == "copy":
                return [await self._async_copy(change, owner)]
            if change.kind == "run":
                return [await async_run_now(self._hass, self._library, change)]
            if not all(async_automation(self._hass, part.entity_id) for part in change.each):
                raise SaveError("changed_since")
            batch = ulid_now() if change.parts else ""
            pairs = [
                (own, self._note_switch(Record(ulid_now(), own.kind, owner, own.entity_id, own.name, batch=batch)))
                for own in change.each
            ]
            if written := [pair for pair in pairs if pair[0].kind not in _SWITCHES]:
                self.is_rewriting = True
                try:
                    await self._async_rewrite([own for own, _ in written], [record for _, record in written])
                finally:
                    self.is_rewriting = False
            for own, record in (pair for pair in pairs if pair[0].kind in _SWITCHES):
                await self._async_switch(own, record)
            await self._async_note(*(record for _, record in pairs))
            return [record.entity_id for _, record in pairs]

    async def async_clear_away(self, entry: Existing) -> None:
        """Delete a spent one-off, leaving nothing to take back."""
        async with self.saver.lock:
            change = Change("delete", entry.entity_id, entry.name, entry.config)
            await self._async_rewrite([change], [Record("", "", "", "", "")])
            self.journal.records = [r for r in self.journal.records if r.automation_id != entry.config["id"]]
            await self.store.async_save()

    @callback
    def async_follow_rename(self, old: str, new: str) -> None:
        """Give an automation its new entity id."""
        for record in (record for record in (*self.journal.records, *self.journal.undone) if record.entity_id == old):
            record.entity_id = new
        if old in self.journal.pauses:
            self.journal.pauses[new] = self.journal.pauses.pop(old)
        self.store.async_save_within(1)
