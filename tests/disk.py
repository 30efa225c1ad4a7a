"""Say When's stores as real files, and helpers for the tests that read them."""

from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.helpers.storage import Store
from pytest_homeassistant_custom_component.common import async_fire_time_changed

_REAL = {name: getattr(Store, name) for name in ("_async_load", "_async_write_data")}


@pytest.fixture(autouse=True)
def stores_on_disk(hass_storage):
    """Home Assistant's own stores stay in memory."""

    def by_key(name):
        mocked = getattr(Store, name)
        return lambda store, *data: (_REAL[name] if store.key.startswith("say_when") else mocked)(store, *data)

    with patch.multiple(Store, **{name: by_key(name) for name in _REAL}):
        yield


def storage(home):
    folder = Path(home.hass.config.path(".storage"))
    folder.mkdir(exist_ok=True)
    return folder


async def load(home, text):
    home.file.write_bytes(text.encode())
    await home.hass.services.async_call("automation", "reload", blocking=True)


async def talk(home, text, *replies, user=None, **data):
    session = await home.call("request", user, text=text, **data)
    for reply in replies:
        session = await home.call("answer", user, session_id=session["session_id"], text=reply)
    return session


async def wait(home, freezer, **length):
    freezer.tick(timedelta(**length))
    async_fire_time_changed(home.hass)
    await home.hass.async_block_till_done(wait_background_tasks=True)
