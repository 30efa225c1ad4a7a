"""Makes the vectors of the home's things in the background, a few at a time."""

import asyncio
import logging
from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...core.encoder.likeness import Likeness
from ...core.encoder.vectors import Vectors
from ...core.model.home import Home

_LOGGER = logging.getLogger(__name__)
AT_A_TIME = 8
_SAVE_AFTER = 1000
"""Unloading waits for no save, so a restart can lose this many vectors."""
_LONGEST_REST = 1.0


class VectorMaker:
    """Follows the latest snapshot of the home."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, vectors: Vectors, report: Callable[[float | None], None]
    ) -> None:
        """Report the share of the things that have their vector, and None once there is no more to do."""
        self._hass, self._entry, self._vectors, self._report = hass, entry, vectors, report
        self._waiting: Likeness | None = None
        self._task: asyncio.Task[None] | None = None

    @callback
    def async_likeness_in(self, home: Home) -> Likeness:
        """Return the likeness for a new snapshot at once, and see to the vectors that it lacks."""
        likeness = self._waiting = Likeness(home, self._vectors)
        if self._task is None or self._task.done():
            self._task = self._entry.async_create_background_task(self._hass, self._async_follow(), "make vectors")
        return likeness

    async def _async_follow(self) -> None:
        while likeness := self._waiting:
            self._waiting = None
            await self._async_make(likeness)
        self._report(None)

    async def _async_make(self, likeness: Likeness) -> None:
        run, clock = self._hass.async_add_executor_job, self._hass.loop.time
        used, lacking = await run(likeness.survey)
        for start in range(0, len(lacking), AT_A_TIME):
            self._report(1 - (len(lacking) - start) / len(used))
            began = clock()
            await run(self._vectors.add, lacking[start : start + AT_A_TIME])
            # Resting as long as it worked leaves half of a core to the home, however slow the machine is.
            await asyncio.sleep(min(clock() - began, _LONGEST_REST))
            if self._vectors.unsaved >= _SAVE_AFTER:
                await run(self._save)
            if self._waiting:
                return
        await run(self._vectors.trim, used)
        if self._vectors.unsaved:
            await run(self._save)

    def _save(self) -> None:
        try:
            self._vectors.save()
        except OSError as error:
            _LOGGER.warning(
                "The encoder's vectors could not be saved, and will be made again after a restart: %s", error
            )
