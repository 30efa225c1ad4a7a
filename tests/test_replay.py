"""The replay and the hints, with a real recorder."""

import asyncio
import heapq
import threading
import time
from dataclasses import dataclass, field
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.recorder import get_instance, history
from homeassistant.components.recorder.db_schema import States, StatesMeta
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.say_when.adapters.sessions import foresight
from custom_components.say_when.core.existing.history import history_of, usual_range
from custom_components.say_when.core.existing.moments import Sample

TEXT = "when the back door opens turn on the porch light"
WINDY = "when the wind speed goes above 25 turn on the porch light"
READINGS = 8 * 24 * 180


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """The recorder's database must be ready before Home Assistant is."""


@pytest.fixture
async def week(recorder_mock, home, freezer):
    """A week in which the back door opened twice each morning, and the wind blew between 10 and 30."""
    freezer.move_to((dt_util.now() + timedelta(days=1)).replace(hour=6, minute=50))
    for day in range(8):
        for state in ("on", "off", "on", "off"):
            await home.put("binary_sensor.back_door", state)
            freezer.tick(timedelta(minutes=5))
        await home.put("sensor.wind", str(10 + day % 3 * 10))
        freezer.tick(timedelta(hours=23, minutes=40) if day < 7 else timedelta(hours=1))
    await async_wait_recording_done(home.hass)
    return home


@pytest.fixture
async def gusts(recorder_mock, home, freezer):
    """Eight days of wind, read every 20 seconds up to this instant: 10 and 30 by turns."""
    await async_wait_recording_done(home.hass)
    freezer.tick(timedelta(days=9))
    now = time.time()

    def insert():
        with session_scope(hass=home.hass) as session:
            key = session.query(StatesMeta).filter_by(entity_id="sensor.wind").one().metadata_id
            rows = [
                {"metadata_id": key, "state": "10" if n % 2 else "30", "last_updated_ts": now - 20 * n}
                for n in range(READINGS)
            ]
            session.bulk_insert_mappings(States, rows)

    await get_instance(home.hass).async_add_executor_job(insert)
    return home


@dataclass
class Queries:
    """How many rows each query of the history gave. The first for which `stalls` is true waits to be let go."""

    rows: list = field(default_factory=list)
    stalls: object = lambda start: False
    stalled: asyncio.Event = field(default_factory=asyncio.Event)
    go: threading.Event = field(default_factory=threading.Event)
    jobs: list = field(default_factory=list)

    async def after_letting_go(self):
        """Return how many more queries are made after the one that has stalled."""
        made = len(self.rows) + 1
        self.go.set()
        await asyncio.wait(self.jobs)
        return len(self.rows) - made


@pytest.fixture
def queries(home):
    seen, query, recorder = Queries(), history.get_significant_states, get_instance(home.hass)
    start_job = recorder.async_add_executor_job

    def counted(hass, start, *args, **more):
        if seen.stalls(start) and not seen.stalled.is_set():
            hass.loop.call_soon_threadsafe(seen.stalled.set)
            seen.go.wait(30)
        found = query(hass, start, *args, **more)
        seen.rows.append(sum(map(len, found.values())))
        return found

    def noted(*job):
        seen.jobs.append(start_job(*job))
        return seen.jobs[-1]

    with (
        patch.object(history, "get_significant_states", counted),
        patch.object(recorder, "async_add_executor_job", noted),
    ):
        yield seen
        seen.go.set()


async def stalled_request(home, queries, stalls=lambda start: True):
    queries.stalls = stalls
    turn = asyncio.create_task(home.call("request", text=WINDY))
    await queries.stalled.wait()
    return turn


async def test_a_draft_is_replayed_against_last_week(week):
    session = await week.call("request", text=TEXT)
    assert "Last week this would have run 14 times, mostly around 7 am. Shall I save it?" in session["speech"]
    assert (session["replay"]["days"], session["replay"]["runs"], len(session["replay"]["times"])) == (7, 14, 14)
    assert week.calls == []
    never = await week.call("request", text="when the back door is open for an hour turn on the porch light")
    assert "would never have run" in never["speech"]
    often = await week.call("request", text="every 5 minutes turn on the porch light if the back door is closed")
    assert "very often" in often["speech"]
    daily = await week.call("request", text="turn on the porch light at 7 pm")
    assert daily["replay"]["runs"] == 7 and "week" not in daily["speech"]


async def test_a_question_says_what_the_sensor_usually_reads(week):
    speech = (await week.call("request", text="turn off the pool pump when it is too windy"))["speech"]
    assert speech.startswith("The Wind Speed usually reads between 10 km/h and 30 km/h. How high")


async def test_a_voice_is_told_no_history_of_what_is_not_exposed(week):
    async_expose_entity(week.hass, "conversation", "binary_sensor.back_door", False)
    assert (await week.call("request", text=TEXT, satellite_id="assist_satellite.x"))["replay"] is None


