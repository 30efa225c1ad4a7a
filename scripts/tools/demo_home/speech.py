"""A voice for `tts.speak`, and speakers that report its words, since the demo makes no sound."""

from typing import Any

from homeassistant.components import tts
from homeassistant.components.tts.media_source import parse_media_source_id

from .devices import MediaPlayer, Stateless


class Voice(Stateless, tts.TextToSpeechEntity):
    """The engine that announcements name. The speakers never ask it for audio."""

    _attr_default_language = "en"

    def equip(self) -> None:
        """Speak the languages that Say When does."""
        self.write(supported_languages=["en", "de"])


class Speaker(MediaPlayer):
    """A media player that tells what it is given to say."""

    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        """Report speech, and play anything else."""
        if media_id.startswith("media-source://tts/") and "message" in (speech := parse_media_source_id(media_id)):
            self.record("says", self.entity_id, speech["message"])
        else:
            await super().async_play_media(media_type, media_id, **kwargs)
