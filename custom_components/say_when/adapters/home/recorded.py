"""Reads changes and runs from the recorder's database into compact arrays. All of it is for the recorder's threads.

The recorder's own queries leave out who made a change, and cannot be limited.
"""

import json
from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from homeassistant.components.recorder.db_schema import EventData, Events, EventTypes, States, StatesMeta
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from sqlalchemy import Select, bindparam, func, or_, select

from ...core.existing.records import BY_CHAIN, BY_ITSELF, BY_USER, Series

_AT_A_TIME = 400
"""Larger pieces live long enough to set off full garbage collections, which stop the event loop."""
_CHANGES = (
    select(
        States.last_updated_ts,
        States.state,
        States.context_id_bin,
        States.context_user_id_bin,
        States.context_parent_id_bin,
    )
    .where(
        States.metadata_id
        == select(StatesMeta.metadata_id).where(StatesMeta.entity_id == bindparam("subject")).scalar_subquery(),
        States.last_updated_ts.between(bindparam("start"), bindparam("end")),
        or_(States.last_changed_ts.is_(None), States.last_changed_ts == States.last_updated_ts),
    )
    .order_by(States.last_updated_ts.desc())
    .limit(bindparam("most"))
)
_RUNS = (
    select(
        Events.time_fired_ts,
        EventData.shared_data,
        Events.context_id_bin,
        Events.context_user_id_bin,
        Events.context_parent_id_bin,
    )
    .join(EventData, Events.data_id == EventData.data_id)
    .where(
        Events.event_type_id
        == select(EventTypes.event_type_id).where(EventTypes.event_type == bindparam("subject")).scalar_subquery(),
        Events.time_fired_ts.between(bindparam("start"), bindparam("end")),
    )
    .order_by(Events.time_fired_ts.desc())
    .limit(bindparam("most"))
)
type Step = Callable[[], None]
"""Is called between pieces, and raises to give up."""


def _series(pieces: Iterable[Sequence[Any]], name_of: Callable[[str], str], step: Step) -> Series | None:
    times, codes, contexts, by = array("d"), array("I"), array("Q"), array("B")
    known: dict[str | None, int] = {}
    names: dict[str, int] = {}
    for rows in pieces:
        step()
        for at, text, context, user, parent in rows:
            if text not in known:
                known[text] = names.setdefault(name_of(text or ""), len(names))
            times.append(at)
            codes.append(known[text])
            contexts.append(int.from_bytes(context[-8:]) if context else 0)
            by.append(BY_USER if user else BY_CHAIN if parent else BY_ITSELF)
    if not times:
        return None
    return Series(
        np.array(times)[::-1],
        np.array(codes, np.uint32)[::-1],
        list(names),
        np.array(contexts, np.uint64)[::-1],
        np.array(by, np.uint8)[::-1],
    )


def _read(
    hass: HomeAssistant, query: Select[Any], values: dict[str, Any], name_of: Callable[[str], str], step: Step
) -> Series | None:
    with session_scope(hass=hass, read_only=True) as session:
        return _series(session.connection().execute(query, values).partitions(_AT_A_TIME), name_of, step)


def changes(hass: HomeAssistant, entity_id: str, start: float, end: float, most: int, step: Step) -> Series | None:
    """Return an entity's latest changes of state in some stretch."""
    return _read(hass, _CHANGES, {"subject": entity_id, "start": start, "end": end, "most": most}, str, step)


def runs(hass: HomeAssistant, start: float, end: float, most: int, step: Step) -> Series | None:
    """Return the latest runs of all automations in some stretch."""
    values = {"subject": "automation_triggered", "start": start, "end": end, "most": most}
    return _read(hass, _RUNS, values, lambda data: str(json.loads(data).get("entity_id")), step)


def earliest(hass: HomeAssistant) -> float | None:
    """Return the time of the oldest state."""
    with session_scope(hass=hass, read_only=True) as session:
        return session.execute(select(func.min(States.last_updated_ts))).scalar()
