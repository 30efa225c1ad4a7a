"""The satellite blueprint, and the repair for assistants that prefer local intents."""

import shutil
from pathlib import Path

import pytest
from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context, SupportsResponse
from homeassistant.helpers import issue_registry
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.say_when.adapters.pipelines import INTERVAL

from .conftest import AGENT

BLUEPRINT = Path(__file__).parent.parent / "blueprints/automation/satellite_dialogue.yaml"


@pytest.mark.parametrize(
    ("replies", "ending", "saved"),
    [
        (["turn on the lamp at 7 pm", "the reading lamp", "yes"], "Saved", "light.reading"),
        (["unlock the front door at 7 pm", "yes"], "approv", None),
    ],
)
async def test_the_blueprint_holds_the_dialogue_with_a_voices_rights(home, replies, ending, saved):
    hass, heard, announced = home.hass, iter(replies), []
    for entity_id in ("light.reading", "light.desk", "lock.front"):
        async_expose_entity(hass, "conversation", entity_id, True)

    async def ask(call):
        return {"id": None, "sentence": next(heard), "slots": {}}

    async def announce(call):
        announced.append(call.data["message"])

    hass.services.async_register("assist_satellite", "ask_question", ask, supports_response=SupportsResponse.ONLY)
    hass.services.async_register("assist_satellite", "announce", announce)
    (folder := home.file.parent / "blueprints/automation").mkdir(parents=True, exist_ok=True)
    shutil.copy(BLUEPRINT, folder)
    home.file.write_text(f"- id: voice\n  use_blueprint: {{path: {BLUEPRINT.name}}}\n")
    await hass.services.async_call("automation", "reload", blocking=True)
    await conversation.async_converse(hass, "new automation", None, Context(), satellite_id="assist_satellite.hall")
    await hass.async_block_till_done()
    assert ending in announced[0]
    assert saved in home.file.read_text() if saved else "lock" not in home.file.read_text()


async def test_a_repair_comes_and_goes_with_preferring_local_intents(home):
    hass = home.hass
    assert await async_setup_component(hass, "assist_pipeline", {})
    for prefers in (True, False):
        pipeline = assist_pipeline.async_get_pipeline(hass)
        await assist_pipeline.async_update_pipeline(
            hass, pipeline, conversation_engine=AGENT, prefer_local_intents=prefers
        )
        async_fire_time_changed(hass, dt_util.utcnow() + 2 * INTERVAL)
        await hass.async_block_till_done()
        assert any("prefers_local" in key for _, key in issue_registry.async_get(hass).issues) == prefers