async def test_a_busy_sensor_is_read_in_small_pieces_and_no_reading_is_lost_between_them(gusts, queries):
    replay = (await gusts.call("request", text=WINDY))["replay"]
    assert max(queries.rows) < READINGS / 10
    assert (replay["days"], replay["runs"], len(replay["times"])) == (7, 7 * 24 * 90 + 1, 500)


async def test_what_a_busy_sensor_usually_reads_is_read_in_small_pieces(gusts, queries):
    speech = (await gusts.call("request", text="turn off the pool pump when it is too windy"))["speech"]
    assert "between 10 km/h and 30 km/h" in speech
    assert max(queries.rows) < READINGS / 10


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("when the wind speed has been above 25 for 5 days turn on the porch light", 0),
        ("every minute turn on the porch light", 7 * 24 * 60),
    ],
)
async def test_a_replay_holds_few_timers_at_once(gusts, text, runs):
    held, push = [], heapq.heappush
    with patch.object(heapq, "heappush", lambda heap, item: held.append(len(heap)) or push(heap, item)):
        assert (await gusts.call("request", text=text))["replay"]["runs"] == runs
    assert max(held) < 2000


def test_very_varied_readings_give_their_usual_range_rounded():
    start = dt_util.utcnow()
    changes = (("sensor.a", Sample(start + timedelta(seconds=n), f"{n / 7000:.6f}")) for n in range(70_000))
    assert usual_range(history_of(["sensor.a"], changes, start, start + timedelta(seconds=70_000))) == (0.5, 9.5)


async def test_a_turn_that_runs_out_of_time_tells_of_the_latest_day_and_stops_reading(gusts, queries, freezer):
    turn = await stalled_request(gusts, queries, lambda start: start < dt_util.now() - timedelta(days=2))
    freezer.tick(timedelta(seconds=2))
    session = await turn
    assert (session["replay"]["days"], session["replay"]["runs"]) == (1, 24 * 90 + 1)
    assert "over the last day" in session["speech"]
    assert await queries.after_letting_go() == 0


async def test_a_turn_that_is_cancelled_stops_reading(gusts, queries):
    turn = await stalled_request(gusts, queries)
    turn.cancel()
    await asyncio.wait([turn])
    assert await queries.after_letting_go() == 0


async def test_unloading_stops_the_reading(gusts, queries):
    turn = await stalled_request(gusts, queries)
    unloading = asyncio.create_task(gusts.hass.config_entries.async_unload(gusts.entry.entry_id))
    await gusts.settle()
    assert await queries.after_letting_go() == 0
    assert await unloading
    assert (await turn)["replay"] is None


async def test_another_turn_is_taken_while_a_replay_is_played(gusts):
    playing, go, play, waited_for = asyncio.Event(), threading.Event(), foresight.replay, []

    def stalling(*given):
        if not playing.is_set():
            gusts.hass.loop.call_soon_threadsafe(playing.set)
            waited_for.append(go.wait(10))
        return play(*given)

    with patch.object(foresight, "replay", stalling):
        turn = asyncio.create_task(gusts.call("request", text=WINDY))
        await playing.wait()
        other = await gusts.call("request", text="turn on the porch light at 7 pm")
        go.set()
        await turn
    assert (other["replay"]["runs"], waited_for) == (7, [True])


async def test_history_is_read_again_only_for_a_correction_that_changes_when_a_draft_runs(week, queries):
    session = await week.call("request", text=TEXT)
    made = len(queries.rows)
    dimmed = await week.call("answer", session_id=session["session_id"], text="make it 50%")
    assert "50%" in dimmed["speech"]
    assert (dimmed["replay"], len(queries.rows)) == (session["replay"], made)
    narrowed = await week.call("answer", session_id=session["session_id"], text="only on Mondays")
    assert narrowed["replay"]["runs"] == 2


async def test_a_broken_recorder_is_tried_once_in_each_dialogue(recorder_mock, home):
    with patch.object(history, "get_significant_states", side_effect=OSError("database is locked")) as query:
        session = await home.call("request", text=WINDY)
        session = await home.call("answer", session_id=session["session_id"], text="make it above 35")
        assert "35" in session["speech"]
        assert (session["status"], session["replay"], query.call_count) == ("proposed", None, 1)
        await home.call("request", text=WINDY)
        assert query.call_count == 2


async def test_a_slow_recorder_holds_nothing_up_and_is_not_waited_for_again(gusts, queries, freezer):
    turn = await stalled_request(gusts, queries)
    freezer.tick(timedelta(seconds=2))
    session = await turn
    assert (session["status"], session["replay"]) == ("proposed", None)
    session = await gusts.call("answer", session_id=session["session_id"], text="make it above 35")
    assert "35" in session["speech"]
    assert (session["replay"], queries.rows) == (None, [])
