"""What the almanac, the traces and the recorder know of the past, for work that is done in a thread."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import cache, cached_property
from typing import Any

from homeassistant.components import automation
from homeassistant.components.automation.config import ValidationStatus
from homeassistant.components.trace.util import async_get_trace, async_list_contexts, async_list_traces
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ...core.existing.configs import tidy
from ...core.existing.moments import Almanac
from ...core.existing.records import Run, Series
from ..saving.secret_values import secrets_in

_LOGGER = logging.getLogger(__name__)
_OUTCOMES = {"failed_conditions": "condition", "failed_single": "busy", "failed_max_runs": "busy"}
_GLANCE_SECONDS = 0.05


class AbandonedError(Exception):
    """Nobody waits for the result any longer."""


def almanac(hass: HomeAssistant) -> Almanac:
    """Return when the sun rises and sets here."""

    @cache
    def look_up(event: str, day: date) -> datetime | None:
        found = get_astral_event_date(hass, event, day)
        return found and dt_util.as_local(found)

    return look_up


def _local(moment: datetime | str) -> datetime:
    """Return a trace's time. One that was restored after a restart has it as text."""
    return dt_util.as_local(dt_util.parse_datetime(str(moment), raise_on_error=True))


def _context_of(context: Context | Mapping[str, Any], key: str) -> str:
    return str((context.as_dict() if isinstance(context, Context) else context).get(key) or "")


def _run(trace: Mapping[str, Any], config: Mapping[str, Any] | None) -> Run:
    steps = {
        path: {**found[-1].get("result", {}), "at": _local(found[-1]["timestamp"])}
        for path, found in trace["trace"].items()
        if found
    }
    failed = [path for path, found in trace["trace"].items() if found and "error" in found[-1]]
    error = str(trace.get("error") or "")
    return Run(
        _local(trace["timestamp"]["start"]),
        "error" if error else _OUTCOMES.get(trace.get("script_execution") or "", "ran"),
        next((int(path[8:]) for path in steps if path.startswith("trigger/")), None),
        steps,
        error,
        failed[-1] if failed and error else "",
        _context_of(trace["context"], "id"),
        _context_of(trace["context"], "parent_id"),
        trace["config"] is not config and tidy(trace["config"] or {}) != tidy(config or {}),
    )


