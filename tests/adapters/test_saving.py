import asyncio
import errno
import signal
import subprocess
import sys
import threading
from unittest.mock import patch

import pytest
import yaml
from homeassistant.components.config import view
from homeassistant.helpers import issue_registry
from homeassistant.setup import async_setup_component

from custom_components.say_when.adapters.saving import automations_file
from custom_components.say_when.adapters.saving.automations_file import BACKUPS_KEPT, AutomationsFile
from custom_components.say_when.adapters.saving.saver import backups_path

TEXT = "turn on the porch light at sunset"
MINE = "# mine\n- id: old\n  triggers: [{trigger: event, event_type: x}]\n  actions: []\n"


async def refused(home):
    """Agree to a proposal that cannot be saved; return the session, whose draft must have been kept."""
    before = home.file.read_bytes()
    session = await home.call("request", text=TEXT, save=True)
    assert (session["status"], session["automations"]) == ("proposed", [])
    assert "light.porch" in session["yaml"]
    assert home.file.read_bytes() == before
    assert not list(home.file.parent.glob("*.tmp"))
    return session


async def test_a_syntax_error_is_named_and_the_draft_can_be_saved_once_it_is_mended(home):
    home.file.write_text("- id: a\n  alias: [\n- id: b\n")
    session = await refused(home)
    assert "syntax error at line 3" in session["speech"]
    home.file.write_text(MINE)
    assert (await home.call("save", session_id=session["session_id"]))["status"] == "saved"


async def test_secrets_and_includes_survive(home):
    (home.file.parent / "secrets.yaml").write_text("name: Hidden\n")
    (home.file.parent / "steps.yaml").write_text("[]\n")
    mine = "\ufeff- id: old\r\n  alias: !secret name\r\n  trigger: []\r\n  action: !include steps.yaml".encode()
    home.file.write_bytes(mine)
    await home.create(TEXT)
    assert home.file.read_bytes().startswith(mine)


async def test_a_file_that_is_not_included_is_put_back(home):
    configuration = home.file.with_name("configuration.yaml")
    configuration.write_text("automation: []\n")
    session = await refused(home)
    assert ("say_when", "not_included") in issue_registry.async_get(home.hass).issues
    configuration.write_text("automation: []\nautomation ui: !include automations.yaml\n")
    assert (await home.call("save", session_id=session["session_id"]))["status"] == "saved"
    assert not issue_registry.async_get(home.hass).issues


async def test_a_reload_that_fails_puts_the_file_back(home):
    home.file.write_text("- alias: !secret unknown\n")
    assert "could not load" in (await refused(home))["speech"]


async def test_a_full_disk(home):
    with patch.object(automations_file.os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        assert "No space left" in (await refused(home))["speech"]


async def test_a_read_only_file(home):
    home.file.chmod(0o444)
    assert "Permission denied" in (await refused(home))["speech"]


async def test_the_link_and_the_mode_are_kept(home):
    real = home.file.with_name("real.yaml")
    home.file.rename(real)
    real.chmod(0o640)
    home.file.symlink_to(real)
    await home.create(TEXT)
    assert home.file.is_symlink()
    assert (real.stat().st_mode & 0o777, "light.porch" in real.read_text()) == (0o640, True)


async def test_backups_are_bounded(home):
    for minute in range(10, 12 + BACKUPS_KEPT):
        before = home.file.read_bytes()
        await home.create(f"turn on the porch light at 7:{minute} pm")
    backups = sorted(backups_path(home.hass).iterdir())
    assert (len(backups), backups[-1].read_bytes()) == (BACKUPS_KEPT, before)


async def test_dialogues_that_save_at_once_all_survive(home):
    await asyncio.gather(*(home.create(f"turn on the porch light at 7:{minute} pm") for minute in range(10, 30)))
    assert len(yaml.safe_load(home.file.read_text())) == 20


def test_a_write_by_someone_else_in_the_meantime_is_kept(tmp_path):
    file, writes = AutomationsFile(tmp_path / "automations.yaml", tmp_path / "backups"), [MINE]
    file.path.write_text("[]\n")
    with patch.object(automations_file.os, "fsync", lambda _: writes and file.path.write_text(writes.pop())):
        file.rewrite(lambda content: content + b"- id: new\n")
    assert file.path.read_text() == MINE + "- id: new\n"


async def test_the_real_editor_writing_over_a_save_loses_neither(home, hass_client):
    assert await async_setup_component(home.hass, "config", {})
    client, has_read, may_write = await hass_client(), threading.Event(), threading.Event()
    write = view._write

    def slow_write(*args):
        has_read.set()
        may_write.wait(10)
        write(*args)

    with patch.object(view, "_write", slow_write):
        config = {"triggers": [{"trigger": "event", "event_type": "x"}], "actions": []}
        editing = asyncio.ensure_future(client.post("/api/config/automation/config/edited", json=config))
        await home.hass.async_add_executor_job(has_read.wait, 10)
        session = await home.create(TEXT)
        may_write.set()
        assert (await editing).status == 200
    await home.hass.async_block_till_done()
    ids = [automation["id"] for automation in yaml.safe_load(home.file.read_text())]
    assert ids == ["edited", f"say_when_{session['session_id'].lower()}"]


@pytest.mark.parametrize("moment", ["fchmod", "fsync", "replace"])
def test_a_process_killed_while_writing_leaves_the_old_file_whole(tmp_path, moment):
    file = AutomationsFile(tmp_path / "automations.yaml", tmp_path / "backups")
    file.path.write_text(MINE)
    script = f"""
import os, pathlib, signal, sys
sys.path.insert(0, "custom_components/say_when")
from adapters.saving.automations_file import AutomationsFile
sys.path.pop(0)
os.{moment} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
file = AutomationsFile(pathlib.Path({str(file.path)!r}), pathlib.Path({str(file.backups)!r}))
file.rewrite(lambda content: content + b"- id: new\\n")
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -signal.SIGKILL
    assert file.path.read_text() == MINE
    file.rewrite(lambda content: content + b"- id: later\n")
    assert not list(tmp_path.glob("*.tmp"))
