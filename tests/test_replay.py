"""The replay and the hints, with a real recorder."""

import time
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.say_when.adapters import past

TEXT = "when the back door opens turn on the porch light"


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


@pytest.mark.parametrize("fault", [lambda *_: time.sleep(0.05), OSError("database is locked")])
async def test_a_slow_or_broken_recorder_holds_nothing_up(recorder_mock, home, fault):
    with patch.object(past, "_samples", side_effect=fault), patch.object(past, "PATIENCE_SECONDS", 0.01):
        session = await home.call("request", text=TEXT)
    assert (session["status"], session["replay"]) == ("proposed", None)
