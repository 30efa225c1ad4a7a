"""Writes the family's past into the recorder's database, for the time that the demo was not running."""

import json
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from demo_routine import Change, lived, things_in
from homeassistant.components.recorder import DEFAULT_DB_FILE
from homeassistant.components.recorder.db_schema import Base, RecorderRuns, StateAttributes, States, StatesMeta
from homeassistant.components.recorder.migration import initialize_database
from sqlalchemy import URL, NullPool, create_engine, func, insert, select
from sqlalchemy.orm import Session, sessionmaker

# A day more than a replay looks back, so that it finds how everything stood when its week began.
_SPAN = timedelta(days=8)
_ATTRIBUTES = {"name": "friendly_name", "class": "device_class", "unit": "unit_of_measurement"}


def _attributes(spec: dict[str, Any], change: Change) -> str:
    fixed = {name: spec[key] for key, name in _ATTRIBUTES.items() if key in spec}
    return json.dumps(fixed | ({"event_type": change.event_type} if change.event_type and "events" in spec else {}))


def _append(session: Session, house: dict[str, Any], now: datetime) -> None:
    def id_of(row: StatesMeta | StateAttributes) -> int:
        session.add(row)
        session.flush()
        return row.metadata_id if isinstance(row, StatesMeta) else row.attributes_id

    @cache
    def attributes_id(text: str) -> int:
        return id_of(StateAttributes(shared_attrs=text, hash=StateAttributes.hash_shared_attrs_bytes(text.encode())))

    # SQLite takes the other columns from the row that has the maximum.
    newest = select(
        StatesMeta.entity_id, States.metadata_id, States.state, func.max(States.last_updated_ts).label("at")
    )
    known = {row.entity_id: row for row in session.execute(newest.join(States).group_by(States.metadata_id))}
    stopped = max((row.at for row in known.values()), default=0)
    things, rows = things_in(house), []
    for entity_id, changes in lived(house, now - _SPAN, now).items():
        last = known.get(entity_id)
        metadata_id, state = (last.metadata_id, last.state) if last else (id_of(StatesMeta(entity_id=entity_id)), None)
        for change in changes:
            # The first is written even if nothing changes, since the recorder purges the older rows.
            if (last is None or change.at > stopped) and (change.state != state or change is changes[0]):
                state, attributes = change.state, attributes_id(_attributes(things[entity_id], change))
                rows.append(
                    {
                        "metadata_id": metadata_id,
                        "state": state,
                        "last_updated_ts": change.at,
                        "attributes_id": attributes,
                    }
                )
    if rows:
        session.execute(insert(States), sorted(rows, key=lambda row: row["last_updated_ts"]))


def catch_up(folder: Path, house: dict[str, Any], now: datetime) -> None:
    """Make or extend the database of a Home Assistant that is stopped. What it recorded itself stays."""
    engine = create_engine(URL.create("sqlite", database=str(folder / DEFAULT_DB_FILE)), poolclass=NullPool)
    sessions = sessionmaker(engine)
    if not (folder / DEFAULT_DB_FILE).exists():
        Base.metadata.create_all(engine)
        initialize_database(sessions)
        with sessions.begin() as session:  # without a run that ended, the recorder warns of a crash
            session.add(RecorderRuns(start=now - _SPAN, end=now))
    with sessions.begin() as session:
        _append(session, house, now)
