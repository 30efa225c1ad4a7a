"""Downloads the encoder's files, and checks those in a folder of the user's."""

import asyncio
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import aiohttp

from ...core.encoder.release import File, Release

_PATIENCE = aiohttp.ClientTimeout(total=None, connect=30, sock_read=300)
"""A slow line may take as long as it needs, but a silent one may not."""
_CHUNK = 1 << 20


class EncoderError(Exception):
    """Why the encoder cannot be had: the key of a repair, and what its text is filled with."""

    def __init__(self, cause: str, **details: object) -> None:
        """Name the cause."""
        super().__init__(cause, details)
        self.cause, self.details = cause, {name: str(value) for name, value in details.items()}


def check_folder(release: Release, folder: Path) -> None:
    """Raise unless a folder holds the release."""
    try:
        lacking = [file.name for file in release.lacking(folder)]
        absent = [name for name in lacking if not (folder / name).is_file()]
    except OSError as error:
        raise EncoderError("encoder_disk", folder=folder, error=error.strerror) from error
    if lacking:
        cause = "encoder_files_missing" if absent else "encoder_files_differ"
        raise EncoderError(cause, folder=folder, files=", ".join(absent or lacking))


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)


def _append(path: Path, chunk: bytes) -> None:
    with path.open("ab") as stream:
        stream.write(chunk)


async def _async_receive(
    session: aiohttp.ClientSession, url: str, file: File, folder: Path, received: Callable[[int], None]
) -> None:
    size = 0
    try:
        async with session.get(f"{url}/{file.name}", timeout=_PATIENCE, raise_for_status=True) as response:
            async for chunk in response.content.iter_chunked(_CHUNK):
                if (size := size + len(chunk)) > file.size:
                    raise EncoderError("encoder_download_differs", files=file.name)
                await asyncio.to_thread(_append, folder / file.name, chunk)
                received(len(chunk))
    except aiohttp.ClientResponseError as error:
        raise EncoderError("encoder_unreachable", error=f"HTTP {error.status}") from error
    except (aiohttp.ClientError, TimeoutError) as error:
        raise EncoderError("encoder_unreachable", error=str(error) or type(error).__name__) from error
    if not await asyncio.to_thread(file.is_in, folder):
        raise EncoderError("encoder_download_differs", files=file.name)


async def async_download(
    session: aiohttp.ClientSession, url: str, files: Sequence[File], folder: Path, report: Callable[[float], None]
) -> None:
    """Fetch some files, and report the share that has come. Each appears in the folder whole and checked, or never."""
    partial, done, total = folder / "partial", 0, sum(file.size for file in files)

    def received(size: int) -> None:
        nonlocal done
        done += size
        report(done / total)

    try:
        await asyncio.to_thread(_empty, partial)
        for file in files:
            await _async_receive(session, url, file, partial, received)
            await asyncio.to_thread((partial / file.name).replace, folder / file.name)
    except OSError as error:
        raise EncoderError("encoder_disk", folder=folder, error=error.strerror) from error
    finally:
        await asyncio.to_thread(shutil.rmtree, partial, True)
