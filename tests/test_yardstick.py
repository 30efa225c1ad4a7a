"""The yardstick itself: its checks pass right automations and fail wrong ones, and its user presses and agrees."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

YARDSTICK = Path(__file__).parent / "yardstick"
PRESS = {"wants": "entity", "press": "event.puck = single"}
PROPOSED = {"status": "proposed", "confidence": 1, "yaml": "", "summary": ""}


def test_each_check_passes_a_right_automation_and_fails_wrong_ones():
    command = [sys.executable, YARDSTICK / "run.py", "--audit", "--no-lived-in", "-j1", YARDSTICK / "proofs.yaml"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr[-2000:]


@pytest.mark.parametrize(
    ("fact", "wants", "turns"),
    [
        (PRESS | {"say": "that one"}, "choice", ["* event.puck = single", "> that one"]),
        (PRESS, "entity", ["* event.puck = single", "> done"]),
        (PRESS, "entity", ["* event.puck = single"]),
        ({"wants": "yes_no", "say": True}, "yes_no", ["> yes"]),
    ],
)
async def test_the_user_presses_or_agrees_when_asked(monkeypatch, fact, wants, turns):
    monkeypatch.syspath_prepend(YARDSTICK)
    from user import User  # noqa: PLC0415

    asking = {"status": "asking", "questions": [{"wants": wants}]}
    unmoved = [asking] * (turns[-1] == "> done")
    sessions = AsyncMock(side_effect=[asking, *unmoved, PROPOSED, {"status": "saved"}])
    hass = SimpleNamespace(loop=AsyncMock(), services=SimpleNamespace(async_call=sessions))
    player = Mock(home=SimpleNamespace(hass=hass, owner_id="owner"), do=AsyncMock())
    user = User(player, {"say": "request", "knows": [fact]}, "agent", 0)
    user.exchange = AsyncMock(return_value=("chat", "", True))
    await user.converse()
    assert [turn for turn in user.talk.transcript if turn[0] != "<"] == ["> request", *turns, "> yes"]
    assert (user.talk.status, user.talk.needless, player.do.await_count) == ("saved", 0, "press" in fact)
