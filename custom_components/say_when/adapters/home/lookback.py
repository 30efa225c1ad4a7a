"""Studies the recorder's history a piece at a time, on the recorder's threads, for as long as a turn will wait."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from operator import itemgetter
from typing import Any, cast

from homeassistant.const import COMPRESSED_STATE_ATTRIBUTES, COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.recorder import get_instance
from lru import LRU

from ...core.existing.history import Changes, History, history_of
from ...core.existing.moments import Sample

_LOGGER = logging.getLogger(__name__)
DAYS = 7
PATIENCE_SECONDS = 1.5
_AT_ONCE = 2
"""The recorder has four threads for its readers."""
_MOST_REMEMBERED = 200
_ROWS_A_PIECE, _MORE_AN_ENTITY = 400, 20
"""Larger pieces live long enough to set off full garbage collections, which stop the event loop."""
_FIRST_PIECE, _LONGEST_PIECE, _MOST_GROWTH = timedelta(minutes=1), timedelta(hours=4), 8
_INSTANT = timedelta(milliseconds=1)
_STEPS_BETWEEN_BREAKS = 200

type Study[T] = Callable[[History, Callable[[], None]], T]
"""Works something out from a history. It calls its second argument at each step that reads no change."""


@dataclass(frozen=True, slots=True)
class Source:
    """The history that a dialogue needs."""

    asked_at: datetime
    """When the dialogue began, which tells it from others."""
    ids: frozenset[str]
    attributes: bool = False


class _AbandonedError(Exception):
    """Nobody waits for the result any longer."""


def _rows(
    hass: HomeAssistant, ids: Collection[str], attributes: bool, start: datetime, end: datetime
) -> list[tuple[float, str, dict[str, Any]]]:
    """Return the states from one time to just before another; if the two are the same, those that stood by then."""
    # Its database libraries are only there in a home that has the recorder.
    from homeassistant.components.recorder.history import get_significant_states  # noqa: PLC0415

    # The recorder leaves out what happened at either end.
    found = get_significant_states(
        hass,
        start if start == end else start - _INSTANT,
        end,
        sorted(ids),
        include_start_time_state=start == end,
        significant_changes_only=not attributes,
        no_attributes=not attributes,
        compressed_state_format=True,
    )
    since = start.timestamp()
    rows = [
        (row[COMPRESSED_STATE_LAST_UPDATED], entity_id, row)
        for entity_id, states in found.items()
        for row in cast("list[dict[str, Any]]", states)
        if row[COMPRESSED_STATE_LAST_UPDATED] >= since
    ]
    return sorted(rows, key=itemgetter(0))


class _Reading[T]:
    """One study of the latest day, and then of as many days as there is time for."""

    def __init__(self, hass: HomeAssistant, source: Source, study: Study[T], now: datetime) -> None:
        self._hass, self._source, self._study, self._now = hass, source, study, now
        self._deadline, self._steps = time.monotonic() + PATIENCE_SECONDS, 0
        self.abandoned = threading.Event()
        self.results: list[T | None] = []
        """One for each stretch that has been studied to its end, the longest last."""

    def _step(self) -> None:
        if self.abandoned.is_set():
            raise _AbandonedError
        self._steps += 1
        if not self._steps % _STEPS_BETWEEN_BREAKS:
            time.sleep(0)  # lets the event loop and other turns have the interpreter

    def _changes(self, start: datetime) -> Changes:
        """Read in pieces. The recorder takes no limit of rows, so each one's length goes by how full the last was."""
        source, last = self._source, self._now.astimezone(UTC) + _INSTANT
        end, length, wanted = start, _FIRST_PIECE, _ROWS_A_PIECE + _MORE_AN_ENTITY * len(source.ids)
        while source.ids and start < last:
            self._step()
            rows = _rows(self._hass, source.ids, source.attributes, start, end)
            for at, entity_id, row in rows:
                self._step()
                state, attributes = row[COMPRESSED_STATE_STATE] or "", row.get(COMPRESSED_STATE_ATTRIBUTES, {})
                yield entity_id, Sample(datetime.fromtimestamp(at, UTC), state, attributes)
            if start < end:
                growth = min(wanted / max(len(rows), 1), _MOST_GROWTH)
                length = max(_INSTANT, min(length * growth, _LONGEST_PIECE))
            start, end = end, min(end + length, last)

    def run(self) -> None:
        """Study longer and longer stretches, until the history or the time is used up."""
        done, days = 0, 1
        try:
            while days > done:
                start = self._now - timedelta(days=days)
                history = history_of(self._source.ids, self._changes(start.astimezone(UTC)), start, self._now)
                began = time.monotonic()
                self.results.append(self._study(history, self._step) if history else None)
                if history is None or history.start > start:
                    return
                ended = time.monotonic()
                done, days = days, int(min(DAYS, days * (self._deadline - ended) / max(ended - began, 1e-6)))
        except _AbandonedError:
            return
        except Exception as error:  # the database's own errors differ with its make
            _LOGGER.debug("Going on without history: %r", error)


class Lookback:
    """Reads for the dialogues of one config entry, and for none of them twice."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with nothing remembered."""
        self._hass, self._threads = hass, asyncio.Semaphore(_AT_ONCE)
        self._found: LRU[Hashable, Any] = LRU(_MOST_REMEMBERED)
        self._unreadable: LRU[Source, None] = LRU(_MOST_REMEMBERED)
        self._under_way: set[threading.Event] = set()
        self._closed = False

    @callback
    def async_close(self) -> None:
        """Stop what is being read, and read no more."""
        self._closed = True
        for abandoned in self._under_way:
            abandoned.set()

    async def async_study[T](self, source: Source, question: Hashable, study: Study[T], now: datetime) -> T | None:
        """Return what a study makes of up to a week of history. None if there is none, or not a day's in time."""
        if (source, question) in self._found:
            return cast("T | None", self._found[source, question])
        if self._closed or source in self._unreadable or "recorder" not in self._hass.config.components:
            return None
        reading, job = _Reading(self._hass, source, study, now), None
        self._under_way.add(reading.abandoned)
        try:
            with suppress(TimeoutError, RuntimeError):  # a recorder that has shut down takes no more work
                async with asyncio.timeout(PATIENCE_SECONDS):
                    job = await self._async_start(reading.run)
                    await asyncio.shield(job)
        finally:
            reading.abandoned.set()
            self._under_way.discard(reading.abandoned)
        if reading.results:
            found = self._found[source, question] = reading.results[-1]
            return found
        if job is not None:
            self._unreadable[source] = None
        return None

    async def _async_start(self, work: Callable[[], None]) -> asyncio.Future[None]:
        """Start some work, which counts until its thread is free: a query cannot be broken off."""
        await self._threads.acquire()
        try:
            job = get_instance(self._hass).async_add_executor_job(work)
        except BaseException:
            self._threads.release()
            raise
        job.add_done_callback(lambda _: self._threads.release())
        return job
