"""Buttons and other extras, through the real mobile_app: registration, pushes and taps all go over HTTP on loopback."""

from dataclasses import dataclass, field

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from .disk import talk
from .faulty import DOOR, NOON

GARAGE, LOCK, BELL, CAMERA = "cover.garage", "lock.front", "event.doorbell", "camera.porch"
CLOSED, LOCKED = ("cover.close_cover", GARAGE), ("lock.lock", LOCK)
LEFT_OPEN = "tell me when the garage door has been open for 10 minutes, with a button to close it"
APPS = {
    "iOS": {"app_id": "io.robbie.HomeAssistant", "manufacturer": "Apple", "model": "iPhone17,1"},
    "Android": {"app_id": "io.homeassistant.companion.android", "manufacturer": "Google", "model": "Pixel 9"},
}

pytestmark = pytest.mark.freeze_time(NOON)


@dataclass
class Phone:
    system: str
    client: TestClient
    webhook_id: str = ""
    got: list = field(default_factory=list)

    async def tap(self, push, position=0):
        """Android sends the whole notification back with the button's id, and iOS only its `action_data`."""
        data = push["data"]
        if self.system == "iOS":
            event = {key: data[key] for key in data.keys() & {"action_data"}}
        else:
            event = {"message": push["message"]} | {key: data[key] for key in data.keys() - {"actions"}}
            for number, button in enumerate(data["actions"], 1):
                event |= {f"action_{number}_key": button["action"], f"action_{number}_title": button["title"]}
        event["action"] = data["actions"][position]["action"]
        fired = {"event_type": "mobile_app_notification_action", "event_data": event}
        reply = await self.client.post(f"/api/webhook/{self.webhook_id}", json={"type": "fire_event", "data": fired})
        assert (reply.status, await reply.json()) == (200, {})


@pytest.fixture
async def phones(house, hass_client, aiohttp_client, caplog):
    """The administrator's two phones, and the push server that they name."""
    house.add(BELL, "Doorbell", "Porch", "unknown", {"device_class": "doorbell", "event_types": ["ring"]})
    house.add(CAMERA, "Porch Camera", "Porch", "idle")
    caplog.set_level("WARNING", "aiohttp.access")  # It cannot write a frozen clock's time.
    # All must be set up before the first client, which freezes the routes.
    for domain in ("notify", "mobile_app"):
        assert await async_setup_component(house.hass, domain, {})
    client = await hass_client()
    phones = {system: Phone(system, client) for system in APPS}

    async def receive(request):
        push = await request.json()
        phones[push["push_token"]].got.append(push)
        return web.json_response({}, status=201)

    app = web.Application()
    app.router.add_post("/push", receive)
    push_url = str((await aiohttp_client(app)).make_url("/push"))
    for system, phone in phones.items():
        registration = APPS[system] | {
            "app_name": "Home Assistant", "app_version": "2026.8", "device_id": system, "device_name": f"Sam {system}",
            "os_name": system, "os_version": "20", "app_data": {"push_url": push_url, "push_token": system},
        }  # fmt: skip
        reply = await client.post("/api/mobile_app/registrations", json=registration)
        assert reply.status == 201
        phone.webhook_id = (await reply.json())["webhook_id"]
    await house.hass.async_block_till_done()
    return phones


@pytest.fixture(params=APPS)
def phone(request, phones):
    return phones[request.param]


async def agree(house, text):
    read_back = await house.say(text, text)
    reply = await house.say("yes", text)
    assert reply.startswith("Saved"), (read_back, reply)


async def next_push(house, phone):
    """Return the oldest unread push. The clock is frozen, so the wait is counted in turns of the loop."""
    for _ in range(100):
        await house.settle()
        if phone.got:
            return phone.got.pop(0)
    pytest.fail("The push server received nothing.")


async def next_question(house, phone):
    while (push := await next_push(house, phone))["message"] == "clear_notification":
        pass
    return push


async def leave_open(house, phone):
    await house.put(GARAGE, "open")
    await house.skip(minutes=10)
    return await next_question(house, phone)


async def after_tap(house, phone, push):
    """Return all that the devices have been told so far."""
    await phone.tap(push)
    await house.wait(seconds=2)
    return house.calls


