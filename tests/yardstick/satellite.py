"""A user who speaks: Piper says each turn to a satellite entity, whose pipeline hears it with Whisper."""

import io
import logging
import re
import wave
from datetime import timedelta

from homeassistant.components import assist_pipeline, assist_satellite, tts
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.setup import async_setup_component
from user import User

REPEATS = 2
RATE = 16000
SILENCE = bytes(2 * RATE)
AUDIO = {
    tts.ATTR_PREFERRED_FORMAT: "wav",
    tts.ATTR_PREFERRED_SAMPLE_RATE: RATE,
    tts.ATTR_PREFERRED_SAMPLE_CHANNELS: 1,
    tts.ATTR_PREFERRED_SAMPLE_BYTES: 2,
}


class Satellite(assist_satellite.AssistSatelliteEntity):
    """Keeps what its pipeline reports."""

    _attr_name = "Test satellite"
    _attr_unique_id = "satellite"
    _attr_tts_options = AUDIO

    def __init__(self):
        self.events = {}

    def on_pipeline_event(self, event):
        self.events[event.type] = event.data

    def async_get_configuration(self):
        return assist_satellite.AssistSatelliteConfiguration([], [], 1)

    async def async_set_configuration(self, config):
        raise NotImplementedError


def _words(text):
    return set(re.findall(r"[a-z]+", text.lower()))


async def _samples(stream):
    with wave.open(io.BytesIO(b"".join([chunk async for chunk in stream.async_stream_result()]))) as audio:
        return audio.readframes(60 * RATE)


class SpeakingUser(User):
    """Talks through the Wyoming servers on `ports`, and says yes to whatever is read back.

    Like anyone, they say a turn again, up to twice, when the reply shows that it was misheard.
    """

    def __init__(self, ports, *args):
        super().__init__(*args)
        self.ports, self.satellite, self.voice = ports, Satellite(), None

    async def _engine(self, domain, port):
        hass = self.home.hass
        step = await hass.config_entries.flow.async_init(
            "wyoming", context={"source": "user"}, data={"host": "127.0.0.1", "port": port}
        )
        await hass.async_block_till_done()
        entries = entity_registry.async_entries_for_config_entry(
            entity_registry.async_get(hass), step["result"].entry_id
        )
        return next(entry.entity_id for entry in entries if entry.domain == domain)

    async def converse(self):
        hass, registry = self.home.hass, entity_registry.async_get(self.home.hass)
        assert await async_setup_component(hass, "wyoming", {})
        self.voice, ear = (
            await self._engine("tts", self.ports["piper"]),
            await self._engine("stt", self.ports["whisper"]),
        )
        self.home.add_speech()
        await assist_pipeline.async_update_pipeline(
            hass, assist_pipeline.async_get_pipeline(hass), conversation_engine=self.agent, prefer_local_intents=False,
            stt_engine=ear, stt_language="en", tts_engine=self.voice, tts_language="en_US", tts_voice=None,
        )  # fmt: skip
        platform = EntityPlatform(
            hass=hass, logger=logging.getLogger(__name__), domain="assist_satellite", platform_name="esphome",
            platform=None, scan_interval=timedelta(days=99), entity_namespace=None,
        )  # fmt: skip
        platform.config_entry = hass.config_entries.async_entries("esphome")[0]
        platform.async_prepare()
        await platform.async_add_entities([self.satellite])
        registry.async_update_entity(self.satellite.entity_id, device_id=self.device_id)
        for entity_id in self.home.spec["entities"]:
            async_expose_entity(hass, "conversation", entity_id, True)
        await hass.async_block_till_done()
        await super().converse()
        # The checks wind the clock on by days, in which the servers would be polled thousands of times.
        for entry in hass.config_entries.async_entries("wyoming"):
            await hass.config_entries.async_unload(entry.entry_id)

    def name_of(self, entity_id):
        return self.home.hass.states.get(entity_id).name

    async def say(self, text):
        session = await super().say(text)
        for _ in range(REPEATS):
            asked, reply = session.get("questions") or [{}], self.talk.transcript[-1]
            if guess := re.search(r'Did you say "(.*)"', reply):
                meant = all(_words(part) <= _words(text) for part in guess[1].split(", "))
                session = await super().say("yes, I did" if meant else "no, I did not")
                continue
            garbled = any(not _words(quoted) <= _words(text) for quoted in re.findall(r'"([^"]+)"', reply))
            lost = session["status"] == "declined" or asked[0].get("wants") == "rephrase"
            if "catch that" in reply or (garbled and lost and text not in self.phrases.values()):
                session = await super().say("yes, save it" if text == "yes" else text)
        return session

    async def exchange(self, text):
        hass, events = self.home.hass, self.satellite.events
        words = tts.async_create_stream(hass, self.voice, "en_US", AUDIO)
        words.use_file_cache = False
        hass.data[tts.DATA_TTS_MANAGER].mem_cache.clear()  # nobody says a thing twice in just the same way
        words.async_set_message(text)
        audio = SILENCE[: RATE // 2] + await _samples(words) + 2 * SILENCE

        async def microphone():
            for start in range(0, len(audio), 1024):
                yield audio[start : start + 1024]

        events.clear()
        await self.satellite.async_accept_pipeline_from_satellite(microphone())
        heard = events.get("stt-end", {}).get("stt_output", {}).get("text", "")
        self.talk.heard.append(heard.strip())
        if "intent-end" not in events:
            return self.conversation_id, "", False
        answer = events["intent-end"]["intent_output"]
        assert await _samples(tts.async_get_stream(hass, events["tts-end"]["tts_output"]["token"])), "no sound"
        self.satellite.tts_response_finished()
        speech = answer["response"]["speech"]["plain"]["speech"]
        return answer["conversation_id"], speech, answer["continue_conversation"]