class Past:
    """The records for one piece of work. Each question is put to the event loop or the recorder, and waited for."""

    def __init__(self, hass: HomeAssistant, pauses: Mapping[str, Sequence[str | None]], now: datetime) -> None:
        """Ask nothing yet."""
        self._hass, self._pauses = hass, {entity_id: tuple(moments) for entity_id, moments in pauses.items()}
        self.now, self.almanac = now, almanac(hass)
        self.abandoned = threading.Event()
        self._runs: dict[str, list[Run]] = {}

    @cached_property
    def _secrets(self) -> list[str]:
        return [str(own) for own in secrets_in(self._hass.config.config_dir)]

    def _unless_secret(self, error: str) -> str:
        """Return an error, or nothing if it quotes a secret, as one about a web request may."""
        return "" if error and any(own in error for own in self._secrets if own) else error

    def _step(self) -> None:
        if self.abandoned.is_set():
            raise AbandonedError
        time.sleep(0)  # lets the event loop and other turns have the interpreter

    def _wait_for[T](self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        self._step()
        future = asyncio.run_coroutine_threadsafe(work(), self._hass.loop)
        while True:
            with suppress(TimeoutError):
                return future.result(_GLANCE_SECONDS)
            self._step()

    def _entity(self, entity_id: str) -> automation.BaseAutomationEntity | None:
        return self._hass.data[automation.DATA_COMPONENT].get_entity(entity_id)

    async def _async_traces(self, key: str) -> list[Mapping[str, Any]]:
        traces: list[Mapping[str, Any]] = []
        for listed in await async_list_traces(self._hass, automation.DOMAIN, key):
            with suppress(KeyError, HomeAssistantError):
                traces += (
                    [] if listed.get("not_triggered") else [await async_get_trace(self._hass, key, listed["run_id"])]
                )
        return traces

    def runs(self, automation_id: str, /) -> list[Run]:
        """Return an automation's traced runs, the latest first. One without an id has none."""
        if automation_id not in self._runs:
            entity = self._entity(automation_id)
            traces = (
                self._wait_for(lambda: self._async_traces(f"automation.{entity.unique_id}"))
                if entity and entity.unique_id
                else []
            )
            runs = (_run(own, entity.raw_config if entity else None) for own in traces)
            told = (replace(own, error=self._unless_secret(own.error)) for own in runs)
            self._runs[automation_id] = sorted(told, key=lambda run: run.at, reverse=True)
        return self._runs[automation_id]

    async def _async_owner(self, context: str) -> str | None:
        # A script shares the context of the automation that calls it, so they are looked through one by one.
        for entity in list(self._hass.data[automation.DATA_COMPONENT].entities):
            if context in await async_list_contexts(self._hass, f"automation.{entity.unique_id}"):
                return entity.entity_id
        return None

    def run_in(self, context: str) -> tuple[str, Run] | None:
        """Return the automation whose run has a context, and that run."""
        owner = self._wait_for(lambda: self._async_owner(context))
        return next(((owner, run) for run in self.runs(owner) if run.context == context), None) if owner else None

    def changed_by(self, entity_id: str) -> tuple[str, str | None]:
        """Return the context of an entity's last update, and the name of the user behind it."""
        if (state := self._hass.states.get(entity_id)) is None:
            return "", None
        user_id = state.context.user_id
        user = self._wait_for(lambda: self._hass.auth.async_get_user(user_id)) if user_id else None
        return state.context.id, (user.name or user.id) if user else None

    def load_error(self, automation_id: str, /) -> str:
        """Return why Home Assistant has rejected an automation, as its repair says."""
        registry = issue_registry.async_get(self._hass)
        issues = (
            registry.async_get_issue(automation.DOMAIN, f"{automation_id}_validation_{own}") for own in ValidationStatus
        )
        return self._unless_secret(
            next(((own.translation_placeholders or {}).get("error", "") for own in issues if own), "")
        )

    def pause(self, automation_id: str, /) -> tuple[datetime | None, datetime | None]:
        """Return when a timed pause begins, if it has not yet, and when it ends."""
        start, until = (
            datetime.fromisoformat(own) if own else None for own in self._pauses.get(automation_id, (None, None))
        )
        return start, until

    def _recorded[T](self, read: Callable[[Any], T | None]) -> T | None:
        if "recorder" not in self._hass.config.components:
            return None

        def query() -> T | None:
            # Its database libraries are only there in a home that has the recorder.
            from . import recorded  # noqa: PLC0415

            return read(recorded)

        async def async_query() -> T | None:
            return await get_instance(self._hass).async_add_executor_job(query)

        try:
            return self._wait_for(async_query)
        except AbandonedError:
            raise
        except Exception as error:  # the database's own errors differ with its make
            _LOGGER.debug("Going on without history: %r", error)
            return None

    @cached_property
    def _began(self) -> datetime | None:
        first: float | None = self._recorded(lambda recorded: recorded.earliest(self._hass))
        return None if first is None else datetime.fromtimestamp(first, self.now.tzinfo)

    def began(self) -> datetime | None:
        """Return from when there is history, if there is any."""
        return self._began

    def history(self, entity_id: str, start: datetime, end: datetime, most: int) -> Series | None:
        """Return an entity's latest changes in some stretch."""
        return self._recorded(
            lambda own: own.changes(self._hass, entity_id, start.timestamp(), end.timestamp(), most, self._step)
        )

    def fired(self, start: datetime, end: datetime, most: int) -> Series | None:
        """Return the latest runs of all automations in some stretch."""
        return self._recorded(lambda own: own.runs(self._hass, start.timestamp(), end.timestamp(), most, self._step))
