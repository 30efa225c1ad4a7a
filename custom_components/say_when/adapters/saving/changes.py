"""Adds, changes, deletes and pauses automations, and takes any of that back."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from homeassistant.const import STATE_OFF
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry, label_registry, restore_state
from homeassistant.util import slugify
from homeassistant.util.ulid import ulid_now

from ...const import LABEL
from ...core.existing.catalogue import Existing
from ...core.existing.clashes import repeats
from ...core.existing.configs import tidy
from ...core.model.change import Change
from ...core.output.automation import as_yaml
from ..stores.journal import MOST_RECORDS, Journal, Record, changed, note_bytes, undone
from ..stores.store import Kept
from .blueprints import async_as_written
from .checks import SaveError, async_check, async_check_change
from .library import Library, async_automation
from .made import async_add, domain_of, text_of
from .pauses import Pauses
from .saver import Saver
from .seals import fits, has_seal
from .splice import UnusableFileError, add_item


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

    async def _async_note(self, record: Record) -> None:
        journal = self.journal
        journal.records = [*journal.records[1 - MOST_RECORDS :], record]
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
        return await async_as_written(self._hass, self.saver, entity, change)

    async def async_in_yaml(self, old: dict[str, Any], new: dict[str, Any]) -> str | None:
        """Return an entry as a change would leave it. Only the file has the tags of its secrets."""
        if not has_seal(new):
            return as_yaml(new)
        with suppress(SaveError):
            await self.saver.async_read(partial(changed, record := Record("", "", "", "", ""), old=old, new=new))
            return record.new_text
        return None

    async def _async_rewrite(self, change: Change, record: Record) -> str:
        old, new = await self.async_rehearse(change)
        key = record.automation_id = None if old.get("id") is None else str(old["id"])

        def confirm() -> str:
            if change.after is not None:
                return self.saver.confirm_loaded(change.after)
            if key and async_automation(self._hass, change.entity_id):
                raise SaveError("reload_failed", error=change.entity_id)
            return change.entity_id

        rewrite, entity_id = await self.saver.async_write(partial(changed, record, old=old, new=new), key, confirm)
        note_bytes(record, rewrite)

        def again(content: bytes) -> bytes:
            # The editor has written the old entry back without loading it.
            entity = async_automation(self._hass, entity_id)
            with suppress(UnusableFileError):
                if fits(change.after, entity and tidy(entity.raw_config or {})):
                    return changed(Record("", "", "", "", ""), content, old, new)
            return content

        if key:
            self.saver.watch(key, again)
        if new is None:
            self._async_unregister(change.entity_id)
        return entity_id

    @callback
    def _async_unregister(self, entity_id: str) -> None:
        self.journal.pauses.pop(entity_id, None)
        if entity_registry.async_get(self._hass).async_get(entity_id):
            entity_registry.async_get(self._hass).async_remove(entity_id)

    async def _async_undo(self, record_id: str) -> str:
        record = next((record for record in self.journal.records if record.id == record_id), None)
        if record is None:
            raise SaveError("changed_since")
        key, entity_id = record.automation_id, record.entity_id
        if record.kind in ("pause", "resume"):
            await self.pauses.async_set(entity_id, record.was_on, record.pause)
        elif not entity_id.startswith("automation."):
            await Saver(self._hass, entity_id.partition(".")[0]).async_write(partial(undone, record), None, bool)
            self._async_unregister(entity_id)
        else:
            entity_id = (key and self.saver.entity_id(key)) or entity_id

            def confirm() -> None:
                loaded = key is not None and async_automation(self._hass, self.saver.entity_id(key) or "") is not None
                if key is not None and loaded != bool(record.old_text):
                    raise SaveError("reload_failed", error=entity_id)

            await self.saver.async_write(partial(undone, record), key, confirm)
            if record.kind == "create":
                self._async_unregister(entity_id)
            entity_id = (key and self.saver.entity_id(key)) or entity_id
            if record.kind == "delete" and async_automation(self._hass, entity_id):
                await self.pauses.async_set(entity_id, record.was_on, record.pause)
        self.journal.records.remove(record)
        await self.store.async_save()
        return entity_id

    async def async_apply(self, change: Change, owner: str) -> str:
        """Make a change; return the automation's entity id."""
        async with self.saver.lock:
            if change.kind == "undo":
                return await self._async_undo(change.record)
            record = Record(ulid_now(), change.kind, owner, change.entity_id, change.name)
            record.was_on = not self._hass.states.is_state(change.entity_id, STATE_OFF)
            record.pause = self.journal.pauses.get(change.entity_id)
            if change.kind in ("pause", "resume"):
                timed = [change.start, change.until] if change.until else None
                # Until a later pause begins, only what another pause had switched off is switched on.
                meanwhile = bool(change.start) and (record.was_on or bool(record.pause and not record.pause[0]))
                await self.pauses.async_set(change.entity_id, change.kind == "resume" or meanwhile, timed)
            else:
                self.is_rewriting = True
                try:
                    record.entity_id = await self._async_rewrite(change, record)
                finally:
                    self.is_rewriting = False
            await self._async_note(record)
            return record.entity_id

    async def async_clear_away(self, entry: Existing) -> None:
        """Delete a spent one-off, leaving nothing to take back."""
        async with self.saver.lock:
            change = Change("delete", entry.entity_id, entry.name, entry.config)
            await self._async_rewrite(change, Record("", "", "", "", ""))
            self.journal.records = [r for r in self.journal.records if r.automation_id != entry.config["id"]]
            await self.store.async_save()

    @callback
    def async_follow_rename(self, old: str, new: str) -> None:
        """Give an automation its new entity id."""
        for record in (record for record in self.journal.records if record.entity_id == old):
            record.entity_id = new
        if old in self.journal.pauses:
            self.journal.pauses[new] = self.journal.pauses.pop(old)
        self.store.async_save_within(1)
