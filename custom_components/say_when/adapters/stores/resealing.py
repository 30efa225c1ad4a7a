"""Takes the secrets out of what version 0.1.0 stored of automations: its waiting changes, and its log."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant

from ...core.dialogue.state import Dialogue
from ...core.existing.catalogue import Catalogue
from ...core.existing.configs import tidy
from ...core.model.change import Change
from ...core.model.memory import Memory
from ...core.model.settings import Settings
from ...core.reading.ranking import Context
from ...core.upkeep.read_backs import proposal
from ..saving.library import Library
from ..saving.seals import fits, is_sealed, seal, worded
from ..saving.secret_values import Sealed, secrets_in
from .approvals import Approvals, Draft
from .store import Kept

type Seals = Callable[[str | None, Any], Any]


def _pairs(sealed: Any, config: Any, key: str | None = None) -> Iterator[tuple[tuple[str | None, str], Any]]:
    """Yield each secret of a config, with its key, and what stands for it in the same config sealed."""
    if is_sealed(sealed):
        yield (key, repr(config)), sealed
    elif isinstance(sealed, dict):
        yield from (pair for name, item in sealed.items() for pair in _pairs(item, config[name], name))
    elif isinstance(sealed, list):
        yield from (pair for items in zip(sealed, config, strict=True) for pair in _pairs(*items, key=key))


def _sealed(value: Any, seals: Seals, key: str | None = None) -> Any:
    if (found := seals(key, value)) is not None:
        return found
    if isinstance(value, dict):
        return {name: _sealed(item, seals, name) for name, item in value.items()}
    return [_sealed(item, seals, key) for item in value] if isinstance(value, list) else value


def _sealed_change(change: Change, loaded: Sealed | None, every: Sequence[Any]) -> Change:
    if loaded and fits(before := tidy(loaded.config), change.before):
        known = dict(_pairs(before, change.before))
        return replace(change, before=before, after=_sealed(change.after, lambda key, v: known.get((key, repr(v)))))
    # Its automation has changed or gone, so only their values tell its secrets.
    values = [*every, *(loaded.values.values() if loaded else ())]

    def by_value(key: str | None, value: Any) -> str | None:
        return seal("", values.index(value), key) if value in values and not isinstance(value, bool) else None

    return replace(change, before=_sealed(change.before, by_value), after=_sealed(change.after, by_value))


async def _async_reseal_draft(draft: Draft, every: Sequence[Any], library: Library, context: Context) -> None:
    stored = Change.of(draft["change"])
    change = _sealed_change(stored, (await library.async_sealed()).get(stored.entity_id), every)
    draft["sealed"] = True
    if change != stored:
        catalogue = Catalogue([await library.async_draft(change.before or {}, change.entity_id)])
        summary = proposal(Dialogue("", context.asked_at, Settings()), change, catalogue, context).summary or ""
        draft["change"] = asdict(change)
        # The times of a replay can be a secret's.
        draft["session"] |= {"summary": worded(summary, context.search.index.pack), "yaml": None, "replay": None}


def _without_secrets(text: str, every: Sequence[Any], by_name: Mapping[str, Sequence[str]], instead: str) -> str:
    """Return a text that quotes no secret, and holds none of an automation that it names."""
    for value in every:
        text = text.replace(f'"{value}"', instead)
    for value in (value for name, values in by_name.items() if f'"{name}"' in text for value in values):
        text = re.sub(rf'"{re.escape(value)}"|(?<!\w){re.escape(value)}(?!\w)', instead, text)
    return text


async def async_reseal(
    hass: HomeAssistant, approvals: Approvals, memory: Kept[Memory], library: Library, context: Context
) -> None:
    """Seal what was stored unsealed, and write it back."""
    every = await hass.async_add_executor_job(secrets_in, hass.config.config_dir)
    if unsealed := [draft for draft in approvals.drafts.values() if "change" in draft and not draft.get("sealed")]:
        for draft in unsealed:
            await _async_reseal_draft(draft, every, library, context)
        await approvals.store.async_save()
    by_name = {
        state.name: sorted(filter(None, map(str, sealed.values.values())), key=len, reverse=True)
        for entity_id, sealed in (await library.async_sealed()).items()
        if sealed.values and (state := hass.states.get(entity_id))
    }
    clean = partial(
        _without_secrets, every=every, by_name=by_name, instead=context.search.index.pack.say("reply.secret")
    )
    turns = [turn | {"asked": list(map(clean, turn.get("asked", ())))} for turn in memory.data.turns]
    cases = [replace(case, summary=case.summary and clean(case.summary)) for case in memory.data.cases]
    if (turns, cases) != (memory.data.turns, memory.data.cases):
        memory.data.turns, memory.data.cases = turns, cases
        await memory.async_save()