async def test_a_button_closes_the_garage_once(house, phone, phones):
    await agree(house, LEFT_OPEN)
    push = await leave_open(house, phone)
    (button,) = push["data"]["actions"]
    assert "Garage Door" in push["message"]
    assert "close" in button["title"].lower()
    assert house.calls == []
    assert await after_tap(house, phone, push) == [CLOSED]
    assert await after_tap(house, phone, push) == [CLOSED]
    await house.put(GARAGE, "open")
    for own in phones.values():
        assert await after_tap(house, own, push) == [CLOSED]
    again = await leave_open(house, phone)
    assert await after_tap(house, phone, push) == [CLOSED]
    assert await after_tap(house, phone, again) == [CLOSED, CLOSED]


async def test_an_ignored_button_does_not_silence_the_next_opening(house, phone):
    await agree(house, LEFT_OPEN)
    await leave_open(house, phone)
    await house.put(GARAGE, "closed")
    again = await leave_open(house, phone)
    assert await after_tap(house, phone, again) == [CLOSED]


async def test_the_button_of_another_notification_does_not_close_it(house, phone):
    await agree(house, LEFT_OPEN)
    await agree(house, "at 10 pm ask me before locking the front door")
    await house.put(LOCK, "unlocked")
    await house.skip(seconds=(dt_util.now().replace(hour=21, minute=45) - dt_util.now()).total_seconds())
    garage = await leave_open(house, phone)
    await house.skip(minutes=5)
    lock = await next_question(house, phone)
    for action in ("CLOSE", garage["data"]["actions"][0]["title"]):
        foreign = {"message": "Shut the blinds?", "data": {"actions": [{"action": action, "title": "Close"}]}}
        await house.hass.services.async_call("notify", f"mobile_app_sam_{phone.system}", foreign, blocking=True)
        assert await after_tap(house, phone, await next_question(house, phone)) == []
    assert await after_tap(house, phone, lock) == [LOCKED]
    assert await after_tap(house, phone, garage) == [LOCKED, CLOSED]


@pytest.mark.parametrize(
    ("direct", "by_button"),
    [
        (
            "when the doorbell rings unlock the front door",
            "when the doorbell rings tell Sam, with a button to unlock the front door",
        ),
        ("at 7 am open the garage door", "at 7 am ask Sam before opening the garage door"),
        ("tomorrow at 7 am open the garage door", "tomorrow at 7 am ask Sam before opening the garage door"),
    ],
)
async def test_a_risky_button_needs_what_doing_it_directly_needs(house, phones, direct, by_button):
    """A guest may save only one-offs, so the last pair shows that it is the risk that holds them back."""
    guest = await house.hass.auth.async_create_user("Guest", group_ids=["system-users"])
    for entity_id in (GARAGE, LOCK, BELL):
        async_expose_entity(house.hass, "conversation", entity_id, True)
    callers = [{"user": guest.id}, {"satellite_id": "assist_satellite.window"}]
    for text in (direct, by_button):
        for caller in callers:
            session = await talk(house, text, "yes", **caller)
            assert session["status"] == "awaiting_approval", (text, caller, session["speech"])
        session = await talk(house, text, user=house.admin, save=True)
        assert session["status"] == "proposed", session["speech"]
        assert "risky" in [warning["code"] for warning in session["warnings"]]
    assert house.file.read_text() == "[]\n"
    for hour, caller in enumerate(callers, 8):
        session = await talk(house, f"tomorrow at {hour} am ask Sam before closing the garage door", "yes", **caller)
        assert session["status"] == "saved", (caller, session["speech"])


async def test_an_urgent_alert(house, phones):
    await agree(house, "when the back door opens tell me, even on silent")
    await house.put(DOOR, "on")
    apple, android = [(await next_push(house, phone))["data"] for phone in phones.values()]
    assert apple["push"]["interruption-level"] == "critical"
    assert android == {"ttl": 0, "priority": "high", "channel": "alarm_stream"}


async def test_a_picture(house, phones):
    await agree(house, "when the back door opens tell me, with a picture from the porch camera")
    await house.put(DOOR, "on")
    apple, android = [(await next_push(house, phone))["data"] for phone in phones.values()]
    assert (apple, android) == ({"entity_id": CAMERA}, {"image": f"/api/camera_proxy/{CAMERA}"})


async def test_clearing(house, phones):
    await agree(house, "when the back door opens tell me and clear it afterwards")
    await house.put(DOOR, "on")
    tags = [(await next_push(house, phone))["data"]["tag"] for phone in phones.values()]
    await house.wait(minutes=1)
    assert not any(phone.got for phone in phones.values())
    await house.put(DOOR, "off")
    for phone, tag in zip(phones.values(), tags, strict=True):
        push = await next_push(house, phone)
        assert (push["message"], push["data"]) == ("clear_notification", {"tag": tag})
