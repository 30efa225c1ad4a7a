"""An ai_task entity that gives the answers of a script, and keeps what it was asked."""

import asyncio
import json

from homeassistant.components import ai_task
from homeassistant.components.ai_task.const import DATA_COMPONENT
from homeassistant.setup import async_setup_component


class Provider(ai_task.AITaskEntity):
    _attr_name = "Scripted"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    def __init__(self, field=None):
        """With `field`, each answer is that field of what the model returns."""
        self.answers, self.asked, self.field = [], [], field

    async def _async_generate_data(self, task, chat_log):
        self.asked.append(json.loads(task.instructions.rpartition("\n\n")[2]))
        answer = self.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        if answer == "slow":
            await asyncio.Event().wait()
        return ai_task.GenDataTaskResult(chat_log.conversation_id, {self.field: answer} if self.field else answer)


async def scripted_model(home, field=None, **options):
    assert await async_setup_component(home.hass, "ai_task", {})
    await home.hass.data[DATA_COMPONENT].async_add_entities([provider := Provider(field)])
    await home.configure(ai_task_entity=provider.entity_id, **options)
    return provider
