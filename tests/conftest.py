"""A small home in a test Home Assistant, with a real automations.yaml."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import area_registry, entity_registry
from homeassistant.setup import async_setup_component
from hypothesis import HealthCheck, settings
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.say_when.const import DOMAIN

from .faulty import house  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=120, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

AGENT = "conversation.say_when"
OPTIONS = {"encoder": "none"}
DIMS = {"supported_color_modes": ["brightness"]}
ENTITIES = {
    "light.porch": ("Porch Light", "Porch", "off", DIMS),
    "light.office_ceiling": ("Office Ceiling", "Office", "off", DIMS),
    "light.desk": ("Desk Lamp", "Office", "off", DIMS),
    "light.reading": ("Reading Lamp", "Lounge", "off", DIMS),
    "switch.pump": ("Pool Pump", None, "off", {}),
    "lock.front": ("Front Door", "Porch", "locked", {}),
    "cover.garage": ("Garage Door", None, "closed", {"device_class": "garage", "supported_features": 3}),
    "valve.sprinklers": ("Sprinklers", None, "closed", {"supported_features": 3}),
    "binary_sensor.back_door": ("Back Door", "Lounge", "off", {"device_class": "door"}),
    "binary_sensor.side_door": ("Side Door", None, "off", {"device_class": "door"}),
    "binary_sensor.smoke": ("Smoke Alarm", None, "off", {"device_class": "smoke"}),
    "sensor.wind": ("Wind Speed", None, "5", {"device_class": "wind_speed", "unit_of_measurement": "km/h"}),
    "weather.home": ("Forecast", None, "cloudy", {}),
    "person.sam": ("Sam", None, "home", {}),
    "person.kit": ("Kit", None, "home", {}),
}
ACTIONS = [
    "light.turn_on",
    "light.turn_off",
    "light.toggle",
    "switch.turn_on",
    "switch.turn_off",
    "lock.lock",
    "lock.unlock",
    "cover.open_cover",
    "cover.close_cover",
    "valve.open_valve",
    "valve.close_valve",
    "persistent_notification.create",
]


@dataclass
class Home:
    hass: HomeAssistant
    entry: MockConfigEntry
    admin: str
    calls: list = field(default_factory=list)

    @property
    def file(self):
        return Path(self.hass.config.path("automations.yaml"))

    def add(self, entity_id, name, area=None, state="off", attributes=None):
        domain, key = entity_id.split(".")
        registry = entity_registry.async_get(self.hass)
        registry.async_get_or_create(domain, "test", key, suggested_object_id=key, original_name=name)
        if area:
            registry.async_update_entity(
                entity_id, area_id=area_registry.async_get(self.hass).async_get_or_create(area).id
            )
        self.hass.states.async_set(entity_id, state, {"friendly_name": name, **(attributes or {})})

    def record(self, *actions):
        @callback
        def note(call):
            self.calls.append(
                (f"{call.domain}.{call.service}", *call.data.get("entity_id", [call.data.get("message")]))
            )

        for action in actions:
            self.hass.services.async_register(*action.split("."), note)

    async def put(self, entity_id, state):
        self.hass.states.async_set(entity_id, state, self.hass.states.get(entity_id).attributes)
        await self.settle()

    async def settle(self):
        """Let automations run up to their next wait, which `async_block_till_done` would sit out."""
        for _ in range(5):
            await self.hass.async_add_executor_job(int)
            for _ in range(10):
                await asyncio.sleep(0)

    async def call(self, action, user=None, **data):
        return await self.hass.services.async_call(
            DOMAIN, action, data, True, Context(user_id=user), return_response=True
        )

    async def create(self, text, **data):
        session = await self.call("request", text=text, **data)
        assert session["status"] == "proposed", session["speech"]
        session = await self.call("save", session_id=session["session_id"])
        assert session["status"] == "saved", session["speech"]
        return session

    async def say(self, text, conversation_id="chat", user="admin", satellite=None, language="en"):
        context = Context(user_id=self.admin if user == "admin" else user)
        result = await conversation.async_converse(
            self.hass, text, conversation_id, context, language, AGENT, satellite_id=satellite
        )
        return result.response.speech["plain"]["speech"]

    async def configure(self, **options):
        self.hass.config_entries.async_update_entry(self.entry, options=OPTIONS | options)
        await self.hass.config_entries.async_reload(self.entry.entry_id)


@pytest.fixture
async def bare(hass, enable_custom_integrations, tmp_path):
    """Home Assistant with a configuration folder of its own, before Say When is added."""
    hass.config.config_dir = str(tmp_path)
    (tmp_path / "configuration.yaml").write_text("automation: !include automations.yaml\n")
    (tmp_path / "automations.yaml").write_text("[]\n")
    assert await async_setup_component(hass, "homeassistant", {})
    return hass


@pytest.fixture
async def home(bare, hass_admin_user):
    for domain in ("light", "switch", "lock", "cover", "valve", "scene", "persistent_notification", "conversation"):
        assert await async_setup_component(bare, domain, {})
    home = Home(bare, MockConfigEntry(domain=DOMAIN, title="Say When", options=OPTIONS), hass_admin_user.id)
    for entity_id, description in ENTITIES.items():
        home.add(entity_id, *description)
    bare.states.async_set("person.sam", "home", {"friendly_name": "Sam", "user_id": home.admin})
    bare.states.async_set("zone.home", "2")
    home.record(*ACTIONS)
    home.entry.add_to_hass(bare)
    assert await bare.config_entries.async_setup(home.entry.entry_id)
    yield home
    await bare.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
