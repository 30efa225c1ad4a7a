"""The demo's history is whole however long it was stopped, and its connection outlasts silence."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import Mock

import pytest
import yaml
from aiohttp import web
from aiohttp.test_utils import TestServer

sys.path.append(str(Path(__file__).parent.parent / "scripts/tools"))

from demo_config import HOUSE
from demo_history import catch_up
from instance import connected

SPEC = yaml.safe_load(HOUSE.read_text(encoding="utf-8"))
NOW = datetime(2027, 3, 10, 19, 7, tzinfo=UTC)  # four days before the clocks change


def last_week(folder, now):
    query = (
        "SELECT entity_id, last_updated_ts, state FROM states_meta JOIN"
        " (SELECT metadata_id, last_updated_ts, state FROM states) USING (metadata_id)"
        " WHERE last_updated_ts > ? ORDER BY 1, 2"
    )
    with closing(sqlite3.connect(folder / "home-assistant_v2.db")) as database:
        return database.execute(query, ((now - timedelta(days=7)).timestamp(),)).fetchall()


@pytest.mark.parametrize("days", [0, 0.01, 3, 30])
def test_a_later_start_has_the_week_that_a_first_start_would(tmp_path, days):
    later = NOW + timedelta(days=days)
    (used := tmp_path / "used").mkdir()
    catch_up(used, SPEC, NOW)
    catch_up(used, SPEC, later)
    catch_up(tmp_path, SPEC, later)
    week = last_week(used, later)
    assert week == last_week(tmp_path, later)
    assert max(at for _, at, _ in week) < later.timestamp()
    assert sum((entity_id, state) == ("person.mia", "School") for entity_id, _, state in week) == 5


async def test_the_connection_answers_pings_while_nothing_is_asked(socket_enabled):
    async def config(_):
        return web.json_response({"state": "RUNNING", "version": "1"})

    async def websocket(request):
        socket = web.WebSocketResponse(heartbeat=0.5)
        await socket.prepare(request)
        await socket.send_json({"type": "auth_required"})
        await socket.receive_json()
        await socket.send_json({"type": "auth_ok"})
        async for frame in socket:
            await socket.send_json({"id": frame.json()["id"], "result": "still here"})
        return socket

    app = web.Application()
    app.add_routes([web.get("/api/config", config), web.get("/api/websocket", websocket)])
    async with TestServer(app) as server, connected(str(server.make_url("")), "", Mock(poll=lambda: None)) as client:
        await asyncio.sleep(2)
        assert await client.call("ping") == "still here"
