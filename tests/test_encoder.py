"""Getting the encoder: from a hub that a loopback server plays, from a folder, or not at all."""

import asyncio
import json
import re
import shutil
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, EVENT_STATE_CHANGED
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry, issue_registry
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events, async_fire_time_changed

from custom_components.say_when.adapters.readers import encoder
from custom_components.say_when.adapters.readers.encoder_vectors import AT_A_TIME
from custom_components.say_when.const import DOMAIN
from custom_components.say_when.core.encoder.release import CONFIG, TOKENIZER, WEIGHTS
from custom_components.say_when.core.encoder.sentences import SentenceEncoder
from custom_components.say_when.repairs import async_create_fix_flow

from .test_structure import TRANSLATIONS
from .tiny_encoder import REAL, needs_real, write_tiny

STAGE, PROGRESS = "sensor.say_when_encoder", "sensor.say_when_encoder_progress"


@dataclass
class Hub:
    folder: Path
    asked: list = field(default_factory=list)
    fault: str | None = None
    halfway: asyncio.Event = field(default_factory=asyncio.Event)
    over: asyncio.Event = field(default_factory=asyncio.Event)

    async def redirect(self, request):
        self.asked.append(request.match_info["name"])
        raise web.HTTPFound(f"/files/{request.match_info['name']}")

    async def serve(self, request):
        data = (self.folder / (name := request.match_info["name"])).read_bytes()
        fault = self.fault if name == WEIGHTS else None
        if fault not in ("cut", "stalled"):
            body = {"changed": data[::-1], "longer": data * 2}.get(fault, data)
            return web.Response(body=body, status=503 if fault == "down" else 200)
        response = web.StreamResponse(headers={"Content-Length": str(len(data))})
        await response.prepare(request)
        await response.write(data[: len(data) // 2])
        self.halfway.set()
        if fault == "stalled":
            await self.over.wait()
        request.protocol.force_close()
        return response


@pytest.fixture
async def hub(home, socket_enabled, tmp_path_factory):
    hub, app = Hub(tmp_path_factory.mktemp("hub")), web.Application()
    app.add_routes([web.get("/model/{name}", hub.redirect), web.get("/files/{name}", hub.serve)])
    async with TestServer(app, host="127.0.0.1") as server:
        release = write_tiny(hub.folder, str(server.make_url("/model")))
        with patch.object(encoder, "MINI_LM", release), patch.object(home.hass.config, "skip_pip", False):
            yield hub
            hub.over.set()


@pytest.fixture
def encoded():
    """Each batch of texts that is encoded."""
    with patch.object(SentenceEncoder, "encode", autospec=True, side_effect=SentenceEncoder.encode) as encode:
        yield lambda: [call.args[1] for call in encode.call_args_list]


async def stage(home):
    await home.hass.async_block_till_done(wait_background_tasks=True)
    return home.hass.states.get(STAGE).state


async def use(home, source="download", **options):
    await home.configure(encoder=source, **options)
    return await stage(home)


async def retried(home):
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(seconds=encoder.RETRY_SECONDS[0] + 1))
    return await stage(home)


async def likeness(home):
    return (await home.entry.runtime_data.index.async_get()).likeness


def repair(home):
    """The cause and the text of the repair, if there is one."""
    if issue := issue_registry.async_get(home.hass).async_get_issue(DOMAIN, encoder.ISSUE):
        text = TRANSLATIONS["issues"][issue.translation_key].get("description", "")
        return issue.translation_key, text.format(**issue.translation_placeholders)
    return None


def cached(home):
    return {path.name for path in encoder.cache_path(home.hass).rglob("*") if path.is_file()}


async def test_it_is_fetched_once_with_progress_and_its_vectors_are_kept(home, hub, encoded):
    events = async_capture_events(home.hass, EVENT_STATE_CHANGED)
    assert await use(home) == "ready"
    stages, shares = (
        [e.data["new_state"].state for e in events if e.data["entity_id"] == s] for s in (STAGE, PROGRESS)
    )
    assert stages[-3:] == ["downloading", "preparing", "ready"]
    assert {"0", "100"} < {share for share in shares if share.isdigit()}
    assert max(map(len, made := encoded())) == AT_A_TIME
    assert await use(home) == "ready"
    assert (hub.asked, encoded(), repair(home)) == ([CONFIG, TOKENIZER, WEIGHTS], made, None)
    found = (await likeness(home))("office desk lamp light", ["light.desk", "switch.pump"])
    assert found["switch.pump"] < found["light.desk"] == pytest.approx(1, abs=0.01)


async def test_vectors_follow_a_rename_and_serve_every_language(home, hub, encoded):
    await use(home)
    before = len(encoded())
    entity_registry.async_get(home.hass).async_update_entity("switch.pump", aliases=["Gerald"])
    assert (await home.entry.runtime_data.index.async_get("de")).likeness is not None
    assert await stage(home) == "ready"
    assert encoded()[before:] == [["pool pump gerald switch"]]


async def test_what_is_damaged_is_fetched_or_made_again(home, hub, encoded):
    await use(home)
    made = encoded()
    for name in ("vectors", f"encoder/{TOKENIZER}"):
        (encoder.cache_path(home.hass) / name).write_text("damaged")
    assert await use(home) == "ready"
    assert (hub.asked[3:], encoded()) == ([TOKENIZER], made * 2)


@pytest.mark.parametrize(
    ("fault", "cause", "named"),
    [
        ("down", "encoder_unreachable", "HTTP 503"),
        ("cut", "encoder_unreachable", "not completed"),
        ("changed", "encoder_download_differs", WEIGHTS),
        ("longer", "encoder_download_differs", WEIGHTS),
    ],
)
async def test_a_failed_download_leaves_a_repair_until_a_later_try_succeeds(home, hub, fault, cause, named):
    hub.fault = fault
    assert await use(home) == "failed"
    assert repair(home)[0] == cause and named in repair(home)[1]
    assert (cached(home), await likeness(home)) == ({CONFIG, TOKENIZER}, None)
    await home.create("turn on the porch light at 7 pm")
    hub.fault = None
    assert (await retried(home), repair(home), hub.asked[3:]) == ("ready", None, [WEIGHTS])


async def test_a_cache_that_cannot_be_written_is_named_but_a_folder_still_serves(home, hub):
    Path(home.hass.config.cache_path()).write_text("in the way")
    assert (await use(home), repair(home)[0]) == ("failed", "encoder_disk")
    assert (await use(home, "folder", encoder_folder=str(hub.folder)), repair(home)) == ("ready", None)


async def test_a_stalled_download_holds_up_neither_a_turn_nor_removal(home, hub):
    hub.fault = "stalled"
    await home.configure(encoder="download")
    await hub.halfway.wait()
    await home.create("turn on the porch light at 7 pm")
    assert home.hass.states.get(STAGE).state == "downloading"
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert not encoder.cache_path(home.hass).exists()


async def test_nothing_is_fetched_while_home_assistant_starts(home, hub):
    home.hass.set_state(CoreState.starting)
    assert (await use(home), hub.asked) == ("starting", [])
    home.hass.set_state(CoreState.running)
    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    assert await stage(home) == "ready"


async def test_with_skip_pip_it_is_fetched_only_when_asked_for(home, hub):
    home.hass.config.skip_pip = True
    assert (await use(home), await retried(home)) == ("failed", "failed")
    assert (repair(home)[0], hub.asked) == ("encoder_skip_pip", [])
    flow = await async_create_fix_flow(home.hass, encoder.ISSUE, None)
    flow.hass = home.hass
    assert ((await flow.async_step_init())["step_id"], hub.asked) == ("confirm", [])
    await flow.async_step_confirm({})
    assert (await stage(home), repair(home)) == ("ready", None)
    assert await use(home) == "ready"


async def test_a_folder_is_checked_read_and_never_deleted(home, hub):
    folder = Path(home.hass.config.path("models"))
    assert await use(home, "folder", encoder_folder="models") == "failed"
    assert repair(home)[0] == "encoder_files_missing" and WEIGHTS in repair(home)[1]
    shutil.copytree(hub.folder, folder)
    (folder / CONFIG).write_text(json.dumps({}))
    assert await use(home, "folder", encoder_folder="models") == "failed"
    assert repair(home)[0] == "encoder_files_differ" and CONFIG in repair(home)[1]
    shutil.copy(hub.folder / CONFIG, folder)
    assert (await retried(home), repair(home), hub.asked) == ("ready", None, [])
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert (folder / WEIGHTS).exists() and not encoder.cache_path(home.hass).exists()


async def test_going_without_clears_the_repair(home, hub):
    with patch.object(SentenceEncoder, "__init__", side_effect=MemoryError):
        assert (await use(home), repair(home)[0]) == ("failed", "encoder_unusable")
    assert (await use(home, "none"), await retried(home)) == ("off", "off")
    assert (repair(home), await likeness(home)) == (None, None)


def test_every_cause_has_a_repair():
    code = "".join(path.read_text(encoding="utf-8") for path in Path(encoder.__file__).parent.glob("encoder*.py"))
    assert set(re.findall(r'"(encoder_\w+)"', code)) == {key for key in TRANSLATIONS["issues"] if "encoder" in key}


@needs_real
async def test_the_real_encoder_finds_a_thing_of_the_home(home):
    assert await use(home, "folder", encoder_folder=str(REAL)) == "ready"
    index = await home.entry.runtime_data.index.async_get()
    found = await home.hass.async_add_executor_job(index.likeness, "lawn watering", index.home.things)
    assert (len(found), max(found, key=found.get)) == (len(index.home.things), "valve.sprinklers")
