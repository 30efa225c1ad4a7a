"""Keeps the index of the home up to date."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_SERVICE_REGISTERED,
    EVENT_SERVICE_REMOVED,
    EVENT_STATE_CHANGED,
)
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry, label_registry
from homeassistant.helpers.debounce import Debouncer

from ...core.language.pack import DEFAULT_LANGUAGE, load_pack
from ...core.model.home import Home
from ...core.model.marks import Marking
from ...core.tagging.index import Index
from .lookback import Lookback
from .snapshot import Capture, async_capture, build_home
from .things import DESCRIBING, REPORTED
from .voices import async_voices

_LOGGER = logging.getLogger(__name__)
_QUIET_SECONDS = 5
_IRRELEVANT = ("automation.", "conversation.", "scene.say_when_", "geo_location.", "image.")
type Compare = Callable[[str, Collection[str]], Mapping[str, float]]


@callback
def _describes_differently(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    if old is None or new is None:
        return not data["entity_id"].startswith(_IRRELEVANT)
    before, after = old.attributes, new.attributes
    changed = before is not after and any(before.get(name) != after.get(name) for name in (*DESCRIBING, "restored"))
    changed = changed or any(name in after and name not in before for name in REPORTED)
    return changed and not data["entity_id"].startswith(_IRRELEVANT)


@callback
def _is_relevant(data: Mapping[str, Any]) -> bool:
    return not str(data.get("entity_id", "")).startswith(_IRRELEVANT) and data.get("domain", "notify") == "notify"


def _if_changed(capture: Capture, old: Home | None) -> Home | None:
    """Return a new snapshot, unless the old one is as good: then all that was read against it can stay."""
    home = build_home(capture)
    return None if home == old else home


def _index_of(home: Home, language: str) -> Index:
    return Index(home, load_pack(language))


class HomeIndex:
    """Rebuilds the index shortly after the home changes, or at once if a turn needs it first."""

    def __init__(self, hass: HomeAssistant, with_exposure: bool) -> None:
        """Start with no index."""
        self._hass, self._with_exposure = hass, with_exposure
        self._home: Home | None = None
        self._indexes: dict[str, Index] = {}
        self._likeness_in: Callable[[Home], Compare] | None = None
        self._likeness: Compare | None = None
        self.marker: Marking | None = None
        """The learned reader's, while the encoder is loaded."""
        self._language = DEFAULT_LANGUAGE
        self._thinking = {brief: asyncio.Lock() for brief in (False, True)}
        self.lookback = Lookback(hass)
        self._stale = True
        self._lock = asyncio.Lock()
        self._later = Debouncer(
            hass, _LOGGER, cooldown=_QUIET_SECONDS, immediate=False, function=self.async_get, background=True
        )

    @callback
    def async_follow(self, entry: ConfigEntry) -> None:
        """Follow changes for as long as an entry is loaded."""
        bus = self._hass.bus
        events: tuple[Any, ...] = (
            entity_registry.EVENT_ENTITY_REGISTRY_UPDATED,
            device_registry.EVENT_DEVICE_REGISTRY_UPDATED,
            area_registry.EVENT_AREA_REGISTRY_UPDATED,
            floor_registry.EVENT_FLOOR_REGISTRY_UPDATED,
            label_registry.EVENT_LABEL_REGISTRY_UPDATED,
            EVENT_CORE_CONFIG_UPDATE,
            EVENT_SERVICE_REGISTERED,
            EVENT_SERVICE_REMOVED,
        )
        for event in events:
            entry.async_on_unload(bus.async_listen(event, self._changed, _is_relevant))
        entry.async_on_unload(bus.async_listen(EVENT_STATE_CHANGED, self._changed, _describes_differently))
        entry.async_on_unload(self._later.async_shutdown)

    @callback
    def _changed(self, _: Event[Any]) -> None:
        self._stale = True
        self._later.async_schedule_call()

    @callback
    def async_compare_by(self, likeness_in: Callable[[Home], Compare] | None) -> None:
        """Give the indexes of this snapshot, and of each later one, their likeness; or take it away."""
        self._likeness_in = likeness_in
        self._likeness = likeness_in(self._home) if likeness_in and self._home else None

    async def async_think[T](self, work: Callable[[], T], brief: bool = False) -> T:
        """Do some work off the event loop. Brief work and other work have a thread each: many would starve the loop."""
        async with self._thinking[brief]:
            return await self._hass.async_add_executor_job(work)

    async def async_get(self, language: str | None = None) -> Index:
        """Return the index of the home as it is now, in a language, or else in the one that was last used."""
        language = self._language = language or self._language
        async with self._lock:
            # Turns that arrive together leave here one by one, so the loop runs between them.
            await asyncio.sleep(0)
            # No event tells of a change to an assistant's voice.
            if self._stale or self._home is None or self._home.voices != async_voices(self._hass):
                self._stale = False
                try:
                    capture = await async_capture(self._hass, self._with_exposure)
                    if home := await self._hass.async_add_executor_job(_if_changed, capture, self._home):
                        self._home, self._indexes = home, {}
                        self.async_compare_by(self._likeness_in)
                except BaseException:
                    self._stale = True
                    raise
            if language not in self._indexes:
                assert self._home is not None
                self._indexes[language] = await self._hass.async_add_executor_job(_index_of, self._home, language)
            self._indexes[language].likeness, self._indexes[language].marker = self._likeness, self.marker
            return self._indexes[language]
