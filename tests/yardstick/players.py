"""Media players that can be told what to play: by source, from a search, or through Music Assistant."""

import re
from typing import Any

import probatio
from devices import MediaPlayer
from homeassistant import core
from homeassistant.components import media_player as media
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_platform_entity_service

MEDIA_TYPES = ["artist", "album", "audiobook", "folder", "playlist", "podcast", "track", "radio"]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


class Jukebox(MediaPlayer):
    """As with a real player, a title is no media id, except to Music Assistant."""

    def equip(self) -> None:
        feature = media.MediaPlayerEntityFeature
        features = self.supported_features | feature.VOLUME_STEP | feature.NEXT_TRACK | feature.PREVIOUS_TRACK
        features |= feature.SELECT_SOURCE if "sources" in self.spec else 0
        features |= feature.SEARCH_MEDIA if "library" in self.spec else 0
        self.write(supported_features=features, source_list=self.spec.get("sources"))
        self.library = {f"library://playlist/{n}": title for n, title in enumerate(self.spec.get("library", ()))}

    def _find(self, query: str) -> list[str]:
        return [key for key, title in self.library.items() if _words(query) <= _words(title)]

    def _play(self, title: str) -> None:
        self.record("plays", self.entity_id, title)
        self.write(state=media.MediaPlayerState.PLAYING, media_title=title)

    async def async_select_source(self, source: str) -> None:
        if source not in self.source_list:
            raise HomeAssistantError(f"{self.entity_id} has no source {source}")
        self.record("plays", self.entity_id, source)
        state = media.MediaPlayerState.ON if self.spec.get("class") == "tv" else media.MediaPlayerState.PLAYING
        self.write(state=state, source=source)

    async def async_search_media(self, query: media.SearchMediaQuery) -> media.SearchMedia:
        kind = {"media_class": "playlist", "media_content_type": "playlist", "can_play": True, "can_expand": False}
        found = self._find(query.search_query)
        return media.SearchMedia(
            result=[media.BrowseMedia(media_content_id=key, title=self.library[key], **kind) for key in found]
        )

    async def async_play_media(self, media_type: str, media_id: str, **_: Any) -> None:
        if self.spec.get("platform") == "music_assistant":
            await self.async_play_by_name([media_id])
        elif ":" in media_id:
            self._play(self.library.get(media_id, media_id))
        else:
            raise HomeAssistantError(f"{self.entity_id} cannot play {media_id}")

    async def async_play_by_name(self, media_id: list[str], **_: Any) -> None:
        for name in media_id:
            if not (found := [name] if ":" in name or not self.library else self._find(name)):
                raise HomeAssistantError(f"Could not resolve {name} to a playable media item")
            self._play(self.library.get(found[0], found[0]))

    async def async_media_next_track(self) -> None:
        self.record("skips", self.entity_id, "next")

    async def async_media_previous_track(self) -> None:
        self.record("skips", self.entity_id, "previous")


def offer_music_assistant(hass: core.HomeAssistant) -> None:
    schema = {
        probatio.Required("media_id"): probatio.All(cv.ensure_list, [cv.string]),
        probatio.Optional("media_type"): probatio.In(MEDIA_TYPES),
        probatio.Optional("enqueue"): probatio.In(["play", "replace", "next", "replace_next", "add"]),
        probatio.Optional("artist"): cv.string,
        probatio.Optional("album"): cv.string,
        probatio.Optional("radio_mode"): cv.boolean,
    }
    async_register_platform_entity_service(
        hass, "music_assistant", "play_media", entity_domain="media_player", schema=schema, func="async_play_by_name"
    )
