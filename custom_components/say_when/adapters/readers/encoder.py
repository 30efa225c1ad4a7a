"""Gets the sentence encoder from where the options say, and raises a repair for as long as it cannot."""

import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers import issue_registry
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started

from ...const import CONF_ENCODER, CONF_ENCODER_FOLDER, DOMAIN, SIGNAL_ENCODER
from ...core.encoder.release import MINI_LM
from ..home.index import HomeIndex
from ..stores.approvals import as_text
from .encoder_files import EncoderError, async_download, check_folder

if TYPE_CHECKING:
    from ...core.learned.marker import Marker
    from .encoder_vectors import VectorMaker

_LOGGER = logging.getLogger(__name__)
SOURCES = DOWNLOAD, FOLDER, WITHOUT = ("download", "folder", "none")
ISSUE = "encoder"
RETRY_SECONDS = (60, 300, 1800, 3 * 3600, 24 * 3600)
_NOT_ASKED = "encoder_skip_pip"
type Stage = Literal["off", "starting", "downloading", "preparing", "ready", "failed"]


def cache_path(hass: HomeAssistant) -> Path:
    """Return the folder of the download and the vectors, which Home Assistant leaves out of its backups."""
    return Path(hass.config.cache_path(DOMAIN))


class Encoder:
    """Until it has loaded, and whenever it cannot, the index has no likeness and dialogues go on without."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, index: HomeIndex) -> None:
        """Read the options."""
        self._hass, self._entry, self._index = hass, entry, index
        self._source = entry.options.get(CONF_ENCODER, DOWNLOAD)
        self.stage: Stage = "off" if self._source == WITHOUT else "starting"
        self.percent: int | None = None
        """How far the stage has come."""
        # Whoever starts Home Assistant with --skip-pip wants it to install nothing by itself.
        self._may_download = not hass.config.skip_pip
        self._failures = 0
        self._cancel_retry: CALLBACK_TYPE = lambda: None

    @callback
    def async_open(self) -> None:
        """Begin once Home Assistant has started, when the home is whole and nothing is held up."""
        if self._source != WITHOUT:
            self._entry.async_on_unload(async_at_started(self._hass, self._async_try))
            self._entry.async_on_unload(self._async_close)

    @callback
    def _async_close(self) -> None:
        self._cancel_retry()
        self._index.async_compare_by(None)
        self._index.marker = None

    @callback
    def async_download_anyway(self) -> None:
        """Download it now, since an administrator has asked for that."""
        self._may_download = True
        if self.stage == "failed":
            self._async_try()

    @callback
    def _async_try(self, _: object = None) -> None:
        self._cancel_retry()
        self._async_show("starting")
        self._entry.async_create_background_task(self._hass, self._async_obtain(), "get the encoder")

    @callback
    def _async_show(self, stage: Stage, share: float | None = None) -> None:
        shown = (stage, None if share is None else int(100 * share))
        if shown != (self.stage, self.percent):
            self.stage, self.percent = shown
            async_dispatcher_send(self._hass, SIGNAL_ENCODER)

    @callback
    def _async_show_vectors(self, share: float | None) -> None:
        if share is None:
            self._async_show("ready", 1)
        else:
            self._async_show("preparing", share)

    async def _async_obtain(self) -> None:
        try:
            folder = await (self._async_own_folder() if self._source == FOLDER else self._async_downloaded())
            maker, self._index.marker = await self._hass.async_add_executor_job(self._load, folder)
        except EncoderError as error:
            self._async_fail(error)
        else:
            issue_registry.async_delete_issue(self._hass, DOMAIN, ISSUE)
            self._index.async_compare_by(maker.async_likeness_in)

    async def _async_own_folder(self) -> Path:
        folder = Path(self._hass.config.path(self._entry.options.get(CONF_ENCODER_FOLDER, "")))
        await self._hass.async_add_executor_job(check_folder, MINI_LM, folder)
        return folder

    async def _async_downloaded(self) -> Path:
        folder = cache_path(self._hass) / "encoder"
        try:
            lacking = await self._hass.async_add_executor_job(MINI_LM.lacking, folder)
        except OSError as error:
            raise EncoderError("encoder_disk", folder=folder, error=error.strerror) from error
        if not lacking:
            return folder
        if not self._may_download:
            raise EncoderError(_NOT_ASKED)
        try:
            session = async_get_clientsession(self._hass)
        except OSError as error:  # its resolver opens a socket, which needs a network
            raise EncoderError("encoder_unreachable", error=error) from error
        self._async_show("downloading", 0)
        await async_download(session, MINI_LM.url, lacking, folder, partial(self._async_show, "downloading"))
        return folder

    def _load(self, folder: Path) -> tuple[VectorMaker, Marker | None]:
        with suppress(OSError):  # the vectors can do without their file
            cache_path(self._hass).mkdir(parents=True, exist_ok=True)
        try:
            # A home that goes without the encoder does not pay for numpy.
            from ...core.encoder.sentences import SentenceEncoder  # noqa: PLC0415
            from ...core.encoder.vectors import Vectors  # noqa: PLC0415
            from ...core.learned.marker import Marker  # noqa: PLC0415
            from ...core.learned.network import ReadingNetwork, was_fitted_on  # noqa: PLC0415
            from .encoder_vectors import VectorMaker  # noqa: PLC0415

            vectors = Vectors(SentenceEncoder(folder), cache_path(self._hass) / "vectors", MINI_LM.stamp)
            marker = Marker(ReadingNetwork(vectors.encoder)) if was_fitted_on(MINI_LM) else None
        except Exception as error:  # compiled libraries fail in many ways on a machine that does not suit them
            _LOGGER.debug("The encoder could not be loaded", exc_info=True)
            raise EncoderError("encoder_unusable", error=repr(error)) from error
        return VectorMaker(self._hass, self._entry, vectors, self._async_show_vectors), marker

    @callback
    def _async_fail(self, error: EncoderError) -> None:
        self._async_show("failed")
        needs_consent = error.cause == _NOT_ASKED
        issue_registry.async_create_issue(
            self._hass,
            DOMAIN,
            ISSUE,
            is_fixable=needs_consent,
            severity=issue_registry.IssueSeverity.WARNING,
            translation_key=error.cause,
            translation_placeholders={name: as_text(text) for name, text in error.details.items()},
        )
        if not needs_consent:
            delay = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
            self._failures += 1
            self._cancel_retry = async_call_later(self._hass, delay, HassJob(self._async_try, cancel_on_shutdown=True))
