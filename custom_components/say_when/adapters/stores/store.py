"""A private, versioned store whose damage never keeps the integration from starting."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import probatio
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from ...const import DOMAIN

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_LOGGER = logging.getLogger(__name__)
_VERSION = 1


class _Store(Store[dict[str, Any]]):
    async def _async_migrate_func(self, old_major_version: int, old_minor_version: int, old_data: Any) -> Any:
        """Refuse any other version. Home Assistant would write a newer minor one back as this one."""
        raise ValueError(old_major_version, old_minor_version)


class Kept[T: DataclassInstance]:
    """A dataclass that is kept in `.storage`."""

    def __init__(self, hass: HomeAssistant, name: str, kind: type[T]) -> None:
        """Start empty, until loaded."""
        self._hass, self._kind = hass, kind
        self._store = _Store(hass, _VERSION, f"{DOMAIN}.{name}", private=True, atomic_writes=True)
        self._due: float | None = None
        self._changed = False
        self.data = kind()

    def _make_private(self) -> None:
        # Home Assistant only sets the mode as it writes.
        with suppress(OSError):
            Path(self._store.path).chmod(0o600)

    def _set_aside(self) -> str:
        path = Path(self._store.path)
        names = (Path(f"{path}.damaged.{dt_util.utcnow():%Y%m%dT%H%M%S}.{n}") for n in count(1))
        return path.rename(next(name for name in names if not name.exists())).name

    async def async_load(self) -> None:
        """Read it. Home Assistant itself sets aside a file that is not JSON; any other that is unusable is too."""
        await self._hass.async_add_executor_job(self._make_private)
        try:
            schema: Callable[[object], T] = probatio.DataclassSchema(self._kind)
            self.data = schema(await self._store.async_load() or {})
        except (HomeAssistantError, probatio.Invalid, LookupError, TypeError, ValueError, NotImplementedError) as error:
            try:
                name = await self._hass.async_add_executor_job(self._set_aside)
            except OSError:
                self._store.make_read_only()
                name = self._store.key
            _LOGGER.error("%s could not be read, and is kept as %s: %s", self._store.key, name, type(error).__name__)
            issue_registry.async_create_issue(
                self._hass, DOMAIN, f"damaged_{self._store.key}", is_fixable=False,
                severity=issue_registry.IssueSeverity.WARNING, translation_key="damaged_store",
                translation_placeholders={"name": name},
            )  # fmt: skip

    def _snapshot(self) -> dict[str, Any]:
        self._due = None
        return asdict(self.data)

    @callback
    def async_save_within(self, seconds: float) -> None:
        """Write it in a while, or at shutdown. Many changes make one write, which spares an SD card."""
        due, self._changed = self._hass.loop.time() + seconds, True
        if self._due is None or due < self._due:
            self._due = due
            self._store.async_delay_save(self._snapshot, seconds)

    async def async_save(self) -> None:
        """Write it now."""
        await self._store.async_save(self._snapshot())

    async def async_flush(self) -> None:
        """Write what is waiting to be written, and outwait a delayed write that has begun."""
        if self._changed:
            await self.async_save()

    async def async_erase(self) -> None:
        """Delete the file."""
        await self._store.async_remove()
